"""A whole attack, as far as the appendix goes: it has no dice, so how each roll went is given."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from tableside.books.pen_and_dagger.armor import Blow
from tableside.books.pen_and_dagger.modifiers import Effect, Modifier, is_allowed
from tableside.books.pen_and_dagger.proficiencies import Proficiency, Situation, modifiers_for
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.tables import Cells, table

DEFENSES = (
    Proficiency.DODGE,
    Proficiency.PARRY,
    Proficiency.ARCANE_DEFENSE,
    Proficiency.DIVINE_DEFENSE,
)
_UNHAMPERED = Situation()


class AttackKind(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    TOUCH = "magical-touch"
    RAY = "magical-ray"
    OTHER_MAGIC = "other-magic"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def is_magical(self) -> bool:
        return self not in (AttackKind.MELEE, AttackKind.RANGED)


@reads_enums
@dataclass(frozen=True)
class Attack:
    kind: AttackKind = AttackKind.MELEE
    situation: Situation = _UNHAMPERED
    divine: bool = False
    """A magical attack is arcane otherwise."""
    damage: int | None = None
    """What lands before armor, once that is known."""
    physical: bool = True
    """Its damage is bludgeoning, piercing or slashing."""
    critical_hit: bool = False

    @property
    def proficiency(self) -> Proficiency:
        if not self.kind.is_magical:
            return Proficiency.WEAPONS
        return Proficiency.DIVINE_MAGIC if self.divine else Proficiency.ARCANE_MAGIC


@dataclass(frozen=True)
class Target:
    situation: Situation = _UNHAMPERED
    reduction: int = 0
    """What its armor stops."""
    parries_ranged: bool = False


@reads_enums
@dataclass(frozen=True)
class AttackOutcome:
    modifiers: list[Modifier]
    """On the attacker's attempt."""
    defenses: Mapping[Proficiency, list[Modifier]]
    """Each defense with its modifiers, those that are barred included."""
    blow: Blow | None
    taken: int | None
    """`None` while the damage is not known, and 0 if the attack cannot be made."""

    @property
    def open_defenses(self) -> list[Proficiency]:
        return [each for each, modifiers in self.defenses.items() if is_allowed(modifiers)]


@reads_enums
def meets(defense: Proficiency, kind: AttackKind, *, parries_ranged: bool = False) -> bool:
    """Whether `defense` is of any use against such an attack."""
    if defense is Proficiency.DODGE:
        return kind is not AttackKind.OTHER_MAGIC
    if defense is Proficiency.PARRY:
        from_afar = kind in (AttackKind.RANGED, AttackKind.RAY)
        return kind in (AttackKind.MELEE, AttackKind.TOUCH) or (from_afar and parries_ranged)
    return defense in DEFENSES


@reads_enums
def resolve_attack(
    attack: Attack,
    target: Target,
    defense: SuccessLevel = SuccessLevel.LIMITED,
    readings: Readings = DEFAULT_READINGS,
) -> AttackOutcome:
    """`defense` is how the target's attempt went. With no defense open, it counts as failed."""
    modifiers = modifiers_for(attack.proficiency, attack.situation, readings)
    defenses = {
        each: modifiers_for(each, target.situation, readings)
        if meets(each, attack.kind, parries_ranged=target.parries_ranged)
        else [Modifier(Effect.BARRED, "Useless against this attack")]
        for each in DEFENSES
    }
    if not is_allowed(modifiers):
        return AttackOutcome(modifiers, defenses, None, 0)
    if attack.damage is None:
        return AttackOutcome(modifiers, defenses, None, None)
    if not any(map(is_allowed, defenses.values())):
        defense = SuccessLevel.FAILURE
    blow = Blow(attack.damage, target.reduction, defense, attack.physical, attack.critical_hit)
    return AttackOutcome(modifiers, defenses, blow, blow.taken(readings))


@table("pen-and-dagger.defenses-by-attack")
def defenses_table() -> Cells:
    def verdict(defense: Proficiency, kind: AttackKind) -> str:
        if meets(defense, kind):
            return "Yes"
        return "Special" if meets(defense, kind, parries_ranged=True) else "No"

    yield "Attack", "Dodge", "Parry", "Arcane or Divine"
    for kind in AttackKind:
        yield kind.label, *(verdict(defense, kind) for defense in DEFENSES[:3])
