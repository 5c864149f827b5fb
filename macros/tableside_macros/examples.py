"""Worked examples. The prose is typed, and the engine is the second witness of its figures.

!!! example fall?paces=6
    You fall 6 Paces, which deals [3](=dice)d[6](=die).
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qs, urlencode

from tableside.catalog import catalog
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.forms import readings
from tableside.forms.calculator import Calculator
from tableside_macros.example_figures import FIGURE, difference, value_at
from tableside_macros.rules import book_of
from tableside_macros.rulings import shown_note

# Code is matched first so that the manual can show an example without having it checked.
_CODE = r"(?P<ticks>`+)[\s\S]*?(?P=ticks)"
_EXAMPLE = re.compile(
    _CODE
    + r'|^(?P<indent> *)!!! example(?: +(?P<call>[^\s"]+))?(?: +"(?P<title>.*)")? *\n'
    + r"(?P<body>(?:\n*(?P=indent) {4}.*(?:\n|\Z))+)",
    re.MULTILINE,
)


def resolve_examples(markdown: str, source: str, problem: Callable[[str], None]) -> str:
    """Each example as plain Markdown, with a `calc:` link to its calculator."""

    def resolve(match: re.Match[str]) -> str:
        if match["ticks"]:
            return match[0]
        indent, call, body = match["indent"], match["call"], match["body"].rstrip()
        foot = ""
        if call:
            footnote = _checked(call, body, source, lambda text: problem(f"example {call}: {text}"))
            foot = f"\n{indent}    {footnote}\n{indent}    {{ .ts-example-foot }}\n"
            body = FIGURE.sub(r"<b>\1</b>", body)
        title = match["title"] or "Example"
        return f'{indent}!!! example ts-unsearched "{title}"\n{body}\n{foot}'

    resolved = _EXAMPLE.sub(resolve, markdown)
    for stray in FIGURE.finditer(re.sub(_CODE, "", resolved)):
        problem(f"the figure {stray[0]} is not in an example that names a calculator")
    return resolved


def _checked(call: str, body: str, source: str, problem: Callable[[str], None]) -> str:
    """Compare the figures with the engine's, and return the line to print beneath them."""
    name, _, query = call.partition("?")
    calculator = catalog().calculators.get(name if "." in name else f"{book_of(source)}.{name}")
    if calculator is None:
        problem("there is no such calculator")
        return ""
    texts = parse_qs(query, keep_blank_values=True)
    try:
        values = calculator.run(texts).values
    except InputError as error:
        problem(f"the calculator refuses it: {error}")
        return ""
    figures = FIGURE.findall(body)
    if not figures:
        problem("no figure is marked, as in [3](=dice), so nothing is checked")
    for shown, key in figures:
        if found := difference(shown, key, values):
            problem(found)
    deciding = _deciding_rulings(calculator, calculator.read(texts)[0], [key for _, key in figures])
    notes = (f"{shown_note(ruling)} " for ruling in deciding)
    inputs = f"?{urlencode(texts, doseq=True)}" if texts else ""
    return f"{''.join(notes)}[Try it in the calculator](calc:{calculator.id}{inputs})"


def _deciding_rulings(
    calculator: Calculator[...], inputs: Mapping[str, Any], keys: list[str]
) -> Iterator[Ruling]:
    """The rulings, worded as the example reads them, whose other readings change its figures."""
    parameter = calculator.parameters.get(readings.PARAMETER)
    if parameter is None or not isinstance(parameter.field, readings.ReadingChoices):
        return

    def figures(read: Readings) -> list[Any] | None:
        try:
            values = calculator.compute({**inputs, readings.PARAMETER: read}).values
            return [value_at(values, key) for key in keys]
        except (InputError, LookupError):
            return None

    shown = inputs.get(readings.PARAMETER, DEFAULT_READINGS)
    printed = figures(shown)
    for ruling in parameter.field.rulings:
        if any(figures(shown.choosing(ruling, name)) != printed for name in ruling.readings):
            yield ruling.read_as(shown.of(ruling))
