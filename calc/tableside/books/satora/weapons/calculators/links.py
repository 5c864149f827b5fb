"""The weapon that a builder's link, or a row of a character's weapons, stands for."""

from urllib.parse import parse_qsl

from tableside.books.satora.attacks.defenses import read_damage
from tableside.books.satora.attacks.whole_attack import Wielded
from tableside.books.satora.sheet import CarriedWeapon
from tableside.books.satora.weapons.calculators import builder
from tableside.books.satora.weapons.calculators.builder_form import design_from
from tableside.books.satora.weapons.design import derive
from tableside.books.satora.weapons.printed import BUILT, PRINTED, slug
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.errors import InputError, option_name
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.typed import quoted


def chosen_weapon(
    choice: str, link: str, link_parameter: str, readings: Readings = DEFAULT_READINGS
) -> Weapon:
    """One of `WEAPONS`, or the weapon in `link` if there is one."""
    if link or choice == BUILT:
        return _built(link_parameter, link, readings)
    if slug(choice) not in PRINTED:
        raise InputError("weapon", f"{quoted(choice)} is not a printed weapon.")
    return PRINTED[slug(choice)]


def wielded(carried: CarriedWeapon, readings: Readings = DEFAULT_READINGS) -> Wielded:
    """A weapon from a sheet, as `plan_attack` takes it."""
    return Wielded(
        chosen_weapon(carried.weapon, carried.build, "build", readings),
        magic_bonus=carried.magic_bonus,
        extra_damage=read_damage(carried.extra_damage, "extra_damage")
        if carried.extra_damage
        else (),
        proficient=carried.proficient,
        mastery=carried.mastery,
        one_hand=carried.one_hand,
    )


def _built(parameter: str, link: str, readings: Readings) -> Weapon:
    """The link may be of the builder's own page, or of the rules page that embeds it."""
    query = link.strip("<>").partition("#")[0].split("?", 1)[-1]
    texts: dict[str, list[str]] = {}
    for key, text in parse_qsl(query, keep_blank_values=True):
        option = option_name(key.lower().removeprefix("weapon."))
        if option in builder.weapon.parameters:
            texts.setdefault(option, []).append(text)
    # The builder's untouched default has a link with no query.
    if not texts and builder.weapon.page not in link:
        raise InputError(parameter, "Paste a link from the weapon builder's Share button.")
    try:
        values, errors = builder.weapon.read(texts)
        if errors:
            raise errors[0]
        # The builder ignores an input that it hides, so the link must give the same weapon here.
        for each in builder.weapon.parameters.values():
            if each.field.when and not each.field.when(values):
                values[each.name] = each.default
        return derive(design_from(values, readings)).weapon
    except InputError as error:
        raise InputError(parameter, f"In this link's {error.option}: {error.message}") from None
