"""`tableside-site build`, `serve` and `check`."""

import argparse
import errno
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from logging import WARNING, basicConfig
from pathlib import Path
from tempfile import TemporaryDirectory

try:
    from tableside.catalog import catalog
    from tableside_build.content.page_check import problems
    from tableside_build.mkdocs.run import BuildFailed
    from tableside_build.server import PagesServer
    from tableside_build.site import build_site, project_folder
except ModuleNotFoundError as missing:
    sys.exit(f"tableside-site needs {missing.name}: install Tableside with its `site` extra.")

_USUAL_PORT = 8000


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    basicConfig(level=WARNING, format="%(levelname)s: %(message)s")
    try:
        return int(options.run(options))
    except (BuildFailed, RuntimeError, OSError, subprocess.CalledProcessError) as error:
        print(f"tableside-site: {error}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tableside-site", description="Make the Tableside site.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    build = commands.add_parser("build", help="Write the site, for the address in SITE_URL if set.")
    build.add_argument(
        "--site-dir",
        type=Path,
        default=Path("site"),
        help="A new or empty folder, or an earlier build.",
    )
    serve = commands.add_parser("serve", help="Build the site and serve it on this computer.")
    serve.add_argument("--port", type=int, help=f"Default: {_USUAL_PORT}, or else any free one.")
    for command, run in ((build, _build), (serve, _serve)):
        command.add_argument("--draft", action="store_true", help="Go on despite failed checks.")
        command.set_defaults(run=run)
    check = commands.add_parser("check", help="Check tables, links and ids without building.")
    check.set_defaults(run=_check)
    return parser


def _build(options: argparse.Namespace) -> int:
    url = os.environ.get("SITE_URL") or None
    build_site(project_folder(), options.site_dir, url, strict=not options.draft)
    print(f"The site is in {options.site_dir}/")
    return 0


def _serve(options: argparse.Namespace) -> int:
    with TemporaryDirectory() as folder, _listen(Path(folder), options.port) as server:
        build_site(project_folder(), server.site, server.url, strict=not options.draft)
        print(f"Tableside is at {server.url} (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(site: Path, port: int | None) -> PagesServer:
    try:
        return PagesServer(site, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise
        return PagesServer(site)


def _check(options: argparse.Namespace) -> int:
    found = list(problems(project_folder() / "docs", catalog()))
    print("\n".join(found) or "Tables, links and ids are in order.")
    return 1 if found else 0
