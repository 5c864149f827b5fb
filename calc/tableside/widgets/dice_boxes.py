"""What becomes of dice in a form: Roll keeps the real ones, and stale ones are cleared.

A dice box is a `Faces` field, or a cell in one of the `dice_columns` of `Rows`. All of this is
worked out from what a calculator offers to roll, so a calculator has nothing to remember.
"""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tableside.core.dice.rolling import face_value
from tableside.core.errors import option_name
from tableside.forms.calculator import Calculator, Texts
from tableside.forms.fields import Faces
from tableside.forms.parameters import Parameter
from tableside.forms.rows import Rows
from tableside.widgets.evaluation import Evaluation, evaluate

Changes = dict[str, list[str]]
"""New texts for some options."""


class _Replay(Random):
    """Rolls the given faces first, so that a reroll is chosen from the real dice."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.faces: Iterator[int] = iter(())

    def randint(self, a: int, b: int) -> int:
        face = face_value(next(self.faces, -1), b)
        return face if a <= face <= b else super().randint(a, b)


class _Highest(Random):
    """Every die shows its highest face, which tells what die each cell is for."""

    def randint(self, a: int, b: int) -> int:
        return b


def is_box(parameter: Parameter) -> bool:
    field = parameter.field
    return isinstance(field, Faces) or (isinstance(field, Rows) and field.rollable)


def boxes(calculator: Calculator[...]) -> dict[str, Parameter]:
    return {option: each for option, each in calculator.parameters.items() if is_box(each)}


def marks(parameter: Parameter, value: Sequence[Any]) -> dict[tuple[int, str], str]:
    """For each die in a box, by place and column, a name that survives changes to the others."""
    field, option = parameter.field, parameter.option
    if not isinstance(field, Rows):
        return {(n, ""): json.dumps([option, n, face]) for n, face in enumerate(value)}
    found, seen = {}, Counter[str]()
    for place, row in enumerate(value):
        name = str(getattr(row, field.columns[0].name))
        seen[name] += 1
        for column in field.dice_columns:
            if (face := getattr(row, column)) is not None:
                found[place, column] = json.dumps([option, name, seen[name], column, face])
    return found


def all_marks(evaluation: Evaluation) -> set[str]:
    return {
        mark
        for parameter in boxes(evaluation.calculator).values()
        for mark in marks(parameter, evaluation.values[parameter.name]).values()
    }


def example_marks(calculator: Calculator[...]) -> set[str]:
    """The dice of the default example, which nobody rolled."""
    return {mark for box in boxes(calculator).values() for mark in marks(box, box.default).values()}


def roll(
    calculator: Calculator[...], texts: Texts, option: str, seed: int, made: Collection[str]
) -> tuple[Changes, set[str]] | None:
    """What Roll puts in a box, and the marks of the dice that it rolled.

    It rolls what is missing or, if nothing is, rolls again the dice marked as `made`. The others
    are real, and stay. `None` means that there is nothing to roll for.
    """
    parameter = calculator.parameters[option]
    rows = isinstance(parameter.field, Rows)
    if _appends(parameter):
        return _one_more(calculator, texts, option, seed)
    # A mistake in a box must not hide what it is for.
    result = evaluate(calculator, texts if rows else {**texts, option: ()}).result
    if result is None or option not in result.rolls:
        return None
    now = evaluate(calculator, texts)
    value = now.values[parameter.name]
    held = marks(parameter, value)
    real = {place for place, mark in held.items() if mark not in made}
    random = _Replay(seed)
    if rows:
        fresh = result.rolls[option](random)
        missing = marks(parameter, fresh).keys() - held.keys()
        kept = set(held) if missing else real
        rolled = [
            replace(row, **{c: getattr(value[n], c) for at, c in kept if at == n})
            for n, row in enumerate(fresh)
        ]
    else:
        last_real = max((place for place, _ in real), default=-1)
        first = tuple(value[: last_real + 1])
        if _awaits_reroll(now, option, len(value)):
            first = tuple(value)
        random.faces = iter(first)
        rolled = [*first, *result.rolls[option](random)[len(first) :]]
        kept = {(n, "") for n in range(len(first))}
        is_whole = option in result.dice and option not in now.errors and len(first) == len(value)
        completed = {**texts, option: parameter.field.write(rolled)}
        if first and (is_whole or option in evaluate(calculator, completed).errors):
            return {}, set()
    new = {mark for place, mark in marks(parameter, rolled).items() if place not in kept}
    return (calculator.write({parameter.name: rolled}) if new else {}), new


def _appends(box: Parameter) -> bool:
    return isinstance(box.field, Faces) and box.field.appends


def _one_more(
    calculator: Calculator[...], texts: Texts, option: str, seed: int
) -> tuple[Changes, set[str]] | None:
    result = evaluate(calculator, texts).result
    if result is None or option not in result.rolls:
        return None
    return calculator.write({option: result.rolls[option](Random(seed))}), set()


def _awaits_reroll(now: Evaluation, option: str, shown: int) -> bool:
    dice = now.result.dice.get(option, ()) if now.result else ()
    return option in now.errors and shown == len(dice)


def stale(
    calculator: Calculator[...], before: Texts, texts: Texts, remade: Collection[str] = ()
) -> Changes:
    """Empties the dice that were for a roll which the step from `before` to `texts` undid.

    `remade` names the boxes that were rolled again, perhaps to the same faces.
    """
    changes: Changes = {}
    filled = [box for option, box in boxes(calculator).items() if _can_go_stale(box, texts)]
    if not filled or (before == texts and not remade):
        return changes
    old = evaluate(calculator, before)
    # Emptying one box can leave another stale, whichever comes first in the form.
    for _ in filled:
        now, count = evaluate(calculator, {**texts, **changes}), len(changes)
        for box in filled:
            if box.option in changes or box.option in remade:
                continue
            if isinstance(box.field, Rows):
                if rows := _without_stale_cells(box, box.field, old, now):
                    changes |= calculator.write({box.name: rows})
            elif before.get(box.option) == texts.get(box.option) and (
                _is_for_other_dice(box, old, now)
                or _follows_a_change(box, old, now, before, remade)
            ):
                changes[box.option] = [""]
        if len(changes) == count:
            break
    return changes


def _can_go_stale(box: Parameter, texts: Texts) -> bool:
    if isinstance(box.field, Rows):
        return True
    return not _appends(box) and any(map(str.strip, texts.get(box.option, ())))


def _dice_for(evaluation: Evaluation, option: str) -> tuple[int, ...] | None:
    if evaluation.result is None or option in evaluation.hidden:
        return None
    return evaluation.result.dice.get(option)


def _is_for_other_dice(box: Parameter, old: Evaluation, now: Evaluation) -> bool:
    was, dice = _dice_for(old, box.option), _dice_for(now, box.option)
    if was is None or now.result is None:
        return False
    fits = box.option not in now.errors
    if box.option in old.errors and fits and dice and len(now.values[box.name]) == len(dice):
        # The dice were typed first, and the form has caught up with them.
        return False
    spare_rerolls = not fits and len(now.values[box.name]) > len(was)
    return dice != was or (spare_rerolls and box.option not in old.errors)


def _follows_a_change(
    box: Parameter, old: Evaluation, now: Evaluation, before: Texts, remade: Collection[str]
) -> bool:
    calculator = old.calculator
    declared = map(option_name, box.field.follows) if isinstance(box.field, Faces) else ()

    def changed(option: str) -> bool:
        name = calculator.parameters[option].name
        return option in remade or old.values[name] != now.values[name]

    if now.result is None:
        return False
    if any(map(changed, declared)):
        return True
    for option, other in boxes(calculator).items():
        if other is box or not isinstance(other.field, Faces) or not changed(option):
            continue
        if not old.values[other.name]:
            if box.option in old.hidden:
                return True
        # A box follows from another if it is asked for only once that one is filled in.
        elif _dice_for(old, box.option) and not _dice_for(
            evaluate(calculator, {**before, option: [""]}), box.option
        ):
            return True
    return False


def _without_stale_cells(
    box: Parameter, field: Rows, old: Evaluation, now: Evaluation
) -> list[Any] | None:
    was, rows = old.values[box.name], now.values[box.name]
    offers = [each.result.rolls.get(box.option) if each.result else None for each in (old, now)]
    if offers[0] is None or offers[1] is None or len(was) != len(rows):
        return None
    old_dice, dice = offers[0](_Highest(0)), offers[1](_Highest(0))
    cleaned = []
    for before, row, old_sides, sides in zip(was, rows, old_dice, dice, strict=True):
        emptied: dict[str, None] = {}
        earlier_changed = False
        for column in field.dice_columns:
            face, old_face = getattr(row, column), getattr(before, column)
            old_die = getattr(old_sides, column)
            if face != old_face:
                earlier_changed |= old_face is not None
            elif earlier_changed or old_die not in (None, getattr(sides, column)):
                emptied[column] = None
        cleaned.append(replace(row, **emptied))
    return cleaned if cleaned != list(rows) else None
