"""Everything that a table can choose in a book, as plain data for a page without Python.

`docs/assets/scripts/table/choices.ts` is the other end.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from tableside.books import BOOKS
from tableside.catalog import catalog
from tableside.core.rulings import Ruling
from tableside.forms.fields import Choice, Choices, Flag, Integer
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of
from tableside.game_table.guide import Guide
from tableside.game_table.interplay import Setting, clashes, prerequisites
from tableside.game_table.stored import rules_class

Plain = dict[str, Any]
OPTIONAL_RULES, RULINGS = "More optional rules", "More rulings"


@dataclass(frozen=True)
class RuleText:
    """What the site's pages say of one rule."""

    title: str
    address: str
    lead: str
    optional: bool


def guide_of(book: str) -> Guide:
    has_one = find_spec(f"{BOOKS[book].package}.table_guide")
    guide: Guide = BOOKS[book].module("table_guide").GUIDE if has_one else Guide()
    return guide


def choices_in(book: str, texts: Mapping[str, RuleText]) -> Plain:
    """`texts` holds the book's rules, by id."""
    kind, guide = rules_class(book), guide_of(book)
    needed = prerequisites(kind)
    of_fields = [
        choice | {"shown": [way.plain() for way in needed.get(name, ())]}
        for name, parameter in form_of(kind).items()
        for choice in _field_choices(parameter, guide)
    ]
    alone = [id for id, text in texts.items() if text.optional and id not in guide.rules]
    rulings = [each for each in catalog(book).rulings.values() if each.others]
    rulings.sort(key=lambda each: texts[each.rule].title)
    choices = [
        *of_fields,
        *(_optional_rule(id, texts[id]) for id in alone),
        *(_ruling(each, texts[each.rule]) for each in rulings),
    ]
    ids = {each["id"] for each in choices}
    if unknown := [id for id in guide.first if id not in ids] + [*guide.rules.keys() - texts]:
        raise ValueError(f"The table guide of {book} names what it lacks: {', '.join(unknown)}")
    for choice in choices:
        if choice["rule"]:
            choice["address"] = texts[choice["rule"]].address
            # "Points" is clear under the heading Variants, and nowhere else.
            if choice["kind"] == "item":
                choice["label"] = texts[choice["rule"]].title
    switches = {id: _switch(name, ids) for id, name in guide.rules.items()}
    return {
        "choices": choices,
        "first": guide.first,
        "switches": switches | {id: [f"rule:{id}", True] for id in alone},
        "clashes": [each.plain() for each in clashes(kind)],
        "calculators": bindings(book),
    }


def bindings(book: str) -> dict[str, dict[str, str]]:
    """For each calculator, the field of `Rules` behind each option: the one with the same label."""
    fields = {(type(p.field), p.field.label): n for n, p in form_of(rules_class(book)).items()}
    bound = {
        id: {
            option: fields[key]
            for option, parameter in calculator.parameters.items()
            if (key := (type(parameter.field), parameter.field.label)) in fields
        }
        for id, calculator in catalog(book).calculators.items()
    }
    return {id: options for id, options in bound.items() if options}


def _field_choices(parameter: Parameter, guide: Guide) -> Iterator[Plain]:
    name, field = parameter.name, parameter.field

    def choice(id: str, kind: str, label: str, default: Any, **more: Any) -> Plain:
        rules = [rule for rule, switch in guide.rules.items() if switch == id]
        rules += [rule for rule, switch in guide.rules.items() if switch.startswith(f"{id}=")]
        return {
            "id": id,
            "kind": kind,
            "key": name,
            "label": label,
            "effect": guide.effects.get(id, field.help),
            "group": guide.groups.get(field.section, field.section) or OPTIONAL_RULES,
            "rule": rules[0] if rules else "",
            "default": default,
            **more,
        }

    if isinstance(field, Choices):
        for item, label in field.labels.items():
            yield choice(Setting(name, item, is_item=True).choice, "item", label, False, item=item)
    elif isinstance(field, Choice):
        titles: dict[str | None, str] = {None: field.blank} if parameter.default is None else {}
        titles.update(field.labels.items())
        answers = [
            {"value": value, "title": title, "says": guide.effects.get(f"{name}={value}", "")}
            for value, title in titles.items()
        ]
        yield choice(name, "menu", field.label, parameter.default, answers=answers)
    elif isinstance(field, Integer):
        limits = {"least": field.least, "most": field.most}
        yield choice(name, "number", field.label, parameter.default, **limits)
    elif isinstance(field, Flag):
        yield choice(name, "flag", field.label, parameter.default)
    else:
        raise TypeError(f"A table cannot choose {name}, which is a {type(field).__name__}")


def _switch(name: str, choices: set[str]) -> list[Any]:
    """A choice, and the value that puts the rule in play. True is any but the default."""
    return [name, True] if name in choices else name.split("=")


def _optional_rule(id: str, text: RuleText) -> Plain:
    return {
        "id": f"rule:{id}",
        "kind": "rule",
        "key": id,
        "label": text.title,
        "effect": text.lead,
        "group": OPTIONAL_RULES,
        "rule": id,
        "default": False,
    }


def _ruling(ruling: Ruling, text: RuleText) -> Plain:
    return {
        "id": f"ruling:{ruling.id}",
        "kind": "ruling",
        "key": ruling.id,
        "label": text.title,
        "effect": "",
        "group": RULINGS,
        "rule": ruling.rule,
        "default": ruling.reading,
        "answers": answers_of(ruling),
    }


def answers_of(ruling: Ruling) -> list[Plain]:
    """Its readings, the default first."""
    readings = ruling.readings.values()
    return [{"value": each.name, "title": each.title, "says": each.we_rule} for each in readings]
