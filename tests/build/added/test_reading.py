"""Whatever an author writes is shown, never run, and a mistake is named by file and line."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside_build.added.findings import UnreadableBookError
from tableside_build.added.look import luminance, readable_shades
from tableside_build.content.selection import named_books, with_bases
from tests.build.added.reading import Read, written


@pytest.fixture
def read(tmp_path):
    return lambda files, name="mine": Read(written(tmp_path / name, files))


@pytest.mark.parametrize(
    "text",
    [
        "{{ 7*7 }}",
        "{{name}}",
        "{% raw %}",
        "{# note #}",
        "<your level>",
        "<script>x</script>",
        "50%% off",
    ],
)
@pytest.mark.parametrize("beside", ["", "\n\n\\page\n"])
def test_text_that_looks_like_code_stays_text(read, text, beside):
    assert f"Before. {text}" in read({"a.md": f"# A\n\nBefore.\n\n{text}{beside}"}).text


PIECES = [
    *(
        "# A",
        "## B",
        "###### B",
        "## 🎲",
        "## Бой {#x}",
        "# index",
        "\n",
        "\n\n",
        "> ",
        "- ",
        "`",
        "```",
    ),
    *("[[", "]]", "![[", "|", "==", "%%", "{{", "}}", "{{note", "\\page", "---", "[^1]", "[^1]: "),
    *(
        "[!tip]",
        "[a](",
        "![](",
        ")",
        "#B",
        "calc:dice.odds",
        "rule:",
        "javascript:x",
        "data:,x",
        "//[",
    ),
    *(
        "<a href=",
        "<img src=",
        " onload=x ",
        ">",
        "<svg>",
        "<table>",
        "<style>",
        "<!--",
        "<details>",
    ),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_gives_pages_with_unique_ids_and_nothing_that_runs(pieces):
    with TemporaryDirectory() as folder:
        book = Read(written(Path(folder, "mine"), {"a.md": "".join(pieces)}))
    anchors = [rule.anchor for rule in book.book.rules()]
    assert len(set(anchors)) == len(anchors)
    assert all(re.fullmatch("[a-z0-9-]+", anchor) for anchor in anchors)
    for widget in book.all.select("tableside-calc"):
        widget.decompose()
    assert not book.all.select("script, style, svg, iframe, [onload], [data-line]")
    for element in book.all.select("[href], [src]"):
        assert re.match(r"\.\./|https?:|//", element.get("href") or element["src"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, line_end):
    text = "---\ntitle: Épées\n---\n\n## Coup de grâce\n\nIt’s 1–2.\n".replace("\n", line_end)
    book = read({"A.MD": text.encode(encoding), "._A.md": b"\0\5\26\7", ".trash/b.md": "# B"})
    assert (book.text, list(book.rules)) == (
        "Épées Coup de grâce It’s 1–2.",
        ["epees", "coup-de-grace"],
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("![map](map.png)", "the picture map.png is not in"),
        ("![[map.png]]", "the picture map.png is not in"),
        ('<img src="map.png">', "the picture map.png is not in"),
        ("![](../outside.png)", "the picture ../outside.png is not in"),
        ("[a](other.md)", "the link to other.md leads to no file"),
        ("[a](rule:satora.prnoe)", "rule:satora.prnoe does not exist"),
        ("![](calc:dice.od)", "calc:dice.od does not exist"),
    ],
)
@pytest.mark.parametrize("before", ["Text,\nmore", "| A |\n|---|", "\\page\n{{note"])
def test_an_error_names_its_file_and_line(read, tmp_path, before, line, message):
    written(tmp_path, {"outside.png": b"private"})
    book = read({"part/my rules.md": f"---\ntitle: A\n---\n%% a\nb %%\n\n{before}\n{line}\n"})
    (error,) = book.errors
    assert error.startswith(f"part/my rules.md:9: {message}")
    assert not book.files


def test_broken_front_matter_is_named(read):
    (error,) = read({"a.md": "---\ntags: x\ntitle: Part 1: Dice\n---\nText"}).errors
    assert error.startswith("a.md:3: the front matter")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("titel: A", "“titel” is not one of title"),
        ("colour: blurple", "“blurple” is no colour"),
        ("builds_on: gurps", "“gurps” is no book"),
        ("site_icon: none.png", "none.png is not in the book's folder"),
        ("site_icon: a.md", "is not a PNG"),
        ("credit: By: me", "quotation marks"),
    ],
)
def test_a_wrong_setting_is_named(read, line, message):
    with pytest.raises(UnreadableBookError, match=rf"book\.yml:2: .*{message}"):
        read({"a.md": "# A", "book.yml": f"# Mine\n{line}\n"})


@pytest.mark.parametrize(("name", "address"), [("my_rules", "my_rules"), ("Rules (1)", "rules-1")])
def test_the_address_is_the_folders_name(read, name, address):
    assert read({"a.md": "Text"}, name).book.id == address


def test_a_taken_address_or_an_empty_folder_is_refused(read):
    with pytest.raises(UnreadableBookError, match="Rename the folder, say to my-house"):
        read({"a.md": "Text"}, "House")
    with pytest.raises(UnreadableBookError, match="holds no Markdown"):
        read({"a.docx": "Text"})


def test_reordering_repeated_headings_moves_no_id(read):
    parts = ["## Fire\n### Example\nHot.\n", "## Ice\n### Example\nCold.\n"]
    for name, order in (("one", parts), ("other", parts[::-1])):
        book = read({"a.md": "".join(order)}, name)
        assert book.all.find(id="ice-example").find_next("p").get_text() == "Cold."


def test_a_long_page_is_cut_at_its_main_headings_and_links_follow(read):
    chapters = "".join(f"## Part {n}\n[Last](#part-9) {'word ' * 600}\n" for n in range(10))
    book = read({"rules.md": f"# Rules\n{chapters}"})
    assert list(book.pages) == ["index.md", *(f"part-{n}.md" for n in range(10))]
    assert book.pages["part-0.md"].a["href"] == "../../mine/part-9/#part-9"


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_any_colour_can_be_read_in_both_themes(colour):
    light, dark = (luminance(bytes.fromhex(shade[1:])) for shade in readable_shades(colour))
    assert (luminance(bytes.fromhex("f1eadc")) + 0.05) / (light + 0.05) >= 4.5
    assert (dark + 0.05) / (luminance(bytes.fromhex("292d3a")) + 0.05) >= 4.5


@pytest.mark.parametrize(
    "text", ["blocks,house", " Blocks, HOUSE, ", "blocks house", "Block combat;house"]
)
def test_books_are_named_as_people_type_them_and_bring_their_base(text):
    assert with_bases(named_books(text)) == ["blocks", "house", "fifth-edition"]


@pytest.mark.parametrize("text", ["", "none", "None"])
def test_no_books_can_be_named(text):
    assert named_books(text) == ()
