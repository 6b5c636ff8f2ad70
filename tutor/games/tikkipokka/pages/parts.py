"""Tikkipokka's explorer, and the order of its poker hands for the printed summary."""

from typing import ClassVar

from tutor.games.tikkipokka.pages.comparer import PokerScreen
from tutor.text import rulebook
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.rulebook.parts import BookParts
from tutor.ui.table.cards import small_card


class TikkipokkaBook(BookParts):
    explorers: ClassVar = {"poker": PokerScreen}

    def crib(self, visit: Visit) -> Child:
        rule, lang = (self.game.id, "poker-points"), visit.lang
        rows = [
            h(
                "div.crib-row",
                h("span.ranking", [small_card(card, lang, real=False) for card in hand]),
                h("span", label),
            )
            for label, hand in rulebook.example(*rule, lang).rows
        ]
        return h("div", h("h2", rulebook.title(*rule, lang)), rows)


PART = TikkipokkaBook
