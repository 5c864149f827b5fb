"""The service worker, which is made last because it lists every other file."""

from mkdocs.config.defaults import MkDocsConfig

from tableside_build.mkdocs.assets import project_of
from tableside_build.node import run_node


def write_service_worker(config: MkDocsConfig) -> None:
    run_node(project_of(config), "build/tools/service-worker.mjs", config.site_dir)
