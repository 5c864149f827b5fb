"""The one grammar for dice, as people type and paste them. What has two readings is refused."""

from dataclasses import dataclass

from tableside.core import typed
from tableside.core.dice.counting import distribution
from tableside.core.dice.expression import Constant, Expression, Product, Quotient, Sum, pools
from tableside.core.dice.tokens import MOST_DICE as MOST_DICE
from tableside.core.dice.tokens import MOST_SIDES as MOST_SIDES
from tableside.core.dice.tokens import Token, refusal, tokens_of

MOST_CHARACTERS = 200
LARGEST_NUMBER = 1_000_000
DEEPEST_BRACKETS = 10
_LARGEST_LIKELY_FACTOR = 3


@dataclass(frozen=True)
class TypedRoll:
    expression: Expression
    labels: tuple[str, ...]
    """For each pool and number, in reading order, the label beside it or an empty text."""
    comment: str
    cautions: tuple[str, ...]
    """Where another roller would read the same text differently."""


def parse(text: str) -> Expression:
    """The roll that `text` describes, or `InputError` for `dice`."""
    return read(text).expression


def read(text: str) -> TypedRoll:
    """Like `parse`, with all else that the text says."""
    if len(text) > MOST_CHARACTERS:
        raise refusal(f"A roll holds at most {MOST_CHARACTERS} characters.")
    roll, _, comment = text.partition("#")
    cautions: list[str] = []
    tokens = tokens_of(roll, cautions)
    if not tokens:
        raise refusal("Enter a roll, such as 2d6 + 3.")
    if (count := sum(token.pool.count for token in tokens if token.pool)) > MOST_DICE:
        raise refusal(f"A roll holds at most {MOST_DICE} dice; this has {count}.")
    parser = _Parser(tokens, cautions)
    expression = parser.whole()
    return TypedRoll(
        expression, tuple(parser.labels), comment.strip(), tuple(dict.fromkeys(cautions))
    )


def _times(left: Expression, right: Expression) -> Expression:
    """In `1/2 * 8d6` the half is meant whole, so the rounding waits for the product."""
    for fraction, other in ((left, right), (right, left)):
        match fraction:
            case Quotient(Constant(top), divisor) if top % divisor:
                return Quotient(other if top == 1 else _times(other, Constant(top)), divisor)
    return Product(left, right)


class _Parser:
    """Recursive descent: a sum of products of dice, numbers and bracketed sums."""

    def __init__(self, tokens: list[Token], cautions: list[str]) -> None:
        self.labels: list[str] = []
        self._cautions = cautions
        self._tokens = [*tokens, Token("end", "")]
        self._position = 0
        self._depth = 0

    def whole(self) -> Expression:
        expression = self._sum()
        self._finish_with("end")
        return expression

    def _take(self, *kinds: str) -> Token | None:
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
            raise refusal("The brackets do not match.")
        raise refusal(
            f"Put +, − or × between {typed.quoted(before.text)} and {typed.quoted(found.text)}."
        )

    def _sum(self) -> Expression:
        terms = [(self._sign() or 1, self._product(first=True))]
        while sign := self._sign():
            # Character sheets write a penalty as `+ -1`.
            terms.append((sign * (self._sign() or 1), self._product(first=False)))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == 1 else Sum(tuple(terms))

    def _sign(self) -> int | None:
        token = self._take("sign")
        return None if token is None else -1 if token.text in ("-", "minus") else 1

    def _product(self, *, first: bool) -> Expression:
        left = self._after_average(first=first) or self._operand()
        while operator := self._take("times", "over"):
            right = self._operand()
            if operator.kind == "over":
                if not isinstance(right, Constant) or right.value == 0:
                    raise refusal("Divide only by a whole number of 1 or more.")
                left = Quotient(left, right.value)
            else:
                if operator.text == "x":
                    self._check_x(left, right, first=first)
                left = _times(left, right)
        return left

    def _check_x(self, left: Expression, right: Expression, *, first: bool) -> None:
        if pools(right) or any(not pool.keeps_all for pool in pools(left)):
            raise refusal(
                "This x may mean rolling again or multiplying. "
                "Roll more dice, as in 3d6, or multiply, as in 1d6 * 3."
            )
        if not first and not pools(left):
            raise refusal(
                f"This x may multiply the {left} or the whole roll. Bracket it, as in (2d6+3) * 2."
            )
        if pools(left):
            self._cautions.append(f"The x multiplies one roll by {right}. It rolls no more dice.")

    def _after_average(self, *, first: bool) -> Expression | None:
        """The dice of a stat block's `7 (2d6)`."""
        ahead = self._tokens[self._position : self._position + 2]
        if [token.kind for token in ahead] != ["number", "open"]:
            return None
        number, bracket = ahead
        # In `1d8 + 3 (1d6 fire)` the 3 is as likely a modifier as the average of 1d6.
        before = self._tokens[self._position - 2 : self._position] if not first else []
        starts_part = (
            first
            or before[1].text in ("plus", "and")
            or before[0].kind == "close"
            or bool(before[0].label and not before[0].pool)
        )
        self._position += 2
        dice = self._bracketed()
        average = int(number.text)
        could_multiply = not bracket.spaced and average <= _LARGEST_LIKELY_FACTOR
        if could_multiply or not starts_part or abs(distribution(dice).mean() - average) >= 1:
            raise refusal(
                f"Put + or × between {number.text} and ({dice}), or leave one of them out. "
                "A number before a bracket is read only as a stat block's average, as in 7 (2d6)."
            )
        return dice

    def _operand(self) -> Expression:
        if self._take("open"):
            return self._bracketed()
        token = self._take("pool", "number")
        if token is None:
            found = self._tokens[self._position].text
            place = f"before {typed.quoted(found)}" if found else "at the end"
            raise refusal(f"Dice or a number are missing {place}.")
        self.labels.append(token.label)
        if token.pool:
            return token.pool
        if int(token.text) > LARGEST_NUMBER:
            raise refusal(f"Numbers go up to {LARGEST_NUMBER:,}.")
        return Constant(int(token.text))

    def _bracketed(self) -> Expression:
        self._depth += 1
        if self._depth > DEEPEST_BRACKETS:
            raise refusal(f"Brackets nest at most {DEEPEST_BRACKETS} deep.")
        inner = self._sum()
        self._finish_with("close")
        self.labels[-1] = self._tokens[self._position - 1].label or self.labels[-1]
        self._depth -= 1
        return inner
