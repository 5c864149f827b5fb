"""The parts of a character's card that the books built on fifth edition share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from tableside.books.fifth_edition.abilities import ability_modifier, proficiency_bonus
from tableside.books.fifth_edition.d20_tests import D20Test, Tested
from tableside.books.fifth_edition.dying import SAVES_TO_SETTLE
from tableside.books.fifth_edition.editions import Edition
from tableside.books.fifth_edition.rests import hit_dice_after_long_rest, hit_die_healing
from tableside.books.fifth_edition.statistics import ABILITIES, SKILLS, Statistics
from tableside.characters.card import Attempt, Card, Counter, Entry, Layout, Section, told
from tableside.core.book import Change, Outcome, R
from tableside.core.conditions import lowered
from tableside.core.dice.d20 import D20Outcome
from tableside.core.dice.odds import RollMode
from tableside.core.wording import counted, listed, signed
from tableside.forms.fields import Values
from tableside.forms.result import Result

Hero = TypeVar("Hero", bound=Statistics)

_PASSIVE_SKILLS = ("perception", "insight", "investigation")


def skill_label(skill: str) -> str:
    return skill.replace("-", " ").title().replace(" Of ", " of ")


def explain(result: Result, test: D20Test) -> None:
    for cause in test.causes:
        result.step(f"{cause}.", rule=cause.rule, ruling=cause.ruling)


def show_total(result: Result, rolled: D20Outcome, label: str = "Total") -> None:
    mode = rolled.roll.mode
    kept = "" if mode is RollMode.NORMAL else f", with {mode.capitalize()},"
    changes = " ".join(map(signed, rolled.changes))
    result.step(f"{rolled.natural} on the d20{kept} {changes} = {rolled.total}.")
    result.answer(label, "{total}", total=rolled.total)
    result.record(natural=rolled.natural)


class StatisticsCard(Card[Hero, R], ABC):
    leading = ("name", "character_level", "size", "max_hp", "armor", "speed", "hit_die")
    edition: ClassVar[Edition]
    eased_by_rest: ClassVar[tuple[str, ...]]
    """The conditions that lose a level to a Long Rest."""

    @abstractmethod
    def test(self, tested: Tested) -> D20Test: ...

    @property
    def description(self) -> str:
        level = self.sheet.character_level
        return f"Level {level}" if level else ""

    @property
    def minds_damage_types(self) -> bool:
        sheet = self.sheet
        return bool(sheet.resistances or sheet.immunities or sheet.vulnerabilities)

    @property
    def hit_dice(self) -> int:
        return self.sheet.character_level or 1

    def bonus(self, skill: str) -> int:
        return self.test(Tested.of_skill(skill)).roll().modifier

    def save(self, ability: str) -> Values:
        roll = self.test(Tested(ability, save=True)).roll()
        return {"bonus": roll.modifier, "mode": roll.mode}

    def rolls(self) -> Iterator[Section]:
        checks = [self._check(ability) for ability in ABILITIES]
        yield Section("Checks", Layout.TILES, checks)
        saves = [
            self.rolled(Tested(each, save=True), each[:3].capitalize(), f"{each.capitalize()} save")
            for each in ABILITIES
        ]
        yield Section("Saves", Layout.TILES, saves)
        skills = [self.rolled(Tested.of_skill(each), skill_label(each)) for each in sorted(SKILLS)]
        yield Section("Skills", Layout.LIST, skills)

    def _check(self, ability: str) -> Entry:
        name = ability.capitalize()
        entry = self.rolled(Tested(ability), name[:3], f"{name} check")
        return replace(entry, note=str(getattr(self.sheet, ability) or "–"))

    def rolled(self, tested: Tested, label: str, title: str = "") -> Entry:
        test = self.test(tested)

        def work(attempt: Attempt) -> Result:
            result = Result()
            explain(result, test)
            if test.fails:
                result.answer("No roll", "{outcome}", outcome="Fails")
            elif rolled := result.d20("d20", attempt.faces("d20"), test.roll(attempt.mode)):
                show_total(result, rolled)
            return result

        return Entry(
            f"{'save' if tested.save else 'check'}-{tested.skill or tested.ability}",
            label,
            "Fail" if test.fails else signed(test.roll().modifier),
            work,
            title=title,
            rolls=True,
            mode=RollMode.NORMAL if test.fails else test.roll().mode,
            trained=self.sheet.is_proficient(tested.training),
        )

    def passive_working(self, tested: Tested) -> Result:
        result, test = Result(), self.test(tested)
        explain(result, test)
        roll = test.roll()
        shift = test.passive - 10 - roll.modifier
        swayed = f" {signed(shift)} for {roll.mode.capitalize()}" if shift else ""
        result.step(
            f"10 {signed(roll.modifier)}{swayed} = {test.passive}.",
            rule="fifth-edition.passive-check",
        )
        return result

    def passives(self) -> Iterator[Entry]:
        for skill in _PASSIVE_SKILLS:
            yield self._passive(Tested.of_skill(skill))

    def _passive(self, tested: Tested) -> Entry:
        name, score = skill_label(tested.skill), str(self.test(tested).passive)
        return Entry(
            f"passive-{tested.skill}",
            name,
            score,
            lambda _: self.passive_working(tested),
            title=f"Passive {name}",
        )

    def defenses(self) -> Section:
        sheet = self.sheet
        kinds = (
            ("Resists", sheet.resistances, "resistance", "You take half of such damage."),
            ("Immune", sheet.immunities, "immunity", "You take none of such damage."),
            ("Vulnerable", sheet.vulnerabilities, "resistance", "You take twice such damage."),
        )
        advice = "Pick the type beside the amount, and the card works it out."
        entries = [
            Entry(
                label,
                label,
                "",
                told(effect, advice, rule=f"fifth-edition.{rule}"),
                note=listed(types).capitalize(),
            )
            for label, types, rule, effect in kinds
            if types
        ]
        return Section("Resistances", Layout.LIST, entries)

    def counters(self) -> Sequence[Counter]:
        dice = f"Hit Dice ({self.sheet.hit_die})"
        return [
            Counter("inspiration", "Inspiration", 1, "fifth-edition.heroic-inspiration"),
            *(
                [Counter("hit_dice_spent", dice, self.hit_dice, "fifth-edition.hit-dice", True)]
                if self.sheet.hit_die
                else ()
            ),
        ]

    def tallies(self) -> Sequence[Counter]:
        rule = "fifth-edition.death-saving-throw"
        return (
            Counter("death_successes", "Successes", SAVES_TO_SETTLE, rule, tone="good"),
            Counter("death_failures", "Failures", SAVES_TO_SETTLE, rule, tone="danger"),
        )

    def rests(self) -> Section:
        short = Entry(
            "short-rest",
            "Spend a Hit Die",
            "",
            self._spend_hit_die,
            title="Short Rest",
            note="Short Rest",
            icon="heal",
            rolls=True,
            then=self._after_hit_die,
        )
        long = Entry("long-rest", "Long Rest", "", self._long_rest, icon="rest", then=self._rested)
        return Section("Rests", Layout.BUTTONS, [short, long])

    def _spend_hit_die(self, attempt: Attempt) -> Result:
        sheet, result = self.sheet, Result(rules=["fifth-edition.short-rest"])
        left = self.hit_dice - sheet.hit_dice_spent
        if not sheet.hit_die:
            result.warn("Give your Hit Die and Level under Edit first.")
        elif left <= 0:
            result.warn("You have no Hit Dice left. A Long Rest brings them back.")
        elif sheet.death_failures >= SAVES_TO_SETTLE:
            result.warn("The dead do not rest.")
        elif sheet.has_fallen and self.edition is Edition.OF_2024:
            result.warn("You need at least 1 Hit Point to begin a rest.")
        elif not sheet.damage:
            result.warn("You have all your Hit Points, so no die is spent.")
        elif faces := result.faces("die", attempt.faces("die"), [int(sheet.hit_die[1:])]):
            modifier = ability_modifier(sheet.score("constitution"))
            healed = hit_die_healing(faces[0], modifier, self.edition)
            least = f", and at least {healed}" if healed != faces[0] + modifier else ""
            result.step(
                f"{faces[0]} on the {sheet.hit_die}, {signed(modifier)} Constitution{least}."
            )
            result.answer("Heals", "{total}", total=healed)
            result.answer("Hit Dice left", "{left}", left=left - 1)
        return result

    def _after_hit_die(self, result: Result) -> Outcome[Hero] | None:
        if "total" not in result.values:
            return None
        spent = replace(self.sheet, hit_dice_spent=self.sheet.hit_dice_spent + 1)
        return self.combat.changed(spent, Change.HEAL, result.values["total"], self.rules)

    def _long_rest(self, attempt: Attempt) -> Result:
        sheet, result = self.sheet, Result(rules=["fifth-edition.long-rest"])
        if not (outcome := self._rested(result)):
            result.warn("You need at least 1 Hit Point to begin a rest.")
            return result
        after = outcome.sheet
        ended = ", and your temporary ones end" if sheet.temporary_hp else ""
        result.step(f"You have all your Hit Points{ended}.")
        if regained := sheet.hit_dice_spent - after.hit_dice_spent:
            result.step(f"You regain {counted(regained, 'Hit Die', 'Hit Dice')}.")
        for name in filter(sheet.has, self.eased_by_rest):
            level, kind = after.level_of(name), self.combat.conditions[name]
            change = f"falls to {level}" if level else "ends"
            result.step(f"{self.combat.conditions.label(name)} {change}.", rule=kind.rule)
        held = dict.fromkeys(each.name for each in after.effects)
        if left := [self.combat.conditions.label(n) for n in held if n not in self.eased_by_rest]:
            result.warn(f"Your card still has {listed(left)}. Remove whatever has ended.")
        return result

    def _rested(self, result: Result) -> Outcome[Hero] | None:
        sheet, total = self.sheet, self.sheet.character_level or 1
        if sheet.has_fallen:
            return None
        effects = sheet.effects
        for name in self.eased_by_rest:
            effects = lowered(effects, name)
        left = hit_dice_after_long_rest(max(0, total - sheet.hit_dice_spent), total, self.edition)
        eased = self.combat.with_effects(sheet, effects)
        return Outcome(replace(eased, damage=0, temporary_hp=0, hit_dice_spent=total - left))

    def edited(self, changes: Values) -> Hero:
        """The Proficiency Bonus follows the level, unless the player has set it otherwise."""
        usual = proficiency_bonus(self.sheet.character_level or 1)
        if "character_level" in changes and self.sheet.proficiency == usual:
            changes = {"proficiency": proficiency_bonus(changes["character_level"] or 1), **changes}
        return super().edited(changes)

    def base_supplies(self, calculator: str, size: str) -> Values:
        """For the base game's calculators."""
        sheet, given = self.sheet, self.sheet.constitution is not None
        saves = (sheet.death_successes, sheet.death_failures)
        supplies: dict[str, Values] = {
            "damage": {
                "hit_points": sheet.hp,
                "maximum": sheet.max_hp,
                "temporary": sheet.temporary_hp if sheet.max_hp else None,
            },
            "concentration": self.save("constitution") if given else {},
            "death-saves": dict(zip(("successes", "failures"), saves, strict=True))
            if max(saves) < SAVES_TO_SETTLE
            else {},
            "armor": {"strength": sheet.strength, "dexterity": sheet.dexterity},
            "carrying": {"strength": sheet.strength, "size": size},
            "breath": {"constitution": sheet.constitution},
            "jump": {"strength": sheet.strength},
            "short-rest": {
                "die": sheet.hit_die and sheet.hit_die[1:],
                "constitution": sheet.modifier("constitution") if given else None,
            },
        }
        return {"edition": self.edition, **supplies.get(calculator.partition(".")[2], {})}
