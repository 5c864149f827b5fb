"""The odds of one die of a pool that is rerolled, explodes, has bounds or counts successes."""

from collections import Counter

from tableside.core.dice.expression import Pool


def die_ways(pool: Pool) -> dict[int, int]:
    """How many equally likely cases give each value."""
    faces = range(1, pool.sides + 1)
    ways = Counter[int]()
    again = sum(map(pool.is_rerolled, faces))
    for face in faces:
        stands = not pool.is_rerolled(face)
        if weight := (stands * pool.sides + again if pool.rerolls_once else int(stands)):
            ways[pool.worth(face)] += weight
    # Each pass puts one more roll in front of those that are counted already.
    for _ in range(pool.most_explosions):
        later, cases, ways = ways, ways.total(), Counter[int]()
        for face in faces:
            worth = pool.worth(face)
            if pool.explodes_on(face):
                ways.update({worth + value: count for value, count in later.items()})
            else:
                ways[worth] += cases
    return dict(ways)
