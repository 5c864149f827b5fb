"""The fight as the players may see it. It names what it shows, so a new detail stays the GM's."""

from collections.abc import Sequence
from enum import Enum
from math import ceil

from tableside.core.book import Sheet
from tableside.encounter import moves, sequence
from tableside.encounter.state import Combatant, Fight, Phase, Status, Turn
from tableside.encounter.view import parts
from tableside.html.markup import Child, Markup, el
from tableside.html.symbols import emblem

_ROWS_IN_A_COLUMN = 8
_MOST_COLUMNS = 3


class Health(Enum):
    """What anyone could tell by looking. The value is how many of four marks are lit."""

    DOWN = 0
    BARELY_STANDING = 1
    BADLY_HURT = 2
    HURT = 3
    UNHURT = 4

    @classmethod
    def of(cls, sheet: Sheet) -> "Health":
        if sheet.has_fallen:
            return cls.DOWN
        if not sheet.damage:
            return cls.UNHURT
        if sheet.hp is None or sheet.max_hp is None or 2 * sheet.hp > sheet.max_hp:
            return cls.HURT
        return cls.BADLY_HURT if 4 * sheet.hp > sheet.max_hp else cls.BARELY_STANDING


def screen(fight: Fight) -> Markup:
    seen = {each.id: each for each in fight.combatants if not _is_hidden(each)}
    if fight.phase is Phase.SETUP:
        # The foes of a fight that is being prepared are the GM's secret.
        party = [_row(fight, each) for each in seen.values() if each.is_player]
        waiting = "The order appears here when the GM starts a fight."
        return _frame(fight, _banner(fight, fight.book.label, "No fight yet", waiting), party)
    if fight.phase is Phase.ROLLING:
        banner = _banner(fight, parts.round_name(fight), "A new order is being set")
        return _frame(fight, banner, [_row(fight, each) for each in seen.values()])
    in_order = {turn.who for turn in fight.turns}
    rows = [_row(fight, seen[turn.who], turn) for turn in fight.turns if turn.who in seen]
    rows += [_row(fight, each) for each in seen.values() if each.id not in in_order]
    # A hidden creature's turn looks like any pause between turns.
    acting = seen.get(fight.acting.who) if fight.acting else None
    now = acting.name if acting else "Between turns"
    return _frame(fight, _banner(fight, parts.round_name(fight), now, _next(fight)), rows)


def unreadable() -> Markup:
    return el("div", el("p", "The fight cannot be shown. The tracker says why."), class_="players")


def _is_hidden(combatant: Combatant) -> bool:
    return bool(getattr(combatant, "hidden", False))


def _next(fight: Fight) -> str:
    """Said only where it is settled, and as though the hidden had no turns."""
    gap = moves.between_turns(fight)
    for turn in gap.turns:
        if _is_hidden(gap.by_id[turn.who]):
            gap = gap.with_turn(turn.key, status=Status.MISSED)
    next_up = sequence.candidates(gap)
    if not next_up:
        return "Next: a new round"
    return f"Next: {gap.by_id[next_up[0].who].name}" if len(next_up) == 1 else ""


def _frame(fight: Fight, banner: Markup, rows: Sequence[Markup]) -> Markup:
    columns = min(_MOST_COLUMNS, ceil(len(rows) / _ROWS_IN_A_COLUMN)) or 1
    return el(
        "div",
        banner,
        el("ol", rows, aria_label="Combatants", tabindex=0) if rows else None,
        class_="players",
        data_accent=fight.book,
        style=f"--columns:{columns};--rows:{ceil(len(rows) / columns) or 1}",
    )


def _banner(fight: Fight, label: str, title: str, aside: str = "") -> Markup:
    return el(
        "header",
        emblem(fight.book),
        el("div", el("p", label, class_="ts-label"), el("h2", title), aria_live="polite"),
        el("p", aside, class_="players-next") if aside else None,
        class_="ts-banner",
    )


def _row(fight: Fight, who: Combatant, turn: Turn | None = None) -> Markup:
    through = turn is not None and turn.status in (Status.DONE, Status.MISSED)
    return el(
        "li",
        el("div", el("strong", who.name), el("span", _conditions(fight, who), class_="ts-chips")),
        _health(who),
        aria_current="true" if turn and turn.key == fight.current else None,
        data_through=through,
        data_down=who.is_down or "Dead" in parts.states_of(fight, who),
        data_side="foe" if who.is_hostile else "friend",
    )


def _conditions(fight: Fight, who: Combatant) -> Child:
    named = [(each.name, parts.effect_name(fight, each)) for each in parts.totals(who)]
    # A state can hold a figure, such as the damage that a wound goes on dealing.
    states = fight.book.combat.states(who.sheet) if who.is_player else ()
    return (
        [
            el("span", each, class_="ts-chip players-state", data_icon=parts.icon_of(each))
            for each in states
        ],
        [el("span", label, class_="ts-chip", data_icon=icon) for icon, label in named],
    )


def _health(who: Combatant) -> Markup:
    health = Health.of(who.sheet)
    return el(
        "span",
        health.name.replace("_", " ").capitalize(),
        el("i"),
        class_="players-health",
        data_marks=health.value,
    )
