import pytest

from tests.books.reading_cases import check_readings

CASES = [
    ("blackout?hours=3", "dc", "blackout-dc", {"plus-one": 13, "from-ten": 12, "always-ten": 10}),
    (
        "attack?flanking=1&ranged=1&distance=30",
        "to_hit",
        "both-flankers",
        {"both-able": 5, "partner-able": 7},
    ),
    (
        "bleed?hits=6&temporary-hp=4",
        "stacks",
        "bleed-temporary-hit-points",
        {"whole-hit": 6, "wounds-only": 2},
    ),
    # (17 - 3) ÷ 2 = 7 stacks, which bleed (7 - 3) ÷ 2 = 2. Halved first, 8 - 3 = 5 bleed nothing.
    (
        "bleed?hits=17&reduction=3&resistance=1",
        "per_turn",
        "bleed-reduction",
        {"every-time": 2, "hit-only": 7, "halve-first": 0},
    ),
    (
        "surprise?hiders=14,16,18&observers=14,16,18",
        "surprised",
        "noticing",
        {
            "notice-one": [False, False, False],
            "notice-all": [True, True, False],
            "hider-wins-ties": [True, False, False],
        },
    ),
    (
        "surprise?hiders=20&observers=10&in-the-open=1",
        "count",
        "noticing",
        {"notice-one": 0, "notice-all": 1},
    ),
    (
        "surprise?hiders=14&observers=13",
        "loses_turn",
        "surprised-turn",
        {"keep-turn": False, "lose-turn": True},
    ),
    (
        "flanking?hindrances=ranged-weapon",
        "bonus",
        "both-flankers",
        {"both-able": 0, "partner-able": 2},
    ),
    (
        "flanking?hindrances=ranged-weapon&hindered=ally",
        "bonus",
        "both-flankers",
        {"both-able": 0, "partner-able": 0},
    ),
    (
        "flanking?hindrances=ranged-weapon&hindered=ally",
        "ally_bonus",
        "both-flankers",
        {"both-able": 0, "partner-able": 2},
    ),
    (
        "flanking?you=B3&ally=E4",
        "bonus",
        "flanking-corners",
        {"corner-and-side": 2, "like-with-like": 0},
    ),
    ("flanking?you=A3&ally=D3", "bonus", "flanking-distance", {"any-distance": 2, "adjacent": 0}),
    # Of 400 pairs of faces, 190 are higher and 20 tie.
    ("contest", "chance", "contest-ties", {"attempt-fails": 0.475, "attempt-succeeds": 0.525}),
    (
        "contest?roll=11",
        "chance_now",
        "contest-ties",
        {"attempt-fails": 0.5, "attempt-succeeds": 0.55},
    ),
    (
        "contest?roll=9&their-roll=9",
        "won",
        "contest-ties",
        {"attempt-fails": False, "attempt-succeeds": True},
    ),
    (
        "jump?strength=20&movement=25",
        "running_long",
        "short-jump",
        {"jump-short": 15, "all-or-nothing": 0},
    ),
]


@pytest.mark.parametrize(("link", "key", "ruling", "expected"), CASES)
def test_each_reading(link, key, ruling, expected):
    check_readings("house", link, key, ruling, expected)
