"""Three small things to play with: the ranking, the score and poker hands."""

from collections import Counter
from functools import partial
from random import Random

from tutor.core.cards import SUITS, Cards, CardsLike, parse_cards
from tutor.core.chance import shuffled
from tutor.core.errors import NotationError, TutorError
from tutor.files import fields
from tutor.files.deals import read_cards
from tutor.games.flipswitch.engine.rules import HAND_SIZES, laid_out, ranking, score
from tutor.games.tikkipokka.engine.poker import PokerHand, deciding_place, poker_hand
from tutor.registry import GAMES
from tutor.text.errors import describe
from tutor.text.narration import Line, compare_line, ranking_line, score_line
from tutor.text.words import combination_name, signed, suit_name
from tutor.ui.kit.controls import button, choice, slider, text_field
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import bar_chart, panel, row
from tutor.ui.kit.prose import rich, suit_sign, told
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.table.cards import Mark, card_face, small_card, trump_marks

MOST_TRICKS = max(HAND_SIZES.values())
SAMPLE_HAND = "JH JD AH 10H AD 9D JS JC KS QC"
SAMPLE_POKER = ("KS KH 9D 7C 4S", "KD KC 9H 8S 2D")


class _Explorer(Screen):
    section = "rules"

    def page(self, name: str, *body: Child) -> Node:
        head = [
            self.visit.heading(self.say(f"explore-{name}")),
            h("p.lead", self.say(f"explore-{name}-about")),
        ]
        return h("div.page.explorer", head, panel("", body))


class RankingScreen(_Explorer):
    def __init__(self, visit: Visit, trump: str | None = "H", hand: CardsLike = SAMPLE_HAND) -> None:
        super().__init__(visit)
        self.trump = trump
        self.hand = hand

    @property
    def trump(self) -> str | None:
        return self._trump

    @trump.setter
    def trump(self, trump: str | None) -> None:
        if trump is not None:
            try:
                trump = parse_cards(f"A{trump}")[0].suit  # so that a suit is typed as on a card
            except NotationError:
                raise NotationError("choice-unknown", typed=str(trump), choices="S, H, D, C, None") from None
        self._trump = trump

    @property
    def hand(self) -> CardsLike:
        return self._hand

    @hand.setter
    def hand(self, hand: CardsLike) -> None:
        self._hand = read_cards(GAMES["flipswitch"], hand, Counter())

    def _shuffle(self) -> None:
        """Always with jacks in it, or there would be little to see."""
        deck = shuffled(GAMES["flipswitch"].deck, Random())
        jacks = [card for card in deck if card.rank == 11][:3]
        self.hand = [*jacks, *[card for card in deck if card.rank != 11][:7]]

    def announcement(self) -> str:
        return ranking_line(self.trump, self.visit.lang).text

    def draw(self) -> Node:
        lang, trump = self.visit.lang, self.trump
        options: dict[str | None, Child] = {suit: [suit_sign(suit), suit_name(suit, lang)] for suit in SUITS}
        options[None] = self.say("table-no-trump")
        cards = laid_out(self._hand, trump)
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
            h(
                "div.suit-row",
                h("span.suit-name", suit_name(suit, lang)),
                h(
                    "span.ranking",
                    [
                        small_card(card, lang, trump_marks(card, trump, lang), real=False)
                        for card in ranking(suit, trump)
                    ],
                ),
            )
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


class ScoreScreen(_Explorer):
    def __init__(self, visit: Visit, bid: int = 4, tricks: int = 2) -> None:
        super().__init__(visit)
        self._numbers: dict[str, int] = {}
        self.bid, self.tricks = bid, tricks

    @property
    def bid(self) -> int:
        return self._numbers["bid"]

    @bid.setter
    def bid(self, bid: int) -> None:
        self._numbers["bid"] = fields.whole_number(bid, 0, MOST_TRICKS)

    @property
    def tricks(self) -> int:
        return self._numbers["tricks"]

    @tricks.setter
    def tricks(self, tricks: int) -> None:
        self._numbers["tricks"] = fields.whole_number(tricks, 0, MOST_TRICKS)

    @property
    def points(self) -> int:
        return score(self.bid, self.tricks)

    def announcement(self) -> str:
        return score_line(self.bid, self.tricks, self.visit.lang).text

    def draw(self) -> Node:
        def dial(name: str) -> Node:
            label, value = self.say(f"explore-{name}"), self._numbers[name]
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


class PokerScreen(_Explorer):
    def __init__(
        self, visit: Visit, first: CardsLike = SAMPLE_POKER[0], second: CardsLike = SAMPLE_POKER[1]
    ) -> None:
        super().__init__(visit)
        self.first, self.second = (
            hand if isinstance(hand, str) else str(parse_cards(hand)) for hand in (first, second)
        )

    def _shuffle(self) -> None:
        """Two hands of one combination, since those are the ones that people argue about."""
        chance = Random()
        while True:
            deck = shuffled(GAMES["tikkipokka"].deck, chance)
            if poker_hand(deck[:5]).points == poker_hand(deck[5:10]).points > 0:
                self.first, self.second = str(Cards(deck[:5])), str(Cards(deck[5:10]))
                return

    def _read(self) -> list[PokerHand | TutorError]:
        hands: list[PokerHand | TutorError] = []
        for typed in (self.first, self.second):
            try:
                hands.append(poker_hand(typed))
            except TutorError as error:
                hands.append(error)
        return hands

    def _verdict(self) -> list[Line]:
        hands = [hand for hand in self._read() if isinstance(hand, PokerHand)]
        return [compare_line(hands[0], hands[1], self.visit.lang)] if len(hands) == 2 else []

    def announcement(self) -> str:
        errors = [describe(hand, self.visit.lang) for hand in self._read() if isinstance(hand, TutorError)]
        return " ".join(errors or [line.text for line in self._verdict()])

    def draw(self) -> Node:
        first, second = self._read()
        sides = h("div.columns", self._side("first", first, second), self._side("second", second, first))
        shuffle = row(button(self.say("explore-shuffle"), "shuffle", self._shuffle))
        return self.page("poker", sides, told(self.visit, "tikkipokka", self._verdict()), shuffle)

    def _side(self, name: str, hand: PokerHand | TutorError, other: PokerHand | TutorError) -> Node:
        lang = self.visit.lang
        field = text_field(
            self.say(f"explore-{name}"), name, getattr(self, name), partial(setattr, self, name)
        )
        if isinstance(hand, TutorError):
            return h("div.stack", field, h("div.baize.five", h("p", rich(describe(hand, lang), lang))))
        rival = other if isinstance(other, PokerHand) else None
        deciding = deciding_place(hand, rival) if rival else None
        gold = hand.combination if rival and hand >= rival else ()
        decides = [Mark("chosen", self.say("explore-decides"))]
        cards = [
            card_face(card, lang, decides if place == deciding else (), "gold" if card in gold else "")
            for place, card in enumerate(hand.cards)
        ]
        caption = h(
            "p",
            h("strong", combination_name(hand.name, lang)),
            " · ",
            self.say("table-points", points=hand.points),
        )
        return h("div.stack", field, h("div.baize.five", h("div.cards", cards), caption))
