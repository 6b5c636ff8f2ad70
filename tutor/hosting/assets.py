"""Serves the page's scripts, with Tornado's handler and our own rules for caching."""

import gzip
import mimetypes
from functools import cache
from pathlib import Path

from tornado.web import StaticFileHandler

mimetypes.add_type("text/javascript", ".js")  # the Windows registry can name a type that browsers refuse


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)


class Lasting(StaticFileHandler):
    """For an address that changes whenever the content does.

    A script is compressed once. Tornado would do it for each visitor, while the others wait.
    """

    def prepare(self) -> None:
        self._gzipped = "gzip" in self.request.headers.get("Accept-Encoding", "")

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if self._gzipped:
            self.set_header("Content-Encoding", "gzip")

    def compute_etag(self) -> None:
        return None

    def get_content_size(self) -> int:
        return len(self.get_content(str(self.absolute_path)))

    def get_content(  # type: ignore[override]
        self, abspath: str, start: int | None = None, end: int | None = None
    ) -> bytes:
        return (_compressed(abspath) if self._gzipped else Path(abspath).read_bytes())[start:end]


class Uncached(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")
