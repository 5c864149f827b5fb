"""One use of each of the six main calculators, with the book's answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Use:
    name: str
    query: str
    control: str
    text: str
    readout: str
    expected: str
    is_menu: bool = False

    @property
    def id(self):
        return f"satora.{self.name}"

    @property
    def page(self):
        return f"calculators/satora/{self.name}/{self.query}"


MAIN_CALCULATORS = [
    Use("jump", "", "[name=strength]", "20", "[data-value=long]", "4"),
    Use("fall", "", "[name=paces]", "98", "[data-value=dice]", "49"),
    Use(
        "effect-area", "?shape=sphere&radius=1", "[name=radius]", "6", "[data-value=spaces]", "112"
    ),
    Use(
        "group-hiding",
        "?hiders=1&observers=13",
        "[name=hiders]",
        "14, 16 18",
        "[data-value=group_dc]",
        "16",
    ),
    Use(
        "initiative",
        "?combatant=name=Ada,modifier=9,roll=2",
        "[data-column=roll]",
        "17",
        ".calc-body",
        "26",
    ),
    Use(
        "weapon",
        "?type=heavy&group=sword&classification=simple",
        "[name=classification]",
        "martial",
        "[data-value=die]",
        "1d12",
        is_menu=True,
    ),
]
