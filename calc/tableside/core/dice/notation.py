"""Reading dice notation as people type and paste it. What has two readings is refused."""

import re
import unicodedata
from dataclasses import dataclass, replace

from tableside.core import typed
from tableside.core.dice.expression import Constant, Expression, Pool, Product, Quotient, Sum, pools
from tableside.core.errors import InputError

MOST_CHARACTERS = 200
MOST_DICE = 500
MOST_SIDES = 10_000
LARGEST_NUMBER = 1_000_000
DEEPEST_BRACKETS = 10

_CHAT_COMMAND = re.compile(r"^(?:[/!](?:gmroll|roll|r)|roll)\b ?|^\[\[|\]\]$|(?<=[\w)])\.$")
_LABELS = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    "|slashing|thunder|damage|dmg|to hit"
)
_TOKEN = re.compile(
    rf"""
    (?P<pool>
        (?:(?P<count>\d+)\ ?)? d\ ?(?P<sides>\d+|%)
        (?:
            (?: ,?\ ?(?P<verb>keep|drop)\ (?:the\ )?(?P<word>highest|lowest)
              | \ ?(?P<code>k[hl]?|d[hl])
              | \ ?-\ ?(?P<without>[hl])\b
              # With a space before it, a bare d would start more dice.
              | (?P<bare>d)(?=\d) )
            (?:\ ?(?P<amount>\d+))?
        )?
    )
    | (?P<number>\d+)
    | (?P<mode>(?:with\ )?(?:dis(?:adv(?:antage)?)?|adv(?:antage)?)\b)
    | (?P<label>(?:{_LABELS.replace(" ", "[ ]")})\b)
    | (?P<sign>[+-]|plus\b|minus\b)
    | (?P<times>[*×x·]) | (?P<over>[/÷]) | (?P<open>\() | (?P<close>\))
    """,
    re.ASCII | re.VERBOSE,
)
_BRACKETED_WORDS = re.compile(rf"[(\[] ?((?:(?:{_LABELS}|with|dis[a-z]*|adv[a-z]*) ?)+)[)\]]")
_UNSUPPORTED = {
    r"!|e\d": "Exploding dice are not supported.",
    r"r[ro]?[<>=\d]|reroll": "Rerolls are not supported.",
    r"[<>=≥≤]|vs|dc": "Put the number to reach in the target box, not in the roll.",
    r"[.,]\d": "Use whole numbers, without points or commas.",
    r"df": "Fate dice are not supported, but 4d3 − 8 has the same odds as 4dF.",
    r"\d* ?d(?![a-z])": "A d needs a number of sides after it, as in 2d6.",
}


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str
    pool: Pool | None = None


def parse(text: str) -> Expression:
    """The roll that `text` describes, or `InputError` for `dice`."""
    if len(text) > MOST_CHARACTERS:
        raise _refusal(f"A roll holds at most {MOST_CHARACTERS} characters.")
    tokens = _with_mode_applied(_tokens(_plain(text)))
    if not tokens:
        raise _refusal("Enter a roll, such as 2d6 + 3.")
    expression = _Parser(tokens).whole()
    if (count := sum(pool.count for pool in pools(expression))) > MOST_DICE:
        raise _refusal(f"A roll holds at most {MOST_DICE} dice; this has {count}.")
    return expression


def _refusal(message: str) -> InputError:
    return InputError("dice", message)


def _plain(text: str) -> str:
    for character in text:
        # Tidying would turn 2d6² into 2d62.
        if unicodedata.category(character) == "No":
            raise _refusal(f"{typed.quoted(character)} is not a plain digit.")
    bare = _CHAT_COMMAND.sub("", typed.tidy(text).casefold())
    return _BRACKETED_WORDS.sub(r" \1 ", bare)


def _tokens(text: str) -> list[_Token]:
    tokens = []
    while text := text.lstrip():
        match = _TOKEN.match(text)
        if match is None:
            reasons = (reason for start, reason in _UNSUPPORTED.items() if re.match(start, text))
            unknown = f"{typed.quoted(text)} is not dice notation. Try a roll like 2d6 + 3."
            raise _refusal(next(reasons, unknown))
        if match.lastgroup != "label":
            pool = _pool(match) if match["pool"] else None
            tokens.append(_Token(str(match.lastgroup), match[0], pool))
        text = text[match.end() :]
    return tokens


def _pool(match: re.Match[str]) -> Pool:
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] in ("%", "00") else int(match["sides"])
    if not 1 <= count <= MOST_DICE:
        raise _refusal(f"Roll 1 to {MOST_DICE} dice, not {typed.quoted(match['count'])}.")
    if not 1 <= sides <= MOST_SIDES:
        raise _refusal(f"A die has 1 to {MOST_SIDES:,} sides, not {typed.quoted(match['sides'])}.")
    code = _keep_code(match)
    if not code:
        return Pool(count, sides, count)
    amount, keeps = int(match["amount"] or 1), code[0] == "k"
    kept = amount if keeps else count - amount
    if not 1 <= kept <= count:
        raise _refusal(f"{typed.quoted(match[0])} must keep from 1 to {count} of its dice.")
    return Pool(count, sides, kept, lowest=code in ("kl", "dh") and kept < count)


def _keep_code(match: re.Match[str]) -> str | None:
    """However keeping or dropping was written, as `k`, `kh`, `kl`, `d`, `dh` or `dl`."""
    if match["verb"]:
        return match["verb"][0] + match["word"][0]
    return f"d{match['without']}" if match["without"] else match["code"] or match["bare"]


def _with_mode_applied(tokens: list[_Token]) -> list[_Token]:
    """Turn a word for advantage or disadvantage into a second d20."""
    modes = [token.text for token in tokens if token.kind == "mode"]
    rest = [token for token in tokens if token.kind != "mode"]
    if not modes:
        return rest
    if len(modes) > 1:
        raise _refusal("Give advantage or disadvantage once only.")
    pair = Pool(2, 20, 1, lowest="dis" in modes[0])
    if not any(token.pool for token in rest) and (not rest or rest[0].kind == "sign"):
        return [_Token("pool", modes[0], pair), *rest]
    d20s = [token for token in rest if token.pool and token.pool.sides == 20]
    if [token.pool for token in d20s] != [Pool(1, 20, 1)]:
        raise _refusal(
            f"{typed.quoted(modes[0])} needs a roll with exactly one d20. "
            "For other dice say what to keep, as in 2d8kh1."
        )
    return [replace(token, pool=pair) if token is d20s[0] else token for token in rest]


class _Parser:
    """Recursive descent: a sum of products of dice, numbers and bracketed sums."""

    def __init__(self, tokens: list[_Token]) -> None:
        self._tokens = [*tokens, _Token("end", "")]
        self._position = 0
        self._depth = 0

    def whole(self) -> Expression:
        expression = self._sum()
        self._finish_with("end")
        return expression

    def _take(self, *kinds: str) -> _Token | None:
        token = self._tokens[self._position]
        if token.kind not in kinds:
            return None
        self._position += 1
        return token

    def _finish_with(self, kind: str) -> None:
        if self._take(kind):
            return
        before, found = self._tokens[self._position - 1 : self._position + 1]
        if found.kind in ("end", "close"):
            raise _refusal("The brackets do not match.")
        raise _refusal(
            f"Put +, − or × between {typed.quoted(before.text)} and {typed.quoted(found.text)}."
        )

    def _sum(self) -> Expression:
        terms = [(self._sign() or 1, self._product())]
        while sign := self._sign():
            # Character sheets write a penalty as `+ -1`.
            terms.append((sign * (self._sign() or 1), self._product()))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == 1 else Sum(tuple(terms))

    def _sign(self) -> int | None:
        token = self._take("sign")
        return None if token is None else -1 if token.text in ("-", "minus") else 1

    def _product(self) -> Expression:
        left = self._operand()
        while operator := self._take("times", "over"):
            right = self._operand()
            if operator.kind == "over":
                if not isinstance(right, Constant) or right.value == 0:
                    raise _refusal("Divide only by a whole number of 1 or more.")
                left = Quotient(left, right.value)
            elif operator.text == "x" and not pools(left) and pools(right):
                raise _refusal(
                    "An x before dice may mean rolling again or multiplying. "
                    "Roll more dice, as in 3d6, or multiply, as in 1d6 * 3."
                )
            else:
                left = Product(left, right)
        return left

    def _operand(self) -> Expression:
        if self._take("open"):
            return self._bracketed()
        token = self._take("pool", "number")
        if token is None:
            found = self._tokens[self._position].text
            place = f"before {typed.quoted(found)}" if found else "at the end"
            raise _refusal(f"Dice or a number are missing {place}.")
        if token.pool:
            return token.pool
        if int(token.text) > LARGEST_NUMBER:
            raise _refusal(f"Numbers go up to {LARGEST_NUMBER:,}.")
        return Constant(int(token.text))

    def _bracketed(self) -> Expression:
        self._depth += 1
        if self._depth > DEEPEST_BRACKETS:
            raise _refusal(f"Brackets nest at most {DEEPEST_BRACKETS} deep.")
        inner = self._sum()
        self._finish_with("close")
        self._depth -= 1
        return inner
