"""Two small things to play with: the ranking and the score."""

from collections import Counter
from functools import partial
from random import Random
from typing import Any

from tutor.art.canvas import Picture
from tutor.art.pictures import cards_picture, figures_picture
from tutor.core.cards import SUITS, CardsLike
from tutor.core.chance import shuffled
from tutor.files import fields
from tutor.files.deals import read_cards
from tutor.games.flipswitch.engine.rules import HAND_SIZES, laid_out, score
from tutor.games.flipswitch.labels import trump_marks
from tutor.games.flipswitch.narration import ranking_line, score_line
from tutor.games.flipswitch.pages.hand import ranking_row, read_trump
from tutor.registry import GAMES
from tutor.text.words import signed, suit_name
from tutor.ui.kit.controls import button, choice, slider
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import bar_chart, row
from tutor.ui.kit.prose import suit_sign, told
from tutor.ui.kit.state import Checked
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.explorer import Explorer
from tutor.ui.table.cards import card_face

MOST_TRICKS = max(HAND_SIZES.values())
SAMPLE_HAND = "JH JD AH 10H AD 9D JS JC KS QC"


class RankingScreen(Explorer):
    trump = Checked(read_trump)
    hand = Checked(lambda hand: read_cards(GAMES["flipswitch"], hand, Counter()))

    def __init__(self, visit: Visit, trump: str | None = "H", hand: CardsLike = SAMPLE_HAND) -> None:
        super().__init__(visit)
        self.trump = trump
        self.hand = hand

    def _shuffle(self) -> None:
        """Always with jacks in it, or there would be little to see."""
        deck = shuffled(GAMES["flipswitch"].deck, Random())
        jacks = [card for card in deck if card.rank == 11][:3]
        self.hand = [*jacks, *[card for card in deck if card.rank != 11][:7]]

    def still(self) -> Picture:
        cards, lang = laid_out(self.hand, self.trump), self.visit.lang
        return cards_picture(cards, lang, [trump_marks(card, self.trump, lang) for card in cards])

    def announcement(self) -> str:
        return ranking_line(self.trump, self.visit.lang).text

    def draw(self) -> Node:
        lang, trump = self.visit.lang, self.trump
        options: dict[str | None, Child] = {suit: [suit_sign(suit), suit_name(suit, lang)] for suit in SUITS}
        options[None] = self.say("table-no-trump")
        cards = laid_out(self.hand, trump)
        hand = [
            card_face(
                card,
                lang,
                trump_marks(card, trump, lang),
                key=f"{card}:{cards[:place].count(card)}",
                data_glide=True,
            )
            for place, card in enumerate(cards)
        ]
        suits = [
            h("div.suit-row", h("span.suit-name", suit_name(suit, lang)), ranking_row(suit, trump, lang))
            for suit in SUITS
        ]
        return self.page(
            "ranking",
            choice(self.say("table-trump"), "trump", options, trump, partial(setattr, self, "trump")),
            h("div.baize", h("div.cards", hand), role="group", aria_label=self.say("explore-ranking-hand")),
            h(
                "div.columns",
                h("div", h("p.label", self.say("explore-ranking-suits")), suits),
                told(self.visit, "flipswitch", [ranking_line(trump, lang)]),
            ),
            row(button(self.say("explore-shuffle"), "shuffle", self._shuffle)),
        )


class ScoreScreen(Explorer):
    bid = Checked(partial(fields.whole_number, least=0, most=MOST_TRICKS))
    tricks = Checked(partial(fields.whole_number, least=0, most=MOST_TRICKS))

    def __init__(self, visit: Visit, bid: int = 4, tricks: int = 2) -> None:
        super().__init__(visit)
        self.bid = bid
        self.tricks = tricks

    def restore(self, saved: Any) -> None:
        super().restore(saved)
        if "_numbers" in saved:  # as release 0.1.0 stored them
            numbers = dict(saved["_numbers"]["dict"])
            self.bid = numbers["bid"]
            self.tricks = numbers["tricks"]

    @property
    def points(self) -> int:
        return score(self.bid, self.tricks)

    def announcement(self) -> str:
        return score_line(self.bid, self.tricks, self.visit.lang).text

    def still(self) -> Picture:
        taken = range(MOST_TRICKS + 1)
        rows = [[str(tricks) for tricks in taken], [signed(score(self.bid, tricks)) for tricks in taken]]
        return figures_picture(self.say("explore-score-chart", bid=self.bid), rows, self.visit.lang)

    def draw(self) -> Node:
        def dial(name: str) -> Node:
            label, value = self.say(f"explore-{name}"), getattr(self, name)
            track = slider(label, name, value, MOST_TRICKS, partial(setattr, self, name))
            return h("div.field", h("span.label", label, ": ", h("strong", value), aria_hidden="true"), track)

        curve = [score(self.bid, tricks) for tricks in range(MOST_TRICKS + 1)]
        bars = [(str(tricks), points, signed(points)) for tricks, points in enumerate(curve)]
        line = score_line(self.bid, self.tricks, self.visit.lang)
        inputs = [
            dial("bid"),
            dial("tricks"),
            h("p.figure", signed(self.points)),
            told(self.visit, "flipswitch", [line]),
        ]
        chart = bar_chart(self.say("explore-score-chart", bid=self.bid), bars, self.tricks)
        return self.page("score", h("div.columns", h("div.stack", inputs), chart))
