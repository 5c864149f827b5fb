from tableside_build.content.page_finish import *  # noqa: F403
