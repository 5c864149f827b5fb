"""A creature's stat block, whatever form it came in. Distances are in feet."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.core.enums import reads_enums

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
PHYSICAL_DAMAGE = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (
    *PHYSICAL_DAMAGE,
    *("acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant"),
    "thunder",
)
CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned"),
    "unconscious",
)


class UnreadableError(ValueError):
    """What was brought holds no creature, or passes a limit. The message is fit to show."""


class Section(StrEnum):
    TRAITS = "traits"
    ACTIONS = "actions"
    BONUS_ACTIONS = "bonus-actions"
    REACTIONS = "reactions"
    LEGENDARY_ACTIONS = "legendary-actions"
    MYTHIC_ACTIONS = "mythic-actions"
    LAIR_ACTIONS = "lair-actions"
    REGIONAL_EFFECTS = "regional-effects"
    DESCRIPTION = "description"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


@dataclass(frozen=True)
class Damage:
    dice: str
    """Such as `2d6+3`, or a plain number."""
    type: str = ""


@dataclass(frozen=True)
class Attack:
    bonus: int
    damage: tuple[Damage, ...] = ()
    """What every hit deals. Damage that depends on something stays in the feature's text."""
    reach: int | None = None
    range: int | None = None
    long_range: int | None = None

    @property
    def dealt(self) -> str:
        """Such as `2d6+3 slashing + 1d6 fire`."""
        return " + ".join(f"{each.dice} {each.type}".strip() for each in self.damage)


@dataclass(frozen=True)
class SavingThrow:
    """One that a feature forces on its targets."""

    ability: str
    dc: int
    damage: tuple[Damage, ...] = ()
    half_on_success: bool = False


@reads_enums
@dataclass(frozen=True)
class Feature:
    """A trait or an action. One without a name introduces its section."""

    section: Section = Section.TRAITS
    name: str = ""
    text: str = ""
    attack: Attack | None = None
    saving_throw: SavingThrow | None = None
    recharge: int | None = None
    """The lowest face of a d6 that makes it usable again."""
    uses: int | None = None
    """How often it can be used between rests."""
    cost: int = 1
    """In legendary actions."""


@dataclass(frozen=True)
class Defense:
    """A Resistance, immunity or Vulnerability."""

    type: str
    """Blank where the stat block names no type, as in "damage from spells"."""
    only: str = ""
    """The words that limit it, such as "from nonmagical attacks"."""


@dataclass(frozen=True)
class Detail:
    """A line of the heading as it was written, such as Senses."""

    label: str
    text: str


@dataclass(frozen=True)
class Score:
    ability: str
    score: int
    save: int

    @property
    def modifier(self) -> int:
        return modifier_of(self.score)


@dataclass(frozen=True)
class StatBlock:
    name: str
    kind: str = ""
    """Its size, type and alignment, as written."""
    size: str = ""
    armor: int | None = None
    hit_points: int | None = None
    speed: int | None = None
    """On foot."""
    initiative: int = 0
    scores: tuple[Score, ...] = ()
    resistances: tuple[Defense, ...] = ()
    immunities: tuple[Defense, ...] = ()
    vulnerabilities: tuple[Defense, ...] = ()
    condition_immunities: tuple[str, ...] = ()
    details: tuple[Detail, ...] = ()
    features: tuple[Feature, ...] = ()
    legendary_uses: int = 0
    unread: tuple[str, ...] = ()
    """A sentence for each part that was missing or not understood."""

    def score(self, ability: str) -> Score | None:
        return next((each for each in self.scores if each.ability == ability), None)

    def detail(self, label: str) -> str:
        return next((each.text for each in self.details if each.label == label), "")

    @property
    def attacks(self) -> tuple[Feature, ...]:
        """The actions with an attack roll."""
        return tuple(f for f in self.features if f.attack and f.section is Section.ACTIONS)


def modifier_of(score: int) -> int:
    return (score - 10) // 2
