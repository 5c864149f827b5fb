"""Buttons inside an answer. They change inputs, so what they track lives in the link."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.forms.fields import Values
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el


@dataclass(frozen=True)
class SetInputs:
    label: str
    values: Values


@dataclass(frozen=True)
class Copy:
    label: str
    content: str


@dataclass(frozen=True)
class Print:
    """Prints this widget's answer and figures without the page around them."""

    label: str


@dataclass(frozen=True)
class ToCard:
    """Hands this widget's inputs to `Card.taking` of the book."""

    label: str
    book: str


@dataclass(frozen=True)
class DamageToCard(Figure):
    """Deals settled damage to the reader's character. It shows only while one is in play."""

    amount: int
    type: str
    condition: str = ""
    """One that comes with the damage."""

    def html(self, context: Context) -> Markup:
        button = el(
            "button",
            f"Take {self.amount} damage on my card",
            type="button",
            class_="ts-button",
            data_open_card=True,
            data_damage=self.amount,
            data_damage_type=self.type,
            data_condition=self.condition or None,
        )
        return el("div", button, class_="calc-buttons calc-to-card")

    def text(self) -> str:
        return ""


@dataclass(frozen=True)
class Buttons(Figure):
    buttons: Sequence[SetInputs | Copy | Print | ToCard]

    def html(self, context: Context) -> Markup:
        buttons = (
            el(
                "button",
                button.label,
                type="button",
                class_="ts-button",
                data_set=context.setting(button.values) if isinstance(button, SetInputs) else None,
                data_copy=button.content if isinstance(button, Copy) else None,
                data_print=isinstance(button, Print),
                data_to_card=button.book if isinstance(button, ToCard) else None,
            )
            for button in self.buttons
        )
        return el("div", buttons, class_="calc-buttons")

    def text(self) -> str:
        return ""
