"""Links from an answer to the rules it rests on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tableside.core.rulings import Ruling
from tableside.html.markup import Markup, el, join


@dataclass(frozen=True)
class Links:
    """Where the site keeps each rule."""

    root: str
    """The way from the current page to the site's root, ending in a slash unless empty."""
    rules: Mapping[str, Sequence[str]]
    """Each rule's title and its address from the root, by id."""

    def rule(self, id: str, text: str = "") -> Markup:
        """A link to a rule. The build and the tests refuse unknown ids; a reader gets text."""
        if id not in self.rules:
            return join(text or id)
        title, address = self.rules[id]
        return el("a", text or title, href=self.root + address, data_rule=id)

    def ruling(self, ruling: Ruling) -> Markup:
        """A link to a ruling, which stands on the page of its rule unless it is minor."""
        if ruling.rule not in self.rules:
            return join(ruling.title)
        errata = f"{ruling.id.partition('.')[0]}/errata/"
        page = errata if ruling.minor else self.rules[ruling.rule][1].partition("#")[0]
        return el("a", ruling.title, href=f"{self.root}{page}#{ruling.anchor}")
