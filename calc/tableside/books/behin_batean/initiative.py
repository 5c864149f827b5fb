"""Turn order, with ambushes and saved turns."""

from tableside.core.rulings import Ruling

TIES = Ruling(
    "behin-batean.initiative-ties",
    title="The GM breaks ties",
    rule="behin-batean.initiative",
    book_says="Nothing on equal totals.",
    we_rule="Higher totals act first. Those who tie stay in the order entered, unless the GM "
    "swaps them.",
    kind="Gap",
)


def turn_key(total: int, *, saved: bool = False) -> tuple[bool, int]:
    """Sorts earlier turns first: higher totals, and a saved turn after all others."""
    return saved, -total
