"""All that a release offered still works. `make record` adds a release to the fixtures."""

import inspect
import json
from functools import reduce
from importlib import import_module

import pytest
from bs4 import BeautifulSoup

from tableside.catalog import catalog
from tableside.encounter import saves
from tests.release.describe import history
from tests.release.record import RECORDS


def recorded(part):
    return [
        pytest.param(key, value, id=f"{path.parent.name}-{key}")
        for path in sorted(RECORDS.glob(f"*/{part}.json"))
        for key, value in json.loads(path.read_text(encoding="utf-8")).items()
    ]


def breaks(value, signature):
    """Why a call that fitted the released signature would now go wrong, if it would."""
    now = inspect.signature(getattr(value, "function", value))
    parameters = signature.split()
    names = [each.strip("*=") for each in parameters]
    positional = [each.rstrip("=") for each in parameters if not each.startswith("*")]
    required = [each.strip("*") for each in parameters if not each.endswith("=")]
    by_name_only = {name: name for name in names if name not in positional}
    try:
        bound = now.bind(*positional, **by_name_only)
        now.bind(
            *(name for name in required if name in positional),
            **{name: name for name in required if name not in positional},
        )
    except TypeError as error:
        return str(error)
    moved = [name for name, given in bound.arguments.items() if given in names and given != name]
    return f"{moved} took the place of other parameters" if moved else None


@pytest.mark.parametrize(("module", "names"), recorded("names"))
def test_every_name_imports_and_takes_the_same_arguments(module, names):
    imported, faults = import_module(module), {}
    for name, signature in names.items():
        try:
            value = reduce(getattr, name.split("."), imported)
        except AttributeError as error:
            faults[name] = str(error)
            continue
        if signature is not None and (fault := breaks(value, signature)):
            faults[name] = fault
    assert not faults


@pytest.mark.parametrize(("id", "released"), recorded("calculators"))
def test_every_calculator_keeps_its_options_and_values(id, released):
    calculator = catalog().calculators[id]
    for option, choices in released["options"].items():
        parameter = calculator.parameters[option]
        for choice in choices:
            parameter.read([choice])
    lost = [k for k, texts in released["values"].items() if k not in calculator.run(texts).values]
    assert not lost


@pytest.mark.parametrize(("address", "anchors"), recorded("anchors"))
def test_every_page_and_anchor_is_still_there(built, address, anchors):
    page = BeautifulSoup((built / address / "index.html").read_text("utf-8"), "html.parser")
    assert not set(anchors.split()) - {each["id"] for each in page.select("[id]")}


@pytest.mark.parametrize(("name", "released"), recorded("fights"))
def test_every_saved_fight_opens_with_its_history(name, released):
    save = saves.loads(released["save"])
    assert (len(save.past), len(save.future)) == (len(released["history"]) - 3, 2)
    assert history(save) == released["history"]
    assert history(saves.loads(saves.dumps(save))) == released["history"]
