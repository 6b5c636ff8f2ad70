"""A button for each card of a game's deck."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.core.cards import SUITS, Card
from tutor.registry import GAMES
from tutor.text.words import card_name, card_text
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Node, h
from tutor.ui.screens.editor.state import EditorState
from tutor.ui.table.cards import small_card


def swatches(state: EditorState, left: Counter[Card], pick: Callable[[Card], object] | None) -> Node:
    """`left` counts the copies that can still be picked."""
    lang, deck = state.visit.lang, GAMES[state.document.draft.game].deck
    faces = sorted(set(deck))

    def offer(card: Card) -> Node:
        pips = h("span.copies", [h("span")] * left[card]) if len(faces) < len(deck) else None
        face = small_card(card, lang, real=False) if card.suit else h("span.joker", card_text(card, lang))
        return button(
            [face, pips],
            f"palette:{card}",
            partial(pick, card) if pick and left[card] else None,
            "swatch",
            "" if left[card] else "spent",
            aria_label=state.say("editor-left", card=card_name(card, lang), count=left[card]),
        )

    suits = [[offer(card) for card in faces if card.suit == suit] for suit in (*SUITS, None)]
    return h("div.swatches", [h("div.suit", cards) for cards in suits if cards], data_arrows=True)
