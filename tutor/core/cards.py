"""Cards and how people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import total_ordering
from numbers import Real
from typing import Any, NoReturn, TypeAlias

from tutor.core.errors import NotationError, at

SUITS = ("S", "H", "C", "D")  # alternating colours, the order in which a hand is laid out
SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_LETTERS = {rank: str(rank) for rank in range(2, 11)} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
MAX_ITEMS = 500  # cards or moves in one list: far beyond any deal, and it keeps a refusal quick
CURLY_QUOTES = "“”„‟‘’‚‛«»"


@total_ordering
class Card:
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

    def _repr_html_(self) -> str:
        from tutor.art.pictures import cards_html

        return cards_html([self])


class Cards(tuple[Card, ...]):
    """A tuple of cards that prints as notation and draws itself in a notebook."""

    __slots__ = ()

    def __repr__(self) -> str:
        return " ".join(map(str, self))

    def _repr_html_(self) -> str:
        from tutor.art.pictures import cards_html

        return cards_html(self)


CardsLike: TypeAlias = str | Card | Iterable[str | Card]

_BY_NAME: dict[str, Card] = {}


def _make(name: str, rank: int, suit: str | None) -> Card:
    card = object.__new__(Card)
    for field, value in (("_name", name), ("_order", len(_BY_NAME)), ("rank", rank), ("suit", suit)):
        object.__setattr__(card, field, value)
    _BY_NAME[name] = card
    return card


SUITED = tuple(_make(RANK_LETTERS[rank] + suit, rank, suit) for suit in SUITS for rank in range(ACE, 1, -1))
BENNY = _make("BENNY", 0, None)
CLOWN = _make("CLOWN", 0, None)
FACES = (*SUITED, BENNY, CLOWN)

_JOKER_NAMES = {"BENI": BENNY, "KLOVN": CLOWN, "KLOVNI": CLOWN}
_SIGNS = str.maketrans("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC")
# Emoji selectors, zero-width marks and a stray BOM come along with pasted text.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")


def card_of(rank: int, suit: str) -> Card:
    return _BY_NAME[RANK_LETTERS[rank] + suit]


def words(text: str) -> list[str]:
    """Split typed text at spaces of any kind, commas and semicolons."""
    return re.findall(r"[^\s,;]+", unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)))


def shorten(value: object) -> str:
    """Quote a user's input in a message without flooding it."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "…"  # Python refuses to print huge numbers
    text = str(value) if isinstance(value, str | Real | Card | None) else type(value).__name__
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def parse_card(text: object) -> Card:
    if isinstance(text, Card):
        return text
    if not isinstance(text, str) or len(typed := words(text)) != 1:
        raise NotationError("card-unknown", typed=shorten(text))
    word = typed[0].upper()
    if word[0].translate(_SIGNS) != word[0]:
        word = word[1:] + word[0]
    word = re.sub("^T(?=.$)", "10", word.translate(_SIGNS))
    card = _BY_NAME.get(word) or _JOKER_NAMES.get(word)
    if card is None:
        raise _not_a_card(word, shorten(typed[0]))
    return card


def _not_a_card(word: str, typed: str) -> NotationError:
    if any(quote in word for quote in CURLY_QUOTES):
        return NotationError("curly-quotes")
    if word in ("JOKER", "JOKERI", "DŽOKER", "DZOKER"):
        return NotationError("card-joker", typed=typed)
    if match := re.fullmatch("(1|11|12|13|14)([SHDC])", word):
        # Finnish packs print 1, 11, 12 and 13 on the ace and the court cards.
        rank = ACE if match[1] == "1" else int(match[1])
        return NotationError("card-number", typed=typed, meant=str(card_of(rank, match[2])))
    return NotationError("card-unknown", typed=typed)


def check_count(count: int) -> None:
    if count > MAX_ITEMS:
        raise NotationError("too-many", limit=MAX_ITEMS)


def parse_cards(cards: object) -> Cards:
    """Read typed text, or a list of cards or of such texts."""
    if isinstance(cards, str | Card):
        cards = [cards]
    if isinstance(cards, dict | bytes) or not isinstance(cards, Iterable):
        raise NotationError("not-cards", typed=shorten(cards))
    found: list[Card] = []
    for item in cards:
        for word in words(item) if isinstance(item, str) else [item]:
            with at(word=len(found) + 1):
                found.append(parse_card(word))
            check_count(len(found))
    return Cards(found)


def without(cards: tuple[Card, ...], card: Card) -> Cards:
    """The cards less one copy of `card`."""
    index = cards.index(card)
    return Cards(cards[:index] + cards[index + 1 :])
