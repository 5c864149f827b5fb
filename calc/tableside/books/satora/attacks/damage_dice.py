"""Damage dice under Satora's own Advantage and Disadvantage, which change above three dice.

A set of dice is the sides of each, in the order they are rolled: 2d6 + 1d8 is `(6, 6, 8)`.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import comb, lcm, prod
from random import Random

import icepool

from tableside.core.dice.odds import RollMode, total
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

MOST_DICE_ROLLED_TWICE = 3

POOL_DISADVANTAGE = Ruling(
    "satora.damage-pool-disadvantage",
    title="Disadvantage on four or more dice keeps the worst",
    rule="satora.damage-advantage",
    book_says="You choose which half of a large pool to keep, with no separate method for "
    "Disadvantage.",
    we_rule="With Disadvantage you must keep the worst half, rounded up, and reroll the rest.",
)
MIXED_POOL = Ruling(
    "satora.mixed-damage-pool",
    title="Mixed dice are judged against their own average",
    rule="satora.damage-advantage",
    book_says="Nothing on which dice are best when a pool mixes sizes.",
    we_rule="The best die is the one furthest above its own average, so a 4 on a d4 beats a 5 "
    "on a d12. Between equals, the smaller die is kept.",
)


@reads_enums
def damage_die(count: int, sides: int, mode: RollMode = RollMode.NORMAL) -> icepool.Die[int]:
    """The total of `count` like dice. One side stands for a flat point of damage."""
    return mixed_damage_die((sides,) * count, mode)


@lru_cache(maxsize=64)
@reads_enums
def mixed_damage_die(
    dice: tuple[int, ...], mode: RollMode = RollMode.NORMAL, *, singly: bool = False
) -> icepool.Die[int]:
    """The total of any set of dice. `singly` rolls each twice, however many there are."""
    if mode is RollMode.NORMAL:
        parts = [total(count, sides) for sides, count in Counter(dice).items()]
    elif is_pool(dice) and not singly:
        return _pool_die(dice, mode)
    else:
        pick = icepool.highest if mode is RollMode.ADVANTAGE else icepool.lowest
        parts = [pick(icepool.d(sides), icepool.d(sides)) for sides in dice]
    return sum(parts[1:], parts[0]) if parts else icepool.Die([0])


def is_pool(dice: Sequence[int]) -> bool:
    """Whether half of the dice are rerolled, in place of each being rolled twice."""
    return len(dice) > MOST_DICE_ROLLED_TWICE


def dice_kept(count: int) -> int:
    """How many of a pool's first roll stand."""
    return (count + 1) // 2


@reads_enums
def rolled_again(
    dice: Sequence[int], first: Sequence[int], mode: RollMode, *, singly: bool = False
) -> list[int]:
    """The positions of the dice that get a second roll, once they have shown `first`."""
    positions = range(len(dice))
    if mode is RollMode.NORMAL:
        return []
    if singly or not is_pool(dice):
        return list(positions)
    by_claim = sorted(positions, key=lambda n: _keeping_order(dice[n], first[n], mode))
    return sorted(by_claim[dice_kept(len(dice)) :])


@reads_enums
def final_faces(
    dice: Sequence[int], faces: Sequence[int], mode: RollMode, *, singly: bool = False
) -> list[int]:
    """What each die counts as. `faces` is the first roll of every die, then the second rolls."""
    final, second = list(faces[: len(dice)]), faces[len(dice) :]
    for position, face in zip(rolled_again(dice, final, mode, singly=singly), second, strict=True):
        final[position] = (
            face if is_pool(dice) and not singly else mode.kept((final[position], face))
        )
    return final


@reads_enums
def roll_faces(random: Random, dice: Sequence[int], mode: RollMode) -> tuple[int, ...]:
    """A whole roll, as `final_faces` takes it."""
    first = [random.randint(1, sides) for sides in dice]
    return (*first, *(random.randint(1, dice[n]) for n in rolled_again(dice, first, mode)))


def _keeping_order(sides: int, face: int, mode: RollMode) -> tuple[int, int]:
    """Sorts first the dice that a pool keeps."""
    above_average = 2 * face - sides - 1
    return -above_average if mode is RollMode.ADVANTAGE else above_average, sides


def _pool_die(dice: Sequence[int], mode: RollMode) -> icepool.Die[int]:
    """Deal the faces out to the dice, most keepable first, until enough dice are kept.

    The ways to reach each total are the digits of one long integer. A shift then adds to every
    total at once, which keeps 50d12 quick enough to follow typing.
    """
    sizes, counts = zip(*Counter(dice).items(), strict=True)
    keep = dice_kept(len(dice))
    common_sides = lcm(*sizes)  # Rerolls of unlike dice are counted over one denominator.
    digit_bytes = (prod(dice) * common_sides ** (len(dice) - keep)).bit_length() // 8 + 1
    digit = 8 * digit_bytes
    faces = [(kind, face) for kind, sides in enumerate(sizes) for face in range(1, sides + 1)]
    faces.sort(key=lambda entry: _keeping_order(sizes[entry[0]], entry[1], mode))

    # Both are keyed by how many dice of each size are not kept.
    dealing: dict[tuple[int, ...], int] = {counts: 1}
    dealt: dict[tuple[int, ...], int] = defaultdict(int)
    faces_left = list(sizes)
    for kind, face in faces:
        faces_left[kind] -= 1
        for loose, ways in list(dealing.items()):
            wanted, here = keep - len(dice) + sum(loose), loose[kind]
            for taken in range(1, min(wanted, here) + 1):
                rest = (*loose[:kind], here - taken, *loose[kind + 1 :])
                if taken < wanted:
                    more = ways * comb(here, taken) << digit * face * taken
                    dealing[rest] = dealing.get(rest, 0) + more
                else:
                    endings = _ways_to_fill(loose, faces_left, kind, wanted)
                    dealt[rest] += ways * endings << digit * face * taken

    packed = 0
    for rest, ways in dealt.items():
        for sides, count in zip(sizes, rest, strict=True):
            for _ in range(count):
                ways = sum(ways << digit * face for face in range(1, sides + 1))
                ways *= common_sides // sides
        packed += ways
    digits = packed.to_bytes(digit_bytes * (sum(dice) + 1), "little")
    return icepool.Die(
        {
            n: int.from_bytes(digits[n * digit_bytes : (n + 1) * digit_bytes], "little")
            for n in range(len(dice), sum(dice) + 1)
        }
    )


def _ways_to_fill(loose: Sequence[int], faces_left: Sequence[int], kind: int, wanted: int) -> int:
    """The ways for `wanted` or more dice of a kind to show a face, and all others a later one."""
    here, later = loose[kind], faces_left[kind]
    others = prod(faces_left[n] ** count for n, count in enumerate(loose) if n != kind)
    return others * sum(comb(here, n) * later ** (here - n) for n in range(wanted, here + 1))
