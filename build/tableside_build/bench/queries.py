"""The labelled search queries, and running the site's search engine on them under Node."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tableside_build.lookup.publish import FOLDER
from tableside_build.node import run_node

SEARCH_FILE = f"{FOLDER}/search.json"
TOP = 3


@dataclass(frozen=True)
class Query:
    half: str
    """`tuning`, or `held-out` for those that no ranking or alias may be changed to suit."""
    kind: str
    book: str
    """On whose page it is typed, if any."""
    text: str
    expected: frozenset[str]
    """The ids of the rules that would answer it. Anything else is written `calculator:id`."""

    def is_answered_by(self, ids: Sequence[str], among: int = TOP) -> bool:
        return not self.expected.isdisjoint(ids[:among])


def labelled_queries(project: Path) -> list[Query]:
    with (project / "tests/fixtures/search-queries.tsv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file, delimiter="\t")
    return [
        Query(half, kind, book, text, frozenset(ids.split()))
        for half, kind, book, text, ids in rows
    ]


def search(
    project: Path, site: Path, asked: Iterable[Mapping[str, str]]
) -> list[list[dict[str, str]]]:
    """The results of each `query`, with the book that it is `reading` or limited to (`only`)."""
    printed = run_node(
        project, "build/tools/search.mjs", site / SEARCH_FILE, stdin=json.dumps(list(asked))
    )
    return list(json.loads(printed))


def rules_found(project: Path, site: Path, queries: Iterable[Query]) -> list[list[str]]:
    """Each query's results as ids, written as in `Query.expected`."""
    results = search(project, site, ({"query": q.text, "reading": q.book} for q in queries))
    return [
        [f"{each['kind']}:{each['id']}".removeprefix("rule:") for each in found]
        for found in results
    ]
