"""The working of a whole Attack: how it is set up, its odds, and what a real roll achieves."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.satora.attacks import attack_roll
from tableside.books.satora.attacks.attack_roll import (
    STRESS_WITHOUT_CRITICALS,
    Attack,
    Degree,
    Outcome,
)
from tableside.books.satora.attacks.calculators.damage_working import (
    explain_dealt,
    explain_roll,
    read_throw,
)
from tableside.books.satora.attacks.defenses import Defense, defense_against
from tableside.books.satora.attacks.situation import Factor
from tableside.books.satora.attacks.whole_attack import (
    Resolved,
    WholeAttack,
    Wielded,
)
from tableside.books.satora.conditions.effects import Change
from tableside.books.satora.page_rulings import ADJACENT_ENEMIES
from tableside.books.satora.sheet import STRESS_THAT_CAPS_SCORES
from tableside.books.satora.term_rulings import FLANKED_EFFECT, MITIGATION_EFFECT
from tableside.books.satora.weapons.counted import effects
from tableside.books.satora.weapons.odds import Declared, Strike
from tableside.books.satora.weapons.offers import Offer
from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.reminders import reminder
from tableside.books.satora.weapons.special import special_rule
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.wording import listed, number, percent, signed
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts, RuleLink

_DEGREES, _NATURALS = "satora.degrees-of-success", "satora.critical-failures-and-successes"
_RANGED, _CLOSE = "satora.ranged-weapons", "satora.attacking-at-close-range"
_FACTORS = {
    Factor.LONG_RANGE: ("A target beyond Short Range gives Disadvantage.", _RANGED, None),
    Factor.CLOSE_RANGE: ("Shooting an alert enemy within 1 Pace gives Disadvantage.", _CLOSE, None),
    Factor.ENEMY_BESIDE: (
        "An alert enemy beside you gives Disadvantage.",
        _CLOSE,
        ADJACENT_ENEMIES,
    ),
    Factor.FLANKING: ("Flanking gives Advantage.", "satora.flanking", FLANKED_EFFECT),
    Factor.SUNDER: ("A Sunder Attack has Disadvantage.", Property.SUNDER.rule, None),
    Factor.OUT_OF_REACH: ("The target is beyond this weapon's Reach.", "satora.reach", None),
    Factor.OUT_OF_RANGE: ("The target is beyond Long Range.", _RANGED, attack_roll.RANGE_IN_PACES),
    Factor.BLIND_AT_LONG_RANGE: (
        "Blinded, you are limited to Short Range.",
        "satora.blinded",
        None,
    ),
    Factor.TOTAL_COVER: ("Total Cover stops any direct Attack.", "satora.degrees-of-cover", None),
}
"""Each with its rule and ruling. A weapon that is too Heavy is explained with its properties."""


def explain_setup(result: Result, attack: WholeAttack) -> None:
    """Everything that leads to the Attack Roll, or to there being none."""
    if attack.possible and attack.strike:
        _explain_weapon(result, attack, attack.strike)
    for effect in attack.conditions.telling:
        if attack.possible or effect.change is Change.BARRED:
            change = signed(-effect.penalty) if effect.penalty else effect.change
            whose = "Your target is" if effect.of_defender else "You are"
            told = "" if effect.change is Change.BARRED else f": {change}"
            result.step(f"{whose} {effect.cause.label}{told}.", rule=effect.cause.rule)
    for factor in attack.factors:
        if factor in _FACTORS and (attack.possible or factor.change is Change.BARRED):
            text, rule, ruling = _FACTORS[factor]
            result.step(text, rule=rule, ruling=ruling)
    if not attack.possible:
        return
    if (
        attack.ranged
        and attack.situation.is_adjacent(ranged=True)
        and Factor.CLOSE_RANGE not in attack.factors
    ):
        result.step(
            "Close range hinders neither a Hipshot weapon nor a shot at a target "
            "that cannot Sense you or Act.",
            rule=_CLOSE,
        )
    if attack.has(Change.ADVANTAGE) and attack.has(Change.DISADVANTAGE):
        result.step("Advantage and Disadvantage cancel.", ruling=attack_roll.MODES_CANCEL)
    if attack.swing.stress >= STRESS_WITHOUT_CRITICALS:
        allowed = attack_roll.scores_critical_hits(attack.swing.stress, attack.rules.readings)
        loss = "a natural 20 is an ordinary roll" if allowed else "no hit of yours is critical"
        result.step(
            f"At Stress {attack.swing.stress}, {loss}.", ruling=attack_roll.STRESS_CRITICALS
        )
    for effect in attack.target.creature.armor.effects:
        result.step(
            f"Your target is {effect.cause.label}: AC {-effect.penalty}.", rule=effect.cause.rule
        )
    if (cover := attack.situation.cover).armor:
        result.step(
            f"{cover.title()} Cover adds {cover.armor} to its AC.", rule="satora.degrees-of-cover"
        )
    _explain_roll(result, attack.swing, ac_known=attack.target.armor is not None)
    for kind in dict.fromkeys(roll.type for roll in attack.damage(Outcome(Degree.HIT))):
        _explain_defense(result, kind, defense_against(attack.target, kind))


def _explain_weapon(result: Result, attack: WholeAttack, strike: Strike) -> None:
    creature, (ability, modifier) = attack.attacker.creature, strike.ability
    if creature.stress:
        capped = " and your scores at 10" if creature.stress >= STRESS_THAT_CAPS_SCORES else ""
        result.step(
            f"Stress holds your Proficiency Bonus at {signed(strike.wielder.proficiency)}{capped}.",
            rule="satora.stressed",
        )
    magic = attack.means.magic_bonus if isinstance(attack.means, Wielded) else 0
    terms = [
        f"{ability} {signed(modifier)}",
        f"Proficiency {signed(strike.proficiency)}",
        *([f"magic {signed(magic)}"] if magic else []),
    ]
    thrown = ", thrown" if attack.ranged and not strike.weapon.ranged else ""
    result.step(
        f"{strike.weapon.name}{thrown}: {strike.dice}, with {listed(terms)}.",
        rule="satora.attack-roll-modifiers",
    )
    for text, rule, ruling in effects(strike):
        result.step(f"{text[0].upper()}{text[1:]}.", rule=rule, ruling=ruling)
    sting = signed(ability_modifier(strike.wielder.mental))
    trades = {
        Declared.HEAVY: "A Heavy attack moves your Proficiency Bonus to the damage.",
        Declared.STING: f"Sting adds {sting} to hit, for half damage.",
        Declared.SUNDER: f"Sunder adds {strike.sunder_damage} to the damage.",
    }
    for each in sorted(attack.declared):
        result.step(trades[each], rule=Property(each).rule)


def _explain_roll(result: Result, swing: Attack, *, ac_known: bool) -> None:
    roll = {
        RollMode.NORMAL: "d20",
        RollMode.ADVANTAGE: "the higher of two d20s",
        RollMode.DISADVANTAGE: "the lower of two d20s",
    }[swing.mode]
    roll += f" {signed(swing.bonus)}"
    roll += f" +d{swing.added_die}" if swing.added_die else ""
    roll += f" -d{swing.subtracted_die}" if swing.subtracted_die else ""
    if swing.defense_roll:
        result.step(
            f"Roll {roll}. It must exceed the Defense Roll of d20 "
            f"{signed(swing.defense_modifier)} (AC {swing.ac} − 10).",
            rule="satora.defense-roll",
            ruling=attack_roll.DEFENSE_DIE,
        )
    else:
        needed = f"AC {swing.ac}" if ac_known else "the target's AC"
        result.step(f"Roll {roll}. It must reach {needed}.")


def _explain_defense(result: Result, kind: str, defense: Defense) -> None:
    if not defense:
        return
    held = {
        f"Mitigation {defense.mitigation}": defense.mitigation,
        "Resistance": defense.resistant,
        "Vulnerability": defense.vulnerable,
    }
    names = "Immunity" if defense.immune else listed(name for name, has in held.items() if has)
    cause = f", being {listed(each.label for each in defense.causes)}" if defense.causes else ""
    text = f"Your target has {names} against {kind or 'all'} damage{cause}."
    result.warn(text)
    result.step(
        f"Its {names} is counted in the damage.",
        rule="satora.resistance",
        ruling=MITIGATION_EFFECT if defense.mitigation else None,
    )


def explain_odds(result: Result, attack: WholeAttack) -> None:
    swing, odds = attack.swing, attack.odds
    twenty_hits, needed = swing.stress < STRESS_WITHOUT_CRITICALS, swing.ac - swing.bonus
    if swing.defense_roll or swing.added_die or swing.subtracted_die:
        result.step(
            f"A natural {'20 always hits and a natural ' * twenty_hits}1 always misses.",
            rule=_NATURALS,
        )
    elif needed > 20:
        text = "Only a natural 20 hits." if twenty_hits else "Not even a 20 hits."
        result.step(text, rule=_NATURALS, ruling=attack_roll.NATURAL_CRITICALS)
    elif needed < 2:
        result.step(
            "Only a natural 1 misses.", rule=_NATURALS, ruling=attack_roll.NATURAL_CRITICALS
        )
    else:
        result.step(f"That takes {needed} or more on the die.")
    if swing.degrees:
        stacking = replace(
            swing, readings=swing.readings.choosing(attack_roll.DEGREES_STACK, "both")
        )
        overlap = (
            any(o.damage_advantage and o.degree.is_critical for o in stacking.odds())
            or stacking.odds() != odds
        )
        tie = "A tie misses" if swing.defense_roll else "Matching the AC halves damage"
        result.step(
            f"{tie}; 5 over gives damage Advantage; 10 over is critical.",
            rule=_DEGREES,
            ruling=attack_roll.DEGREES_STACK if overlap else None,
        )
    # Outcomes share much of their working, so each line is given once.
    working = Result()
    for outcome in reversed(odds):
        for roll in attack.damage(outcome) if outcome.degree.hits else ():
            explain_roll(working, roll)
    for step in dict.fromkeys(working.steps):
        result.step(step.text, ruling=step.ruling)
    result.rules += [rule for rule in working.rules if rule not in result.rules]
    terms = " + ".join(
        f"{percent(odds[o])} × {number(mean)}" for o, mean in attack.means_taken.items()
    )
    result.step(
        f"Average per Attack, counting misses: {terms or 'nothing'} = {number(attack.mean)}."
    )


def read_attack(
    result: Result,
    attack: WholeAttack,
    rolled: Sequence[int],
    defense_rolled: Sequence[int],
    damage_rolled: Sequence[int],
) -> Resolved | None:
    """Answer with what the typed dice achieve, or return `None` until the d20s are in."""
    swing = attack.swing
    roll = result.d20("rolled", rolled, swing.roll)
    guard = result.d20("defense_rolled", defense_rolled, swing.defense) if swing.defense else None
    if roll is None:
        return None
    result.step(f"{roll.natural} on the d20 {' '.join(map(signed, roll.changes))} = {roll.total}.")
    if guard:
        result.step(f"Defense: {guard.natural} {signed(swing.defense_modifier)} = {guard.total}.")
    elif swing.defense:
        result.warn(f"The attack totals {roll.total}. Now roll the defender's d20.")
        return None
    resolved = attack.resolve(roll.faces, guard.faces if guard else ())
    outcome = resolved.outcome
    _explain_outcome(result, resolved)
    show_degree(result, f"Total {roll.total}", outcome.degree)
    result.record(total=roll.total, hits=outcome.degree.hits, provokes=outcome.provokes)
    return settle_damage(result, resolved, damage_rolled)


@reads_enums
def show_degree(result: Result, label: str, degree: Degree) -> None:
    # The book's "Fumbled Hit" is a miss, which nobody would guess from its name.
    is_fumble = degree in (Degree.FUMBLE, Degree.CRITICAL_FUMBLE)
    result.answer(
        label, "Miss ({outcome})" if is_fumble else "{outcome}", outcome=degree.capitalize()
    )


def settle_damage(
    result: Result, resolved: Resolved, damage_rolled: Sequence[int], label: str = "Damage"
) -> Resolved:
    """Answer with what the damage dice come to, or else with the dice to roll."""
    for each in resolved.damage:
        explain_roll(result, each)
    if throw := read_throw(result, "damage_rolled", damage_rolled, resolved.damage):
        resolved = replace(resolved, throw=throw)
        _show_damage(result, resolved, label)
    else:
        formulas = (f"{each.formula} {each.type}".strip() for each in resolved.damage)
        result.answer("Now roll", "{formula}", formula=", ".join(formulas))
    return resolved


def _explain_outcome(result: Result, resolved: Resolved) -> None:
    swing, outcome, natural, margin = (
        resolved.attack.swing,
        resolved.outcome,
        resolved.roll.natural,
        resolved.margin,
    )
    gap = f"{abs(margin)} {'over' if margin > 0 else 'short'}" if margin else "A tie"
    verdict = outcome.label[0].lower() + outcome.label[1:]
    if natural == 1 or resolved.roll.is_critical:
        overruled = swing.degrees and (margin <= 0 if natural == 20 else margin >= 0)
        result.step(
            f"{gap}, with a natural {natural}: {verdict}.",
            rule=_NATURALS,
            ruling=attack_roll.DIE_BEATS_MARGIN if overruled else None,
        )
    else:
        result.step(
            f"{gap}: {verdict}.",
            rule=_DEGREES if swing.degrees else "",
            ruling=attack_roll.DEGREES_STACK if swing.degrees and abs(margin) >= 10 else None,
        )
    if outcome.provokes:
        result.warn("The target may make an Opportunity Attack against you.")
    if outcome.degree is Degree.CRITICAL_FUMBLE:
        result.warn("You are Staggered until your next Turn starts.")


def _show_damage(result: Result, resolved: Resolved, label: str) -> None:
    for roll, total in zip(resolved.damage, resolved.throw.totals or (), strict=True):
        explain_dealt(result, roll, total)
    harms = resolved.harms
    for harm in harms:
        if harm.defense:
            result.step(f"Of {harm.dealt} {harm.type or 'damage'}, it takes {harm.taken}.")
    only = harms[0].type if len(harms) == 1 else ""
    result.answer(label, f"{{dealt}} {only}".strip(), dealt=resolved.taken)
    if any(harm.type for harm in harms):
        result.record(by_type={harm.type or "untyped": harm.taken for harm in harms})
    if len(harms) > 1:
        result.detail(
            "By type", "{types}", types=[f"{harm.taken} {harm.type}".strip() for harm in harms]
        )


@reads_enums
def show_offers(result: Result, title: str, strike: Strike, offers: Sequence[Offer]) -> None:
    """What the weapon's properties and perk let the wielder do."""
    result.record(offers=offers)
    facts = [
        (
            RuleLink(
                each.label, special_rule(strike.weapon) if each is Property.SPECIAL else each.rule
            ),
            reminder(strike.weapon, each),
        )
        for each in offers
    ]
    if facts:
        result.show(Facts(title, facts))
