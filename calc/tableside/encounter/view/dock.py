"""The controls under the thumb. However many variants are on, each kind keeps to one line."""

from collections.abc import Iterator, Sequence

from tableside.core.wording import counted, number
from tableside.encounter import moves, sequence
from tableside.encounter.events import Kind, Move
from tableside.encounter.rounds import tray_is_usable, tray_users
from tableside.encounter.saves import Save
from tableside.encounter.state import Fight, Turn
from tableside.encounter.view import parts, prompts
from tableside.encounter.view.parts import button, plays
from tableside.html.links import Links
from tableside.html.markup import Child, Markup, el

_PUT_OFFS = {Kind.DROP_OUT: "Drop out", Kind.DELAY: "Delay", Kind.SAVE_TURN: "Save turn for last"}


def frame(save: Save, *lines: Child, now: Child, go: Markup) -> Markup:
    """`now` is one line of text. What a tap did is said over it, where it hides no row."""
    return el(
        "div",
        prompts.latest(save.fight),
        parts.error_line(),
        lines,
        el("div", now, el("p", class_="tracker-said", role="status"), class_="tracker-now"),
        el(
            "div",
            parts.history_buttons(save),
            go,
            parts.icon_button("Menu", data_sheet="menu"),
            class_="tracker-main",
        ),
        class_="tracker-dock",
        id="tracker-dock",
    )


def during_round(save: Save, legal: Sequence[Move], links: Links) -> Markup:
    fight = save.fight
    next_up = sequence.candidates(moves.between_turns(fight))
    return frame(
        save,
        prompts.first(fight, links),
        _tray(fight, legal),
        el("div", _own_moves(fight, legal), class_="tracker-moves", id="tracker-moves"),
        now=_now(fight, next_up),
        go=_go(fight, next_up),
    )


def _now(fight: Fight, next_up: Sequence[Turn]) -> Markup:
    turn, flow = fight.acting, fight.flow
    if turn:
        who = fight.by_id[turn.who]
        label, name = fight.book.turn_order.turn_label(fight, turn), who.name
        if flow.spends_points:
            points = max(0, turn.score or 0)
            label = f"{counted(points, 'point')} left" if points else "acts for free"
        if flow.tokens:
            tokens = counted(flow.tokens - turn.tokens_spent, "token")
            label = f"{label}, {tokens}" if flow.spends_points else f"{tokens} left"
    elif len(next_up) > 1:
        label, name = f"{_chooser(fight, next_up)} picks", "Who is next?"
    else:
        label = "between turns"
        name = "Anyone to cut in?" if next_up else "No turns are left"
    if fight.gm_points:
        label += f" · GM: {counted(fight.gm_points, 'interrupt')}"
    return el(
        "p",
        el("strong", name),
        el("small", f" {parts.round_name(fight)} · {label}"),
        aria_live="polite",
        aria_atomic="true",
        id="tracker-acting",
    )


def _chooser(fight: Fight, next_up: Sequence[Turn]) -> str:
    if fight.flow.picks_next:
        return fight.by_id[fight.last].name if fight.last in fight.by_id else "The GM"
    who = fight.by_id[next_up[0].who]
    return "The Party" if who.is_player and fight.flow.by_sides else "The group"


def _go(fight: Fight, next_up: Sequence[Turn]) -> Markup:
    """The one large button, which always moves the fight on."""
    if len(next_up) == 1:
        move = Move(Kind.END) if fight.acting else Move(Kind.PICK, next_up[0].key)
        label, then = "Next turn", fight.by_id[next_up[0].who].name
        # Where a turn can also be paused, this button is the one that gives up the rest of it.
        flow = fight.flow
        if fight.acting and (flow.spends_points or flow.tokens or flow.shares_turns):
            label, then = "End turn", f"Then {then}"
    elif next_up and fight.acting and fight.flow.picks_next:
        move, label, then = Move(Kind.END), "End turn", "Or tap Next beside a name"
    elif next_up:
        # A pack of goblins seldom cares about its order, so the first is on offer.
        move, label = Move(Kind.PICK, next_up[0].key), "Next turn"
        then = f"{fight.by_id[next_up[0].who].name}, or pick above"
    elif fight.acting and tray_is_usable(fight):
        move, label, then = Move(Kind.END), "End turn", "Then the GM's last spend"
    else:
        move = Move(Kind.END if fight.acting else Kind.NEXT_ROUND)
        label, then = "Next round", f"Round {fight.round + 1}"
    return button(
        label,
        el("small", then),
        class_=parts.PRIMARY,
        id="tracker-go",
        data_repeats=True,
        aria_keyshortcuts="N",
        data_do=plays(move),
    )


def _own_moves(fight: Fight, legal: Sequence[Move]) -> Iterator[Markup]:
    for move in legal:
        if move.kind in _PUT_OFFS:
            yield button(_PUT_OFFS[move.kind], data_do=plays(move))
        elif move.kind is Kind.DROP:
            yield button("Drop Initiative…", data_sheet="drop")
        elif move.kind is Kind.SPEND and (deed := moves.deed_named(fight, move.act or "")):
            if deed.amount:
                asks = el("small", f"{deed.amount.unit}…")
                yield button(deed.label, asks, data_sheet=f"spend:{deed.name}")
            else:
                yield button(deed.label, el("small", price(fight, deed.name)), data_do=plays(move))


def price(fight: Fight, act: str, amount: int = 0) -> str:
    """In points where they are played. The tray's buttons show the price in tokens too."""
    if not fight.flow.spends_points or not fight.acting:
        deed = moves.deed_named(fight, act)
        return counted(deed.tokens if deed else 0, "token")
    free = (fight.acting.score or 0) <= 0
    return "0 pt" if free else f"{number(fight.book.turn_order.point_cost(fight, act, amount))} pt"


def _tray(fight: Fight, legal: Sequence[Move]) -> Markup | None:
    if not fight.flow.tokens:
        return None
    reach = fight.book.turn_order.tray_reach(tray_users(fight))
    spends = [
        button(deed.label, el("small", f"−{deed.tokens}"), data_do=plays(move))
        for deed in fight.book.turn_order.tray_deeds(fight)
        if (move := Move(Kind.GM_SPEND, act=deed.name)) in legal
    ]
    waiting = el("small", "Usable once a Player has paid in") if tray_is_usable(fight) else None
    acting = el("small", counted(reach, "foe"), " act" if reach != 1 else " acts")
    return el(
        "div",
        el("p", el("strong", f"Tray {fight.tray}"), acting if spends else None),
        spends or waiting,
        class_="tracker-moves tracker-tray",
        id="tracker-tray",
        role="group",
        aria_label="The GM's tray",
    )
