import pytest

from tests.books.reading_cases import check_readings

CASES = [
    (
        "armor?damage=8&reduction=2&success=normal&critical-hit=1",
        "taken",
        "armor-reduction",
        {"both": 8, "defense-alone": 6, "any-ordinary-hit": 8, "either": 6},
    ),
    (
        "armor?damage=8&reduction=2&success=failure",
        "taken",
        "armor-reduction",
        {"both": 8, "defense-alone": 8, "any-ordinary-hit": 6, "either": 6},
    ),
    (
        "dispel?success=20&permanent=1&effect-level=7&highest-spell=3",
        "can_end",
        "spell-to-spend",
        {"any-on-twenty": True, "always-its-level": False, "best-spell-reaches": True},
    ),
    (
        "manipulate?success=major&effect-level=4&highest-spell=3",
        "can_keep",
        "spell-to-spend",
        {"any-on-twenty": False, "always-its-level": False, "best-spell-reaches": True},
    ),
    (
        "attempt?proficiency=dodge&conditions=grappled",
        "allowed",
        "dodging-in-a-grapple",
        {"no-dodge": False, "disadvantage": True},
    ),
    ("maneuver?larger=3&hampering=1", "feet", "doubling", {"double-last": 20, "double-first": 15}),
    (
        "detect?study=ten-minutes",
        "outcome",
        "study-time",
        {"two-in-all": "Presence, school, level", "three-in-all": "Presence, school, level, name"},
    ),
]


@pytest.mark.parametrize(("link", "key", "ruling", "expected"), CASES)
def test_each_reading(link, key, ruling, expected):
    check_readings("pen-and-dagger", link, key, ruling, expected)
