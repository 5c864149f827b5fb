"""Two or three weapons side by side, across Armor Classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from tableside.books.satora.attacks.damage_roll import HALF_DAMAGE
from tableside.books.satora.weapons import rulings
from tableside.books.satora.weapons.calculators.links import chosen_weapon
from tableside.books.satora.weapons.counted import effects, not_counted
from tableside.books.satora.weapons.odds import Charge, Declared, Plan, Strike, Target, Wielder
from tableside.books.satora.weapons.printed import BUILT, WEAPONS
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed, number, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer, Text
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.charts import Lines, Series
from tableside.html.figures.lists import Facts, Listing, RuleLink

DECLARATIONS = {
    "best": "Best damage",
    "none": "Nothing",
    Declared.HEAVY: "Heavy attack",
    Declared.SUNDER: "Sunder",
    Declared.STING: "Sting",
}
WEAPON_RULINGS = (
    rulings.RENDING,
    rulings.CHARGE,
    rulings.HEAVY_RANGED,
    rulings.DIE_LIMITS,
    rulings.WAIVER,
)
_RESULTS = ("miss", "hit", "both rolls hit", "critical")
_ARMOR_CLASSES = range(8, 27)
_YOU, _TARGET = "How you fight", "The target"


def _link_field(slot: str) -> Text:
    return Text(
        f"The {slot} weapon's link",
        limit=2000,
        help="Tap Share in the weapon builder, and paste the link here.",
        when=lambda values: values[slot] == BUILT,
    )


@dataclass(frozen=True)
class _Entrant:
    name: str
    strike: Strike
    plans: Sequence[Plan]

    def plan(self, ac: int, *, advantage: bool) -> Plan:
        if len(self.plans) == 1:
            return self.plans[0]
        return max(self.plans, key=lambda plan: plan.mean(ac, advantage=advantage))

    def mean(self, ac: int, *, advantage: bool) -> Fraction:
        return max(plan.mean(ac, advantage=advantage) for plan in self.plans)


@calculator(
    "satora.weapon-compare",
    title="Compare weapons",
    summary="Exact mean damage per attack for two or three weapons, printed or built.",
    rule="satora.weapon-comparison",
    aliases=("dpr", "best weapon", "average weapon damage", "which weapon hits harder"),
)
def compare(
    first: Annotated[str, Choice("First weapon", WEAPONS)] = "greatsword",
    first_build: Annotated[str, _link_field("first")] = "",
    second: Annotated[str, Choice("Second weapon", WEAPONS)] = "greataxe",
    second_build: Annotated[str, _link_field("second")] = "",
    third: Annotated[str | None, Choice("Third weapon", WEAPONS)] = None,
    third_build: Annotated[str, _link_field("third")] = "",
    ac: Annotated[int, Integer("Target's AC", 1, 40)] = 15,
    strength: Annotated[int, Integer("Strength", 1, 30)] = 16,
    dexterity: Annotated[int, Integer("Dexterity", 1, 30)] = 14,
    proficiency: Annotated[int, Integer("Proficiency Bonus", 0, 10)] = 2,
    declare: Annotated[str, Choice("Declare", DECLARATIONS, section=_YOU)] = "best",
    charge: Annotated[Charge | None, Choice("Lance charge", Charge, section=_YOU)] = None,
    constitution: Annotated[int, Integer("Constitution", 1, 30, section=_YOU)] = 10,
    mental: Annotated[int, Integer("Best of Int, Wis, Cha", 1, 30, section=_YOU)] = 10,
    proficient: Annotated[bool, Flag("Proficient", section=_YOU)] = True,
    mastery: Annotated[bool, Flag("Mastery perks", section=_YOU)] = True,
    one_hand: Annotated[bool, Flag("Versatile in one hand", section=_YOU)] = False,
    two_brutal: Annotated[bool, Flag("Two Brutal weapons", section=_YOU)] = False,
    slowed: Annotated[
        bool,
        Flag(
            "Slowed", help="For Finisher: 2 Paces slower, or in Difficult Terrain.", section=_TARGET
        ),
    ] = False,
    hard: Annotated[
        bool,
        Flag(
            "Object or hard armor",
            help="For Sunder: Heavy armor, or natural AC 16.",
            section=_TARGET,
        ),
    ] = False,
    clumsy: Annotated[
        bool, Flag("Bad at Dexterity saves", help="For Rending.", section=_TARGET)
    ] = False,
    shield: Annotated[
        int, Integer("AC from a shield", 0, 10, help="Or all that Bypass ignores.", section=_TARGET)
    ] = 0,
    reading: Annotated[Readings, readings_of(*WEAPON_RULINGS)] = DEFAULT_READINGS,
) -> Result:
    wielder = Wielder(
        strength,
        dexterity,
        constitution,
        mental,
        proficiency,
        proficient=proficient,
        mastery=mastery,
        one_hand=one_hand,
        two_brutal=two_brutal,
        charge=charge,
    )
    target = Target(slowed=slowed, hard=hard, clumsy=clumsy, shield=shield)
    slots = {
        "first": (first, first_build),
        "second": (second, second_build),
        "third": (third, third_build),
    }
    result, entrants = Result(), dict[str, _Entrant]()
    for slot, (choice, link) in slots.items():
        if not choice and not link:
            continue
        weapon = chosen_weapon(choice or "", link, f"{slot}_build", reading)
        taken = weapon.name in (each.name for each in entrants.values())
        strike = Strike(weapon, wielder, target, reading)
        name = f"{weapon.name} ({slot})" if taken else weapon.name
        entrant = entrants[slot] = _Entrant(name, strike, _plans(strike, declare))
        result.answer(name, f"{{{slot}}}", **{slot: entrant.mean(ac, advantage=False)})
        result.record(**{f"{slot}_with_advantage": entrant.mean(ac, advantage=True)})
        _explain(result, entrant, ac)
    _show(result, list(entrants.values()), ac)
    return result


def _plans(strike: Strike, declare: str) -> list[Plan]:
    """A weapon that cannot make the declaration attacks without it."""
    mixes = strike.declarations()
    if declare != "best":
        mixes = [mix for mix in mixes if mix == {declare}] or mixes[:1]
    return [strike.plan(mix) for mix in mixes]


def _declared(plan: Plan) -> str:
    return listed(DECLARATIONS[each] for each in sorted(plan.declared))


def _explain(result: Result, entrant: _Entrant, ac: int) -> None:
    strike, name = entrant.strike, entrant.name
    for text, rule, ruling in effects(strike):
        result.step(f"{name}: {text}.", rule=rule, ruling=ruling)
    ability, modifier = strike.ability
    result.step(f"{name}: {strike.dice} with {ability} {signed(modifier)}.")
    for advantage in (False, True):
        plan = entrant.plan(ac, advantage=advantage)
        ways = plan.ways(ac, advantage=advantage)
        terms = (
            f"{percent(count / sum(ways))} × {number(damage)} ({label})"
            for label, count, damage in zip(_RESULTS, ways, plan.damage, strict=True)
            if count and damage
        )
        result.step(
            f"{name}{' with Advantage' * advantage}"
            f"{', declaring ' * bool(plan.declared)}{_declared(plan)}, "
            f"at {signed(plan.bonus)} to hit: "
            f"{' + '.join(terms) or 'the mean'} = {number(plan.mean(ac, advantage=advantage))}.",
            ruling=HALF_DAMAGE if Declared.STING in plan.declared else None,
        )


def _show(result: Result, entrants: Sequence[_Entrant], ac: int) -> None:
    means, chances = [], []
    for each in entrants:
        plans = [(each.plan(ac, advantage=edge), edge) for edge in (False, True)]
        means.append([each.name, *(number(p.mean(ac, advantage=edge)) for p, edge in plans)])
        chances.append(
            [each.name, *(percent(p.hit_chance(ac, advantage=edge)) for p, edge in plans)]
        )
    header = ("Weapon", "Normal", "Advantage")
    result.show(Listing(f"Mean damage against AC {ac}", header, means))
    series = [
        Series(
            each.name + ", Advantage" * advantage,
            [float(each.mean(x, advantage=advantage)) for x in _ARMOR_CLASSES],
            colour,
            dashed=advantage,
        )
        for colour, each in enumerate(entrants)
        for advantage in (False, True)
    ]
    result.show(Lines("Mean damage per attack", "AC", _ARMOR_CLASSES, series))
    result.show(Listing(f"Chance to hit AC {ac}", header, chances))
    left_out = [
        (each.name, tuple(RuleLink(term.label, term.rule) for term in terms))
        for each in entrants
        if (terms := not_counted(each.strike))
    ]
    if left_out:
        result.show(Facts("Not counted", left_out))
