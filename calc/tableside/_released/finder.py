"""An import hook that makes released import paths lead to where their names are now."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from tableside._released.moved import MOVED, RENAMED

if TYPE_CHECKING:
    from importlib.abc import Loader

_PREFIX = "tableside."
_CHANGED = MOVED.keys() | {path.rpartition(".")[0] for path in RENAMED}


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(_PREFIX) or name.removeprefix(_PREFIX) not in _CHANGED:
            return None
        # A module that is gone becomes an empty package, since released modules may lie in it.
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None, is_package=True)
        spec.loader = cast("Loader", _ForwardingLoader(spec.loader))
        return spec


class _ForwardingLoader:
    """Loads a module as usual, if it still exists, and has it forward the names that it lost."""

    def __init__(self, usual: "Loader | None") -> None:
        self.usual = usual

    def __getattr__(self, name: str) -> Any:
        # Tracebacks and `inspect` ask a module's loader for its source.
        return getattr(self.usual, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.usual:
            self.usual.exec_module(module)
        vars(module)["__getattr__"] = partial(_forwarded, module)


def _forwarded(module: ModuleType, name: str) -> Any:
    released = module.__name__.removeprefix(_PREFIX)
    if name == "__all__":
        return _star_names(module, released)
    if present := RENAMED.get(f"{released}.{name}"):
        home, _, present_name = present.rpartition(".")
        return getattr(import_module(_PREFIX + home), present_name)
    if not name.startswith("_") and not _is_submodule(module, name):
        for home in MOVED.get(released, ()):
            if name in (names := vars(import_module(_PREFIX + home))):
                return names[name]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _is_submodule(module: ModuleType, name: str) -> bool:
    """`from package import submodule` asks for the attribute first, and must not find one."""
    folders = vars(module).get("__path__")
    return bool(folders and PathFinder.find_spec(f"{module.__name__}.{name}", folders))


def _star_names(module: ModuleType, released: str) -> list[str]:
    """What `from module import *` gives."""
    homes = [module, *(import_module(_PREFIX + home) for home in MOVED.get(released, ()))]
    names = {name for home in homes for name in vars(home) if not name.startswith("_")}
    renamed = (path.rpartition(".") for path in RENAMED)
    return sorted(names | {name for home, _, name in renamed if home == released})


def install() -> None:
    sys.meta_path.insert(0, _Finder())
