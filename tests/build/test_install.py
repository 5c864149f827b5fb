"""Installing the package outside the checkout, as a user would."""

import json
import os
import subprocess
import sys
from urllib.request import urlopen

import pytest
import yaml

from tableside_build.lookup.parts import items_of
from tests.project_copy import ProjectCopy


class Installation:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
        self.environment["PATH"] = f"{folder / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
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


def test_from_a_wheel_the_library_stands_alone_and_a_starter_publishes_500_pages(
    repository, tmp_path
):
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
    user.run("tableside-site", "new", "my-rules")
    wheel.unlink()
    user.run("pip", "uninstall", "--yes", "tableside")
    for number in range(1, 499):
        rule = f"# Rule {number}\n\nRoll 1d6, then see [[Rule {number % 498 + 1}]].\n"
        (tmp_path / f"my-rules/Rule {number}.md").write_text(rule)
    run_the_workflow(user, tmp_path / "my-rules/.github/workflows/pages.yml")

    site = tmp_path / "site"
    assert len(list(site.glob("my-rules/**/index.html"))) == 500
    assert 'calculator="dice.odds"' in (site / "my-rules/combat/index.html").read_text("utf-8")
    assert "my-rules.rule-498" in {each["id"] for each in items_of(site, "search")}
    assert "https://gm.example/rules/my-rules/combat/" in (site / "sitemap.xml").read_text("utf-8")
    assert (site / "sw.js").is_file()
    assert (site / "fifth-edition").is_dir()
    assert not (site / "satora").exists()


def run_the_workflow(user, path):
    """Stands in for GitHub: runs the shell steps, in a folder that holds the checkout."""
    steps = yaml.safe_load(path.read_bytes())["jobs"]["publish"]["steps"]
    assert user.folder / steps[0]["with"]["path"] == path.parents[2]
    for step in (each for each in steps if "run" in each):
        given = {
            name: text.replace("${{ steps.pages.outputs.base_url }}", "https://gm.example/rules")
            for name, text in step.get("env", {}).items()
        }
        environment = user.environment | given
        subprocess.run(["bash", "-ec", step["run"]], cwd=user.folder, env=environment, check=True)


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
