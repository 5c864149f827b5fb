"""`tableside-site new`: a starter book that GitHub can publish by itself."""

import json
import subprocess
import sys
from collections.abc import Collection, Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tableside_build.added.book import address_of
from tableside_build.added.folder import MARKDOWN
from tableside_build.added.names import title_of

_STARTER = Path(__file__).with_name("starter")
_WRITTEN_BY_PIP = {"INSTALLER", "REQUESTED", "direct_url.json"}


def write_starter(folder: Path, taken: Collection[str], checkout: Path | None) -> Iterator[Path]:
    """Yields what it writes. It replaces no file, and adds no pages to a folder that has some."""
    address = address_of(folder, taken)
    title = json.dumps(title_of(folder.resolve().name), ensure_ascii=False)
    files = {"book.yml": "book.yml", "pages.yml": ".github/workflows/pages.yml"}
    if not any(path.suffix.lower() in MARKDOWN for path in folder.rglob("*")):
        files |= {"index.md": "index.md", "combat.md": "combat.md"}
    for template, name in files.items():
        if not (path := folder / name).exists():
            text = (_STARTER / template).read_text(encoding="utf-8")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.replace("{address}", address).replace("{title}", title).encode())
            yield path
    # With its own copy of Tableside, the book builds the same in years to come.
    beside_workflows = folder / ".github"
    if not any(beside_workflows.glob("tableside-*.whl")):
        if checkout:
            pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check"]
            subprocess.run([*pip, "--no-deps", "-w", beside_workflows, checkout], check=True)
        else:
            _pack_installed(beside_workflows)
        yield from beside_workflows.glob("tableside-*.whl")


def _pack_installed(folder: Path) -> None:
    """A wheel is the installed files, less what pip made while installing them."""
    installed = distribution("tableside")
    shipped = {
        file.as_posix(): file
        for file in installed.files or ()
        if file.parts[0] != ".." and file.suffix != ".pyc" and file.name not in _WRITTEN_BY_PIP
    }
    record = "".join(
        f"{name},{file.hash.mode}={file.hash.value},{file.size}\n" if file.hash else f"{name},,\n"
        for name, file in shipped.items()
    )
    path = folder / f"tableside-{installed.version}-py3-none-any.whl"
    with ZipFile(path, "w", ZIP_DEFLATED) as wheel:
        for name, file in shipped.items():
            wheel.writestr(name, record if file.name == "RECORD" else file.read_binary())
