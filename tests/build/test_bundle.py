"""The trimmed, compiled runtime against CPython. CI runs this once for each compiler."""

import json
import lzma

import pytest
from hypothesis import given, settings

from tableside.browser.site import Site
from tableside.catalog import catalog
from tableside_build.node import run_node
from tableside_build.runtime.archives import unpack
from tableside_build.runtime.bundle import build_runtime, site_manifest
from tableside_build.runtime.compilers import compiler_for
from tableside_build.runtime.library import package_sources
from tableside_build.runtime.pyodide import Pyodide
from tableside_build.site import project_folder
from tableside_macros.context import rules_in
from tests.strategies import any_texts

pytestmark = pytest.mark.site

ANSWER_IN_PYODIDE = """
import json, sys, zipimport
sys.path.append("/io/engine.zip")
from tableside.browser.site import Site
site = Site.from_manifest(zipimport.zipimporter("/io/engine.zip").get_data("site.json"), "/")
with open("/io/requests.json") as file:
    requests = json.load(file)
replies = {id: [site.call("widget", each) for each in some] for id, some in requests.items()}
with open("/io/replies.json", "w") as file:
    json.dump(replies, file)
"""
IMPORT_IN_PYODIDE = """
import sys, zipimport
sys.path.append("/io/engine.zip")
for name in zipimport.zipimporter("/io/engine.zip")._get_files():
    if name.endswith(".pyc") and not any(part in name for part in ("_released", "__")):
        __import__(name.removesuffix(".pyc").replace("/", "."))
with open("/io/imported.txt", "w") as file:
    file.write(" ".join(sys.modules))
"""


def generated_requests(calculator):
    requests = [{"scope": "form"}, {"texts": {}}]

    @settings(max_examples=25)
    @given(any_texts(calculator))
    def collect(texts):
        requests.append({"texts": texts})

    collect()
    requests += [
        {"texts": {}, "roll": {"option": option, "seed": 7}} for option in calculator.run({}).rolls
    ]
    return [json.dumps({"calculator": calculator.id, **request}) for request in requests]


@pytest.fixture(scope="module")
def rules():
    return rules_in(project_folder() / "docs")


@pytest.fixture(scope="module")
def archives(rules):
    runtime = build_runtime(project_folder(), rules)
    return {
        part: lzma.decompress(runtime.files[runtime.settings[part]["address"]])
        for part in ("library", "engine")
    }


@pytest.fixture(scope="module")
def exchanges(archives, tmp_path_factory):
    """Each calculator's requests, with what the shipped bundle replied."""
    folder = tmp_path_factory.mktemp("bundle")
    requests = {id: generated_requests(each) for id, each in catalog().calculators.items()}
    for part, archive in archives.items():
        (folder / f"{part}.zip").write_bytes(archive)
    (folder / "requests.json").write_text(json.dumps(requests))
    (folder / "answer.py").write_text(ANSWER_IN_PYODIDE)
    run_node(project_folder(), "build/tools/run-in-pyodide.mjs", folder / "answer.py", folder, "{}")
    replies = json.loads((folder / "replies.json").read_text())
    return {id: list(zip(requests[id], replies[id], strict=True)) for id in requests}


def test_everything_ships_compiled(archives):
    names = [name for archive in archives.values() for name in unpack(archive)]
    assert [name for name in names if not name.endswith(".pyc")] == ["site.json"]


def test_every_module_that_the_pages_can_call_imports_from_the_bundle(archives, tmp_path):
    """Some files are left out of the bundle, so an import that works in CPython can fail there."""
    for part, archive in archives.items():
        (tmp_path / f"{part}.zip").write_bytes(archive)
    (tmp_path / "imports.py").write_text(IMPORT_IN_PYODIDE)
    run_node(
        project_folder(), "build/tools/run-in-pyodide.mjs", tmp_path / "imports.py", tmp_path, "{}"
    )
    imported = (tmp_path / "imported.txt").read_text().split()
    assert {"tableside.browser.tracker", "tableside.books.house.card"} <= set(imported)


def test_compiling_again_gives_the_same_bytes_with_no_date():
    pyodide, sources = Pyodide(project_folder()), package_sources("tableside")
    first, second = (compiler_for(pyodide)(pyodide, sources) for _ in range(2))
    assert not [name for name in first if first[name] != second[name]]
    assert {bytecode[4:16] for bytecode in first.values()} == {bytes(12)}


@pytest.mark.parametrize("id", catalog().calculators)
def test_the_bundle_answers_as_cpython_does(exchanges, rules, id):
    site = Site.from_manifest(site_manifest(rules), "/")
    for request, reply in exchanges[id]:
        assert json.loads(reply) == json.loads(site.call("widget", request)), request
