"""A copy of the project that a test may change and run."""

import os
import shutil
import subprocess
import sys

from tableside_build.site import project_folder

_LEFT_OUT = shutil.ignore_patterns(
    ".*cache", ".git", ".venv", "node_modules", "site", "__pycache__"
)


class ProjectCopy:
    def __init__(self, folder):
        self.folder = shutil.copytree(project_folder(), folder, ignore=_LEFT_OUT)
        (folder / "node_modules").symlink_to(project_folder() / "node_modules")

    def replace(self, path, old, new):
        text = (self.folder / path).read_text(encoding="utf-8")
        assert old in text
        (self.folder / path).write_text(text.replace(old, new, 1), encoding="utf-8")

    def python(self, *arguments):
        roots = os.pathsep.join(str(self.folder / root) for root in ("calc", "macros", "build"))
        return subprocess.run(
            [sys.executable, "-B", *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": roots},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
