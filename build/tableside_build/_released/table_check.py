from tableside_build.content.table_check import *  # noqa: F403
