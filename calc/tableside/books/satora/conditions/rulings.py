"""Where the conditions leave room for doubt."""

from tableside.core.rulings import Reading, Ruling

IN_FEET = Ruling(
    "satora.conditions-in-feet",
    title="Within 5 feet is within 1 Pace",
    rule="satora.conditions",
    book_says="Paralyzed, Prone and Unconscious measure in feet, unlike the rest of the chapter.",
    we_rule="Read 5 feet as 1 Pace: any adjacent Space.",
    minor=True,
)
BLINDED_TWICE = Ruling(
    "satora.blinded-twice",
    title="The fuller Blinded applies",
    rule="satora.blinded",
    book_says="Blinded is printed twice, and only the first limits you to short range.",
    we_rule="While Blinded you are limited to short range.",
    minor=True,
)
DAZED_TWICE = Ruling(
    "satora.dazed-twice",
    title="The fuller Dazed applies",
    rule="satora.dazed",
    book_says="Dazed is printed twice. Only the first ends your Turn on a repeat and keeps "
    "your extra Acts.",
    we_rule="A repeat ends your Turn, and extra Acts still work.",
)
STRESS_PROFICIENCY = Ruling(
    "satora.stress-proficiency",
    title="Stress stops at a Proficiency Bonus of 0",
    rule="satora.stressed",
    book_says="It lowers the bonus to a “maximum” of 0.",
    we_rule="The bonus never goes below 0.",
    kind="Erratum",
    minor=True,
)
STRESS_TWICE = Ruling(
    "satora.stress-twice",
    title="Stress can count twice",
    rule="satora.stressed",
    book_says="Stress lowers Mental rolls and DCs, and also the Proficiency Bonus inside them.",
    we_rule="A proficient Mental roll or DC loses both your Stress level and the Proficiency.",
    reading="twice",
    others=(
        Reading(
            "once",
            "Stress counts once",
            "A Mental roll or DC loses only your Stress level, and keeps its whole Proficiency "
            "Bonus. Other proficient rolls lose the Proficiency.",
        ),
    ),
)
CORROSION_LIMIT = Ruling(
    "satora.corrosion-limit",
    title="Corrosion stops at level 7",
    rule="satora.corroded",
    book_says="Further doses deal damage only once your level is above 6.",
    we_rule="As printed: the seventh dose is AC −7, and the eighth is the first to hurt.",
    minor=True,
)
DECAYING_MITIGATION = Ruling(
    "satora.decaying-mitigation",
    title="Decaying mitigates Radiant damage",
    rule="satora.decaying",
    book_says="The property is headed Radiant, but its text says Necrotic.",
    we_rule="Radiant, which mirrors Branded.",
    kind="Erratum",
    minor=True,
)
PHYSICAL_AND_MENTAL = Ruling(
    "satora.physical-and-mental",
    title="Three abilities of the body, three of the mind",
    rule="satora.physical-and-mental",
    book_says="Nothing on which checks, saves and modifiers are which.",
    we_rule="Physical is Strength, Dexterity and Constitution, so Exhaustion lowers Initiative. "
    "Mental is Intelligence, Wisdom and Charisma.",
    minor=True,
)
DYING = Ruling(
    "satora.dying-condition",
    title="Dying is being Unconscious at 0 Hit Points",
    rule="satora.dying",
    book_says="The rules for 0 Hit Points never mention the Dying condition.",
    we_rule="A Dying creature is Unconscious and makes death saves.",
    minor=True,
)
