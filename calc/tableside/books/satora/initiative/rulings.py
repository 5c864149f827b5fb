"""Where the Initiative chapter is silent or at odds with itself."""

from tableside.core.rulings import Reading, Ruling

TIES = Ruling(
    "satora.initiative-ties",
    title="Ties that tie again",
    rule="satora.initiative-ties",
    book_says="Both tie-breakers can tie again.",
    we_rule="Reroll, or the GM decides. Until then, Player Characters go first and the rest keep "
    "the order they were entered in.",
)
MIXING = Ruling(
    "satora.mixing-variants",
    title="The stricter variant wins",
    rule="satora.combining-variants",
    book_says="Concurrent only advises against three variants that forbid it, and Continuous is "
    "silent on Dynamic, which forbids it.",
    we_rule="A pair is forbidden if either variant forbids it, and discouraged if either advises "
    "against it.",
    minor=True,
)
WHO_SHARES = Ruling(
    "satora.who-shares-a-turn",
    title="Who shares a Concurrent Turn",
    rule="satora.concurrent-initiative",
    book_says="The paragraph on who shares a Concurrent Turn is missing.",
    we_rule="The GM picks, up to 10. Tableside suggests allies who are next to each other in the "
    "order, and the tracker lets you split or join them.",
    kind="Gap",
)
DYNAMIC_START = Ruling(
    "satora.dynamic-start",
    title="Scores only pick who starts",
    rule="satora.dynamic-initiative",
    book_says="Standard Initiative stands in when nobody clearly started the fight, with no word "
    "on for how long.",
    we_rule="The highest score takes the first Turn. From then on, each picks the next.",
)
DROP_AMOUNT = Ruling(
    "satora.drop-amount",
    title="Drop as far as you like",
    rule="satora.dropping-initiative",
    book_says="No amount by which the score drops.",
    we_rule="Name any lower score. With Continuous Initiative, the same amount comes off each "
    "later roll. With Tactical Initiative, you act apart from your side.",
)
POINTS_ORDER = Ruling(
    "satora.points-order",
    title="Play passes to the highest of the others",
    rule="satora.initiative-points",
    book_says="After each spend the Round moves on to the next participant. It does not say who "
    "that is once scores have changed, or when points come back.",
    we_rule="Whoever else has the most points left goes next. You go twice running only when all "
    "others have ended their Turns. Scores return in full each Round.",
    reading="play-passes",
    others=(
        Reading(
            "highest-acts",
            "The highest remaining score acts",
            "Whoever has the most points left goes next, which may be you again. On a tie, the "
            "one who just spent waits. Scores return in full each Round.",
        ),
    ),
)
POINTS_COSTS = Ruling(
    "satora.points-costs",
    title="Round Paces up, and stop at 0",
    rule="satora.initiative-point-costs",
    book_says="Nothing on an odd Pace, on a cost above your score, or on what is quartered.",
    we_rule="An odd Pace costs a whole point. You may always act: the score stops at 0. "
    "Quartering applies to the costs, and keeps fractions.",
)
INTERRUPTION_MINIMUM = Ruling(
    "satora.interruption-minimum",
    title="Never fewer than 0 points",
    rule="satora.interruption-points",
    book_says="Points equal a modifier, which can be negative.",
    we_rule="A negative modifier gives 0 Interruption Points.",
    minor=True,
)
REFLECTIVE_ORDER = Ruling(
    "satora.reflective-order",
    title="The starter first, then the rolls",
    rule="satora.reflective-initiative",
    book_says="Players roll, yet whoever began the fight starts. Reactions have no price, and the "
    "Round can end before the GM has spent the last tokens.",
    we_rule="The starter goes first each Round, then the rolled order. If that is an adversary, "
    "the GM may spend at once. Reactions are free. The GM may empty the tray before a Round ends. "
    "An ally of the Party takes Turns as a Player does. An adversary's Turn starts and ends with "
    "the Round.",
)
PLANNED = Ruling(
    "satora.planned-combat",
    title="Planning helps the opening roll",
    rule="satora.planned-combat",
    book_says="Nothing on planning when Initiative is passive or is rolled again.",
    we_rule="Proficiency also adds to a passive score, where Advantage does nothing. Later rolls "
    "in the same fight gain no benefit.",
)
CRITICAL_DIE = Ruling(
    "satora.critical-die",
    title="Criticals need a d20",
    rule="satora.critical-scores",
    book_says="Nothing on variants that roll another die, or none.",
    we_rule="Only a d20 has a natural 20 or a natural 1. With two d20s, the kept one counts.",
    minor=True,
)
OUTPACED = Ruling(
    "satora.outpaced",
    title="Anyone 10 behind loses the Round",
    rule="satora.critical-scores",
    book_says="All creatures that the best Player beat by 10 or more are Surprised.",
    we_rule="That includes allies. The dice are already rolled, so they lose the first Round even "
    "where Surprise usually gives Disadvantage.",
)
TURNING_REPEATS = Ruling(
    "satora.turning-repeats",
    title="A Player Character gets a third Turn at 21",
    rule="satora.turning-initiative",
    book_says="The option of repeated Turns, its warning and the list of forbidden variants are "
    "printed under Critical Scores. The option starts at a score of 20, and names only players.",
    we_rule="Repeated Turns belong to Turning Initiative, as do their warning and the forbidden "
    "variants. A Player Character keeps subtracting 10 while the result is above 0, so 20 gives "
    "two Turns and 21 gives three. Other creatures get two at most.",
    kind="Erratum",
    reading="players-only",
    others=(
        Reading(
            "everyone",
            "Any creature gets a third Turn at 21",
            "Repeated Turns belong to Turning Initiative, and are open to every creature. Keep "
            "subtracting 10 while the result is above 0.",
        ),
    ),
)
STRESSED = Ruling(
    "satora.stressed-initiative",
    title="A Critical Failure on Initiative is a roll of 1",
    rule="satora.stressed",
    book_says="From Stress 4 your Initiative Checks Critically Fail, with no word on your score.",
    we_rule="Do not roll. Add your modifier to the lowest result of the dice, which is a natural 1 "
    "on a d20. A passive score is no Check, so it does not fail.",
)
