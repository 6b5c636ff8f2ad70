"""The script and the styles of every page, put together from `static/` and the card art."""

import json
from collections.abc import Container
from pathlib import Path
from urllib.parse import quote

from tutor import registry
from tutor.art import cards as art
from tutor.core.cards import BENNY, CLOWN, SUITED
from tutor.text import LANGUAGES
from tutor.text.words import card_text
from tutor.ui.kit.storage import KEYS

_STATIC = Path(__file__).with_name("static")


def _joined(pattern: str, folder: Path = _STATIC) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern)))


def sprite(only: Container[str] | None = None) -> str:
    """The cards' faces as SVG groups, which a page's cards refer to by name."""
    faces = {"back": art.BACK} | {str(card): art.face(card) for card in SUITED}
    for card in (BENNY, CLOWN):
        faces |= {f"{card}-{lang}": art.face(card, card_text(card, lang).upper()) for lang in LANGUAGES}
    return "".join(
        f'<g id="tt-face-{name}">{drawing}</g>'
        for name, drawing in faces.items()
        if only is None or name in only
    )


def script() -> str:
    """One module, which exports `mount`. A host may load it from a blob, where no file can import another."""
    constants = f"const CARD_FACES = {json.dumps(sprite())};\nconst STORED_KEYS = {json.dumps(KEYS)};"
    return f"{constants}\n{_joined('*.js')}"


def _dark_theme() -> str:
    """The tutor follows a notebook's theme, and on its own page the device's. Paper stays light."""
    colours = _joined("dark.css")
    return (
        f'@media screen {{ [data-tt-theme="dark"] .tt {{ {colours} }} }}\n'
        f"@media screen and (prefers-color-scheme: dark) {{ .tt.tt-alone {{ {colours} }} }}"
    )


def styles() -> str:
    def mask(path: str) -> str:
        return quote(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
            f'<path fill-rule="evenodd" d="{path}"/></svg>'
        )

    shapes = [
        f'.tt-shape-{name}{{--shape:url("data:image/svg+xml,{mask(path)}")}}'
        for name, path in art.SHAPES.items()
    ]
    # base.css comes first, so that the other sheets can refine it.
    sheets = [_joined("base.css"), _dark_theme(), *shapes, _joined("styles/*.css")]
    sheets += [_joined("styles.css", registry.folder(game)) for game in registry.GAMES]
    return "\n".join(sheets)
