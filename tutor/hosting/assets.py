"""Serves the page's scripts: compressed once, and cached by the browser for good."""

import gzip
import mimetypes
from functools import cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler


def index(folder: Path, prefix: str = "") -> dict[str, Path]:
    """The files that may be fetched from `folder`, by name. A request never becomes a path."""
    return {prefix + path.name: path for path in folder.iterdir() if path.is_file()}


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)


class Asset(RequestHandler):
    def initialize(self, files: dict[str, Path], lasting: bool) -> None:
        self.files = files
        self.lasting = lasting  # the address changes whenever the content does

    def compute_etag(self) -> None:
        return None

    def get(self, name: str) -> None:
        if name not in self.files:
            raise HTTPError(404)
        # The Windows registry can give scripts a type that browsers refuse.
        kind = "text/javascript; charset=utf-8" if name.endswith(".js") else mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header(
            "Cache-Control", "public, max-age=31536000, immutable" if self.lasting else "no-store"
        )
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(self.files[name]))
        else:
            self.write(self.files[name].read_bytes())

    head = get
