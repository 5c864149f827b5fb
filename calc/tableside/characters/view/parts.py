"""Pieces that the card and its panel share."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from tableside.characters.card import Card
from tableside.core.prompts import Answer, Prompt
from tableside.html.links import Links
from tableside.html.markup import Child, Markup, el
from tableside.storage.codec import encode

PRIMARY = "ts-button ts-button--primary"


def button(action: Mapping[str, Any], /, *content: Child, **attributes: object) -> Markup:
    marks = {"type": "button", "class_": "ts-button", "data_do": json.dumps(action), **attributes}
    return el("button", *content, **marks)


def lines(texts: Sequence[str], class_: str) -> Markup | None:
    return el("ul", (el("li", each) for each in texts), class_=class_) if texts else None


def prompt_block(card: Card[Any, Any], prompt: Prompt, links: Links) -> Markup:
    trial = card.combat.trial_for(card.sheet, prompt, card.rules)
    action = {"do": "answer", "prompt": encode(prompt)}
    answers = (
        button({**action, "answer": each}, each.label, aria_label=f"{prompt.text}: {each.label}")
        for each in prompt.answers
        # The card's own Undo takes anything back.
        if each is not Answer.WAIVE
    )
    roll = button(action, "Roll", class_=PRIMARY, aria_label=f"Roll: {prompt.text}")
    return el(
        "div",
        el(
            "p",
            el("strong", links.rule(prompt.rule, prompt.text) if prompt.rule else prompt.text),
            el("span", f" DC {trial.dc}: {trial}") if trial else None,
        ),
        el("div", roll if trial else None, answers, class_="pc-buttons"),
        class_="pc-prompt",
    )
