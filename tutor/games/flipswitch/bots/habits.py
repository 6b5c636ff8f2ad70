"""The club player's Flip-Switch habits. The expert's rollouts build their tables from these."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from tutor.core.cards import ACE, BENNY, CLOWN, JACK, KING, QUEEN, Card
from tutor.games.flipswitch.engine.rules import FACES, HouseRules, bower, is_trump, strength
from tutor.games.flipswitch.engine.trick import Play, Trick, is_open, winning_place
from tutor.games.flipswitch.engine.view import FlipSwitchView

_PLAIN_WORTH = {ACE: 9, KING: 5, QUEEN: 3, JACK: 3, 10: 1, 9: 1}
_TRUMP_WORTH = {ACE: 11, KING: 8, QUEEN: 6, 10: 5, 9: 4}


def worth(card: Card, trump: str | None) -> int:
    """Roughly how many times in twenty a card takes a trick, given that trump may change."""
    if card.suit is None:
        return 20 if card is BENNY else 0
    if rank := bower(card, trump):
        return 14 if rank == "right" else 12
    return (_TRUMP_WORTH if is_trump(card, trump) else _PLAIN_WORTH)[card.rank]


def hand_worth(cards: Iterable[Card], trump: str | None) -> int:
    return sum(worth(card, trump) for card in cards)


def likely_tricks(own: Any, all_faces: Any, players: int) -> Any:
    """From the worth of a hand and of all faces, or arrays of them. An average hand takes an even share."""
    return own * float(len(FACES)) / (all_faces * players)


@cache
def weakest_first(trump: str | None) -> tuple[Card, ...]:
    return tuple(sorted(FACES, key=lambda card: strength(card, trump, card.suit)))


def wants_tricks(view: FlipSwitchView) -> bool:
    wanted = view.bids[view.seat]
    return wanted is None or view.tricks_won[view.seat] < wanted


def would_win(card: Card, trick: Trick, turn_up: Card, rules: HouseRules) -> bool:
    """Whether a card would be winning the trick if trump stayed as it is."""
    laid = (*trick, Play(0, card, turn_up, turn_up))
    return card is not CLOWN and winning_place(laid, rules) == len(trick)


def preferences(trick: Trick, turn_up: Card, rules: HouseRules, wanting: bool) -> list[Card]:
    """Every face, favourite first: lead high and win cheaply while tricks are wanted, then duck high."""
    order = weakest_first(turn_up.suit)
    if wanting and is_open(trick):
        # Jokers last: a led Benny would win, but flip away the trumps that the hand still counts on.
        return [*(card for card in reversed(order) if card.suit), BENNY, CLOWN]
    winners = [card for card in order if would_win(card, trick, turn_up, rules)]
    losers = [card for card in order if card not in winners]
    return winners + losers if wanting else losers[::-1] + winners
