"""The screen before a round that needs an order: the rules, the roster and the rolls."""

from collections.abc import Mapping, Sequence

from tableside.core.dice.odds import RollMode
from tableside.core.wording import signed
from tableside.encounter.lineup import editable, form
from tableside.encounter.rolls import yet_to_roll
from tableside.encounter.saves import Save
from tableside.encounter.state import Combatant, Fight, Phase
from tableside.encounter.turn_order import Standing
from tableside.encounter.view import choices, dock, parts
from tableside.encounter.view.frame import box
from tableside.encounter.view.parts import button, does
from tableside.forms.fields import Choice
from tableside.forms.records import form_of
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets import controls

_HOW_TO_ENTER = "Type what the die showed, or the total that a player calls out."


def screen(save: Save, links: Links) -> Markup:
    fight = save.fight
    order, opening = fight.book.turn_order, fight.phase is Phase.SETUP
    modes, standings = order.rollers(fight), order.standings(fight)
    sides: dict[str, list[Combatant]] = {}
    for each in sorted(fight.combatants, key=lambda each: not each.is_player):
        sides.setdefault(each.side, []).append(each)
    if fight.flow.set_by_gm and sides:
        sides = {"Order of turns": list(fight.combatants)}
    return join(
        el(
            "header",
            el("h2", "New fight" if opening else f"Order for round {fight.round}"),
            el("p", parts.rule_links(fight, links)),
            class_="tracker-head",
        ),
        el(
            "div",
            el(
                "div",
                choices.books(fight),
                choices.rules(fight),
                parts.roster_form("tracker-roster", fight),
                class_="tracker-column",
                id="tracker-choosing",
            )
            if opening
            else None,
            el(
                "div",
                el("p", _HOW_TO_ENTER, class_="tracker-hint") if modes else None,
                (_side(fight, name, members, modes, standings) for name, members in sides.items()),
                button("Change sides…", data_sheet="sides") if sides else None,
                _starter(fight) if opening and sides else None,
                None if sides else _first_steps(links),
                class_="tracker-column",
                id="tracker-entrants",
            ),
            class_="tracker-body",
            id="tracker-lineup",
        ),
        _dock(save, rolls=bool(modes)),
    )


def _first_steps(links: Links) -> Markup:
    return el(
        "p",
        "Only a name is needed. You can also paste spreadsheet rows or JSON. The Party is kept for "
        "your next fight. ",
        el("a", "What a line can hold", href=f"{links.root}manual/creatures/#rosters"),
        class_="tracker-hint",
    )


def _side(
    fight: Fight,
    name: str,
    members: Sequence[Combatant],
    modes: Mapping[int, RollMode],
    standings: Mapping[int, Standing],
) -> Markup:
    opening, toggles = fight.phase is Phase.SETUP, []
    for flag in fight.book.turn_order.opening_flags if opening else ():
        on = all(each.detail(flag) for each in members)
        action = does("edit", who=[each.id for each in members], set={flag: not on})
        label = form(fight)[flag].field.label.split()[0]
        toggles.append(button(label, data_do=action, aria_pressed=str(on).lower()))
    worn = any(c.is_player and fight.book.combat.restored(c.sheet) != c.sheet for c in members)
    rested = opening and worn
    return el(
        "section",
        el("div", el("h3", name), toggles, class_="tracker-side-head"),
        el(
            "ol",
            (_row(fight, each, modes.get(each.id), standings.get(each.id)) for each in members),
            class_="tracker-list",
        ),
        button("Rest: full HP, no conditions", data_do=does("rest")) if rested else None,
        class_="tracker-side",
    )


def _row(
    fight: Fight, combatant: Combatant, mode: RollMode | None, standing: Standing | None
) -> Markup:
    order, sheet = fight.book.turn_order, combatant.sheet
    facts = order.lineup_facts(fight, combatant)
    if combatant.called:
        facts.append(f"{signed(combatant.called)} to make the total")
    if sheet.max_hp:
        facts.append(f"{sheet.hp}/{sheet.max_hp} HP")
    if mode and mode is not RollMode.NORMAL:
        facts.append(mode.title())
    if mode and 0 < len(combatant.rolls) < len(mode.dice):
        facts.append("needs a second roll")
        standing = None
    entered = (*form_of(order.entry), "starter")
    facts += [
        form(fight)[name].field.label
        for name in editable(fight, combatant)
        if name in entered and name not in set(RollMode) and combatant.detail(name) is True
    ]
    if standing and standing.note not in ("", "Surprised"):
        facts.append(standing.note)
    who = button(
        el(
            "span",
            el("strong", combatant.name),
            el("small", " · ".join(facts), " ", parts.effect_tags(fight, combatant)),
            class_="tracker-who",
        ),
        class_="tracker-open",
        data_sheet=f"edit:{combatant.id}",
    )
    if order.picked:
        entry = _picked(fight, combatant)
    elif fight.flow.set_by_gm:
        entry = _arrows(fight, combatant)
    elif mode:
        entry = join(_roll_boxes(fight, combatant, mode), _total_box(combatant, standing))
    else:
        entry = el("span", standing.score if standing else "", class_="tracker-score")
    return el(
        "li",
        who,
        entry,
        id=f"tracker-entrant-{combatant.id}",
        class_="tracker-row",
        data_player=combatant.is_player,
    )


def _roll_boxes(fight: Fight, combatant: Combatant, mode: RollMode) -> Markup:
    shown = (*map(str, combatant.rolls), "", "")
    boxes = (
        parts.roll_box(
            fight,
            shown[n],
            f"{'Second roll' if n else 'Roll'} for {combatant.name}",
            enterkeyhint="next",
        )
        for n in range(len(mode.dice))
    )
    action = does("enter-roll", who=combatant.id)
    return el("span", boxes, class_="tracker-rolls", data_fields=True, data_change=action)


def _total_box(combatant: Combatant, standing: Standing | None) -> Markup:
    total = box(
        "total",
        standing.score if standing else "",
        placeholder="Total",
        inputmode="numeric",
        enterkeyhint="next",
        aria_label=f"Total for {combatant.name}",
    )
    action = does("enter-total", who=combatant.id)
    return el("span", total, class_="tracker-rolls", data_fields=True, data_change=action)


def _arrows(fight: Fight, combatant: Combatant) -> Markup:
    arrows = (
        parts.icon_button(
            name,
            aria_label=f"{name}: {combatant.name}",
            data_do=does("reorder", turn=f"{combatant.id}.0", later=later),
            disabled=fight.combatants[-later] is combatant,
        )
        for name, later in (("Earlier", False), ("Later", True))
    )
    return el("span", arrows, class_="tracker-rolls")


def _picked(fight: Fight, combatant: Combatant) -> Markup | None:
    """The menu that stands in for a roll."""
    order = fight.book.turn_order
    choice = form(fight)[order.picked].field
    if not isinstance(choice, Choice):
        return None
    unpicked = order.unpicked(combatant)
    menu = controls.menu(
        choice,
        combatant.detail(order.picked) or unpicked,
        blank=unpicked is None,
        hints={},
        name=order.picked,
        aria_label=f"{choice.label} for {combatant.name}",
    )
    action = does("edit", who=[combatant.id])
    return el("span", menu, class_="tracker-level", data_fields=True, data_change=action)


def _starter(fight: Fight) -> Markup | None:
    if not fight.flow.has_starter:
        return None
    names = (el("option", c.name, value=c.id, selected=c.starter) for c in fight.combatants)
    return el(
        "div",
        el("label", "Who started the fight?", for_="tracker-starter"),
        el(
            "select",
            el("option", "Unclear: the best score starts", value=""),
            names,
            name="starter",
            id="tracker-starter",
        ),
        class_="tracker-field",
        data_fields=True,
        data_change=does("starter"),
    )


def _no_rolls(fight: Fight) -> str:
    if not fight.combatants:
        return "Nobody is in the fight yet"
    if fight.flow.set_by_gm:
        return "Put them in order with the arrows"
    if picked := fight.book.turn_order.picked:
        return f"Pick each hero's {form(fight)[picked].field.label.lower()}"
    return "These rules need no rolls"


def _dock(save: Save, *, rolls: bool) -> Markup:
    fight = save.fight
    missing = len(yet_to_roll(fight))
    start = "Start the fight" if fight.phase is Phase.SETUP else f"Start round {fight.round}"
    label = "Roll the rest" if any(each.rolls for each in fight.combatants) else "Roll for all"
    drawn = [each.drawn for each in fight.combatants if each.rolls]
    again = "Roll all again" if all(drawn) else "Roll again, but not typed dice"
    roll = button(
        label if missing else again,
        data_do=does("roll"),
        data_needs="tracker-lineup",
    )
    opening = fight.phase is Phase.SETUP
    go = button(
        start,
        el("small", "Rolls any left blank") if missing else None,
        class_=parts.PRIMARY,
        id="tracker-go",
        aria_keyshortcuts=None if opening else "N",
        data_do=does("start"),
        data_fields_of="tracker-roster",
        data_needs="tracker-lineup",
        disabled=not fight.combatants,
    )
    buttons = (
        roll if rolls and (missing or any(drawn)) else None,
        None if opening else button("Add combatants", data_sheet="add"),
    )
    left = f"{missing} yet to roll" if missing else "all have rolled"
    now = f"{len(fight.combatants)} in the fight, {left}" if rolls else _no_rolls(fight)
    return dock.frame(
        save, el("div", buttons, class_="tracker-moves"), now=el("p", el("small", now)), go=go
    )
