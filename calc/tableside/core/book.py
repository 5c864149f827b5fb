"""What a book supplies: its creature, the choices that a table can make, and its combat.

A book subclasses each of these under the same name. Its module `combat` leads to all three.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, Generic, TypeVar

from tableside.core.conditions import Conditions, Effect, Effects, level_of, without
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, Passage, StatedAttack, Swing, rolled_damage
from tableside.core.prompts import PASS_OR_FAIL, Answer, Prompt, Trial, roll_working
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.creatures.stat_block import StatBlock

MOST_HIT_POINTS = 99_999
LONGEST_NAME = 60


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """A creature: what it is, and what has happened to it. Every field is optional."""

    name: str = ""
    max_hp: int | None = None
    armor: int | None = None
    damage: int = 0
    """Counted up from 0, so that a creature whose maximum is not known can still be hurt."""
    temporary_hp: int = 0
    effects: Effects = ()

    @property
    def hp(self) -> int | None:
        return None if self.max_hp is None else max(0, self.max_hp - self.damage)

    @property
    def has_fallen(self) -> bool:
        """Whether it is at 0 hit points, or in a state that its book counts as such."""
        return self.hp == 0

    @property
    def initiative_modifier(self) -> int:
        """Before conditions."""
        return 0

    def has(self, name: str) -> bool:
        """Whether it was given this effect. `Conditions.in_force` adds those that are implied."""
        return any(effect.name == name for effect in self.effects)

    def level_of(self, name: str) -> int:
        return level_of(self.effects, name)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The choices that a table has made. Rules take them as an argument; none is global."""

    readings: Readings = DEFAULT_READINGS

    def check(self) -> list[str]:
        """Warnings about these choices. `InputError` if the book forbids them."""
        return []


S = TypeVar("S", bound=Sheet)
R = TypeVar("R", bound=Rules)


class Change(StrEnum):
    """A way for hit points to change."""

    DAMAGE = "damage"
    BLEED = "bleed"
    """Damage that goes on hurting."""
    HEAL = "heal"
    MAGIC = "magic"
    """Healing that also closes such wounds."""
    TEMPORARY = "temporary"


@dataclass(frozen=True)
class Outcome(Generic[S]):
    """A creature after something happened to it."""

    sheet: S
    news: tuple[str, ...] = ()
    """What followed by itself, each to be read after the creature's name: `is at 0 HP.`"""
    hurt: bool = False
    """Whether it took damage, even if only to temporary hit points."""
    working: tuple[str, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    taken: int = 0
    """The damage that got past its defenses."""

    def then(self, later: "Outcome[S]") -> "Outcome[S]":
        """Both together. `later` starts from this one's sheet."""
        return Outcome(
            later.sheet,
            (*self.news, *later.news),
            self.hurt or later.hurt,
            (*self.working, *later.working),
            (*self.prompts, *later.prompts),
            self.taken + later.taken,
        )

    def asking(self, *prompts: Prompt | None) -> "Outcome[S]":
        return replace(self, prompts=(*self.prompts, *filter(None, prompts)))


@dataclass(frozen=True)
class Bearing:
    """What a creature's conditions and wounds leave of it."""

    armor: int | None = None
    speed: str = ""
    """With its unit, and only where it is not the usual one."""
    can_act: bool = True
    notes: tuple[str, ...] = ()
    """What else holds on its turn, such as `Attacks at Disadvantage`."""


class Combat(Generic[S, R]):
    """What damage, an attack, a condition and the edge of a turn do to one creature.

    The order of turns needs the whole fight, so it is in `tableside.encounter.turn_order`.
    """

    sheet: type[S]
    rules: type[R]
    conditions = Conditions()
    rulings: tuple[Ruling, ...] = ()
    """Those whose readings change what these methods do."""
    choices: tuple[str, ...] = ()
    """The fields of `rules` that do so."""
    details: tuple[str, ...] = ("max_hp", "armor")
    """The fields of the sheet that a GM can edit at any point of a fight."""
    damage_types: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    """Those that a save can use. With none, saves are not rolled."""
    attack_kinds: tuple[str, ...] = ()
    has_advantage = False
    has_resistance = False
    rolls_attacks = True
    """Whether the book says which dice an attack rolls."""

    def stat_block_fields(self, block: StatBlock) -> dict[str, Any]:
        """The fields of its sheet that a fifth-edition stat block fills."""
        return {"name": block.name, "max_hp": block.hit_points, "armor": block.armor}

    def distances(self, text: str) -> str:
        """The text with its feet in the book's own unit."""
        return text

    # Hit points

    def changes(self, sheet: S) -> tuple[Change, ...]:
        """The ways in which its hit points can change."""
        return Change.DAMAGE, Change.HEAL, Change.TEMPORARY

    @reads_enums
    def changed(self, sheet: S, change: Change, amount: int, rules: R) -> Outcome[S]:
        if change is Change.TEMPORARY:
            return Outcome(replace(sheet, temporary_hp=amount))
        if change is Change.DAMAGE:
            return self.struck(sheet, Hit((Harm(amount),)), rules)
        # A maximum that was set after the damage can be less than the damage.
        damage = min(sheet.damage, sheet.max_hp or sheet.damage)
        return self.settled(replace(sheet, damage=max(0, damage - amount)))

    def circumstances(self, sheet: S, rules: R) -> tuple[str, ...]:
        """The `CIRCUMSTANCES` of a hit that would make a difference to it now."""
        return ()

    def struck(self, sheet: S, hit: Hit, rules: R, *, hero: bool = True) -> Outcome[S]:
        """Takes damage through all its defenses. Any but a `hero` is simply out at 0."""
        passage = self.defended(sheet, hit, rules)
        spared = sheet.temporary_hp if hit.ignores_temporary_hp else 0
        outcome = self.hurt(
            replace(sheet, temporary_hp=sheet.temporary_hp - spared), passage.amount
        )
        after = replace(outcome.sheet, temporary_hp=outcome.sheet.temporary_hp + spared)
        outcome = replace(outcome, sheet=after, working=(*passage.working, *outcome.working))
        outcome = outcome.then(self.wounded(sheet, outcome, hit, rules, hero=hero))
        return outcome.then(self.settled(outcome.sheet))

    def defended(self, sheet: S, hit: Hit, rules: R) -> Passage:
        """What is left of a hit before temporary hit points."""
        total, working = 0, list[str]()
        for part in hit.parts:
            passage = self.part_defended(sheet, part, hit, rules)
            total += passage.amount
            working += passage.working
        return Passage(total, tuple(working))

    def part_defended(self, sheet: S, part: Harm, hit: Hit, rules: R) -> Passage:
        if not hit.halved:
            return Passage(part.amount)
        return Passage(part.amount // 2, (f"{part}, halved: {part.amount // 2}.",))

    def hurt(self, sheet: S, amount: int) -> Outcome[S]:
        """Takes damage that has already got past its defenses, temporary hit points first."""
        absorbed = min(amount, sheet.temporary_hp)
        damage = min(sheet.damage + amount - absorbed, self.most_damage(sheet))
        after = replace(sheet, damage=damage, temporary_hp=sheet.temporary_hp - absorbed)
        fell = after.has_fallen and not sheet.has_fallen
        working = [f"Temporary HP absorb {absorbed} of {amount}."] if absorbed else []
        if after.hp != sheet.hp:
            working.append(f"HP: {sheet.hp} → {after.hp}.")
        news = (f"is at {after.hp} HP.",) if fell else ()
        return Outcome(after, news, amount > 0, tuple(working), taken=amount)

    def wounded(self, before: S, blow: Outcome[S], hit: Hit, rules: R, *, hero: bool) -> Outcome[S]:
        """What else the book ties to the damage that `blow` has just dealt."""
        return Outcome(blow.sheet)

    def most_damage(self, sheet: S) -> int:
        return sheet.max_hp or MOST_HIT_POINTS

    def settled(self, sheet: S) -> Outcome[S]:
        """Without whatever cannot last in the state that it is now in."""
        return Outcome(sheet)

    def is_unconscious(self, sheet: S) -> bool:
        return sheet.has_fallen or sheet.has("unconscious")

    def come_round(self, before: S, sheet: S, rules: R) -> Outcome[S]:
        """What follows during a fight once it is no longer unconscious, as it was `before`."""
        return Outcome(sheet)

    def restored(self, sheet: S) -> S:
        """With all its hit points and no effects."""
        return self.settled(replace(self.with_effects(sheet, ()), damage=0, temporary_hp=0)).sheet

    # Conditions

    def afflicted(self, sheet: S, effect: Effect, rules: R) -> Outcome[S]:
        """Gains an effect, or one more level of it."""
        highest = self.conditions.levels(effect.name)
        label = self.conditions.label(effect.name)
        if self.is_immune(sheet, effect.name):
            return Outcome(sheet, (f"is immune to {label}.",))
        if highest and sheet.level_of(effect.name) >= highest:
            return Outcome(sheet, (f"is already at {label} {highest}, the highest level.",))
        return self.settled(self.with_effects(sheet, self.conditions.given(sheet.effects, effect)))

    def is_immune(self, sheet: S, condition: str) -> bool:
        return False

    def with_effects(self, sheet: S, effects: Effects) -> S:
        """With these in place of its own, and the hit point maximum that goes with them."""
        rise = sum(each.raises for each in effects) - sum(each.raises for each in sheet.effects)
        if rise and sheet.max_hp:
            sheet = with_maximum(sheet, min(max(1, sheet.max_hp + rise), MOST_HIT_POINTS))
        return replace(sheet, effects=effects)

    def states(self, sheet: S) -> tuple[str, ...]:
        """What its hit points or levels make it, such as Bloodied, without being given."""
        return ()

    def bearing(self, sheet: S, rules: R) -> Bearing:
        return Bearing(sheet.armor, can_act=not sheet.has_fallen)

    # Rolls

    def saving(self, sheet: S, ability: str, dc: int, rules: R) -> Trial:
        return Trial(D20Roll(), dc)

    def attacks(self, sheet: S, rules: R) -> tuple[StatedAttack, ...]:
        """Those that its sheet lists."""
        return ()

    @reads_enums
    def attacked(
        self,
        attacker: S,
        target: S,
        attack: StatedAttack,
        rules: R,
        dice: GivenDice,
        mode: RollMode = RollMode.NORMAL,
    ) -> Swing:
        """Rolls an attack. `mode` is from anything but conditions, and `dice` needs its `random`.

        `ValueError` says which real die does not fit. As it stands, a d20 has to reach the AC.
        """
        rolled, armor = dice.outcome(D20Roll(attack.bonus, mode)), target.armor or 0
        if rolled is None or dice.random is None:
            raise ValueError("An attack needs dice.")
        line = f"{roll_working(rolled)} against AC {armor}."
        if rolled.total < armor:
            return Swing("misses", (line,))
        parts, working = rolled_damage(attack.damage, self.damage_types, dice.random)
        return Swing("hits", (line, *working), Hit(parts, attack=True))

    # Prompts

    def at_turn_start(self, sheet: S, rules: R) -> Outcome[S]:
        hurting = (
            Prompt(
                "ongoing",
                f"{self.conditions.label(each.name)} deals {each.hurts}",
                about=each.name,
                hit=Hit((Harm(each.hurts),)),
            )
            for each in sheet.effects
            if each.hurts
        )
        return Outcome(sheet).asking(self.at_zero(sheet, rules), *hurting)

    def at_turn_end(self, sheet: S, rules: R) -> Outcome[S]:
        saves = (
            Prompt(
                "save-ends",
                f"{each.save} save to end ".strip().capitalize()
                + f" {self.conditions.label(each.name)}",
                answers=PASS_OR_FAIL,
                dc=each.dc or None,
                ability=each.save,
                about=each.name,
            )
            for each in sheet.effects
            if each.dc is not None
        )
        return Outcome(sheet).asking(*saves)

    def at_zero(self, sheet: S, rules: R) -> Prompt | None:
        """The roll that it has to make for being out of hit points, if it is."""
        return None

    def remedies(self, sheet: S, rules: R) -> tuple[Prompt, ...]:
        """What could be done for it at any moment, such as first aid. Each takes `APPLY`."""
        return ()

    def still_asks(self, sheet: S, prompt: Prompt) -> bool:
        """False once what has happened since leaves nothing to ask."""
        return not prompt.about or sheet.has(prompt.about)

    def trial_for(self, sheet: S, prompt: Prompt, rules: R) -> Trial | None:
        """The roll that settles a prompt, if one does."""
        if prompt.dc is None or prompt.ability not in self.abilities:
            return None
        return self.saving(sheet, prompt.ability, prompt.dc, rules)

    @reads_enums
    def answered(
        self,
        sheet: S,
        prompt: Prompt,
        answer: Answer,
        rules: R,
        *,
        hero: bool = True,
        random: Random | None = None,
    ) -> Outcome[S]:
        """`random` is needed for a prompt whose damage is still to be rolled."""
        if prompt.hit:
            halved, undefended = answer is Answer.HALF, answer is Answer.UNDEFENDED
            hit = replace(prompt.hit, halved=halved, undefended=undefended)
            return self.struck(sheet, hit, rules, hero=hero)
        if prompt.damage and random:
            parts, working = rolled_damage(prompt.damage, self.damage_types, random)
            return Outcome(sheet, working=working).then(
                self.struck(sheet, Hit(parts), rules, hero=hero)
            )
        if prompt.kind == "save-ends":
            return self.relieved(sheet, prompt.about) if answer.passes else Outcome(sheet)
        outcome = self.resolved(sheet, prompt, answer, rules)
        return outcome.then(self.settled(outcome.sheet))

    @reads_enums
    def resolved(self, sheet: S, prompt: Prompt, answer: Answer, rules: R) -> Outcome[S]:
        """What an answer does to a prompt of the book's own kinds."""
        return Outcome(sheet)

    def relieved(self, sheet: S, name: str) -> Outcome[S]:
        """After a save that ends it. Levels that no save ends stay."""
        kept = tuple(each for each in sheet.effects if each.name != name or each.dc is None)
        after = self.with_effects(sheet, without(kept, name) if kept == sheet.effects else kept)
        label, level = self.conditions.label(name), after.level_of(name)
        news = f"falls to {label} {level}." if level else f"is no longer {label}."
        return Outcome(after, (news,)).then(self.settled(after))


def with_maximum(sheet: S, max_hp: int | None) -> S:
    """With a corrected maximum, which neither hurts nor heals.

    A higher maximum keeps the damage taken, and a lower one keeps the hit points that fit under it.
    """
    lost = sheet.max_hp - max_hp if sheet.max_hp and max_hp else 0
    return replace(sheet, max_hp=max_hp, damage=max(0, sheet.damage - max(0, lost)))
