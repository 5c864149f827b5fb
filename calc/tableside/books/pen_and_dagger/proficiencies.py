"""What each proficiency needs, and what hampers it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from tableside.books.pen_and_dagger.armor import Armor, Load, dodge_penalties, untrained_penalty
from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.modifiers import Effect, Modifier, effects
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

SILENCE = Ruling(
    "pen-and-dagger.silence",
    title="Silence stops everything spoken",
    rule="pen-and-dagger.silenced",
    book_says="Only the two magical defenses name silence, though other attempts need speech.",
    we_rule="A silenced hero cannot make any attempt that needs speech. That includes all "
    "casting, with or without a verbal component.",
    minor=True,
)
MOVEMENT = Ruling(
    "pen-and-dagger.relies-on-movement",
    title="Gestures count as movement",
    rule="pen-and-dagger.armor",
    book_says="The penalty is on attempts that need movement. Its only examples are attacks and "
    "casting.",
    we_rule="Untrained armor also hampers Dodge, Parry, resisting a maneuver, Armor attempts and "
    "whatever needs a gesture: Arcane Defense, Rebuke, Dispel Magic and Manipulate Magic.",
)
HELD_DODGE = Ruling(
    "pen-and-dagger.dodging-in-a-grapple",
    title="A grapple that holds you still stops a Dodge",
    rule="pen-and-dagger.dodge",
    book_says="Dodge needs you to be able to move, and a grappler of your size or larger stops "
    "you moving. It also gives a grappled hero disadvantage on Dodge.",
    we_rule="You cannot Dodge in the grip of a creature of your size or larger. In the grip of a "
    "smaller one, you Dodge with disadvantage.",
    reading="no-dodge",
    others=(
        Reading(
            "disadvantage",
            "A grapple does not stop a Dodge",
            "You can Dodge, with disadvantage, even when a grapple holds you in place.",
        ),
    ),
)


class Proficiency(StrEnum):
    DODGE = "dodge"
    PARRY = "parry"
    ARCANE_DEFENSE = "arcane-defense"
    DIVINE_DEFENSE = "divine-defense"
    ARMOR = "armor"
    SHIELDS = "shields"
    WEAPONS = "weapons"
    ARCANE_MAGIC = "arcane-magic"
    DIVINE_MAGIC = "divine-magic"
    REBUKE = "rebuke"
    MARTIAL_MANEUVERS = "martial-maneuvers"
    DETECT_MAGIC = "detect-magic"
    DISPEL_MAGIC = "dispel-magic"
    MANIPULATE_MAGIC = "manipulate-magic"
    DIVINE_GUIDANCE = "divine-guidance"
    SENSE_OUTSIDER = "sense-outsider"
    INITIATIVE = "initiative"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def rule(self) -> str:
        return f"pen-and-dagger.{self}"


class Hands(StrEnum):
    """The best that a hero has to gesture with."""

    FREE = "free"
    IMPLEMENT = "implement"
    HOLY_SYMBOL = "holy-symbol"
    FULL = "full"


class Detail(StrEnum):
    """Circumstances that matter to only a few proficiencies."""

    IMMOBILE = "immobile"
    NO_OBJECT = "no-object"
    WEAPON_STUCK = "weapon-stuck"
    TWO_HANDED = "two-handed"
    MECHANICAL = "mechanical"
    SUITABLE_WEAPON = "suitable-weapon"
    RESISTING = "resisting"
    NO_VERBAL = "no-verbal"
    NO_SOMATIC = "no-somatic"
    NO_COMPONENTS = "no-components"
    UNAWARE = "unaware"
    SAW_CASTING = "saw-casting"
    HIGHER_LEVEL = "higher-level"
    EVADING = "evading"
    SMALLER_GRAPPLER = "smaller-grappler"


DETAIL_LABELS = {
    Detail.IMMOBILE: "You cannot move",
    Detail.NO_OBJECT: "Nothing to parry with",
    Detail.WEAPON_STUCK: "Cannot move the weapon or shield",
    Detail.TWO_HANDED: "Two-handed weapon",
    Detail.MECHANICAL: "Mechanical weapon",
    Detail.SUITABLE_WEAPON: "Weapon suits the maneuver",
    Detail.RESISTING: "Resisting or escaping",
    Detail.NO_VERBAL: "No verbal component",
    Detail.NO_SOMATIC: "No somatic component",
    Detail.NO_COMPONENTS: "Missing a component or focus",
    Detail.UNAWARE: "Unaware of the effect",
    Detail.SAW_CASTING: "Saw the spell cast",
    Detail.HIGHER_LEVEL: "Outsider is higher level",
    Detail.EVADING: "Outsider concentrates on hiding",
    Detail.SMALLER_GRAPPLER: "Your grappler is smaller than you",
}


@reads_enums
@dataclass(frozen=True)
class Situation:
    conditions: Collection[Condition] = ()
    hands: Hands = Hands.FREE
    load: Load = Load.UNENCUMBERED
    untrained_armor: Armor | None = None
    details: Collection[Detail] = ()


@reads_enums
@dataclass(frozen=True)
class Hindrance:
    """What a condition does to an attempt. A detail may be needed for it, or may lift it."""

    condition: Condition
    effect: Effect
    only_if: Detail | None = None
    unless: Detail | None = None


@reads_enums
@dataclass(frozen=True)
class Entry:
    speech: bool = False
    hands: Collection[Hands] = tuple(Hands)
    """Any one of these will do."""
    hands_unless: Detail | None = None
    hindrances: Collection[Hindrance] = ()
    details: Mapping[Detail, Effect] = field(default_factory=dict)
    moves: bool = True
    waived_by: Detail | None = None
    """Lifts every need and hindrance."""

    @reads_enums
    def depends_on(self, detail: Detail) -> bool:
        provisos = (d for each in self.hindrances for d in (each.only_if, each.unless))
        return detail in (*self.details, self.hands_unless, self.waived_by, *provisos)


def _each(effect: Effect, *conditions: Condition) -> tuple[Hindrance, ...]:
    return tuple(Hindrance(condition, effect) for condition in conditions)


_ANY_GESTURE = (Hands.FREE, Hands.IMPLEMENT, Hands.HOLY_SYMBOL)
_OFF_BALANCE = _each(Effect.DISADVANTAGE, Condition.GRAPPLED, Condition.PRONE)
_DISRUPTED = _each(Effect.DISADVANTAGE, Condition.GRAPPLED, Condition.DEAFENED)
_NO_WARD = _each(Effect.BARRED, Condition.CONCENTRATING, Condition.SILENCED)
_CASTING = (
    Hindrance(Condition.GRAPPLED, Effect.ENDURANCE_CHECK, unless=Detail.NO_SOMATIC),
    Hindrance(Condition.DEAFENED, Effect.ENDURANCE_CHECK, unless=Detail.NO_VERBAL),
)
_HELD_STILL = Hindrance(Condition.GRAPPLED, Effect.BARRED, unless=Detail.SMALLER_GRAPPLER)
_UNRAVELLING = Entry(
    speech=True, hands=_ANY_GESTURE, hindrances=_DISRUPTED, details={Detail.UNAWARE: Effect.BARRED}
)

ENTRIES = {
    Proficiency.DODGE: Entry(
        hindrances=(*_OFF_BALANCE, _HELD_STILL), details={Detail.IMMOBILE: Effect.BARRED}
    ),
    Proficiency.PARRY: Entry(
        hindrances=_OFF_BALANCE,
        details={Detail.NO_OBJECT: Effect.BARRED, Detail.WEAPON_STUCK: Effect.BARRED},
    ),
    Proficiency.ARCANE_DEFENSE: Entry(
        speech=True, hands=(Hands.FREE,), hindrances=_DISRUPTED + _NO_WARD
    ),
    Proficiency.DIVINE_DEFENSE: Entry(
        speech=True,
        hindrances=_each(Effect.DISADVANTAGE, Condition.DEAFENED) + _NO_WARD,
        moves=False,
    ),
    Proficiency.ARMOR: Entry(),
    Proficiency.SHIELDS: Entry(),
    Proficiency.WEAPONS: Entry(
        hindrances=(
            Hindrance(Condition.GRAPPLED, Effect.DISADVANTAGE, only_if=Detail.TWO_HANDED),
            Hindrance(Condition.PRONE, Effect.DISADVANTAGE, unless=Detail.MECHANICAL),
        ),
        details={Detail.WEAPON_STUCK: Effect.BARRED},
    ),
    Proficiency.ARCANE_MAGIC: Entry(
        speech=True,
        hands=(Hands.FREE, Hands.IMPLEMENT),
        hindrances=_CASTING,
        details={Detail.NO_COMPONENTS: Effect.BARRED},
    ),
    Proficiency.DIVINE_MAGIC: Entry(
        speech=True,
        hands=_ANY_GESTURE,
        hindrances=_CASTING,
        details={Detail.NO_COMPONENTS: Effect.BARRED},
    ),
    Proficiency.REBUKE: Entry(
        speech=True,
        hands=_ANY_GESTURE,
        hindrances=_each(Effect.ENDURANCE_CHECK, Condition.GRAPPLED, Condition.DEAFENED),
    ),
    Proficiency.MARTIAL_MANEUVERS: Entry(
        hands=(Hands.FREE,),
        hands_unless=Detail.SUITABLE_WEAPON,
        hindrances=_OFF_BALANCE,
        waived_by=Detail.RESISTING,
    ),
    Proficiency.DETECT_MAGIC: Entry(details={Detail.SAW_CASTING: Effect.RELIABILITY}, moves=False),
    Proficiency.DISPEL_MAGIC: _UNRAVELLING,
    Proficiency.MANIPULATE_MAGIC: _UNRAVELLING,
    Proficiency.DIVINE_GUIDANCE: Entry(speech=True, moves=False),
    Proficiency.SENSE_OUTSIDER: Entry(
        details={Detail.HIGHER_LEVEL: Effect.UNRELIABILITY, Detail.EVADING: Effect.DISADVANTAGE},
        moves=False,
    ),
    Proficiency.INITIATIVE: Entry(moves=False),
}

_ATTACKS_AND_CASTING = (
    Proficiency.WEAPONS,
    Proficiency.SHIELDS,
    Proficiency.MARTIAL_MANEUVERS,
    Proficiency.ARCANE_MAGIC,
    Proficiency.DIVINE_MAGIC,
)


@reads_enums
def modifiers_for(
    proficiency: Proficiency, situation: Situation, readings: Readings = DEFAULT_READINGS
) -> list[Modifier]:
    """Everything that bears on one attempt."""
    entry, armor = ENTRIES[proficiency], situation.untrained_armor
    if entry.waived_by in situation.details:
        return [untrained_penalty(armor, MOVEMENT)] if armor else []
    found = list(_from_conditions(entry, situation, readings))
    if situation.hands not in entry.hands and entry.hands_unless not in situation.details:
        found.append(Modifier(Effect.BARRED, _lacking_hand(entry)))
    found += [
        Modifier(effect, DETAIL_LABELS[detail])
        for detail, effect in entry.details.items()
        if detail in situation.details
    ]
    if proficiency is Proficiency.DODGE:
        found += dodge_penalties(situation.load, untrained_armor=armor is not None)
    if armor and entry.moves:
        ruling = None if proficiency in _ATTACKS_AND_CASTING else MOVEMENT
        found.append(untrained_penalty(armor, ruling))
    return found


def _from_conditions(entry: Entry, situation: Situation, readings: Readings) -> Iterator[Modifier]:
    for each in entry.hindrances:
        waived = each.unless in situation.details
        unmet = each.only_if is not None and each.only_if not in situation.details
        if each.condition not in situation.conditions or waived or unmet:
            continue
        if each is not _HELD_STILL:
            yield Modifier(each.effect, each.condition.capitalize())
        elif readings.chose(HELD_DODGE, "no-dodge"):
            yield Modifier(each.effect, "Held by a grappler of your size or larger", HELD_DODGE)
    names_silence = any(each.condition is Condition.SILENCED for each in entry.hindrances)
    if entry.speech and Condition.SILENCED in situation.conditions and not names_silence:
        yield Modifier(Effect.BARRED, "Silenced", SILENCE)


def _lacking_hand(entry: Entry) -> str:
    if entry.hands_unless:
        return "No free hand or suitable weapon"
    if Hands.HOLY_SYMBOL in entry.hands:
        return "No free hand, implement or holy symbol"
    return "No free hand or implement" if Hands.IMPLEMENT in entry.hands else "No free hand"


@table("pen-and-dagger.defenses-hampered")
def hampered_defenses_table() -> Cells:
    yield "Defense", "Disadvantage", "Not allowed"
    for defense in list(Proficiency)[:4]:
        found = {
            each: effects(
                modifiers_for(defense, Situation([each], details=[Detail.SMALLER_GRAPPLER]))
            )
            for each in Condition
        }
        cells = (
            ", ".join(each for each in Condition if effect in found[each]).capitalize() or "—"
            for effect in (Effect.DISADVANTAGE, Effect.BARRED)
        )
        yield defense.label.split()[0], *cells
