"""Initiative that is called out as a total."""

import pytest

from tableside.encounter import events
from tableside.encounter.state import RefusedError
from tests.encounter.bestiary import FIFTH_EDITION
from tests.encounter.screens import tapped
from tests.encounter.table import Table


def called(table, total):
    return tapped(table, {"do": "enter-total", "who": 1}, total=str(total))


@pytest.mark.parametrize("book", FIFTH_EDITION)
@pytest.mark.parametrize(("total", "die"), [(17, 14), (22, 19), (23, 20), (27, 19), (0, 2)])
def test_the_total_is_the_score_and_a_guessed_die_is_no_natural(book, total, die):
    table = called(Table("A +3", book=book), total).start()
    assert (table.fight.turns[0].score, table["A"].rolls, table["A"].modifier) == (total, (die,), 3)


@pytest.mark.parametrize("variants", ["", "d4", "strategic", "tactical", "turning"])
def test_it_holds_with_variants_advantage_and_conditions(variants):
    table = Table("A +3 int +1", variants).edit("A", advantage=True).give("A", "exhausted")
    assert called(table, 23).start().fight.turns[0].score == 23


def test_a_die_a_blank_or_a_new_round_takes_all_of_it_back():
    assert called(Table("A"), 25).do(events.EnterRoll(1, (4,))).start().fight.turns[0].score == 4
    assert called(called(Table("A"), 25), "")["A"] == Table("A")["A"]
    assert not called(Table("A", "continuous"), 25).start().end()["A"].called


def test_a_slip_of_the_finger_is_refused():
    with pytest.raises(RefusedError, match="total of 175"):
        Table("A").do(events.EnterRoll(1, (), 175))
