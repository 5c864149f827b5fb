"""What the build needs to know about a rendered page."""

from collections.abc import MutableMapping
from typing import Any, Protocol


class Source(Protocol):
    @property
    def src_uri(self) -> str:
        """The Markdown file, from the docs folder."""


class Page(Protocol):
    content: str | None
    """The page's own HTML, without the theme around it."""
    meta: MutableMapping[str, Any]
    """Its front matter."""

    @property
    def file(self) -> Source: ...

    @property
    def url(self) -> str:
        """From the site's root."""

    @property
    def title(self) -> str | None: ...
