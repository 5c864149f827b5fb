"""The Pyodide that npm installed, and running Python inside it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tableside_build.node import run_node


@dataclass(frozen=True)
class Pyodide:
    project: Path

    def file(self, name: str) -> bytes:
        return (self.project / "node_modules" / "pyodide" / name).read_bytes()

    @property
    def version(self) -> str:
        return str(json.loads(self.file("package.json"))["version"])

    @property
    def info(self) -> dict[str, str]:
        return dict(json.loads(self.file("pyodide-lock.json"))["info"])

    @property
    def python(self) -> tuple[int, int]:
        major, minor, *_ = self.info["python"].split(".")
        return int(major), int(minor)

    def run(self, script: str, folder: Path, environment: Mapping[str, str] = {}) -> None:
        """Run one of the scripts in `inside/`, which finds `folder` at /io."""
        path = Path(__file__).parent / "inside" / script
        run_node(
            self.project, "build/tools/run-in-pyodide.mjs", path, folder, json.dumps(environment)
        )
