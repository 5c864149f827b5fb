"""`make record RELEASE=<commit>` stores what that commit offers, for `test_release.py`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[2]
RECORDS = PROJECT / "tests" / "fixtures" / "releases"


def record(release):
    name = subprocess.check_output(["git", "rev-parse", "--short=7", release], text=True).strip()
    folder = RECORDS / name
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary:
        tree = Path(temporary)
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", PROJECT, tree], check=True)
        subprocess.run(["git", "checkout", "--quiet", name], cwd=tree, check=True)
        roots = os.pathsep.join(str(tree / root) for root in ("calc", "macros", "build"))
        for arguments in (
            ["-m", "tableside_build", "build"],
            [Path(__file__).with_name("describe.py"), tree / "site", folder],
        ):
            environment = os.environ | {"PYTHONPATH": roots}
            subprocess.run([sys.executable, *arguments], cwd=tree, env=environment, check=True)
    print(f"Recorded in {folder.relative_to(PROJECT)}")


if __name__ == "__main__":
    record(sys.argv[1])
