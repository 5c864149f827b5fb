"""The panel at the card's foot: a roll, a figure's working, or what has just happened."""

from typing import Any

from tableside.characters.actions import DICE_BOX, Done, Tap
from tableside.characters.card import Card
from tableside.characters.rolling import Worked
from tableside.characters.view.parts import PRIMARY, button, lines, prompt_block
from tableside.core.dice.damage import Formula
from tableside.forms.fields import Numbers
from tableside.html.figures.base import Context, Figure
from tableside.html.figures.buttons import Buttons
from tableside.html.figures.lists import Facts
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.html.symbols import die
from tableside.widgets import answer
from tableside.widgets.controls import text_box

_MOST_DICE_DRAWN = 16


def panel(card: Card[Any, Any], tap: Tap, done: Done, links: Links) -> Markup | None:
    """`card` is the card after the tap. `None` if its face already says all there is to say."""
    outcome, worked, name = done.outcome, done.worked, card.sheet.name or "Your character"
    news = [f"{name} {each}" for each in outcome.news] if outcome else []
    working = outcome.working if outcome else ()
    # The face shows the hit points, so a line that gives only their change needs no panel.
    if not (worked or news or done.prompts) and all(each.startswith("HP:") for each in working):
        return None
    value = worked.entry.value if worked and not worked.entry.rolls else ""
    # While real dice are awaited, another question would only confuse.
    asked = () if worked and worked.wanted else done.prompts
    prompts = (prompt_block(card, each, links) for each in asked)
    return join(
        el("h3", done.label[0].upper() + done.label[1:], " ", el("b", value) if value else None),
        _result(worked, tap, links) if worked else None,
        lines([*working, *news], "pc-news"),
        prompts,
        _working(worked, tap, links) if worked else None,
    )


def refusal(message: str) -> Markup:
    return el("p", message, class_="calc-warning")


def _result(worked: Worked, tap: Tap, links: Links) -> Markup:
    result, dice = worked.result, worked.dice[:_MOST_DICE_DRAWN]
    drawn = (die(each.sides, each.face, dropped=each.dropped) for each in dice)
    faces = ", ".join(f"{each.face}{' (dropped)' * each.dropped}" for each in dice)
    answers = result.answers if worked.entry.rolls else ()
    offers = [each for each in result.figures if _is_offer(each, worked)]
    return join(
        el(
            "div",
            answer.readouts(answers, "calc-answers") if answers else None,
            el("div", drawn, class_="roll-dice", role="img", aria_label=f"Dice: {faces}")
            if dice
            else None,
            class_="pc-result",
        ),
        _dice_box(worked, tap) if worked.wanted else None,
        (el("p", each, class_="calc-warning") for each in result.warnings),
        _figures(offers, links),
    )


def _dice_box(worked: Worked, tap: Tap) -> Markup:
    name, sides = f"{DICE_BOX}{worked.wanted}", worked.result.dice.get(worked.wanted or "", ())
    label = f"Your d{sides[0]}" if len(sides) == 1 else f"Your {Formula(sides)}"
    # One die may be rolled again, so only a d20 is sure to take a single number.
    field = Numbers(label, 0, 0, limit=1 if sides == (20,) else 2)
    going_on = {**tap.action, "goes_on": True, "roll": False}
    earlier = (
        el("input", type="hidden", name=f"{DICE_BOX}{each}", value=",".join(map(str, faces)))
        for each, faces in worked.shown.items()
    )
    box = text_box(field, tap.texts[name] if worked.refusal else "", name=name, autocomplete="off")
    return el(
        "div",
        earlier,
        el("label", el("span", label), box),
        button(going_on, "Use", class_=PRIMARY, data_enter=True),
        button({**going_on, "roll": True}, "Roll for me"),
        el("p", worked.refusal, class_="calc-error") if worked.refusal else None,
        class_="pc-line pc-real",
    )


def _working(worked: Worked, tap: Tap, links: Links) -> Markup:
    entry, result = worked.entry, worked.result
    # A calculator's buttons would need its form.
    figures = [f for f in result.figures if not (isinstance(f, Buttons) or _is_offer(f, worked))]
    shown = join(answer.working(result, links), _figures(figures, links))
    buttons = []
    if worked.shown and not worked.wanted and tap.action["do"] == "open":
        buttons.append(button({"do": "open", "key": entry.key}, "Again", data_again=True))
    if entry.calculator:
        page = f"{links.root}calculators/{entry.calculator.replace('.', '/')}/"
        buttons.append(el("a", "Calculator", href=page, class_="ts-button"))
    if entry.rolls and (result.answers or worked.wanted):
        summary = el("summary", "Working", class_="ts-button")
        folded = el("details", summary, shown, class_="pc-working")
        return el("div", buttons, folded, class_="pc-tools")
    return join(shown, el("div", buttons, class_="pc-tools") if buttons else None)


def _is_offer(figure: Figure, worked: Worked) -> bool:
    """What a weapon lets its wielder do next belongs with the result, not with the working."""
    return worked.entry.aimed and isinstance(figure, Facts)


def _figures(figures: list[Figure], links: Links) -> Markup:
    return join(figure.html(Context(links, lambda values: "")) for figure in figures)
