"""The panels that pick targets: one for an attack, and many for an effect."""

from collections.abc import Iterator

from tableside.core.dice.odds import RollMode
from tableside.core.wording import signed
from tableside.encounter import act_text, acts, attacking, health
from tableside.encounter.acts import Act
from tableside.encounter.events import OnSave
from tableside.encounter.state import Combatant, Fight
from tableside.encounter.view import conditions, keypad, parts
from tableside.encounter.view.frame import box, frame, labelled, menu, one_of, toggle
from tableside.encounter.view.parts import button, does
from tableside.html.markup import Markup, el

_LONGEST_DAMAGE = 80


def panel(fight: Fight, name: str) -> Markup | None:
    """For `many`, or for `attack:WHO:ACT` and `many:WHO:ACT`."""
    kind, *about = name.split(":")
    if not about:
        return frame(name, "Many targets", _many(fight, None, 0, None))
    combatant, place = fight.by_id.get(int(about[0])), int(about[1])
    listed = acts.acts_of(fight, combatant) if combatant else []
    if combatant is None or place >= len(listed):
        return None
    body = _attack if kind == "attack" else _many
    act = listed[place]
    return frame(name, f"{combatant.name}: {act.title}", body(fight, combatant, place, act))


def _candidates(fight: Fight, by: Combatant | None) -> list[Combatant]:
    """Its opponents first, and those who are down last."""
    hostile = by is not None and (by.is_hostile or by.is_lair)
    creatures = (each for each in fight.combatants if not each.is_lair)
    return sorted(creatures, key=lambda each: (each.is_down, each.is_hostile == hostile))


def _limits(fight: Fight, targets: list[Combatant]) -> list[str]:
    return list(dict.fromkeys(words for each in targets for words in health.limits_of(fight, each)))


def _attack(fight: Fight, attacker: Combatant, place: int, act: Act) -> Markup:
    combat = fight.book.combat
    targets = [each for each in _candidates(fight, attacker) if each is not attacker]
    modes = (toggle(m.capitalize(), name="mode", value=m) for m in list(RollMode)[1:])
    kinds = {"": "The usual"} | {k: k.replace("-", " ").capitalize() for k in combat.attack_kinds}
    swayed = attacking.modes_against(fight, attacker, act.attack, targets) if act.attack else {}
    dice = el(
        "div",
        labelled("Your own d20", box("d20", inputmode="numeric", placeholder="Optional")),
        labelled(
            "Second d20",
            box("second_d20", inputmode="numeric", placeholder="Optional"),
            "tracker-second-die",
        )
        if combat.has_advantage
        else None,
        class_="tracker-pairs",
    )
    stated = f"{signed(act.attack.bonus)} to hit, {act.attack.damage}" if act.attack else ""
    return el(
        "div",
        el("p", stated.removesuffix(", "), ". Tap a target to roll.", class_="tracker-hint"),
        el(
            "div",
            one_of("Roll with", modes) if combat.has_advantage else None,
            menu("kind", kinds, aria_label="Kind of attack") if combat.attack_kinds else None,
            keypad.limit_toggle(_limits(fight, targets), checked=True),
            class_="tracker-toggles",
        ),
        dice if combat.rolls_attacks else None,
        el(
            "div",
            (
                button(
                    el(
                        "span",
                        each.name,
                        el("small", _defense(fight, each), _sway(swayed.get(each.id))),
                    ),
                    parts.hit_points(each),
                    data_do=does("attack", who=attacker.id, act=place, target=each.id),
                    data_sheet="",
                )
                for each in targets
            ),
            class_="tracker-targets",
        ),
        class_="tracker-aim",
        data_fields=True,
    )


def _sway(mode: RollMode | None) -> Markup | None:
    if mode in (None, RollMode.NORMAL):
        return None
    return el("b", f" · with {str(mode).capitalize()}", class_="tracker-sway")


def _defense(fight: Fight, target: Combatant) -> str:
    armor = fight.book.combat.bearing(target.sheet, fight.rules).armor
    held = (parts.effect_name(fight, each) for each in parts.totals(target))
    return " · ".join(("No AC set" if armor is None else f"AC {armor}", *held))


def _many(fight: Fight, by: Combatant | None, place: int, act: Act | None) -> Markup:
    combat, save = fight.book.combat, act.save if act else None
    acting = fight.by_id[fight.acting.who] if fight.acting else None
    targets = [each for each in _candidates(fight, by or acting) if each is not by]
    dealt = " + ".join(f"{each.dice} {each.type}".strip() for each in save.damage) if save else None
    amount = box(
        "amount",
        dealt,
        inputmode="text" if save else "none",
        placeholder="No damage" if save else "27, or 8d6",
        aria_label="Amount",
        maxlength=_LONGEST_DAMAGE,
    )
    types = [keypad.type_toggle(kind) for kind in _for_areas(combat.damage_types)]
    # An action's own condition has to be seen. Otherwise a phone needs the room for the targets.
    condition = _condition(fight, by or acting, act)
    rarer = (
        None if act else condition,
        keypad.limit_toggle(_limits(fight, targets), checked=False),
    )
    effect = el(
        "div",
        el("p", combat.distances(act.text), class_="tracker-act-text", tabindex=0)
        if act and act.text
        else None,
        el(
            "div",
            amount,
            None if save else keypad.keys((*"12345", "d", "back", *"67890", "+", "clear")),
            one_of("Type", types, "tracker-moves tracker-line") if types and not dealt else None,
            class_="tracker-keypad",
        ),
        condition if act else None,
        class_="tracker-effect",
    )
    stated = conditions.save_fields(fight, save.ability if save else "", save.dc if save else None)
    return el(
        "div",
        effect,
        el(
            "div",
            (_target(fight, each, rolls=bool(save)) for each in targets),
            class_="tracker-saves",
        ),
        el("div", rarer, class_="tracker-effect") if any(rarer) else None,
        el(
            "div",
            stated,
            el("div", _verdicts(by, place, act), class_="tracker-verdicts"),
            class_="tracker-settling",
            data_known_save=bool(save),
        ),
        class_="tracker-many",
        data_fields=True,
    )


def _for_areas(types: tuple[str, ...]) -> list[str]:
    """What weapons deal is the least likely here, so it goes last."""
    first = [kind for kind in ("fire", "cold", "lightning", "poison") if kind in types]
    return list(dict.fromkeys((*first, *sorted(types))))


def _target(fight: Fight, target: Combatant, *, rolls: bool) -> Markup:
    """A tap on the name picks the likely column."""
    columns = {"hit": "Hit", "saved": "Saved"} | (
        {"rolls": "Roll"} if fight.book.combat.abilities else {}
    )
    usual = "rolls" if rolls and "rolls" in columns and not target.is_player else "hit"
    toggles = (
        toggle(
            label,
            name=name,
            value=target.id,
            id=f"tracker-{name}-{target.id}",
            aria_label=f"{label}: {target.name}",
        )
        for name, label in columns.items()
    )
    hp = el("small", "Down" if target.is_down else target.sheet.hp)
    name = el("label", target.name, " ", hp, for_=f"tracker-{usual}-{target.id}")
    return one_of(target.name, (name, *toggles), "tracker-save")


def _condition(fight: Fight, causer: Combatant | None, act: Act | None) -> Markup:
    known = fight.book.combat.conditions
    condition, lasts = act_text.inflicted(act.text if act else "")
    names = {"": "None"} | {kind.name: known.label(kind.name) for kind in known}
    return el(
        "div",
        labelled(
            "Condition if hit",
            menu("condition", names, known.named(condition)),
            "tracker-condition-field",
        ),
        labelled(
            "Lasting", menu("lasts", conditions.durations(fight, causer), lasts), "tracker-lasting"
        ),
        class_="tracker-pairs",
    )


def _verdicts(by: Combatant | None, place: int, act: Act | None) -> Iterator[Markup]:
    """The stylesheet shows the plain button while no save can make a difference to the damage."""
    source = {"by": by.id, "act": place} if by else {}
    stated = act.save if act else None
    yield button("Apply", data_do=does("affect", **source), data_sheet="", class_=parts.PRIMARY)
    for on_save, label in ((OnSave.NOTHING, "Nothing on a save"), (OnSave.HALF, "Half on a save")):
        likely = stated is None or stated.half_on_success == (on_save is OnSave.HALF)
        yield button(
            label,
            data_do=does("affect", on_save=on_save, **source),
            data_sheet="",
            data_on_save=True,
            class_=parts.PRIMARY if likely else "ts-button",
        )
