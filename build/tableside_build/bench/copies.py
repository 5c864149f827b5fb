"""A copy of the project, for benchmarks that change its pages."""

import shutil
from pathlib import Path

_LEFT_OUT = shutil.ignore_patterns(
    ".*cache", ".git", ".venv", "node_modules", "site", "__pycache__"
)


def copy_project(project: Path, copy: Path) -> Path:
    shutil.copytree(project, copy, ignore=_LEFT_OUT)
    (copy / "node_modules").symlink_to(project / "node_modules")
    return copy
