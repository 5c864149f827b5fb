"""A build empties its folder, so it takes none that holds the user's files."""

import pytest

from tableside_build.cli import main
from tableside_build.destination import claim


def filled(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("mine")
    return folder


@pytest.mark.parametrize(
    "names", [["notes.txt"], ["index.html", "sw.js", "assets/app.js"], [".git/HEAD"], ["a/b/c.md"]]
)
def test_the_current_folder_is_refused_and_left_whole(tmp_path, monkeypatch, capsys, names):
    monkeypatch.chdir(filled(tmp_path, *names))
    before = sorted(tmp_path.rglob("*"))
    assert main(["build", "--site-dir", "."]) != 0
    assert "--site-dir . is neither empty nor an earlier build" in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before


def test_a_file_is_refused(tmp_path):
    with pytest.raises(RuntimeError, match="is a file"):
        claim(filled(tmp_path, "site") / "site")


@pytest.mark.parametrize(
    "names", [[], [".DS_Store"], ["index.html", "sw.js", "assets/python/0a1b/engine.bin"]]
)
def test_an_empty_folder_or_a_build_of_the_first_release_is_taken(tmp_path, names):
    claim(filled(tmp_path, *names))
    assert (tmp_path / ".tableside-build").is_file()


def test_a_build_that_stopped_halfway_is_taken_again(tmp_path):
    claim(tmp_path / "site")
    claim(filled(tmp_path / "site", "index.html"))


def test_an_earlier_build_is_refused_if_the_sources_lie_in_it(tmp_path):
    claim(tmp_path)
    with pytest.raises(RuntimeError, match="would be emptied"):
        claim(tmp_path, filled(tmp_path, "book/rules.md") / "book")
