"""A result as HTML: the answer large, then its working, rulings and rules."""

import json
from collections.abc import Sequence

from tableside.core.rulings import Ruling
from tableside.forms.result import Readout, Result, Step
from tableside.html.figures.base import Context
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.html.symbols import die
from tableside.widgets.evaluation import Evaluation

_LONGEST_LARGE_ANSWER = 16
_MOST_DICE_DRAWN = 8
"""As many as fit one line of a small phone."""


def headline(evaluation: Evaluation) -> Markup:
    """The part that stays in view while the form is edited."""
    if evaluation.result:
        return join(_dice(evaluation.result), readouts(evaluation.result.answers, "calc-answers"))
    option, message = next(iter(evaluation.errors.items()))
    label = evaluation.calculator.parameters[option].field.label
    return el("p", el("strong", f"{label}: "), message, class_="calc-refusal")


def body(evaluation: Evaluation, links: Links) -> Markup:
    calculator, result = evaluation.calculator, evaluation.result
    if result is None:
        return _rule_links([calculator.rule], links)
    context = Context(links, lambda values: json.dumps(calculator.write(values)))
    return join(
        (el("p", warning, class_="calc-warning") for warning in result.warnings),
        readouts(result.details, "calc-details") if result.details else None,
        (figure.html(context) for figure in result.figures),
        el("p", "Working", class_="calc-caption"),
        working(result, links, calculator.rule),
    )


def working(result: Result, links: Links, *rules: str) -> Markup:
    """The steps, then the rulings and rules that they rest on, of which `rules` come first."""
    cited = [*rules, *result.rules]
    return join(
        el("ol", map(_step, result.steps), class_="calc-steps"),
        (_ruling(ruling, links) for ruling in result.rulings),
        _rule_links(cited, links) if cited else None,
    )


def ruling_tag(ruling: Ruling) -> Markup:
    return el("span", ruling.kind, class_="ts-tag ts-tag--ruling", data_icon="ruling")


def _dice(result: Result) -> Markup | None:
    """A screen reader skips these, since the form already holds their faces."""
    thrown = [each for dice in result.thrown.values() for each in dice]
    if not thrown:
        return None
    drawn = (
        die(each.sides, each.face, dropped=each.dropped, small=True)
        for each in thrown[:_MOST_DICE_DRAWN]
    )
    rest = len(thrown) - _MOST_DICE_DRAWN
    more = el("span", f"{rest} more") if rest > 0 else None
    return el("div", drawn, more, class_="calc-dice", aria_hidden="true")


def readouts(shown: Sequence[Readout], class_: str) -> Markup:
    return el("dl", map(_readout, shown), class_=class_)


def _readout(readout: Readout) -> Markup:
    parts = (el("b", p.text, data_value=p.key) if p.key else p.text for p in readout.parts)
    long = len(readout.text) > _LONGEST_LARGE_ANSWER
    return el("div", el("dt", readout.label), el("dd", parts), class_="long" if long else None)


def _step(step: Step) -> Markup:
    return el("li", step.text, (" ", ruling_tag(step.ruling)) if step.ruling else None)


def _ruling(ruling: Ruling, links: Links) -> Markup:
    return el(
        "p", ruling_tag(ruling), " ", links.ruling(ruling), ". ", ruling.we_rule, class_="ruling"
    )


def _rule_links(rules: Sequence[str], links: Links) -> Markup:
    return el("p", el("span", "Rules"), map(links.rule, dict.fromkeys(rules)), class_="calc-rules")
