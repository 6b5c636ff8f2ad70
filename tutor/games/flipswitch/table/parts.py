"""Flip-Switch's table: the turn-up, the trump and its ranking, bids and their result."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from tutor.core.deal import View
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.moves import FLIP, switch
from tutor.games.flipswitch.engine.rules import bower, ranking
from tutor.games.flipswitch.engine.trick import Trick, turn_ups
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.flipswitch.labels import trump_marks
from tutor.teaching.coach.advice import Advice
from tutor.text import say
from tutor.text.words import seat_name, signed
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import bar_chart, data_table
from tutor.ui.kit.visit import Visit
from tutor.ui.table.cards import card_face, picture, small_card, trump_sign
from tutor.ui.table.offer import Offer
from tutor.ui.table.parts import TableParts
from tutor.ui.table.scene import Scene


@cache
def _ladder(trump: str, lang: str) -> Node:
    cards = [
        small_card(card, lang, trump_marks(card, trump, lang) if bower(card, trump) else (), real=False)
        for card in ranking(trump, trump)
    ]
    return h("span.ranking", cards, role="group", aria_label=say(lang, "table-ranking"))


def _offer_bids(offer: Offer) -> None:
    question = say(offer.lang, "table-ask-bid")
    buttons = []
    for move in offer.moves:
        label = say(offer.lang, "table-bid-button", tricks=move.tricks)
        buttons.append(offer.button(move, move.tricks, f"bid:{move.tricks}", aria_label=label))
    offer.scene.ask = question
    # Only a practice deal allows a bid of nothing.
    practice = any(move.tricks == 0 for move in offer.scene.view.legal_moves())
    offer.scene.middle = h(
        "div.ask-bid",
        h("div.bids", buttons, data_arrows=True),
        practice and h("span.no-minimum", say(offer.lang, "lesson-goal-practice")),
        role="group",
        aria_label=question,
    )


def _offer_switch(offer: Offer) -> None:
    scene = offer.scene
    offer.cards(switch)
    scene.ask = say(offer.lang, "table-ask-switch")
    scene.unannounced = True
    if FLIP in scene.view.legal_moves():
        scene.tray.append(offer.button(FLIP, say(offer.lang, "table-flip-instead"), "flip"))


class FlipSwitchTable(TableParts):
    def stock(self, scene: Scene, lang: str) -> Child:
        view, name = cast(FlipSwitchView, scene.view), say(lang, "table-turn-up")
        turned = sum(len(turn_ups(trick)) - 1 for trick in (*view.tricks, view.trick) if trick)
        # A new key makes a new element, and so the card is seen to turn.
        turn_up = card_face(
            view.turn_up, lang, (), "turned" if turned else "", note=name, key=f"turn-up:{turned}"
        )
        pile = h(
            "span.card.pile" if view.stock_size else "span.card.gap",
            picture(None, lang) if view.stock_size else None,
            h("span.stock-size", view.stock_size, aria_hidden="true"),
            role="img",
            aria_label=say(lang, "table-stock", count=view.stock_size),
        )
        return [pile, turn_up, not scene.stock_shown and h("span.caption", name, aria_hidden="true")]

    def strip(self, scene: Scene, lang: str) -> Child:
        """Trump's history within the trick on show, and the live ranking."""
        trump, past = scene.view.trump, turn_ups(cast(Trick, scene.trick))[:-1] if scene.trick else []
        earlier = [[trump_sign(card.suit, lang, "past"), h("span", "›", aria_hidden="true")] for card in past]
        history = h("span.trump", say(lang, "table-trump"), earlier, trump_sign(trump, lang))
        if trump is None:
            return [history, h("span", say(lang, "table-no-trump"))]
        bowers_known = scene.taught is None or "bowers" in scene.taught
        return [history, scene.helping and bowers_known and _ladder(trump, lang)]

    def offer(self, offer: Offer) -> None:
        if offer.scene.view.phase == "bid":
            _offer_bids(offer)
        elif offer.scene.view.phase == "switch":
            _offer_switch(offer)
        else:
            super().offer(offer)

    def result(self, deal: FlipSwitchDeal, lang: str, you: int | None, totals: Sequence[int] | None) -> Child:
        """Only at a match's table: elsewhere the last trick matters more, and the seats show their points."""
        if not (deal.scores and totals):
            return None
        rows: list[Sequence[Child]] = []
        for seat, points in enumerate(deal.scores):
            name, won = seat_name(deal.names, seat, lang, you), deal.trick_winners.count(seat)
            rows.append([name, deal.bids[seat], won, h("strong", signed(points)), signed(totals[seat])])
        head = [
            say(lang, id) for id in ("play-player", "explore-bid", "play-won", "play-points", "play-total")
        ]
        return h("div.slip", data_table(say(lang, "play-points"), head, rows))

    def beside_points(self, deal: FlipSwitchDeal, seat: int) -> str:
        return f"{deal.trick_winners.count(seat)}/{deal.bids[seat]}"

    def figures(self, visit: Visit, view: View, advice: Advice) -> Child:
        if advice.tricks is None:
            return None
        bars = [(str(tricks), chance, f"{chance * 100:.0f}") for tricks, chance in enumerate(advice.tricks)]
        return bar_chart(visit.say("play-likely-tricks", bid=advice.best.tricks), bars, advice.best.tricks)
