"""A stat block written as Markdown that reads back as the same stat block."""

from collections.abc import Iterator
from itertools import groupby

from tableside.core.wording import signed
from tableside.creatures.stat_block import StatBlock

_ABOVE_THE_SCORES = ("AC", "Initiative", "HP", "Speed")


def as_markdown(block: StatBlock) -> str:
    return "\n".join(_lines(block)) + "\n"


def _lines(block: StatBlock) -> Iterator[str]:
    yield f"# {block.name}"
    if block.kind:
        yield block.kind
    yield from (f"{d.label} {d.text}" for d in block.details if d.label in _ABOVE_THE_SCORES)
    # Where a line lists the saves, that line is the one to edit.
    listed = bool(block.detail("Saves"))
    for each in block.scores:
        save = "" if listed or each.save == each.modifier else f" save {signed(each.save)}"
        yield f"{each.ability[:3].title()} {each.score} ({signed(each.modifier)}){save}"
    yield from (f"{d.label} {d.text}" for d in block.details if d.label not in _ABOVE_THE_SCORES)
    for section, features in groupby(block.features, lambda each: each.section):
        yield f"\n## {section.label}"
        for feature in features:
            name = f"**{feature.name}.** " if feature.name else ""
            yield "\n" + name + feature.text.replace("\n", "\n\n  ")
