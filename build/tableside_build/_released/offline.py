from tableside_build.mkdocs.offline import *  # noqa: F403
