"""Playing a fight by name, as a GM would."""

from dataclasses import replace
from itertools import combinations

from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant, forbidden_with
from tableside.core.harm import Harm, Hit
from tableside.encounter import acts, asking, events, moves, roster
from tableside.encounter.events import Change, Kind, Move
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Combatant, Fight

MIXES = [
    mix
    for size in range(len(Variant))
    for mix in combinations(Variant, size)
    if not any(set(forbidden_with(variant)) & set(mix) for variant in mix)
]


def finish_round(fight):
    """Makes the plainest moves until the round is over. Gives who ended a turn, and the fight."""
    ended, number = [], fight.round
    for _ in range(2 * len(fight.turns) + 1):
        move = moves.legal(fight)[0]
        if move.kind is Kind.END:
            ended.append(fight.acting.who)
        fight = apply(fight, move)
        if fight.round != number:
            assert fight.round == number + 1
            return ended, fight
    raise AssertionError("The round does not end")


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

    def bring(self, block, copies=1, side="Foes", roll=1):
        """Adds creatures that have a stat block."""
        creature = Combatant.of(self.fight.book.sheet_from(block), side)
        creature = replace(creature, stat_block=1, rolls=(roll,))
        return self.do(events.Add(((creature,) * copies,), stat_blocks=(block,)))

    def sheet(self, name, **fields):
        """Sets what a character card would bring."""
        sheet = replace(self[name].sheet, **fields)
        self.fight = self.fight.with_combatant(self[name].id, sheet=sheet)
        return self

    def rule(self, **choices):
        return self.do(events.Configure(self.fight.book, replace(self.fight.rules, **choices)))

    def strike(self, name, amount, kind="", limited=False, **circumstances):
        hit = Hit((Harm(amount, kind),), **circumstances)
        return self.do(events.Strike(self[name].id, hit, limited))

    def give(self, name, condition, *lasts, **terms):
        return self.do(events.Afflict(self[name].id, condition, *lasts, **terms))

    def held(self, name):
        return " ".join(sorted({effect.name for effect in self[name].sheet.effects}))

    def states(self, name):
        return self.fight.book.combat.states(self[name].sheet)

    def bearing(self, name):
        return self.fight.book.combat.bearing(self[name].sheet, self.fight.rules)

    def act(self, name, title):
        """The place of one of its actions."""
        return [act.title for act in acts.acts_of(self.fight, self[name])].index(title)

    def attack(self, name, title, target, **terms):
        who, act = self[name].id, self.act(name, title)
        return self.do(events.Attack(who, act, self[target].id, **terms))

    @property
    def asked(self):
        """The kinds of the prompts on show, newest first."""
        return " ".join(each.prompt.kind for each in asking.due(self.fight))

    @property
    def prompt(self):
        return asking.due(self.fight)[0].prompt

    def answer(self, answer=None, seed=None):
        """The newest prompt. With neither argument, it is waved away."""
        return self.do(events.Respond(asking.due(self.fight)[0].number, answer, seed))
