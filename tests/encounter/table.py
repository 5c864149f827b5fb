"""Playing a fight by name, as a GM would."""

from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.encounter import events, moves, roster
from tableside.encounter.events import Change, Kind, Move
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Fight


class Table:
    def __init__(self, lines, variants="", book=Book.SATORA, **options):
        """`lines` are roster lines, parted by slashes."""
        picked = tuple(variant for variant in Variant if variant in variants.split())
        self.fight = Fight()
        self.do(events.Configure(book, Options(picked, **options)))
        self.add(lines)

    def do(self, event):
        self.fight = apply(self.fight, event)
        return self

    def add(self, lines):
        return self.do(events.Add(roster.parse(lines.replace(" / ", "\n"), "Party")))

    def start(self):
        return self.do(events.Start())

    def __getitem__(self, name):
        return next(each for each in self.fight.combatants if each.name == name)

    def edit(self, name, **changes):
        return self.do(events.Edit((self[name].id,), changes))

    def hit(self, name, amount, change=Change.DAMAGE):
        return self.do(events.HitPoints(self[name].id, change, amount))

    def move(self, kind, name=None, act=None, amount=0):
        key = next(m.turn for m in self.moves(kind) if self.name(m.turn) == name) if name else ""
        return self.do(Move(kind, key, act, amount))

    def end(self):
        return self.move(Kind.END)

    def moves(self, kind):
        return [move for move in moves.legal(self.fight) if move.kind is kind]

    def offered(self, kind):
        return " ".join(self.name(move.turn) for move in self.moves(kind))

    def name(self, key):
        return self.fight.by_id[self.fight.by_key[key].who].name

    @property
    def acting(self):
        return self.name(self.fight.current) if self.fight.current else None

    def play(self, turns):
        """Who takes the next few turns, if each simply ends."""
        names = []
        for _ in range(turns):
            names.append(self.acting)
            self.end()
        return " ".join(names)

    @property
    def order(self):
        return " ".join(self.name(turn.key) for turn in self.fight.turns)

    @property
    def names(self):
        return " ".join(each.name for each in self.fight.combatants)
