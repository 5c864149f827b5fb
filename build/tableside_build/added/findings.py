"""What reading a folder has to tell its author, each with its file and line."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Place:
    file: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)
    """These stop the build, unless it is a draft."""
    notes: list[str] = field(default_factory=list)

    def error(self, place: Place, message: str) -> None:
        self.errors.append(f"{place}: {message}")

    def note(self, place: Place, message: str) -> None:
        self.notes.append(f"{place}: {message}")


class UnreadableBookError(RuntimeError):
    """A fault that not even a draft can be built with."""
