"""Dice of one kind with nothing added, such as `d20` or `2d6`."""

from random import Random


def span(dice: str) -> range:
    """The totals that they can show."""
    count, sides = _count_and_sides(dice)
    return range(count, count * sides + 1)


def sides_of(dice: str) -> tuple[int, ...]:
    count, sides = _count_and_sides(dice)
    return (sides,) * count


def total_of(dice: str, random: Random) -> int:
    count, sides = _count_and_sides(dice)
    return sum(random.randint(1, sides) for _ in range(count))


def _count_and_sides(dice: str) -> tuple[int, int]:
    count, _, sides = dice.partition("d")
    return int(count or 1), int(sides)
