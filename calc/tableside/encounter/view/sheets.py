"""The panels that slide up from the bottom. The page asks for one by a name such as `hp:3.0`."""

from collections.abc import Iterator, Sequence

from tableside.core.dice.odds import RollMode
from tableside.encounter import lineup, moves
from tableside.encounter.events import AddLair, Kind, Move
from tableside.encounter.log import Log
from tableside.encounter.state import ALLIES, FOES, PARTY, Combatant, Fight, Phase, Turn
from tableside.encounter.view import acts, conditions, keypad, parts, prompts, targets
from tableside.encounter.view.dock import price
from tableside.encounter.view.frame import box, frame, labelled
from tableside.encounter.view.parts import button, does, plays
from tableside.forms.fields import Choices, Hint
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets import controls

_TABS = {"hp": "Hit points", "conditions": "Conditions", "acts": "Actions", "edit": "Edit"}
_LAIR_TABS = ("acts", "edit")


def sheet(
    fight: Fight, name: str, links: Links, kept: Sequence[str], log: Log = ()
) -> Markup | None:
    """`None` once what it was about has gone."""
    name, _, step = name.partition("/")
    kind, _, about = name.partition(":")
    if kind in ("attack", "many"):
        return targets.panel(fight, name)
    if kind == "log":
        return frame(name, "Log", prompts.log(log, latest_open=bool(step)))
    if kind == "asked":
        asked = prompts.every(fight, links)
        return frame(name, "The rules ask", asked) if asked else None
    if kind == "lair":
        return frame(name, "Add a lair", _lair(fight))
    if kind == "sides":
        return frame(name, "Change sides", _sides(fight))
    if kind == "menu":
        return frame(name, "This fight", _menu(fight, links, kept))
    if kind == "add":
        return frame(name, "Join the fight", _latecomers(fight))
    if kind in ("drop", "spend"):
        move = Move(Kind.SPEND, act=about) if about else Move(Kind.DROP)
        turn = fight.acting
        return _amounts(fight, name, move, turn) if turn and move in moves.legal(fight) else None
    combatant = fight.by_id.get(int(about.partition(".")[0])) if kind in _TABS else None
    if combatant is None:
        return None
    if combatant.is_lair and kind not in _LAIR_TABS:
        kind = "acts"
    if kind == "hp":
        body = keypad.body(fight, combatant, about)
    elif kind == "acts":
        body = acts.body(fight, combatant)
    elif kind == "conditions":
        body = conditions.body(fight, combatant, links, name, step)
    else:
        body = _edit(fight, combatant, fight.by_key.get(about))
    tabs = (
        button(label, data_sheet=f"{tab}:{about}", aria_pressed=str(tab == kind).lower())
        for tab, label in _TABS.items()
        if tab in _LAIR_TABS or not combatant.is_lair
    )
    return frame(name, combatant.name, body, parts.hit_points(combatant), tabs)


def _edit(fight: Fight, combatant: Combatant, turn: Turn | None) -> Markup:
    form, names = lineup.form(fight), lineup.editable(fight, combatant)
    values, action = {n: combatant.detail(n) for n in names}, does("edit", who=[combatant.id])
    fields, defenses = list[Markup](), list[Markup]()
    for n in names:
        field = parts.field(
            form[n], values, f"tracker-edit-{n}", data_fields=True, data_change=action
        )
        if isinstance(form[n].field, Choices):
            held = ", ".join(values[n]) or "nothing"
            summary = el("summary", f"{form[n].field.label} {held}")
            defenses.append(el("details", summary, field, class_="ts-fold"))
        else:
            fields.append(field)
    if turn and (mode := fight.book.turn_order.rollers(fight).get(combatant.id)):
        fields.append(_correction(fight, combatant, mode))
    remove = button(
        "Remove from the fight",
        data_do=does("remove", who=combatant.id),
        data_sheet="",
        class_="ts-button tracker-danger",
    )
    working = combatant.working if turn else ""
    return join(
        el("p", f"Initiative: {working}", class_="tracker-hint") if working else None,
        el("div", fields, class_="tracker-fields"),
        defenses,
        el("div", _placing(fight, turn) if turn else None, remove, class_="tracker-buttons"),
    )


def _correction(fight: Fight, combatant: Combatant, mode: RollMode) -> Markup:
    kept = mode.kept(combatant.rolls[: len(mode.dice)]) if combatant.rolls else ""
    return el(
        "div",
        el("label", "Initiative roll", for_="tracker-edit-roll"),
        parts.roll_box(fight, kept, "Initiative roll", id="tracker-edit-roll"),
        class_="tracker-field",
        id="tracker-edit-roll-field",
        data_fields=True,
        data_change=does("enter-roll", who=combatant.id),
    )


def _lair(fight: Fight) -> Markup:
    count = labelled("Count", box("count", AddLair.count))
    return el(
        "div",
        labelled("Name", box("name", placeholder="Lair")),
        None if fight.flow.set_by_gm else count,
        button("Add the lair", data_do=does("add-lair"), data_sheet="", data_enter=True),
        class_="tracker-pairs",
        data_fields=True,
    )


def _sides(fight: Fight) -> Markup:
    sides = dict.fromkeys(
        (PARTY, FOES, ALLIES, *(c.side for c in fight.combatants if not c.is_lair))
    )
    boxes = (
        controls.tick_box(each.name, False, Hint(each.side), name="who", value=each.id)
        for each in fight.combatants
        if not each.is_lair
    )
    buttons = (
        button(f"To {side}", data_do=does("change-sides", side=side), data_sheet="")
        for side in sides
    )
    return el(
        "div",
        el("div", boxes, class_="tracker-ticks", role="group", aria_label="Who changes sides"),
        el("div", buttons, class_="tracker-choices"),
        data_fields=True,
    )


def _placing(fight: Fight, turn: Turn) -> Iterator[Markup]:
    place = fight.turns.index(turn)
    for later, end in ((False, 0), (True, len(fight.turns) - 1)):
        neighbour = None if place == end else fight.turns[place + (1 if later else -1)]
        yield button(
            "Move later" if later else "Move earlier",
            el("small", f"past {fight.by_id[neighbour.who].name}") if neighbour else None,
            data_do=does("reorder", turn=turn.key, later=later),
            disabled=neighbour is None,
        )
    if place and fight.flow.shares_turns:
        shares = lineup.shares_previous(fight, turn.key)
        before = fight.by_id[fight.turns[place - 1].who].name
        yield button(
            f"Shares a Turn with {before}",
            data_do=does("share", turn=turn.key, shares=not shares),
            aria_pressed=str(shares).lower(),
        )


def _amounts(fight: Fight, name: str, move: Move, turn: Turn) -> Markup:
    """The likely amounts as buttons, and a box for any other."""
    deed = moves.deed_named(fight, move.act or "")
    if deed and deed.amount:
        title, amounts = deed.amount.question, deed.amount.likely
    else:
        score = int(turn.score or 0)
        title = f"Drop from {score} to"
        amounts = range(score - 1, max(min(-1, score - 6), score - 25, moves.LOWEST_SCORE - 1), -1)
    buttons = (
        button(
            amount,
            el("small", price(fight, move.act, amount)) if move.act else None,
            data_do=plays(move, amount=amount),
            data_sheet="",
        )
        for amount in amounts
    )
    other = el(
        "div",
        el(
            "input",
            type="text",
            name="amount",
            inputmode="numeric" if move.act else None,
            placeholder="Another number",
            aria_label="Another number",
            autocomplete="off",
        ),
        button("OK", data_do=plays(move), data_sheet="", data_enter=True),
        class_="tracker-other",
        data_fields=True,
    )
    return frame(name, title, (other, el("div", buttons, class_="tracker-amounts")))


def _latecomers(fight: Fight) -> Markup:
    rolls = bool(fight.book.turn_order.rollers(fight)) and fight.phase is Phase.PLAYING
    hint = el("p", "Each line is rolled for, unless it says “roll 14”.", class_="tracker-hint")
    return join(hint if rolls else None, parts.roster_form("tracker-latecomers", fight))


def _menu(fight: Fight, links: Links, kept: Sequence[str]) -> Markup:
    finish = button(
        "End the fight" if fight.phase is not Phase.SETUP else "Clear all but the Party",
        el("small", "Keeps the Party. Can be undone"),
        data_do=does("finish"),
        data_sheet="",
        class_="ts-button tracker-danger",
    )
    set_aside = (
        el(
            "li",
            el("p", "A save set aside", el("small", name)),
            button("Open", data_local="open-kept", data_kept=name),
            button("Download", data_local="download-kept", data_kept=name),
        )
        for name in kept
    )
    return join(
        el("ul", set_aside, class_="tracker-held"),
        el(
            "div",
            el(
                "a",
                "How the tracker works",
                href=f"{links.root}manual/tracker/",
                class_="ts-button",
            ),
            None if fight.phase is Phase.SETUP else button("Add combatants", data_sheet="add"),
            button("Player view", el("small", "For a second window or a TV"), data_local="players"),
            button("Log of the fight", data_sheet="log"),
            button("Effect on many targets", data_sheet="many") if fight.combatants else None,
            button("Add a lair", data_sheet="lair"),
            button("Change sides", data_sheet="sides") if fight.combatants else None,
            button("Export to a file", data_do=does("export")),
            button("Import a file", data_local="import"),
            button("Keep the screen awake", data_local="awake"),
            finish,
            class_="tracker-menu",
        ),
    )
