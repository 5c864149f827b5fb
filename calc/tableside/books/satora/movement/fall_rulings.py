"""Where the falling rules leave room for doubt."""

from tableside.core.rulings import Reading, Ruling

ROUNDING = Ruling(
    "satora.fall-rounding",
    title="Falls round down",
    rule="satora.falling",
    book_says="Nothing on Paces left over, or on halving an odd amount of damage.",
    we_rule="Ignore leftover Paces, so a 1-Pace drop is harmless. Round halved damage down.",
    minor=True,
)
LARGE_FALLERS = Ruling(
    "satora.large-fallers",
    title="Big creatures fall further for every die",
    rule="satora.falling",
    book_says="Each size above Medium allows 1 more Pace before a die is taken. "
    "That may apply to every die, or only to the first.",
    we_rule="Large takes a die per 3 Paces, Huge per 4 and Gargantuan per 5.",
    reading="every-die",
    others=(
        Reading(
            "once",
            "Big creatures take their allowance off the fall once",
            "Take 1, 2 or 3 Paces off the whole fall for Large, Huge or Gargantuan, then "
            "take a die per 2 Paces.",
        ),
    ),
)
FLAT_DAMAGE = Ruling(
    "satora.flat-fall-damage",
    title="A flat point counts as a die",
    rule="satora.falling",
    book_says="The cap and the DC count dice, but Tiny and Diminutive fallers roll none.",
    we_rule="Count each flat point as one die, both for the cap of 50 and for breaking a fall.",
    minor=True,
)
WHOSE_TURN = Ruling(
    "satora.falling-turn",
    title="You drop on your own Turn",
    rule="satora.falling",
    book_says="You drop 100 Paces as each Turn ends, without saying whose.",
    we_rule="You drop at the end of your own Turn, so once a Round.",
    minor=True,
)
BREAK_LIMIT = Ruling(
    "satora.break-fall-limit",
    title="The 10-Pace limit counts only the air",
    rule="satora.breaking-your-fall",
    book_says="The limit is not repeated for Raise Guard, and may or may not include sinking.",
    we_rule="Reaction and Raise Guard share the limit. Paces sunk do not count toward it, "
    "but the dice that they add do raise the DC.",
)
BREAK_CRITICALS = Ruling(
    "satora.break-fall-criticals",
    title="Criticals when breaking a fall",
    rule="satora.breaking-your-fall",
    book_says="Critical checks are not defined, and minimum dice can be worse than half damage.",
    we_rule="A natural 20 is a critical success whatever the DC: take minimum dice, "
    "or half your roll if that is less. Where critical failures are used, a natural 1 is one, "
    "and the Advantage makes the damage higher.",
)
SHARING = Ruling(
    "satora.fall-sharing",
    title="Reduce a fall, then share it",
    rule="satora.falling-onto-something",
    book_says="No order is given for sharing, liquid and breaking the fall.",
    we_rule="Apply liquid and the broken fall first. Each of you then takes half, rounded up.",
)
DEEP_LIQUID = Ruling(
    "satora.deep-liquid",
    title="Sink once, then halve",
    rule="satora.landing",
    book_says="Sinking lengthens the fall, which could in turn deepen the sinking.",
    we_rule="Work out the sinking once, from the drop through the air. "
    "Count dice from both distances, cap them at 50, then halve the damage.",
)
SHALLOW_LIQUID = Ruling(
    "satora.shallow-liquid",
    title="Shallow liquid is as hard as ground",
    rule="satora.landing",
    book_says="Only that the damage is not halved.",
    we_rule="Add just the depth that you really sink. Breaking the fall works as on land.",
)
JUMPING_DOWN = Ruling(
    "satora.jumping-down",
    title="Jumping down saves at most a High Jump",
    rule="satora.falling-and-jumping-down",
    book_says="Paces jumped downward come off the fall, with no limit given.",
    we_rule="Take off no more than your High Jump distance, and never go below 0.",
    reading="high-jump",
    others=(
        Reading(
            "no-limit",
            "Every Pace jumped down comes off the fall",
            "Take off all the Paces that the GM agrees you jumped, and never go below 0.",
        ),
    ),
)
