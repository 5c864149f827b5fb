"""What an Attack Roll achieves against Armor Class or a Defense Roll."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple

from tableside.books.satora.attacks.damage_roll import Critical, DamageRoll
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.damage import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

NATURAL_CRITICALS = Ruling(
    "satora.natural-criticals",
    title="Criticals are a natural 20 and a natural 1",
    rule="satora.critical-failures-and-successes",
    book_says="The attack rules name no numbers, and once call a Fumbled Hit a success.",
    we_rule="A 20 on the d20 is a Critical Success, and a 1 is a Critical Failure.",
    minor=True,
)
MODES_CANCEL = Ruling(
    "satora.attack-advantage",
    title="Advantage and Disadvantage cancel",
    rule="satora.attack-rolls",
    book_says="Both are used on d20 rolls throughout and never explained.",
    we_rule="Roll two d20s and take the higher for Advantage, the lower for Disadvantage. With "
    "both, however many of each, roll as normal.",
)
RANGE_IN_PACES = Ruling(
    "satora.range-in-paces",
    title="Ranges are in Paces",
    rule="satora.ranged-weapons",
    book_says="Its ranges, such as 20/60, have no unit. It defines Range with an example in "
    "Paces, although the base game prints such figures in feet.",
    we_rule="Read them as Paces; if your table prefers feet, divide by 5 for the grid. A target "
    "at exactly Short Range gives no Disadvantage.",
)
DEFENSE_DIE = Ruling(
    "satora.defense-die",
    title="A Defense Roll is a d20",
    rule="satora.defense-roll",
    book_says="It names no die, and does not say how the roll meets the rules that mention AC.",
    we_rule="Roll d20 + Defense Modifier. A natural 20 still hits and a natural 1 still misses. "
    "Degrees of Success are measured from the defender's total, but a tie stays a miss.",
)
DEGREES_STACK = Ruling(
    "satora.degrees-stack",
    title="Degrees add up",
    rule="satora.degrees-of-success",
    book_says="The bands at 5 and 10 overlap, with nothing on whether both apply.",
    we_rule="The degrees at 5 and at 10 both apply. A hit by 10 is critical and has damage "
    "Advantage; a miss by 10 is fumbled and provokes.",
    reading="both",
    others=(
        Reading(
            "furthest-only",
            "Only the furthest degree applies",
            "A hit by 10 is critical, with no damage Advantage. A miss by 10 is fumbled, "
            "and does not provoke.",
        ),
    ),
)
DIE_BEATS_MARGIN = Ruling(
    "satora.die-beats-margin",
    title="A natural 20 or 1 outranks the margin",
    rule="satora.degrees-of-success",
    book_says="Nothing on a natural 20 that fails to beat the AC, or a natural 1 that reaches it.",
    we_rule="The 20 is a full Critical Hit with no penalty. The 1 misses with no benefit.",
)
STRESS_CRITICALS = Ruling(
    "satora.stress-criticals",
    title="At Stress 5 no hit is critical",
    rule="satora.stressed",
    book_says="That you cannot score Critical Successes, and that on an Attack one is also called "
    "a Critical Hit. Other rules turn a plain hit into a Critical Hit.",
    we_rule="A natural 20 is an ordinary roll, and nothing else makes your hit critical, not even "
    "an Unconscious or Paralyzed target.",
    reading="none",
    others=(
        Reading(
            "natural-20-only",
            "Stress 5 takes away only the natural 20",
            "A natural 20 is an ordinary roll. A helpless target, Mighty and Degrees of Success "
            "still make a hit critical.",
        ),
    ),
)
STRESS_WITHOUT_CRITICALS = 5


def scores_critical_hits(stress: int, readings: Readings = DEFAULT_READINGS) -> bool:
    """Whether anything but a natural 20 can still make a hit critical at this level of Stress."""
    return stress < STRESS_WITHOUT_CRITICALS or readings.chose(STRESS_CRITICALS, "natural-20-only")


class Degree(StrEnum):
    """Best first."""

    MAXIMUM = "maximum critical"
    CRITICAL = "critical hit"
    HIT = "hit"
    HALF = "half damage"
    MISS = "miss"
    FUMBLE = "fumbled hit"
    CRITICAL_FUMBLE = "critical fumble"

    @property
    def is_critical(self) -> bool:
        return self in (Degree.MAXIMUM, Degree.CRITICAL)

    @property
    def hits(self) -> bool:
        return self.is_critical or self in (Degree.HIT, Degree.HALF)


@reads_enums
class Outcome(NamedTuple):
    degree: Degree
    damage_advantage: bool = False
    provokes: bool = False
    halved_critical: bool = False
    """A hit that an effect made critical, though it only matched the AC."""
    both_hit: bool = False
    """With Advantage the lower d20 hits too. It is noted only where the weapon cares."""

    @property
    def label(self) -> str:
        extra = ", damage Advantage" * self.damage_advantage + ", provokes" * self.provokes
        extra += ", on both d20s" * self.both_hit
        return self.degree.capitalize() + extra + ", half damage" * self.halved_critical


@reads_enums
@dataclass(frozen=True)
class Attack:
    bonus: int
    ac: int
    mode: RollMode = RollMode.NORMAL
    added_die: int = 0
    """The sides of a die added to the roll, such as an Intuition Die; 0 for none."""
    subtracted_die: int = 0
    defense_roll: bool = False
    degrees: bool = False
    hits_are_critical: bool = False
    _: KW_ONLY
    stress: int = 0
    lethal: bool = False
    mighty: bool = False
    readings: Readings = DEFAULT_READINGS

    @property
    def roll(self) -> D20Roll:
        added, subtracted = (
            (sides,) if sides else () for sides in (self.added_die, self.subtracted_die)
        )
        return D20Roll(self.bonus, self.mode, added, subtracted, self._critical_from)

    @property
    def defense(self) -> D20Roll | None:
        return D20Roll(self.defense_modifier) if self.defense_roll else None

    @property
    def _critical_from(self) -> int:
        return 20 if self.stress < STRESS_WITHOUT_CRITICALS else 21

    @property
    def defense_modifier(self) -> int:
        return self.ac - 10

    def outcome(self, natural: int, margin: int, lower: int = 1) -> Outcome:
        """`margin` is the total less the AC or the Defense Roll. `lower` is the d20 not kept."""
        twenty = natural >= self._critical_from
        by_5, by_10 = (self.degrees and abs(margin) >= step for step in (5, 10))
        replaced = by_10 and self.readings.chose(DEGREES_STACK, "furthest-only")
        if not self._hits(natural, margin):
            if margin > 0:
                return Outcome(Degree.FUMBLE)
            failures = (natural == 1) + by_10
            degree = (Degree.MISS, Degree.FUMBLE, Degree.CRITICAL_FUMBLE)[failures]
            return Outcome(degree, provokes=by_5 and not replaced)
        if margin < 0:
            return Outcome(Degree.CRITICAL)
        if twenty and by_10:
            return Outcome(Degree.MAXIMUM)
        both = self._minds_lower and self._hits(lower, margin - natural + lower)
        halved = self.degrees and margin == 0 and not twenty
        made_critical = by_10 or self.hits_are_critical or (both and self.mighty)
        if twenty or (made_critical and scores_critical_hits(self.stress, self.readings)):
            return Outcome(Degree.CRITICAL, by_5 and not replaced, halved_critical=halved)
        return Outcome(Degree.HALF if halved else Degree.HIT, by_5, both_hit=both and self.lethal)

    def _hits(self, natural: int, margin: int) -> bool:
        needed = 1 if self.defense_roll else 0
        return natural >= self._critical_from or (natural > 1 and margin >= needed)

    @property
    def _minds_lower(self) -> bool:
        return self.mode is RollMode.ADVANTAGE and (self.lethal or self.mighty)

    def _naturals(self) -> list[tuple[int, int, int]]:
        """The d20 that is kept, the other where it matters, and the ways to roll them."""
        if not self._minds_lower:
            return [(natural, 1, count) for natural, count in self.roll.naturals().items()]
        pairs = combinations_with_replacement(range(1, 21), 2)
        return [(high, low, 1 if high == low else 2) for low, high in pairs]

    def odds(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome that can happen, best first."""
        shifts = self.roll.changes() - (self.defense.totals() if self.defense else self.ac)
        ways = Counter[Outcome]()
        for natural, lower, count in self._naturals():
            for shift, times in shifts.items():
                ways[self.outcome(natural, natural + shift, lower)] += count * times
        order = list(Degree)
        ranked = sorted(
            ways,
            key=lambda o: (
                order.index(o.degree),
                o.provokes - o.damage_advantage,
                o.halved_critical,
                not o.both_hit,
            ),
        )
        return {outcome: Fraction(ways[outcome], ways.total()) for outcome in ranked}


@reads_enums
def damage_of(
    outcome: Outcome,
    formula: Formula,
    mode: RollMode = RollMode.NORMAL,
    method: Critical = Critical.DOUBLE,
) -> DamageRoll | None:
    """The damage roll that an outcome earns. `method` is how the table rolls a Critical Hit."""
    if not outcome.degree.hits:
        return None
    mode = RollMode.of(
        advantage=outcome.damage_advantage or mode is RollMode.ADVANTAGE,
        disadvantage=mode is RollMode.DISADVANTAGE,
    )
    critical = {Degree.MAXIMUM: Critical.MAXIMUM, Degree.CRITICAL: method}
    halved = outcome.degree is Degree.HALF or outcome.halved_critical
    return DamageRoll(formula, mode, critical.get(outcome.degree, Critical.NO), halved)


@table("satora.degrees-of-success")
def degrees_table() -> Cells:
    yield "Total", "Result"
    swing, widest = Attack(bonus=0, ac=0, degrees=True), 20
    margins = range(widest, -widest - 1, -1)
    for outcome, band in groupby(margins, lambda margin: swing.outcome(10, margin)):
        together = list(band)
        nearest, furthest = min(map(abs, together)), max(map(abs, together))
        span = f"{nearest} or more" if furthest == widest else f"{nearest} to {furthest}"
        side = "over" if together[0] > 0 else "under"
        yield f"{span} {side}" if furthest else "Equal", outcome.label
