"""The screen during a round: the order, and under the thumb the moves that are open."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tableside.core.wording import counted, number
from tableside.encounter import moves, sequence
from tableside.encounter.events import Kind, Move
from tableside.encounter.rounds import tray_is_usable, tray_users
from tableside.encounter.saves import Save
from tableside.encounter.state import FOES, Combatant, Fight, Status, Turn
from tableside.encounter.view import parts
from tableside.encounter.view.parts import button, plays
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join

_HAND_OVERS = {
    Kind.PICK: "Next",
    Kind.STEAL: "Steal",
    Kind.INTERRUPT: "Interrupt",
    Kind.RETURN: "Return",
    Kind.RENOUNCE: "Pass to",
}
_PUT_OFFS = {Kind.DROP_OUT: "Drop out", Kind.DELAY: "Delay", Kind.SAVE_TURN: "Save turn for last"}


def screen(save: Save, links: Links) -> Markup:
    fight = save.fight
    legal = moves.legal(fight)
    offers: dict[str, list[Move]] = {}
    for move in legal:
        offers.setdefault(move.turn, []).append(move)
    next_up = sequence.candidates(moves.between_turns(fight))
    shared = _shared(fight)
    rows = (
        _row(fight, fight.by_id[t.who], t, offers.get(t.key, ()), shared.get(t.key))
        for t in fight.turns
    )
    in_order = {turn.who for turn in fight.turns}
    out = fight.book.turn_order.sitting_out(fight) if fight.flow.tokens else set()
    others = [
        _row(fight, c, None, (), None, out=c.id in out)
        for c in fight.combatants
        if c.id not in in_order
    ]
    return join(
        el(
            "header",
            el("h2", parts.round_name(fight)),
            el("p", parts.rule_links(fight, links)),
            class_="tracker-head",
        ),
        el(
            "div",
            el("ol", rows, class_="tracker-list", id="tracker-order", aria_label="Turn order"),
            (el("h3", "Acting from the tray"), el("ul", others, class_="tracker-list"))
            if others
            else None,
            class_="tracker-body",
            id="tracker-play",
        ),
        el(
            "div",
            parts.news(fight),
            parts.error_line(),
            _tray(fight, legal),
            _now(fight, next_up, links),
            el("div", _own_moves(fight, legal), class_="tracker-moves"),
            el("div", parts.history_buttons(save), _go(fight, next_up), class_="tracker-main"),
            class_="tracker-dock",
            id="tracker-dock",
        ),
    )


def _shared(fight: Fight) -> dict[str, str]:
    """Whether each of those who share a turn opens it or follows on."""
    groups = sequence.groups(fight) if fight.flow.shares_turns else {}
    sizes, opened, marks = Counter(groups.values()), set(), {}
    for key, group in groups.items():
        if sizes[group] > 1:
            marks[key] = "follows" if group in opened else "opens"
            opened.add(group)
    return marks


def _row(
    fight: Fight,
    who: Combatant,
    turn: Turn | None,
    offers: Sequence[Move],
    shared: str | None,
    *,
    out: bool = False,
) -> Markup:
    score = fight.book.turn_order.score_label(turn.score) if turn else ""
    key = turn.key if turn else str(who.id)
    facts = " · ".join(
        _facts(fight, who, turn, shared, turn.status is Status.MISSED if turn else out)
    )
    return el(
        "li",
        button(
            el("span", score, class_="tracker-score") if score else None,
            el(
                "span",
                el("strong", who.name),
                el("small", facts, " ", parts.effect_tags(fight, who)),
                class_="tracker-who",
            ),
            parts.hit_points(who),
            class_="tracker-open",
            data_sheet=f"hp:{key}",
        ),
        el("span", _offers(who, offers), class_="tracker-offers") if offers else None,
        id=f"tracker-turn-{key}",
        class_="tracker-row",
        aria_current="true" if key == fight.current else None,
        data_status="down" if who.is_down else turn.status if turn else None,
        data_player=who.is_player,
        data_shared=shared,
    )


def _offers(who: Combatant, offers: Sequence[Move]) -> Iterator[Markup]:
    for move in offers:
        # Stealing leads to the same place as being picked, so one button does.
        if move.kind is not Kind.PICK or offers[-1].kind is not Kind.STEAL:
            yield button(
                _HAND_OVERS[move.kind],
                data_do=plays(move),
                aria_label=f"{_HAND_OVERS[move.kind]}: {who.name}",
                class_="ts-button tracker-offer",
            )


def _facts(
    fight: Fight, who: Combatant, turn: Turn | None, shared: str | None, sits_out: bool
) -> Iterator[str]:
    order = fight.book.turn_order
    if who.is_down:
        yield "Down"
    elif sits_out:
        yield order.why_sitting_out(fight, who)
    elif turn and turn.status is Status.HELD:
        yield "Dropped out"
    elif turn and turn.status is Status.STARTED and turn.key != fight.current:
        yield "Turn still open"
    if shared == "opens":
        yield "Shared Turn"
    if turn and turn.nth:
        yield "Extra Turn"
    if not who.is_player and who.side != FOES:
        yield who.side
    if who.sheet.armor is not None:
        yield f"AC {who.sheet.armor}"
    if turn and fight.flow.tokens:
        yield counted(fight.flow.tokens - turn.tokens_spent, "token")
    if who.points and fight.flow.interrupts:
        yield order.points_label(fight, who.points)
    if who.note:
        yield who.note


def _now(fight: Fight, next_up: Sequence[Turn], links: Links) -> Markup:
    turn, flow, conditions = fight.acting, fight.flow, []
    if turn:
        who = fight.by_id[turn.who]
        label, name = fight.book.turn_order.turn_label(fight, turn), who.name
        if flow.spends_points:
            points = max(0, turn.score or 0)
            label = f"{counted(points, 'point')} left" if points else "acts for free"
        if flow.tokens:
            tokens = counted(flow.tokens - turn.tokens_spent, "token")
            label = f"{label}, {tokens}" if flow.spends_points else f"{tokens} left"
        conditions = [parts.effect_link(fight, effect, links) for effect in parts.totals(who)]
    elif len(next_up) > 1:
        label, name = f"{_chooser(fight, next_up)} picks", "Who is next?"
    else:
        label = "between turns"
        name = "Anyone to cut in?" if next_up else "No turns are left"
    if fight.gm_points:
        label += f" · GM: {counted(fight.gm_points, 'interrupt')}"
    return el(
        "div",
        el(
            "p",
            el("small", f"{parts.round_name(fight)} · {label}"),
            el("strong", name),
            aria_live="polite",
            aria_atomic="true",
            id="tracker-acting",
        ),
        parts.icon_button("Add combatants", data_sheet="add"),
        parts.icon_button("Menu", data_sheet="menu"),
        el("div", conditions, class_="tracker-conditions") if conditions else None,
        class_="tracker-now",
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
        role="group",
        aria_label="The GM's tray",
    )
