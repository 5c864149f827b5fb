"""Playable meanings for the terms that the book uses and never defines."""

from tableside.core.rulings import Ruling

ANOSMIC_EFFECT = Ruling(
    "satora.anosmic-effect",
    title="Anosmic is being unable to smell",
    rule="satora.anosmic",
    book_says="Only the name, beside Deafened.",
    we_rule="You smell nothing, and fail any ability check that needs smell. This follows "
    "Blinded and Deafened.",
)
BURIED_EFFECT = Ruling(
    "satora.buried-effect",
    title="Buried is Restrained, Blinded and Choking",
    rule="satora.buried",
    book_says="To see the Damage Conditions, which do not include it.",
    we_rule="You also have a burrower's Three-Quarter Cover. Escape or First Aid digs you "
    "out, against the Escape DC of the creature that buried you.",
)
CHOKING_EFFECT = Ruling(
    "satora.choking-effect",
    title="Choking is running out of air",
    rule="satora.choking",
    book_says="That it has a property called Speechless, and nothing else.",
    we_rule="Use the base game's suffocation: you hold your breath, and suffer once it runs "
    "out. Speechless is the part that stops you talking.",
)
DORMANT_EFFECT = Ruling(
    "satora.dormant-effect",
    title="Dormant is a sleep that damage does not end",
    rule="satora.dormant",
    book_says="That First Aid ends it. It is listed apart from Sleeping.",
    we_rule="You are Unconscious, with no death saves, until First Aid wakes you or the cause "
    "ends.",
)
FLANKED_EFFECT = Ruling(
    "satora.flanked-effect",
    title="Flankers have Advantage",
    rule="satora.flanked",
    book_says="That flanking gains the upper hand, and that its effects on attack rolls can "
    "carry over to damage rolls.",
    we_rule="Each creature that flanks a target has Advantage on attack rolls against it. "
    "Other attackers gain nothing. Advantage fits because the book has it for damage "
    "rolls too.",
)
NUMBED_EFFECT = Ruling(
    "satora.numbed-effect",
    title="Numbed is having no sense of touch",
    rule="satora.numbed",
    book_says="Only the name. The other holds of Seize take away smell, hearing, breath and voice.",
    we_rule="You feel nothing, and fail any ability check that needs touch, such as picking a "
    "lock or working a knot loose.",
)
SILENCED_EFFECT = Ruling(
    "satora.silenced-effect",
    title="Silenced is having no voice",
    rule="satora.silenced",
    book_says="Only the name.",
    we_rule="You cannot speak or call out, so you cannot cast a spell that has a Verbal component.",
)
SLEEPING_EFFECT = Ruling(
    "satora.sleeping-effect",
    title="Sleeping is Unconscious until woken",
    rule="satora.sleeping",
    book_says="That First Aid ends it.",
    we_rule="You are Unconscious, with no death saves. Damage or First Aid wakes you, unless "
    "the cause says otherwise.",
)
STAGGERED_EFFECT = Ruling(
    "satora.staggered-effect",
    title="Staggered gives Disadvantage on checks and saves",
    rule="satora.staggered",
    book_says="Only what causes it and how long it lasts.",
    we_rule="It applies to every ability check and saving throw while the condition lasts. "
    "This borrows from the weapon property Stagger.",
)
TAUNTED_EFFECT = Ruling(
    "satora.taunted-effect",
    title="Taunted gives Disadvantage against everyone else",
    rule="satora.taunted",
    book_says="That a Taunt is meant to keep a creature from going after your companions.",
    we_rule="A Taunted creature has Disadvantage on attack rolls against anyone but the "
    "creature that taunted it. It still chooses its own Acts and targets.",
)
INTUITION_DIE_SIZE = Ruling(
    "satora.intuition-die-size",
    title="The Intuition Die is a d4",
    rule="satora.intuition-die",
    book_says="Nothing on its size, or on whether it grows.",
    we_rule="Every creature has a d4, rolled afresh each time that it applies. That is the "
    "size of the bonus die from Precise.",
)
NO_QUALITY_LEVEL = Ruling(
    "satora.no-quality-level",
    title="Leave Quality Level out",
    rule="satora.quality-level",
    book_says="That Stress lowers it. No rule in the book uses it.",
    we_rule="Unless another book gives you a Quality Level, Stress 3 adds no effect of its own.",
    minor=True,
)
MADNESS_STAND_IN = Ruling(
    "satora.madness-stand-in",
    title="Madness can be a lasting fear",
    rule="satora.madness",
    book_says="That it has levels, of which one is Moderate, and that its rules are in another "
    "book.",
    we_rule="Without the book that defines Madness, agree with the GM on something that Frightens "
    "you. The fear lasts until a Long Rest, and one more Long Rest for each level above Moderate.",
)
MITIGATION_EFFECT = Ruling(
    "satora.mitigation-effect",
    title="Mitigation comes off the damage",
    rule="satora.mitigation",
    book_says="That it is an amount, held against one damage type.",
    we_rule="Subtract your Mitigation each time that you take damage of its type, down to 0. Do "
    "so before Resistance or Vulnerability.",
)
NO_NOTCHES = Ruling(
    "satora.no-notches",
    title="No Notches without Equipment Durability",
    rule="satora.notch",
    book_says="That they belong to a rule which the GM may use, and which it does not print.",
    we_rule="Without that rule you cannot trade a Notch for speed, so a Pick weapon digs at "
    "half the rate of other equipment.",
    minor=True,
)
PHYSICAL_DAMAGE_TYPES = Ruling(
    "satora.physical-damage-types",
    title="Physical damage is Bludgeoning, Piercing or Slashing",
    rule="satora.physical-damage",
    book_says="To see a chapter on damage types, which it does not contain.",
    we_rule="These are the three types that its melee weapons deal.",
    minor=True,
)
ATTITUDE_SCALE = Ruling(
    "satora.attitude-scale",
    title="Attitude runs from 1 to 7",
    rule="satora.attitude",
    book_says="That levels of 6 or more and of 2 or less are hard to sway. The scale is in "
    "another book.",
    we_rule="Without the book that defines the scale, the GM may start a stranger at 4. Treat 1 "
    "or 2 as Hostile, with Disadvantage on Influence, and 6 or 7 as Friendly, with Advantage. The "
    "rest are Indifferent.",
)
CHASE_ROUNDS = Ruling(
    "satora.chase-rounds",
    title="A Chase keeps the Turn Order",
    rule="satora.chase",
    book_says="That the GM may begin one.",
    we_rule="Each side Moves and Dashes as usual while the GM tracks the gap in Paces. The "
    "Chase ends when the quarry is caught or is Hidden from every pursuer, or when "
    "they give up.",
)
BRANDED_LIGHT = Ruling(
    "satora.branded-light",
    title="A Branded creature sheds Dim Light for 1 Pace",
    rule="satora.light-levels",
    book_says="A Diminutive Light of +0.2, on a scale that it does not give.",
    we_rule="A Diminutive Effect has a radius of 1 Pace. Count the glow as Dim Light.",
)
SENSE_RANGES = Ruling(
    "satora.sense-ranges",
    title="You Sense whatever you can perceive",
    rule="satora.senses",
    book_says="That each Sense has a range, worked out from Passive Perception by a formula "
    "that it does not give.",
    we_rule="You Sense what you could see, hear, smell or touch in the base game. For "
    "something faint or distant, the GM goes by your Passive Perception less your "
    "Exhaustion level.",
)
NO_UNDERFOOT = Ruling(
    "satora.no-underfoot",
    title="Squeezing changes nothing about Prone",
    rule="satora.underfoot",
    book_says="That you ignore this part of Prone while squeezing. Its Prone has no such part.",
    we_rule="All of Prone applies while you squeeze.",
    minor=True,
)
