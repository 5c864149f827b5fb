"""A Satora character's card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from urllib.parse import parse_qs

from tableside.books.fifth_edition.d20_tests import D20Test, Tested
from tableside.books.fifth_edition.statistics_card import StatisticsCard
from tableside.books.satora import card_figures as figures
from tableside.books.satora.attacks.defenses import defense_against
from tableside.books.satora.attacks.maneuvers import CONTESTS, Maneuver, contest_of, resisting_dc
from tableside.books.satora.base_game import EDITION
from tableside.books.satora.card_attacks import Target, attack_entries, carried, means_of
from tableside.books.satora.card_supplies import supplies
from tableside.books.satora.checks import d20_test, maneuver_skill
from tableside.books.satora.combat import Combat
from tableside.books.satora.conditions.calculators.notes import notes
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.rules import Rules
from tableside.books.satora.setup.grid import FEET_PER_PACE
from tableside.books.satora.sheet import CarriedWeapon, Sheet
from tableside.books.satora.weapons.calculators import builder
from tableside.books.satora.weapons.calculators.builder_form import UNNAMED
from tableside.books.satora.weapons.calculators.links import wielded
from tableside.books.satora.weapons.printed import BUILT
from tableside.characters.card import Attempt, Entry, Layout, Section, Taken, arranged
from tableside.core.errors import InputError
from tableside.forms.fields import Values
from tableside.forms.parameters import Parameter
from tableside.forms.result import Result

_EXHAUSTION_THAT_HALVES_HIT_DICE = 5
_SPEED_THAT_MUST_BE_FEET = 25
"""In Paces it would be four times a human's."""


class Card(StatisticsCard[Sheet, Rules]):
    combat, target, edition = Combat(), Target, EDITION
    eased_by_rest = (Condition.EXHAUSTED, Condition.STRESSED)

    def test(self, tested: Tested) -> D20Test:
        return d20_test(self.sheet, tested, self.rules.readings)

    @property
    def hit_dice(self) -> int:
        halved = self.sheet.creature.exhaustion >= _EXHAUSTION_THAT_HALVES_HIT_DICE
        return super().hit_dice // (2 if halved else 1)

    @property
    def minds_damage_types(self) -> bool:
        return any(defense_against(self.sheet, kind) for kind in self.combat.damage_types)

    def reminders(self) -> Sequence[str]:
        found = notes(self.sheet.creature).items()
        return [f"{condition.label}: {note}." for condition, note in found]

    def form(self) -> dict[str, Parameter]:
        return arranged(super().form(), ("Ability scores", "Weapons", "Proficiencies", "Expertise"))

    def laid_out(self) -> Iterator[Section]:
        sheet, rules = self.sheet, self.rules
        yield Section("", Layout.VITALS, list(figures.vitals(sheet, rules)))
        attacks = list(attack_entries(sheet, rules))
        yield Section("Weapons", Layout.ATTACKS, attacks, "" if attacks else "Add a weapon")
        yield from self.rolls()
        yield Section("Maneuver DCs", Layout.LIST, [self._maneuver(each) for each in CONTESTS])
        yield Section("Passive scores", Layout.TILES, list(self.passives()))
        limits = list(figures.toughness_thresholds(sheet, rules))
        yield Section("Toughness Thresholds", Layout.TILES, limits)
        yield Section("Jumps", Layout.LIST, list(figures.jumps(sheet, rules)))
        yield self.defenses()
        yield self.rests()

    def _maneuver(self, maneuver: Maneuver) -> Entry:
        contest = contest_of(maneuver, self.rules.readings)
        tested = maneuver_skill(contest)
        passive = self.test(tested).passive
        dc = resisting_dc(passive, self.rules.readings)

        def work(attempt: Attempt) -> Result:
            result = Result(rules=[maneuver.rule])
            result.step(f"Needs: {contest.needs}.")
            result.step(
                f"Your target rolls {contest.target_rolls} against your Passive {contest.passive}.",
                ruling=contest.ruling,
            )
            score = self.passive_working(tested)
            for step in score.steps:
                result.step(step.text, ruling=step.ruling)
            result.step(f"With less than {dc}: {contest.effect}.")
            return replace(result, rules=[*result.rules, *score.rules])

        label = maneuver.capitalize()
        return Entry(
            maneuver, label, str(dc), work, title=f"{label} DC", calculator="satora.maneuver"
        )

    def faults(self) -> Mapping[str, str]:
        found = {}
        if (speed := self.sheet.speed) >= _SPEED_THAT_MUST_BE_FEET:
            found["speed"] = (
                f"Speed is in Paces of {FEET_PER_PACE} ft. "
                f"If you meant {speed} ft, enter {speed // FEET_PER_PACE}."
            )
        for key, held in carried(self.sheet).items():
            try:
                means_of(held, self.rules)
            except InputError as error:
                kind, _, place = key.partition("-")
                found[f"{kind}s"] = f"Row {int(place) + 1}: {error.message}"
        return found

    def supplies(self, calculator: str, last: str) -> Values:
        if calculator.startswith("fifth-edition."):
            return self.base_supplies(calculator, self.sheet.size)
        return supplies(self, calculator.partition(".")[2], last)

    def taking(self, query: str) -> Taken[Sheet]:
        """`query` names a printed weapon as `printed`, or else holds the builder's inputs."""
        if printed := parse_qs(query).get("printed"):
            weapon = CarriedWeapon(printed[0])
        else:
            weapon = CarriedWeapon(BUILT, f"{builder.weapon.page}?{query}")
        name = wielded(weapon, self.rules.readings).weapon.name
        if weapon in self.sheet.weapons:
            return Taken(self.sheet, f"{name} is on the card already")
        weapons = list(self.sheet.weapons)
        designs = [_apart_from_naming(each) for each in weapons]
        if _apart_from_naming(weapon) in designs:
            weapons[designs.index(_apart_from_naming(weapon))] = weapon
            return Taken(replace(self.sheet, weapons=tuple(weapons)), f"updated {name}")
        return Taken(replace(self.sheet, weapons=(*weapons, weapon)), f"added {name}")


def _apart_from_naming(weapon: CarriedWeapon) -> object:
    """Equal for two weapons that differ only in the name or cost typed into the builder."""
    inputs = parse_qs(weapon.build.partition("?")[2])
    return replace(weapon, build=""), inputs | UNNAMED
