"""index.html, with the opening page already drawn in it in each language."""

import json
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tutor.text import LANGUAGES, say
from tutor.ui import assets
from tutor.ui.routes import app_session

_HERE = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=StrictUndefined
)
_WORDS = ("download", "old", "start", "retry", "keeping", "kept", "not-kept", "online-only")
_EMPTY_TAGS = ("br", "hr", "img", "input")


def script(*names: str) -> str:
    """Some of `static/` as one file."""
    return "\n".join((_HERE / "static" / name).read_text(encoding="utf-8") for name in names)


def index(site: dict[str, Any]) -> str:
    """`site` tells the page's script where its files are."""
    stills = {lang: _html(_opening(lang)) for lang in LANGUAGES}
    shown = set(re.findall(r"#tt-face-([\w-]+)", "".join(stills.values())))
    words = {
        lang: {"loading": say(lang, "busy-loading")} | {name: say(lang, f"site-{name}") for name in _WORDS}
        for lang in LANGUAGES
    }
    return _TEMPLATES.get_template("index.html").render(
        site=site | {"words": words},
        stills=stills,
        faces=assets.sprite(shown),
        styles=assets.styles(),
        no_script=" ".join(say(lang, "busy-no-script") for lang in LANGUAGES),
        opening=script("download.js", "opening.js"),
    )


def _opening(lang: str) -> Any:
    hello = {"alone": True, "search": "", "route": "", "address": "", "languages": [lang], "storage": {}}
    session = app_session()
    session.exchange({"view": "", "hello": hello})
    return json.loads(session.page())["tree"]


def _html(node: Any) -> Markup:
    """What the page's script would make of the tree, less the actions."""
    if isinstance(node, str):
        return escape(node)
    tag, attributes, *children = node
    written = Markup().join(
        Markup(' {}="{}"').format(name, "" if value is True else value)
        for name, value in attributes.items()
        if name not in ("on", "key")
    )
    opening = Markup("<{}{}>").format(tag, written)
    if tag in _EMPTY_TAGS:
        return opening
    return opening + Markup().join(map(_html, children)) + Markup("</{}>").format(tag)
