"""What macros need from the generator that runs them, so that none has to import it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol


class Environment(Protocol):
    markdown: str
    """The text of the page being rendered."""

    @property
    def conf(self) -> Mapping[str, Any]:
        """The site's settings."""

    @property
    def variables(self) -> dict[str, Any]:
        """What pages can read by name."""

    @property
    def page(self) -> Any:
        """The page being rendered. `PageContext.of` reads it."""

    def macro(self, function: Callable[..., str], /) -> object:
        """Let pages call `function` by its name."""
