"""The weapon builder."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated
from urllib.parse import urlencode

from tableside.books.satora.weapons import rulings
from tableside.books.satora.weapons.calculators.builder_form import (
    addition_hints,
    choice_hints,
    inputs_of,
    perk_hints,
    printed_designs,
    refit,
    usual_group,
)
from tableside.books.satora.weapons.calculators.card import Card
from tableside.books.satora.weapons.design import Derivation, Design, derive
from tableside.books.satora.weapons.differences import differences
from tableside.books.satora.weapons.parts import (
    Classification,
    DamageType,
    Group,
    Speed,
    WeaponType,
)
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.printed import PRINTED, slug
from tableside.books.satora.weapons.proficiency import proficient_classes
from tableside.books.satora.weapons.properties import FOR_SALE, Property, Term
from tableside.books.satora.weapons.reminders import summary
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted
from tableside.forms.calculator import Presets, calculator
from tableside.forms.fields import Choice, Choices, Flag, Text
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.base import Context, Figure
from tableside.html.figures.buttons import Buttons, Copy, Print, ToCard
from tableside.html.markup import Markup, el


def _labelled(terms: Iterable[Term]) -> dict[str, str]:
    return {term: term.label for term in terms}


def _menu(label: str, parameter: str, terms: Iterable[Term], blank: str = "Usual") -> Choice:
    options = _labelled(terms)
    hints = choice_hints(parameter, options)
    return Choice(label, options, blank=blank, hints=hints, refit=refit(parameter))


def _ranged_menu(label: str, parameter: str, terms: Iterable[Term]) -> Choice:
    """One that a link set on a melee weapon stays in view, to show the refusal."""
    return replace(
        _menu(label, parameter, terms),
        when=lambda values: values["type"].ranged or values[parameter] is not None,
    )


_OPTIONS = (Property.BALANCED, Property.TWO_HANDED, Property.VERSATILE)
_SECONDARIES = [each for group in Group if group.ranged for each in group.stats.secondaries]
_CARD = "Name, cost and details"


@calculator(
    "satora.weapon",
    title="Weapon builder",
    summary="Design a weapon and see every die step, or start from a printed one.",
    rule="satora.weapon-builder",
    aliases=("custom weapon", "create a weapon", "homebrew weapon", "weapon generator"),
    presets=Presets("Start from a printed weapon", printed_designs, keeps=("name",)),
)
def weapon(
    classification: Annotated[
        Classification, _menu("Classification", "classification", Classification)
    ] = Classification.MARTIAL,
    type: Annotated[WeaponType, _menu("Type", "type", WeaponType)] = WeaponType.BALANCED,
    group: Annotated[Group | None, _menu("Group", "group", Group, "Sword or Shot")] = None,
    option: Annotated[Property | None, _menu("Type's choice", "option", _OPTIONS)] = None,
    secondary: Annotated[
        Property | None, _ranged_menu("Ranged secondary", "secondary", _SECONDARIES)
    ] = None,
    reload: Annotated[Speed | None, _ranged_menu("Reload speed", "reload", Speed)] = None,
    mastery: Annotated[
        Perk | None, Choice("Mastery perk", _labelled(Perk), hints=perk_hints)
    ] = None,
    add: Annotated[
        tuple[Property, ...],
        Choices(
            "Add properties",
            _labelled(FOR_SALE),
            hints=addition_hints,
            summaries={each: summary(each) for each in FOR_SALE},
        ),
    ] = (),
    name: Annotated[str, Text("Name", limit=60, section=_CARD)] = "",
    cost: Annotated[str, Text("Cost", limit=20, placeholder="15 gp", section=_CARD)] = "",
    damage_type: Annotated[
        DamageType | None,
        Choice(
            "Damage type",
            DamageType,
            blank="Usual",
            section=_CARD,
            when=lambda values: values["type"].ranged,
        ),
    ] = None,
    long_throw: Annotated[
        bool,
        Flag(
            "Thrown 30/120",
            section=_CARD,
            when=lambda values: Property.THROWN in values["add"] and not values["type"].ranged,
        ),
    ] = False,
    paired: Annotated[bool, Flag("2d4 for d8, 2d6 for d12", section=_CARD)] = False,
    # Links use these two flags. The form offers the readings instead, unless a link has set one.
    no_floor: Annotated[bool, Flag("Below d4 is a flat 1", when=lambda v: v["no_floor"])] = False,
    no_waiver: Annotated[
        bool, Flag("No step back for a lost property", when=lambda v: v["no_waiver"])
    ] = False,
    reading: Annotated[
        Readings, readings_of(rulings.DIE_LIMITS, rulings.WAIVER)
    ] = DEFAULT_READINGS,
) -> Result:
    if no_floor:
        reading = reading.choosing(rulings.DIE_LIMITS, "flat-1")
    if no_waiver:
        reading = reading.choosing(rulings.WAIVER, "no-step-back")
    design = Design(
        classification,
        type,
        group or usual_group(type),
        add=add,
        option=option,
        secondary=secondary,
        reload=reload,
        mastery=mastery,
        name=name,
        cost=cost,
        damage_type=damage_type,
        long_throw=long_throw,
        paired=paired,
        no_floor=reading.chose(rulings.DIE_LIMITS, "flat-1"),
        no_waiver=reading.chose(rulings.WAIVER, "no-step-back"),
    )
    derivation, result = derive(design), Result()
    _explain(result, derivation)
    note = _set_beside_printed(result, derivation.weapon)
    _report(result, derivation.weapon)
    card = Card(derivation.weapon, note)
    result.show(card)
    carry = ToCard("Add to my character", "satora")
    result.show(Buttons([carry, Print("Print card"), Copy("Copy as Markdown", card.markdown())]))
    result.show(_CompareLink(query_of(design)))
    result.word_rulings(reading)
    return result


def query_of(design: Design) -> str:
    """The query string of the builder's page for this design."""
    return urlencode(weapon.write(inputs_of(design)), doseq=True, safe=",")


@dataclass(frozen=True)
class _CompareLink(Figure):
    query: str

    def html(self, context: Context) -> Markup:
        inputs = urlencode({"first": "built", "first-build": self.query})
        address = f"{context.links.root}calculators/satora/weapon-compare/?{inputs}"
        link = el("a", "Compare with other weapons", href=address, class_="ts-button")
        return el("div", link, class_="calc-buttons")

    def text(self) -> str:
        return ""


def _in_steps(steps: int) -> str:
    return f"{'+' if steps > 0 else '−'}{counted(abs(steps), 'step')}" if steps else "no step"


def _explain(result: Result, derivation: Derivation) -> None:
    made, past = derivation.weapon, derivation.past_limit
    start = made.classification.die
    result.step(
        f"A {made.classification.label} weapon starts at {start}.",
        rule="satora.weapon-classification",
    )
    for text, steps, rule, ruling in derivation.causes:
        price = "" if steps is None else f": {_in_steps(steps)}"
        result.step(f"{text}{price}.", rule=rule, ruling=ruling)
    net = sum(cause.steps or 0 for cause in derivation.causes)
    outcome = f"{'stops at' if past else 'is'} {made.dice}"
    result.step(
        f"In all, {_in_steps(net)} from {start}: the die {outcome}.",
        rule="satora.weapon-die",
        ruling=rulings.DIE_LIMITS if past or made.dice.sides == 1 else None,
    )
    if past < 0:
        result.warn(
            f"The die cannot fall below {made.dice}, so {counted(-past, 'step')} went unpaid "
            "and any further property is free. Check this weapon with your DM."
        )
    elif past:
        result.warn(
            f"The die cannot rise above {made.dice}, which leaves {counted(past, 'step')} "
            "to spend on properties."
        )


def _set_beside_printed(result: Result, made: Weapon) -> str:
    """Warn where a weapon has a printed one's name but not its figures. Returns the card's note."""
    printed = PRINTED.get(slug(made.name))
    if printed is None:
        return ""
    found = differences(printed, made)
    if made.pounds != printed.pounds:
        found.append(f"at {made.weight}, not {printed.weight if printed.pounds else 'weightless'}")
    if not found:
        return ""
    outcome = "; ".join(found).removesuffix(".")
    result.warn(f"This is not the {printed.name} as printed. It comes out {outcome}.")
    weight = f"; {printed.weight}" if printed.pounds else "."
    book = f"The book prints {printed.damage}; {printed.property_list}{weight}"
    result.step(book, rule=f"satora.weapon-{slug(printed.name)}", ruling=rulings.AS_PRINTED)
    return f"Not as printed. {book}"


def _report(result: Result, made: Weapon) -> None:
    result.answer("Damage", "{die} {damage_type}", die=str(made.dice), damage_type=made.damage_type)
    if made.versatile_dice:
        result.answer("Two hands", "{versatile_die}", versatile_die=str(made.versatile_dice))
    result.detail("Properties", "{properties}", properties=sorted(made.properties))
    classes = proficient_classes(made)
    if made.classification is Classification.MARTIAL and classes:
        result.detail("Proficient classes include", "{classes}", classes=classes)
    result.record(
        name=made.name,
        two_handed_only=sorted(made.two_handed_only),
        range=made.range,
        reload_speed=made.reload,
        mastery=made.perk,
        weight=made.pounds,
    )
