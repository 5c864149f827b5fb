"""MkDocs loads hooks by path. This leads it to the package, wherever that is installed."""

from tableside_build.mkdocs.hook import *  # noqa: F403
