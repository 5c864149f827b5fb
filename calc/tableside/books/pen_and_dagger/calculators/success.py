"""The input that takes a success level."""

from typing import Annotated

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.forms.fields import Choice

Success = Annotated[SuccessLevel, Choice("Success level", SuccessLevel)]
