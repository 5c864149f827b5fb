"""The site's scripts, styles and Python runtime."""

import json
from collections.abc import Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from tableside_build.browsers import too_new
from tableside_build.digest import digest
from tableside_build.mkdocs.theme_styles import trimmed
from tableside_build.node import run_node
from tableside_build.runtime.bundle import build_runtime
from tableside_macros.context import log
from tableside_macros.rules import Rule


def project_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent


def add_assets(files: Files, config: MkDocsConfig, rules: Mapping[str, Rule]) -> None:
    """Add the files, and tell the templates their names through `config.extra`."""
    project = project_of(config)
    runtime = build_runtime(project, rules)
    bundled = run_node(project, "build/tools/bundle.mjs", stdin=json.dumps(runtime.settings))
    for problem in too_new(project, json.loads(bundled)):
        log.warning(problem)
    made = {f"assets/{name}": text.encode() for name, text in json.loads(bundled).items()}
    sheets = (file.content_string for file in files if _is_theme_style_sheet(file.src_uri))
    theme = trimmed(project, sheets)
    made[f"assets/theme.{digest(theme)}.css"] = theme
    inline = made.pop(next(name for name in made if "/resume-early." in name))
    for address, content in {**made, **runtime.files}.items():
        files.append(File.generated(config, address, content=content))
    config.extra["app"] = {Path(name).suffix[1:]: name for name in made if "/app." in name}
    for part in ("python", "icons", "theme"):
        config.extra["app"][part] = next(name for name in made if f"/{part}." in name)
    config.extra["app"]["old_browser"] = next(name for name in made if "/old-browser." in name)
    config.extra["app"]["resume_early"] = inline.decode()
    for file in list(files):
        if _is_unused_theme_file(file.src_uri):
            files.remove(file)


def _is_theme_style_sheet(address: str) -> bool:
    return address.startswith("assets/stylesheets/") and address.endswith(".min.css")


def _is_unused_theme_file(address: str) -> bool:
    """The theme's own search and its source maps would only lengthen the offline download."""
    search = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
    return address.endswith(".map") or address.startswith(search) or _is_theme_style_sheet(address)
