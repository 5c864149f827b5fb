"""What `import tableside` offers."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import tableside
from tableside_build.site import project_folder


def test_the_manual_lists_exactly_the_supported_names():
    manual = (project_folder() / "docs/manual/python.md").read_text(encoding="utf-8")
    first_cells = re.findall(r"(?m)^\| (.+?) \|", manual.partition("## Supported names")[2])
    assert set(re.findall(r"`(\w+)", " ".join(first_cells))) == set(tableside.__all__)


def test_type_checkers_see_each_name_that_can_be_imported():
    source = Path(tableside.__file__).read_text(encoding="utf-8")
    declared = re.findall(r"from (\S+) import (\w+) as", source)
    assert sorted(name for _, name in declared) == sorted(tableside.__all__)
    for module, name in declared:
        assert getattr(tableside, name) is getattr(sys.modules[module], name)


def test_importing_the_package_loads_no_rules():
    code = "import sys, tableside; print(*sys.modules)"
    package_root = Path(tableside.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=package_root, text=True)
    assert not re.search(r"icepool|tableside\.(books|core|forms|encounter)", loaded)


def test_an_unknown_calculator_is_refused():
    with pytest.raises(ValueError, match="no calculator"):
        tableside.find_calculator("satora.teleport")
