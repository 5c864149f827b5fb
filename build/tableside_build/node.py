"""Running the build's JavaScript tools."""

import subprocess
from pathlib import Path


def run_node(project: Path, *arguments: str | Path, stdin: str = "") -> str:
    """Run a script with the project's npm packages in reach, and return what it prints."""
    if not (project / "node_modules").is_dir():
        raise RuntimeError(f"The npm packages are missing. Run `npm ci` in {project}.")
    return subprocess.run(
        ["node", *arguments],
        cwd=project,
        input=stdin,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
