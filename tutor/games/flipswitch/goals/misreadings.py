"""A trick as it looks to somebody who overlooks one rule. A mistake is charged to that rule."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.core.cards import ACE, BENNY, CLOWN, JACK, Card
from tutor.games.flipswitch.engine.events import of_effect
from tutor.games.flipswitch.engine.rules import HouseRules, is_trump, strength
from tutor.games.flipswitch.engine.trick import Trick, setting_card, strengths, suit_to_follow, winning_place

_ABOVE_ALL = 1000


def winning_places(trick: Trick, house: HouseRules, next_card: Card | None) -> Iterator[tuple[str, int]]:
    """Each rule, the narrowest first, with a place that would win without it. `next_card` tops the stock."""
    other_ties = replace(house, ties="last" if house.ties == "first" else "first")
    yield "identical-cards", winning_place(trick, other_ties)
    yield "promotion", winning_place(trick, replace(house, promotion=not house.promotion))
    by_joker = any(play.effect and not play.card.suit for play in trick)
    for rule, values in _strengths(trick, house).items():
        yield rule, values.index(max(values))
        if rule == "old-trumps" and by_joker:
            yield "old-trumps-details", values.index(max(values))
    for rule in ("twin-flip", "joker-flip", "switch", "joker-switch", "switch-details", "no-trump"):
        yield rule, winning_place(_unturned(trick, rule, house, next_card), house)
    yield "old-trumps-details", winning_place(trick, replace(house, old_trumps="dead"))
    without_trumps = winning_place(tuple(play._replace(before=CLOWN, after=CLOWN) for play in trick), house)
    if any(play.effect == "empty" for play in trick):
        yield "empty-stock", without_trumps
    yield "turn-up", without_trumps
    highest = max(play.card.rank for play in trick)
    yield from (("trick-winner", place) for place, play in enumerate(trick) if play.card.rank == highest)


def _strengths(trick: Trick, house: HouseRules) -> dict[str, list[int]]:
    trump, led, true = trick[-1].after.suit, suit_to_follow(trick), strengths(trick, house)
    cards = [play.card for play in trick]
    both = list(zip(cards, true, strict=True))
    as_played = [strength(play.card, play.before.suit, led) for play in trick]
    printed_led = getattr(setting_card(trick), "suit", None)
    return {
        "benny": [0 if card is BENNY else value for card, value in both],
        "clown": [_ABOVE_ALL if card is CLOWN else value for card, value in both],
        "bowers": [_without_bowers(card, trump, printed_led) for card in cards],
        "old-trumps": list(map(max, true, as_played)),
        "ranking": [
            ACE + 1 if value == JACK and not is_trump(card, trump) else value for card, value in both
        ],
    }


def _without_bowers(card: Card, trump: str | None, led: str | None) -> int:
    if card.suit is None:
        return _ABOVE_ALL if card is BENNY else 0
    if card.suit == trump:
        return card.rank + 20
    return card.rank if card.suit == led else 0


def _unturned(trick: Trick, rule: str, house: HouseRules, next_card: Card | None) -> Trick:
    """The trick with no flip wherever `rule` had a part in one, and a flip in place of its switch."""
    turn_up, plays = trick[0].before, []
    for place, play in enumerate(trick):
        before, changes = turn_up, of_effect(trick[: place + 1], house)
        if changes and rule not in changes[0].rules:
            turn_up = play.after
        elif play.effect == "switch":
            turn_up = next_card or turn_up
        plays.append(play._replace(before=before, after=turn_up))
    return tuple(plays)
