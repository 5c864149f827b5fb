"""The pane beside the order on a wide screen: all about one creature."""

from functools import lru_cache

from tableside.core.conditions import Effect
from tableside.core.wording import signed
from tableside.creatures.card import stat_block_card
from tableside.creatures.stat_block import StatBlock
from tableside.encounter import sequence
from tableside.encounter.state import Book, Combatant, Fight
from tableside.encounter.view import parts
from tableside.encounter.view.parts import button
from tableside.html.links import Links
from tableside.html.markup import Markup, el


def pane(fight: Fight, selected: int | None, links: Links) -> Markup | None:
    """For the one selected, or else whoever is acting or about to."""
    turn = fight.acting or next(iter(sequence.candidates(fight) or fight.turns), None)
    usual = fight.by_id[turn.who] if turn else None
    who = fight.by_id.get(selected or 0, usual)
    if who is None:
        return None
    role = "Acting" if fight.acting and who is usual else who.side
    return el(
        "section",
        el(
            "header",
            el("div", el("small", role, class_="ts-label"), el("h2", who.name)),
            parts.hit_points(who),
            button(f"Back to {usual.name}", data_select="") if usual and who is not usual else None,
        ),
        _effects(fight, who, links),
        stat_block(fight, who) or _figures(who),
        class_="tracker-focus",
        id=f"tracker-focus-{who.id}",
        aria_label="Beside the order",
        tabindex=0,
        data_player=who.is_player,
    )


def stat_block(fight: Fight, who: Combatant) -> Markup | None:
    block = fight.stat_block_of(who)
    return _card(block, fight.book) if block else None


@lru_cache(maxsize=32)
def _card(block: StatBlock, book: Book) -> Markup:
    return stat_block_card(block, book.combat.distances, titled=False)


def _figures(who: Combatant) -> Markup:
    """The little that is known of one who came without a stat block."""
    figures = (("ac", "AC", who.sheet.armor), ("initiative", "Initiative", signed(who.modifier)))
    tiles = (
        el("div", el("span", label, data_icon=icon), el("b", figure), class_="ts-stat")
        for icon, label, figure in figures
        if figure is not None
    )
    return el("div", tiles, class_="ts-stats")


def _effects(fight: Fight, who: Combatant, links: Links) -> Markup | None:
    held = [_effect(fight, who, each, links) for each in parts.totals(who)]
    return el("ul", held, class_="tracker-focus-effects") if held else None


def _effect(fight: Fight, who: Combatant, effect: Effect, links: Links) -> Markup:
    """The script fills in the rule's text, which Python does not hold."""
    known = fight.book.combat.conditions
    rule = known[effect.name].rule if effect.name in known else None
    id = f"tracker-rule-{who.id}-{effect.name}"
    return el(
        "li",
        el("strong", parts.effect_link(fight, effect, links), data_icon=effect.name),
        el("small", parts.effect_end(fight, effect)),
        el("div", id=id, data_rule_text=rule, data_sticky=True) if rule else None,
    )
