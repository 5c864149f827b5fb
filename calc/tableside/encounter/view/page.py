"""The whole tracker, for whichever phase the fight is in."""

from collections.abc import Sequence

from tableside.encounter.saves import Save
from tableside.encounter.state import Fight, Phase
from tableside.encounter.view import focus, lineup, parts, play
from tableside.encounter.view.sheets import sheet
from tableside.html.links import Links
from tableside.html.markup import Markup, el


def tracker(
    save: Save,
    links: Links,
    open_sheet: str = "",
    kept: Sequence[str] = (),
    *,
    wide: bool = True,
    selected: int | None = None,
) -> Markup:
    """`kept` names the saves that were set aside. A wide screen also shows who is `selected`."""
    fight = save.fight
    playing = fight.phase is Phase.PLAYING
    return el(
        "div",
        (play.screen if playing else lineup.screen)(save, links),
        el("div", focus.pane(fight, selected, links), class_="tracker-beside")
        if playing and wide
        else None,
        sheet(fight, open_sheet, links, kept, save.log),
        class_="tracker",
        data_accent=fight.book,
        data_phase=fight.phase,
        data_turn=moment(fight),
    )


def moment(fight: Fight) -> str:
    """A text that changes whenever play passes on."""
    return f"{fight.phase} {fight.round} {fight.current}"


def unreadable(reason: str, *, newer: bool) -> Markup:
    advice = "Go online and reload to get the newer version. " if newer else ""
    return el(
        "div",
        el("h2", "Your saved fight cannot be opened"),
        el("p", reason),
        el("p", f"{advice}The save is untouched. If you start afresh, it is kept under Menu."),
        el(
            "div",
            parts.button("Download it", data_local="download-stored"),
            parts.button("Set it aside and start afresh", data_local="set-aside"),
            class_="tracker-menu",
        ),
        class_="tracker tracker-unreadable",
    )
