"""Whole sentences about one table: who is who, and who is "you"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.core.cards import Card, Cards
from tutor.core.moves import Move
from tutor.text.catalogue import say
from tutor.text.words import card_text, cards_text, is_you, listed, move_text, seat_name, suit_name


@dataclass(frozen=True, slots=True)
class Line:
    """Plain text, and the ids of the rules that it rests on."""

    text: str
    rules: tuple[str, ...]
    more: str = ""  # whatever else is true; it waits until it is asked for


class Aside(str):
    """A sentence for a line's `more`."""


def joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))


@dataclass(frozen=True, slots=True)
class Voice:
    lang: str
    names: Sequence[str] = ()
    you: int | None = None

    def phrase(self, message: str, seat: int | None = None, /, **values: object) -> str:
        """A message, with $name and $you for `seat`, and cards, moves and truths turned into text."""
        if seat is not None:
            values |= {"name": self.name(seat), "you": self.is_you(seat)}
        return say(self.lang, message, **{key: self._text(value) for key, value in values.items()})

    def say(self, message: str, seat: int | None = None, /, **values: object) -> str:
        """The same as a sentence: it starts with a capital, unless with a name that its owner typed."""
        text = self.phrase(message, seat, **values)
        if any(name and text.startswith((f"{name} ", f"{name}’")) for name in self.names):
            return text
        return text[:1].upper() + text[1:]

    def name(self, seat: int) -> str:
        return seat_name(self.names, seat, self.lang, self.you)

    def is_you(self, seat: int) -> bool:
        return is_you(self.names, seat, self.you)

    def seats(self, seats: Iterable[int]) -> str:
        """Several players in the middle of a sentence."""
        names = (self.name(seat).lower() if self.is_you(seat) else self.name(seat) for seat in seats)
        return listed(names, self.lang)

    def suit(self, suit: str | None) -> str:
        return suit_name(suit, self.lang)

    def owned(self, seat: int, card: Card) -> str:
        """A card with its owner. It is in the nominative, so it can only be a sentence's subject."""
        return self.phrase("word-owned", seat, card=card)

    def cards(self, cards: Iterable[Card], joiner: Literal["and", "or"] = "and") -> str:
        return listed((card_text(card, self.lang) for card in cards), self.lang, joiner)

    def _text(self, value: object) -> str | float:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str | int | float):
            return value
        if isinstance(value, Card):
            return card_text(value, self.lang)
        if isinstance(value, Move):
            return move_text(value, self.lang)
        if isinstance(value, tuple | list):
            if isinstance(value, Cards) or all(isinstance(item, Card) for item in value):
                return cards_text(value, self.lang)
            return ", ".join(str(self._text(item)) for item in value)
        return str(value)
