"""Tikkipokka's table: the exchange, the count toward the fifth trick, and the showdown."""

from collections.abc import Sequence
from typing import cast

from tutor.core.cards import Card, parse_cards
from tutor.core.deal import Deal
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.rules import HAND_SIZE
from tutor.games.tikkipokka.table.showdown import showdown
from tutor.text import say
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Child, h
from tutor.ui.table.parts import TableParts
from tutor.ui.table.scene import Scene


class TikkipokkaTable(TableParts):
    def emblem(self) -> Sequence[Card]:
        return parse_cards("KS KH AC AD 2H")

    def strip(self, scene: Scene, lang: str) -> Child:
        number = 0 if scene.view.phase == "exchange" else min(HAND_SIZE, scene.trick_number)
        words = (
            say(lang, "table-round", number=number, count=HAND_SIZE)
            if number
            else say(lang, "table-exchanging")
        )
        pips = [
            h("span.pip", shape("trophy") if each == HAND_SIZE else each, mods=[each == number and "now"])
            for each in range(1, HAND_SIZE + 1)
        ]
        return [h("span.trump", words), h("span.pips", pips, aria_hidden="true")]

    def result(self, deal: Deal, lang: str, you: int | None, totals: Sequence[int] | None) -> Child:
        return showdown(cast(TikkipokkaDeal, deal), lang, you, totals)


PART = TikkipokkaTable
