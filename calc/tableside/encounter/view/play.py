"""The screen during a round: the order, and under the thumb the moves that are open."""

from tableside.encounter import moves
from tableside.encounter.saves import Save
from tableside.encounter.view import dock, parts, rows
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join


def screen(save: Save, links: Links) -> Markup:
    fight = save.fight
    legal = moves.legal(fight)
    return join(
        el(
            "header",
            el("h2", parts.round_name(fight)),
            el("p", parts.rule_links(fight, links)),
            parts.icon_button("Player view", data_local="players", id="tracker-players"),
            parts.icon_button("Add combatants", data_sheet="add"),
            class_="tracker-head",
        ),
        el("div", rows.order(fight, legal, links), class_="tracker-body", id="tracker-play"),
        dock.during_round(save, legal, links),
    )
