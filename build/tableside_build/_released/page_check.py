from tableside_build.content.page_check import *  # noqa: F403
