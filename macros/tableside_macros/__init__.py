"""What pages can call. Each module here with a `register(env)` adds its macros."""

import pkgutil
from importlib import import_module

from tableside_macros.base_notes import add_base_notes
from tableside_macros.context import PageContext, forget_rules
from tableside_macros.environment import Environment
from tableside_macros.examples import resolve_examples
from tableside_macros.rule_links import resolve_links


def define_env(env: Environment) -> None:
    forget_rules()
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        if register := getattr(import_module(found.name), "register", None):
            register(env)


def on_post_page_macros(env: Environment) -> None:
    page = PageContext.of(env)
    env.markdown = resolve_examples(env.markdown, page.path, page.problem)
    env.markdown = resolve_links(env.markdown, page.path, page.rules, page.problem)
    env.markdown = add_base_notes(env.markdown, page.path, page.rules)
