"""Answers a widget in the browser. `docs/assets/scripts/calc/protocol.ts` is the other end."""

from contextlib import suppress
from random import Random
from typing import Any

from tableside.browser.site import Site
from tableside.forms.calculator import Calculator, Texts
from tableside.forms.fields import Choice, Faces, Flag
from tableside.forms.rows import Rows
from tableside.widgets import answer, controls, widget
from tableside.widgets.evaluation import Evaluation, evaluate


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    calculator = site.calculator(request["calculator"])
    if "scope" in request:
        return {"html": widget.contents(calculator, site.links, request["scope"])}
    refitted = _refitted(calculator, request["texts"], request.get("edited", ()))
    texts = request["texts"] | refitted
    rolled = _rolled(calculator, texts, **request["roll"]) if request.get("roll") else {}
    texts = texts | rolled
    evaluation = evaluate(calculator, texts)
    return {
        "headline": answer.headline(evaluation),
        "body": answer.body(evaluation, site.links),
        "errors": evaluation.errors,
        "hidden": evaluation.hidden,
        "hints": {
            option: {choice: vars(hint) for choice, hint in hints.items()}
            for option, hints in evaluation.hints().items()
        },
        "rollable": list(evaluation.result.rolls) if evaluation.result else None,
        "rolled": rolled,
        "refitted": refitted,
        "picked": _picked(evaluation, texts),
        "rows": _rows(calculator, texts, [*request.get("redraw", ()), *rolled]),
    }


def _refitted(calculator: Calculator[...], texts: Texts, edited: list[str]) -> dict[str, list[str]]:
    changes: dict[str, list[str]] = {}
    for option in edited:
        field = calculator.parameters[option].field
        if isinstance(field, Choice) and field.refit:
            values = evaluate(calculator, {**texts, **changes}).values
            changes |= calculator.write(field.refit(values))
    return changes


def _rolled(
    calculator: Calculator[...], texts: Texts, option: str, seed: int
) -> dict[str, list[str]]:
    if isinstance(calculator.parameters[option].field, Faces):
        # What the box holds is about to be replaced, so a mistake in it must not stop the roll.
        texts = {**texts, option: ()}
    result = evaluate(calculator, texts).result
    if result is None or option not in result.rolls:
        return {}
    return calculator.write({option: result.rolls[option](Random(seed))})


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
