"""Building the site from a checkout, or from the copy of one that the wheel carries."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_cache_path

from tableside_build.destination import claim
from tableside_build.digest import digest
from tableside_build.mkdocs.run import render_site
from tableside_build.staging import staged

_PACKAGE = Path(__file__).resolve().parent


def project_folder() -> Path:
    """The folder with `mkdocs.yml`. An installed copy moves to where npm may write beside it."""
    if repository := checkout():
        return repository
    packaged = _PACKAGE / "project"
    files = sorted(path for path in packaged.rglob("*") if path.is_file())
    key = digest(*(bytes(path.relative_to(packaged)) + path.read_bytes() for path in files))
    project = user_cache_path("tableside") / f"project-{key}"
    shutil.copytree(packaged, project, dirs_exist_ok=True)
    return project


def checkout() -> Path | None:
    """The repository that this code runs from, unless it was installed from a wheel."""
    return None if (_PACKAGE / "project").is_dir() else _PACKAGE.parent.parent


def dropped_in_books(project: Path) -> list[Path]:
    """The folders that a fork keeps under `books/`."""
    return sorted(path for path in (project / "books").glob("[!.]*") if path.is_dir())


def build_site(
    project: Path,
    destination: Path,
    url: str | None,
    *,
    strict: bool = True,
    books: Sequence[str] | None = None,
    added: Sequence[Path] = (),
) -> None:
    """`books` are the ids of ours to publish, and `added` are folders of Markdown."""
    with staged(project / "docs", books, added, strict=strict) as docs:
        claim(destination, project, *added)
        _install_npm_packages(project)
        render_site(project, docs, destination, url, strict=strict)


def _install_npm_packages(project: Path) -> None:
    # npm writes this file last, so an interrupted install is run again.
    if not (project / "node_modules" / ".package-lock.json").exists():
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building the site needs Node 20 or later, with npm on the PATH.")
        subprocess.run(
            [npm, "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=project, check=True
        )
