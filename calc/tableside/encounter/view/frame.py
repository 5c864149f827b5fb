"""The frame of a panel, and the controls that several panels use."""

from collections.abc import Iterable, Mapping

from tableside.encounter.view import parts
from tableside.html.markup import Child, Markup, el


def frame(name: str, title: str, body: Child, aside: Child = None, tabs: Child = None) -> Markup:
    return el(
        "dialog",
        el("header", el("h2", title, id="tracker-sheet-title", tabindex=-1, autofocus=True), aside),
        el("div", body, class_="tracker-sheet-body", id=f"tracker-sheet-{name}"),
        parts.error_line(),
        el("footer", tabs, parts.icon_button("Close", data_sheet="")),
        id="tracker-sheet",
        class_="tracker-sheet",
        aria_labelledby="tracker-sheet-title",
    )


def toggle(*label: Child, icon: str | None = None, **attributes: object) -> Markup:
    """A tick box drawn as a chip."""
    box = el("input", type="checkbox", **attributes)
    return el("label", box, el("span", label, data_icon=icon), class_="tracker-toggle")


def one_of(label: str, toggles: Iterable[Child], class_: str = "tracker-toggles") -> Markup:
    """Toggles of which at most one is on. Unlike radio buttons, a second tap clears them."""
    return el("div", toggles, class_=class_, role="group", aria_label=label, data_one_of=True)


def menu(name: str, options: Mapping[str, str], chosen: str = "", **attributes: object) -> Markup:
    listed = (el("option", text, value=v, selected=v == chosen) for v, text in options.items())
    return el("select", listed, name=name, **attributes)


def box(name: str, value: object = None, **attributes: object) -> Markup:
    return el("input", type="text", name=name, value=value, autocomplete="off", **attributes)


def labelled(label: str, control: Markup, class_: str = "") -> Markup:
    return el("label", el("span", label), control, class_=f"tracker-labelled {class_}".strip())
