"""The service worker, which is made last because it lists every other file."""

import gzip
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from tableside_build.mkdocs.assets import project_of
from tableside_build.node import run_node


def write_service_worker(config: MkDocsConfig) -> None:
    run_node(project_of(config), "build/tools/service-worker.mjs", config.site_dir)


def write_idle_worker(config: MkDocsConfig) -> None:
    """A worker that takes over at once and answers no request, for `mkdocs serve`.

    That server adds a script to each page, so a real worker's download would never pass its hash
    checks, and an offline copy that `make serve` left on the same port would be shown for ever.
    """
    Path(config.site_dir, "sw.js").write_bytes(b'addEventListener("install", () => skipWaiting());')


def undate_sitemap(config: MkDocsConfig) -> None:
    """MkDocs stamps the day of the build into the compressed sitemap."""
    sitemap = Path(config.site_dir, "sitemap.xml")
    sitemap.with_suffix(".xml.gz").write_bytes(gzip.compress(sitemap.read_bytes(), mtime=0))
