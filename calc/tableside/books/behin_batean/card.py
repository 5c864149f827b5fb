"""A Behin Batean character's card. Its form is the character builder's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tableside.books.behin_batean import card_rolls as rolls
from tableside.books.behin_batean import healing
from tableside.books.behin_batean.abilities import ability_bonus
from tableside.books.behin_batean.attacks import basic_ability
from tableside.books.behin_batean.calculators import builder
from tableside.books.behin_batean.calculators.builder import Pick
from tableside.books.behin_batean.character import ENDURANCE_SCORE, Character
from tableside.books.behin_batean.character_sheet import Sheet
from tableside.books.behin_batean.classes import CLASS_SKILLS, CharacterClass
from tableside.books.behin_batean.combat import Combat
from tableside.books.behin_batean.conditions import Condition, is_bloodied
from tableside.books.behin_batean.races import RACES, SUB_RACE_BONUS, Race
from tableside.books.behin_batean.rules import Rules
from tableside.books.behin_batean.scores import NO_BASES, Ability, Skill, Stat
from tableside.books.behin_batean.sleep import sleep_healing
from tableside.characters import card
from tableside.characters.building import built_values
from tableside.characters.card import Attempt, Counter, Entry, Layout, Section, Taken, told
from tableside.core.book import Change, Outcome
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.damage import read_formula
from tableside.core.errors import InputError
from tableside.core.prompts import roll_working
from tableside.core.wording import counted, signed
from tableside.forms.fields import Values
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of
from tableside.forms.result import Result

_TABLES_OWN = ("training_bonus", "reading")
_BASES = (each for each in Stat if each is not Stat.AC)
_SAME_NAME = tuple(
    map(str, ("name", "race", "tier", "trained", "gear", "weapons", *Ability, *_BASES))
)
"""The fields that the form and the sheet hold alike."""


class Card(card.Card[Sheet, Rules]):
    combat, target = Combat(), rolls.Target

    def derived(self, sheet: Sheet) -> Sheet:
        """A card always has a race and a class, and its hit points follow from them."""
        kind = sheet.character_class or CharacterClass.FIGHTER
        skill = (
            sheet.class_skill if sheet.class_skill in CLASS_SKILLS[kind] else CLASS_SKILLS[kind][0]
        )
        sheet = replace(
            sheet, race=sheet.race or Race.HUMAN, character_class=kind, class_skill=skill
        )
        raised = sum(effect.raises for effect in sheet.effects)
        return replace(sheet, max_hp=sheet.character(self.rules).hit_points + raised)

    @cached_property
    def hero(self) -> Character:
        return self.sheet.character(self.rules)

    @property
    def description(self) -> str:
        return f"Level {self.hero.level} {self.hero.description}, tier {self.hero.tier}"

    def laid_out(self) -> Iterator[Section]:
        hero, sheet = self.hero, self.sheet
        vitals = [self._stat(Stat.AC), self._stat(Stat.SPEED), rolls.initiative(sheet)]
        yield Section("", Layout.VITALS, vitals)
        can_act = self.combat.bearing(sheet, self.rules).can_act
        attacks = list(rolls.attacks(sheet, hero, can_act=can_act))
        invitation = "" if sheet.weapons else "Add a weapon or power"
        yield Section("Weapons and powers", Layout.ATTACKS, attacks, invitation)
        defenses = [self._stat(each) for each in (Stat.FORTITUDE, Stat.REFLEX, Stat.WILL)]
        yield Section("Defenses", Layout.TILES, defenses)
        yield Section("Skills", Layout.LIST, [rolls.skill(hero, each) for each in Skill])
        yield Section("Abilities", Layout.TILES, [self._ability(each) for each in Ability])
        yield Section("From your race and skills", Layout.LIST, list(self._figures()))
        surges = [self._surge(in_combat=True)]
        if (
            len(
                {
                    healing.surge_takes_check(in_combat=b, readings=hero.readings)
                    for b in (True, False)
                }
            )
            > 1
        ):
            surges.append(self._surge(in_combat=False))
        yield Section("Healing", Layout.BUTTONS, [*surges, self._sleep(1), self._sleep(8)])

    def _stat(self, stat: Stat) -> Entry:
        sheet = self.sheet
        usual = sheet.armor if stat is Stat.AC else self.hero.stat(stat)
        bloodied = sheet.has(Condition.BLOODIED) or is_bloodied(sheet.hp or 0, sheet.max_hp or 0)
        slowed = usual is not None and stat is Stat.SPEED and bloodied
        now = healing.bloodied_speed(usual or 0) if slowed else usual

        def work(attempt: Attempt) -> Result:
            result, racial = Result(rules=[stat.rule]), self.hero.racial_bonus(stat)
            if usual is None:
                result.step("Give its base under Edit.", ruling=NO_BASES)
            else:
                result.step(
                    f"A base of {usual - racial}{f', +{racial} for your sub-race' * bool(racial)}."
                )
            if slowed:
                result.step(f"Bloodied halves it: {now}.", rule="behin-batean.bloodied")
            return result

        icon = stat.value if stat in (Stat.AC, Stat.SPEED) else ""
        return Entry(stat, stat.label, "–" if now is None else str(now), work, icon=icon)

    def _ability(self, ability: Ability) -> Entry:
        score = self.hero.abilities[ability]
        bonus, attack = signed(ability_bonus(score)), signed(self.hero.attack(ability))
        work = told(
            f"{ability.label} {score} gives {bonus} to its skills.",
            f"With tier {self.hero.tier}, an attack that uses it is at {attack}.",
            rule=ability.rule,
        )
        return Entry(ability, ability.label[:3], bonus, work, title=ability.label, note=str(score))

    def _figures(self) -> Iterator[Entry]:
        hero, maximum = self.hero, self.sheet.max_hp or 0

        def race(attempt: Attempt) -> Result:
            result = Result()
            builder.explain_race(result, hero)
            return result

        def stamina(attempt: Attempt) -> Result:
            result = Result(rules=[Skill.ENDURANCE.rule])
            limit = (
                "Turns underwater and hours in harsh weather are the better of Endurance and Nature"
            )
            result.step(f"{limit}: {hero.stamina}.", ruling=ENDURANCE_SCORE)
            return result

        yield Entry("hp", "Maximum HP", str(maximum), race)
        half = healing.bloodied_at(maximum)
        work = told(
            f"Half of {maximum}: at {half} or fewer you move at half speed.",
            rule="behin-batean.bloodied",
        )
        yield Entry("bloodied", "Bloodied at", str(half), work)
        yield Entry("stamina", "Turns underwater", str(hero.stamina), stamina)

    def _surge(self, *, in_combat: bool) -> Entry:
        sheet, readings = self.sheet, self.rules.readings
        rolled = healing.surge_takes_check(in_combat=in_combat, readings=readings)
        value = healing.surge_value(sheet.max_hp or 0, readings)

        def work(attempt: Attempt) -> Result:
            result = Result(rules=["behin-batean.healing-surge"])
            if sheet.surges_spent >= healing.surges(sheet.character_level):
                result.warn("You have no Healing Surges left. The GM decides when they return.")
            elif sheet.has_fallen:
                result.warn("Below 1 hit point, only an ally can spend a surge on you. Use Heal.")
            elif not sheet.damage:
                result.warn("You have all your hit points, so no surge is spent.")
            elif not rolled:
                result.step(f"A quarter of {sheet.max_hp}: {value}.", ruling=healing.QUARTER)
                result.record(total=value)
            elif die := result.d20(
                "roll", attempt.faces("roll"), D20Roll(self.hero.skill(Skill.HEAL))
            ):
                result.step(f"A Heal check: {roll_working(die)}.", ruling=healing.TWO_SURGES)
                result.answer("Heals", "{total}", total=max(0, die.total))
            return result

        def then(result: Result) -> Outcome[Sheet] | None:
            amount = result.values.get("total")
            return None if amount is None else self.combat.surged(sheet, amount, self.rules)

        label = "Healing Surge" if in_combat else "Surge out of combat"
        note = "Heal check" if rolled else f"{value} HP"
        return Entry(
            f"surge-{in_combat}".lower(),
            label,
            "",
            work,
            note=note,
            icon="heal",
            rolls=rolled,
            then=then,
        )

    def _sleep(self, hours: int) -> Entry:
        amount, span = sleep_healing(hours), counted(hours, "hour")
        work = told(
            f"Each hour of sleep heals 1 hit point: up to {amount}.", rule="behin-batean.sleep"
        )

        def then(result: Result) -> Outcome[Sheet]:
            return self.combat.changed(self.sheet, Change.HEAL, amount, self.rules)

        return Entry(f"sleep-{hours}", f"Sleep {span}", "", work, icon="rest", then=then)

    def counters(self) -> Sequence[Counter]:
        level = self.sheet.character_level
        return (
            Counter(
                "surges_spent",
                "Healing Surges",
                healing.surges(level),
                "behin-batean.healing-surge",
                True,
            ),
            Counter(
                "action_points_spent",
                "Action Points today",
                level,
                "behin-batean.action-points",
                True,
            ),
        )

    def form(self) -> dict[str, Parameter]:
        built = {each.name: each for each in builder.character.parameters.values()}
        own = form_of(Sheet)
        kept = {name: each for name, each in built.items() if name not in _TABLES_OWN}
        return {**kept, "weapons": own["weapons"]}

    def values(self) -> Values:
        sheet, hero = self.sheet, self.hero
        offered = RACES[hero.race].sub_races.get(sheet.sub_race, ())
        return {
            **{name: getattr(sheet, name) for name in _SAME_NAME},
            "sub_race": sheet.sub_race if offered else None,
            "race_bonus": _pick(sheet.favoured, offered),
            "class_": hero.character_class,
            "class_skill": _pick(sheet.class_skill, CLASS_SKILLS[hero.character_class]),
            "level": sheet.character_level,
            "ac": None if sheet.armor is None else max(0, sheet.armor - hero.racial_bonus(Stat.AC)),
        }

    def edited(self, changes: Values) -> Sheet:
        values = {**self.values(), **changes}
        offered = RACES[values["race"]].sub_races.get(values["sub_race"], ())
        favoured = values["race_bonus"].of(offered) if offered else None
        racial = SUB_RACE_BONUS * (favoured is Stat.AC)
        return replace(
            self.sheet,
            **{name: values[name] for name in _SAME_NAME},
            sub_race=values["sub_race"] if offered else "",
            favoured=favoured,
            character_class=values["class_"],
            class_skill=values["class_skill"].of(CLASS_SKILLS[values["class_"]]),
            character_level=values["level"],
            armor=None if values["ac"] is None else min(values["ac"] + racial, 999),
        )

    def faults(self) -> Mapping[str, str]:
        found = card.damage_faults("weapons", self.sheet.weapons, read_formula)
        try:
            builder.refuse_overspending(self.hero)
        except InputError as error:
            found[error.option] = error.message
        return found

    def supplies(self, calculator: str, last: str) -> Values:
        sheet, hero = self.sheet, self.hero
        match calculator.partition(".")[2]:
            case "character":
                return self.values()
            case "attack":
                weapons = rolls.weapons_of(sheet)
                used = weapons.get(last) or next(iter(weapons.values()))
                ability = used.ability or basic_ability(used.kind) or Ability.CHARISMA
                return {
                    **vars(used),
                    "damage": None,
                    "ability_score": hero.abilities[ability],
                    "tier": hero.tier,
                }
            case "check":
                used_skill = Skill(last) if last in list(Skill) else sheet.class_skill
                return {"score": hero.skill(used_skill or Skill.ATHLETICS)}
            case "sport":
                return {"athletics": hero.skill(Skill.ATHLETICS)}
            case "dying":
                return {
                    "endurance": hero.skill(Skill.ENDURANCE),
                    "killed": sheet.has(Condition.KILLED),
                }
            case "healing":
                scores = {"speed": hero.stat(Stat.SPEED), "heal": hero.skill(Skill.HEAL)}
                return {"max_hp": sheet.max_hp, "hp": sheet.hp, "level": hero.level, **scores}
            case "initiative":
                return {
                    "combatant": {"name": sheet.name or "You", "score": sheet.initiative_modifier}
                }
        return {}

    def taking(self, query: str) -> Taken[Sheet]:
        """`query` holds the builder's inputs. Another name is another character."""
        values = built_values(builder.character, query)
        is_new = values["name"] != self.sheet.name
        start = Card(Sheet(), self.rules) if is_new else self
        return Taken(start.edited(values), "Saved from the builder", is_new)


def _pick(score: str | None, offered: Sequence[str]) -> Pick:
    return Pick.SECOND if len(offered) > 1 and score == offered[-1] else Pick.FIRST
