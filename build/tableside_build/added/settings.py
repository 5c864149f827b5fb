"""`book.yml`, the optional file that describes a book and its site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from PIL import Image, ImageColor

from tableside_build.added.findings import Place, UnreadableBookError
from tableside_build.added.folder import Folder, text_of
from tableside_build.content.selection import named_books

FILE_NAMES = ("book.yml", "book.yaml")
_OTHER_SPELLINGS = {"color": "colour", "base": "builds_on", "credits": "credit"}
# YAML would read the usual way to write a colour as a comment.
_BARE_COLOUR = re.compile(r"(?im)^(colou?r *: *)(#[0-9a-f]+)\b")


@dataclass(frozen=True)
class Settings:
    title: str | None = None
    short_title: str | None = None
    colour: tuple[int, ...] | None = None
    credit: str | None = None
    builds_on: str | None = None
    site_name: str | None = None
    site_icon: Path | None = None
    site_books: tuple[str, ...] | None = None


def settings_of(folder: Folder) -> Settings:
    path = next((p for p in folder.files if p.parent == folder.root and _is_settings(p)), None)
    if path is None:
        return Settings()
    values: dict[str, Any] = {}
    for place, name, text in _lines(path):
        try:
            if text:
                values[name] = _read(name, text, folder, path)
        except ValueError as error:
            raise UnreadableBookError(f"{place}: {name}: {error}") from None
    return Settings(**values)


def _is_settings(path: Path) -> bool:
    return path.name.lower() in FILE_NAMES


def _lines(path: Path) -> Iterator[tuple[Place, str, str]]:
    try:
        top = yaml.compose(_BARE_COLOUR.sub(r'\1"\2"', text_of(path)), yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise UnreadableBookError(
            f"{Place(path, mark.line + 1 if mark else 1)}: write each line as `name: value`, "
            "with the value in quotation marks if it holds a colon or starts with a sign."
        ) from None
    if top is not None and not isinstance(top, yaml.MappingNode):
        raise UnreadableBookError(f"{Place(path)}: write each line as `name: value`.")
    for key, value in top.value if top else ():
        place = Place(path, key.start_mark.line + 1)
        name = re.sub("[ -]+", "_", str(key.value).lower())
        name = _OTHER_SPELLINGS.get(name, name)
        if name not in (known := Settings.__annotations__):
            raise UnreadableBookError(f"{place}: “{key.value}” is not one of {', '.join(known)}.")
        items = value.value if isinstance(value, yaml.SequenceNode) else [value]
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise UnreadableBookError(f"{place}: put the {name} in quotation marks.")
        yield place, name, ", ".join(item.value.strip() for item in items) if items else "none"


def _read(name: str, text: str, folder: Folder, path: Path) -> object:
    match name:
        case "colour":
            try:
                return ImageColor.getrgb(text)[:3]
            except ValueError:
                raise ValueError(f"“{text}” is no colour. Try teal or #a32c22.") from None
        case "builds_on":
            if len(books := named_books(text)) > 1:
                raise ValueError("name one book. List others under site_books.")
            return books[0] if books else None
        case "site_books":
            return named_books(text)
        case "site_icon":
            return _icon(folder.find(text, path), text)
    return " ".join(text.split())


def _icon(found: Path | None, name: str) -> Path:
    if found is None:
        raise ValueError(f"{name} is not in the book's folder.")
    try:
        with Image.open(found) as image:
            image.load()
    except (OSError, Image.DecompressionBombError):
        raise ValueError(f"{name} is not a PNG, JPEG or WebP picture.") from None
    return found
