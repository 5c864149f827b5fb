"""A book joins the tracker through its own folder and its registration alone."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import tableside

PACKAGE = Path(tableside.__file__).parent
MANUAL = Path(__file__).parents[2] / "docs" / "manual" / "fights.md"

PLAY = """
import json, sys
from tableside.browser import tracker
from tableside.browser.site import Site
from tableside.encounter import saves
from tableside.html.links import Links

save, turns = None, []

def tap(action, **fields):
    global save
    request = {"save": save, "action": action, "seed": 1, "sheet": "conditions:1"}
    request["fields"] = {name: [text] for name, text in fields.items()}
    reply = tracker.handle(request, Site(Links("/", {}), {}))
    save = reply["save"]
    return reply["html"]

tap({"do": "book", "book": "lantern"})
tap({"do": "add", "side": "Party"}, roster="Ada roll 15 hp 10\\nWisp roll 4 foes\\nBo roll 4")
tap({"do": "start"})
for _ in range(4):
    html = tap({"do": "afflict", "who": 1, "name": "singed"}, lasts="removed")
for _ in range(3):
    fight = saves.loads(save).fight
    turns.append(fight.by_id[fight.acting.who].name)
    tap({"do": "move", "kind": "end"})
books = {name.split(".")[2] for name in sys.modules if name.startswith("tableside.books.")}
ada = saves.loads(save).fight.combatants[0].sheet
print(json.dumps({"turns": turns, "hp": ada.hp, "shown": "Singed 3" in html, "books": [*books]}))
"""


def test_the_manuals_made_up_book_plays_in_the_tracker(tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "tableside")
    (package / "books" / "lantern").mkdir()
    (package / "books" / "lantern" / "__init__.py").touch()
    blocks = dict(re.findall(r'(?s)```python title="(.+?)"\n(.+?)```', MANUAL.read_text("utf-8")))
    registry = package / "books" / "__init__.py"
    opening = "    for book in (\n"
    registry.write_text(
        registry.read_text("utf-8").replace(opening, opening + blocks.pop("BOOKS")), "utf-8"
    )
    for path, source in blocks.items():
        assert path.startswith("calc/tableside/books/lantern/")
        (tmp_path / path.removeprefix("calc/")).write_text(source, "utf-8")

    played = subprocess.run(
        [sys.executable, "-B", "-c", PLAY], cwd=tmp_path, capture_output=True, text=True
    )
    assert not played.stderr
    assert json.loads(played.stdout) == {
        "turns": ["Ada", "Bo", "Wisp"],
        "hp": 7,
        "shown": True,
        "books": ["lantern"],
    }
