from tableside_build.content.calculator_pages import *  # noqa: F403
