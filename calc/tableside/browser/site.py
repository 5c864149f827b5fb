"""The door through which the browser's worker calls Python. JSON goes in and comes out."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from tableside.forms.calculator import Calculator
from tableside.html.links import Links


@dataclass(frozen=True)
class Site:
    links: Links
    modules: Mapping[str, str]
    """The module that declares each calculator, so that only what is used gets imported."""
    imports: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By book, the modules that its calculators need, each after those that it imports."""

    @classmethod
    def from_manifest(cls, manifest: str, root: str) -> "Site":
        parts = json.loads(manifest)
        return cls(Links(root, parts["rules"]), parts["modules"], parts.get("imports", {}))

    def calculator(self, id: str) -> Calculator[...]:
        declared = vars(import_module(self.modules[id])).values()
        return next(each for each in declared if isinstance(each, Calculator) and each.id == id)

    def call(self, module: str, request: str) -> str:
        """Pass a request to `handle(request, site)` in a module of this package."""
        reply: dict[str, Any] = import_module(f"tableside.browser.{module}").handle(
            json.loads(request), self
        )
        return json.dumps(reply)
