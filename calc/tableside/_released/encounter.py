"""Released names of `tableside.encounter` that belong to one book."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any

from tableside.books.behin_batean import turn_order as behin_batean
from tableside.books.house import turn_order as house
from tableside.books.pen_and_dagger import turn_order as pen_and_dagger
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora import turn_order as satora
from tableside.books.satora.initiative.options import Options
from tableside.core.book import Rules, Sheet
from tableside.core.enums import reads_enums
from tableside.encounter.state import PARTY, Book, Combatant, Detail, Fight
from tableside.encounter.turn_order import TurnOrder
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.records import ArmorClass, MaxHp, Name, Side, form_of


@reads_enums
@dataclass(frozen=True)
class Profile:
    name: Name = ""
    side: Side = PARTY
    modifier: Annotated[int, Integer("Initiative modifier", -50, 99)] = 0
    intelligence: Annotated[int | None, Integer("Int modifier", -50, 99)] = None
    proficiency: Annotated[int, Integer("Proficiency", 0, 20)] = 2
    level: Annotated[SuccessLevel | None, Choice("Success level", SuccessLevel)] = None
    max_hp: MaxHp = None
    armor: ArmorClass = None
    points: Annotated[int | None, Integer("Points to interrupt with", 0, 99)] = None
    reduction: Annotated[int, Integer("Physical Damage Reduction", 0, 100)] = 0
    resistance: Annotated[bool, Flag("Resists Physical")] = False
    bloodless: Annotated[bool, Flag("Needs no blood")] = False
    surprised: Annotated[bool, Flag("Surprised")] = False
    ambusher: Annotated[bool, Flag("Ambushing")] = False
    prepared: Annotated[bool, Flag("Planned ahead")] = False
    advantage: Annotated[bool, Flag("Advantage")] = False
    disadvantage: Annotated[bool, Flag("Disadvantage")] = False
    leader: Annotated[bool, Flag("Leads its side")] = False
    starter: Annotated[bool, Flag("Started the fight")] = False


PROFILE = form_of(Profile)
OPTIONS = tuple(form_of(Options).values())


def _holder(combatant: Combatant, name: str) -> str:
    if hasattr(combatant.entry, name):
        return "entry"
    # A sheet's `intelligence` is the score, where the released field is the modifier.
    return "sheet" if name != "intelligence" and hasattr(combatant.sheet, name) else "spare"


def flat_field(combatant: Combatant, name: str) -> Any:
    if (holder := _holder(combatant, name)) != "spare":
        return getattr(getattr(combatant, holder), name)
    return PROFILE[name].read([each.text for each in combatant.spare if each.name == name])


def holders_with(combatant: Combatant, flat: Mapping[str, Any]) -> dict[str, Any]:
    """Its sheet, entry and spare details, with these released fields set."""
    holders: dict[str, Any] = {n: getattr(combatant, n) for n in ("sheet", "entry", "spare")}
    for name, value in flat.items():
        if (holder := _holder(combatant, name)) != "spare":
            holders[holder] = replace(holders[holder], **{name: value})
            continue
        others = [each for each in holders["spare"] if each.name != name]
        own = [] if value == PROFILE[name].default else PROFILE[name].field.write(value)
        holders["spare"] = (*others, *(Detail(name, text) for text in own))
    return holders


def options_in(rules: Rules | None) -> Options:
    if not isinstance(rules, Options):
        return Options()
    return Options(**{field.name: getattr(rules, field.name) for field in fields(Options)})


def require_levels(combatants: Collection[Combatant]) -> None:
    adopted = Fight(Book("pen-and-dagger"), combatants=tuple(combatants)).combatants
    PenAndDagger().require_ready(adopted)


def level_of(combatant: Combatant) -> SuccessLevel | None:
    entry = pen_and_dagger.Entry(flat_field(combatant, "level"))
    return pen_and_dagger.level_of(replace(combatant, sheet=Sheet(), entry=entry))


class Rulebook(TurnOrder):
    conditions: tuple[str, ...] = ()
    levelled: tuple[str, ...] = ()

    def __init_subclass__(cls, book: str = "") -> None:
        if book:
            kinds = list(Book(book).combat.conditions)
            cls.conditions = tuple(kind.name for kind in kinds)
            cls.levelled = tuple(kind.name for kind in kinds if kind.levels)

    def reorders_each_round(self, fight: Fight) -> bool:
        return self.flow(fight).reorders_each_round


class Satora(satora.TurnOrder, Rulebook, book="satora"):
    pass


class House(house.TurnOrder, Rulebook, book="house"):
    pass


class PenAndDagger(pen_and_dagger.TurnOrder, Rulebook, book="pen-and-dagger"):
    pass


class BehinBatean(behin_batean.TurnOrder, Rulebook, book="behin-batean"):
    pass


RULEBOOKS: dict[Book, Rulebook] = {
    Book("satora"): Satora(),
    Book("house"): House(),
    Book("pen-and-dagger"): PenAndDagger(),
    Book("behin-batean"): BehinBatean(),
}
