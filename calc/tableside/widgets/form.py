"""A calculator's form, showing its defaults."""

import json
from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from tableside.core.errors import option_name
from tableside.forms.calculator import Calculator
from tableside.forms.fields import Choice, Choices, Faces, Flag, Hint, Integer
from tableside.forms.parameters import Parameter
from tableside.forms.readings import ReadingChoices
from tableside.forms.rows import Rows
from tableside.html.markup import Markup, el, join
from tableside.widgets import controls
from tableside.widgets.dice_boxes import is_box
from tableside.widgets.evaluation import Evaluation


def form(defaults: Evaluation, scope: str) -> Markup:
    """`scope` starts every element id, so that widgets can share a page."""
    calculator = defaults.calculator
    return el(
        "form",
        _presets(calculator, scope),
        fields(calculator.parameters.values(), scope, defaults.hints(), defaults.hidden),
        class_="calc-form",
        autocomplete="off",
        novalidate=True,
    )


def fields(
    declared: Iterable[Parameter],
    scope: str,
    hints: Mapping[str, Mapping[str, Hint]] | None = None,
    hidden_options: Collection[str] = (),
) -> Markup:
    """Each parameter's control at its default, folded under its section."""
    parameters, hints = list(declared), hints or {}
    order = list(dict.fromkeys(["", *(parameter.field.section for parameter in parameters)]))
    parameters.sort(key=lambda each: (order.index(each.field.section), not each.field.leads))
    sections = []
    for title, members in groupby(parameters, key=lambda parameter: parameter.field.section):
        hidden = {parameter: parameter.option in hidden_options for parameter in members}
        fields = (
            _field(parameter, f"{scope}-{parameter.option}", hints.get(parameter.option, {}), hide)
            for parameter, hide in hidden.items()
        )
        grid = el("div", fields, class_="calc-fields")
        folded = el(
            "details",
            el("summary", title),
            grid,
            class_="calc-section",
            hidden=all(hidden.values()),
        )
        sections.append(folded if title else grid)
    return join(sections)


def _presets(calculator: Calculator[...], scope: str) -> Markup | None:
    if calculator.presets is None:
        return None
    options = (
        el("option", label, data_set=json.dumps(calculator.write(values)))
        for label, values in calculator.presets.entries().items()
    )
    return el(
        "div",
        el("label", calculator.presets.label, for_=f"{scope}--presets"),
        el(
            "select",
            el("option", "Choose…", value=""),
            options,
            id=f"{scope}--presets",
            data_keeps=" ".join(map(option_name, calculator.presets.keeps)) or None,
        ),
        class_="calc-presets",
    )


def _field(parameter: Parameter, id: str, hints: Mapping[str, Hint], hidden: bool) -> Markup:
    field = parameter.field
    grouped = isinstance(field, Choices | Rows)
    unit = el("small", f" ({field.unit})") if isinstance(field, Integer) and field.unit else None
    caption = el("legend", field.label) if grouped else el("label", field.label, unit, for_=id)
    return el(
        "fieldset" if grouped else "div",
        None if isinstance(field, Flag) else caption,
        _control(parameter, id, hints),
        el(
            "div",
            el("p", class_="calc-error"),
            el("p", class_="calc-note", role="status") if is_box(parameter) else None,
            el("p", field.help, class_="calc-help") if field.help else None,
            id=f"{id}-notes",
        ),
        class_=f"calc-field calc-field--{type(field).__name__.lower()}",
        data_option=parameter.option,
        data_default="\n".join(field.write(parameter.default)),
        hidden=hidden,
    )


def _control(parameter: Parameter, id: str, hints: Mapping[str, Hint]) -> Markup:
    field, default = parameter.field, parameter.default
    named = {"name": parameter.option, "id": id, "aria_describedby": f"{id}-notes"}
    if isinstance(field, Flag):
        return controls.tick_box(field.label, default, None, value="1", **named)
    if isinstance(field, ReadingChoices):
        return controls.reading_menus(field, parameter.option)
    if isinstance(field, Choices):
        return controls.tick_boxes(field, parameter.option, default or (), hints)
    if isinstance(field, Choice):
        return controls.menu(field, default, blank=default is None, hints=hints, **named)
    if isinstance(field, Rows):
        return _row_editor(field, field.write(default), named)
    box = controls.text_box(field, field.write(default)[0], **named)
    if isinstance(field, Integer):
        return controls.stepper(field, box)
    if isinstance(field, Faces):
        return el("div", box, _roll("Roll"), class_="calc-faces")
    return box


def _row_editor(field: Rows, lines: list[str], named: Mapping[str, str]) -> Markup:
    as_text = el(
        "textarea",
        "\n".join(lines),
        rows=4,
        aria_label=f"{field.label} as text",
        autocapitalize="off",
        spellcheck="false",
        **named,
    )
    return join(
        el("ol", controls.rows(field, lines), class_="calc-rows"),
        el("template", controls.row(field, {})),
        el(
            "div",
            controls.button(f"Add {field.noun}", data_add_row=True),
            _roll("Roll for all") if field.rollable else None,
            class_="calc-buttons",
        ),
        el("details", el("summary", "Edit as text"), as_text, class_="calc-as-text"),
    )


def _roll(label: str) -> Markup:
    return controls.button(label, data_roll=True, class_="ts-button ts-button--primary")
