"""Random legal events under random rules, checked against a ledger kept outside the machine."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.core.harm import Harm, Hit
from tableside.creatures.stat_block import Attack, Damage, Feature, Section
from tableside.encounter import actions, acts, asking, events, moves, roster, saves
from tableside.encounter.events import Change, Kind, Lasts, Move
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Combatant, Fight, Phase, RefusedError, Status
from tableside.encounter.view import page, players
from tableside.forms.fields import Choice, Flag
from tableside.forms.records import form_of
from tableside.html.links import Links
from tests.encounter.bestiary import BANDIT, WYRM
from tests.encounter.table import MIXES, Table, finish_round

CHOSEN_ORDER = (Variant.DYNAMIC, Variant.TACTICAL, Variant.CONCURRENT, Variant.REFLECTIVE)
CUT_INS = (Kind.PICK, Kind.STEAL, Kind.INTERRUPT, Kind.RETURN)
JAB = Feature(Section.ACTIONS, "Jab", attack=Attack(5, (Damage("1d4+1"),)), recharge=6)
PANELS = ("many", "log", "log/latest", "asked", "lair", "sides", "menu", "add", "drop")
ELSEWHERE = (
    *("Configure", "Remove", "Edit", "EnterRoll", "Roll", "Start", "Finish", "Rest"),
    *("Reorder", "Share", "HitPoints"),
)
"""The events that `ruling_on` leaves to other tests."""
SEEDS = st.integers(0, 999)
LINES = st.builds(
    "{} {:+} hp 6 {} {} {}".format,
    st.sampled_from(["Ada", "Orc", "Rat x2"]),
    st.integers(-2, 9),
    st.sampled_from(["party", "party", "foes", "allies"]),
    st.sampled_from(["normal", "major"]),
    st.sampled_from(["", "", "", "surprised"]),
)


@st.composite
def options(draw):
    values = {"variants": draw(st.sampled_from(MIXES))}
    for each in list(form_of(Options).values())[1:]:
        values[each.name] = each.default
        if actions.option_applies(each, values) and isinstance(each.field, Flag):
            values[each.name] = draw(st.booleans())
        elif actions.option_applies(each, values) and isinstance(each.field, Choice):
            values[each.name] = draw(st.sampled_from([each.default, *each.field.labels]))
    return Options(**values)


@pytest.mark.parametrize("alternate", [False, True])
def test_every_legal_mix_gives_everyone_their_turns(alternate):
    for mix in MIXES:
        lines = "A +12 / B +1 / F x2 +3 foes / N +0 allies"
        fight = Table(lines, " ".join(mix), alternate=alternate).start().fight
        scores = {turn.who: turn.score for turn in reversed(fight.turns)}
        owed = {
            each.id: 2 if Variant.TURNING in mix and scores[each.id] >= 11 else 1
            for each in fight.combatants
            if each.side != "Foes" or Variant.REFLECTIVE not in mix
        }
        assert Counter(finish_round(fight)[0]) == owed, mix


def place_of(fight, turn):
    """Sorts the turns of a round as the books say: by score, and then by their rule for ties."""
    who, options = fight.by_id[turn.who], fight.options
    place = [turn.band, -(turn.score or 0)]
    place.append(who.is_lair and fight.book is not Book.BLOCKS)
    if who.is_lair:
        return place
    if fight.book is Book.PEN_AND_DAGGER:
        place.append(not who.is_player)
    elif fight.book is Book.SATORA and turn.score is not None and not fight.plays("tactical"):
        marks = {"gm": 0, "quickest": who.modifier, "fate": who.tie_roll}
        place += [-marks[options.ties], not who.is_player]
    return place


def bringing(fight, block, side, seed=0):
    creature = replace(Combatant.of(fight.book.sheet_from(block), side), stat_block=1)
    return events.Add(((creature,),), seed, (block,))


def ruling_on(fight, random):
    """An event that applies a rule, most often one that is allowed."""
    pick, combat, seed = random.choice, fight.book.combat, random.randrange(999)
    creatures = [each for each in fight.combatants if not each.is_lair] or fight.combatants
    one, other = pick([*fight.combatants, *creatures * 3]), pick(creatures)
    known = len(acts.acts_of(fight, one))
    act = random.randrange(known or 1)
    kind, ability = pick(["", *combat.damage_types]), pick(combat.abilities or [""])
    name = pick(["Hex", "concentrating", *(str(each.name) for each in combat.conditions)])
    lasts, flip = pick([*Lasts, 1]), random.random() < 0.5
    hit = Hit((Harm(pick([1, 6, 14]), kind),), attack=flip, critical=seed % 5 == 0)
    reached = random.sample(creatures, min(3, len(creatures)))
    targets = tuple(events.Target(each.id, pick([True, False, None])) for each in reached)
    on_save, by = pick(list(events.OnSave)), one.id if known and flip else 0
    remedies = [(c.id, each.kind) for c in fight.combatants for each in asking.remedies(fight, c)]
    responses = (
        events.Respond(each.number, pick([None, *each.prompt.answers]), pick([None, seed]))
        for each in fight.asked[-4:]
    )
    return pick(
        [
            events.Strike(one.id, hit, flip),
            events.Affect(
                targets, "1d6", kind, on_save, ability, 12, name, lasts, by, act, seed=seed
            ),
            events.Attack(one.id, act, other.id, seed, d20=pick([None, 1, 20])),
            events.Attack(one.id, act, other.id, seed, second_d20=pick([None, 7])),
            events.Afflict(
                one.id, name, lasts, ability, 12, hurts=2 * flip, raises=pick([0, 0, 3])
            ),
            events.Retime(one.id, lasts, ability, 12),
            events.Relieve(one.id, pick([e.name for e in one.sheet.effects] or [name]), flip),
            events.Remedy(*pick(remedies or [(one.id, "first-aid")])),
            events.Use(one.id, act, back=seed % 4 == 0),
            events.Learn(one.id, JAB),
            events.Forget(one.id, JAB.name),
            events.AddLair(count=pick([20, 2, -9]), of=one.id * flip),
            bringing(fight, BANDIT, pick(["Party", "Foes"]), seed),
            *responses,
        ]
    )


def panels_of(fight, who):
    """The name of every panel that can be opened for the fight, or on this row."""
    tabs = [f"{tab}:{who.id}.0" for tab in ("hp", "conditions", "acts", "edit")]
    steps = [f"conditions:{who.id}.0/{step}" for step in ("picked", "timed")]
    uses = [
        f"{kind}:{who.id}:{place}"
        for place, act in enumerate(acts.acts_of(fight, who))
        for kind, offered in (("attack", act.attack), ("many", act.save))
        if offered
    ]
    return [*tabs, *steps, *uses, *PANELS]


def check_creatures(before, event, after):
    """What holds of hit points, uses and prompts whatever the book."""
    for each in after.combatants:
        sheet, was = each.sheet, before.by_id.get(each.id, each).sheet
        assert min(sheet.damage, sheet.temporary_hp) >= 0
        assert after.book is Book.BEHIN_BATEAN or sheet.damage <= (sheet.max_hp or sheet.damage)
        if isinstance(event, events.Strike) and sheet.max_hp == was.max_hp:
            most = 2 * event.hit.parts[0].amount * (each.id == event.who)
            assert 0 <= sheet.damage - was.damage <= most
        if isinstance(event, events.Attack | events.Use | events.Learn | events.Forget):
            assert sheet == was
        if isinstance(event, events.Respond) and event == events.Respond(event.number):
            assert sheet == was, "waving a prompt away changed somebody"
        assert 0 <= each.legendary_spent <= acts.legendary_uses(after, each)
        allowed = Counter({act.name: act.uses or 0 for act in acts.acts_of(after, each)})
        assert Counter(each.spent) <= allowed
        casters = {effect.caster for effect in sheet.effects} - {0}
        assert all(after.by_id[who].sheet.has("concentrating") for who in casters)
    assert len({each.number for each in after.asked}) == len(after.asked)
    assert len({each.block for each in after.stat_blocks}) == len(after.stat_blocks)


class Encounter(RuleBasedStateMachine):
    @initialize(
        book=st.sampled_from([Book.SATORA] * 6 + [Book.HOUSE] + list(Book)),
        options=options(),
        lines=st.lists(LINES, min_size=2, max_size=5),
        flag=st.sampled_from(["starter", "leader", "ambusher", "prepared"]),
        block=st.sampled_from([WYRM, BANDIT]),
    )
    def set_up(self, book, options, lines, flag, block):
        fight = apply(Fight(), events.Configure(book, options))
        fight = apply(fight, events.Add(roster.parse("\n".join(lines), "Party")))
        fight = apply(fight, bringing(fight, block, "Foes"))
        with suppress(RefusedError):
            fight = apply(fight, events.Edit((2,), {flag: True}))
        self.save = saves.Save(fight)
        self.finished, self.excused = set(), set()
        self.moved, self.steps = set(), 0

    @property
    def fight(self):
        return self.save.fight

    def do(self, event):
        before, after = self.fight, apply(self.fight, event)
        self.check_ledger(before, event, after)
        self.check_places(before, event, after)
        check_creatures(before, event, after)
        moved = self.save.then(after, "step")
        if after != before:
            reopened = saves.loads(saves.dumps(moved))
            assert reopened == moved
            undone = reopened.undo()
            assert (undone.fight, undone.log) == (before, self.save.log)
            assert undone.redo() == moved
        self.save = moved

    def check_ledger(self, before, event, after):
        kind = event.kind if isinstance(event, Move) else None
        out_of_tokens = any("out of tokens" in line for line in after.news)
        if before.current and (kind in (Kind.END, *CUT_INS) or out_of_tokens):
            assert before.current not in self.finished, "acted twice"
            self.finished.add(before.current)
        self.excused |= {t.key for t in before.turns if before.by_id[t.who].is_down}
        if kind is Kind.DROP_OUT:
            self.excused.add(before.current)
        if isinstance(event, events.Add | events.AddLair | events.EnterRoll):
            self.excused |= after.by_key.keys() - before.by_key.keys()
        if after.round != before.round and before.phase is Phase.PLAYING:
            for turn in before.turns:
                sat_out = before.round <= 1 and turn.status is Status.MISSED
                gone = turn.who not in after.by_id
                assert sat_out or gone or turn.key in self.finished | self.excused, "skipped"
            self.finished, self.excused = set(), set()
        assert after.current not in self.finished
        if kind in (*CUT_INS, Kind.RENOUNCE):
            assert after.current == event.turn
        elif kind is Kind.END and after.current and not any(map(after.plays, CHOSEN_ORDER)):
            for turn in after.turns[: after.turns.index(after.acting)]:
                sat_out = turn.status is Status.MISSED
                assert sat_out or turn.key in self.finished | self.excused, "out of turn"
        elif kind is None and not isinstance(event, events.Start | events.Reorder | events.Remove):
            assert after.current == before.current

    def check_places(self, before, event, after):
        """Every turn that the GM did not move stands where its score and the tie rule put it."""
        if isinstance(event, events.Start):
            self.moved = set()
        if isinstance(event, events.Reorder):
            self.moved.add(event.turn)
        if isinstance(event, Move) and event.kind is Kind.DROP:
            self.moved |= {turn.key for turn in after.order if turn.who == before.acting.who}
        places = [place_of(after, turn) for turn in after.order if turn.key not in self.moved]
        assert places == sorted(places), "out of place"
        if isinstance(event, events.Add | events.AddLair):
            kept = [turn.key for turn in after.turns if turn.key in before.by_key]
            assert kept == list(before.by_key), "a latecomer moved others"

    @precondition(lambda self: self.fight.phase is not Phase.PLAYING and self.fight.combatants)
    @rule(seed=SEEDS)
    def start(self, seed):
        if self.fight.book is Book.PEN_AND_DAGGER:
            creatures = tuple(each.id for each in self.fight.combatants if not each.is_lair)
            self.do(events.Edit(creatures, {"level": SuccessLevel.LIMITED}))
        self.do(events.Start(seed))

    @precondition(lambda self: self.fight.phase is Phase.PLAYING)
    @rule(picks=st.lists(SEEDS, min_size=3, max_size=8))
    def play(self, picks):
        for pick in picks:
            legal = moves.legal(self.fight)
            if not legal:
                return
            move, amount = legal[pick % len(legal)], 1 + pick % 7
            if move.kind is Kind.DROP:
                amount = int(self.fight.acting.score) - amount
            self.do(Move(move.kind, move.turn, move.act, amount))

    @precondition(lambda self: self.fight.turns)
    @rule(pick=SEEDS, what=st.integers(0, 10), line=LINES)
    def meddle(self, pick, what, line):
        turn, flip = self.fight.turns[pick % len(self.fight.turns)], pick % 3 == 0
        meddling = [
            events.HitPoints(turn.who, Change.DAMAGE, 4),
            events.HitPoints(turn.who, Change.HEAL if flip else Change.BLEED, 2),
            events.HitPoints(turn.who, Change.DAMAGE, 9),
            events.Afflict(turn.who, "prone", [*Lasts, 1][pick % 4]),
            events.Reorder(turn.key, flip),
            events.Share(turn.key, flip),
            events.Remove(turn.who),
            events.Add(roster.parse(line, "Party"), pick),
            events.Add(roster.parse(f"{line} roll {self.tying_roll(turn)}", "Party"), pick),
            events.EnterRoll(turn.who, (1 + pick % 4,)),
            events.Afflict(turn.who, ["exhausted", "exhaustion", "bleeding"][pick % 3], 1),
        ]
        with suppress(RefusedError):
            self.do(meddling[what])

    @precondition(lambda self: self.fight.combatants)
    @rule(seed=SEEDS)
    def apply_rules(self, seed):
        random = Random(seed)
        for _ in range(3):
            with suppress(RefusedError):
                self.do(ruling_on(self.fight, random))

    def tying_roll(self, turn):
        return next(iter(self.fight.by_id[turn.who].rolls), 1)

    @rule(pick=SEEDS)
    def moves_not_on_offer_are_refused(self, pick):
        keys = ["", *self.fight.by_key]
        move = Move(list(Kind)[pick % len(Kind)], keys[pick % len(keys)])
        if move not in moves.legal(self.fight):
            with pytest.raises(RefusedError):
                apply(self.fight, move)

    @invariant()
    def the_round_can_end_and_the_fight_can_be_drawn(self):
        if self.fight.phase is Phase.PLAYING:
            finish_round(self.fight)
        fight, self.steps = self.fight, self.steps + 1
        random = Random(f"{self.steps} {fight.told} {fight.turns}")
        panels = panels_of(fight, random.choice(fight.combatants)) if fight.combatants else PANELS
        assert "tracker-go" in page.tracker(self.save, Links("/", {}), random.choice(panels))


TestEncounter = Encounter.TestCase
TestEncounter.settings = settings(
    derandomize=True, max_examples=45, stateful_step_count=20, deadline=None
)


@pytest.mark.parametrize("book", Book)
def test_a_long_fight_plays_every_rule_and_draws_every_panel(book):
    random, played = Random(1), set()
    table = Table("A hp 30 major / B hp 12 major / Orc x2 hp 9 foes", book=book).bring(WYRM).start()
    save = saves.Save(table.hit("A", 30).hit("B", 12).fight)
    for step in range(320):
        fight = save.fight
        event = (
            moves.legal(fight)[0] if step % 6 == 0 and fight.acting else ruling_on(fight, random)
        )
        with suppress(RefusedError):
            save = save.then(apply(fight, event), "step")
            check_creatures(fight, event, save.fight)
            played.add(type(event))
        if step % 80 == 0:
            for name in panels_of(save.fight, save.fight.combatants[4 - step // 80]):
                assert "tracker-go" in page.tracker(save, Links("/", {}), name)
            assert "Wyrm" in players.screen(save.fight)
    assert saves.loads(saves.dumps(save)) == save
    unplayed = {each.__name__ for each in get_args(events.Event) if each not in played}
    assert unplayed <= {*ELSEWHERE, *["Remedy"] * (book in ("blocks", "pen-and-dagger"))}
