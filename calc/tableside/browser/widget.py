"""Answers a widget in the browser. `docs/assets/scripts/calc/protocol.ts` is the other end."""

from contextlib import suppress
from itertools import chain, repeat
from typing import Any

from tableside.browser.site import Site
from tableside.forms.calculator import Calculator, Texts
from tableside.forms.fields import Choice, Faces, Flag
from tableside.forms.rows import Rows
from tableside.html.markup import join
from tableside.widgets import answer, controls, dice_boxes, widget
from tableside.widgets.evaluation import Evaluation, evaluate
from tableside.widgets.table_effect import table_effect


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    calculator = site.calculator(request["calculator"])
    if "scope" in request:
        return {"html": widget.contents(calculator, site.links, request["scope"])}
    refitted = _refitted(calculator, request["texts"], request.get("edited", ()))
    texts = request["texts"] | refitted
    cleared = dice_boxes.stale(calculator, request.get("before", texts), texts)
    texts = texts | cleared
    made = set(request.get("made", ())) | dice_boxes.example_marks(calculator)
    rolled: dice_boxes.Changes = {}
    kept = None
    if roll := request.get("roll"):
        option = roll["option"]
        spare = dice_boxes.all_marks(evaluate(calculator, texts)) if roll.get("anyway") else made
        if outcome := dice_boxes.roll(calculator, texts, option, roll["seed"], spare):
            rolled, new = outcome
            made |= new
            kept = None if rolled else option
        cleared |= dice_boxes.stale(calculator, texts, texts | rolled, rolled)
    texts = texts | cleared | rolled
    evaluation = evaluate(calculator, texts)
    table = request.get("table")
    effect = table_effect(evaluation, texts, table["name"], table["options"]) if table else None
    return {
        "headline": answer.headline(evaluation),
        "body": join(effect, answer.body(evaluation, site.links)),
        "errors": evaluation.errors,
        "hidden": evaluation.hidden,
        "hints": {
            option: {choice: vars(hint) for choice, hint in hints.items()}
            for option, hints in evaluation.hints().items()
        },
        "rollable": list(evaluation.result.rolls) if evaluation.result else None,
        "rolled": rolled,
        "cleared": cleared,
        "kept": kept,
        "made": sorted(made & dice_boxes.all_marks(evaluation) if evaluation.result else made),
        "record": _record(evaluation, *rolled) if rolled else None,
        "numbers": evaluation.numbers(),
        "refitted": refitted,
        "picked": _picked(evaluation, texts),
        "rows": _rows(calculator, texts, [*request.get("redraw", ()), *rolled, *cleared]),
    }


def _refitted(calculator: Calculator[...], texts: Texts, edited: list[str]) -> dict[str, list[str]]:
    changes: dict[str, list[str]] = {}
    for option in edited:
        field = calculator.parameters[option].field
        if isinstance(field, Choice) and field.refit:
            values = evaluate(calculator, {**texts, **changes}).values
            changes |= calculator.write(field.refit(values))
    return changes


def _record(evaluation: Evaluation, option: str) -> dict[str, Any] | None:
    """A roll of one box, as the dice tray lists it."""
    calculator, result = evaluation.calculator, evaluation.result
    parameter = calculator.parameters[option]
    if result is None:
        return None
    detail = " · ".join(f"{each.label}: {each.text}" for each in result.answers)
    if option not in result.dice or not isinstance(parameter.field, Faces):
        return {"purpose": calculator.title, "detail": detail, "dice": []}
    faces, dice = evaluation.values[parameter.name], result.dice[option]
    if isinstance(parameter.field, Faces) and parameter.field.appends:
        faces = faces[-len(dice) :]
    # Rerolls come after the first dice. Among mixed dice their shape is not known here.
    sides = chain(dice, repeat(dice[0] if len(set(dice)) == 1 else 0))
    return {
        "purpose": calculator.title,
        "detail": detail,
        "dice": [{"sides": n, "face": face} for face, n in zip(faces, sides, strict=False)],
    }


def _picked(evaluation: Evaluation, texts: Texts) -> dict[str, str]:
    """How menus and tick boxes spell what a link gave loosely, such as `size=LARGE`."""
    picked = {}
    for option, parameter in evaluation.calculator.parameters.items():
        if option in texts and isinstance(parameter.field, Choice | Flag):
            with suppress(ValueError):
                picked[option] = parameter.field.write(parameter.read(texts[option]))[0]
    return picked


def _rows(calculator: Calculator[...], texts: Texts, options: list[str]) -> dict[str, str | None]:
    """The row editors to redraw. `None` means that only the text form can show the input."""
    editors: dict[str, str | None] = {}
    for option in options:
        parameter = calculator.parameters[option]
        if isinstance(parameter.field, Rows):
            editors[option] = None
            with suppress(ValueError):
                lines = texts.get(option) or parameter.field.write(parameter.default)
                editors[option] = controls.rows(parameter.field, lines)
    return editors
