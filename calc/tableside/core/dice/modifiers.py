"""What may follow dice, as Roll20, Avrae and Foundry spell it: `ro<=2`, `!`, `min2`, `kh3`."""

import re
from dataclasses import replace

from tableside.core import typed
from tableside.core.dice.expression import Pool, Span
from tableside.core.errors import InputError

_FACES = r"(?P<compare><=|>=|<|>|=)?(?P<face>\d{1,6})"
_KEEP = re.compile(
    r"""(?: ,?\ ?(?P<verb>keep|drop)\ (?:the\ )?(?P<word>highest|lowest)
          | \ ?(?P<code>k[hl]?|[dp][hl](?!us))
          | \ ?-\ ?(?P<without>[hl])\b
          # With a space before it, a bare d would start more dice.
          | (?P<bare>d)(?=\d) )
        (?:\ ?(?P<amount>\d+))?""",
    re.ASCII | re.VERBOSE,
)
_REROLL = re.compile(rf" ?(?P<code>r[ro]?){_FACES}", re.ASCII)
# An x with a bare number multiplies.
_EXPLODE = re.compile(rf"(?P<code>!!?|e(?=[\d<>=])|x(?! ?[\da-jl-z(]))(?:{_FACES})?", re.ASCII)
_BOUND = re.compile(r" ?(?P<code>min?|max?)(?P<face>\d{1,6})", re.ASCII)
_COUNT = re.compile(rf"(?P<code>cs|f|(?=[<>=])| (?=[<>=])) ?{_FACES}", re.ASCII)


def modified(pool: Pool, text: str, cautions: list[str]) -> tuple[Pool, str] | None:
    """The pool with the modifier that starts `text`, and the text after it, if one does."""
    if match := _KEEP.match(text):
        changed = _keeping(pool, match)
    elif match := _REROLL.match(text):
        changed = _rerolling(pool, match, cautions)
    elif match := _EXPLODE.match(text):
        changed = _exploding(pool, match)
    elif match := _BOUND.match(text):
        changed = _bounded(pool, match)
    elif match := _COUNT.match(text):
        changed = _counting(pool, match, cautions)
    else:
        return None
    if not pool.keeps_all:
        raise _refusal("Say what to keep or drop once, and last, as in 4d6ro1kh3.")
    _check_together(changed)
    return changed, text[match.end() :]


def _refusal(message: str) -> InputError:
    return InputError("dice", message)


def _check_together(pool: Pool) -> None:
    changes = [bool(pool.rerolls), bool(pool.explodes), pool.bounds is not None]
    if pool.fudge and (any(changes) or pool.successes):
        raise _refusal("Fudge dice can only be added up, kept or dropped.")
    if sum(changes) > 1:
        raise _refusal("Rollers differ on how rerolls, explosions and bounds combine. Use one.")
    if pool.explodes and not pool.compounds and not pool.keeps_all:
        raise _refusal("To keep some exploding dice, write !!, which adds each to its own die.")
    if pool.successes and (pool.compounds or pool.bounds or not pool.keeps_all):
        raise _refusal("Successes cannot be counted on dice that are kept, bounded or compounded.")


def _span(pool: Pool, match: re.Match[str], *, inclusive: bool = False) -> Span:
    """The faces that a comparison picks. In Roll20's own spellings `>` includes the number."""
    face, compare = int(match["face"]), match["compare"] or "="
    gap = 0 if inclusive or "=" in compare else 1
    low = face + gap if ">" in compare else 1 if "<" in compare else face
    high = face - gap if "<" in compare else pool.sides if ">" in compare else face
    if max(low, 1) > min(high, pool.sides):
        raise _refusal(f"{typed.quoted(match[0].strip())} fits no face of a d{pool.sides}.")
    return Span(max(low, 1), min(high, pool.sides))


def _keeping(pool: Pool, match: re.Match[str]) -> Pool:
    if match["verb"]:
        code = match["verb"][0] + match["word"][0]
    else:
        code = f"d{match['without']}" if match["without"] else match["code"] or match["bare"]
    amount = int(match["amount"] or 1)
    kept = amount if code[0] == "k" else pool.count - amount
    if not 1 <= kept <= pool.count:
        written = typed.quoted(f"{pool}{match[0]}")
        raise _refusal(f"{written} must keep from 1 to {pool.count} of its dice.")
    return replace(pool, kept=kept, lowest=code in ("kl", "dh", "ph") and kept < pool.count)


def _rerolling(pool: Pool, match: re.Match[str], cautions: list[str]) -> Pool:
    once, compare = match["code"] == "ro", match["compare"]
    if pool.rerolls and pool.rerolls_once != once:
        raise _refusal("Reroll either once (ro) or again and again (rr), not both.")
    if match["code"] == "r":
        cautions.append("This r rerolls again and again, as in Roll20. For once, write ro.")
    if compare in ("<", ">") and match["code"] != "rr":
        face = match["face"]
        cautions.append(
            f"{compare}{face} leaves out {face} itself. To include it, as Roll20 does, "
            f"write {compare}={face}."
        )
    changed = replace(pool, rerolls=(*pool.rerolls, _span(pool, match)), rerolls_once=once)
    if not once and 2 * sum(map(changed.is_rerolled, range(1, pool.sides + 1))) > pool.sides:
        raise _refusal("At most half of a die's faces can be rerolled again and again.")
    return changed


def _exploding(pool: Pool, match: re.Match[str]) -> Pool:
    span = Span(pool.sides, pool.sides)
    if match["face"]:
        span = _span(pool, match, inclusive="!" in match["code"])
    if pool.explodes or 2 * span.size > pool.sides:
        raise _refusal("Dice explode in one way, on at most half of their faces.")
    return replace(pool, explodes=span, compounds=match["code"] == "!!")


def _bounded(pool: Pool, match: re.Match[str]) -> Pool:
    face, old = int(match["face"]), pool.bounds or Span(1, pool.sides)
    bounds = Span(face, old.high) if match["code"].startswith("mi") else Span(old.low, face)
    if not 1 <= bounds.low <= bounds.high <= pool.sides:
        raise _refusal(f"{typed.quoted(match[0].strip())} leaves no face of a d{pool.sides}.")
    return replace(pool, bounds=None if bounds.size == pool.sides else bounds)


def _counting(pool: Pool, match: re.Match[str], cautions: list[str]) -> Pool:
    code = match["code"].strip()
    if (pool.count, pool.sides) == (1, 20) or match["code"] == " ":
        raise _refusal(
            "Put the number to reach in the target box, and leave out a critical range. "
            "To count successes, write 5d10>=8."
        )
    if (code == "f") != bool(pool.successes) or pool.failures:
        raise _refusal("Give the successes once, then any failures, as in 5d10>=8f1.")
    span = _span(pool, match, inclusive=code != "cs")
    if code == "f":
        return replace(pool, failures=span)
    cautions.append(f"This counts the dice that show {span}. It does not add them up.")
    return replace(pool, successes=span)
