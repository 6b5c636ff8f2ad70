"""Tikkipokka for `solve`. A test holds it to plain minimax over the engine.

The exchange settles the poker points, and the play is then for the last trick alone.
A card is one bit, sixteen to a suit and rising with its rank, and a hand is the sum of its cards.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from tutor.analysis.trees import Branches, Node, Tree
from tutor.core.cards import SUITS, Card
from tutor.core.deal import Deal
from tutor.core.moves import PLAY, Move
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.poker import PokerHand, evaluate
from tutor.games.tikkipokka.engine.rules import DECK, HAND_SIZE, tikki_points, winning_play

Hands: TypeAlias = tuple[int, ...]

_BIT = {card: 1 << (16 * SUITS.index(card.suit or "") + card.rank) for card in DECK}
_MOVE = {bit: PLAY[card] for card, bit in _BIT.items()}
_SUIT = {bit: sum(_BIT[other] for other in DECK if other.suit == card.suit) for card, bit in _BIT.items()}
_RANK = {bit: card.rank for card, bit in _BIT.items()}
_PRIZES = sorted({tikki_points(card) for card in DECK})
# For each number of points still needed, the cards that score it by winning the last trick.
_FINISHERS = {
    points: sum(bit for card, bit in _BIT.items() if tikki_points(card) >= points)
    for points in range(1, _PRIZES[-1] + 1)
}
_ANY_CARD = _FINISHERS[1]


class Exchange(NamedTuple):
    poker: PokerHand
    move: Move
    hand: int
    drawn: int  # cards gone from the stock after it


def _bits(cards: Iterable[Card]) -> int:
    return sum(_BIT[card] for card in cards)


class TikkipokkaTree(Tree):
    too_large = "bot:too-many-exchanges"

    def __init__(self, deal: TikkipokkaDeal) -> None:
        super().__init__(deal)
        self._players = deal.players
        self._setup = deal.setup
        self._exchanges = cache(self._list_exchanges)

    def always_solved(self, deal: Deal) -> bool:
        return deal.phase != "exchange"

    def _poker_hands(self, deal: TikkipokkaDeal) -> dict[int, PokerHand]:
        """Those of the seats that have exchanged."""
        start = deal.history()[: self._players + 1][-1]
        seats = [(self._setup.leader + place) % self._players for place in range(len(start.moves))]
        return {seat: evaluate(start.hands[seat]) for seat in seats}

    def possible_points(self, deal: TikkipokkaDeal) -> Sequence[int]:
        poker = self._poker_hands(deal)[self.seat].points
        return sorted({hand + prize for hand in (0, poker) for prize in (0, *_PRIZES)})

    def node(self, deal: TikkipokkaDeal, points: int) -> Node:
        if deal.turn is None:
            return (deal.scores or ())[self.seat] >= points
        hands, poker = tuple(map(_bits, deal.hands)), self._poker_hands(deal)
        best = poker[self.seat] if poker[self.seat] == max(poker.values()) else None
        if deal.phase == "exchange":
            return False, None, self._keeps(hands, deal.turn, deal.drawn, best, points)
        needed = points - (best.points if best else 0)
        if needed not in _FINISHERS:
            return needed <= 0
        last_card = next((play.card for play in deal.trick if play.seat == self.seat), None)
        if last_card and not hands[self.seat] and tikki_points(last_card) < needed:
            return False
        winner, card = winning_play(deal.trick) if deal.trick else (0, None)
        waiting = self._players - len(deal.trick)
        branches = self._cards(
            hands, deal.turn, waiting, _BIT[card] if card else 0, winner, _FINISHERS[needed]
        )
        return deal.turn == self.seat, None, branches

    def _list_exchanges(self, seat: int, drawn: int) -> list[Exchange]:
        """Every keep of a seat, the best poker hand first."""
        exchanges = []
        for count in range(HAND_SIZE + 1):
            for kept in combinations(sorted(self._setup.hands[seat]), HAND_SIZE - count):
                hand = (*kept, *self._setup.stock[drawn : drawn + count])
                exchanges.append(Exchange(evaluate(hand), keep(kept), _bits(hand), drawn + count))
        return sorted(exchanges, key=lambda exchange: exchange.poker, reverse=True)

    def _keeps(self, hands: Hands, seat: int, drawn: int, best: PokerHand | None, points: int) -> Branches:
        """Another seat's exchange. `best` is our seat's poker hand, unless it is already beaten."""
        following = (seat + 1) % self._players
        for exchange in self._exchanges(seat, drawn):
            after = (*hands[:seat], exchange.hand, *hands[seat + 1 :])
            still_best = best if best and not best < exchange.poker else None
            needed = points - (still_best.points if still_best else 0)
            node: Node
            if needed > _PRIZES[-1] or points <= 0:
                node = points <= 0
            elif following != self._setup.leader:
                node = False, None, self._keeps(after, following, exchange.drawn, still_best, points)
            else:
                node = needed <= 0 or self._lead(after, following, _FINISHERS[needed])
            yield exchange.move, node

    def _lead(self, hands: Hands, leader: int, finishers: int) -> Node:
        own = hands[self.seat]
        if not own & finishers:
            return False
        if not own & (own - 1):  # the last trick plays itself
            led = _SUIT[hands[leader]]
            return bool(own & led) and sum(hands) & led < 2 * own
        key = hands, leader, finishers
        if (answer := self.known.get(key)) is not None:
            return answer
        return leader == self.seat, key, self._cards(hands, leader, self._players, 0, leader, finishers)

    def _cards(
        self, hands: Hands, seat: int, waiting: int, best: int, winner: int, finishers: int
    ) -> Branches:
        """`waiting` seats are still to play to a trick that `winner` is winning with `best`."""
        hand = legal = hands[seat]
        if best:
            following = hand & _SUIT[best]
            legal = following & -best or following or hand
        rivals = sum(hands) - hand + best
        if seat == self.seat and finishers != _ANY_CARD:
            rivals |= finishers  # a card that alone can finish is not just another of its run
        before, after, next_seat = hands[:seat], hands[seat + 1 :], (seat + 1) % self._players
        for card in _distinct(legal, rivals):
            left = (*before, hand - card, *after)
            wins = not best or (card > best and card & _SUIT[best])
            top, taker = (card, seat) if wins else (best, winner)
            node: Node
            if seat == self.seat and hand == card and not card & finishers:
                node = False
            elif waiting > 1:
                branches = self._cards(left, next_seat, waiting - 1, top, taker, finishers)
                node = next_seat == self.seat, None, branches
            else:
                node = self._lead(left, taker, finishers) if hand != card else taker == self.seat
            yield _MOVE[card], node


def _distinct(cards: int, rivals: int) -> list[int]:
    """One card of each run in a suit that no rival card breaks, the lowest rank first."""
    found, lower = [], 0
    while cards:
        card = cards & -cards
        between = card - lower  # the bits from the lower card up to this one
        if not lower & _SUIT[card] or rivals & between:
            found.append(card)
        cards, lower = cards - card, card
    return sorted(found, key=_RANK.__getitem__)
