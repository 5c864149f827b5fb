"""An edit to one page changes little of what an installed phone has to download."""

import gzip

from tableside_build.lookup.parts import FOLDER, in_parts


def test_rewording_an_item_changes_one_part_and_adding_one_spares_other_groups():
    groups = {name: [f"{name} {number}" for number in range(300)] for name in "ab"}
    before = dict(in_parts("list", {}, groups))

    def changed():
        return [path for path, text in in_parts("list", {}, groups) if before[path] != text]

    groups["a"][100] += " and much more" * 1000
    assert len(changed()) == 1
    groups["a"].insert(0, "new")
    assert all("list.a-" in path for path in changed())


def test_the_largest_parts_and_the_list_of_files_fit_the_budget_of_an_edit(built):
    def largest(files):
        return max(len(gzip.compress(path.read_bytes(), 6)) for path in files)

    lookup = built / FOLDER
    downloaded = (
        lookup.glob("search.*-*.json"),
        lookup.glob("*.rules-*.json"),
        built.glob("satora/**/index.html"),
        [built / "sw.js"],
    )
    assert sum(map(largest, downloaded)) < 200_000
