"""The `<tableside-calc>` element, with its default answer already in place."""

from tableside.books import BOOKS
from tableside.forms.calculator import Calculator
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets import answer
from tableside.widgets.controls import button
from tableside.widgets.evaluation import evaluate
from tableside.widgets.form import form


def widget(calculator: Calculator[...], links: Links, scope: str, *, own_page: bool) -> Markup:
    return el(
        "tableside-calc",
        contents(calculator, links, scope),
        calculator=calculator.id,
        id=scope,
        data_state="loading",
        data_own_page=own_page,
        data_rests_on=calculator.rule,
    )


def contents(calculator: Calculator[...], links: Links, scope: str) -> Markup:
    defaults = evaluate(calculator, {})
    head = el(
        "div",
        el(
            "a",
            el("small", f"{BOOKS[calculator.book].short_title} calculator"),
            calculator.title,
            href=links.root + calculator.page,
            class_="calc-title",
        ),
        el(
            "div",
            button("Reset", data_reset=True),
            button("Share", data_share=True),
            class_="calc-tools",
        ),
        class_="calc-head",
    )
    headline = el(
        "div",
        el("div", answer.headline(defaults), class_="calc-headline"),
        el("p", class_="calc-status"),
        class_="calc-output",
        role="status",
    )
    return join(
        head,
        el("p", class_="calc-sources", hidden=True),
        el("noscript", el("p", "This is the default case. Changing it takes JavaScript.")),
        el("div", form(defaults, scope), headline),
        el("div", answer.body(defaults, links), class_="calc-body"),
    )
