"""What every figure can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from tableside.forms.fields import Values
from tableside.html.links import Links
from tableside.html.markup import Markup


@dataclass(frozen=True)
class Context:
    """What a figure needs from the widget around it."""

    links: Links
    setting: Callable[[Values], str]
    """The `data-set` attribute that makes a button change these inputs."""


class Figure(ABC):
    @abstractmethod
    def html(self, context: Context) -> Markup:
        """The figure in a widget."""

    @abstractmethod
    def text(self) -> str:
        """The same facts in words, for the command line and for screen readers."""
