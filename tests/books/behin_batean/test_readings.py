import pytest

from tests.books.reading_cases import check_readings

CASES = [
    (
        "check?score=4&dc=15&roll=11",
        "passed",
        "meeting-the-dc",
        {"tie-passes": True, "tie-fails": False},
    ),
    (
        "check?score=15&dc=15",
        "soft_roll",
        "meeting-the-dc",
        {"tie-passes": True, "tie-fails": False},
    ),
    (
        "attack?kind=missile&artillery=1",
        "against",
        "artillery",
        {"only-burning": "Reflex", "all-artillery": "Will"},
    ),
    (
        "healing?max-hp=40&heal=3&roll=11",
        "surge",
        "two-surges",
        {"quarter-in-combat": 10, "always-quarter": 10, "always-roll": 14},
    ),
    (
        "healing?max-hp=40&heal=3&roll=11&out-of-combat=1",
        "surge",
        "two-surges",
        {"quarter-in-combat": 14, "always-quarter": 10, "always-roll": 14},
    ),
    ("healing?max-hp=30", "surge", "surge-value", {"round-down": 7, "round-up": 8}),
    (
        "healing?max-hp=30&hp=-9",
        "after",
        "healing-the-unconscious",
        {"from-negative": -2, "from-zero": 7},
    ),
    (
        "character?race=dwarf&tier=2",
        "hit_points",
        "per-tier",
        {"from-tier-two": 29, "every-tier": 33},
    ),
]


@pytest.mark.parametrize(("link", "key", "ruling", "expected"), CASES)
def test_each_reading(link, key, ruling, expected):
    check_readings("behin-batean", link, key, ruling, expected)
