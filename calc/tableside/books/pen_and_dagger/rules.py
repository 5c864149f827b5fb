"""The choices that a table makes in Pen & Dagger."""

from dataclasses import dataclass
from typing import Annotated

from tableside.core import book
from tableside.forms.fields import Flag


@dataclass(frozen=True, kw_only=True)
class Rules(book.Rules):
    words: Annotated[
        bool, Flag("Answers in words", help="Divine Guidance may give a word or two.")
    ] = False
