"""Inputs as declared by annotations: `strength: Annotated[int, Integer(...)] = 10`."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_type_hints

from tableside.core.errors import InputError, option_name
from tableside.forms.fields import Field

MOST_CHARACTERS = 40_000
"""For one option, counting every time it is repeated."""


@dataclass(frozen=True, eq=False)
class Parameter:
    """One input of a calculator, or one column of a row."""

    name: str
    field: Field
    default: Any

    @property
    def option(self) -> str:
        return option_name(self.name)

    def read(self, texts: Sequence[str]) -> Any:
        """The value of `texts`, which is the default if there are none."""
        if not texts:
            return self.default
        if sum(map(len, texts)) + len(texts) > MOST_CHARACTERS:
            raise InputError(self.name, f"This is longer than {MOST_CHARACTERS:,} characters.")
        try:
            return self.field.read(texts, self.default)
        except ValueError as error:
            raise InputError(self.name, str(error)) from None


def parameters_of(declared: Callable[..., Any]) -> tuple[Parameter, ...]:
    """The inputs of a function, or the columns of a dataclass."""
    hints = get_type_hints(declared, include_extras=True)
    found = []
    for name, parameter in inspect.signature(declared).parameters.items():
        field = getattr(hints.get(name), "__metadata__", (None,))[0]
        if not isinstance(field, Field) or parameter.default is parameter.empty:
            raise TypeError(f"{declared.__name__}: {name} needs an annotated field and a default")
        found.append(Parameter(name, field, parameter.default))
    return tuple(found)
