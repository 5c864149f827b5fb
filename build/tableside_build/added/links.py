"""An author's links, pictures and calculators, turned into the site's."""

import posixpath
import re
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import Tag

from tableside.catalog import catalog
from tableside.forms.calculator import Calculator
from tableside_build.added.findings import Findings, Place
from tableside_build.added.folder import MARKDOWN
from tableside_build.added.targets import Targets
from tableside_build.digest import digest
from tableside_macros.publication import publication
from tableside_macros.rules import Rule

LARGEST_FILE = 20_000_000
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg"}
_DOWNLOADS = {".pdf", *_PICTURES} - {".svg"}
_INLINE_PICTURE = re.compile(r"data:image/(png|jpeg|gif|webp);base64,([A-Za-z0-9+/]+)=*")
_SIZE = re.compile(r"(?:^|\|)\s*(\d+)(?:x\d+)?\s*$")


@dataclass
class Linker:
    targets: Targets
    findings: Findings
    files: dict[str, bytes] = field(default_factory=dict)
    """What the pages use, by address. Nothing else of the folder is published."""

    def link(self, link: Tag, file: Path, root: str) -> None:
        """`root` is the way from the link's page to the site's root."""
        place, href = _place(link, file), str(link.get("href", ""))
        if re.match(r"(?i)(https?:|mailto:|tel:|//)", href):
            return
        kind, name = _kind_and_name(href)
        target: Rule | str | None = None
        if kind in ("rule", "base"):
            target = self._rule(name, kind, place)
        elif kind == "calc":
            id, mark, query = href.partition(":")[2].partition("?")
            calculator = self._calculator(unquote(id), place)
            target = f"{calculator.page}{mark}{query}" if calculator else None
        elif name.startswith("www.") and not self.targets.file(name, file):
            link["href"] = f"https://{href}"
            return
        elif name and kind != "data":
            target = self._own(name, link.get_text(), place, is_wiki=kind == "wiki")
        if isinstance(target, Rule):
            link.attrs = {"href": root + target.address, "data-rule": target.id}
        elif target:
            link["href"] = root + target
        else:
            link.unwrap()

    def picture(self, picture: Tag, file: Path, root: str) -> Calculator[...] | None:
        """Returns the calculator, if that is what it embeds, for the caller to put in its place."""
        place, source = _place(picture, file), str(picture.get("src", ""))
        label = str(picture.get("alt", ""))
        if size := _SIZE.search(label):
            picture["width"], label = size[1], label[: size.start()]
        picture["alt"] = label
        kind, name = _kind_and_name(source)
        suffix = posixpath.splitext(name)[1].lower()
        if kind == "calc":
            id, _, inputs = name.partition("?")
            if inputs:
                self.findings.note(place, "only a link to a calculator can carry its inputs")
            if calculator := self._calculator(id, place):
                return calculator
            picture.replace_with(label or id)
        elif re.match(r"(?i)(https?:)?//", source):
            self.findings.note(
                place, f"{source} is linked: only the folder's pictures work offline"
            )
            _as_link(picture, source, f"Picture: {label or urlsplit(source).netloc}")
        elif kind == "wiki" and suffix not in _PICTURES:
            if link := _as_link(picture, source, label or name.replace("#", " › ").strip(" ›")):
                link["data-line"] = str(place.line)
                self.link(link, file, root)
        elif address := self._picture_address(source, name, place, root):
            picture["src"] = address
        else:
            picture.replace_with(label)
        return None

    def _picture_address(self, source: str, name: str, place: Place, root: str) -> str | None:
        if (inline := _INLINE_PICTURE.fullmatch(source)) and len(inline[2]) % 4 != 1:
            address = self._kept(b64decode(f"{inline[2]}=="), f".{inline[1]}", place)
            return address and root + address
        found = self.targets.folder.find(name.partition("?")[0], place.file) if name else None
        if found is None and source.startswith("/assets/"):
            self.findings.note(place, f"{name} is Homebrewery's own picture, and is left out")
        elif found is None:
            self.findings.error(place, f"the picture {name[:80]} is not in the book's folder")
        elif found.suffix.lower() not in _PICTURES:
            self.findings.error(place, f"{name} is not one of {', '.join(sorted(_PICTURES))}")
        elif found.suffix.lower() == ".svg":
            # With an address of its own, a drawing could be opened as a page and run its scripts.
            return f"data:image/svg+xml;base64,{b64encode(found.read_bytes()).decode()}"
        elif address := self._kept(found.read_bytes(), found.suffix, place):
            return root + address
        return None

    def _kept(self, content: bytes, suffix: str, place: Place) -> str | None:
        if len(content) > LARGEST_FILE:
            self.findings.error(place, f"a picture or PDF holds up to {LARGEST_FILE // 10**6} MB")
            return None
        address = f"{self.targets.books[0]}/files/{digest(content)}{suffix.lower()}"
        self.files[address] = content
        return address

    def _own(self, target: str, text: str, place: Place, *, is_wiki: bool) -> Rule | str | None:
        targets = self.targets
        name, _, heading = target.partition("#")
        # Google Docs puts a query, such as `?tab=t.0`, before a heading of the same document.
        name = "" if name.startswith("?") else name
        file = targets.file(name.strip(), place.file) if name else place.file
        if file is None and is_wiki:
            # A vault is full of links to notes that are not written yet.
            if not (rule := targets.named(heading or name, targets.books)):
                self.findings.note(place, f"[[{target}]] leads nowhere, and is shown as text")
            return rule
        if file is None:
            self.findings.error(place, f"the link to {name} leads to no file in the book's folder")
        elif file.suffix.lower() in _DOWNLOADS:
            return self._kept(file.read_bytes(), file.suffix, place)
        elif not targets.is_published(file):
            what = "is not published" if file.suffix.lower() in MARKDOWN else "is no picture or PDF"
            self.findings.note(place, f"{name} {what}, so the link to it is shown as text")
        elif rule := targets.heading(file, heading) or targets.heading(file, text.strip() or "?"):
            return rule
        else:
            self.findings.note(place, f"{file.name} has no heading “{heading}”")
            return targets.heading(file, "") if name else None
        return None

    def _rule(self, name: str, kind: str, place: Place) -> Rule | None:
        book, dot, anchor = name.partition(".")
        if dot and book in publication().left_out:
            return None
        books = [book] if dot else self.targets.books[kind == "base" :]
        if not (rule := self.targets.named(anchor if dot else name, books)):
            self.findings.error(place, f"{kind}:{name} does not exist")
        return rule

    def _calculator(self, name: str, place: Place) -> Calculator[...] | None:
        book, dot, _ = name.partition(".")
        if dot and book in publication().left_out:
            self.findings.note(place, f"calc:{name} is shown as text, as {book} is not published")
            return None
        ids = [name] if dot else [f"{each}.{name}" for each in (*self.targets.books, "dice")]
        found = next(filter(None, (catalog().calculators.get(id.lower()) for id in ids)), None)
        if found is None:
            self.findings.error(place, f"calc:{name} does not exist")
        return found


def _place(element: Tag, file: Path) -> Place:
    line = str(element.attrs.pop("data-line", ""))
    return Place(file, int(line) if line.isdecimal() else 1)


def _kind_and_name(address: str) -> tuple[str, str]:
    found = re.match(r"(?i)(rule|base|calc|wiki|data):", address)
    return (found[1].lower(), unquote(address[found.end() :])) if found else ("", unquote(address))


def _as_link(picture: Tag, address: str, text: str) -> Tag | None:
    """Inside another link, the picture can only become text."""
    if picture.find_parent("a"):
        picture.replace_with(text)
        return None
    picture.name, picture.attrs, picture.string = "a", {"href": address}, text
    return picture
