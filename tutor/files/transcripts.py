"""A deal written down as it was played: the moves and no hands. Each card goes to the seat that plays it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tutor.core.cards import Card, Cards, blank_card
from tutor.core.deal import Deal, Setup
from tutor.core.errors import IllegalMove, NotationError, TutorError, at
from tutor.core.moves import Move
from tutor.files.fill import SHUFFLES, Effort, fill, furthest


def from_moves(named: Setup, hand_size: int, moves: Sequence[Move], seed: int, effort: Effort) -> Deal:
    """The deal after `moves`, from a setup that names no hand."""
    if not any(move.cards for move in moves):
        return fill(named, hand_size, moves, seed, effort)
    chance, failures = Random(seed), []
    for _ in range(SHUFFLES):
        replay = _Replay(named, hand_size, _stock(named, hand_size, moves, chance))
        try:
            replay.follow(moves)
            shown = replay.shown()
            # Where the stock names every card, the cards are those that such a file has always had.
            return fill(shown, hand_size, moves, seed, effort, SHUFFLES if shown == named else 1)
        except TutorError as error:
            replay.add_evidence(error)
            failures.append(error)
            effort.wasted += len(moves)
            if not replay.guessed():
                break
    raise furthest(failures)


def _stock(named: Setup, hand_size: int, moves: Sequence[Move], chance: Random) -> Cards:
    """A whole stock: blanks where cards are drawn unseen, and a guess where they decide the tricks."""
    game = named.game
    missing = len(game.deck) - hand_size * len(named.hands) - len(named.stock)
    if game.guess_stock:
        return Cards((*named.stock, *game.guess_stock(named, moves, chance)[:missing]))
    return Cards((*named.stock, *(blank_card() for _ in range(missing))))


class _Replay:
    """Plays the moves from hands of blanks, asking the engine only whose turn it is."""

    def __init__(self, named: Setup, hand_size: int, stock: Cards) -> None:
        self._named = named
        hands = tuple(Cards(blank_card() for _ in range(hand_size)) for _ in named.hands)
        self._start = replace(named, hands=hands, stock=stock)
        self._deal = named.game.start(self._start)
        self._faces: dict[Card, Card] = {}  # what each blank turned out to be

    def follow(self, moves: Sequence[Move]) -> None:
        """Stop at a move that cannot be made whatever the hands, for the real replay to explain."""
        for number, move in enumerate(moves, 1):
            deal, seat = self._deal, self._deal.turn
            if seat is None or deal.phase_of.get(move.kind) != deal.phase:
                return
            with at(entry=number):
                hands = (*deal.hands[:seat], self._hand_for(seat, move), *deal.hands[seat + 1 :])
                self._deal = replace(deal, hands=hands).after_legal(seat, move)
                self._check_copies()

    def _hand_for(self, seat: int, move: Move) -> Cards:
        """The seat's hand, with a blank turned into each card of the move that it lacks."""
        hand = list(self._deal.hands[seat])
        for card in move.cards:
            if card not in hand:
                blank = next((held for held in hand if held not in self._named.game.deck), None)
                if blank is None:
                    raise self._deal.refuse("not-held", move, "order", card=card)
                self._faces[blank] = hand[hand.index(blank)] = card
        return Cards(hand)

    def _check_copies(self) -> None:
        seen = Counter((*self._used_stock(), *self._faces.values()))
        for card, count in seen.items():
            if count > 1 and count > (copies := self._named.game.deck.count(card)):
                raise NotationError("card-too-often", card=card, copies=copies)

    def _used_stock(self) -> tuple[Card, ...]:
        """The named cards, and any others that have been turned or drawn."""
        stock = self._start.stock
        return stock[: max(len(self._named.stock), len(stock) - len(self._deal.stock))]

    def guessed(self) -> bool:
        """Whether a turn-up that nobody named has come into play."""
        return self._deal.turned > len(self._named.stock)

    def shown(self) -> Setup:
        """The setup with every card that the moves have shown."""
        faces, deck = self._faces, self._named.game.deck
        hands = tuple(Cards(faces[card] for card in hand if card in faces) for hand in self._start.hands)
        stock = [faces.get(card, card) for card in self._used_stock()]
        while stock and stock[-1] not in deck:
            stock.pop()
        return replace(self._named, hands=hands, stock=Cards(stock))

    def add_evidence(self, error: TutorError) -> None:
        """Say which later move proves that a seat held a card that it should have played."""
        if not isinstance(error, IllegalMove):
            return
        allowed, culprit = error.values.get("allowed", ()), error.values["seat"]
        for number, (_, seat, move) in enumerate(self._deal.turns(), 1):
            if number > int(error.place["entry"]) and seat == culprit and move.cards and move.card in allowed:
                error.evidence = TutorError("shown-later", card=move.card, number=number)
                return
