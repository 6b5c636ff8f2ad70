"""The badges on Flip-Switch's cards, and the bids under its seats."""

from collections.abc import Sequence

from tutor.art.labels import Labels, Mark, mark
from tutor.core.cards import Card
from tutor.games.flipswitch.engine.rules import HouseRules, bower, laid_out
from tutor.games.flipswitch.engine.trick import Trick, barred, old_trumps, turn_ups
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.text import say


def trump_marks(card: Card, trump: str | None, lang: str) -> list[Mark]:
    kind = bower(card, trump) or (trump is not None and card.suit == trump and "is-trump")
    return [mark(kind, lang)] if kind else []


class FlipSwitchLabels(Labels):
    def laid_out(self, hand: Sequence[Card], view: FlipSwitchView) -> list[Card]:
        return laid_out(tuple(hand), view.trump)

    def held_marks(self, card: Card, turn_ups: Sequence[Card], lang: str) -> list[Mark]:
        turn_up = turn_ups[-1]
        return trump_marks(card, turn_up.suit, lang) + ([mark("twin", lang)] if card is turn_up else [])

    def trick_marks(self, trick: Trick, rules: HouseRules, lang: str) -> list[list[Mark]]:
        if not trick:
            return []
        fallen, out = old_trumps(trick, rules), barred(trick, rules)
        marks = []
        for place, play in enumerate(trick):
            trump = trump_marks(play.card, trick[-1].after.suit, lang)
            if place in fallen:
                trump = [mark("old-trump", lang)]
            elif trump and place in out:
                trump = [mark("barred", lang)]
            marks.append([*trump, *([mark("twin", lang)] if play.card is play.before else [])])
        return marks

    def turn_ups(self, view: FlipSwitchView, trick: Trick) -> list[Card]:
        return turn_ups(trick) if trick else [view.turn_up]

    def status(self, view: FlipSwitchView, seat: int, lang: str) -> str:
        bid, won = view.bids[seat], view.tricks_won[seat]
        if bid is None:
            return "" if view.bidding else super().status(view, seat, lang)
        if view.phase == "bid":
            return say(lang, "table-bid", bid=bid)
        return say(lang, "table-bid-and-won", bid=bid, won=won)
