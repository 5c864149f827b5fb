"""Turning titles and file names into addresses and ids."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import count

_LONGEST_SLUG = 60
_LEADING_NUMBER = re.compile(r"^\d{1,3}[ ._)-]+(?=[^\W\d])")


def slug(text: str) -> str:
    """Lower-case ASCII, as ids must be. Other scripts are spelled as in a domain name."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub("['’]", "", "".join(letters).casefold())
    words = re.findall(r"[^\W_]+", plain)
    spelled = (word if word.isascii() else word.encode("punycode").decode() for word in words)
    return "-".join(spelled).lower()[:_LONGEST_SLUG].strip("-")


def loosely(text: str) -> str:
    """Equal for two names that differ only in case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def unused(wanted: str, taken: Container[str]) -> str:
    numbered = (f"{wanted}-{number}" for number in count(2))
    return wanted if wanted not in taken else next(each for each in numbered if each not in taken)


def title_of(file_name: str, siblings: Iterable[str] = ()) -> str:
    """Where several files are numbered, that only sets their order, unlike in “10 foot poles”."""
    name = unicodedata.normalize("NFC", file_name)
    if name.startswith("0") or sum(bool(_LEADING_NUMBER.match(each)) for each in siblings) > 1:
        name = _LEADING_NUMBER.sub("", name)
    if " " not in name:
        name = re.sub(r"[-_]+", " ", name).strip() or name
    return name[:1].upper() + name[1:]


def in_reading_order(name: str) -> list[str | int]:
    """A sort key that puts chapter 2 before chapter 10."""
    pieces = re.split(r"([0-9]+)", name.casefold())
    return [int(piece) if at % 2 else piece for at, piece in enumerate(pieces)]
