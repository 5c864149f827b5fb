"""Markdown as three editors export it."""

from tests.build.added.reading import SAMPLES, Read


def test_a_google_doc():
    book = Read(SAMPLES / "google-docs")
    assert book.book.book.title == "Saltmarsh Table Rules"
    assert list(book.pages) == ["index.md", "combat.md", "rest-recovery.md"]
    assert {anchor: rule.title for anchor, rule in book.rules.items()} == {
        "saltmarsh-table-rules": "Saltmarsh Table Rules",
        "combat": "Combat",
        "critical-hits-revised": "Critical hits (revised)",
        "critical-hits-revised-example": "Example",
        "flanking": "Flanking",
        "flanking-example": "Example",
        "rest-recovery": "Rest &amp; recovery",
    }
    assert "8 + 1d8 + your modifier. (Monsters do this too.)" in book.text
    assert book.links["long rests"] == "google-docs.rest-recovery"
    assert book.links["Flanking"] == "google-docs.flanking"
    assert not book.pages["index.md"].select("p a"), "the printed table of contents is gone"
    assert book.all.select_one("ul ul li").get_text(strip=True) == "melee weapons"
    ((address, picture),) = book.files.items()
    assert picture.startswith(b"\x89PNG")
    assert book.all.img["src"] == f"../../{address}"
    assert (book.errors, book.notes) == ([], [])


def test_a_brew():
    book = Read(SAMPLES / "homebrewery")
    assert book.book.book.title == "The Drowned Coast"
    assert list(book.pages) == ["index.md", "sailing.md", "creatures.md"]
    assert {"storms", "weather", "reef-lurker", "reef-lurker-actions", "brine-hag"} < {*book.rules}
    for layout in ("{", "}", "\\", "::", "HOMEBREW", "PART 1", "Contents", "renderer", "color"):
        assert layout not in book.text
    assert "roll 1d20 on the weather table" in book.text
    assert "Armor Class 14 (natural armor) Hit Points 39 (6d8 + 12)" in book.text
    assert "cannot be swept away" in book.all.blockquote.get_text()
    assert "short rest" not in book.all.blockquote.get_text()
    assert [each.name for each in book.pages["sailing.md"].select("[id]")] == ["h1", "h2", "h3"]
    assert book.links["Picture: a reef"] == "https://i.imgur.com/reef.png"
    assert not book.all.img
    assert not book.errors
    assert [note.partition(": ")[0] for note in book.notes] == ["brew.md:58"]


def test_a_vault():
    book = Read(SAMPLES / "Obsidian Vault")
    assert list(book.pages) == [
        "index.md",
        "travel.md",
        "odd-text.md",
        "conditions/index.md",
        "conditions/chilled.md",
        "conditions/soaked.md",
    ]
    assert book.rules["travel"].aliases == ("overland", "journeys")
    assert book.links["the travel rules"] == "obsidian-vault.travel"
    assert book.pages["travel.md"].find("a", string="chilled")["href"] == (
        "../../obsidian-vault/conditions/chilled/#chilled-effects"
    )
    assert book.links["marching"] == book.links["travel"] == "obsidian-vault.forced-march"
    assert (book.links["Dazed"], book.links["Cover"]) == ("house.dazed", "fifth-edition.cover")
    assert book.all.mark.get_text() == "three hexes"
    assert book.all.select_one(".admonition-title").get_text() == "Horses too"
    assert book.all.img["width"] == "200"
    assert book.all.select_one("tableside-calc")["calculator"] == "house.jump"
    for hidden in ("traitor", "a1b2c3", "created", "[["):
        assert hidden not in book.text
    assert not book.errors
    assert book.notes == ["Home.md:1: [[Sieges]] leads nowhere, and is shown as text"]
