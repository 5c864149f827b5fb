"""The control for each kind of field."""

from collections.abc import Mapping, Sequence

from tableside.forms.fields import (
    Choice,
    Choices,
    Decimal,
    Faces,
    Field,
    Flag,
    Hint,
    Integer,
    Numbers,
    Text,
)
from tableside.forms.parameters import Parameter
from tableside.forms.readings import ReadingChoices
from tableside.forms.rows import Rows, must_be_filled
from tableside.html.markup import Markup, el, join

_LONGEST_SHORT_OPTION = 10


def button(label: str, /, **attributes: object) -> Markup:
    return el("button", label, **{"type": "button", "class_": "ts-button", **attributes})


def text_box(field: Field, text: str, **attributes: object) -> Markup:
    """Always a text input: a number input would drop `−1` and `1,000` before Python saw them."""
    keyboard = None
    if isinstance(field, Integer):
        keyboard = "decimal" if isinstance(field, Decimal) else "numeric"
    elif isinstance(field, Numbers) and field.limit == 1 and field.least >= 0:
        keyboard = "numeric"
    return el(
        "input",
        type="text",
        value=text,
        inputmode=keyboard,
        placeholder=_placeholder(field),
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="done",
        **attributes,
    )


def _placeholder(field: Field) -> str | None:
    if isinstance(field, Faces):
        return "Type yours, or Roll"
    return field.placeholder or None if isinstance(field, Text) else None


def stepper(field: Integer, box: Markup) -> Markup:
    """The minus button also reaches the negative numbers that an iPhone's pad cannot type."""
    return el(
        "div",
        button("−", data_step=-field.step, aria_label=f"Decrease {field.label}", tabindex=-1),
        box,
        button("+", data_step=field.step, aria_label=f"Increase {field.label}", tabindex=-1),
        class_="calc-stepper",
        data_least=field.least,
        data_most=field.most,
    )


def menu(
    field: Choice, picked: object, *, blank: bool, hints: Mapping[str, Hint], **attributes: object
) -> Markup:
    options = [el("option", field.blank, value="")] if blank else []
    for option, label in field.labels.items():
        hint = hints.get(option, Hint())
        options.append(
            el(
                "option",
                f"{label} · {hint.note}" if hint.note else label,
                value=option,
                data_label=label if field.hints else None,
                selected=option == picked,
                disabled=hint.disabled and option != picked,
                hidden=hint.hidden and option != picked,
            )
        )
    long = bool(field.hints) or any(
        len(label) > _LONGEST_SHORT_OPTION for label in field.labels.values()
    )
    return el("select", options, data_long=long, **attributes)


def tick_box(
    label: str, ticked: bool, hint: Hint | None = None, *, summary: str = "", **attributes: object
) -> Markup:
    hint = hint or Hint()
    return el(
        "label",
        el(
            "input",
            type="checkbox",
            checked=ticked,
            disabled=hint.disabled and not ticked,
            **attributes,
        ),
        el("span", label, el("small", hint.note), el("em", summary) if summary else None),
        class_="ts-tick",
        hidden=hint.hidden and not ticked,
    )


def tick_boxes(
    field: Choices, name: str, picked: Sequence[str], hints: Mapping[str, Hint]
) -> Markup:
    summaries = field.summaries or {}
    boxes = (
        tick_box(
            label,
            option in picked,
            hints.get(option),
            summary=summaries.get(option, ""),
            name=name,
            value=option,
        )
        for option, label in field.labels.items()
    )
    fold = el("details", el("summary", "What each does"))
    return join(fold if summaries else None, el("div", boxes, class_="ts-ticks"))


def reading_menus(field: ReadingChoices, name: str) -> Markup:
    """One menu for each ruling, above the words of the reading that is picked."""
    menus = []
    for ruling in field.rulings:
        options = (
            el(
                "option",
                reading.title,
                value="" if reading.name == ruling.reading else f"{ruling.name}={reading.name}",
                data_says=reading.we_rule,
            )
            for reading in ruling.readings.values()
        )
        caption = el("span", ruling.name.replace("-", " ").capitalize())
        choice = el("label", caption, el("select", options, name=name))
        menus.append(el("div", choice, el("p", ruling.we_rule, class_="calc-help")))
    return el("div", menus, class_="calc-readings")


def rows(field: Rows, texts: Sequence[str]) -> Markup:
    """An editable line for each row, or `ValueError` if one cannot be split into columns."""
    lines = [line for text in texts for line in text.splitlines() if line.strip()]
    if len(lines) > field.limit:
        raise ValueError("too many rows to show")
    # A column that is left out has its default, which its cell has to show.
    defaults = {
        column: column.field.write(column.default)[0]
        for column in field.columns
        if must_be_filled(column) and not column.field.required
    }
    return join(row(field, defaults | field.cells(line)) for line in lines)


def row(field: Rows, cells: Mapping[Parameter, str]) -> Markup:
    """Columns that name a `section` are folded under it, unless one of them is filled in."""
    sections: dict[str, list[Parameter]] = {}
    for column in field.columns:
        sections.setdefault(column.field.section, []).append(column)
    parts = []
    for title, columns in sections.items():
        drawn = join(_cell(column, cells.get(column, "")) for column in columns)
        filled = any(cells.get(c, "") not in ("", c.field.write(c.default)[0]) for c in columns)
        folded = el("details", el("summary", title), el("div", drawn), open=filled)
        parts.append(folded if title else drawn)
    return el(
        "li",
        el("div", parts),
        button("×", data_remove_row=True, aria_label=f"Remove this {field.noun}"),
        class_="calc-row",
    )


def _cell(column: Parameter, text: str) -> Markup:
    field = column.field
    if isinstance(field, Flag | Choice):
        value = column.read([text] if text else [])
        marks = {"data_column": column.option, "data_default": field.write(column.default)[0]}
        if not isinstance(field, Choice):
            return tick_box(field.label, value, None, **marks)
        control = menu(field, value, blank=column.default is None, hints={}, **marks)
    else:
        control = text_box(
            field, text, data_column=column.option, aria_required=must_be_filled(column) and "true"
        )
    cell = el("label", el("span", field.label), control)
    signed = isinstance(field, Integer) and field.least < 0
    return el(
        "div",
        cell,
        button("±", data_negate=True, aria_label=f"Change sign of {field.label}")
        if signed
        else None,
        class_=f"calc-cell calc-cell--{type(field).__name__.lower()}",
    )
