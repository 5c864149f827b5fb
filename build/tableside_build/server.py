"""A loopback server that behaves like GitHub Pages."""

import gzip
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tableside_build.digest import digest

# The functions of `mimetypes` ask Windows' registry, where scripts are often listed as plain text.
_TYPES = MimeTypes().types_map[True] | {
    ".avif": "image/avif",
    ".js": "text/javascript",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = {".bin", ".gz", ".png", ".zip"}


class PagesHandler(BaseHTTPRequestHandler):
    server: "PagesServer"

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        file = self.server.file_at(unquote(address.path))
        if file and file.is_dir() and not address.path.endswith("/"):
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", address._replace(path=f"{address.path}/").geturl())
            self.end_headers()
            return
        if file and file.is_dir():
            file /= "index.html"
        if file and file.is_file():
            self.send_file(file, HTTPStatus.OK)
        elif (self.server.site / "404.html").is_file():
            self.send_file(self.server.site / "404.html", HTTPStatus.NOT_FOUND)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def send_file(self, file: Path, status: HTTPStatus) -> None:
        compress = file.suffix not in _ALREADY_COMPRESSED
        compress &= "gzip" in self.headers.get("Accept-Encoding", "")
        body, tag = _encoded(file, file.stat().st_mtime_ns, compress)
        if status is HTTPStatus.OK and self.headers.get("If-None-Match") == tag:
            status, body = HTTPStatus.NOT_MODIFIED, b""
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        if body:
            self.send_header("Content-Length", str(len(body)))
        if body and compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.send_body(body)

    def send_body(self, body: bytes) -> None:
        try:
            self.wfile.write(body)
        except ConnectionError:
            # The browser left the page, which is no fault of the server's.
            self.close_connection = True

    def log_message(self, format: str, *args: object) -> None:
        """An offline download is hundreds of requests, which would bury the address."""


class PagesServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, site: Path, port: int = 0, base: str = "/", handler: type[PagesHandler] = PagesHandler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site = site
        self.base = base

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.base}"

    def file_at(self, path: str) -> Path | None:
        if not f"{path}/".startswith(self.base) or "\0" in path:
            return None
        site = self.site.resolve()
        file = (site / path[len(self.base) :]).resolve()
        return file if file.is_relative_to(site) else None


@lru_cache(maxsize=2048)
def _encoded(file: Path, modified: int, compress: bool) -> tuple[bytes, str]:
    """`modified` is there so that a rebuilt file misses the cache."""
    content = file.read_bytes()
    return gzip.compress(content, 6) if compress else content, f'"{digest(content)}"'
