"""Random legal events under random rules, checked against a ledger kept outside the machine."""

from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant, forbidden_with
from tableside.encounter import actions, events, moves, roster, saves
from tableside.encounter.events import Change, Kind, Lasts, Move
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Fight, Phase, RefusedError, Status
from tableside.encounter.view import page
from tableside.forms.fields import Choice, Flag
from tableside.forms.records import form_of
from tableside.html.links import Links
from tests.encounter.table import Table

MIXES = [
    mix
    for size in range(len(Variant))
    for mix in combinations(Variant, size)
    if not any(set(forbidden_with(variant)) & set(mix) for variant in mix)
]
CHOSEN_ORDER = (Variant.DYNAMIC, Variant.TACTICAL, Variant.CONCURRENT, Variant.REFLECTIVE)
CUT_INS = (Kind.PICK, Kind.STEAL, Kind.INTERRUPT, Kind.RETURN)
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


def finish_round(fight):
    """Who ends a turn if the table makes the plainest moves until the round is over."""
    ended, number = [], fight.round
    for _ in range(2 * len(fight.turns) + 1):
        move = moves.legal(fight)[0]
        if move.kind is Kind.END:
            ended.append(fight.acting.who)
        fight = apply(fight, move)
        if fight.round != number:
            assert fight.round == number + 1
            return ended
    raise AssertionError("The round does not end")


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
        assert Counter(finish_round(fight)) == owed, mix


def place_of(fight, turn):
    """Sorts the turns of a round as the books say: by score, and then by their rule for ties."""
    who, options = fight.by_id[turn.who], fight.options
    place = [turn.band, -(turn.score or 0)]
    if fight.book is Book.PEN_AND_DAGGER:
        place.append(not who.is_player)
    elif fight.book is Book.SATORA and turn.score is not None and not fight.plays("tactical"):
        marks = {"gm": 0, "quickest": who.modifier, "fate": who.tie_roll}
        place += [-marks[options.ties], not who.is_player]
    return place


class Encounter(RuleBasedStateMachine):
    @initialize(
        book=st.sampled_from([Book.SATORA] * 9 + list(Book)),
        options=options(),
        lines=st.lists(LINES, min_size=2, max_size=5),
        flag=st.sampled_from(["starter", "leader", "ambusher", "prepared"]),
    )
    def set_up(self, book, options, lines, flag):
        fight = apply(Fight(), events.Configure(book, options))
        fight = apply(fight, events.Add(roster.parse("\n".join(lines), "Party")))
        with suppress(RefusedError):
            fight = apply(fight, events.Edit((2,), {flag: True}))
        self.save = saves.Save(fight)
        self.finished, self.excused = set(), set()
        self.moved = set()

    @property
    def fight(self):
        return self.save.fight

    def do(self, event):
        before, after = self.fight, apply(self.fight, event)
        self.check_ledger(before, event, after)
        self.check_places(before, event, after)
        moved = self.save.then(after, "step")
        if after != before:
            reopened = saves.loads(saves.dumps(moved))
            assert reopened == moved
            assert reopened.undo().fight == before
            assert reopened.undo().redo() == moved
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
        if isinstance(event, events.Add | events.EnterRoll):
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
        if isinstance(event, events.Add):
            kept = [turn.key for turn in after.turns if turn.key in before.by_key]
            assert kept == list(before.by_key), "a latecomer moved others"

    @precondition(lambda self: self.fight.phase is not Phase.PLAYING and self.fight.combatants)
    @rule(seed=SEEDS)
    def start(self, seed):
        if self.fight.book is Book.PEN_AND_DAGGER:
            self.do(events.Edit(tuple(self.fight.by_id), {"level": SuccessLevel.LIMITED}))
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
        assert "tracker-go" in page.tracker(self.save, Links("/", {}), "edit:1.0")


TestEncounter = Encounter.TestCase
TestEncounter.settings = settings(
    derandomize=True, max_examples=80, stateful_step_count=20, deadline=None
)
