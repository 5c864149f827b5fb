"""The choices that a table makes in Behin Batean."""

from dataclasses import dataclass
from typing import Annotated

from tableside.core import book
from tableside.forms.fields import Integer


@dataclass(frozen=True, kw_only=True)
class Rules(book.Rules):
    training_bonus: Annotated[
        int, Integer("Training adds", 0, 99, help="The book gives no amount for a trained skill.")
    ] = 0
