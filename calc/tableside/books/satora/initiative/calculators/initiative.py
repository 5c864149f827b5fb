"""The Initiative calculator: combatants in, the first Round's order out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside.books.satora.initiative import costs, order, rulings, scores
from tableside.books.satora.initiative import options as choose
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.order import Place
from tableside.books.satora.initiative.scores import Entrant
from tableside.books.satora.initiative.variants import Variant, check_mix
from tableside.core.dice.odds import RollMode
from tableside.core.dice.plain import span
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.core.wording import first_few, listed
from tableside.encounter.state import STARTER
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer, Text
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing

_MORE = "More"


@reads_enums
@dataclass(frozen=True)
class Row:
    name: Annotated[str, Text("Name", limit=40)] = ""
    side: Annotated[str, Choice("Side", ("party", "foes", "allies", "others"))] = "party"
    modifier: Annotated[int, Integer("Modifier", -20, 50)] = 0
    roll: Annotated[int | None, Integer("Roll", 1, 20)] = None
    mode: Annotated[RollMode, Choice("Rolls with", RollMode, section=_MORE)] = RollMode.NORMAL
    second_roll: Annotated[int | None, Integer("2nd roll", 1, 20, section=_MORE)] = None
    tie_roll: Annotated[int | None, Integer("Tie d20", 1, 20, section=_MORE)] = None
    intelligence: Annotated[int | None, Integer("Int modifier", -20, 50, section=_MORE)] = None
    proficiency: Annotated[int | None, Integer("Proficiency", 0, 20, section=_MORE)] = None
    surprised: Annotated[bool, Flag("Surprised", section=_MORE)] = False
    prepared: Annotated[bool, Flag("Planned ahead", section=_MORE)] = False
    leader: Annotated[bool, Flag("Leads its side", section=_MORE)] = False
    starter: Annotated[bool, Flag("Started the fight", section=_MORE)] = False

    def entrant(self, dice: str) -> Entrant:
        """A roll that these dice cannot show counts as not made."""
        return Entrant(
            side=self.side.capitalize(),
            modifier=self.modifier,
            rolls=() if self.misroll(dice) else tuple(filter(None, (self.roll, self.second_roll))),
            intelligence=self.intelligence,
            proficiency=Entrant.proficiency if self.proficiency is None else self.proficiency,
            advantage=self.mode is RollMode.ADVANTAGE,
            disadvantage=self.mode is RollMode.DISADVANTAGE,
            surprised=self.surprised,
            prepared=self.prepared,
            leader=self.leader,
            starter=self.starter,
            tie_roll=self.tie_roll or 0,
        )

    def misroll(self, dice: str) -> int | None:
        typed = filter(None, (self.roll, self.second_roll))
        return next((total for total in typed if total not in span(dice)), None)


_EXAMPLE = (
    Row("Rogue", "party", 3, 16),
    Row("Cleric", "party", 0, 9),
    Row("Ogre", "foes", -1, 13),
)


@calculator(
    "satora.initiative",
    title="Initiative",
    summary="The Turn order under any legal mix of the twelve variants.",
    rule="satora.initiative-and-order",
    aliases=("initiative variants", "turn order", "roll initiative"),
)
def initiative(
    combatant: Annotated[
        tuple[Row, ...], Rows("Combatants", Row, noun="combatant", rollable=True)
    ] = _EXAMPLE,
    variants: choose.Variants = (),
    die: choose.SmallDie = "d4",
    points_dice: choose.PointsDice = "d20",
    passive_proficiency: choose.PassiveProficiency = False,
    either_ability: choose.EitherAbility = False,
    alternate: choose.Alternate = False,
    repeat_turns: choose.RepeatTurns = False,
    ties: choose.Ties = "gm",
    surprise: choose.Surprise = "round",
    planned: choose.Planned = "advantage",
    critical: choose.Critical = None,
    fumbles: choose.Fumbles = False,
    outpacing: choose.Outpacing = False,
    reading: Annotated[
        Readings, readings_of(rulings.TURNING_REPEATS, rulings.POINTS_ORDER)
    ] = DEFAULT_READINGS,
) -> Result:
    options = Options(
        variants=variants,
        die=die,
        points_dice=points_dice,
        passive_proficiency=passive_proficiency,
        either_ability=either_ability,
        alternate=alternate,
        repeat_turns=repeat_turns,
        ties=ties,
        surprise=surprise,
        planned=planned,
        critical=critical,
        fumbles=fumbles,
        outpacing=outpacing,
        readings=reading,
    )
    result = Result(warnings=check_mix(variants))
    if not combatant:
        raise InputError("combatant", "Add at least one combatant.")
    if sum(each.starter for each in combatant) > 1:
        raise InputError("combatant", "Only one combatant can have started the fight.")
    names = [each.name or f"Combatant {number}" for number, each in enumerate(combatant, 1)]
    entrants = [each.entrant(options.dice) for each in combatant]
    waiting = _check_rolls(result, combatant, names, entrants, options)
    _explain_scores(result, names, entrants, options)
    _warn_of_defaults(result, combatant, names, options)
    places = order.turn_order(entrants, options)
    waiting += _explain_ties(result, places, names, entrants, options)
    if Variant.TACTICAL in options and alternate:
        places = order.alternated(places, [entrant.side for entrant in entrants])
    _explain_play(result, options)

    asleep = order.losing_first_round(entrants, options)
    awake = [place for place in places if place.who not in asleep]
    if waiting:
        result.answer("Still to roll", "{waiting}", waiting=waiting, first=None)
    else:
        result.answer("Goes first", "{first}", first=names[awake[0].who] if awake else None)
    if awake[1:] and not waiting and Variant.DYNAMIC not in options:
        result.answer("Then", "{then}", then=first_few([names[place.who] for place in awake[1:]]))
    result.record(
        order=[{"name": names[place.who], "score": place.score} for place in places],
        surprised=[names[who] for who in sorted(asleep)],
    )
    if places:
        notes = _notes(places, entrants, options)
        rows = [
            ("—" if place.score is None else place.score, names[place.who], note)
            for place, note in zip(places, notes, strict=True)
        ]
        columns = 3 if any(notes) else 2
        header = ("Score", "Name", "Notes")[:columns]
        result.show(
            Listing(
                "Order so far" if waiting else "Initiative Order",
                header,
                [row[:columns] for row in rows],
            )
        )
    return result


def _check_rolls(
    result: Result,
    combatants: Sequence[Row],
    names: Sequence[str],
    entrants: Sequence[Entrant],
    options: Options,
) -> int:
    """Returns how many have yet to roll."""
    rollers = order.rollers(entrants, options)

    def rolled(who: int, random: Random) -> Row:
        mode = scores.mode_of(entrants[who], options)
        rolls = scores.roll(options.dice, mode, random) if who in rollers else ()
        first, second = (*rolls, None, None)[:2]
        tie = random.randint(1, 20) if options.ties == "fate" else None
        return replace(combatants[who], roll=first, second_roll=second, tie_roll=tie)

    result.offer_roll("combatant", lambda random: [rolled(n, random) for n in range(len(names))])
    for who in rollers:
        mode = scores.mode_of(entrants[who], options)
        if wrong := combatants[who].misroll(options.dice):
            message = f"{names[who]}'s roll is {wrong}, which {options.dice} cannot show."
            result.misfits.append(InputError("combatant", message))
        elif len(entrants[who].rolls) == 1 and mode is not RollMode.NORMAL:
            result.warn(f"{names[who]} has {mode.title()}: its one roll is taken as the one kept.")
    if waiting := [names[who] for who in rollers if not entrants[who].rolls]:
        result.warn(f"Enter a {options.dice} roll for {listed(waiting)}, or tap Roll for all.")
    return len(waiting)


def _warn_of_defaults(
    result: Result, combatants: Sequence[Row], names: Sequence[str], options: Options
) -> None:
    named = list(zip(names, combatants, strict=True))
    if Variant.STRATEGIC in options and any(each.intelligence is None for each in combatants):
        result.step(
            "Where no Int modifier is given, the modifier is used as it stands.",
            rule=Variant.STRATEGIC.rule,
        )
    for_all = Variant.PASSIVE in options and options.passive_proficiency
    if unstated := [
        name
        for name, each in named
        if each.proficiency is None
        and (for_all or (each.prepared and options.planned == "proficiency"))
    ]:
        result.warn(f"Proficiency is taken as +2 for {listed(unstated)}. Set it under More.")
    if options.critical and not options.rolls_a_d20:
        result.warn("Critical Scores has no effect, as nobody rolls a d20.")
        result.step("No d20, so no criticals.", ruling=rulings.CRITICAL_DIE)


def _explain_scores(
    result: Result, names: Sequence[str], entrants: Sequence[Entrant], options: Options
) -> None:
    sources, outpaced = order.score_sources(entrants, options), order.outpaced(entrants, options)
    for who, score in enumerate(order.scores_of(entrants, options)):
        name, entrant, source = names[who], entrants[who], sources[who]
        if score is None or source is None:
            if source is not None:
                result.step(f"{name} has no score yet.")
            continue
        if source != who:
            result.step(f"{name} acts on {names[source]}'s {score.total}.")
        else:
            result.step(
                f"{name}: {score.working}.",
                rule="satora.planned-combat" if entrant.prepared else "satora.initiative-check",
                ruling=rulings.PLANNED if entrant.prepared and Variant.PASSIVE in options else None,
            )
        if extra := order.turn_scores(score.total, options, is_player=entrant.is_player)[1:]:
            result.step(
                f"{name} acts again on {listed(extra)}.",
                ruling=rulings.TURNING_REPEATS if options.repeat_turns else None,
            )
        if effect := order.critical_effect(score, options):
            result.step(
                f"{name}'s die shows {score.natural}. {effect}.", rule=rulings.OUTPACED.rule
            )
        if who in outpaced:
            result.step(f"{name} is 10 or more behind the best Player.", ruling=rulings.OUTPACED)


def _explain_ties(
    result: Result,
    places: Sequence[Place],
    names: Sequence[str],
    entrants: Sequence[Entrant],
    options: Options,
) -> int:
    """Returns how many tie d20s are missing."""
    sources, missing = order.score_sources(entrants, options), 0
    tied: dict[tuple[int, int | None], list[int]] = {}
    for place in places:
        if sources[place.who] == place.who:
            tied.setdefault((place.band, place.score), []).append(place.who)
    for (_, score), group in tied.items():
        if len(group) < 2:
            continue
        reason, marks = "Players first, then as entered", []
        if options.ties == "quickest":
            marks = [scores.modifier_of(entrants[who], options) for who in group]
            reason = f"modifiers {listed(marks)}"
        elif options.ties == "fate":
            marks = [entrants[who].tie_roll for who in group]
            reason = f"tie d20s {listed(mark or 'not rolled' for mark in marks)}"
            missing += marks.count(0)
            if not all(marks):
                result.warn(f"Those tied on {score} each need a tie d20, under More.")
        result.step(
            f"{listed(names[who] for who in group)} tie on {score}: {reason}.",
            rule=rulings.TIES.rule,
            ruling=rulings.TIES if len(set(marks)) < len(group) else None,
        )
    return missing


_PLAY: dict[Variant, tuple[str, Ruling | None]] = {
    Variant.CONCURRENT: ("Those who share a Turn may pass it around.", rulings.WHO_SHARES),
    Variant.CONTINUOUS: ("This order lasts one Round. Then everyone rolls again.", None),
    Variant.DYNAMIC: ("Only the first Turn is fixed. Each picks the next.", rulings.DYNAMIC_START),
    Variant.DROPPING: ("Anyone may wait for a later place.", None),
    Variant.POINTS: ("Each score is the points to spend in a Round.", rulings.POINTS_ORDER),
    Variant.INTERRUPTING: ("One who has yet to act may pay to cut in after any Turn.", None),
    Variant.REFLECTIVE: (
        f"Only the Party and its allies take Turns, with {costs.PLAYER_TOKENS} tokens each. "
        f"Adversaries act from the tray, which starts with {costs.GM_TOKENS}.",
        rulings.REFLECTIVE_ORDER,
    ),
    Variant.TACTICAL: ("Each side picks the order of its own members.", None),
}


def _explain_play(result: Result, options: Options) -> None:
    for variant in options.variants:
        if variant in _PLAY:
            text, ruling = _PLAY[variant]
            result.step(f"{variant.label}: {text}", rule=variant.rule, ruling=ruling)
        elif variant.rule not in result.rules:
            result.rules.append(variant.rule)


def _notes(places: Sequence[Place], entrants: Sequence[Entrant], options: Options) -> list[str]:
    asleep = order.losing_first_round(entrants, options)
    all_scores = order.scores_of(entrants, options)
    groups = order.concurrent_groups((p.who, entrants[p.who].side, None) for p in places)
    sizes = Counter(groups)
    notes = []
    for position, (place, group) in enumerate(zip(places, groups, strict=True)):
        marks = (
            "Surprised: skips Round 1" if place.who in asleep else "",
            "Extra Turn" if place.nth else order.critical_effect(all_scores[place.who], options),
            "Started the fight" if place.band == STARTER else "",
            "When picked" if Variant.DYNAMIC in options and position else "",
            "Shared Turn" if Variant.CONCURRENT in options and sizes[group] > 1 else "",
        )
        notes.append(". ".join(filter(None, marks)))
    return notes
