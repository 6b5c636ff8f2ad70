"""What each Tikkipokka seat drew, and the poker hand that it ends with."""

from collections.abc import Sequence

from tutor.art.labels import Labels
from tutor.core.cards import Card
from tutor.games.tikkipokka.engine.poker import evaluate
from tutor.games.tikkipokka.engine.view import TikkipokkaView
from tutor.text import say
from tutor.text.words import combination_name


class TikkipokkaLabels(Labels):
    def status(self, view: TikkipokkaView, seat: int, lang: str) -> str:
        count = view.exchanged[seat]
        return "" if count is None else say(lang, "table-drew", count=count)

    def shown_down(self, view: TikkipokkaView, seat: int, lang: str) -> tuple[Sequence[Card], str]:
        hand = evaluate([play.card for trick in view.tricks for play in trick if play.seat == seat])
        return hand.cards, combination_name(hand.name, lang)
