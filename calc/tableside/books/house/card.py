"""A character's card under the house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tableside.books.fifth_edition.d20_tests import Cause, D20Test, Tested
from tableside.books.fifth_edition.statistics_card import StatisticsCard, explain, show_total
from tableside.books.house.base_game import EDITION
from tableside.books.house.calculators.conditions import conditions
from tableside.books.house.calculators.jump import jump
from tableside.books.house.card_attacks import Target, attack_entries, attacker_of
from tableside.books.house.checks import d20_test
from tableside.books.house.combat import Combat
from tableside.books.house.conditions import Condition, Intoxication
from tableside.books.house.initiative import outcome_of
from tableside.books.house.jump import Jump, jump_feet
from tableside.books.house.rules import Rules
from tableside.books.house.sheet import Sheet
from tableside.characters.card import Attempt, Entry, Layout, Section, arranged, damage_faults
from tableside.core.dice.damage import Formula, read_parts
from tableside.core.wording import signed
from tableside.forms.fields import Values
from tableside.forms.parameters import Parameter
from tableside.forms.result import Result


class Card(StatisticsCard[Sheet, Rules]):
    combat, target, edition = Combat(), Target, EDITION
    eased_by_rest = (Condition.EXHAUSTION,)

    def test(self, tested: Tested) -> D20Test:
        return d20_test(self.sheet, tested)

    @property
    def minds_damage_types(self) -> bool:
        """Bleed Damage does more than hurt, whoever takes it."""
        return True

    def laid_out(self) -> Iterator[Section]:
        bearing = self.combat.bearing(self.sheet, self.rules)
        armor = "–" if bearing.armor is None else str(bearing.armor)
        speed = self.sheet.afflictions.speed(self.sheet.speed, self.rules.readings)
        vitals = [
            Entry("ac", "AC", armor, self._armor, icon="ac"),
            Entry(
                "speed",
                "Speed",
                str(speed),
                self._speed,
                note="ft",
                icon="speed",
                calculator=conditions.id,
            ),
            self._initiative(),
        ]
        yield Section("", Layout.VITALS, vitals)
        attacks = list(attack_entries(self.sheet, self.rules))
        yield Section("Attacks", Layout.ATTACKS, attacks, "" if attacks else "Add an attack")
        yield from self.rolls()
        yield Section("Passive scores", Layout.TILES, list(self.passives()))
        strength = self.sheet.strength
        yield Section(
            "Jumps", Layout.LIST, [self._jump(each, strength) for each in Jump if strength]
        )
        yield self.defenses()
        yield self.rests()

    def _armor(self, attempt: Attempt) -> Result:
        result, usual = Result(), self.sheet.armor
        given = "Give it under Edit." if usual is None else f"Your sheet gives {usual}."
        result.step(given, rule="fifth-edition.armor-class")
        now = self.combat.bearing(self.sheet, self.rules).armor
        if usual is not None and now is not None and now != usual:
            result.step(f"Dazed takes your Dexterity bonus: {now - usual}.", rule="house.dazed")
        return result

    def _speed(self, attempt: Attempt) -> Result:
        values = self.supplies(conditions.id, "")
        offered = conditions.parameters["conditions"].field.read([",".join(self._causes())], ())
        result = conditions(
            offered, values["exhaustion"], values["speed"], reading=self.rules.readings
        )
        return replace(result, rules=["fifth-edition.speed", *result.rules])

    def _causes(self) -> list[str]:
        """Its conditions as the calculators list them, with Exhaustion apart."""
        held = self.sheet.afflictions
        drunk = held.among(Intoxication.BLACKOUT) or held.among(Intoxication.DRUNK)
        levelled = (Condition.EXHAUSTION, Condition.INTOXICATED, *Intoxication)
        return [*(each for each in held.causes if each not in levelled), *drunk]

    def _initiative(self) -> Entry:
        own, *others = self.test(Tested("dexterity")).causes
        if self.sheet.initiative is not None:
            own = Cause("Your sheet's Initiative", "", self.sheet.initiative)
        test = D20Test((own, *others))

        def work(attempt: Attempt) -> Result:
            result, roll = Result(rules=["house.initiative-and-surprise"]), test.roll(attempt.mode)
            explain(result, test)
            if rolled := result.d20("d20", attempt.faces("d20"), roll):
                show_total(result, rolled)
                readings = self.rules.readings
                if outcome_of(
                    roll, rolled.faces, surprised=False, readings=readings
                ).first_turn_advantage:
                    result.warn(
                        "A Natural 20 ends Surprise, or else gives your first turn Advantage."
                    )
            return result

        roll = test.roll()
        value = signed(roll.modifier)
        return Entry(
            "initiative", "Initiative", value, work, icon="initiative", rolls=True, mode=roll.mode
        )

    def _jump(self, kind: Jump, strength: int) -> Entry:
        label = kind.replace("_", " ").capitalize()

        def work(attempt: Attempt) -> Result:
            result = jump(strength, reading=self.rules.readings)
            # The calculator offers an Athletics check, which is not part of this figure.
            return replace(result, rolls={}, rules=[jump.rule, *result.rules])

        feet = f"{jump_feet(kind, strength)} ft"
        return Entry(kind, label, feet, work, title=f"{label} jump", calculator=jump.id)

    def form(self) -> dict[str, Parameter]:
        return arranged(super().form(), ("Ability scores", "Attacks", "Proficiencies", "Expertise"))

    def faults(self) -> Mapping[str, str]:
        return damage_faults("attacks", self.sheet.attacks, read_parts)

    def supplies(self, calculator: str, last: str) -> Values:
        sheet, exhaustion = self.sheet, self.sheet.afflictions.exhaustion.level
        if calculator.startswith("fifth-edition."):
            return self.base_supplies(calculator, sheet.size)
        athletics = self.test(Tested.of_skill("athletics")).roll()
        match calculator.partition(".")[2]:
            case "attack":
                return {"you": self._causes(), "exhaustion": exhaustion, **self._attack(last)}
            case "conditions":
                return {
                    "conditions": self._causes(),
                    "exhaustion": exhaustion,
                    "speed": sheet.speed,
                    "ac": sheet.armor,
                    "dexterity_bonus": sheet.modifier("dexterity"),
                    "constitution": sheet.constitution,
                }
            case "bleed":
                return {
                    **vars(sheet.protection),
                    "stacks": sheet.level_of(Condition.BLEEDING),
                    "temporary_hp": sheet.temporary_hp,
                    "hp": sheet.hp,
                    "medicine": self.bonus("medicine"),
                }
            case "fear":
                return self.save("wisdom")
            case "blackout":
                return self.save("constitution")
            case "contest":
                return {"bonus": athletics.modifier}
            case "flanking":
                return {"your_size": sheet.size}
            case "jump":
                return {
                    "strength": sheet.strength,
                    "athletics": athletics.modifier,
                    "mode": athletics.mode,
                }
            case "initiative":
                row = {"name": sheet.name or "You", "modifier": sheet.initiative_modifier}
                return {"combatant": row}
        return {}

    def _attack(self, last: str) -> Values:
        attacks = {f"attack-{place}": each for place, each in enumerate(self.sheet.attacks)}
        used = attacks.get(last) or next(iter(attacks.values()), None)
        if used is None or self.faults():
            return {}
        attacker = attacker_of(self.sheet, used)
        values = {
            name: getattr(attacker, name) for name in ("bonus", "ranged", "distance", "ability")
        }
        for name, part in zip(("damage", "extra"), attacker.damage.values(), strict=False):
            values |= {name: str(Formula(part.dice, part.bonus)), f"{name}_type": part.kind}
        return values
