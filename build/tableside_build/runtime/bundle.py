"""Assembling the runtime's files. Each is named by its content, so it is downloaded once."""

import json
import lzma
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

from tableside.catalog import catalog
from tableside_build.digest import digest
from tableside_build.runtime.archives import Files, pack, unpack
from tableside_build.runtime.compilers import compiler_for
from tableside_build.runtime.engine import import_order, without_books
from tableside_build.runtime.library import library_sources, outside_imports, package_sources
from tableside_build.runtime.pyodide import Pyodide
from tableside_macros.publication import publication
from tableside_macros.rules import Rule, link_targets


@dataclass(frozen=True)
class Runtime:
    files: Files
    """By address from the site's root."""
    settings: dict[str, object]
    """What the worker needs to know, as `RUNTIME` in its source."""


def build_runtime(project: Path, rules: Mapping[str, Rule]) -> Runtime:
    pyodide = Pyodide(project)
    compile = compiler_for(pyodide)
    engine = without_books(package_sources("tableside"), publication().left_out)
    packages = package_sources("icepool")
    imports = outside_imports(engine)
    recipe = [pyodide.version.encode(), compile.__name__.encode(), *_own_sources()]
    library = _cached(
        digest(*recipe, " ".join(imports).encode(), pack(packages)),
        lambda: _compressed(compile(pyodide, library_sources(pyodide, imports, packages))),
    )
    compiled = _cached(digest(*recipe, pack(engine)), lambda: pack(compile(pyodide, engine)))
    manifest = site_manifest(rules).encode()
    with_manifest = _cached(
        digest(*recipe, compiled, manifest),
        lambda: _compressed({**unpack(compiled), "site.json": manifest}),
    )
    contents = {
        "glue": ("pyodide.asm.mjs", pyodide.file("pyodide.asm.mjs")),
        "wasm": ("pyodide.asm.wasm", pyodide.file("pyodide.asm.wasm")),
        "library": ("library.bin", library),
        "engine": ("engine.bin", with_manifest),
    }
    files: dict[str, bytes] = {}
    settings: dict[str, object] = {"info": pyodide.info}
    for part, (name, content) in contents.items():
        address = f"assets/python/{digest(content)}/{name}"
        files[address] = content
        integrity = f"sha256-{b64encode(sha256(content).digest()).decode()}"
        settings[part] = {"address": address, "integrity": integrity}
    return Runtime(files, settings)


def site_manifest(rules: Mapping[str, Rule]) -> str:
    """What `tableside.browser.site.Site` is made from."""
    calculators, sources = catalog().calculators.values(), package_sources("tableside")
    imports = {
        book: import_order(sources, (c.function.__module__ for c in calculators if c.book == book))
        for book in dict.fromkeys(each.book for each in calculators)
    }
    modules = {each.id: each.function.__module__ for each in calculators}
    manifest = {"rules": link_targets(rules), "modules": modules, "imports": imports}
    return json.dumps(manifest, separators=(",", ":"))


def _compressed(files: Files) -> bytes:
    """As xz, with the one kind of checksum that the browser's decoder is sure to know."""
    return lzma.compress(pack(files), check=lzma.CHECK_CRC32)


def _own_sources() -> list[bytes]:
    return [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("[!.]*.py"))]


def _cached(key: str, make: Callable[[], bytes]) -> bytes:
    """Compiling and compressing take seconds, which each rebuild would otherwise spend again."""
    path = user_cache_path("tableside", ensure_exists=True) / key
    if not path.exists():
        archive = make()
        with NamedTemporaryFile(dir=path.parent, delete=False) as unfinished:
            unfinished.write(archive)
        Path(unfinished.name).replace(path)
    return path.read_bytes()
