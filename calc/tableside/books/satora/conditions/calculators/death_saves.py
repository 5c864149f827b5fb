"""The calculators for a creature at, or close to, 0 Hit Points."""

from typing import Annotated

from tableside.books.satora.conditions import dying
from tableside.books.satora.conditions.dying import SAVES_TO_SETTLE, Fate, Roller, Save, Tally
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.wording import counted, listed, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs

_CHANGES = "Bonuses and penalties"
_ENDINGS = {
    Fate.AWAKE: ("Awake, 1 HP", "You wake with 1 Hit Point, and both counts are cleared."),
    Fate.RESTING: (
        "Resting, 1 HP",
        "Three successes: you have 1 Hit Point, stay Unconscious and begin a Short Rest.",
    ),
    Fate.DEAD: ("Dead", "Three failures: you die."),
}
_MARKS = {Save.SUCCESS: "Success", Save.FAILURE: "Failure", Save.TWO_FAILURES: "Two failures"}


@calculator(
    "satora.death-saves",
    title="Death saves",
    summary="Track death saves, with the exact odds of surviving.",
    rule="satora.death-saving-throw",
    aliases=("death save tracker", "odds of surviving", "will i die"),
)
def death_saves(
    successes: Annotated[int, Integer("Successes", 0, SAVES_TO_SETTLE)] = 0,
    failures: Annotated[int, Integer("Failures", 0, SAVES_TO_SETTLE)] = 0,
    roll: Annotated[
        tuple[int, ...],
        Faces("d20s, save by save", help="Add each new roll to the list: 14, 8, 13", appends=True),
    ] = (),
    bonus: Annotated[int, Integer("Bonus to the save", -20, 20, section=_CHANGES)] = 0,
    mode: Annotated[RollMode, Choice("Roll", RollMode, section=_CHANGES)] = RollMode.NORMAL,
    doomed: Annotated[bool, Flag("Exhaustion or Stress above 6", section=_CHANGES)] = False,
) -> Result:
    if successes == failures == SAVES_TO_SETTLE:
        raise InputError("failures", "Saves stop at the third success or failure, so not both.")
    result, roller, tally = Result(), Roller(bonus, mode, doomed), Tally(successes, failures)
    tally = _after_rolls(result, tally, roller, roll)

    result.answer("You survive", "{survival:%}", survival=dying.survival(tally, roller))
    result.record(fate=tally.fate, successes=tally.successes, failures=tally.failures)
    if tally.fate:
        state, reason = _ENDINGS[tally.fate]
        result.answer("You are", "{state}", state=state)
        result.step(reason)
    else:
        result.answer("Successes – failures", "{successes} – {failures}")
        _explain_odds(result, tally, roller)
    result.show(_buttons(tally, rolled=bool(roll) and not result.misfits))
    return result


def _after_rolls(result: Result, tally: Tally, roller: Roller, shown: tuple[int, ...]) -> Tally:
    """The tally after each save in `shown`. Roll adds one more save to them."""
    each, used = len(roller.roll.dice), 0
    while not tally.fate and (save := result.d20("roll", shown[used : used + each], roller.roll)):
        used += each
        gives = roller.save(save.natural)
        added = signed(roller.bonus) if roller.bonus and save.natural not in (1, 20) else ""
        result.step(f"A roll of {save.natural}{added} gives {gives}.")
        tally = tally.after(gives)
    if tally.fate:
        result.rolls.clear()
    else:
        result.offer_roll("roll", lambda random: (*shown[:used], *roller.roll.rolled(random).faces))
    if tally.fate and shown[used:]:
        result.warn(f"The saves were over by then, so this leaves out {listed(shown[used:])}.")
    return tally


def _explain_odds(result: Result, tally: Tally, roller: Roller) -> None:
    fates, saves = dying.fate_odds(tally, roller), dying.save_odds(roller)
    result.detail("Wake on a 20", "{wakes:%}", wakes=fates[Fate.AWAKE])
    result.detail("Three successes", "{rests:%}", rests=fates[Fate.RESTING])
    fatal = sum(chance for save, chance in saves.items() if tally.after(save).fate is Fate.DEAD)
    result.detail("Die on the next save", "{dies_next:%}", dies_next=fatal)
    if roller.doomed:
        result.step("Above level 6, every death save fails.", rule="satora.exhausted")
    else:
        chances = listed(f"{save} {percent(chance)}" for save, chance in saves.items())
        result.step(f"Each save gives: {chances}.")
    needed = counted(SAVES_TO_SETTLE - tally.successes, "more success", "more successes")
    spare = counted(SAVES_TO_SETTLE - tally.failures, "more failure")
    result.step(
        f"You need a 20 or {needed} before {spare}. Over every way the saves can fall, that is "
        f"{percent(dying.survival(tally, roller))}, with no help and no more damage."
    )
    result.step("If you take damage, mark a failure, or two for a Critical Hit.")


def _buttons(tally: Tally, *, rolled: bool) -> Buttons:
    def mark(label: str, then: Tally) -> SetInputs:
        values = {"successes": then.successes, "failures": then.failures, "roll": ()}
        return SetInputs(label, values)

    reset = mark("Start again", Tally())
    if tally.fate:
        return Buttons([reset])
    # Keep comes last, so that no button moves under the finger when it goes away.
    marks = [mark(label, tally.after(save)) for save, label in _MARKS.items()]
    return Buttons([*marks, reset, *([mark("Keep this roll", tally)] if rolled else [])])


def _down(values: Values) -> bool:
    return bool(values["hit_points"] == 0)


@calculator(
    "satora.dying-outright",
    title="Does it kill?",
    summary="Whether a hit leaves you standing, dying or dead.",
    rule="satora.dying-outright",
    aliases=("massive damage", "instant death"),
)
def dying_outright(
    damage: Annotated[int, Integer("Damage", 1, 100_000)] = 12,
    hit_points: Annotated[int, Integer("Hit Points left", 0, 10_000)] = 5,
    maximum: Annotated[int, Integer("Hit Point maximum", 1, 10_000)] = 20,
    critical: Annotated[bool, Flag("Critical Hit", when=_down)] = False,
) -> Result:
    if hit_points > maximum:
        raise InputError("hit_points", f"That is more than your maximum of {maximum}.")
    result, lethal = Result(), dying.lethal_damage(hit_points, maximum)
    dead, failures = damage >= lethal, 0
    if damage < hit_points:
        state = f"Up, {hit_points - damage} HP"
        result.step(f"{hit_points} − {damage} leaves {counted(hit_points - damage, 'Hit Point')}.")
    else:
        state = "Dead" if dead else "Unconscious"
        result.step(
            f"{damage} − {hit_points} leaves {damage - hit_points} damage over, which "
            f"{'reaches' if dead else 'is less than'} your maximum of {maximum}."
        )
        if not dead and hit_points:
            result.step("You fall Unconscious at 0 Hit Points.", rule="satora.falling-unconscious")
        elif not dead:
            failures = 2 if critical else 1
            result.step(
                f"At 0 Hit Points, {'a Critical Hit' if critical else 'damage'} is "
                f"{counted(failures, 'failed death save')}. A third failure kills you.",
                rule="satora.death-saving-throw",
            )
    result.answer("You are", "{state}", state=state)
    result.record(dead=dead, failures=failures, hit_points=max(0, hit_points - damage))
    if failures:
        result.answer("Mark", "{failures:failure}")
    result.detail("Kills outright", "{lethal} or more", lethal=lethal)
    return result
