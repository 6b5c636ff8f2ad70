"""Flip-Switch for `solve`. A test holds it to plain minimax over the engine.

A score rises to the bid and falls after it, so "this many points or more" is a range of tricks.
Cards next in rank are never merged: a flip can make one of them a twin or a Bower.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tutor.analysis.trees import Branches, Node, Tree
from tutor.core.cards import Card, without
from tutor.core.moves import PLAY, Move
from tutor.games.flipswitch.bots.habits import hand_worth, weakest_first
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.moves import FLIP, switch
from tutor.games.flipswitch.engine.rules import SUIT_UNDER, HouseRules, score, strength
from tutor.games.flipswitch.engine.trick import (
    Effect,
    Play,
    causes_flip,
    is_open,
    strengths,
    suit_to_follow,
    winning_place,
)

Hand: TypeAlias = tuple[Card, ...]  # sorted, so that equal hands make equal keys
Hands: TypeAlias = tuple[Hand, ...]
Plays: TypeAlias = tuple[tuple[int, Card, Card, Card, Effect], ...]  # as `Play`s, but quicker to make
Wanted: TypeAlias = tuple[int, int]  # the least and the most tricks that the seat may still take
Standing: TypeAlias = tuple[str | None, int, int]  # the suit to follow, the best strength, and whose it is

_OPEN = "open"  # in place of a suit to follow that the next card may still set
_NO_CARDS: Standing = _OPEN, 0, 0
_WIN_CHEAPLY, _HIGH, _DUCK_HIGH, _LOW = range(4)


class Candidate(NamedTuple):
    move: Move
    card: Card
    rest: Hand
    # If trump stays as it is:
    led: str | None
    strength: int
    wins: bool


@lru_cache(maxsize=8192)
def _candidates(
    hand: Hand, trump: str | None, led: str | None, best: int, last_wins: bool, style: int
) -> list[Candidate]:
    """The legal cards, in the order that suits a style of play."""
    suit_of = SUIT_UNDER[trump]
    cards = sorted(set(hand), key=weakest_first(trump).index)
    if led and any(suit_of[card] == led for card in cards):
        cards = [card for card in cards if suit_of[card] in (led, None)]
    rising = []
    for card in cards:
        to_follow = suit_of[card] if led == _OPEN else led
        value = strength(card, trump, to_follow)
        wins = value > best or (last_wins and value == best > 0)
        rising.append(Candidate(PLAY[card], card, without(hand, card), to_follow, value, wins))
    winners, losers = [each for each in rising if each.wins], [each for each in rising if not each.wins]
    if style == _WIN_CHEAPLY:
        return winners + losers
    if style == _HIGH:
        return winners[::-1] + losers
    return losers[::-1] + winners if style == _DUCK_HIGH else losers + winners


@lru_cache(maxsize=4096)
def _reread(plays: Plays, rules: HouseRules) -> Standing:
    """The engine's reading of a trick, which after a flip no running winner can give."""
    trick = tuple(map(Play._make, plays))
    led = _OPEN if is_open(trick) else suit_to_follow(trick)
    return led, max(strengths(trick, rules)), trick[winning_place(trick, rules)].seat


class FlipSwitchTree(Tree):
    def __init__(self, deal: FlipSwitchDeal, shown: int | None = None, if_unshown: bool = False) -> None:
        """With only the stock's top cards `shown`, a flip past them answers the question `if_unshown`."""
        super().__init__(deal)
        self._shown = len(deal.setup.stock) if shown is None else deal.turned + shown
        self._if_unshown = if_unshown
        self._players = deal.players
        self._stock = deal.setup.stock
        self._rules = deal.rules
        self._last_wins = deal.rules.ties == "last"

    def _scores(self, deal: FlipSwitchDeal) -> list[int]:
        """The seat's points, by the number of tricks that it goes on to take."""
        won, bid = deal.trick_winners.count(self.seat), deal.bids[self.seat]
        totals = range(won, won + max(map(len, deal.hands)) + 1)
        return [self._points(bid, tricks) for tricks in totals]

    def _points(self, bid: int | None, tricks: int) -> int:
        return tricks if bid is None else score(bid, tricks)

    def possible_points(self, deal: FlipSwitchDeal) -> Sequence[int]:
        return sorted(set(self._scores(deal)))

    def node(self, deal: FlipSwitchDeal, points: int) -> Node:
        scores = self._scores(deal)
        enough = [tricks for tricks, score in enumerate(scores) if score >= points]
        if len(enough) in (0, len(scores)):
            return bool(enough)
        assert deal.turn is not None
        wanted = enough[0], enough[-1]
        hands = tuple(tuple(sorted(hand)) for hand in deal.hands)
        turned = deal.turned
        if deal.phase == "bid":  # the others' bids change nothing for this seat
            start = self._lead(hands, deal.setup.leader, deal.turn_up, turned, *wanted)
            return False, None, iter([(deal.legal_moves()[0], start)])
        if deal.phase == "switch":
            branches = self._switches(hands, deal.turn, deal.turn_up, turned, wanted)
        else:
            standing = _reread(deal.trick, self._rules) if deal.trick else _NO_CARDS
            branches = self._cards(hands, deal.turn, deal.trick, deal.turn_up, turned, wanted, standing)
        return deal.turn == self.seat, None, branches

    def _lead(self, hands: Hands, leader: int, turn_up: Card, turned: int, least: int, most: int) -> Node:
        left = len(hands[0])
        if least > left or most < 0:
            return False
        if least <= 0 and most >= left:
            return True
        wanted = (least if least > 0 else 0), (most if most < left else left)
        key = hands, leader, turn_up, turned, wanted
        if (answer := self.known.get(key)) is not None:
            return answer
        return leader == self.seat, key, self._cards(hands, leader, (), turn_up, turned, wanted, _NO_CARDS)

    def _next(
        self, hands: Hands, trick: Plays, turn_up: Card, turned: int, wanted: Wanted, standing: Standing
    ) -> Node:
        """The position after a trick's latest card."""
        if len(trick) == self._players:
            took = standing[2] == self.seat
            return self._lead(hands, standing[2], turn_up, turned, wanted[0] - took, wanted[1] - took)
        seat = (trick[-1][0] + 1) % self._players
        return seat == self.seat, None, self._cards(hands, seat, trick, turn_up, turned, wanted, standing)

    def _cards(
        self,
        hands: Hands,
        seat: int,
        trick: Plays,
        turn_up: Card,
        turned: int,
        wanted: Wanted,
        standing: Standing,
    ) -> Branches:
        led, best, winner = standing
        hand = hands[seat]
        if seat == self.seat:
            style = _DUCK_HIGH if not wanted[0] else _WIN_CHEAPLY if trick else _HIGH
        elif len(hands[self.seat]) == len(hand):  # the seat is still to play
            style = _HIGH if wanted[0] else _LOW
        elif wanted[0]:
            style = _WIN_CHEAPLY if winner == self.seat else _LOW
        else:
            style = _DUCK_HIGH if winner == self.seat else _HIGH
        before, after = hands[:seat], hands[seat + 1 :]
        for move, card, rest, led_now, value, wins in _candidates(
            hand, turn_up.suit, led, best, self._last_wins, style
        ):
            left = (*before, rest, *after)
            if not causes_flip(card, turn_up):
                laid = (*trick, (seat, card, turn_up, turn_up, None))
                now = (led_now, value, seat) if wins else standing
                yield move, self._next(left, laid, turn_up, turned, wanted, now)
            elif card is turn_up and rest and not trick:
                yield move, (seat == self.seat, None, self._switches(left, seat, card, turned, wanted))
            else:
                yield move, self._flip(left, seat, card, trick, turn_up, turned, wanted)

    def _flip(
        self, hands: Hands, seat: int, card: Card, trick: Plays, turn_up: Card, turned: int, wanted: Wanted
    ) -> Node:
        if self._shown <= turned < len(self._stock):
            return self._if_unshown
        if turned < len(self._stock):
            play = Play(seat, card, turn_up, self._stock[turned], "flip")
            turned += 1
        else:
            play = Play(seat, card, turn_up, turn_up, "empty")
        laid = (*trick, play)
        return self._next(hands, laid, play.after, turned, wanted, _reread(laid, self._rules))

    def _switches(self, hands: Hands, seat: int, twin: Card, turned: int, wanted: Wanted) -> Branches:
        strengthening = (seat == self.seat) == (wanted[0] > 0)
        placeable = sorted(
            dict.fromkeys(hands[seat]),
            key=lambda card: hand_worth(hands[self.seat], card.suit),
            reverse=strengthening,
        )
        for card in placeable:
            hand = tuple(sorted((*without(hands[seat], card), twin)))
            left = (*hands[:seat], hand, *hands[seat + 1 :])
            laid = (Play(seat, twin, twin, card, "switch"),)
            yield switch(card), self._next(left, laid, card, turned, wanted, _reread(laid, self._rules))
        if twin.suit is None or self._rules.switch == "may":
            yield FLIP, self._flip(hands, seat, twin, (), twin, turned, wanted)


class TricksTree(FlipSwitchTree):
    """Any of a run of `wanted` numbers of tricks scores a point."""

    def __init__(self, deal: FlipSwitchDeal, wanted: Sequence[int]) -> None:
        super().__init__(deal)
        self._wanted = wanted

    def _points(self, bid: int | None, tricks: int) -> int:
        return int(tricks in self._wanted)
