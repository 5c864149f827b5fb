"""A whole Attack, from two sheets to the damage taken: its exact odds, or one roll of it.

The attack calculator, the character card and the tracker all call `plan_attack`.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random

import icepool

from tableside.books.satora.attacks.attack_roll import Attack, Outcome, damage_of
from tableside.books.satora.attacks.damage_roll import Critical, DamageRoll
from tableside.books.satora.attacks.damage_throw import Throw, throw_damage
from tableside.books.satora.attacks.defenses import Defense, TypedDamage, defense_against
from tableside.books.satora.attacks.situation import Factor, Situation
from tableside.books.satora.attacks.toughness import Thresholds, hit_points_lost, thresholds_of
from tableside.books.satora.conditions.effects import Change, Net
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.rules import Rules
from tableside.books.satora.sheet import Sheet
from tableside.books.satora.weapons.odds import Charge, Declared, Strike, Wielder
from tableside.books.satora.weapons.offers import Offer, offers_after
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.dice.d20 import D20Outcome
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit

_PLAIN_AC = 10


@reads_enums
@dataclass(frozen=True)
class Wielded:
    """A weapon and how it is used. The scores come from the attacker's sheet."""

    weapon: Weapon
    declared: frozenset[Declared] | None = frozenset()
    """`None` declares whatever deals most. What the weapon does not allow is left out."""
    magic_bonus: int = 0
    extra_damage: tuple[TypedDamage, ...] = ()
    """A part with no type has the weapon's."""
    proficient: bool = True
    mastery: bool = True
    one_hand: bool = False
    two_brutal: bool = False
    charge: Charge | None = None


@dataclass(frozen=True)
class Stated:
    """An attack whose numbers are already worked out, as in a stat block."""

    bonus: int
    damage: tuple[TypedDamage, ...]
    ranged: bool = False


@dataclass(frozen=True)
class Defended:
    """The damage of one type, before and after the target's defenses."""

    type: str
    dealt: int
    defense: Defense

    @property
    def taken(self) -> int:
        return self.defense.taken(self.dealt)


def plan_attack(
    means: Wielded | Stated,
    attacker: Sheet,
    target: Sheet,
    situation: Situation | None = None,
    rules: Rules | None = None,
) -> "WholeAttack":
    """An Attack that is ready to roll. A target whose AC is not known counts as AC 10."""
    attack = WholeAttack(means, attacker, target, situation or Situation(), rules or Rules())
    if not isinstance(means, Wielded) or attack.strike is None:
        return attack
    allowed = attack.strike.declarations()
    if means.declared is not None:
        return replace(attack, declared=means.declared & allowed[-1])
    return max((replace(attack, declared=mix) for mix in allowed), key=lambda each: each.mean)


@reads_enums
@dataclass(frozen=True)
class WholeAttack:
    """Make one with `plan_attack`."""

    means: Wielded | Stated
    attacker: Sheet
    target: Sheet
    situation: Situation
    rules: Rules
    declared: frozenset[Declared] = frozenset()

    @cached_property
    def strike(self) -> Strike | None:
        if isinstance(self.means, Stated):
            return None
        target = self.situation.target_for(self.target.creature)
        return Strike(
            self.means.weapon, _wielder(self.attacker, self.means), target, self.rules.readings
        )

    @property
    def ranged(self) -> bool:
        means = self.means
        return means.ranged if isinstance(means, Stated) else self.situation.is_ranged(means.weapon)

    @cached_property
    def conditions(self) -> Net:
        net = self.situation.conditions(
            self.attacker.creature, self.target.creature, ranged=self.ranged
        )
        if self.strike is None:
            return net
        # The wielder's Proficiency Bonus is already net of Stress.
        return Net(tuple(each for each in net.effects if each.cause is not Condition.STRESSED))

    @cached_property
    def factors(self) -> list[Factor]:
        strike = self.strike
        found = self.situation.factors(
            self.attacker.creature,
            self.target.creature,
            strike.weapon if strike else None,
            ranged=self.ranged,
        )
        found += [Factor.TOO_HEAVY] if strike and strike.too_heavy else []
        return found + ([Factor.SUNDER] if Declared.SUNDER in self.declared else [])

    @reads_enums
    def has(self, change: Change) -> bool:
        """Whether anything at all gives the Attack this change."""
        given = self.situation.mode is not RollMode.NORMAL and change.lower() == self.situation.mode
        return (
            given
            or self.conditions.has(change)
            or any(each.change is change for each in self.factors)
        )

    @property
    def possible(self) -> bool:
        return not self.has(Change.BARRED)

    @cached_property
    def swing(self) -> Attack:
        """The Attack Roll, with every modifier in its bonus and in the AC."""
        means, strike, situation = self.means, self.strike, self.situation
        bonus = means.bonus if isinstance(means, Stated) else means.magic_bonus
        ac = _PLAIN_AC if self.target.armor is None else self.target.armor
        ac += self.target.creature.armor.modifier + situation.cover.armor
        if strike:
            bonus, ac = bonus + strike.bonus(self.declared), ac - strike.ignored_ac
        return Attack(
            bonus + self.conditions.modifier,
            ac,
            RollMode.of(
                advantage=self.has(Change.ADVANTAGE), disadvantage=self.has(Change.DISADVANTAGE)
            ),
            situation.added_die,
            situation.subtracted_die,
            self.rules.defense_roll,
            self.rules.degrees,
            situation.hits_are_critical or self.conditions.has(Change.CRITICAL),
            stress=self.attacker.creature.stress,
            lethal=strike is not None and Property.LETHAL in strike.working,
            mighty=strike is not None and strike.perk is Perk.MIGHTY,
            readings=self.rules.readings,
        )

    @property
    def ignores_temporary_hp(self) -> bool:
        return self.strike is not None and Property.BYPASS in self.strike.working

    @property
    def thresholds(self) -> Thresholds | None:
        """The target's, where the table plays with them."""
        target = self.target
        return (
            thresholds_of(target.hit_die, target.character_level) if self.rules.toughness else None
        )

    def damage(self, outcome: Outcome) -> list[DamageRoll]:
        """The damage rolls that an outcome earns, the weapon's own first."""
        means, mode, method = (
            self.means,
            self.situation.damage_mode,
            Critical(self.rules.critical_damage),
        )
        parts, rolls, own_type = (
            (means.damage if isinstance(means, Stated) else means.extra_damage),
            [],
            "",
        )
        if self.strike and isinstance(means, Wielded):
            own = self.strike.damage(outcome, self.declared, mode, method, means.magic_bonus)
            rolls, own_type = [own] if own else [], means.weapon.damage_type.value
        for part in parts:
            if roll := damage_of(outcome, part.formula, mode, method):
                half = Declared.STING in self.declared
                rolls.append(
                    replace(
                        roll,
                        type=part.type or own_type,
                        declared_half=half,
                        readings=self.rules.readings,
                    )
                )
        return rolls

    @cached_property
    def odds(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome, best first. There are none if the Attack is impossible."""
        return self.swing.odds() if self.possible else {}

    @property
    def hit(self) -> Fraction:
        return Fraction(sum(chance for each, chance in self.odds.items() if each.degree.hits))

    @property
    def critical(self) -> Fraction:
        return Fraction(
            sum(chance for each, chance in self.odds.items() if each.degree.is_critical)
        )

    @cached_property
    def means_taken(self) -> dict[Outcome, Fraction]:
        """The mean damage that gets past the target's defenses, for each outcome that deals any."""
        rolls = {outcome: self.damage(outcome) for outcome in self.odds}
        return {outcome: self._mean_taken(each) for outcome, each in rolls.items() if each}

    @property
    def mean(self) -> Fraction:
        return Fraction(
            sum(self.odds[outcome] * taken for outcome, taken in self.means_taken.items())
        )

    def _mean_taken(self, rolls: Sequence[DamageRoll]) -> Fraction:
        by_type = defaultdict[str, list[DamageRoll]](list)
        for roll in rolls:
            by_type[roll.type].append(roll)
        if limits := self.thresholds:
            return Fraction(hit_points_lost(self._taken(by_type), limits).mean())
        mean = Fraction(0)
        for kind, alike in by_type.items():
            if defense := defense_against(self.target, kind):
                dealt: icepool.Die[int] = sum((roll.die() for roll in alike[1:]), alike[0].die())
                taken = sum(defense.taken(amount) * ways for amount, ways in dealt.items())
                mean += Fraction(taken, dealt.denominator())
            else:
                mean += sum(roll.mean() for roll in alike)
        return mean

    def _taken(self, by_type: Mapping[str, Sequence[DamageRoll]]) -> icepool.Die[int]:
        taken: icepool.Die[int] = icepool.Die([0])
        for kind, alike in by_type.items():
            dealt: icepool.Die[int] = sum((roll.die() for roll in alike[1:]), alike[0].die())
            defense = defense_against(self.target, kind)
            taken += dealt.map({amount: defense.taken(amount) for amount in dealt})
        return taken

    def resolve(
        self,
        faces: Sequence[int] = (),
        defense: Sequence[int] = (),
        damage: Sequence[int] = (),
        random: Random | None = None,
    ) -> "Resolved":
        """Play it out with real faces, and with `random` for any that are not given.

        Without `random` the d20s are needed, while the damage may wait. `ValueError` says what
        does not fit, or that the Attack is impossible.
        """
        if not self.possible:
            raise ValueError("This Attack cannot be made.")
        swing = self.swing
        roll = swing.roll.rolled(random) if random and not faces else swing.roll.showing(faces)
        guard = None
        if swing.defense:
            guard = (
                swing.defense.rolled(random)
                if random and not defense
                else swing.defense.showing(defense)
            )
        margin = roll.total - (guard.total if guard else swing.ac)
        outcome = swing.outcome(roll.natural, margin, min(roll.d20s))
        rolls = tuple(self.damage(outcome))
        return Resolved(
            self, roll, guard, margin, outcome, rolls, throw_damage(rolls, damage, random)
        )


@dataclass(frozen=True)
class Resolved:
    """An Attack that has been rolled. `throw.wanted` names any damage dice still to come."""

    attack: WholeAttack
    roll: D20Outcome
    defense: D20Outcome | None
    margin: int
    outcome: Outcome
    damage: tuple[DamageRoll, ...]
    throw: Throw

    @property
    def harms(self) -> list[Defended]:
        """By damage type. Empty on a miss, and until the damage is rolled."""
        dealt = defaultdict[str, int](int)
        for roll, total in zip(self.damage, self.throw.totals or (), strict=False):
            dealt[roll.type] += roll.dealt(total)
        return [
            Defended(kind, amount, defense_against(self.attack.target, kind))
            for kind, amount in dealt.items()
        ]

    @property
    def taken(self) -> int | None:
        """After the target's defenses, and its Toughness Thresholds where those are played."""
        if self.throw.wanted:
            return None
        taken, limits = sum(harm.taken for harm in self.harms), self.attack.thresholds
        return limits.lost(taken) if limits else taken

    @property
    def hit(self) -> Hit | None:
        """What `Combat.struck` takes. `None` on a miss, and until the damage is rolled."""
        degree = self.outcome.degree
        if self.throw.wanted or not degree.hits:
            return None
        return Hit(
            tuple(Harm(harm.dealt, harm.type) for harm in self.harms),
            attack=True,
            critical=degree.is_critical,
            ignores_temporary_hp=self.attack.ignores_temporary_hp,
        )

    @property
    def offers(self) -> list[Offer]:
        """The properties and the perk that the wielder may now use."""
        attack = self.attack
        if attack.strike is None:
            return []
        adjacent = attack.situation.is_adjacent(ranged=attack.ranged)
        answer = attack.target.creature.attacking(attack.attacker.creature, adjacent=adjacent)
        totals, hits = self.throw.totals, self.outcome.degree.hits
        return offers_after(
            attack.strike,
            self.outcome,
            self.margin,
            advantage=attack.swing.mode is RollMode.ADVANTAGE,
            maximum_damage=bool(hits and totals and totals[0] >= sum(self.damage[0].formula.dice)),
            target_hindered=answer.mode is RollMode.DISADVANTAGE,
        )


def _wielder(sheet: Sheet, means: Wielded) -> Wielder:
    creature = sheet.creature
    mental = ("intelligence", "wisdom", "charisma")
    given = [ability for ability in mental if getattr(sheet, ability) is not None]
    return Wielder(
        sheet.score("strength"),
        sheet.score("dexterity"),
        sheet.score("constitution"),
        max(map(sheet.score, given or mental)),
        creature.proficiency - creature.proficiency_lost,
        proficient=means.proficient,
        mastery=means.mastery,
        one_hand=means.one_hand,
        two_brutal=means.two_brutal,
        charge=means.charge,
    )
