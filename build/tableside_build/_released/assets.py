from tableside_build.mkdocs.assets import *  # noqa: F403
