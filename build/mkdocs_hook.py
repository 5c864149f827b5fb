"""MkDocs loads hooks by path. This leads it to the package, wherever that is installed."""

from tableside_build.hook import *  # noqa: F403
