"""A button for each card of a deck."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from tutor.art.cards import is_red
from tutor.core.cards import Card
from tutor.text import say
from tutor.text.words import card_name
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Node, h
from tutor.ui.table.cards import card_index


def picker(
    deck: Sequence[Card],
    left: Counter[Card],
    pick: Callable[[Card], object] | None,
    lang: str,
    *,
    key: str = "palette",
    stamp: str = "",
    counting: bool = False,
) -> Node:
    """Every face keeps its place, even when no copy is `left` to pick. `counting` shows the copies."""
    faces = sorted(set(deck))

    def offer(card: Card) -> Node:
        label, copies = card_name(card, lang), None
        if counting:
            label = say(lang, "editor-left", card=label, count=left[card])
            copies = h("span.copies", [h("span")] * left[card]) if len(faces) < len(deck) else None
        return button(
            [None if card.suit else shape("star"), card_index(card, lang), copies],
            f"{key}:{card}",
            partial(pick, card) if pick and left[card] else None,
            "face",
            "red" if is_red(card) else "",
            "" if card.suit else "joker",
            stamp=stamp,
            aria_label=label,
        )

    return h(
        "div.faces",
        map(offer, faces),
        mods=["faces-short" if len(faces) < 32 else "faces-long", counting and "counting"],
        role="group",
        aria_label=say(lang, "referee-palette"),
        data_arrows=True,
        key="palette",
    )
