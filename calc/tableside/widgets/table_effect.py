"""The line in an answer that says when a group's table changed it."""

from collections.abc import Collection

from tableside.forms.calculator import Texts
from tableside.html.markup import Markup, el
from tableside.widgets.evaluation import Evaluation, evaluate


def table_effect(
    evaluation: Evaluation, texts: Texts, table: str, options: Collection[str]
) -> Markup | None:
    """`options` are those that the table named `table` supplied."""
    if not evaluation.result or not options:
        return None
    others = {option: text for option, text in texts.items() if option not in options}
    ours, plain = evaluation.result, evaluate(evaluation.calculator, others).result
    if plain and plain.values == ours.values:
        return None
    shown = {(each.label, each.text) for each in (*ours.answers, *ours.details)}
    readouts = (*plain.answers, *plain.details) if plain else ()
    differing = [f"{r.label} {r.text}" for r in readouts if (r.label, r.text) not in shown]
    without = f" Without it: {'; '.join(differing[:3])}." if differing else ""
    return el("p", el("b", table), " changed this answer.", without, class_="table-effect")
