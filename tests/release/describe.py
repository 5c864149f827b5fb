"""What a release offers to programs, links and stored data, as plain data.

This runs against the released code, so it may use only import paths that every release has.
"""

import inspect
import json
import pkgutil
import symtable
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random

from bs4 import BeautifulSoup

import tableside
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.catalog import catalog
from tableside.encounter import events, moves, roster, saves
from tableside.encounter.machine import apply
from tableside.encounter.state import Book

ROSTER = """Ada +3 hp 30 ac 16
Zoë +1 hp 22
Goblin x3 +2 hp 7 ac 15 foes
Ogre -1 hp 59 foes"""

FIGHTS = {
    "satora": ("satora", (), "exhausted"),
    "satora-points": ("satora", ("points",), "frightened"),
    "satora-turning": ("satora", ("turning",), "stunned"),
    "house": ("house", (), "exhaustion"),
    "pen-and-dagger": ("pen-and-dagger", (), "Marked"),
    "behin-batean": ("behin-batean", (), "Marked"),
}
"""The book, the variants and an effect of each fight to save."""


def signature(value):
    """Each parameter as `name`, with `*` in front if keyword-only and `=` behind if optional."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    if any(each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD) for each in parameters):
        return None
    return " ".join(
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
    )


def public_names():
    """By module, each name that it declares, with a signature where it has one."""
    modules = {}
    for found in pkgutil.walk_packages(tableside.__path__, "tableside."):
        if "._" in found.name:
            continue
        module, names = import_module(found.name), {}
        for name in declared_names(module):
            value = getattr(module, name)
            names[name] = signature(getattr(value, "function", value))
            if isinstance(value, type):
                members = (member for member in vars(value) if not member.startswith("_"))
                names |= {f"{name}.{m}": signature(getattr(value, m, None)) for m in members}
        modules[found.name] = names
    return modules


def declared_names(module):
    table = symtable.symtable(inspect.getsource(module), module.__name__, "exec")
    declared = (each.get_name() for each in table.get_symbols() if each.is_assigned())
    return sorted(name for name in declared if not name.startswith("_") and hasattr(module, name))


def calculators():
    """Each option with its choices, and for each key of `values` some inputs that give it."""
    described = {}
    for id, calculator in catalog().calculators.items():
        options, inputs, keys = {}, [{}], {}
        for option, parameter in calculator.parameters.items():
            field = parameter.field
            options[option] = list(getattr(field, "labels", ()))
            texts = options[option] or (["1"] if type(field).__name__ == "Flag" else [])
            inputs += [{option: [text]} for text in texts]
        for option, roll in calculator.run({}).rolls.items():
            inputs += [calculator.write({option: roll(Random(seed))}) for seed in range(5)]
        for texts in inputs:
            with suppress(ValueError):
                for key in calculator.run(texts).values:
                    keys.setdefault(key, texts)
        described[id] = {"options": options, "values": keys}
    return described


def anchors(site):
    """By page address, the ids that a link can lead to."""
    pages = {}
    for path in sorted(site.rglob("index.html")):
        article = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser").article
        linkable = article.select(":is(h1, h2, h3, h4, h5, h6, .ruling, tableside-calc)[id]")
        address = path.relative_to(site).as_posix().removesuffix("index.html")
        pages[address] = " ".join(each["id"] for each in linkable)
    return pages


def summary(fight):
    """What a GM would check after reopening a fight."""
    return {
        "book": str(fight.book),
        "round": fight.round,
        "acting": fight.current,
        "turns": [f"{turn.key} {turn.score} {turn.status}" for turn in fight.turns],
        "combatants": [
            f"{each.name}, {each.side}, {each.hp}+{each.temporary_hp} of {each.max_hp}, "
            f"AC {each.armor}, {[(str(e.name), e.level, e.round) for e in each.effects]}"
            for each in fight.combatants
        ],
    }


def history(save):
    """The summary of each fight that Undo and Redo reach, oldest first."""
    while save.past:
        save = save.undo()
    fights = [save.fight]
    while save.future:
        save = save.redo()
        fights.append(save.fight)
    return [summary(fight) for fight in fights]


def played(book, variants, effect):
    """A fight in the middle of a round, with steps to undo and to redo."""
    save = saves.Save()

    def do(event):
        nonlocal save
        save = save.then(apply(save.fight, event), type(event).__name__)

    def next_turn():
        legal = moves.legal(save.fight)
        do(next((move for move in legal if move.kind is events.Kind.END), legal[0]))

    do(events.Configure(Book(book), Options(tuple(map(Variant, variants)))))
    do(events.Add(roster.parse(ROSTER, "Party")))
    if book == "pen-and-dagger":
        do(events.Edit((1, 2), {"level": SuccessLevel.NORMAL}))
    do(events.Start(seed=7))
    next_turn()
    do(events.HitPoints(1, events.Change.TEMPORARY, 4))
    do(events.HitPoints(1, events.Change.BLEED if book == "house" else events.Change.DAMAGE, 9))
    do(events.Afflict(2, effect))
    do(events.Afflict(2, effect))
    do(events.Afflict(6, "Hexed <b>", 3))
    next_turn()
    do(events.HitPoints(3, events.Change.DAMAGE, 7))
    do(events.Remove(4))
    return save.undo().undo()


def fights():
    saved = {name: played(*setting) for name, setting in FIGHTS.items()}
    return {name: {"save": saves.dumps(s), "history": history(s)} for name, s in saved.items()}


if __name__ == "__main__":
    site, folder = map(Path, sys.argv[1:])
    parts = {
        "names": public_names(),
        "calculators": calculators(),
        "anchors": anchors(site),
        "fights": fights(),
    }
    for name, part in parts.items():
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(part.items()))
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
