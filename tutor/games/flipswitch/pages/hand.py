"""A row of cards, with their badges under a trump suit."""

from collections import Counter
from functools import partial

from tutor.art.canvas import Picture
from tutor.art.labels import Mark
from tutor.art.pictures import cards_picture
from tutor.core.cards import Cards, CardsLike, parse_cards, shorten
from tutor.core.errors import NotationError, TutorError
from tutor.games.flipswitch.engine.rules import ranking
from tutor.games.flipswitch.labels import trump_marks
from tutor.text.words import cards_text
from tutor.ui.kit.dom import Node, h, stamp
from tutor.ui.kit.state import Checked
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.table.cards import card_button, card_face, small_card


def read_trump(typed: object) -> str | None:
    """A suit as it is typed on a card, or None."""
    if typed is None:
        return None
    try:
        (ace,) = parse_cards(f"A{typed}")
    except ValueError:
        raise NotationError("choice-unknown", typed=shorten(typed), choices="S, H, D, C, None") from None
    return ace.suit


def ranking_row(suit: str, trump: str | None, lang: str) -> Node:
    cards = [
        small_card(card, lang, trump_marks(card, trump, lang), real=False) for card in ranking(suit, trump)
    ]
    return h("span.ranking", cards)


class HandScreen(Screen):
    trump = Checked(read_trump)

    def __init__(self, visit: Visit, cards: CardsLike, trump: object, *, selectable: bool) -> None:
        super().__init__(visit)
        self.selectable = selectable
        self._cards = Cards()
        self.places: set[int] = set()  # of the selected cards, since twins are equal
        self.cards = cards
        self.trump = trump

    @property
    def cards(self) -> Cards:
        return self._cards

    @cards.setter
    def cards(self, typed: CardsLike) -> None:
        cards, selected = parse_cards(typed), self.selected
        self._cards = cards
        self.stamp = stamp()
        self.selected = list((Counter(selected) & Counter(cards)).elements())

    @property
    def selected(self) -> Cards:
        return Cards(self.cards[place] for place in sorted(self.places))

    @selected.setter
    def selected(self, typed: CardsLike) -> None:
        places: set[int] = set()
        for card in parse_cards(typed):
            free = [place for place, held in enumerate(self.cards) if held is card and place not in places]
            if not free:
                raise TutorError("ui:not-in-hand", card=card)
            places.add(free[0])
        self.places = places

    def _marks(self) -> list[list[Mark]]:
        return [trump_marks(card, self.trump, self.visit.lang) for card in self.cards]

    def still(self) -> Picture:
        return cards_picture(self.cards, self.visit.lang, self._marks())

    def still_words(self) -> str:
        return cards_text(self.cards, self.visit.lang)

    def _toggle(self, place: int) -> None:
        self.places ^= {place}

    def _card(self, place: int, marks: list[Mark]) -> Node:
        card, lang, picked = self.cards[place], self.visit.lang, place in self.places
        mod = "picked" if picked else ""
        if not self.selectable:
            return card_face(card, lang, marks, mod, note=self.say("ui-selected") if picked else "")
        toggle = partial(self._toggle, place)
        return card_button(
            card,
            lang,
            marks,
            f"card:{place}",
            self.stamp,
            toggle,
            mods=[mod],
            aria_pressed=str(picked).lower(),
        )

    def draw(self) -> Node:
        cards = [self._card(place, marks) for place, marks in enumerate(self._marks())]
        return h(
            "div.cards.lone-hand", cards, role="group", aria_label=self.say("referee-hand"), data_arrows=True
        )
