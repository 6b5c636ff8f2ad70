"""What every trick game has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, ClassVar, Self

from tutor.core.cards import Card, Cards, shorten
from tutor.core.errors import IllegalMove, TutorError
from tutor.core.events import Event
from tutor.core.moves import Move, parse_move
from tutor.core.tricks import AnyTrick, highest_of_led_suit


@dataclass(frozen=True, slots=True)
class TableRules:
    """The house rules in force. A game adds a field for each of its points with a fair rival reading."""

    readings: ClassVar[Mapping[str, tuple[Any, Any]]] = {}  # each option's default, then its rival


@dataclass(frozen=True, slots=True)
class Setup:
    """A deal before its first move, with every card in its place."""

    game: "Game"
    hands: tuple[Cards, ...]
    stock: Cards
    names: tuple[str, ...]  # "" for a seat without a name
    leader: int = 0
    practice: bool = False  # the author chose the hand size, so the minimum bid is 0
    bidding: bool = True
    rules: TableRules = TableRules()


@dataclass(frozen=True, slots=True)
class View:
    """What one seat knows. Each game adds its own public record."""

    game: str
    seat: int
    names: tuple[str, ...]
    leader: int
    phase: str
    turn: int | None
    hand: Cards  # sorted, since the order of dealing is not knowledge
    hand_counts: tuple[int, ...]
    trick_winners: tuple[int, ...]
    scores: tuple[int, ...] | None
    _moves: tuple[Move, ...]
    tricks: tuple[AnyTrick, ...]
    trick: AnyTrick

    @property
    def players(self) -> int:
        return len(self.hand_counts)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        return tuple(self.trick_winners.count(seat) for seat in range(self.players))

    @property
    def trump(self) -> str | None:
        return None

    def winning_place(self, trick: AnyTrick) -> int:
        """The place of the card that wins a trick at this table, or is winning it so far."""
        return highest_of_led_suit(trick)

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is not its turn."""
        return self._moves

    def _repr_html_(self) -> str:
        from tutor.art.pictures import view_html

        return view_html(self)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Deal(ABC):
    """One deal at one moment. It never changes: `play` returns the next."""

    phase_of: ClassVar[Mapping[str, str]] = {"play": "play"}  # the phase for each kind of move

    setup: Setup
    previous: Self | None
    last_move: Move | None
    phase: str
    turn: int | None
    hands: tuple[Cards, ...]
    trick_winners: tuple[int, ...]
    tricks: tuple[AnyTrick, ...]
    trick: AnyTrick

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """The distinct moves of the seat to act."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...] | None:
        """One number a seat; None until the deal is over, or without bidding."""

    @property
    @abstractmethod
    def stock(self) -> Cards:
        """The face-down cards that are left, from the top."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """Only what `seat` may know."""

    @abstractmethod
    def events(self) -> tuple[Event, ...]:
        """What the last move brought about; before any move, the dealing."""

    @abstractmethod
    def _refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Why this game's rules forbid a move of held cards in the right phase."""

    @abstractmethod
    def _after(self, seat: int, move: Move) -> Self:
        """The deal after a move that is known to be legal."""

    @property
    def game(self) -> str:
        return self.setup.game.id

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(deal.last_move for deal in self.history() if deal.last_move)

    def history(self) -> tuple[Self, ...]:
        """This deal before its first move, and after each move up to now."""
        deals = [self]
        while (previous := deals[-1].previous) is not None:
            deals.append(previous)
        return tuple(reversed(deals))

    def play(self, move: Move | Card | str) -> Self:
        """The deal after `move`. Raises IllegalMove if the rules forbid it."""
        move = parse_move(move)
        if refusal := self.why_illegal(move):
            raise refusal
        assert self.turn is not None
        return self._after(self.turn, move)

    def why_illegal(self, move: Move | Card | str) -> IllegalMove | None:
        """The error that `play` would raise, or None for a legal move."""
        move = parse_move(move)
        if self.turn is None:
            return self.refuse("deal-over", move, "order")
        if self.phase_of.get(move.kind) != self.phase:
            return self.refuse("wrong-phase", move, "order", phase=self.phase)
        hand = self.hands[self.turn]
        for card in move.cards:
            if card not in hand:
                return self.refuse("not-held", move, "order", card=card)
            if move.kind == "keep" and move.cards.count(card) > 1:
                return self.refuse("kept-twice", move, "order", card=card)
        return self._refusal(self.turn, move)

    def refuse(self, code: str, move: Move, *rules: str, **values: Any) -> IllegalMove:
        return IllegalMove(
            code, rules=rules, game=self.game, names=self.names, seat=self.turn, move=move, **values
        )

    def _seen_by(self, seat: int) -> dict[str, Any]:
        """The fields that every game's view has."""
        if not isinstance(seat, int | Integral) or not 0 <= seat < self.players:
            raise TutorError("no-such-seat", typed=shorten(seat), most=self.players - 1)
        moves = self.legal_moves() if seat == self.turn else ()
        return {
            "game": self.game,
            "seat": int(seat),
            "names": self.names,
            "leader": self.setup.leader,
            "phase": self.phase,
            "turn": self.turn,
            "hand": Cards(sorted(self.hands[seat])),
            "hand_counts": tuple(map(len, self.hands)),
            "trick_winners": self.trick_winners,
            "scores": self.scores,
            "tricks": self.tricks,
            "trick": self.trick,
            "_moves": tuple(sorted(moves, key=Move._key)),
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deal):
            return NotImplemented
        return self is other or (self.setup, self.moves) == (other.setup, other.moves)

    def __hash__(self) -> int:
        return hash((self.setup, self.moves))

    def __repr__(self) -> str:
        return f"<{self.game} deal: {self.players} players, {len(self.moves)} moves, phase {self.phase}>"

    def _repr_html_(self) -> str:
        from tutor.art.pictures import deal_html

        return deal_html(self)


@dataclass(frozen=True, repr=False, eq=False)
class Game:
    """What the layers above need to know about a game."""

    id: str
    deck: tuple[Card, ...]  # seeded deals depend on this order
    hand_sizes: Mapping[int, int]  # by the number of players
    rules: Mapping[str, bool]  # each rule's id, and whether it is written rather than our ruling
    start: Callable[[Setup], Deal]
    ends_match: Callable[[int], bool]  # whether one seat's total does
    tie_rule: str = "match-end"
    rotation_rule: str = "order"
    usual_rules: TableRules = TableRules()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)
