"""Building the site from a checkout, or from the copy of one that the wheel carries."""

import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

from tableside_build.destination import claim
from tableside_build.digest import digest
from tableside_build.mkdocs.run import render_site

_PACKAGE = Path(__file__).resolve().parent


def project_folder() -> Path:
    """The folder with `mkdocs.yml`. An installed copy moves to where npm may write beside it."""
    packaged = _PACKAGE / "project"
    if not packaged.is_dir():
        return _PACKAGE.parent.parent
    files = sorted(path for path in packaged.rglob("*") if path.is_file())
    key = digest(*(bytes(path.relative_to(packaged)) + path.read_bytes() for path in files))
    project = user_cache_path("tableside") / f"project-{key}"
    shutil.copytree(packaged, project, dirs_exist_ok=True)
    return project


def build_site(project: Path, destination: Path, url: str | None, *, strict: bool = True) -> None:
    claim(destination, project)
    # npm writes this file last, so an interrupted install is run again.
    if not (project / "node_modules" / ".package-lock.json").exists():
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building the site needs Node 20 or later, with npm on the PATH.")
        subprocess.run(
            [npm, "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=project, check=True
        )
    render_site(project, destination, url, strict=strict)
