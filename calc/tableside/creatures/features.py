"""Finding the attack roll, the saving throw and the limits in the words of a feature."""

import re

from tableside.core import typed
from tableside.core.enums import reads_enums
from tableside.creatures.stat_block import (
    ABILITIES,
    DAMAGE_TYPES,
    Attack,
    Damage,
    Feature,
    SavingThrow,
    Section,
)

# Every repetition in these patterns is bounded, so that reading takes time linear in the text.
ATTACK_WORDS = r"(?:melee|ranged)(?: or (?:ranged|melee))?(?: weapon| spell)? attack(?: roll)?"
_BONUS = re.compile(
    rf"(?:{ATTACK_WORDS}[:.,]? ?|attack(?: roll)?: ?)([+-] ?\d{{1,2}}|\d{{1,2}}(?= to hit))\b"
    r"|([+-] ?\d{1,2}) to hit\b(?! with)"
)
_REACH = re.compile(r"reach (\d{1,3})")
_RANGE = re.compile(r"ranged? (\d{1,4})(?: ?f(?:ee)?t\.?)?(?: ?/ ?(\d{1,4}))?")
_HIT = re.compile(r"(?<!to )\bhit ?[:.]")
_SENTENCE_END = re.compile(r"(?<!ft)(?<!feet)(?<!target)(?<!creature)\. (?=[a-z])")
_DICE = r"\d{0,3} ?d\d{1,3}(?: ?[+-] ?\d{1,3}(?:d\d{1,3})?){0,3}"
_TYPE = "|".join(DAMAGE_TYPES)
_AMOUNT = rf"(?:(?:\d{{1,4}} ?)?\( ?({_DICE}) ?\)|\b({_DICE}|\d{{1,4}})(?: \(\d{{1,4}}\))?)"
_DAMAGE = re.compile(
    rf"{_AMOUNT}(?: (?:magical )?({_TYPE})(?: or \w{{1,12}})?(?: damage)?| damage)"
)
_ALTERNATIVE = re.compile(r"[,—-]? ?or \d[^.]{0,120}?(?=[,—-]? ?plus \d)")
_MORE = re.compile(r"[,—-]? ?(?:plus|and|\+) (?:an extra )?")
_CONDITIONAL = re.compile(r" (?:if|when|while|against|at the)\b")
_ABILITY = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in ABILITIES)
_SAVING_THROW = re.compile(
    rf"\bdc (?P<dc>\d{{1,2}}) (?P<ability>{_ABILITY}) sav"
    rf"|\b(?P<ability_first>{_ABILITY}) sav(?:ing throw|e):? \(?dc (?P<dc_last>\d{{1,2}})"
)
_HALF = re.compile(r"half (?:as much|(?:the |that )?damage)")
_HOW_FAR_DAMAGE_FOLLOWS_A_SAVE = 400


@reads_enums
def read_feature(section: Section, name: str, text: str) -> Feature:
    words, limits = typed.tidy(text).lower(), typed.tidy(name).lower()
    if not name or section is Section.DESCRIPTION:
        return Feature(section, name, text)
    uses = _number(r"(\d{1,2}) ?/ ?(?:day|(?:short |long )?rest)", limits)
    return Feature(
        section,
        name,
        text,
        attack=_attack(words),
        saving_throw=_saving_throw(words),
        recharge=_number(r"recharges? (?:on a )?([1-6])\b", limits),
        uses=uses or (1 if re.search(r"recharges? after", limits) else None),
        cost=_number(r"(\d) actions\)", limits) or 1,
    )


def _number(pattern: str, text: str) -> int | None:
    found = re.search(pattern, text)
    return int(found[1]) if found else None


def _attack(words: str) -> Attack | None:
    bonus = _BONUS.search(words)
    if not bonus:
        return None
    hit = _HIT.search(words, bonus.end())
    targeting = words[bonus.end() : hit.start() if hit else None]
    reach, range_ = _REACH.search(targeting), _RANGE.search(targeting)
    damage = _DAMAGE.search(words, hit.end() if hit else bonus.end())
    save = _SAVING_THROW.search(words, bonus.end())
    # Damage that is named after a saving throw depends on it, so not every hit deals it.
    dealt = damage if damage and not (save and save.start() < damage.start()) else None
    # Damage in a later sentence is an extra, and so is damage after an amount that was misprinted.
    if dealt and hit and re.search(r"\. |^ ?\d", words[hit.end() : dealt.start()]):
        dealt = None
    # Open5e leaves out "Hit:" in its 2024 creatures, so only a full stop shows a later sentence.
    if dealt and not hit and _SENTENCE_END.search(words, bonus.end(), dealt.start()):
        dealt = None
    return Attack(
        int((bonus[1] or bonus[2]).replace(" ", "")),
        _damage_from(words, dealt),
        reach=int(reach[1]) if reach else None,
        range=int(range_[1]) if range_ else None,
        long_range=int(range_[2]) if range_ and range_[2] else None,
    )


def _damage_from(words: str, found: re.Match[str] | None) -> tuple[Damage, ...]:
    """The damage at `found`, with whatever is always added to it."""
    parts: list[Damage] = []
    while found and len(parts) < len(DAMAGE_TYPES):
        parts.append(Damage((found[1] or found[2]).replace(" ", ""), found[3] or ""))
        end = (_ALTERNATIVE.match(words, found.end()) or found).end()
        more = _MORE.match(words, end)
        found = _DAMAGE.match(words, more.end()) if more else None
        if found and _CONDITIONAL.match(words, found.end()):
            break
    return tuple(parts)


def _saving_throw(words: str) -> SavingThrow | None:
    found = _SAVING_THROW.search(words)
    if not found:
        return None
    following = words[found.end() : found.end() + _HOW_FAR_DAMAGE_FOLLOWS_A_SAVE]
    named = found["ability"] or found["ability_first"]
    return SavingThrow(
        next(ability for ability in ABILITIES if ability.startswith(named)),
        int(found["dc"] or found["dc_last"]),
        _damage_from(following, _DAMAGE.search(following)),
        half_on_success=bool(_HALF.search(following)),
    )
