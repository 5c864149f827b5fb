"""`tableside-site build`, `serve`, `new` and `check`."""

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
    from tableside.console import write_unicode
    from tableside_build.added.new import write_starter
    from tableside_build.content.page_check import problems
    from tableside_build.content.selection import named_books
    from tableside_build.mkdocs.run import BuildFailed
    from tableside_build.server import PagesServer
    from tableside_build.site import build_site, checkout, dropped_in_books, project_folder
    from tableside_build.staging import taken_addresses
except ModuleNotFoundError as missing:
    sys.exit(f"tableside-site needs {missing.name}: install Tableside with its `site` extra.")

_USUAL_PORT = 8000


def main(arguments: Sequence[str] | None = None) -> int:
    write_unicode()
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
        command.add_argument(
            "--books",
            type=_book_ids,
            action="extend",
            help="The books to publish, such as blocks,house or none. Default: all.",
        )
        command.add_argument(
            "--add",
            type=Path,
            action="append",
            default=[],
            metavar="FOLDER",
            help="Publish a folder of Markdown as another book. May be repeated.",
        )
        command.set_defaults(run=run)
    new = commands.add_parser("new", help="Start a book of your own, ready for GitHub Pages.")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    new.set_defaults(run=_new)
    check = commands.add_parser("check", help="Check tables, links and ids without building.")
    check.set_defaults(run=_check)
    return parser


def _book_ids(text: str) -> tuple[str, ...]:
    try:
        return named_books(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _build_into(folder: Path, url: str | None, options: argparse.Namespace) -> None:
    project = project_folder()
    added = {path.resolve(): path for path in (*dropped_in_books(project), *options.add)}
    build_site(
        project, folder, url, strict=not options.draft, books=options.books, added=[*added.values()]
    )


def _build(options: argparse.Namespace) -> int:
    _build_into(options.site_dir, os.environ.get("SITE_URL") or None, options)
    print(f"The site is in {options.site_dir}/")
    return 0


def _serve(options: argparse.Namespace) -> int:
    with TemporaryDirectory() as folder, _listen(Path(folder), options.port) as server:
        _build_into(server.site, server.url, options)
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


def _new(options: argparse.Namespace) -> int:
    for path in write_starter(
        options.folder, taken_addresses(project_folder() / "docs"), checkout()
    ):
        print(f"Wrote {path}")
    print(f'See your book with: tableside-site serve --add "{options.folder}"')
    return 0


def _check(options: argparse.Namespace) -> int:
    found = list(problems(project_folder() / "docs", catalog()))
    print("\n".join(found) or "Tables, links and ids are in order.")
    return 1 if found else 0
