"""Splitting a typed roll into dice, numbers and signs, each with the labels written beside it."""

import re
import unicodedata
from dataclasses import dataclass, replace

from tableside.core import typed
from tableside.core.dice.expression import Pool
from tableside.core.dice.modifiers import modified
from tableside.core.errors import InputError

MOST_DICE = 500
MOST_SIDES = 10_000

_CHAT_COMMAND = re.compile(
    r"^(?:\[\[ ?)?(?:(?:[/!](?:(?:gm|blind|self|public)?roll|(?:gm?|b|s|p)?r)|roll)(?![a-ce-z]) ?)?"
    r"|\]\]$|(?<=[\w)])\.$"
)
_TYPES = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    "|slashing|thunder|bleed|true"
)
_SHORT_TYPES = {"bludg": "bludgeoning", "pierc": "piercing", "slash": "slashing"}
_LABELS = "|".join([_TYPES, *_SHORT_TYPES, "damage|dmg|to[ ]hit"])
_MODE = r"(?:with[ ])?(?:dis(?:adv(?:antage)?)?|adv(?:antage)?)\b"
_BRACKETED_LABEL = re.compile(r" ?\[(?![^\]]*\bd\d|[^\]]*\dd\d)([^\[\]]*[^\W\d][^\[\]]*)\]")
_BRACKETED_WORDS = re.compile(rf"\( ?((?:(?:{_LABELS}) ?)+)\)|[(\[] ?({_MODE}) ?[)\]]")
_TOKEN = re.compile(
    rf"""
    (?P<pool> (?:(?P<count>\d+)\ ?)? d\ ?(?P<sides>\d+|%|f(?![a-jl-z])) )
    | (?P<number>\d+)
    | (?P<mode>{_MODE})
    | (?P<label>(?:{_LABELS})\b\.?)
    | (?P<sign>[+-]|plus\b|and\b|minus\b)
    # Division rounds down anyway.
    | (?P<times>[*×x·]) | (?P<over>[/÷]) | (?P<open>(?:floor)?\() | (?P<close>\))
    """,
    re.ASCII | re.VERBOSE,
)
_UNSUPPORTED = {
    r"[!e]\W|!": "An explosion goes right after its dice, as in 3d6!.",
    r"r[ro]?[<>=\d]|reroll": "A reroll goes right after its dice, as in 2d6ro<=2.",
    r"[<>=]|vs|dc": "Put the number to reach in the target box, not in the roll.",
    r"[.,]\d": "Use whole numbers, without points or commas.",
    r"[{}]": "Groups in braces are not read. Keep dice of one kind, as in 2d20kh1.",
    r"@": "Put the number itself in place of a reference to a sheet.",
    r"\d* ?d(?![a-z])": "A d needs a number of sides after it, as in 2d6.",
}


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    pool: Pool | None = None
    label: str = ""
    spaced: bool = False
    """A space stands before it."""


def refusal(message: str) -> InputError:
    return InputError("dice", message)


def tokens_of(text: str, cautions: list[str]) -> list[Token]:
    text, early_label = _plain(text), ""
    tokens: list[Token] = []
    while text.strip():
        previous = tokens[-1] if tokens else None
        if previous and previous.pool and (change := modified(previous.pool, text, cautions)):
            pool, text = change
            tokens[-1] = replace(previous, pool=pool)
            continue
        token, text = _next_token(text)
        if token.kind != "label":
            if token.kind in ("pool", "number"):
                token, early_label = replace(token, label=early_label), ""
            tokens.append(token)
        elif previous is None or previous.kind in ("sign", "open"):
            early_label = token.label
        elif token.label:
            tokens[-1] = replace(previous, label=token.label)
    return _with_mode_applied(tokens)


def _plain(text: str) -> str:
    for character in text:
        # Tidying would turn 2d6² into 2d62.
        if unicodedata.category(character) == "No":
            raise refusal(f"{typed.quoted(character)} is not a plain digit.")
    bare = _CHAT_COMMAND.sub("", typed.tidy(text).casefold().replace("≤", "<=").replace("≥", ">="))
    return _BRACKETED_WORDS.sub(r" \1\2 ", bare)


def _next_token(text: str) -> tuple[Token, str]:
    if match := _BRACKETED_LABEL.match(text):
        return Token("label", match[0], label=_label(match[1])), text[match.end() :]
    bare = text.lstrip()
    match = _TOKEN.match(bare)
    if match is None:
        reasons = (reason for start, reason in _UNSUPPORTED.items() if re.match(start, bare))
        unknown = f"{typed.quoted(bare)} is not dice notation. Try a roll like 2d6 + 3."
        raise refusal(next(reasons, unknown))
    pool = _pool(match) if match["pool"] else None
    token = Token(str(match.lastgroup), match[0], pool, _label(match["label"] or ""), bare != text)
    return token, bare[match.end() :]


def _label(words: str) -> str:
    name = re.sub(r"\b(?:damage|dmg|to hit)\b", "", words).strip(" .")
    return _SHORT_TYPES.get(name, name)


def _pool(match: re.Match[str]) -> Pool:
    count = int(match["count"] or 1)
    sides = {"%": 100, "00": 100, "f": 3}.get(match["sides"]) or int(match["sides"])
    if not 1 <= count <= MOST_DICE:
        raise refusal(f"Roll 1 to {MOST_DICE} dice, not {typed.quoted(match['count'])}.")
    if not 1 <= sides <= MOST_SIDES:
        raise refusal(f"A die has 1 to {MOST_SIDES:,} sides, not {typed.quoted(match['sides'])}.")
    return Pool(count, sides, count, fudge=match["sides"] == "f")


def _with_mode_applied(tokens: list[Token]) -> list[Token]:
    """Turn a word for advantage or disadvantage into a second d20."""
    modes = [token.text for token in tokens if token.kind == "mode"]
    rest = [token for token in tokens if token.kind != "mode"]
    if not modes:
        return rest
    if len(modes) > 1:
        raise refusal("Give advantage or disadvantage once only.")
    lowest = "dis" in modes[0]
    if not any(token.pool for token in rest) and (not rest or rest[0].kind == "sign"):
        return [Token("pool", modes[0], Pool(2, 20, 1, lowest)), *rest]
    d20s = [(n, each.pool) for n, each in enumerate(rest) if each.pool and each.pool.sides == 20]
    if len(d20s) != 1 or d20s[0][1].count != 1 or d20s[0][1].explodes:
        raise refusal(
            f"{typed.quoted(modes[0])} needs a roll with exactly one d20. "
            "For other dice say what to keep, as in 2d8kh1."
        )
    place, pool = d20s[0]
    rest[place] = replace(rest[place], pool=replace(pool, count=2, lowest=lowest))
    return rest
