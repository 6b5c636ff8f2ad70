"""What every trick game has."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

from tutor.core.cards import FACES, Card, Cards, Pictured, check_in_deck, parse_card, shorten
from tutor.core.errors import IllegalMove, TutorError
from tutor.core.events import Event
from tutor.core.moves import PLAY, Move, Moves, parse_move
from tutor.core.tricks import AnyPlay, AnyTrick, highest_of_led_suit
from tutor.core.values import as_whole_number


@dataclass(frozen=True, slots=True)
class TableRules:
    """The house rules in force. A game adds a field for each of its points with a fair rival reading."""

    readings: ClassVar[Mapping[str, tuple[Any, Any]]] = {}  # each option's default, then its rival

    def changed(self) -> dict[str, Any]:
        """The options that differ from the defaults, as a record holds them."""
        return {key: rival for key, (_, rival) in self.readings.items() if getattr(self, key) == rival}


@dataclass(frozen=True, slots=True)
class Setup:
    """A deal before its first move, with every card in its place."""

    game: "Game"
    hands: tuple[Cards, ...]
    stock: Cards
    names: tuple[str, ...]  # "" for a seat without a name
    leader: int = 0
    practice: bool = False  # the author chose the hand size
    scored: bool = True  # false where only the tricks are played
    rules: TableRules = TableRules()


@dataclass(frozen=True, slots=True)
class View(Pictured):
    """What one seat may know, and no more. Get one from `deal.view(seat)`.

    Its public members are those of the `Deal`, and each game adds its own public record.

    Attributes:
        seat: Whose view it is.
        hand: That seat's cards, sorted.
        hand_counts: How many cards each seat holds.
        leader: The seat that was first to act.
    """

    deck: ClassVar[Collection[Card]] = FACES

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
    def house_rules(self) -> TableRules:
        return TableRules()

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.hand_counts)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """How many tricks each seat has taken."""
        return tuple(self.trick_winners.count(seat) for seat in range(self.players))

    @property
    def trump(self) -> str | None:
        """The suit that is trump now, or None."""
        return None

    def suit_of(self, card: Card | str) -> str | None:
        """The suit that a card counts as now; None for a joker."""
        return self.read_card(card).suit

    def strength(self, card: Card | str) -> int:
        """Higher for the better of two cards of one present suit, and for any trump than any plain card."""
        return self.read_card(card).rank

    def read_card(self, typed: Card | str) -> Card:
        card = parse_card(typed)
        check_in_deck(card, self.deck, self.game)
        return card

    def winning_place(self, trick: AnyTrick) -> int:
        """The place of the card that wins a trick at this table, or is winning it so far."""
        return highest_of_led_suit(trick)

    @property
    def winning(self) -> AnyPlay | None:
        """The play that is winning the trick in progress; None until it holds a card that can win."""
        return self.trick[self.winning_place(self.trick)] if self.trick else None

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is not its turn."""
        return self._moves


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Deal(Pictured):
    """One deal at one moment, with every card known. It never changes: `play` returns the next.

    Make one with `new_deal`. Each game subclasses it, and adds members of its own.

    Attributes:
        phase: "play", "over", or a phase of the game's own.
        turn: The seat to act; None once the deal is over.
        hands: Each seat's cards.
        trick: The `Play`s of the trick in progress.
        tricks: Those of each finished trick.
        trick_winners: A seat for each finished trick.
        previous: The deal before the last move; None at the start.
        last_move: That move; None at the start.

    Example:
        >>> deal = new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2, bidding=False)
        >>> deal.play("AH").play("JD").trick_winners
        (1,)
    """

    phase_of: ClassVar[Mapping[str, str]]  # the phase for each of the game's kinds of move

    setup: Setup
    previous: Self | None
    last_move: Move | None
    phase: str
    turn: int | None
    hands: tuple[Cards, ...]
    trick_winners: tuple[int, ...]
    tricks: tuple[AnyTrick, ...]
    trick: AnyTrick

    def legal_moves(self) -> tuple[Move, ...]:
        """The distinct moves of the seat to act."""
        raise NotImplementedError

    @property
    def scores(self) -> tuple[int, ...] | None:
        """One number a seat; None until the deal is over, or if it is not scored."""
        raise NotImplementedError

    @property
    def stock(self) -> Cards:
        """The face-down cards that are left, from the top, without a turn-up. To deal again, see `record`."""
        return self.setup.stock

    def view(self, seat: int) -> View:
        """Only what `seat` may know."""
        raise NotImplementedError

    def events(self) -> tuple[Event, ...]:
        """What the last move brought about; before any move, the dealing."""
        raise NotImplementedError

    def winning_place(self, trick: AnyTrick) -> int:
        """The place of the card that wins a trick at this table, or is winning it so far."""
        return highest_of_led_suit(trick)

    def broken_rule(self, seat: int, move: Move) -> IllegalMove | None:
        """Why this game's rules forbid a move of held cards in the right phase."""
        raise NotImplementedError

    def after_legal(self, seat: int, move: Move) -> Self:
        """The deal after a move that is known to be legal."""
        raise NotImplementedError

    def strength(self, card: Card) -> int:
        """A number that orders cards from the weakest up, whatever is led."""
        return card.rank

    def moves_to_try(self) -> tuple[Move, ...]:
        """What a lesson lets the seat to act try: forbidden moves too, so that it can say why they are."""
        assert self.turn is not None
        if self.phase != "play":
            return self.legal_moves()
        return tuple(PLAY[card] for card in sorted(set(self.hands[self.turn])))

    def plain_reply(self, *, highest: bool = False) -> Move:
        """An opponent's move off a lesson's script. Stored lessons depend on this.

        It lays the lowest card, and of equal cards the first of ♠ ♥ ♣ ♦. Failing that, it is the first move.
        """
        moves = [move for move in self.legal_moves() if move.form == "card"]
        if not moves:
            return self.legal_moves()[0]
        sign = -1 if highest else 1
        return min(moves, key=lambda move: (sign * self.strength(move.card), move.card))

    def taken_openly(self, move: Move) -> tuple[Card, ...]:
        """The cards that everyone would see this move take into the hand."""
        return ()

    def put_away(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat has laid aside unseen."""
        return ()

    @property
    def drawn(self) -> int:
        """How many cards have gone unseen from the stock into the hands."""
        return 0

    @property
    def turned(self) -> int:
        """How many cards of the stock the table has seen."""
        return len(self.setup.stock) - len(self.stock) - self.drawn

    @property
    def before_play(self) -> bool:
        """Whether the game's own moves that precede the first trick are still being made."""
        return not (self.trick or self.tricks or self.phase == "play")

    def after_card(self, move: Move, hand: Cards, trick: AnyTrick, *own_fields: Any) -> Self:
        """The deal once `trick` has its last card from what is now `hand`. A whole trick is gathered in."""
        seat, players = trick[-1].seat, len(self.hands)
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        tricks, winners, phase = self.tricks, self.trick_winners, "play"
        turn: int | None = (seat + 1) % players
        if len(trick) == players:
            winner = trick[self.winning_place(trick)].seat
            trick, tricks, winners = (), (*tricks, trick), (*winners, winner)
            phase, turn = ("play", winner) if hand else ("over", None)
        return type(self)(self.setup, self, move, phase, turn, hands, winners, tricks, trick, *own_fields)

    @property
    def game(self) -> str:
        """The game's id."""
        return self.setup.game.id

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.hands)

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name, or "" for none."""
        return self.setup.names

    @property
    def moves(self) -> tuple[Move, ...]:
        """All the moves made so far."""
        return Moves(deal.last_move for deal in self.history() if deal.last_move)

    def history(self) -> tuple[Self, ...]:
        """This deal before its first move, and after each move up to now."""
        deals = [self]
        while (previous := deals[-1].previous) is not None:
            deals.append(previous)
        return tuple(reversed(deals))

    def turns(self) -> list[tuple[Self, int, Move]]:
        """Each move made so far, after the position that it was made in and the seat that made it."""
        moments = zip(self.history(), self.moves, strict=False)
        return [(before, before.turn, move) for before, move in moments if before.turn is not None]

    def record(self) -> dict[str, Any]:
        """The keywords for which `new_deal(**record)` equals this deal: every card as dealt, and the moves.

        Change a key to vary the deal: `new_deal(**deal.record() | {"moves": []})` starts it again.
        """
        setup = self.setup
        record: dict[str, Any] = {"game": self.game}
        if any(setup.names):
            record["names"] = list(setup.names)
        record["hands"] = [str(hand) for hand in setup.hands]
        record["stock"] = str(setup.stock)
        if setup.practice:
            record["hand_size"] = len(setup.hands[0])
        if not setup.scored:
            record["bidding"] = False
        if setup.leader:
            record["leader"] = setup.leader
        if moves := self.moves:
            record["moves"] = [str(move) for move in moves]
        if rules := setup.rules.changed():
            record["rules"] = rules
        return record

    def play(self, move: Move | Card | str) -> Self:
        """The deal after a `Move` or its notation, such as "JD". Raises IllegalMove if it is forbidden."""
        move = parse_move(move)
        if refusal := self.why_illegal(move):
            raise refusal
        assert self.turn is not None
        return self.after_legal(self.turn, move)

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
        return self.broken_rule(self.turn, move)

    def refuse(self, code: str, move: Move, *rules: str, **values: Any) -> IllegalMove:
        return IllegalMove(
            code, rules=rules, game=self.game, names=self.names, seat=self.turn, move=move, **values
        )

    def view_fields(self, typed_seat: object) -> dict[str, Any]:
        """The fields that every game's view has."""
        seat = as_whole_number(typed_seat)
        if seat is None or not 0 <= seat < self.players:
            raise TutorError("no-such-seat", typed=shorten(typed_seat), most=self.players - 1)
        moves = self.legal_moves() if seat == self.turn else ()
        return {
            "game": self.game,
            "seat": seat,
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
            "_moves": Moves(sorted(moves, key=Move._key)),
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deal):
            return NotImplemented
        return self is other or (self.setup, self.moves) == (other.setup, other.moves)

    def __hash__(self) -> int:
        # These follow from the setup and the moves, and need no walk through the history.
        return hash((self.hands, self.trick, self.last_move))

    def __repr__(self) -> str:
        return f"<{self.game} deal: {self.players} players, {len(self.moves)} moves, phase {self.phase}>"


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
    top_score: int | None = None  # of one deal, if the game has a word for making it
    emblem: tuple[Card, ...] = ()  # five cards that stand for the game
    aliases: tuple[str, ...] = ()  # other names that people type, in plain small letters only
    deal_keys: tuple[str, ...] = ()  # which of the deal file's "hand_size" and "bidding" it takes
    # Where the stock is turned up: a guess at its unnamed cards, for a deal written down without hands.
    guess_stock: Callable[[Setup, Sequence[Move], Random], Sequence[Card]] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)
