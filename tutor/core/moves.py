"""Moves and their notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, SupportsIndex

from tutor.core.cards import FACES, Card, Cards, check_count, check_length, parse_card, parse_cards, shorten
from tutor.core.errors import NotationError, at
from tutor.core.spelling import card_words
from tutor.core.values import as_whole_number, plain

_KEYWORDS = ("bid", "switch", "flip", "keep")
_CARD_COUNTS = {"play": 1, "bid": 0, "switch": 1, "flip": 0, "keep": None}
_NO_CARDS = Cards()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """One action of one seat. `str(move)` is its notation."""

    kind: Literal["play", "bid", "switch", "flip", "keep"]
    cards: tuple[Card, ...] = _NO_CARDS
    tricks: int = 0

    def __post_init__(self) -> None:
        """A move made by hand must have a notation, or a deal that took it could not be saved."""
        if not isinstance(self.kind, str) or self.kind not in _CARD_COUNTS:
            raise NotationError("choice-unknown", typed=shorten(self.kind), choices=", ".join(_CARD_COUNTS))
        if type(self.cards) is not Cards:
            object.__setattr__(self, "cards", parse_cards(self.cards))
        if type(self.tricks) is not int:
            tricks = None if isinstance(plain(self.tricks), bool) else as_whole_number(self.tricks)
            if tricks is None:
                raise NotationError("move-unknown", typed=f"{self.kind} {shorten(self.tricks)}")
            object.__setattr__(self, "tricks", tricks)
        if _CARD_COUNTS[self.kind] not in (None, len(self.cards)) or (self.tricks and self.kind != "bid"):
            raise NotationError("move-unknown", typed=shorten(str(self) or self.kind))

    @property
    def card(self) -> Card:
        """The card played or placed."""
        return self.cards[0]

    def __repr__(self) -> str:
        if self.kind == "bid":
            return f"bid {self.tricks}"
        return " ".join(([] if self.kind == "play" else [self.kind]) + [str(card) for card in self.cards])

    def _key(self) -> tuple[object, ...]:
        return self.kind, self.tricks, *sorted(self.cards)  # kept cards may be named in any order

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())


class Moves(tuple[Move, ...]):
    """A tuple of moves that is also searched by notation or by card."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return tuple.__contains__(self, _sought(move))

    def count(self, move: object) -> int:
        return tuple.count(self, _sought(move))

    def index(self, move: object, *span: SupportsIndex) -> int:
        return tuple.index(self, _sought(move), *span)


def _sought(move: object) -> object:
    return parse_move(move) if isinstance(move, str | Card) else move


PLAY = {card: Move("play", Cards([card])) for card in FACES}
FLIP = Move("flip")


@lru_cache(maxsize=64, typed=True)
def bid(tricks: int) -> Move:
    return Move("bid", tricks=tricks)


def switch(card: Card) -> Move:
    return Move("switch", Cards([card]))


def keep(cards: Iterable[Card]) -> Move:
    return Move("keep", Cards(cards))


def _words(text: str) -> list[str]:
    check_length(text)
    spaced = re.sub(r"(?i)\b(bid|switch|keep)(?=[0-9♠-♧]|[tjqka][shdc♠-♧])", r"\1 ", text)  # as in "bid4"
    return card_words(spaced)


def parse_move(move: object) -> Move:
    if isinstance(move, Move):
        return move
    if isinstance(move, Card):
        return PLAY[move]
    move = plain(move)
    if isinstance(move, str) and (typed := _words(move)):
        match typed[0].lower(), typed[1:]:
            case "bid", [number] if re.fullmatch(r"-?[0-9]{1,6}", number):
                return bid(int(number))
            case "switch", [card]:
                return switch(parse_card(card))
            case "flip", []:
                return FLIP
            case "keep", cards:
                return keep(parse_cards(cards))
            case word, [] if word not in _KEYWORDS:
                return PLAY[parse_card(typed[0])]
    raise NotationError("move-unknown", typed=shorten(move))


def parse_moves(moves: object) -> tuple[Move, ...]:
    """Read a list of moves, or one text of them in which a `keep` ends at a semicolon or line break."""
    moves = plain(moves)
    if isinstance(moves, Move | Card):
        moves = [moves]
    if isinstance(moves, str):
        check_length(moves)
        moves = [move for line in re.split(r"[;\r\n]+", moves) for move in _split_moves(_words(line))]
    if isinstance(moves, dict | bytes) or not isinstance(moves, Iterable):
        raise NotationError("not-a-list", typed=shorten(moves))
    found = []
    for number, move in enumerate(moves, 1):
        check_count(number)
        with at(entry=number):
            found.append(parse_move(move))
    return tuple(found)


def _split_moves(typed: list[str]) -> list[str]:
    moves: list[list[str]] = []
    for word in typed:
        head = moves[-1][0].lower() if moves else ""
        wants_more = head == "keep" or (head in ("bid", "switch") and len(moves[-1]) == 1)
        if wants_more and word.lower() not in _KEYWORDS:
            moves[-1].append(word)
        else:
            moves.append([word])
    return [" ".join(move) for move in moves]
