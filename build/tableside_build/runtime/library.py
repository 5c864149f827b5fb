"""Choosing the modules to ship: those that importing the rules package can reach."""

import ast
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside_build.runtime.archives import Files, pack, unpack
from tableside_build.runtime.pyodide import Pyodide

# These serve the command line and the build.
_NOT_FOR_THE_BROWSER = {
    "tableside/cli.py",
    "tableside/cli_read.py",
    "tableside/console.py",
    "tableside/catalog.py",
    "tableside/game_table/choices.py",
}

# Pyodide starts an event loop and a package installer, which between them import a third of what
# would be shipped. The rules use neither, so these hold only the names that its start-up reads,
# and the JavaScript objects that a memory snapshot expects Python to be holding.
_STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": (
        b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass"
    ),
    "pyodide/_package_loader.py": (
        b"from collections import UserString\n"
        b"from pyodide_js import loadedPackages\n"
        b"SITE_PACKAGES = DSO_DIR = UserString('/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
}


def package_sources(package: str) -> dict[str, bytes]:
    folder = Path(str(files(package)))
    paths = {path.relative_to(folder.parent).as_posix(): path for path in folder.rglob("[!.]*.py")}
    return {name: paths[name].read_bytes() for name in sorted(paths.keys() - _NOT_FOR_THE_BROWSER)}


def outside_imports(sources: Files) -> list[str]:
    """The modules that the rules package imports from elsewhere."""
    names = set()
    for source in sources.values():
        for node in ast.parse(source).body:
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] != "tableside")


def library_sources(pyodide: Pyodide, imports: Iterable[str], packages: Files) -> Files:
    """The files of the standard library and of `packages` that Pyodide loads for `imports`."""
    available = {**unpack(pyodide.file("python_stdlib.zip")), **_STAND_INS, **packages}
    with TemporaryDirectory() as folder:
        Path(folder, "library.zip").write_bytes(pack(available))
        Path(folder, "wanted.txt").write_text("\n".join(imports))
        pyodide.run("trace_imports.py", Path(folder))
        used = set(Path(folder, "used.txt").read_text().split())
    return {name: source for name, source in available.items() if name in used}
