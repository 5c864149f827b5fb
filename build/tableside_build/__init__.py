"""Builds, checks and serves the site."""

from pathlib import Path

# Released import paths, such as `tableside_build.hook`, are found in this folder.
__path__.append(str(Path(__file__).with_name("_released")))
