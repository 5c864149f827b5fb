"""The pane beside the order on a wide screen: all about one creature."""

from tableside.encounter import sequence
from tableside.encounter.state import Combatant, Fight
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
    armor = None if who.sheet.armor is None else f" · AC {who.sheet.armor}"
    return el(
        "section",
        el(
            "header",
            el("div", el("small", role, armor), el("h2", who.name)),
            parts.hit_points(who),
            button(f"Back to {usual.name}", data_select="") if usual and who is not usual else None,
        ),
        _effects(fight, who, links),
        class_="tracker-focus",
        id=f"tracker-focus-{who.id}",
        aria_label="Beside the order",
        tabindex=0,
        data_player=who.is_player,
    )


def _effects(fight: Fight, who: Combatant, links: Links) -> Markup | None:
    held = [
        el("li", parts.effect_link(fight, each, links), el("small", parts.effect_end(fight, each)))
        for each in who.sheet.effects
    ]
    return el("ul", held, class_="tracker-focus-effects") if held else None
