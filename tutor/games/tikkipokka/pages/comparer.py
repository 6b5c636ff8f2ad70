"""Two poker hands to compare."""

from functools import partial
from random import Random

from tutor.art.canvas import Picture
from tutor.art.pictures import rows_picture
from tutor.core.cards import CardsLike, parse_cards
from tutor.core.chance import shuffled
from tutor.core.errors import TutorError
from tutor.games.tikkipokka.engine.poker import PokerHand, deciding_place, poker_hand
from tutor.games.tikkipokka.narration import compare_line
from tutor.registry import GAMES
from tutor.text.errors import describe
from tutor.text.narration import Line
from tutor.text.voice import Voice
from tutor.text.words import combination_name
from tutor.ui.kit.controls import button, text_field
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import row
from tutor.ui.kit.prose import rich, told
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.explorer import Explorer
from tutor.ui.table.cards import Mark, card_face

SAMPLE_POKER = ("KS KH 9D 7C 4S", "KD KC 9H 8S 2D")


class PokerScreen(Explorer):
    def __init__(
        self, visit: Visit, first: CardsLike = SAMPLE_POKER[0], second: CardsLike = SAMPLE_POKER[1]
    ) -> None:
        super().__init__(visit)
        self.typed: dict[str, str] = {}
        self.first = first
        self.second = second

    def _type(self, side: str, hand: CardsLike) -> None:
        self.typed[side] = hand if isinstance(hand, str) else str(parse_cards(hand))

    first = property(lambda self: self.typed["first"], lambda self, hand: self._type("first", hand))
    second = property(lambda self: self.typed["second"], lambda self, hand: self._type("second", hand))

    def still(self) -> Picture | None:
        hands = zip(self.typed, self._read(), strict=True)
        rows = [
            (self.say(f"explore-{side}"), hand.cards) for side, hand in hands if isinstance(hand, PokerHand)
        ]
        return rows_picture(rows, self.visit.lang) if rows else None

    def _shuffle(self) -> None:
        """Two hands of one combination, since those are the ones that people argue about."""
        chance = Random()
        while True:
            deck = shuffled(GAMES["tikkipokka"].deck, chance)
            if poker_hand(deck[:5]).points == poker_hand(deck[5:10]).points > 0:
                self.first = deck[:5]
                self.second = deck[5:10]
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
        if len(hands) < 2:
            return []
        if shared := sorted(set(hands[0].cards) & set(hands[1].cards)):
            voice = Voice(self.visit.lang)
            return [Line(voice.say("explore-one-deck", cards=voice.cards(shared)), ("deck",))]
        return [compare_line(hands[0], hands[1], self.visit.lang)]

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
        rival = other if isinstance(other, PokerHand) and set(hand.cards).isdisjoint(other.cards) else None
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
