import re

from playwright.sync_api import expect


def test_a_character_is_built_and_prints_on_one_page(host, page):
    page.goto(f"{host.url}calculators/behin-batean/character/?race=fairy&level=4&dexterity=15")
    expect(page.locator("tableside-calc")).to_have_attribute("data-state", "ready")
    page.select_option("[name=sub-race]", "island")
    expect(page.locator(".sheet-lines > div", has_text="Stealth")).to_contain_text("+9")

    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name="Print sheet").click()
    paper = page.pdf(format="Letter", margin=dict.fromkeys(("top", "bottom"), "10mm"))
    assert len(re.findall(rb"/Type\s*/Page\b", paper)) == 1
