"""`tableside BOOK CALCULATOR [--option value] [--json]`, derived from the declarations."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict

from tableside.books import BOOKS
from tableside.catalog import catalog
from tableside.cli_read import read_file
from tableside.console import write_unicode
from tableside.core import typed
from tableside.core.errors import InputError
from tableside.forms import readings
from tableside.forms.calculator import Calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.parameters import Parameter
from tableside.forms.result import Result
from tableside.forms.rows import Rows


def main(arguments: Sequence[str] | None = None) -> int:
    write_unicode()
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = _COMMANDS.get(words[0].lower()) if words else None
    try:
        status = command(words[1:]) if command else _calculate(words)
        sys.stdout.flush()
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _list_rulings(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tableside rulings",
        description="List a book's rulings, each with its readings, the default first.",
    )
    parser.add_argument("book", type=str.lower, choices=BOOKS)
    parser.add_argument("--json", action="store_true", help="Print one JSON list.")
    options = parser.parse_args(words)
    rulings = catalog(options.book).rulings.values()
    if options.json:
        listed = [{"id": r.id, "title": r.title, "readings": list(r.readings)} for r in rulings]
        print(json.dumps(listed, indent=2))
        return 0
    for ruling in rulings:
        print(f"{ruling.id}: {ruling.title}")
        for reading in ruling.readings.values() if ruling.others else ():
            print(f"  {reading.name}: {reading.we_rule}")
    return 0


_COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {"read": read_file, "rulings": _list_rulings}


def _calculate(words: Sequence[str]) -> int:
    calculator = _chosen_calculator(words)
    parser = _parser(calculator)
    given = vars(parser.parse_args(_attach_negative_values(words[2:])))
    as_json = given.pop("json")
    try:
        given[readings.PARAMETER] = _own_readings(calculator, given[readings.PARAMETER] or ())
        result = calculator.run({option: texts for option, texts in given.items() if texts})
    except InputError as error:
        print(f"{parser.prog}: --{error.option}: {error.message}", file=sys.stderr)
        return 2
    print(json.dumps(report(calculator, result), indent=2) if as_json else _prose(result))
    return 0


def _own_readings(calculator: Calculator[...], texts: Sequence[str]) -> list[str]:
    """A table can pass all its readings to every calculator, which keeps those that it uses."""
    try:
        chosen = readings.read_readings(texts, catalog(calculator.book).rulings.values())
    except ValueError as error:
        raise InputError(readings.PARAMETER, str(error)) from None
    parameter = calculator.parameters.get(readings.PARAMETER)
    return parameter.field.write(chosen) if parameter else []


def report(calculator: Calculator[...], result: Result) -> dict[str, object]:
    """The object that `--json` prints."""
    return {
        "calculator": calculator.id,
        "values": result.values,
        "warnings": result.warnings,
        "steps": [step.text for step in result.steps],
        "rules": list(dict.fromkeys([calculator.rule, *result.rules])),
        "rulings": [asdict(ruling) for ruling in result.rulings],
    }


def _chosen_calculator(words: Sequence[str]) -> Calculator[...]:
    parser = argparse.ArgumentParser(
        prog="tableside",
        usage="tableside BOOK CALCULATOR [--option value] [--json]",
        description="Run a rules calculator. `tableside BOOK --help` lists a book's calculators, "
        "and `tableside rulings BOOK` its rulings. `tableside read FILE` reads creatures.",
    )
    parser.add_argument("book", type=str.lower, choices=BOOKS)
    book = parser.parse_args(words[:1]).book
    calculators = catalog(book).calculators
    parser = argparse.ArgumentParser(prog=f"tableside {book}", description=BOOKS[book].title)
    names = parser.add_subparsers(dest="calculator", metavar="CALCULATOR", required=True)
    for calculator in calculators.values():
        names.add_parser(calculator.name, help=calculator.summary.replace("%", "%%"))
    name = parser.parse_args([word.lower() for word in words[1:2]]).calculator
    return calculators[f"{book}.{name}"]


def _parser(calculator: Calculator[...]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"tableside {calculator.book} {calculator.name}",
        usage="%(prog)s [--option value] [--json]",
        description=calculator.summary,
        # An abbreviation would stop working when a similar option is added.
        allow_abbrev=False,
    )
    for option, parameter in calculator.parameters.items():
        help = _help(parameter).replace("%", "%%")
        if not isinstance(parameter.field, Flag):
            parser.add_argument(f"--{option}", dest=option, action="append", metavar="…", help=help)
            continue
        parser.add_argument(f"--{option}", dest=option, action="append_const", const="1", help=help)
        if parameter.default:
            parser.add_argument(f"--no-{option}", dest=option, action="append_const", const="0")
    if readings.PARAMETER not in calculator.parameters:
        parser.add_argument(f"--{readings.PARAMETER}", action="append", help=argparse.SUPPRESS)
    parser.add_argument("--json", action="store_true", help="Print one JSON object.")
    return parser


def _help(parameter: Parameter) -> str:
    field = parameter.field
    sentences = [field.label, field.help.rstrip(".")]
    if isinstance(field, Integer):
        sentences.append(f"{field.least} to {field.most} {field.unit}".strip())
    if isinstance(field, Choice):
        sentences.append(f"From: {', '.join(field.labels)}")
    if isinstance(field, Rows):
        form = ",".join(f"{column.option}=…" for column in field.columns)
        sentences.append(f"Repeat for each {field.noun}: {form}")
    elif parameter.default:
        sentences.append(f"Default: {field.write(parameter.default)[0]}")
    return ". ".join(filter(None, sentences)) + "."


def _attach_negative_values(words: Sequence[str]) -> list[str]:
    """argparse would take the value in `--hiders -1,4` or `--dice -1+d6` for an option."""
    attached: list[str] = []
    for word in words:
        follows_option = (
            bool(attached) and attached[-1].startswith("--") and "=" not in attached[-1]
        )
        if follows_option and word.startswith("-") and word[:2] not in ("--", "-h"):
            attached[-1] += f"={typed.tidy(word)}"
        else:
            attached.append(word)
    return attached


def _prose(result: Result) -> str:
    paragraphs = [
        [f"{readout.label}: {readout.text}" for readout in result.answers + result.details],
        [f"Warning: {warning}" for warning in result.warnings],
        *([figure.text()] for figure in result.figures),
        [f"{number}. {step.text}" for number, step in enumerate(result.steps, 1)],
        [f"{ruling.kind}: {ruling.title}. {ruling.we_rule}" for ruling in result.rulings],
    ]
    return "\n\n".join(filter(None, map("\n".join, paragraphs)))
