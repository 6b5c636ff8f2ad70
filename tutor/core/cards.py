"""Cards, and reading them from text."""

import re
from collections.abc import Collection, Iterable
from functools import total_ordering
from numbers import Real
from typing import Any, NoReturn, SupportsIndex, TypeAlias

from tutor.core.errors import NotationError, at
from tutor.core.spelling import CYRILLIC_ES, EITHER_JOKER, card_names, card_words, latin
from tutor.core.values import plain

SUITS = ("S", "H", "C", "D")  # alternating colours, the order in which a hand is laid out
SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_LETTERS = {rank: str(rank) for rank in range(2, 11)} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
MAX_ITEMS = 500  # cards or moves in one list: far beyond any deal, and it keeps a refusal quick
_MAX_LETTERS = 40 * MAX_ITEMS
_NUMBERED = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A"}


class Pictured:
    """It draws itself in a notebook."""

    __slots__ = ()

    def _repr_html_(self: Any) -> str:
        from tutor.art.pictures import picture

        return picture(self).svg


@total_ordering
class Card(Pictured):
    """A playing card: `Card("10h")`. There is one object for each face, so twins are equal.

    `rank` runs from 2 to 14 and `suit` is S, H, D or C; a joker has rank 0 and suit None.
    Cards sort as a hand is laid out, which says nothing about which one wins.
    """

    __slots__ = ("_name", "_order", "rank", "suit")
    rank: int
    suit: str | None
    _name: str
    _order: int

    def __new__(cls, text: "str | Card") -> "Card":
        return parse_card(text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self._name,)

    def __repr__(self) -> str:
        return self._name

    def __lt__(self, other: "Card") -> bool:
        return self._order < other._order if isinstance(other, Card) else NotImplemented


class Cards(tuple[Card, ...], Pictured):
    """A tuple of cards that prints as notation, is searched by notation, and draws itself in a notebook."""

    __slots__ = ()

    def __contains__(self, card: object) -> bool:
        return tuple.__contains__(self, Card(card) if isinstance(card, str) else card)

    def count(self, card: object) -> int:
        return tuple.count(self, Card(card) if isinstance(card, str) else card)

    def index(self, card: object, *span: SupportsIndex) -> int:
        return tuple.index(self, Card(card) if isinstance(card, str) else card, *span)

    def __repr__(self) -> str:
        return " ".join(map(str, self))


CardsLike: TypeAlias = str | Card | Iterable[str | Card]

_BY_NAME: dict[str, Card] = {}


def _card(name: str, order: int, rank: int, suit: str | None) -> Card:
    card = object.__new__(Card)
    for field, value in (("_name", name), ("_order", order), ("rank", rank), ("suit", suit)):
        object.__setattr__(card, field, value)
    return card


def _make(name: str, rank: int, suit: str | None) -> Card:
    return _BY_NAME.setdefault(name, _card(name, len(_BY_NAME), rank, suit))


SUITED = tuple(_make(RANK_LETTERS[rank] + suit, rank, suit) for suit in SUITS for rank in range(ACE, 1, -1))
BENNY = _make("BENNY", 0, None)
CLOWN = _make("CLOWN", 0, None)
FACES = (*SUITED, BENNY, CLOWN)


def card_of(rank: int, suit: str) -> Card:
    return _BY_NAME[RANK_LETTERS[rank] + suit]


def blank_card() -> Card:
    """A stand-in for a card that is not known yet. It equals no other."""
    return _card("?", len(_BY_NAME), 0, None)


def shorten(value: object) -> str:
    """Quote a user's input in a message without flooding it."""
    if getattr(value, "ndim", None) == 0:  # one NumPy value
        value = plain(value)
    if isinstance(value, int) and abs(value) > 10**30:
        return "…"  # Python refuses to print huge numbers
    text = str(value) if isinstance(value, str | Real | Card | None) else type(value).__name__
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def parse_card(text: object) -> Card:
    text = plain(text)
    if isinstance(text, Card):
        return text
    if not isinstance(text, str) or not (typed := _words(text)):
        raise NotationError("card-unknown", typed=shorten(text))
    if len(typed) > 1:
        several = all(word in _BY_NAME for word in typed)
        raise NotationError("card-several" if several else "card-unknown", typed=shorten(text))
    if typed[0] not in _BY_NAME:
        raise _not_a_card(typed[0])
    return _BY_NAME[typed[0]]


def _words(text: str) -> list[str]:
    """`card_words`, quicker for the notation itself."""
    check_length(text)
    typed = text.split()
    return typed if all(word in _BY_NAME for word in typed) else card_words(text)


def _not_a_card(typed: str) -> NotationError:
    word = latin(typed)
    if word in map(latin, EITHER_JOKER):
        return NotationError("card-joker", typed=shorten(typed))
    if CYRILLIC_ES in word and card_names(word.replace(CYRILLIC_ES, "C")):
        clubs, spades = (shorten(word.replace(CYRILLIC_ES, letter)) for letter in "CS")
        return NotationError("card-cyrillic", typed=shorten(typed), clubs=clubs, spades=spades)
    # Finnish packs print 1, 11, 12 and 13 on the ace and the court cards.
    lettered = re.sub(r"\d+", lambda number: _NUMBERED.get(number[0], number[0]), word)
    if len(meant := card_names(lettered)) == 1:
        return NotationError("card-number", typed=shorten(typed), meant=meant[0])
    return NotationError("card-unknown", typed=shorten(typed))


def check_count(count: int) -> None:
    if count > MAX_ITEMS:
        raise NotationError("too-many", limit=MAX_ITEMS)


def check_length(text: str) -> None:
    """Refuse, unread, a text far too long for any list."""
    if len(text) > _MAX_LETTERS and len("".join(text.split())) > _MAX_LETTERS:
        raise NotationError("too-many", limit=MAX_ITEMS)


def parse_cards(cards: object) -> Cards:
    """Read cards as people type them.

    Args:
        cards: Text such as "AS 10h J♦", or a list of cards or of such texts.

    Returns:
        A tuple of `Card`s that prints as notation and draws itself in a notebook.

    Example:
        >>> cards("as, 10h J♦")
        AS 10H JD
    """
    cards = plain(cards)
    if isinstance(cards, str | Card):
        cards = [cards]
    if isinstance(cards, dict | bytes) or not isinstance(cards, Iterable):
        raise NotationError("not-cards", typed=shorten(cards))
    found: list[Card] = []
    for number, item in enumerate(cards, 1):
        check_count(number)
        for word in _words(item) if isinstance(item, str) else [item]:
            with at(word=len(found) + 1):
                found.append(parse_card(word))
            check_count(len(found))
    return Cards(found)


def without(cards: tuple[Card, ...], card: Card) -> Cards:
    """The cards less one copy of `card`."""
    index = tuple.index(cards, card)  # the search's hot path, with no text to read
    return Cards(cards[:index] + cards[index + 1 :])


def check_in_deck(card: Card, deck: Collection[Card], game: str) -> None:
    if card in deck:
        return
    jokers = any(each.suit is None for each in deck)
    if card.suit is None and not jokers:
        raise NotationError("joker-not-in-deck", card=card, game=game)
    ranks = sorted({each.rank for each in deck if each.suit})
    letters = ", ".join(RANK_LETTERS[rank] for rank in ranks)
    raise NotationError("card-not-in-deck", card=card, game=game, ranks=letters, jokers=jokers)
