import pytest

from tests.books.reading_cases import check_readings

CASES = [
    ("attack?ac=25&roll=20", "hit", "no-criticals", {"total-only": False, "naturals-decide": True}),
    ("attack?modifier=12", "chance", "no-criticals", {"total-only": 1, "naturals-decide": 0.95}),
    ("movement?bonus=-7&doubled=1", "movement", "halving", {"minimum-first": 4, "minimum-last": 2}),
    ("movement?bonus=1&halved=1", "movement", "halving", {"minimum-first": 4, "round-up": 5}),
    (
        "character?movement-bonus=-7&doubled=1",
        "movement",
        "halving",
        {"minimum-first": 4, "minimum-last": 2},
    ),
    ("movement?doubled=1", "with_dash", "dash-stacks", {"adds-again": 32, "is-a-doubling": 16}),
]


@pytest.mark.parametrize(("link", "key", "ruling", "expected"), CASES)
def test_each_reading(link, key, ruling, expected):
    check_readings("blocks", link, key, ruling, expected)
