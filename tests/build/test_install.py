"""Installing the package outside the checkout, as a user would."""

import json
import os
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.project_copy import ProjectCopy


class Installation:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
        self.environment.pop("PYTHONPATH", None)
        subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)

    def start(self, program, *arguments):
        return subprocess.Popen(
            [self.folder / "venv/bin" / program, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def run(self, program, *arguments, status=0):
        with self.start(program, *arguments) as process:
            printed = process.stdout.read()
        assert process.returncode == status, printed
        return printed


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = ProjectCopy(tmp_path_factory.mktemp("source") / "tableside").folder
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    return folder


pytestmark = pytest.mark.site


def test_from_a_wheel_the_library_stands_alone_and_the_extra_builds(repository, tmp_path):
    user = Installation(tmp_path)
    user.run("pip", "wheel", "--no-deps", repository)
    (wheel,) = tmp_path.glob("tableside-*.whl")

    user.run("pip", "install", wheel)
    listed = json.loads(user.run("pip", "list", "--format=json", "--disable-pip-version-check"))
    assert {each["name"] for each in listed} - {"pip", "setuptools"} == {"tableside", "icepool"}
    odds = json.loads(user.run("tableside", "dice", "odds", "--dice", "2d6+3", "--json"))
    assert odds["values"]["mean"] == 10
    assert "`site` extra" in user.run("tableside-site", "build", status=1)

    user.run("pip", "install", f"{wheel}[site]")
    user.run("tableside-site", "build")
    assert (tmp_path / "site/calculators/satora/fall/index.html").is_file()
    assert (tmp_path / "site/sw.js").is_file()


def test_from_a_git_url_the_extra_serves(repository, tmp_path):
    user = Installation(tmp_path)
    user.run("pip", "install", f"tableside[site] @ git+file://localhost{repository}")
    with user.start("tableside-site", "serve", "--port", "0") as server:
        try:
            announcement = next(line for line in server.stdout if "Tableside is at" in line)
            with urlopen(f"{announcement.split()[3]}calculators/satora/fall/") as page:
                assert b'calculator="satora.fall"' in page.read()
        finally:
            server.terminate()
