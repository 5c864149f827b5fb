import pytest

from tableside_build.lookup.passages import passages_of
from tableside_build.lookup.publish import mark_rules
from tableside_build.lookup.quotes import fill_leads, fill_quotes, quotes_of
from tableside_macros.rules import Rule

PAGE = """
<h1 id="light">Light</h1><p>Light &amp; dark. See <a href="#torch">torches</a>.</p>
<h2 class="optional" id="torch">Torch</h2>
<p>It burns for an hour, or half as long when the wind is blowing hard. Then it is ash.</p>
<h3 id="in-rain">In rain</h3><ul><li><strong>Soaked.</strong> It goes out.</li>
<li><a href="../../fire/#oil">Oil</a> helps, says <a href="https://example.org/">this</a>.</li></ul>
<div><tableside-calc id="calc-torch"><a class="calc-title" href="../../../calculators/house/torch/">
<small>House calculator</small>Torchlight</a><input name="wind"></tableside-calc></div>
<div class="admonition"><h3 id="stub">Stub</h3>
<p>Choose one:</p><ul><li>keep</li><li>drop</li></ul></div>
<h2 id="lamp">Lamp</h2><p>Less than &lt;b&gt; feet.</p>
"""
RULES = [
    Rule("house", anchor, anchor.title(), (), "house/gear/light.md", level)
    for anchor, level in [("light", 1), ("torch", 2), ("stub", 3), ("lamp", 2)]
]


@pytest.fixture
def passages():
    return {passage.rule.id: passage for passage in passages_of(PAGE, RULES)}


def test_a_rule_keeps_its_plain_subheadings_and_ends_at_the_next_rule(passages):
    torch = passages["house.torch"]
    assert torch.text.endswith("In rain Soaked. It goes out. Oil helps, says this.")
    assert torch.terms == ("In rain", "Soaked")
    assert torch.label == "Optional"


def test_a_rule_knows_the_one_above_it(passages):
    parents = [each.parent and each.parent.name for each in passages.values()]
    assert parents == [None, "Light", "Torch", "Light"]


@pytest.mark.parametrize(
    ("id", "lead"),
    [
        ("house.torch", "It burns for an hour, or half as long when the wind is blowing hard."),
        ("house.light", "Light & dark. See torches."),
        ("house.stub", "Choose one: keep drop"),
    ],
)
def test_the_lead_is_as_much_as_makes_an_answer(passages, id, lead):
    assert passages[id].lead == lead


def test_a_quote_links_from_its_new_page_and_brings_no_ids_or_widgets(passages):
    quotes = quotes_of(list(passages.values()))
    html = fill_quotes('<div data-quote="house.torch"></div>', "compare/light/", quotes)
    assert '<a href="../../house/fire/#oil">' in html
    assert '<a href="https://example.org/">' in html
    assert '<a href="../../calculators/house/torch/">Calculator: Torchlight</a>' in html
    assert '<a href="../../house/gear/light/#stub" data-rule="house.stub">Stub</a>' in html
    assert " id=" not in html
    assert "<input" not in html


def test_a_quoted_lead_stays_text(passages):
    html = fill_leads('<dd data-lead="house.lamp"></dd>', passages)
    assert html == "<dd>Less than &lt;b&gt; feet.</dd>"


def test_only_the_headings_of_rules_are_marked():
    marked = mark_rules(PAGE, RULES)
    assert '<h2 class="optional" id="torch" data-rule="house.torch">' in marked
    assert '<h3 id="in-rain">' in marked
