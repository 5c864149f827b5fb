"""The only place where text becomes HTML or SVG, so that it is always escaped."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """Finished HTML. Any other string is text."""


Child: TypeAlias = str | int | Iterable["Child"] | None

_VOID = frozenset({"input", "br", "hr", "img"})


def join(*children: Child) -> Markup:
    """Children side by side; `None` leaves nothing."""
    return Markup("".join(map(_html, children)))


def el(tag: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. `class_` is `class`, `data_x` is `data-x`; `None` and `False` are left out."""
    opening = tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + name.rstrip("_").replace("_", "-")
            if value is not True:
                opening += f'="{escape(str(value))}"'
    if tag in _VOID:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{''.join(map(_html, children))}</{tag}>")


def _html(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if child is None:
        return ""
    if isinstance(child, str | int):
        return escape(str(child), quote=False)
    return "".join(map(_html, child))
