"""A weapon as a card: on screen, on paper and as Markdown."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.reminders import reminder
from tableside.books.satora.weapons.special import special_rule
from tableside.books.satora.weapons.weapon import Weapon
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el


class Feature(NamedTuple):
    """A property or perk of one weapon."""

    label: str
    rule: str
    reminder: str


def features(weapon: Weapon) -> list[Feature]:
    """Its properties, those that need two hands last, and then its perk."""
    found = []
    for held in sorted(weapon.properties, key=lambda p: (p in weapon.two_handed_only, p)):
        label = weapon.entry(held) + " (two hands)" * (held in weapon.two_handed_only)
        rule = special_rule(weapon) if held is Property.SPECIAL else held.rule
        found.append(Feature(label, rule, reminder(weapon, held)))
    if perk := weapon.perk:
        found.append(Feature(f"Mastery: {perk.label}", perk.rule, reminder(weapon, perk)))
    return found


@dataclass(frozen=True)
class Card(Figure):
    weapon: Weapon
    note: str = ""
    """A caution that must travel with the card."""

    def html(self, context: Context) -> Markup:
        lines = (
            el("li", el("strong", context.links.rule(rule, label), "."), " ", text)
            for label, rule, text in features(self.weapon)
        )
        return el(
            "div",
            el(
                "p",
                el("strong", self.weapon.name),
                el("span", self.weapon.damage, data_icon=self.weapon.damage_type),
                class_="weapon-head",
                data_icon=self.weapon.group,
            ),
            el("p", self._subtitle),
            el("ul", lines),
            el("p", el("em", self.note)) if self.note else None,
            class_="weapon-card",
        )

    def text(self) -> str:
        lines = (f"{label}. {text}" for label, _, text in features(self.weapon))
        return "\n  ".join((f"{self.weapon.name}: {self.weapon.damage}", self._subtitle, *lines))

    def markdown(self) -> str:
        lines = (f"- **{label}.** {text}" for label, _, text in features(self.weapon))
        head = (f"### {_literal(self.weapon.name)}", f"*{_literal(self._subtitle)}*")
        blocks = (*head, f"**Damage:** {self.weapon.damage}", "\n".join(lines), self.note)
        return "\n\n".join(filter(None, blocks)) + "\n"

    @property
    def _subtitle(self) -> str:
        weapon = self.weapon
        frame = f"{weapon.type.label} {weapon.group.label}"
        return " · ".join(filter(None, (weapon.category, frame, weapon.cost, weapon.weight)))


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#&~|]", r"\\\g<0>", text)
