"""What both commands need from the console."""

import sys
from io import TextIOWrapper


def write_unicode() -> None:
    """Windows writes redirected output in a code page that has no minus sign."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
