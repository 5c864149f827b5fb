"""Where the Maneuvers leave room for doubt."""

from tableside.core.rulings import Reading, Ruling

PASSIVE = Ruling(
    "satora.maneuver-passive",
    title="A Passive score is 10 + the skill's modifier",
    rule="satora.maneuvers",
    book_says="It gives no formula for Passive scores, and nothing on ties.",
    we_rule="A target that equals your score resists.",
    reading="tie-resists",
    others=(
        Reading(
            "tie-fails",
            "The target must beat your Passive score",
            "A Passive score is 10 + the skill's modifier. A target that only equals it fails.",
        ),
    ),
)
FEINT_EFFECT = Ruling(
    "satora.feint-effect",
    title="A Feint gives Advantage",
    rule="satora.feint",
    book_says="The sentence names your Attack Rolls and a duration, but its verb is missing.",
    we_rule="Advantage is our best guess at words that are missing from the book.",
    kind="Erratum",
)
PASSING_THROUGH = Ruling(
    "satora.passing-through",
    title="Overrun and Tumble waive the extra cost",
    rule="satora.overrun",
    book_says="They let you move through a creature, which the movement rules already allow as "
    "Difficult Terrain.",
    we_rule="If the target fails, its Space is not Difficult Terrain for you this Turn.",
)
SHOVE_SCORE = Ruling(
    "satora.shove-score",
    title="Shove uses Acrobatics, as printed",
    rule="satora.shove",
    book_says="The target rolls against your Passive Acrobatics, though the distance comes from "
    "Strength and the other forceful Maneuvers use Athletics.",
    we_rule="The target rolls against your Passive Dexterity (Acrobatics), though that may "
    "well be a slip.",
    reading="acrobatics",
    others=(
        Reading(
            "athletics",
            "Shove uses Athletics",
            "The target rolls against your Passive Strength (Athletics), as for the other "
            "forceful Maneuvers.",
        ),
    ),
)
STEAL_STOWED = Ruling(
    "satora.steal-stowed",
    title="You can steal what is stowed",
    rule="satora.steal",
    book_says="The object must be on the target, yet neither worn nor carried.",
    we_rule="Anything in a pocket, pouch or pack qualifies; nothing worn or in hand does.",
    minor=True,
)
TAUNT_DURATION = Ruling(
    "satora.taunt-duration",
    title="A Taunt lasts until your next Turn starts",
    rule="satora.taunt",
    book_says="It gives no duration.",
    we_rule="That is as long as Menace lasts.",
)
THROWN_IS_A_FALL = Ruling(
    "satora.thrown-is-a-fall",
    title="A throw deals a die for every 2 Paces, at any size",
    rule="satora.throw",
    book_says="It deals falling damage per 2 Paces, with nothing on the rest of the falling rules.",
    we_rule="Size sets only the kind of die. Damage leaves a creature Prone, and it may try"
    " to break its fall however far it flew.",
    reading="every-2-paces",
    others=(
        Reading(
            "as-a-fall",
            "A throw counts as a fall of the same distance",
            "Diminutive and Large or larger targets go further for each die, damage leaves "
            "a creature Prone, and a throw beyond 10 Paces cannot be broken.",
        ),
    ),
)
TRIP_RANGE = Ruling(
    "satora.trip-range",
    title="Trip needs Reach and a free hand",
    rule="satora.trip",
    book_says="Its range has a stray 6 in it, and its line about a free hand names Grapple.",
    we_rule="The range is your Reach, and the free hand is needed for Trip.",
    kind="Erratum",
    minor=True,
)
