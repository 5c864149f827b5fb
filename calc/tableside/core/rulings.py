"""What Tableside does where a book is wrong, ambiguous or silent."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Ruling:
    """Written once; shown beside its rule, in results it affects and on the rulings page."""

    id: str
    """`book.name`, as for rules."""
    title: str
    rule: str
    """The id of the rule that it belongs beside."""
    book_says: str
    we_rule: str
    kind: Literal["Ruling", "Erratum", "Gap"] = "Ruling"
    """An erratum corrects the book; a gap is something that it lacks and we do not supply."""

    @property
    def anchor(self) -> str:
        return f"ruling-{self.id.partition('.')[2]}"
