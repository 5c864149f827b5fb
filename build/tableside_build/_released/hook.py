from tableside_build.mkdocs.hook import *  # noqa: F403
