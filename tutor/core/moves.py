"""Moves and their notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex, TypeAlias

from tutor.core.cards import FACES, Card, Cards, check_count, check_length, parse_card, parse_cards, shorten
from tutor.core.errors import NotationError, at
from tutor.core.spelling import card_words
from tutor.core.values import as_whole_number, plain

# What a move names after its word: one card, any number of cards, a number, or nothing.
Form: TypeAlias = Literal["card", "cards", "number", "word"]

_FORMS: dict[str, Form] = {"play": "card"}  # by the kind of move
_EXAMPLES: dict[str, str] = {}  # by each kind that is written with its word, as "play" is not
_NO_CARDS = Cards()


def declare(kind: str, form: Form, example: str) -> None:
    """Add a game's kind of move to the notation. All games share one, as a move is read without its game."""
    if _FORMS.setdefault(kind, form) != form:
        raise ValueError(f"Another game writes the move {kind!r} differently")
    _EXAMPLES[kind] = example


def _unknown(typed: str) -> NotationError:
    *examples, last = _EXAMPLES.values()
    return NotationError("move-unknown", typed=typed, examples=", ".join(examples), last=last)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """One action of one seat. `str(move)` is its notation, which is accepted wherever a move is.

    Attributes:
        kind: "play" for a card played to a trick, or the word that begins a game's own move.
        cards: The cards that the move names.
        tricks: The number that it names, or 0.

    >>> Move("play", "JD").card
    JD
    """

    kind: str
    cards: tuple[Card, ...] = _NO_CARDS
    tricks: int = 0

    def __post_init__(self) -> None:
        """A move made by hand must have a notation, or a deal that took it could not be saved."""
        if not isinstance(self.kind, str) or self.kind not in _FORMS:
            raise NotationError("choice-unknown", typed=shorten(self.kind), choices=", ".join(_FORMS))
        if type(self.cards) is not Cards:
            object.__setattr__(self, "cards", parse_cards(self.cards))
        if type(self.tricks) is not int:
            tricks = None if isinstance(plain(self.tricks), bool) else as_whole_number(self.tricks)
            if tricks is None:
                raise _unknown(f"{self.kind} {shorten(self.tricks)}")
            object.__setattr__(self, "tricks", tricks)
        form = self.form
        cards_fit = form == "cards" or len(self.cards) == (1 if form == "card" else 0)
        if not cards_fit or (self.tricks and form != "number"):
            raise _unknown(shorten(str(self) or self.kind))

    @property
    def form(self) -> Form:
        return _FORMS[self.kind]

    @property
    def card(self) -> Card:
        """The card played or placed."""
        return self.cards[0]

    def __repr__(self) -> str:
        if self.form == "number":
            return f"{self.kind} {self.tricks}"
        return " ".join(([] if self.kind == "play" else [self.kind]) + [str(card) for card in self.cards])

    def _key(self) -> tuple[object, ...]:
        return self.kind, self.tricks, *sorted(self.cards)  # its cards may be named in any order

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


def _words(text: str) -> list[str]:
    check_length(text)
    # A move's number or first card may follow its word without a space.
    kinds = "|".join(kind for kind in _EXAMPLES if _FORMS[kind] != "word")
    spaced = re.sub(rf"(?i)\b({kinds})(?=[0-9♠-♧]|[tjqka][shdc♠-♧])", r"\1 ", text)
    return card_words(spaced)


def parse_move(move: object) -> Move:
    if isinstance(move, Move):
        return move
    if isinstance(move, Card):
        return PLAY[move]
    move = plain(move)
    if isinstance(move, str) and (typed := _words(move)):
        kind = typed[0].lower()
        match _FORMS[kind] if kind in _EXAMPLES else None, typed[1:]:
            case None, []:
                return PLAY[parse_card(typed[0])]
            case "number", [number] if re.fullmatch(r"-?[0-9]{1,6}", number):
                return Move(kind, tricks=int(number))
            case "card", [card]:
                return Move(kind, Cards([parse_card(card)]))
            case "cards", cards:
                return Move(kind, parse_cards(cards))
            case "word", []:
                return Move(kind)
    raise _unknown(shorten(move))


def parse_moves(moves: object) -> tuple[Move, ...]:
    """Read a list of moves, or one text of them in which a move's cards end at a semicolon or line break."""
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
        form = _FORMS[head] if head in _EXAMPLES else None
        wants_more = form == "cards" or (form in ("card", "number") and len(moves[-1]) == 1)
        if wants_more and word.lower() not in _EXAMPLES:
            moves[-1].append(word)
        else:
            moves.append([word])
    return [" ".join(move) for move in moves]
