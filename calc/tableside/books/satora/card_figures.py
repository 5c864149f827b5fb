"""What Satora derives from a character's sheet, each figure with its working."""

from collections.abc import Iterator
from dataclasses import replace

from tableside.books.satora.attacks.toughness import HitDie, thresholds
from tableside.books.satora.checks import causes_in
from tableside.books.satora.conditions.effects import Net
from tableside.books.satora.initiative import scores
from tableside.books.satora.movement.calculators.jump import jump
from tableside.books.satora.movement.jumping import Jump, jump_paces
from tableside.books.satora.rules import Rules
from tableside.books.satora.sheet import Sheet
from tableside.characters.card import Attempt, Entry, told
from tableside.core.dice.odds import RollMode
from tableside.core.dice.plain import sides_of
from tableside.core.wording import counted, signed
from tableside.forms.result import Result


def vitals(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    creature = sheet.creature
    armor = None if sheet.armor is None else sheet.armor + creature.armor.modifier
    yield _altered("AC", sheet.armor, armor, creature.armor, "satora.armor-class")
    speed = creature.speed(sheet.speed)
    yield _altered("Speed", sheet.speed, speed, creature.movement, "satora.speed")
    yield _initiative(sheet, rules)


def _altered(label: str, usual: int | None, now: int | None, net: Net, rule: str) -> Entry:
    unit = "Paces" if label == "Speed" else ""

    def work(attempt: Attempt) -> Result:
        result = Result()
        figure = f"{usual} {unit}".strip()
        given = "Give it under Edit." if usual is None else f"Your sheet gives {figure}."
        result.step(given, rule=rule)
        for effect in net.telling:
            change = signed(-effect.penalty) if effect.penalty else "you cannot Move"
            result.step(f"{effect.cause.label}: {change}.", rule=effect.cause.rule)
        return result

    value = "–" if now is None else str(now)
    return Entry(label.lower(), label, value, work, icon=label.lower(), note=unit)


def _initiative(sheet: Sheet, rules: Rules) -> Entry:
    usual = scores.Entrant(
        modifier=sheet.initiative_modifier,
        intelligence=None if sheet.intelligence is None else sheet.modifier("intelligence"),
        proficiency=sheet.proficiency,
        creature=sheet.creature,
    )
    net, fixed = scores.conditions_on(usual, rules), scores.score_of(usual, rules)

    def work(attempt: Attempt) -> Result:
        result, handful = Result(rules=["satora.initiative-check"]), sides_of(rules.dice)
        entrant = replace(
            usual,
            advantage=attempt.mode is RollMode.ADVANTAGE,
            disadvantage=attempt.mode is RollMode.DISADVANTAGE,
        )
        for cause in causes_in(net):
            if cause.amount or cause.mode is not RollMode.NORMAL:
                result.step(f"{cause}.", rule=cause.rule)
        if not fixed:
            dice = handful * len(scores.mode_of(entrant, rules).dice)
            faces = result.faces("roll", attempt.faces("roll"), dice) or ()
            starts = range(0, len(faces), len(handful))
            entrant = replace(
                entrant, rolls=tuple(sum(faces[n : n + len(handful)]) for n in starts)
            )
        if score := scores.score_of(entrant, rules):
            result.step(f"{score.working[0].upper()}{score.working[1:]}.")
            result.answer("Total", "{total}", total=score.total)
            result.record(natural=score.natural)
        return result

    modifier = signed(scores.modifier_of(usual, rules) + net.modifier)
    return Entry(
        "initiative",
        "Initiative",
        str(fixed.total) if fixed else modifier,
        work,
        icon="initiative",
        rolls=not fixed,
        mode=RollMode.NORMAL if fixed else scores.mode_of(usual, rules),
    )


def jumps(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    for standing in (False, True) if sheet.strength else ():
        yield from (_jump(kind, sheet, rules, standing=standing) for kind in Jump)


def _jump(kind: Jump, sheet: Sheet, rules: Rules, *, standing: bool) -> Entry:
    strength, speed = sheet.score("strength"), sheet.creature.speed(sheet.speed)
    label = f"{'Standing' if standing else 'Running'} {kind}"
    entry = Entry(
        f"jump-{label.lower().replace(' ', '-')}",
        label,
        "–",
        told("You cannot jump with a Speed of 0.", rule="satora.jumping"),
        title=f"{label} jump",
    )
    if not speed:
        return entry

    def work(attempt: Attempt) -> Result:
        result = jump(strength, sheet.size, standing, speed=speed, reading=rules.readings)
        return replace(result, rules=[kind.rule, *result.rules])

    paces = jump_paces(kind, strength, sheet.size, standing=standing, readings=rules.readings)
    return replace(entry, value=counted(paces, "Pace"), work=work, calculator=jump.id)


def toughness_thresholds(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    if not rules.toughness or sheet.hit_die not in list(HitDie):
        return
    die, level = HitDie(str(sheet.hit_die)), sheet.character_level or 1
    limits = thresholds(die, level)
    for cost, (name, limit) in enumerate(limits._asdict().items(), 1):
        base = getattr(thresholds(die), name)
        work = told(
            f"A {die} Hit Die gives {base}, and each Level after the first adds 1: {limit}.",
            f"An Attack that deals more than {limit} costs {counted(cost, 'Hit Point')}.",
            rule="satora.toughness-thresholds",
        )
        label = name.capitalize()
        yield Entry(
            name, label, str(limit), work, title=f"{label} threshold", calculator="satora.toughness"
        )
