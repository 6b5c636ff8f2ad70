"""Tikkipokka's example in the editor."""

from typing import ClassVar

from tutor.ui.screens.editor.parts import EditorParts, Example

_LAST_TRICK: dict[str, object] = {
    "game": "tikkipokka",
    "names": ["Vera", "Ana", "Boris"],
    "hands": ["AS KS 9H 9D 2C", "QS 7S KH 6H 4D", "JS 8H 8D 5D 3H"],
    "moves": "keep AS KS 9H 9D 2C; keep QS 7S KH 6H 4D; keep JS 8H 8D 5D 3H; AS 7S JS KS QS 3H",
}


class TikkipokkaEditor(EditorParts):
    examples: ClassVar = {"last-trick": Example("9H 9D 2C", _LAST_TRICK)}


PART = TikkipokkaEditor
