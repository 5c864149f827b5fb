"""Reading JSON that came from outside."""

import json
import re
from itertools import accumulate
from typing import Any

DEEPEST = 40

_ESCAPE = re.compile(r"\\.", re.DOTALL)


class TooDeepError(ValueError):
    pass


def read_json(text: str) -> Any:
    """`ValueError` if it is no JSON.

    Depth is checked first, because in the browser a parser that runs out of stack ends Python.
    """
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", outside_strings))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        raise TooDeepError(f"It is nested more than {DEEPEST} levels deep.")
    return json.loads(text.lstrip("\ufeff"))
