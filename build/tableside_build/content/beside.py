"""Pairing each calculator with its rule, so that a wide screen can set them side by side."""

import re

_CALCULATOR = re.compile(
    r'^<div>(<tableside-calc\b[^>]*? data-rests-on="[\w-]+\.([\w-]+)".*?</tableside-calc>)</div>',
    re.DOTALL | re.MULTILINE,
)
_HEADING = re.compile(r'^<h([1-6])\b[^>]*? id="([\w-]+)"', re.MULTILINE)


def with_calculators_beside(html: str) -> str:
    """The order stays as written, which is the order on a phone."""
    calculators = [each for each in _CALCULATOR.finditer(html) if "data-own-page" not in each[0]]
    headings = list(_HEADING.finditer(html))
    starts = []
    for place, calculator in enumerate(calculators):
        earliest = calculators[place - 1].end() if place else 0
        above = [each for each in headings if earliest <= each.start() < calculator.start()]
        own = [each for each in above if each[2] == calculator[2]]
        starts.append((own or above or [calculator])[-1])
    parts, done = [], 0
    for place, (calculator, start) in enumerate(zip(calculators, starts, strict=True)):
        level = "6" if start is calculator else start[1]
        ends = [each for each in headings if each.start() > calculator.start() and each[1] <= level]
        end = min((each.start() for each in (*ends, *starts[place + 1 :])), default=len(html))
        parts += [
            html[done : start.start()],
            f'<div class="ts-beside"><div>{html[start.start() : calculator.start()]}</div>',
            f'<div class="ts-beside-calculator">{calculator[1]}</div>',
            f"<div>{html[calculator.end() : end]}</div></div>",
        ]
        done = end
    return "".join((*parts, html[done:]))
