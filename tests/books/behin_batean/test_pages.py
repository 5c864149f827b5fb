"""Sub-races and foods are prose on their pages, so the table check does not reach them."""

import re
from pathlib import Path

from tableside.books.behin_batean.food import FOODS
from tableside.books.behin_batean.races import RACES

PAGES = Path(__file__).parents[3] / "docs" / "behin-batean"


def first_sentences(page):
    text = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", (PAGES / page).read_text(encoding="utf-8"))
    return dict(re.findall(r"(?m)^### .*\{ #(\S+) .*\n\n(.*?)\.", text.replace("−", "-")))


def test_sub_races_agree_with_their_page():
    assert first_sentences("races.md") == {
        f"{name}-{traits.plural.lower()}": f"+2 to {first.label} or {second.label}"
        for traits in RACES.values()
        for name, (first, second) in traits.sub_races.items()
    }


def test_foods_agree_with_their_page():
    effect = re.compile(r"([+-]\d) (\w+)(?=.*? for (\d+) hour)")
    assert {food: effect.findall(text) for food, text in first_sentences("food.md").items()} == {
        food: [(f"{each.change:+}", each.score.label, str(each.hours)) for each in effects]
        for food, effects in FOODS.items()
    }
