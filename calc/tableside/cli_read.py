"""`tableside read FILE [--json]`: what the tracker would add from a roster or from stat blocks."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO

from tableside.creatures.read import MOST_CHARACTERS
from tableside.encounter.arrivals import wording
from tableside.encounter.arrivals.arrival import Arrival, Arrivals
from tableside.encounter.arrivals.read import read_arrivals
from tableside.encounter.roster import Initiative, UnclearError
from tableside.encounter.state import RefusedError


def read_file(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tableside read",
        description="Show what the tracker would add from a roster, a stat block or JSON.",
    )
    parser.add_argument("file", metavar="FILE", help="UTF-8 text. Give - for standard input.")
    parser.add_argument(
        "--initiative",
        type=str.lower,
        choices=[each.value for each in Initiative],
        help="What a roster's Init numbers are, where they have no sign.",
    )
    parser.add_argument("--json", action="store_true", help="Print one JSON object.")
    options = parser.parse_args(words)
    try:
        with TextIOWrapper(_opened(options.file), encoding="utf-8-sig") as file:
            text = file.read(MOST_CHARACTERS + 1)
        read = read_arrivals(text, options.initiative)
    except OSError as error:
        cause = f"{error.strerror}."
    except UnicodeDecodeError:
        cause = "It is not UTF-8 text. Save it as UTF-8, or in a spreadsheet as CSV UTF-8."
    except UnclearError as error:
        cause = f"{error} Add --initiative totals or --initiative modifiers."
    except RefusedError as error:
        cause = str(error)
    else:
        report = {"creatures": list(map(_creature, read.found)), "left_out": read.left_out}
        print(json.dumps(report, indent=2) if options.json else "\n".join(_prose(read)))
        return 0
    print(f"{parser.prog}: {options.file}: {cause}", file=sys.stderr)
    return 2


def _opened(name: str) -> BinaryIO:
    return sys.stdin.buffer if name == "-" else Path(name).open("rb")


def _creature(arrival: Arrival) -> dict[str, Any]:
    block = arrival.block
    reported: dict[str, Any] = {
        "name": arrival.name,
        "count": arrival.count,
        "side": arrival.side or None,
        "ac": arrival.armor,
        "hp": arrival.max_hp,
        "damage_taken": arrival.damage,
        "initiative": arrival.modifier,
        "roll": arrival.roll,
        "abilities": {each.ability: each.score for each in block.scores} if block else {},
        "attacks": [
            {"name": each.name, "bonus": each.attack.bonus, "damage": each.attack.dealt}
            for each in (block.attacks if block else ())
            if each.attack
        ],
    }
    if not block:
        return reported
    return reported | {
        "size": block.size or None,
        "speed": block.speed,
        "saves": {each.ability: each.save for each in block.scores},
        **{
            name: [f"{each.type} {each.only}".strip() for each in getattr(block, name)]
            for name in ("resistances", "immunities", "vulnerabilities")
        },
        "condition_immunities": block.condition_immunities,
        "details": {each.label: each.text for each in block.details},
        "features": [
            {"section": each.section, "name": each.name, "text": each.text}
            for each in block.features
        ],
        "unread": block.unread,
    }


def _prose(read: Arrivals) -> Iterator[str]:
    for each in read.found:
        count = f" x{each.count}" if each.count > 1 else ""
        yield f"{each.name}{count}" + (f" ({each.side})" if each.side else "")
        yield "  " + " · ".join((*wording.kind(each), *wording.numbers(each)))
        yield from (f"  {attack}" for attack in wording.attacks(each))
        yield from (f"  {part}" for part in (each.block.unread if each.block else ()))
    yield from (f"Left out: {reason}" for reason in read.left_out)
