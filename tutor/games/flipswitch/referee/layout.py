"""A trick seen at a real table, where only the cards played and the turn-ups are known."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from tutor.core.cards import Card
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, HouseRules
from tutor.games.flipswitch.engine.trick import Play, Trick, causes_flip, winning_place
from tutor.referee.seen import Due


class OtherWinner(NamedTuple):
    """House rules under which another card wins."""

    options: tuple[str, ...]  # those that differ from the table's
    rules: HouseRules
    place: int


def lay_out(
    cards: Sequence[Card], turn_ups: Sequence[Card], claims: Collection[str] = ()
) -> tuple[Trick, Due | None]:
    """The plays as far as the turn-ups reach, and the turn-up that is due there. Seat 0 leads."""
    if not turn_ups:
        return (), Due("first")
    turn_up, *waiting = turn_ups
    plays: list[Play] = []
    for place, card in enumerate(cards):
        switches = place == 0 and card is turn_up and "leader_flipped" not in claims
        if not causes_flip(card, turn_up):
            play = Play(place, card, turn_up, turn_up)
        elif waiting:
            play = Play(place, card, turn_up, waiting.pop(0), "switch" if switches else "flip")
        elif "stock_ran_out" in claims and not switches:
            play = Play(place, card, turn_up, turn_up, "empty")
        elif switches:
            return tuple(plays), Due("place", place, card, "flipped", "leader_flipped")
        else:
            return tuple(plays), Due("flip", place, card, "ran-out", "stock_ran_out")
        plays.append(play)
        turn_up = play.after
    return tuple(plays), None


def rivals(trick: Trick, house: HouseRules) -> Iterator[OtherWinner]:
    """Each smallest change of house rules that gives the trick to another card."""
    winner = winning_place(trick, house)
    found: list[set[str]] = []
    for size in range(1, len(HOUSE_RULES) + 1):
        for options in combinations(HOUSE_RULES, size):
            if any(smaller <= set(options) for smaller in found):
                continue
            others = {key: next(v for v in HOUSE_RULES[key] if v != getattr(house, key)) for key in options}
            rules = replace(house, **others)
            if (place := winning_place(trick, rules)) != winner:
                found.append(set(options))
                yield OtherWinner(options, rules, place)
