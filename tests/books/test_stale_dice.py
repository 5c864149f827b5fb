"""In the small books, a die is cleared once the roll that it was made for has changed."""

from urllib.parse import parse_qs

import pytest

from tableside.catalog import catalog
from tableside.widgets.dice_boxes import stale


@pytest.mark.parametrize(
    ("link", "change", "cleared"),
    [
        ("behin-batean.check?roll=20&d10=7", "roll=1", ["d10"]),
        ("behin-batean.attack?roll=20&d10=7", "roll=12", ["d10"]),
        ("behin-batean.check?roll=20&d10=7", "use=run", ["d10", "roll"]),
        ("behin-batean.check?roll=20&d10=7", "score=6", []),
        ("behin-batean.dying?roll=12", "killed=1", ["roll"]),
        ("blocks.attack?roll=12", "kind=grapple", ["roll"]),
        ("house.attack?roll=12&damage-roll=6", "roll=15", ["damage-roll"]),
        ("house.attack?roll=12&damage-roll=6", "roll=20", ["damage-roll"]),
        ("house.blackout?roll=12", "hours=2", ["roll"]),
        ("house.bleed?roll=12", "hits=5", ["roll"]),
        ("house.contest?roll=12&their-roll=3", "kind=disarm", ["roll", "their-roll"]),
        ("house.jump?roll=12", "strength=14", ["roll"]),
        ("pen-and-dagger.rebuke?success=major&roll=9", "level=5", ["roll"]),
    ],
)
def test_the_dice_that_a_change_clears(link, change, cleared):
    id, _, query = link.partition("?")
    calculator, before = catalog(id.partition(".")[0]).calculators[id], parse_qs(query)
    assert sorted(stale(calculator, before, before | parse_qs(change))) == cleared
