"""A character sheet, for the screen and for one printed page."""

from dataclasses import dataclass

from tableside.books.behin_batean.abilities import ability_bonus
from tableside.books.behin_batean.attacks import Kind, basic_ability, defense_against
from tableside.books.behin_batean.character import Character
from tableside.books.behin_batean.healing import bloodied_at, surges
from tableside.books.behin_batean.races import Race
from tableside.books.behin_batean.scores import Ability, Skill, Stat
from tableside.core import wording
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el

_WRITE_IN = ("Powers", "Equipment", "Wounds and notes")


@dataclass(frozen=True)
class Entry:
    label: str
    value: str
    """Empty for a box that the player fills in."""
    note: str = ""
    rule: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    layout: str
    """`boxes` or `lines`, as the style sheet knows them."""
    entries: list[Entry]


@dataclass(frozen=True)
class Sheet(Figure):
    character: Character

    @property
    def subtitle(self) -> str:
        hero = self.character
        return f"{hero.description}, level {hero.level}, tier {hero.tier}"

    def sections(self) -> list[Section]:
        hero = self.character
        return [
            Section("Health", "boxes", _health(hero)),
            Section("Abilities", "boxes", [_ability(hero, ability) for ability in Ability]),
            Section("Defenses and pace", "boxes", [_stat(hero, stat) for stat in Stat]),
            Section("Basic attacks", "lines", _attacks(hero)),
            Section("Skills", "lines", [_skill(hero, skill) for skill in Skill]),
            Section("Other", "lines", _other(hero)),
        ]

    def html(self, context: Context) -> Markup:
        name = el("strong", self.character.name, class_="sheet-name")
        write_in = (el("p", title, class_="sheet-title") for title in _WRITE_IN)
        return el(
            "figure",
            el("figcaption", name, self.subtitle),
            (_section(section, context) for section in self.sections()),
            el("div", write_in, class_="sheet-write-in"),
            class_="sheet",
        )

    def text(self) -> str:
        lines = [": ".join(filter(None, (self.character.name, self.subtitle)))]
        for section in self.sections():
            lines.append(section.title)
            lines += [
                f"  {each.label}: {each.value or '___'}{f' ({each.note})' if each.note else ''}"
                for each in section.entries
            ]
        return "\n  ".join(lines)


def _section(section: Section, context: Context) -> Markup:
    entries = (
        el(
            "div",
            el("dt", context.links.rule(each.rule, each.label)),
            el("dd", each.value, class_="sheet-value"),
            el("dd", each.note, class_="sheet-note") if each.note else None,
        )
        for each in section.entries
    )
    title = el("p", section.title, class_="sheet-title")
    return el("div", title, el("dl", entries, class_=f"sheet-{section.layout}"))


def _health(hero: Character) -> list[Entry]:
    maximum = hero.hit_points
    surge = f"{hero.surge_value} HP each"
    return [
        Entry("Hit points", str(maximum), "maximum", "behin-batean.hit-points"),
        Entry("Bloodied", str(bloodied_at(maximum)), "or fewer", "behin-batean.bloodied"),
        Entry("Surges", str(surges(hero.level)), surge, "behin-batean.healing-surge"),
    ]


def _ability(hero: Character, ability: Ability) -> Entry:
    score = hero.abilities[ability]
    value = f"{score} ({wording.signed(ability_bonus(score))})"
    return Entry(
        ability.label, value, f"attack {wording.signed(hero.attack(ability))}", ability.rule
    )


def _stat(hero: Character, stat: Stat) -> Entry:
    value, racial = hero.stat(stat), hero.racial_bonus(stat)
    note = f"{'add' if value is None else 'with'} {racial} for race" if racial else ""
    return Entry(stat.label, "" if value is None else str(value), note, stat.rule)


def _attacks(hero: Character) -> list[Entry]:
    return [
        Entry(
            kind.label,
            wording.signed(hero.attack(ability)),
            f"against {defense_against(kind).label}",
            "behin-batean.attack-and-defense",
        )
        for kind in Kind
        if (ability := basic_ability(kind))
    ]


def _skill(hero: Character, skill: Skill) -> Entry:
    parts = [f"{source} {wording.signed(n)}" for source, n in hero.skill_parts(skill).items()]
    if hero.is_trained(skill) and not hero.training_bonus:
        parts.append("trained")
    return Entry(skill.label, wording.signed(hero.skill(skill)), ", ".join(parts), skill.rule)


def _other(hero: Character) -> list[Entry]:
    traits, stamina = hero.traits, str(hero.stamina)
    entries = [
        Entry("Action Points", str(hero.level), "most in 24 hours", "behin-batean.action-points"),
        Entry("Underwater", stamina, "turns", Skill.ENDURANCE.rule),
        Entry("Exposure", stamina, "hours of harsh weather", Skill.ENDURANCE.rule),
    ]
    if traits.light:
        vision = wording.signed(traits.vision_bonus(hero.tier))
        entries.append(Entry("Vision", vision, f"Perception in {traits.light}", traits.rule))
    if hero.race is Race.FAIRY:
        entries.append(Entry("Change size", f"±{hero.tier}", "sizes", traits.rule))
    return entries
