"""Tikkipokka in the editor: a real deal written down without its exchange."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.core.cards import Cards
from tutor.core.moves import Move
from tutor.files import deals
from tutor.games.tikkipokka.engine.moves import keep
from tutor.ui.screens.editor.deal_draft import DealDraft
from tutor.ui.screens.editor.document import Document


def without_exchange(draft: DealDraft, moves: Sequence[Move]) -> Document:
    # Nobody saw the exchange, so let every seat draw a whole hand.
    seats = range(draft.players)
    cards = [move for move in moves if move.kind == "play"]
    script = ["keep" for _ in seats] + list(map(str, cards))
    deal = deals.from_record(draft.record() | {"hands": None, "stock": "", "moves": script})
    # Then deal the hands as they stood after that, and keep them whole.
    history = deal.history()
    hands = history[draft.players].hands
    plays = [play for trick in (*deal.tricks, deal.trick) for play in trick]
    placed = [Cards(play.card for play in plays if play.seat == seat) for seat in seats]
    draft = replace(draft, placed=(*placed, Cards()), filled=(*deal.hands, Cards())).completed()
    keeps = [keep(hands[before.turn or 0]) for before in history[: draft.players]]
    return Document(draft, ((*keeps, *cards),))
