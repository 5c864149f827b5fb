"""The order of a round, with a row for each turn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tableside.core.wording import counted
from tableside.encounter import sequence
from tableside.encounter.events import Kind, Move
from tableside.encounter.state import FOES, Combatant, Fight, Status, Turn
from tableside.encounter.view import acts, parts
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


def order(fight: Fight, legal: Sequence[Move], links: Links) -> Markup:
    offers: dict[str, list[Move]] = {}
    for move in legal:
        offers.setdefault(move.turn, []).append(move)
    shared = _shared(fight)
    rows = (
        _row(fight, fight.by_id[t.who], t, links, offers.get(t.key, ()), shared.get(t.key))
        for t in fight.turns
    )
    in_order = {turn.who for turn in fight.turns}
    out = fight.book.turn_order.sitting_out(fight) if fight.flow.tokens else set()
    others = [
        _row(fight, c, None, links, out=c.id in out)
        for c in fight.combatants
        if c.id not in in_order
    ]
    return join(
        el("ol", rows, class_="tracker-list", id="tracker-order", aria_label="Turn order"),
        (el("h3", "Acting from the tray"), el("ul", others, class_="tracker-list"))
        if others
        else None,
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
    links: Links,
    offers: Sequence[Move] = (),
    shared: str | None = None,
    *,
    out: bool = False,
) -> Markup:
    score = fight.book.turn_order.score_label(turn.score) if turn else ""
    key = turn.key if turn else str(who.id)
    facts = " · ".join(
        _facts(fight, who, turn, shared, turn.status is Status.MISSED if turn else out)
    )
    acting = key == fight.current
    at_hand = list(_at_hand(fight, who, links)) if acting else None
    return el(
        "li",
        button(
            el("span", score, class_="tracker-score") if score else None,
            el(
                "span",
                el("strong", who.name),
                el("small", facts, " ", None if acting else parts.effect_tags(fight, who)),
                el("small", who.memo, class_="tracker-memo") if who.memo else None,
                class_="tracker-who",
            ),
            parts.hit_points(who),
            class_="tracker-open",
            data_sheet=f"hp:{key}",
        ),
        el("span", _offers(who, offers), class_="tracker-offers") if offers else None,
        parts.icon_button(
            "Show beside the order",
            aria_label=f"Show beside the order: {who.name}",
            class_="tracker-icon tracker-select",
            data_select=who.id,
        ),
        el("div", at_hand, class_="tracker-at-hand") if at_hand else None,
        id=f"tracker-turn-{key}",
        class_="tracker-row",
        aria_current="true" if acting else None,
        data_status="down" if who.is_down else turn.status if turn else None,
        data_player=who.is_player,
        data_shared=shared,
    )


def _at_hand(fight: Fight, who: Combatant, links: Links) -> Iterator[Markup]:
    """What the acting creature's row unfolds to show."""
    yield from parts.effect_tags(fight, who, links)
    yield from acts.at_hand(fight, who)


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
    yield from acts.facts(fight, who)
    if turn and fight.flow.tokens and not who.is_lair:
        yield counted(fight.flow.tokens - turn.tokens_spent, "token")
    if who.points and fight.flow.interrupts:
        yield order.points_label(fight, who.points)
    if who.note:
        yield who.note
