"""Running MkDocs."""

from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from tableside_build.staging import Staged

BuildFailed = MkDocsException


def render_site(
    project: Path, staged: Staged, destination: Path, url: str | None, *, strict: bool
) -> None:
    """Empty `destination`, and write the site into it."""
    config = load_config(
        str(project / "mkdocs.yml"),
        docs_dir=str(staged.docs),
        site_name=staged.site_name,
        site_description=staged.description,
        site_dir=str(destination.resolve()),
        site_url=url,
        strict=strict,
    )
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
