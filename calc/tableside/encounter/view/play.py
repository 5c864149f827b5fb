"""The screen during a round: the order, and under the thumb the moves that are open."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tableside.books.satora.initiative.costs import PLAYER_TOKENS, Act, point_cost, token_cost
from tableside.books.satora.initiative.variants import Variant
from tableside.core.enums import reads_enums
from tableside.core.wording import counted, number
from tableside.encounter import moves, sequence
from tableside.encounter.events import Kind, Move
from tableside.encounter.rounds import tray_is_usable
from tableside.encounter.rulebooks import RULEBOOKS
from tableside.encounter.saves import Save
from tableside.encounter.state import Book, Combatant, Fight, Status, Turn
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
_PAUSING = (Variant.POINTS, Variant.REFLECTIVE, Variant.CONCURRENT)
_SHORT = {
    Act.INTERACTION: "Interact",
    Act.BONUS_ACTION: "Bonus",
    Act.MELEE_ATTACK: "Melee",
    Act.RANGED_ATTACK: "Ranged",
}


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
    others = [_row(fight, c, None, (), None) for c in fight.combatants if c.id not in in_order]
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
            _news(fight),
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
    """Whether each turn of a Concurrent Turn opens it or follows on."""
    groups = sequence.groups(fight) if fight.plays(Variant.CONCURRENT) else {}
    sizes, opened, marks = Counter(groups.values()), set(), {}
    for key, group in groups.items():
        if sizes[group] > 1:
            marks[key] = "follows" if group in opened else "opens"
            opened.add(group)
    return marks


def _row(
    fight: Fight, who: Combatant, turn: Turn | None, offers: Sequence[Move], shared: str | None
) -> Markup:
    score = RULEBOOKS[fight.book].score_label(turn.score) if turn else ""
    key = turn.key if turn else str(who.id)
    facts = " · ".join(_facts(fight, who, turn, shared))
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


def _facts(fight: Fight, who: Combatant, turn: Turn | None, shared: str | None) -> Iterator[str]:
    if who.is_down:
        yield "Down"
    elif turn and turn.status is Status.MISSED:
        surprised = fight.book is Book.SATORA and fight.round == 1 and who.surprised
        yield "Surprised" if surprised else "No turn this round"
    elif turn and turn.status is Status.HELD:
        yield "Dropped out"
    elif turn and turn.status is Status.STARTED and turn.key != fight.current:
        yield "Turn still open"
    if shared == "opens":
        yield "Shared Turn"
    if turn and turn.nth:
        yield "Extra Turn"
    if not who.is_player and who.side != "Foes":
        yield who.side
    if who.armor is not None:
        yield f"AC {who.armor}"
    if turn and fight.plays(Variant.REFLECTIVE):
        yield counted(PLAYER_TOKENS - turn.tokens_spent, "token")
    if who.points and fight.plays(Variant.INTERRUPTING):
        inspiration = not fight.options.interruption_points
        yield f"{who.points} Inspiration" if inspiration else counted(who.points, "interrupt")
    if who.note:
        yield who.note


def _news(fight: Fight) -> Markup:
    shown = [*fight.news[:3], *([f"And {len(fight.news) - 3} more."] if fight.news[3:] else [])]
    return el("div", (el("p", line, class_="tracker-news") for line in shown))


def _now(fight: Fight, next_up: Sequence[Turn], links: Links) -> Markup:
    turn, conditions = fight.acting, []
    if turn:
        who = fight.by_id[turn.who]
        label, name = "now acting", who.name
        if turn.nth:
            label = "fresh Acts" if fight.options.acts_each_turn else "unspent Acts only"
        if fight.plays(Variant.POINTS):
            points = max(0, turn.score or 0)
            label = f"{counted(points, 'point')} left" if points else "acts for free"
        if fight.plays(Variant.REFLECTIVE):
            tokens = counted(PLAYER_TOKENS - turn.tokens_spent, "token")
            label = f"{label}, {tokens}" if fight.plays(Variant.POINTS) else f"{tokens} left"
        conditions = [parts.effect_link(fight, effect, links) for effect in who.effects]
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
    if fight.plays(Variant.DYNAMIC):
        return fight.by_id[fight.last].name if fight.last in fight.by_id else "The GM"
    who = fight.by_id[next_up[0].who]
    return "The Party" if who.is_player and fight.plays(Variant.TACTICAL) else "The group"


def _go(fight: Fight, next_up: Sequence[Turn]) -> Markup:
    """The one large button, which always moves the fight on."""
    if len(next_up) == 1:
        move = Move(Kind.END) if fight.acting else Move(Kind.PICK, next_up[0].key)
        label, then = "Next turn", fight.by_id[next_up[0].who].name
        # Where a turn can also be paused, this button is the one that gives up the rest of it.
        if fight.acting and any(map(fight.plays, _PAUSING)):
            label, then = "End turn", f"Then {then}"
    elif next_up and fight.acting and fight.plays(Variant.DYNAMIC):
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
        elif move.kind is Kind.SPEND and move.act:
            label = _SHORT.get(move.act, move.act.label)
            if moves.takes_amount(fight, move.act):
                asks = el("small", "Paces…" if move.act is Act.MOVE else "Circle…")
                yield button(label, asks, data_sheet=f"spend:{move.act}")
            else:
                yield button(label, el("small", price(fight, move.act)), data_do=plays(move))


@reads_enums
def price(fight: Fight, act: Act, amount: int = 0) -> str:
    """In points where they are played. The tray's buttons show the price in tokens too."""
    if not fight.plays(Variant.POINTS) or not fight.acting:
        return counted(token_cost(act), "token")
    free = (fight.acting.score or 0) <= 0
    return "0 pt" if free else f"{number(point_cost(act, fight.options, amount))} pt"


def _tray(fight: Fight, legal: Sequence[Move]) -> Markup | None:
    if not fight.plays(Variant.REFLECTIVE):
        return None
    foes = [each for each in fight.combatants if not each.is_player and not each.is_down]
    reach = min(len(foes), max((each.proficiency for each in foes), default=0))
    spends = [
        button(
            _SHORT.get(move.act, move.act.label),
            el("small", f"−{token_cost(move.act)}"),
            data_do=plays(move),
        )
        for move in legal
        if move.kind is Kind.GM_SPEND and move.act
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
