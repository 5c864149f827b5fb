"""A combatant's attacks and limited uses: as buttons on its row, and as a panel."""

from collections.abc import Iterator

from tableside.core.wording import signed
from tableside.creatures.stat_block import Section
from tableside.encounter import act_text, acts, attacking
from tableside.encounter.acts import Act
from tableside.encounter.state import Combatant, Fight
from tableside.encounter.view import focus
from tableside.encounter.view.frame import box, labelled, menu, toggle
from tableside.encounter.view.parts import button, does
from tableside.html.markup import Markup, el, join

_MOST_SHORTCUTS = 6
_ON_ITS_TURN = (Section.ACTIONS, Section.BONUS_ACTIONS, Section.LAIR_ACTIONS)
_LIMITS = {
    "": "None",
    **{f"uses:{count}": f"{count} between rests" for count in (1, 2, 3, 4, 5, 6, 10)},
    **{f"recharge:{face}": f"Recharge {face}–6" for face in (4, 5)},
    "recharge:6": "Recharge 6",
}


def at_hand(fight: Fight, combatant: Combatant) -> Iterator[Markup]:
    """For the row of whoever is acting."""
    bearing = fight.book.combat.bearing(combatant.sheet, fight.rules)
    if bearing.notes:
        yield el("p", " · ".join(bearing.notes), class_="tracker-bearing")
    if bearing.can_act and (several := multiattack(fight, combatant)):
        yield several
    others = (
        button(
            each.name,
            el("small", f"{left} legendary"),
            data_sheet=f"acts:{each.id}",
            class_="ts-button tracker-legendary",
        )
        for each in fight.combatants
        if each is not combatant and (left := acts.legendary_left(fight, each)) and not each.is_down
    )
    many = button("Many targets", data_sheet="many", data_icon="damage")
    own = (_again(fight), shortcuts(fight, combatant)) if bearing.can_act else None
    yield el("div", own, many, others, class_="tracker-moves tracker-line")


def multiattack(fight: Fight, combatant: Combatant) -> Markup | None:
    text = fight.book.combat.distances(act_text.multiattack(fight, combatant))
    return el("p", el("b", "Multiattack. "), text, class_="tracker-multiattack") if text else None


def _again(fight: Fight) -> Markup | None:
    if not (fight.swung and attacking.again(fight)):
        return None
    target = fight.by_id[fight.swung.target].name
    return button(
        "Same again",
        el("small", f"{fight.swung.count} made"),
        title=f"The same attack on {target}",
        data_do=does("attack-again"),
        class_="ts-button tracker-offer",
    )


def shortcuts(fight: Fight, combatant: Combatant) -> list[Markup]:
    """A button for each of its usual acts that is rolled."""
    return [
        _rolls(fight, combatant, place, act, act.title, el("small", _figure(combatant, act)))
        for place, act in enumerate(acts.acts_of(fight, combatant))
        if (act.attack or act.save) and act.section in _ON_ITS_TURN
    ][:_MOST_SHORTCUTS]


def facts(fight: Fight, combatant: Combatant) -> Iterator[str]:
    """For its row: what its conditions leave of it, and its legendary actions."""
    sheet = combatant.sheet
    armor = sheet.armor
    if sheet.effects or sheet.damage:
        bearing = fight.book.combat.bearing(sheet, fight.rules)
        armor = bearing.armor
        if not bearing.can_act and not sheet.has_fallen:
            yield "Cannot act"
        elif bearing.speed and bearing.can_act:
            yield f"Speed {bearing.speed}"
    if armor is not None:
        yield f"AC {armor}" if armor == sheet.armor else f"AC {armor} (of {sheet.armor})"
    if most := acts.legendary_uses(fight, combatant):
        yield f"Legendary {acts.legendary_left(fight, combatant)}/{most}"
    if combatant.hidden:
        yield "Hidden from players"


def body(fight: Fight, combatant: Combatant) -> Markup:
    listed = acts.acts_of(fight, combatant)
    most, block = acts.legendary_uses(fight, combatant), fight.stat_block_of(combatant)
    left = f"Legendary actions: {acts.legendary_left(fight, combatant)} of {most} left."
    has_lair = block and any(each.section is Section.LAIR_ACTIONS for each in block.features)
    placed = any(c.is_lair and c.stat_block == combatant.stat_block for c in fight.combatants)
    lair = button("Add its lair", data_do=does("add-lair", of=combatant.id), data_sheet="")
    lair_text = (
        el("p", fight.book.combat.distances(each.text), class_="tracker-hint")
        for each in (block.features if block and combatant.is_lair else ())
        if each.section is Section.LAIR_ACTIONS
    )
    return join(
        el("p", left, class_="tracker-hint") if most else None,
        multiattack(fight, combatant),
        el(
            "ul",
            (_act(fight, combatant, *each) for each in enumerate(listed)),
            class_="tracker-held",
        ),
        lair if has_lair and not placed else None,
        lair_text,
        _new_act(fight, combatant, len(listed), opened=not (listed or block)),
        None if combatant.is_lair else focus.stat_block(fight, combatant),
    )


def _figure(combatant: Combatant, act: Act) -> str:
    if acts.uses_left(combatant, act) == 0:
        return "spent"
    if act.attack:
        return signed(act.attack.bonus)
    return f"DC {act.save.dc} {act.save.ability[:3].capitalize()}" if act.save else ""


def _rolls(fight: Fight, combatant: Combatant, place: int, act: Act, *label: str) -> Markup:
    return button(
        label,
        data_sheet=f"{'attack' if act.attack else 'many'}:{combatant.id}:{place}",
        disabled=not acts.is_open(fight, combatant, act),
    )


def _act(fight: Fight, combatant: Combatant, place: int, act: Act) -> Markup:
    who, left = combatant.id, acts.uses_left(combatant, act)
    details = (
        f"{signed(act.attack.bonus)} {act.attack.damage}" if act.attack else "",
        f"DC {act.save.dc} {act.save.ability.capitalize()}" if act.save else "",
        f"{left} of {act.uses} left" if act.uses else "",
        f"recharge {act.recharge}+" if act.recharge else "",
        f"costs {act.cost} legendary" if act.cost else "",
    )
    buttons = []
    if (act.uses and left != act.uses) or (act.cost and combatant.legendary_spent):
        back = does("use", who=who, act=place, back=True)
        buttons.append(button("+1", data_do=back, aria_label=f"Give back: {act.title}"))
    if any(each.name == act.name for each in combatant.features):
        forget = does("forget", who=who, name=act.name)
        buttons.append(button("Drop", data_do=forget, aria_label=f"Drop {act.title}"))
    if act.attack and act.save:
        buttons.append(button("Save", data_sheet=f"many:{who}:{place}"))
    if act.attack or act.save:
        buttons.append(_rolls(fight, combatant, place, act, "Roll"))
    elif act.uses or act.cost:
        closed = not acts.is_open(fight, combatant, act)
        action = does("use", who=who, act=place)
        buttons.append(
            button("Use", data_do=action, disabled=closed, aria_label=f"Use {act.title}")
        )
    return el("li", el("p", act.title, el("small", " · ".join(filter(None, details)))), buttons)


def _new_act(fight: Fight, combatant: Combatant, count: int, *, opened: bool) -> Markup:
    """Its id changes with the number of acts, which empties it once one is added."""
    example = f"1d8+3 {next(iter(fight.book.combat.damage_types), '')}".strip()
    fields = (
        labelled("Name", box("name", placeholder="Bite")),
        labelled("To hit", box("bonus", placeholder="+5")),
        labelled("Deals", box("damage", placeholder=example, autocapitalize="none")),
        labelled("Limit", menu("limit", _LIMITS)),
        toggle("Ranged", name="ranged", value="1"),
        button("Add the action", data_do=does("learn", who=combatant.id), data_enter=True),
    )
    return el(
        "details",
        el("summary", "Add an attack or a limited use"),
        el("div", fields, class_="tracker-pairs", data_fields=True),
        class_="ts-fold",
        open=opened,
        id=f"tracker-new-act-{count}",
    )
