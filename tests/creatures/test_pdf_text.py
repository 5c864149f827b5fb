"""What a copy from a PDF does to a stat block changes nothing that is read."""

import pytest

from tableside.creatures.read import read_stat_blocks
from tests.creatures.samples import COPIED_2014, COPIED_2024, wrapped

BOTH = pytest.mark.parametrize("text", [COPIED_2014, COPIED_2024], ids=["2014", "2024"])


def names(text):
    (block,) = read_stat_blocks(text).blocks
    return [each.name for each in block.features]


@BOTH
@pytest.mark.parametrize(
    "footer",
    [
        "12\nSystem Reference Document 5.2.1",
        "System Reference Document 5.2.1\n12",
        "\f System Reference Document 5.1  12 ",
        "Not for resale. Made up for a test. System Reference Document 5.1 12",
        "Page 12 of 40",
    ],
)
def test_a_page_may_end_at_any_line(text, footer):
    lines = wrapped(text, 50).splitlines()
    whole = read_stat_blocks("\n".join(lines))
    for end in range(len(lines) + 1):
        assert read_stat_blocks("\n".join([*lines[:end], footer, *lines[end:]])) == whole


@BOTH
@pytest.mark.parametrize("line_end", ["\r", "\n", "\r\n"])
def test_a_line_end_may_stand_in_each_gap_between_words(text, line_end):
    copied = text.replace(" ", f"\t{line_end} \u00a0").replace("-", "-\u00ad\u2010\u2011")
    assert read_stat_blocks(copied) == read_stat_blocks(text)


@pytest.mark.parametrize("split", ["sla shing", "W is", "Hit Poi nts", "dam age", "Ac tions"])
def test_a_stray_space_in_a_key_word(split):
    copied = COPIED_2014.replace(split.replace(" ", "").replace("HitP", "Hit P"), split)
    assert copied != COPIED_2014
    assert read_stat_blocks(copied) == read_stat_blocks(COPIED_2014)


def test_two_true_words_stay_apart():
    (block,) = read_stat_blocks(f"{COPIED_2024}Glint. It shines in visible light.").blocks
    assert block.features[-1].text == "It shines in visible light."


def test_a_stray_space_in_the_name_of_a_feature():
    assert names(f"{COPIED_2024}Long Str ide. It steps.")[-1] == "Long Str ide"
    assert names(f"{COPIED_2024}The Heron rests. It sleeps.") == names(COPIED_2024)


def test_a_name_with_a_limit_needs_no_full_stop_before_it():
    assert names(COPIED_2024.replace("1 Piercing damage.", "1 Piercing damage")) == names(
        COPIED_2024
    )


def test_a_stray_space_in_the_first_name_of_a_section():
    assert names(COPIED_2024.replace("Trail of Frost", "Frost Trai l"))[0] == "Frost Trai l"


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Gust. It blows. Strength Saving Throw:\nDC 12 (once a turn). Failure: Prone.", ["Gust"]),
        (
            "Magic. It casts:\nAt Will: Wall of\nReeds, Thaw\nCry. Wisdom Saving Throw: DC 9.",
            ["Magic", "Cry"],
        ),
    ],
)
def test_the_wrapped_end_of_a_line_is_no_name(text, added):
    assert names(COPIED_2024 + text) == names(COPIED_2024) + added
