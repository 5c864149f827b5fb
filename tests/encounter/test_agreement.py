"""The tracker and the calculators give the same mode, modifier and order, in every book."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.catalog import catalog
from tableside.encounter import events
from tableside.encounter.state import Book
from tests.encounter.table import Table

LEVELS = {"exhausted": "exhaustion", "stressed": "stress", "corroded": "corrosion"}
D20 = st.integers(1, 20)


def run(id, **texts):
    options = {
        name: value if isinstance(value, list) else [str(value)] for name, value in texts.items()
    }
    return catalog().calculators[id].run(options).values


def satora_roll(held):
    """The mode and the modifier that the conditions calculator gives, and the die if it is set."""
    levels = {option: min(7, held.count(name)) for name, option in LEVELS.items()}
    ticked = ",".join(name for name in held if name not in LEVELS)
    said = run("satora.conditions", you=ticked, **levels)["rolls"]
    if said["initiative"] == "Critical Failure":
        return None, int(re.sub(r"[A-Za-z ]", "", said["physical_check"]) or 0)
    mode, _, modifier = said["initiative"].lower().partition(" ")
    return mode, int(modifier or 0)


def house_roll(held):
    drinks = ["", "drunk", "blackout"][min(2, held.count("intoxicated"))]
    ticked = ",".join([drinks, *(n for n in held if n not in ("exhaustion", "intoxicated"))])
    said = run("house.conditions", conditions=ticked, exhaustion=held.count("exhaustion"))
    return said["modes"]["checks"]["Dex"], said["d20_modifier"]


def expected(book, held, modifier, dice, foe, level):
    """How it rolls, and its row for the book's Initiative calculator."""
    rolls = f"roll={dice[0]},second-roll={dice[1]}"
    if book is Book.SATORA:
        mode, change = satora_roll(held)
        rolls = f"{rolls},mode={mode}" if mode else "roll=1"
        return mode, f"side={'foes' if foe else 'party'},modifier={modifier + change},{rolls}"
    if book is Book.HOUSE:
        mode, change = house_roll(held)
        # The calculator's way to give Disadvantage is Surprise.
        return mode, f"modifier={modifier + change},{rolls},surprised={mode == 'disadvantage'}"
    if book is Book.BEHIN_BATEAN:
        return "normal", f"score={modifier},roll={dice[0]}"
    return None, f"success={level},monster={foe}"


@pytest.mark.parametrize("book", Book)
@settings(derandomize=True, max_examples=60, deadline=None)
@given(data=st.data())
def test_any_conditions_give_the_same_mode_score_and_order(book, data):
    kinds = [kind for kind in book.combat.conditions if kind.name != "concentrating"]
    doses = st.sampled_from(kinds).flatmap(
        lambda kind: st.integers(1, min(5, kind.levels) or 1).map(lambda n: (str(kind.name), n))
    )
    creatures = st.tuples(
        st.lists(doses, max_size=5, unique_by=lambda dose: dose[0]).map(
            lambda picked: [name for name, times in picked for _ in range(times)]
        ),
        st.integers(-2, 5),
        st.tuples(D20, D20),
        st.booleans(),
        st.sampled_from(list(SuccessLevel)[:-1]),
    )
    drawn = dict(zip("ABCD", data.draw(st.lists(creatures, min_size=2, max_size=4)), strict=False))
    lines = (f"{name} {c[1]:+} {'foes' if c[3] else 'party'} {c[4]}" for name, c in drawn.items())
    table, rows = Table(" / ".join(lines), book=book), []
    for name, creature in drawn.items():
        who, (mode, row) = table[name].id, expected(book, *creature)
        for condition in creature[0]:
            table.do(events.Afflict(who, condition))
        assert book.turn_order.rollers(table.fight).get(who) == mode
        if mode:
            table.do(events.EnterRoll(who, creature[2][: 1 if mode == "normal" else 2]))
        rows.append(f"name={name},{row}")
    table.start()
    if book is Book.BLOCKS:
        # It has no calculator to agree with: the order stays as the GM set it.
        assert table.order == " ".join(drawn)
        return
    order = run(f"{book}.initiative", combatant=rows)["order"]
    assert table.order == " ".join(each["name"] for each in order)
    if book is not Book.PEN_AND_DAGGER:
        assert [turn.score for turn in table.fight.turns] == [each["score"] for each in order]


@pytest.mark.parametrize(
    ("held", "variants", "dice", "score"),
    [
        ("frightened", "", (15, 4), 4),
        ("invisible", "", (4, 15), 15),
        ("invisible branded", "", (4,), 4),
        ("exhausted exhausted stressed", "", (10,), 8),
        ("exhausted exhausted stressed", "strategic", (10,), 9),
        ("stressed stressed stressed stressed", "", (), 1),
        ("exhausted stressed stressed stressed stressed", "passive", (), 9),
    ],
)
def test_satora_conditions_change_initiative_as_the_book_says(held, variants, dice, score):
    table = Table("A", variants)
    for name in held.split():
        table.do(events.Afflict(1, name))
    if dice:
        table.do(events.EnterRoll(1, dice))
    assert table.start().fight.turns[0].score == score
    assert table["A"].rolls == dice
