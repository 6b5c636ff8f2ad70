"""Tikkipokka's table: the exchange, the count toward the fifth trick, and the showdown."""

from collections.abc import Sequence
from functools import partial

from tutor.core.deal import View
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.rules import HAND_SIZE, tikki_points, winning_play
from tutor.games.tikkipokka.table.keeps import all_keeps
from tutor.games.tikkipokka.table.showdown import showdown
from tutor.teaching.coach.advice import Advice
from tutor.text import say
from tutor.text.words import combination_name, seat_name
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import row
from tutor.ui.kit.visit import Dialog, Visit
from tutor.ui.table.cards import Mark
from tutor.ui.table.offer import Offer
from tutor.ui.table.parts import TableParts
from tutor.ui.table.scene import Scene


def _offer_exchange(offer: Offer) -> None:
    scene, lang, marked = offer.scene, offer.lang, offer.marked
    move = keep(card for place, card in enumerate(scene.places) if card and place in marked)
    label = say(lang, "table-exchange", count=len(scene.places) - len(marked))
    scene.on_card = lambda place: marked.symmetric_difference_update({place})
    scene.picked = dict.fromkeys(marked, Mark("chosen", say(lang, "table-keep")))
    scene.ask = say(lang, "table-ask-exchange")
    scene.tray = [offer.button(move, label, "exchange", "primary")]


class TikkipokkaTable(TableParts):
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

    def offer(self, offer: Offer) -> None:
        if offer.scene.view.phase == "exchange":
            _offer_exchange(offer)
        else:
            super().offer(offer)

    def result(self, deal: TikkipokkaDeal, lang: str, you: int | None, totals: Sequence[int] | None) -> Child:
        return showdown(deal, lang, you, totals)

    def summary(self, deal: TikkipokkaDeal, lang: str, you: int) -> str:
        names = [seat_name(deal.names, seat, lang, you) for seat in range(deal.players)]
        poker, tikki = deal.showdown(), winning_play(deal.tricks[-1])
        parts = [f"{names[tikki.seat]}, {say(lang, 'table-tikki-points', points=tikki_points(tikki.card))}"]
        if poker.points:
            best = " & ".join(names[seat] for seat in poker.best)
            parts.append(f"{best}, {combination_name(poker.hands[poker.seat].name, lang)} +{poker.points}")
        return "; ".join(parts)

    def figures(self, visit: Visit, view: View, advice: Advice) -> Child:
        show = partial(visit.show, Dialog(partial(all_keeps, visit, view)))
        return view.phase == "exchange" and row(
            button(visit.say("play-all-keeps"), "all-keeps", show, "small")
        )
