"""Idle work in the browser comes in steps that are short enough to leave room for an edit."""

import json
import subprocess
import sys

from tableside.catalog import catalog
from tableside_build.runtime.bundle import site_manifest

# A process of its own, because this one has imported every book.
WARM_UP = """
import json, sys
from tableside.browser import warm_up
from tableside.browser.site import Site
site = Site.from_manifest(sys.stdin.read(), "/")
site.calculator("satora.jump")
ours = lambda: {name for name in sys.modules if name.startswith("tableside.")}
steps, before = [], ours()
while not warm_up.handle({}, site)["finished"]:
    steps.append(sorted(ours() - before))
    before = ours()
print(json.dumps([steps, sorted(before)]))
"""


def test_each_step_imports_one_module_until_the_book_in_use_is_whole():
    printed = subprocess.check_output(
        [sys.executable, "-c", WARM_UP], input=site_manifest({}), text=True
    )
    steps, imported = json.loads(printed)
    assert [step for step in steps if len(step) != 1] == []
    wanted = {c.function.__module__ for c in catalog().calculators.values() if c.book == "satora"}
    assert wanted <= set(imported)
    assert not [name for name in imported if name.startswith("tableside.books.house")]
