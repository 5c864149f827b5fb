"""The files of an author's folder, and their text however it was saved."""

import codecs
import json
import posixpath
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tableside_build.added.findings import Place, UnreadableBookError
from tableside_build.added.names import in_reading_order, title_of
from tableside_build.destination import is_earlier_build

MARKDOWN = (".md", ".markdown")
MOST_FILES = 2000
LONGEST_TEXT = 50_000_000
_NOT_THE_BOOK = {"node_modules", "__MACOSX", "__pycache__"}

_TEMPLATE_SETTINGS = {
    "templates.json": "folder",
    "plugins/templater-obsidian/data.json": "templates_folder",
}


class Folder:
    """Only files that lie inside it can be found, so nothing else can be published."""

    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise UnreadableBookError(f"--add {root}: there is no such folder.")
        self.root = root
        self.titles: dict[Path, str] = {}
        """What each file and folder is called, going by its name alone."""
        self._templates = _template_folders(root)
        self.files = list(self._walk(root))
        self.markdown = [path for path in self.files if path.suffix.lower() in MARKDOWN]
        if not self.markdown:
            raise UnreadableBookError(f"--add {root}: it holds no Markdown (.md) file.")
        if len(self.markdown) > MOST_FILES:
            raise UnreadableBookError(f"--add {root}: a book has up to {MOST_FILES:,} files.")
        self._by_path = {_key(path.relative_to(root).as_posix()): path for path in self.files}
        self._by_name: dict[str, list[str]] = {}
        for key in sorted(self._by_path, key=lambda key: key.count("/")):
            self._by_name.setdefault(posixpath.basename(key), []).append(key)

    def find(self, name: str, beside: Path) -> Path | None:
        """Next to the file `beside`, from the folder's top, or else anywhere, as Obsidian looks."""
        here = beside.parent.relative_to(self.root).as_posix()
        name = name.replace("\\", "/")
        for key in (_key(f"{here}/{name}"), _key(name.lstrip("/"))):
            if key in self._by_path:
                return self._by_path[key]
        alike = self._by_name.get(posixpath.basename(_key(name)), ())
        return next((self._by_path[key] for key in alike if key.endswith(f"/{_key(name)}")), None)

    def _walk(self, folder: Path) -> Iterator[Path]:
        names = sorted((path.name for path in folder.iterdir()), key=in_reading_order)
        numbered = [name for name in names if name[0].isdigit()][:20]
        for path in (folder / name for name in names):
            self.titles[path] = title_of(path.name if path.is_dir() else path.stem, numbered)
            if path.name.startswith(".") or path.name in _NOT_THE_BOOK or path.is_symlink():
                continue
            if not path.is_dir():
                yield path
            elif self._holds_pages(path):
                yield from self._walk(path)

    def _holds_pages(self, folder: Path) -> bool:
        is_tooling = is_earlier_build(folder) or (folder / "pyvenv.cfg").exists()
        return not is_tooling and folder not in self._templates


def _template_folders(vault: Path) -> set[Path]:
    """Where Obsidian's settings say that the blank forms for new notes are."""
    folders = set()
    for file, name in _TEMPLATE_SETTINGS.items():
        with suppress(OSError, ValueError, KeyError, TypeError):
            folders.add(vault / json.loads((vault / ".obsidian" / file).read_bytes())[name])
    return folders


def text_of(path: Path) -> str:
    """UTF-8, or what Windows editors save: UTF-16 with its mark, or the Western code page."""
    if path.stat().st_size > LONGEST_TEXT:
        raise UnreadableBookError(f"{Place(path)}: a file holds up to {LONGEST_TEXT // 10**6} MB.")
    content = path.read_bytes()
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
    if "\0" in text:
        place = Place(path, text.count("\n", 0, text.index("\0")) + 1)
        raise UnreadableBookError(f"{place}: this is not text. Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _key(path: str) -> str:
    """Links that work on the author's Mac or Windows machine have to work on a Linux host."""
    return unicodedata.normalize("NFC", posixpath.normpath(path)).casefold()
