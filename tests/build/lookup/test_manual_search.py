"""The manual is found by its text, and costs no rule its place."""

import json
import shutil

import pytest

from tableside_build.bench.queries import labelled_queries, rules_found, search
from tableside_build.lookup.parts import FOLDER
from tableside_build.site import project_folder

PROJECT = project_folder()
WHERE = {
    "SITE_URL": "manual/hosting/",
    "github actions": "manual/",
    "application/wasm": "manual/hosting/#any-other-host",
    "icepool dependency": "manual/",
    "workbox": "manual/architecture/#offline",
}


@pytest.mark.parametrize("reading", ["", "satora"])
def test_words_of_the_manual_lead_to_their_section(built, reading):
    results = search(PROJECT, built, ({"query": query, "reading": reading} for query in WHERE))
    for (query, address), found in zip(WHERE.items(), results, strict=True):
        assert any(each["id"].startswith(address) for each in found[:3]), query


def test_no_labelled_query_loses_its_rule_to_the_manual(built, tmp_path):
    shutil.copytree(built / FOLDER, tmp_path / FOLDER)
    head = json.loads((built / FOLDER / "search.json").read_bytes())
    parts = [part for part in head["parts"] if not part.startswith("search.manual-")]
    assert parts != head["parts"]
    (tmp_path / FOLDER / "search.json").write_text(json.dumps({**head, "parts": parts}))
    queries = [query for query in labelled_queries(PROJECT) if query.half == "tuning"]
    both = (rules_found(PROJECT, site, queries) for site in (built, tmp_path))
    lost = [
        query.text
        for query, beside, alone in zip(queries, *both, strict=True)
        for among in (1, 3)
        if query.is_answered_by(alone, among) and not query.is_answered_by(beside, among)
    ]
    assert not lost
