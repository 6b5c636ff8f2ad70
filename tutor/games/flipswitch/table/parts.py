"""Flip-Switch's table: the turn-up, the trump and its ranking, bids and their result."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from tutor.core.cards import Card, parse_cards
from tutor.core.deal import Deal
from tutor.core.tricks import AnyTrick
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.moves import FLIP, switch
from tutor.games.flipswitch.engine.rules import bower, ranking
from tutor.games.flipswitch.engine.trick import Trick, turn_ups
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.flipswitch.labels import trump_marks
from tutor.text import say
from tutor.text.words import seat_name, signed, suit_name
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import data_table
from tutor.ui.kit.prose import suit_sign
from tutor.ui.table.cards import card_face, picture, small_card
from tutor.ui.table.offer import Offer
from tutor.ui.table.parts import TableParts
from tutor.ui.table.scene import Scene


@cache
def _sign(suit: str | None, lang: str, *mods: str) -> Node:
    name = suit_name(suit, lang) if suit else say(lang, "table-no-trump")
    return h("span.sign", suit_sign(suit) if suit else shape("cross"), mods=mods, role="img", aria_label=name)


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
    offer.scene.middle = h(
        "div.ask-bid", h("div.bids", buttons, data_arrows=True), role="group", aria_label=question
    )


def _offer_switch(offer: Offer) -> None:
    scene = offer.scene
    offer.cards(switch)
    scene.ask = say(offer.lang, "table-ask-switch")
    scene.unannounced = True
    if FLIP in scene.view.legal_moves():
        scene.tray.append(offer.button(FLIP, say(offer.lang, "table-flip-instead"), "flip"))


class FlipSwitchTable(TableParts):
    def emblem(self) -> Sequence[Card]:
        return parse_cards("CLOWN 9H JD JH BENNY")

    def trick_story(self, trick: AnyTrick, lang: str) -> Child:
        first, *later = turned = turn_ups(cast(Trick, trick))
        chain = [small_card(first, lang), [["›", small_card(card, lang)] for card in later]]
        trump = h("span.trump", say(lang, "table-trump"), _sign(turned[-1].suit, lang))
        return h("p.trick-story", say(lang, "table-turn-up"), chain, trump)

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
        earlier = [[_sign(card.suit, lang, "past"), h("span", "›", aria_hidden="true")] for card in past]
        history = h("span.trump", say(lang, "table-trump"), earlier, _sign(trump, lang))
        if trump is None:
            return [history, h("span", say(lang, "table-no-trump"))]
        return [history, scene.helping and scene.ladder and _ladder(trump, lang)]

    def offer(self, offer: Offer) -> None:
        if offer.scene.view.phase == "bid":
            _offer_bids(offer)
        elif offer.scene.view.phase == "switch":
            _offer_switch(offer)
        else:
            super().offer(offer)

    def result(self, deal: Deal, lang: str, you: int | None, totals: Sequence[int] | None) -> Child:
        """Only at a match's table: elsewhere the last trick matters more, and the seats show their points."""
        if not (deal.scores and totals):
            return None
        bids, rows = cast(FlipSwitchDeal, deal).bids, []
        for seat, points in enumerate(deal.scores):
            name, won = seat_name(deal.names, seat, lang, you), deal.trick_winners.count(seat)
            rows.append([name, bids[seat], won, h("strong", signed(points)), signed(totals[seat])])
        head = [
            say(lang, id) for id in ("play-player", "explore-bid", "play-won", "play-points", "play-total")
        ]
        return h("div.slip", data_table(say(lang, "play-points"), head, rows))


PART = FlipSwitchTable
