"""Where the weapons chapter is wrong, ambiguous or silent."""

from tableside.core.rulings import Reading, Ruling

DIE_LIMITS = Ruling(
    "satora.weapon-die-limits",
    title="The die stays between d4 and d12",
    rule="satora.weapon-die",
    book_says="Its list of dice starts at a flat 1, which no printed weapon deals, and it never "
    "says when to round.",
    we_rule="Add up every step, then round once into the range d4 to d12. A Versatile weapon "
    "stops at d10, so that two hands give d12.",
    reading="d4-to-d12",
    others=(
        Reading(
            "flat-1",
            "Below a d4, a weapon deals a flat 1",
            "Follow the whole list of dice: a step below d4 is 1 damage. The top is still d12.",
        ),
    ),
)
LOOSE_LISTS = Ruling(
    "satora.weapon-loose-lists",
    title="Which weapons may add what",
    rule="satora.weapon-loose-properties",
    book_says="A type property is limited to the “classification” whose list shows it, and "
    "nothing bars opposites such as Light and Heavy.",
    we_rule="Balanced, Handy and Reach are melee only; Hipshot is ranged only. No weapon is "
    "both Light and Heavy, and none is Two-Handed as well as Light, Handy or "
    "Versatile. What the type or group grants is free.",
)
NO_PRICES = Ruling(
    "satora.weapon-cost",
    title="A new weapon has no set cost",
    rule="satora.weapon-builder",
    book_says="No rule prices a design or gives it a perk.",
    we_rule="Agree on a cost with your DM. Choose any perk whose prerequisite the weapon meets.",
    kind="Gap",
)
NEEDS_PROFICIENCY = Ruling(
    "satora.weapon-needs-proficiency",
    title="Special counts as a group property",
    rule="satora.weapon-proficiency",
    book_says="Group properties and perks need proficiency, and basic ones do not. Type "
    "properties and Special go unmentioned.",
    we_rule="Primary, secondary and Special properties need proficiency. Type properties work "
    "for anyone.",
)
CLASS_WEIGHTS = Ruling(
    "satora.weapon-class-weights",
    title="A class's weight limit means the type",
    rule="satora.weapon-proficiency",
    book_says="Some classes know weapons up to a “weight” such as Balanced or Near.",
    we_rule="Pounds do not matter. From lightest, the types run Handy, Light, Balanced, "
    "Heavy, Polearm, and Direct, Near, Distant, Remote, Beyond.",
    minor=True,
)
RANGED_DAMAGE = Ruling(
    "satora.weapon-ranged-damage",
    title="Launch and thrown weapons choose their damage type",
    rule="satora.weapon-damage-type",
    book_says="Launch has two kinds of ammunition, and a ranged weapon with Thrown has none.",
    we_rule="Such a weapon deals bludgeoning or piercing damage, chosen when it is designed.",
)
FIREARMS = Ruling(
    "satora.weapon-firearms",
    title="Six ammunition groups are never defined",
    rule="satora.weapon-damage-type",
    book_says="It lists ammunition for Side, Long, Modern, Explosive, Scatter and Futuristic "
    "groups, and gives them no properties or weapons.",
    we_rule="The builder leaves these groups out.",
    kind="Gap",
)
SIMPLE_TYPES = Ruling(
    "satora.weapon-simple-types",
    title="A Simple weapon's note replaces the type's properties",
    rule="satora.type-overview",
    book_says="Simple Heavy, Polearm and Remote weapons gain a property “instead”, and Remote's "
    "note names no modifier.",
    we_rule="The note replaces the whole list of properties. A Simple Remote weapon keeps its "
    "+1 step.",
    minor=True,
)
HANDY_IS_LIGHT = Ruling(
    "satora.weapon-handy-is-light",
    title="Handy weapons are Light too",
    rule="satora.type-handy",
    book_says="The Handy type grants Light, yet none of the 12 printed Handy weapons lists it.",
    we_rule="They all have Light.",
)
LIGHT_FINESSE = Ruling(
    "satora.weapon-light-finesse",
    title="Finesse on a Light type costs twice",
    rule="satora.type-light",
    book_says="The Light type drops a step with Finesse, which has a price of its own.",
    we_rule="The weapon loses one step for its type and one for Finesse. Losing a group property "
    "usually pays for one of them.",
)
DIRECT_THROWN = Ruling(
    "satora.weapon-direct-thrown",
    title="A thrown Direct weapon loses Hipshot",
    rule="satora.type-direct",
    book_says="One line has Thrown replace Hipshot, and another has it replace Ammunition.",
    we_rule="On a Direct weapon, Thrown replaces both Hipshot and Ammunition, and the type then "
    "costs one step, not two.",
)
BEYOND_HEAVY = Ruling(
    "satora.weapon-beyond-heavy",
    title="A Versatile Beyond weapon is still Heavy",
    rule="satora.type-beyond",
    book_says="It is unclear whether Versatile replaces Two-Handed alone, or Heavy as well.",
    we_rule="Versatile replaces Two-Handed alone, as on the Arbalest and the Catapult.",
    minor=True,
)
WAIVER = Ruling(
    "satora.weapon-waiver",
    title="A lost group property pays for one step",
    rule="satora.group-properties",
    book_says="Finesse, Thrown and Reach each cost a step and also take a group property away. "
    "Most printed weapons are a step higher than that gives.",
    we_rule="When adding Finesse, Thrown or Reach takes a melee weapon from two group properties "
    "to one, it gets one step back. Ranged weapons, Martial Polearms, Fans, Lances and Whips get "
    "nothing back.",
    reading="one-step-back",
    others=(
        Reading(
            "no-step-back",
            "A lost group property pays for nothing",
            "Finesse, Thrown and Reach cost their step and take a group property away as well.",
        ),
    ),
)
RANGED_GROUPS = Ruling(
    "satora.weapon-ranged-groups",
    title="Finesse or Thrown gives a ranged weapon its primary",
    rule="satora.group-properties",
    book_says="Ranged weapons get only the secondary, but weapons with Finesse, Thrown or Reach "
    "get only the primary.",
    we_rule="One of Finesse, Thrown and Reach gives the primary, and two give the secondary.",
)
SPECIAL_GROUPS = Ruling(
    "satora.weapon-special-groups",
    title="Fans, Lances and Whips keep their properties",
    rule="satora.group-properties",
    book_says="These groups have two primary entries and no secondary to fall back on.",
    we_rule="They always keep both of their group's primary properties. Reach from the Polearm "
    "type counts toward the exception; Reach from the Whip group does not.",
)
GROUP_PRICES = Ruling(
    "satora.weapon-group-prices",
    title="Special counts as a primary, and cannot be bought",
    rule="satora.group-prices",
    book_says="A primary costs double beside a “Primary modifier”. Special has no price, and "
    "Unarmed has no group.",
    we_rule="A primary costs two steps if the weapon holds any primary or Special. Any "
    "group's primary or secondary can be bought, even one that the weapon lost. "
    "Unarmed is a secondary.",
)
THROWN_RANGE = Ruling(
    "satora.weapon-thrown-range",
    title="A thrown melee weapon has range 20/60",
    rule="satora.property-thrown",
    book_says="Melee types have no range. The printed weapons use 20/60 or 30/120.",
    we_rule="Use 20/60, or 30/120 at no cost if your table agrees.",
)
LOOSE_VERSATILE = Ruling(
    "satora.weapon-loose-versatile",
    title="Adding Versatile costs weight alone",
    rule="satora.property-versatile",
    book_says="Versatile doubles the weight and has no die price. No printed Versatile weapon "
    "weighs double.",
    we_rule="Any melee or ranged weapon may add it for no step, at twice the weight. "
    "Versatile from the type leaves the weight alone.",
)
VERSATILE_PROPERTY = Ruling(
    "satora.weapon-versatile-property",
    title="The Versatile property needs two hands",
    rule="satora.property-versatile",
    book_says="It does not say whether the bracketed property is extra, or what goes there if "
    "the weapon lacks the usual one.",
    we_rule="The property in Versatile's brackets is one of the weapon's own group properties, "
    "and works only in two hands. If the usual one is missing, the other takes its place. A "
    "Martial Fan, Lance or Whip gets just the larger die.",
)
RELOAD_STEPS = Ruling(
    "satora.weapon-reload-steps",
    title="Faster reloading costs a step",
    rule="satora.property-reload-speed",
    book_says="“Increasing” the speed costs a step, though its table numbers the speeds from "
    "fast to slow. Reloading after several shots has no price.",
    we_rule="Two or more speeds faster costs one step, and two or more slower gains one, "
    "never more. The builder does not offer several shots.",
)
RELOAD_NAMES = Ruling(
    "satora.weapon-reload-names",
    title="The printed reload speeds have other names",
    rule="satora.property-reload-speed",
    book_says="The weapon tables print bonus, attack and action, and one line says Interact.",
    we_rule="Read bonus, attack, action and Interact as Quick, Slow, Delay and Rapid, in that "
    "order.",
    kind="Erratum",
    minor=True,
)
HEAVY_RANGED = Ruling(
    "satora.weapon-heavy-ranged",
    title="Either score of 13 handles a Heavy ranged weapon",
    rule="satora.property-heavy",
    book_says="The penalty is for a Dexterity “and” Strength of 12 or lower.",
    we_rule="You have Disadvantage only if both Strength and Dexterity are 12 or lower.",
    reading="either-score",
    others=(
        Reading(
            "both-scores",
            "A Heavy ranged weapon needs both scores at 13",
            "You have Disadvantage if either Strength or Dexterity is 12 or lower.",
        ),
    ),
)
LETHAL = Ruling(
    "satora.weapon-lethal",
    title="Lethal always works on a Critical Hit",
    rule="satora.property-lethal",
    book_says="It asks for the lower of two rolls to hit, but a Critical Hit may have only one "
    "roll.",
    we_rule="Any Critical Hit adds the dice. They are added once per attack and are never doubled.",
)
RENDING = Ruling(
    "satora.weapon-rending",
    title="Rending works die by die, once",
    rule="satora.property-rending",
    book_says="It speaks of a damage roll at its maximum, then of rolling “that die” again.",
    we_rule="Each die that shows its maximum earns one more die. Against a target that is bad "
    "at Dexterity saves, every die does. The added dice earn no more.",
    reading="each-die",
    others=(
        Reading(
            "whole-roll",
            "Rending adds one die to the whole roll",
            "Add one die when every damage die shows its maximum, or when the target is bad"
            " at Dexterity saves.",
        ),
    ),
)
SUNDER = Ruling(
    "satora.weapon-sunder",
    title="Sunder still has to hit",
    rule="satora.property-sunder",
    book_says="Against hard targets the damage is “always” dealt. The attack is also once "
    "called a Sting Attack.",
    we_rule="Any hit on an object or a heavily armored target adds the damage, once, with no "
    "Disadvantage. A miss adds nothing. Half a modifier rounds down.",
)
CHARGE = Ruling(
    "satora.weapon-lance-charge",
    title="A mounted charge multiplies the dice",
    rule="satora.property-special-lance",
    book_says="Mounted, you roll “a number of dice”, which its table gives as 2x or 3x.",
    we_rule="Roll the weapon's dice 2 or 3 times in all, as the table says. On foot it is always "
    "twice.",
    reading="in-all",
    others=(
        Reading(
            "extra",
            "A mounted charge adds that many rolls",
            "Roll the weapon's dice 2 or 3 more times, so that a mount always beats a "
            "charge on foot.",
        ),
    ),
)
ENSNARE = Ruling(
    "satora.weapon-whip-ensnare",
    title="Whip grapples use the Grapple maneuver's roll",
    rule="satora.property-special-whip",
    book_says="Whips and Tines speak of a saving throw that Grapple does not have, and of “a "
    "success” without saying whose.",
    we_rule="Use the target's check against the Grapple maneuver. The target is Restrained if "
    "it fails that check, or if your attack roll hits.",
)
PREREQUISITES = Ruling(
    "satora.weapon-perk-prerequisites",
    title="One listed property is enough",
    rule="satora.perk-overview",
    book_says="Prerequisites are lists with commas, some starting with Melee Weapon.",
    we_rule="The weapon must be melee if that is listed, and have any one of the properties. "
    "Versatile does not count as Two-Handed.",
    minor=True,
)
FLURRY = Ruling(
    "satora.weapon-flurry",
    title="Flurry moves the two-weapon attack",
    rule="satora.perk-flurry",
    book_says="It cites an extra attack from the Light property, which grants none.",
    we_rule="The attack that Flurry moves is the extra one of Two-Weapon Fighting.",
    minor=True,
)
KNOCK_OUT = Ruling(
    "satora.weapon-knock-out",
    title="Knock-Out lasts until your next turn starts",
    rule="satora.perk-knock-out",
    book_says="Nothing on when the Dazed condition ends.",
    we_rule="That is as long as Sap and Slow last, and costs the target part of one turn.",
)
WATCHFUL = Ruling(
    "satora.weapon-watchful",
    title="Watchful reaches as far as the weapon's range",
    rule="satora.perk-watchful",
    book_says="The target must be within “reach”, though only weapons with a range can have "
    "this perk.",
    we_rule="The target must be within the weapon's reach or range.",
    minor=True,
)
TABLE_NAMES = Ruling(
    "satora.weapon-table-names",
    title="Nick, Seize and Knife are Flurry, Snatch and Duel",
    rule="satora.weapon-table",
    book_says="The tables give seven weapons the perks Nick or Seize, and the Dagger the group "
    "Knife. None of these is defined.",
    we_rule="Read Nick as Flurry, the Seize perk as Snatch, and Knife as Duel.",
    kind="Erratum",
    minor=True,
)
TABLE_CONFLICTS = Ruling(
    "satora.weapon-table-conflicts",
    title="Four weapons are printed two ways",
    rule="satora.weapon-table",
    book_says="The chapter tables and the master table disagree on the Light hammer, Blowgun, "
    "Sling and Light crossbow.",
    we_rule="The master table stands, except that the Light crossbow reloads at Fast, which "
    "gives its printed die. Each weapon's entry names the other version.",
    kind="Erratum",
)
AS_PRINTED = Ruling(
    "satora.weapon-as-printed",
    title="Printed weapons stay as printed",
    rule="satora.weapon-differences",
    book_says="Some printed dice, properties, damage types and perks break its own design rules.",
    we_rule="Use a printed weapon as it stands. The design rules are for new weapons.",
)
EXTRA_DICE = Ruling(
    "satora.weapon-extra-dice",
    title="How properties stack on one attack",
    rule="satora.weapon-comparison",
    book_says="Nothing on rounding half a Proficiency Bonus, on doubling a property's dice, or "
    "on two properties that each set the ability.",
    we_rule="Halves round down. A Critical Hit doubles the dice from Finisher and from a "
    "charge. Finesse, Brace and Heave each add to the abilities that you may choose "
    "from.",
)
