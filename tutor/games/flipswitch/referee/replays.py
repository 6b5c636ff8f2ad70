"""A deal record built around a reported trick, so that it can be replayed and varied."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.errors import TutorError
from tutor.files import deals
from tutor.games.flipswitch.engine.moves import FLIP, switch
from tutor.games.flipswitch.engine.trick import playable, winning_place
from tutor.games.flipswitch.referee.layout import lay_out
from tutor.referee.seen import SeenTrick

_OPENINGS = 300  # random opening tricks to look at
_FILLS = 5  # and how many of the likely ones to fill in, which is slow when it fails


def replay(seen: SeenTrick, hands: list[list[Card]], spare: list[Card]) -> dict[str, Any]:
    plays, house = seen.plays, seen.house
    stock = [seen.turn_ups[0], *(play.after for play in plays if play.effect == "flip")]
    moves = [str(card) for card in seen.cards]
    lead = plays[0] if plays else None
    if lead and lead.effect == "switch":
        hands[0].append(lead.after)
        moves.insert(1, str(switch(lead.after)))
    ran_out = any(play.effect == "empty" for play in plays)
    # The stock is whatever the hands leave, so only large hands can make it run out.
    size = (len(seen.game.deck) - len(stock)) // len(hands) if ran_out else max(map(len, hands))
    if lead and lead.card is lead.before and lead.effect != "switch" and size > 1:
        moves.insert(1, str(FLIP))
        if lead.card.suit:  # with cards left in hand, only this house rule lets the leader flip
            house = replace(house, switch="may")
    record: dict[str, Any] = {"game": seen.game.id, "hand_size": size, "bidding": False}
    if rules := house.changed():
        record["rules"] = rules
    surplus = len(seen.game.deck) - size * len(hands) - len(stock) if ran_out else 0
    openings = islice(_openings(seen, hands, spare, surplus), _FILLS) if surplus else [(0, [], [])]
    for leader, cards, turn_ups in openings:
        dealt = [list(hand) for hand in hands]
        for place, card in enumerate(cards):
            dealt[(leader + place) % len(hands)].append(card)
        if seen.hand:
            left = list((Counter(spare) - Counter((*cards, *turn_ups))).elements())
            dealt[len(seen.cards)] += _padding(seen, left, size - len(dealt[len(seen.cards)]))
        found = record | {"hands": [str(Cards(hand)) for hand in dealt]}
        found["stock"] = str(Cards((*turn_ups, *stock)))
        found |= {"moves": [*map(str, cards), *moves]} | ({"leader": leader} if leader else {})
        try:
            deals.from_record(found)
        except TutorError:
            continue
        return found
    raise TutorError("referee:no-deal")


def _padding(seen: SeenTrick, spare: list[Card], count: int) -> list[Card]:
    """Cards to fill up the hand in question that forbid none of its legal cards."""
    hand, trick = seen.hand or Cards(), seen.plays
    legal = set(playable(hand, trick))
    harmless = [card for card in shuffled(spare, Random(0)) if legal <= set(playable((*hand, card), trick))]
    return harmless[:count]


def _openings(
    seen: SeenTrick, hands: list[list[Card]], spare: list[Card], surplus: int
) -> Iterator[tuple[int, list[Card], list[Card]]]:
    """Tricks to play first, which seat 0 wins and whose twins flip `surplus` cards off the stock.

    Each is its leader, its cards and the turn-ups that it uses up.
    """
    chance, players = Random(0), len(hands)
    pairs = [card for card, copies in Counter(spare).items() if copies == 2 and card.suit]
    for _ in range(_OPENINGS):
        twins = shuffled(pairs, chance)[:surplus]
        lead, *rest = shuffled((card for card in spare if card.suit and card not in twins), chance)
        cards = [lead, *twins, *rest][:players]
        trick, due = lay_out(cards, [*twins, seen.turn_ups[0]])
        if due or len(twins) < surplus:
            continue
        leader = -winning_place(trick, seen.house) % players
        if all(
            card in playable((card, *hands[(leader + place) % players]), trick[:place])
            for place, card in enumerate(cards)
        ):
            yield leader, cards, twins
