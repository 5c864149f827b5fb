"""A character's card in block combat."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from tableside.books.blocks import attacks
from tableside.books.blocks.attacks import BASE_AC, CLOSE_RANGE, Attack, Attacker, attack_modifier
from tableside.books.blocks.calculators import character as builder
from tableside.books.blocks.calculators.movement import explain_movement
from tableside.books.blocks.character import BASE_HIT_POINTS, max_hit_points, points_left
from tableside.books.blocks.combat import Combat
from tableside.books.blocks.movement import Movement
from tableside.books.blocks.rules import Rules
from tableside.books.blocks.sheet import Sheet, Weapon
from tableside.characters import card
from tableside.characters.building import built_values
from tableside.characters.card import Attempt, Entry, Layout, Section, Taken, told, unreadable
from tableside.core.dice.damage import Formula, read_formula
from tableside.core.dice.given import GivenDice
from tableside.core.errors import InputError
from tableside.core.prompts import roll_working
from tableside.core.wording import counted, signed
from tableside.forms.fields import Flag, Integer, Values
from tableside.forms.parameters import Parameter
from tableside.forms.result import Result

_STATS = ("strength", "dexterity", "constitution", "arcane")
_MORE = "Situation"
_ANY_TOTAL_HITS = -999
_GRAPPLE = Weapon("Grapple", kind=Attack.GRAPPLE)


@dataclass(frozen=True)
class Target:
    ac: Annotated[int | None, Integer("Target's AC", 1, 60)] = None
    braced: Annotated[bool, Flag("It is bracing", section=_MORE)] = False
    close: Annotated[bool, Flag(f"A shot within {CLOSE_RANGE} blocks", section=_MORE)] = False


class Card(card.Card[Sheet, Rules]):
    combat, target = Combat(), Target

    def derived(self, sheet: Sheet) -> Sheet:
        raised = sum(effect.raises for effect in sheet.effects)
        maximum = max_hit_points(sheet.constitution_modifier) + raised
        return replace(sheet, max_hp=maximum, armor=BASE_AC if sheet.armor is None else sheet.armor)

    def form(self) -> dict[str, Parameter]:
        return {name: each for name, each in super().form().items() if name != "max_hp"}

    def laid_out(self) -> Iterator[Section]:
        sheet = self.sheet
        move = Movement(
            sheet.dexterity_modifier, sheet.movement_bonus, readings=self.rules.readings
        )

        def moving(attempt: Attempt) -> Result:
            result = Result()
            explain_movement(result, move)
            return result

        armor = self.combat.bearing(sheet, self.rules).armor
        braced = [f"Bracing raises it to {armor}."] * (armor != sheet.armor)
        change = signed((sheet.armor or 0) - BASE_AC)
        defending = told(f"{BASE_AC} {change} = {sheet.armor}.", *braced, rule="blocks.armor-class")
        vitals = [
            Entry("ac", "AC", str(armor), defending, icon="ac"),
            Entry("move", "Blocks", str(move.blocks), moving, title="Movement", icon="speed"),
            Entry("dash", "Dash", str(move.with_dash), moving, title="With a dash", icon="dash"),
        ]
        yield Section("", Layout.VITALS, vitals)
        weapons = [self._attack(key, each) for key, each in self._weapons().items()]
        yield Section("Weapons", Layout.ATTACKS, weapons, "" if sheet.weapons else "Add a weapon")
        yield Section("Saving throws", Layout.TILES, [self._save(each) for each in _STATS])
        sum_ = f"{BASE_HIT_POINTS} + 2 × {sheet.constitution_modifier} for Constitution"
        health = told(
            f"{sum_} = {max_hit_points(sheet.constitution_modifier)}.", rule="blocks.hitpoints"
        )
        yield Section(
            "From your stats", Layout.LIST, [Entry("hp", "Maximum HP", str(sheet.max_hp), health)]
        )

    def _weapons(self) -> dict[str, Weapon]:
        return {f"weapon-{n}": each for n, each in enumerate(self.sheet.weapons)} | {
            "grapple": _GRAPPLE
        }

    def _modifier(self, weapon: Weapon) -> int:
        strength, dexterity = self.sheet.strength_modifier, self.sheet.dexterity_modifier
        return attack_modifier(weapon.kind, strength, dexterity, heavy=weapon.heavy)

    def _attack(self, key: str, weapon: Weapon) -> Entry:
        name = weapon.name or "Weapon"
        try:
            damage = read_formula(weapon.damage) if weapon.damage else None
        except InputError as error:
            return unreadable(key, name, error)
        return Entry(
            key,
            name,
            signed(self._modifier(weapon) + weapon.bonus),
            lambda attempt: self._strike(weapon, damage, attempt),
            note=f"{damage or ''} {'ranged' * (weapon.kind is Attack.RANGED)}".strip(),
            icon="grappled" if weapon is _GRAPPLE else "attack",
            rolls=True,
            aimed=True,
            calculator="blocks.attack",
        )

    def _strike(self, weapon: Weapon, damage: Formula | None, attempt: Attempt) -> Result:
        told_of: Target = attempt.target
        grappling, readings = weapon is _GRAPPLE, self.rules.readings
        result = Result(rules=["blocks.grappling" if grappling else "blocks.attacking"])
        shot = CLOSE_RANGE + (not told_of.close)
        attacker = Attacker(
            weapon.kind,
            self._modifier(weapon) + weapon.bonus,
            shot if weapon.kind is Attack.RANGED else 1,
            damage.dice if damage else (),
            damage.modifier if damage else 0,
            unconscious=not self.combat.bearing(self.sheet, self.rules).can_act,
        )
        foe = attacks.Target(told_of.ac or _ANY_TOTAL_HITS, told_of.braced)
        outcome = attacks.resolve_attack(attacker, foe, readings=readings)
        if not outcome.possible:
            result.warn("You are unconscious, and cannot attack.")
            return result
        other = f", and {signed(weapon.bonus)} more" if weapon.bonus else ""
        result.step(f"{signed(self._modifier(weapon))} for the stat that it uses{other}.")
        if close := outcome.roll.modifier - attacker.modifier:
            result.step(f"A shot this close takes {close}.", rule="blocks.ranged-attack")
        if not (rolled := result.d20("roll", attempt.faces("roll"), outcome.roll)):
            return result
        result.step(f"{roll_working(rolled)}.")
        result.answer("To hit", "{total}", total=rolled.total)
        dice = GivenDice(rolled.faces)
        hit = attacks.resolve_attack(attacker, foe, dice, readings).hit
        if told_of.ac or not hit:
            against = f"AC {outcome.ac}" if told_of.ac else "Natural 1"
            result.answer(against, "{verdict}", verdict="Hit" if hit else "Miss")
        if hit and damage:
            totals = {"damage": result.total("damage", attempt.faces("damage"), damage.dice)}
            outcome = attacks.resolve_attack(attacker, foe, replace(dice, totals=totals), readings)
            if outcome.damage is not None:
                braced = f", which bracing cuts to {outcome.damage}" if told_of.braced else ""
                result.step(f"{damage} comes to {outcome.damage_rolled}{braced}.")
                result.answer(
                    "Damage" if told_of.ac else "If it hits", "{dealt}", dealt=outcome.damage
                )
        return result

    def _save(self, stat: str) -> Entry:
        roll = self.combat.saving(self.sheet, stat, 0, self.rules).roll

        def work(attempt: Attempt) -> Result:
            result = Result(rules=["blocks.saving-throw"])
            result.step(
                f"{stat.capitalize()} modifier: {signed(roll.modifier)}.", ruling=attacks.SAVE_DIE
            )
            if rolled := result.d20("roll", attempt.faces("roll"), roll):
                result.step(f"{roll_working(rolled)}.")
                result.answer("Total", "{total}", total=rolled.total)
            return result

        return Entry(
            stat,
            stat[:3].capitalize(),
            signed(roll.modifier),
            work,
            title=f"{stat.capitalize()} save",
            note=str(getattr(self.sheet, stat) or "–"),
            rolls=True,
            calculator="blocks.save",
        )

    def faults(self) -> Mapping[str, str]:
        stats = [getattr(self.sheet, each) for each in _STATS]
        found = card.damage_faults("weapons", self.sheet.weapons, read_formula)
        if all(stats) and (left := points_left(stats)) < 0:
            found["strength"] = f"The stats cost too much: take back {counted(-left, 'point')}."
        return found

    def supplies(self, calculator: str, last: str) -> Values:
        sheet = self.sheet
        match calculator.partition(".")[2]:
            case "attack":
                weapons = self._weapons()
                used = weapons.get(last) or next(iter(sheet.weapons), Weapon())
                return {"kind": used.kind, "modifier": self._modifier(used), "bonus": used.bonus}
            case "save":
                return {
                    "modifier": getattr(
                        sheet, f"{last if last in _STATS else 'dexterity'}_modifier"
                    )
                }
            case "movement":
                return {
                    "dexterity_modifier": sheet.dexterity_modifier,
                    "bonus": sheet.movement_bonus,
                }
            case "character":
                return {**self.values(), "ac_bonus": (sheet.armor or 0) - BASE_AC}
        return {}

    def taking(self, query: str) -> Taken[Sheet]:
        """`query` holds the builder's inputs. Another name is another character."""
        values = built_values(builder.character, query)
        is_new = values["name"] != self.sheet.name
        own = {name: values[name] for name in self.form() if name in values}
        sheet = replace(
            Sheet() if is_new else self.sheet, armor=BASE_AC + values["ac_bonus"], **own
        )
        return Taken(sheet, "Saved from the builder", is_new)
