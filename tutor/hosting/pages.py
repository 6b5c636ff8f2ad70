"""A visitor's page, the one that stands in for it when the server is full, and their small routes."""

import logging
import re
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from tornado.web import HTTPError, RequestHandler

from tutor.hosting.pool import KernelPool
from tutor.text import say
from tutor.text.catalogue import best_language

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True, undefined=StrictUndefined
)
# The browser itself then refuses to fetch anything from another host.
_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src 'self' blob: data: ws: wss:"
)
log = logging.getLogger(__name__)


def language(asked: str, accept_language: str) -> str:
    """The language named by `?lang=`, else the browser's favourite among ours, else English."""
    wishes = re.findall(r"([a-z]+)[\w-]*\s*(?:;\s*q=(\d(?:\.\d*)?))?", accept_language.lower())
    wishes.sort(key=lambda wish: -float(wish[1] or 1))
    return best_language([asked, *(code for code, weight in wishes if float(weight or 1))]) or "en"


class _Handler(RequestHandler):
    def initialize(self, pool: KernelPool) -> None:
        self.pool = pool

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")

    def compute_etag(self) -> None:
        return None


class Page(_Handler):
    _left = False

    def prepare(self) -> None:
        if any(name not in self.pool.notebooks for name in self.path_args):
            raise HTTPError(404)

    def head(self, name: str = "") -> None:
        """Says whether there is room for a visitor, without taking a kernel."""
        self.set_status(200 if self.pool.free > 0 else 503)

    async def get(self, name: str = "") -> None:
        try:
            kernel = await self.pool.take(name)
        except Exception:
            log.exception("A kernel could not be started.")  # out of memory, most likely: others will leave
            kernel = None
        if kernel is None:
            self.set_status(503)
            self.set_header("Retry-After", "5")
            self._show("busy.html")
        elif self._left:
            await self.pool.release(kernel)
        else:
            config = {**self.settings["page_config"], "kernelId": kernel.kernel_id}
            template = "app.html" if kernel.notebook.is_app else "notebook.html"
            self._show(template, config=config, notebook=kernel.notebook, parts=kernel.parts)

    def on_connection_close(self) -> None:
        self._left = True

    def _show(self, template: str, **values: Any) -> None:
        asked = self.request.query_arguments.get("lang", [b""])[0].decode(errors="replace")
        lang = language(asked, self.request.headers.get("Accept-Language", ""))
        self.write(_TEMPLATES.get_template(template).render(lang=lang, say=partial(say, lang), **values))


class KernelModel(_Handler):
    """The one part of Jupyter's kernel API that the page needs."""

    def get(self, kernel_id: str) -> None:
        if kernel_id not in self.pool.taken:
            raise HTTPError(404)
        self.write(self.settings["kernel_manager"].kernel_model(kernel_id))

    def post(self, kernel_id: str) -> None:
        """A notebook's page is still being read."""
        kernel = self.pool.taken.get(kernel_id)
        if kernel is None:
            raise HTTPError(404)
        if kernel.hang_ups:
            kernel.keep(self.pool.patience.silent)
        self.set_status(204)


class Goodbye(_Handler):
    """Needs no XSRF token: only the visitor's own page knows the kernel's random id."""

    async def post(self, kernel_id: str) -> None:
        if kernel := self.pool.taken.get(kernel_id):
            await self.pool.release(kernel)
        self.set_status(204)
