"""The screen before a round that needs an order: the rules, the roster and the rolls."""

from collections.abc import Mapping, Sequence

from tableside.books.satora.initiative.options import ADD_ONS
from tableside.books.satora.initiative.variants import Variant, check_mix
from tableside.core.dice.odds import RollMode
from tableside.core.wording import signed
from tableside.encounter.actions import OPTIONS, option_applies
from tableside.encounter.lineup import editable
from tableside.encounter.roster import PROFILE
from tableside.encounter.rulebooks import RULEBOOKS, Standing, level_of
from tableside.encounter.saves import Save
from tableside.encounter.setup import yet_to_roll
from tableside.encounter.state import Book, Combatant, Fight, Phase
from tableside.encounter.view import parts
from tableside.encounter.view.parts import button, does
from tableside.forms.fields import Choice
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets import controls

_FLAGS = ("surprised", "ambusher", "prepared", "leader", "starter")


def screen(save: Save, links: Links) -> Markup:
    fight = save.fight
    rulebook, opening = RULEBOOKS[fight.book], fight.phase is Phase.SETUP
    modes, standings = rulebook.rollers(fight), rulebook.standings(fight)
    sides: dict[str, list[Combatant]] = {}
    for each in sorted(fight.combatants, key=lambda each: not each.is_player):
        sides.setdefault(each.side, []).append(each)
    return join(
        el(
            "header",
            el("h2", "New fight" if opening else f"Order for round {fight.round}"),
            el("p", parts.rule_links(fight, links)),
            class_="tracker-head",
        ),
        el(
            "div",
            (_books(fight), _rules(fight), parts.roster_form("tracker-roster", fight))
            if opening
            else None,
            (_side(fight, name, members, modes, standings) for name, members in sides.items()),
            _starter(fight) if opening and sides else None,
            None if sides else _first_steps(links),
            class_="tracker-body",
            id="tracker-lineup",
        ),
        _dock(save, rolls=bool(modes)),
    )


def _books(fight: Fight) -> Markup:
    books = (
        button(
            book.label,
            data_do=does("book", book=book),
            aria_pressed=str(book is fight.book).lower(),
            data_accent=book,
        )
        for book in Book
    )
    return el("div", books, class_="tracker-books", role="group", aria_label="Book")


def _rules(fight: Fight) -> Markup | None:
    if fight.book is not Book.SATORA:
        return None
    values, variants = vars(fight.options), fight.options.variants
    main, add_ons = (
        el(
            "div",
            (
                parts.field(each, values, f"tracker-{each.name}")
                for each in OPTIONS
                if each.field.section == section and option_applies(each, values)
            ),
            class_="tracker-fields",
        )
        for section in ("", ADD_ONS)
    )
    warnings = check_mix(variants)
    if fight.options.critical and (fight.options.dice != "d20" or fight.plays(Variant.PASSIVE)):
        warnings.append("Critical Scores has no effect, as nobody rolls a d20.")
    picked = ", ".join(variant.label for variant in variants) or "none"
    return el(
        "div",
        el("details", el("summary", f"Variants: {picked}"), main, class_="ts-fold"),
        el("details", el("summary", ADD_ONS), add_ons, class_="ts-fold"),
        (el("p", warning, class_="tracker-warning") for warning in warnings),
        id="tracker-rules",
        data_fields=True,
        data_change=does("options"),
    )


def _first_steps(links: Links) -> Markup:
    return el(
        "p",
        "Only a name is needed. You can also paste rows from a spreadsheet. The Party is kept for "
        "your next fight. ",
        el("a", "What a line can hold", href=f"{links.root}manual/tracker/#the-roster"),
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
    for flag in RULEBOOKS[fight.book].opening_flags if opening else ():
        on = all(getattr(each, flag) for each in members)
        action = does("edit", who=[each.id for each in members], set={flag: not on})
        label = PROFILE[flag].field.label.split()[0]
        toggles.append(button(label, data_do=action, aria_pressed=str(on).lower()))
    worn = any(each.damage or each.effects or each.temporary_hp for each in members)
    rested = opening and members[0].is_player and worn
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
    by_level = fight.book is Book.PEN_AND_DAGGER
    facts = [] if by_level else [f"Init {signed(combatant.modifier)}"]
    if fight.plays(Variant.STRATEGIC):
        known = combatant.intelligence
        facts.append("no Int set" if known is None else f"Int {signed(known)}")
    if combatant.max_hp:
        facts.append(f"{combatant.hp}/{combatant.max_hp} HP")
    if mode and mode is not RollMode.NORMAL:
        facts.append(mode.title())
    flags = (flag for flag in _FLAGS if getattr(combatant, flag))
    facts += [PROFILE[flag].field.label for flag in flags if flag in editable(fight, combatant)]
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
    if by_level:
        entry = _level(combatant)
    else:
        score = el("span", standing.score if standing else "", class_="tracker-score")
        entry = join(_roll_boxes(fight, combatant, mode) if mode else None, score)
    return el(
        "li",
        who,
        entry,
        id=f"tracker-entrant-{combatant.id}",
        class_="tracker-row",
        data_player=combatant.is_player,
    )


def _roll_boxes(fight: Fight, combatant: Combatant, mode: RollMode) -> Markup:
    dice, shown = RULEBOOKS[fight.book].dice(fight), (*combatant.rolls, "", "")
    boxes = (
        el(
            "input",
            type="text",
            name="roll",
            value=shown[n],
            placeholder=dice,
            inputmode="numeric",
            autocomplete="off",
            aria_label=f"{'Second roll' if n else 'Roll'} for {combatant.name}",
        )
        for n in range(len(mode.dice))
    )
    action = does("enter-roll", who=combatant.id)
    return el("span", boxes, class_="tracker-rolls", data_fields=True, data_change=action)


def _level(combatant: Combatant) -> Markup | None:
    levels = PROFILE["level"].field
    if not isinstance(levels, Choice):
        return None
    menu = controls.menu(
        levels,
        level_of(combatant),
        blank=combatant.is_player,
        hints={},
        name="level",
        aria_label=f"Success level for {combatant.name}",
    )
    action = does("edit", who=[combatant.id])
    return el("span", menu, class_="tracker-level", data_fields=True, data_change=action)


def _starter(fight: Fight) -> Markup | None:
    if not fight.plays(Variant.DYNAMIC) and not fight.plays(Variant.REFLECTIVE):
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
    by_level = fight.book is Book.PEN_AND_DAGGER
    return "Pick each hero's success level" if by_level else "These rules need no rolls"


def _dock(save: Save, *, rolls: bool) -> Markup:
    fight = save.fight
    missing = len(yet_to_roll(fight))
    start = "Start the fight" if fight.phase is Phase.SETUP else f"Start round {fight.round}"
    label = "Roll the rest" if any(each.rolls for each in fight.combatants) else "Roll for all"
    roll = button(label if missing else "Roll all again", data_do=does("roll"))
    return el(
        "div",
        (el("p", line, class_="tracker-news") for line in fight.news),
        parts.error_line(),
        el(
            "div",
            roll if rolls else el("p", el("small", _no_rolls(fight))),
            None
            if fight.phase is Phase.SETUP
            else parts.icon_button("Add combatants", data_sheet="add"),
            parts.icon_button("Menu", data_sheet="menu"),
            class_="tracker-now",
        ),
        el(
            "div",
            parts.history_buttons(save),
            button(
                start,
                el("small", "Rolls any left blank") if missing else None,
                class_=parts.PRIMARY,
                id="tracker-go",
                data_do=does("start"),
                data_fields_of="tracker-roster",
                disabled=not fight.combatants,
            ),
            class_="tracker-main",
        ),
        class_="tracker-dock",
        id="tracker-dock",
    )
