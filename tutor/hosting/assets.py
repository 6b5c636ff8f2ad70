"""Serves the page's scripts, with Tornado's handler and our own rules for caching."""

import mimetypes

from tornado.web import GZipContentEncoding, StaticFileHandler

mimetypes.add_type("text/javascript", ".js")  # the Windows registry can name a type that browsers refuse


class QuickGzip(GZipContentEncoding):
    GZIP_LEVEL = 3  # each visitor's scripts are compressed anew, while the others wait


class Lasting(StaticFileHandler):
    """For an address that changes whenever the content does."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")


class Uncached(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")
