"""A hero's card in Pen & Dagger. The appendix has no dice, so the card says what may be tried."""

from collections.abc import Iterator

from tableside.books.pen_and_dagger.armor import Load
from tableside.books.pen_and_dagger.calculators.modifiers import explain
from tableside.books.pen_and_dagger.calculators.situation import HANDS, LOADS
from tableside.books.pen_and_dagger.combat import Combat
from tableside.books.pen_and_dagger.modifiers import is_allowed, summary
from tableside.books.pen_and_dagger.proficiencies import Hands, Proficiency, modifiers_for
from tableside.books.pen_and_dagger.rules import Rules
from tableside.books.pen_and_dagger.sheet import Sheet
from tableside.characters import card
from tableside.characters.card import Attempt, Entry, Layout, Section, told
from tableside.forms.fields import Values
from tableside.forms.parameters import Parameter
from tableside.forms.result import Result

_PROFICIENCIES = "pen-and-dagger.proficiencies"


class Card(card.Card[Sheet, Rules]):
    combat = Combat()
    leading = (
        "name",
        "character_level",
        "max_hp",
        "worn",
        "reduction",
        "load",
        "hands",
        "untrained",
    )

    @property
    def description(self) -> str:
        return f"Level {self.sheet.character_level}" if self.sheet.character_level else ""

    @property
    def minds_damage_types(self) -> bool:
        return bool(self.sheet.reduction)

    def reminders(self) -> tuple[str, ...]:
        """Each proficiency shows its own modifiers."""
        return ()

    def form(self) -> dict[str, Parameter]:
        """Heroes defend by rolling, so they have no AC."""
        return {name: each for name, each in super().form().items() if name != "armor"}

    def laid_out(self) -> Iterator[Section]:
        sheet, load = self.sheet, self.sheet.situation.load
        stops = told(
            f"It stops {sheet.reduction} of a hit's bludgeoning, piercing or slashing damage.",
            "Pick the type beside the amount, and the card works it out.",
            rule="pen-and-dagger.armor",
        )
        stopping = Entry("armor", "Armor stops", str(sheet.reduction), stops, icon="ac")
        yield Section("", Layout.VITALS, [stopping])
        held = [self._proficiency(each) for each in sheet.proficiencies]
        yield Section("Proficiencies", Layout.LIST, held, "" if held else "Tick your proficiencies")
        worn = f"{sheet.worn or 'none'}{', untrained' * bool(sheet.situation.untrained_armor)}"
        weight = _PROFICIENCIES if load is Load.UNENCUMBERED else f"pen-and-dagger.{load}"
        shown = "What it does to an attempt stands beside each proficiency. Change it under Edit."
        gear = (
            ("Armor", worn.capitalize(), "pen-and-dagger.armor"),
            ("Encumbrance", LOADS[load], weight),
            ("Hands", HANDS[sheet.hands], _PROFICIENCIES),
        )
        entries = [
            Entry(name, name, "", told(shown, rule=rule), note=now) for name, now, rule in gear
        ]
        yield Section("Armor and load", Layout.LIST, entries)
        others = [
            self._proficiency(each) for each in Proficiency if each not in sheet.proficiencies
        ]
        yield Section("Not ticked", Layout.LIST, others)

    def _proficiency(self, proficiency: Proficiency) -> Entry:
        found = modifiers_for(proficiency, self.sheet.situation, self.rules.readings)

        def work(attempt: Attempt) -> Result:
            result = Result(rules=[proficiency.rule])
            explain(result, found)
            return result

        return Entry(
            proficiency,
            proficiency.label,
            "",
            work,
            note=(summary(found) if is_allowed(found) else "Not allowed") if found else "",
            trained=proficiency in self.sheet.proficiencies,
            calculator="pen-and-dagger.attempt",
        )

    def supplies(self, calculator: str, last: str) -> Values:
        sheet, now = self.sheet, self.sheet.situation
        own = {"hands": now.hands, "untrained_armor": now.untrained_armor}
        match calculator.partition(".")[2]:
            case "attempt":
                tried = last if last in list(Proficiency) else next(iter(sheet.proficiencies), None)
                return {**own, "proficiency": tried, "load": now.load, "conditions": now.conditions}
            case "attack":
                return {**own, "you": now.conditions}
            case "maneuver":
                return {**own, "conditions": now.conditions, "hands_full": now.hands is Hands.FULL}
            case "armor":
                return {"reduction": sheet.reduction}
            case "rebuke":
                return {"level": sheet.character_level, "max_hp": sheet.max_hp}
        return {}
