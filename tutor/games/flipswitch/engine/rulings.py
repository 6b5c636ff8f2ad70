"""Which of our rulings decide something: those of which another reading would change the answer."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.core.cards import CLOWN, Card
from tutor.games.flipswitch.engine.rules import (
    FACES,
    HOUSE_RULES,
    SUIT_UNDER,
    HouseRules,
    bower,
    is_trump,
    strength,
)
from tutor.games.flipswitch.engine.trick import (
    Trick,
    playable,
    setting_card,
    strengths,
    suit_to_follow,
    winning_place,
)

_RULING_OF_OPTION = {"ties": "identical-cards", "promotion": "promotion", "old_trumps": "old-trumps-details"}


def deciding_winner(trick: Trick, house: HouseRules) -> tuple[str, ...]:
    """The rulings that decide which card wins a trick, or is winning it so far."""
    winner = winning_place(trick, house)
    return tuple(dict.fromkeys(ruling for ruling, place in _other_winners(trick, house) if place != winner))


def _other_winners(trick: Trick, house: HouseRules) -> Iterator[tuple[str, int]]:
    """A ruling and the winning place under another reading of it, for each such reading."""
    for option, ruling in _RULING_OF_OPTION.items():
        (other,) = set(HOUSE_RULES[option]) - {getattr(house, option)}
        yield ruling, winning_place(trick, replace(house, **{option: other}))
    values, winner = strengths(trick, house), winning_place(trick, house)
    if not values[winner] or trick[winner].card.suit is None:
        return  # no other reading gives a joker's trick, or a house rule's, to another card

    def best(other_values: list[int]) -> int:
        top = max(other_values)
        places = [place for place, value in enumerate(other_values) if value == top]
        return places[0] if house.ties == "first" else places[-1]

    trump = trick[-1].after.suit
    yield "old-trumps-details", best(_if_jokers_spared_trumps(trick, values))
    yield "promotion", best(_if_jacks_stayed_plain(trick, values))
    for ruling, led in _other_led_suits(trick):
        others = []
        for play, value in zip(trick, values, strict=True):
            # With no suit to follow, each card counts in its own suit.
            plain = strength(play.card, trump, led or play.card.suit)
            others.append(value if is_trump(play.card, trump) else plain)
        yield ruling, best(others)


def _if_jokers_spared_trumps(trick: Trick, values: list[int]) -> list[int]:
    """Each card's strength if only the twin made old trumps, as the written rule has it."""
    spared = list(values)
    for now, flip in enumerate(trick):
        if flip.effect == "flip" and flip.card.suit is None:
            for place, play in enumerate(trick[:now]):
                if not values[place] and is_trump(play.card, flip.before.suit):
                    spared[place] = strength(play.card, flip.before.suit, None)
    return spared


def _if_jacks_stayed_plain(trick: Trick, values: list[int]) -> list[int]:
    """Each card's strength if a plain jack that is already in the trick did not become a Bower."""
    plain = list(values)
    for place, play in enumerate(trick):
        if bower(play.card, trick[-1].after.suit) and not is_trump(play.card, play.before.suit):
            plain[place] = strength(play.card, None, suit_to_follow(trick[: place + 1]))
    return plain


def _other_led_suits(trick: Trick) -> Iterator[tuple[str, str | None]]:
    """A ruling and the suit to follow under another reading of it, for each such reading."""
    card = setting_card(trick)
    if card is None:
        yield "joker-lead", next((play.card.suit for play in trick if play.card.suit), None)
        return
    if trick[0].card is CLOWN:
        yield "joker-lead", None
    then, now = next(play.before.suit for play in trick if play.card is card), trick[-1].after.suit
    if SUIT_UNDER[then][card] != SUIT_UNDER[now][card]:
        yield "led-suit-after-flip", SUIT_UNDER[then][card]  # the suit stays as it was first set
    if is_trump(card, then) and not is_trump(card, now):
        yield "led-suit-after-flip", now  # led trumps ask for whatever is trump


def turn_up_matters(trick: Trick, house: HouseRules) -> bool:
    """Whether some other last turn-up would give the trick to another card."""
    winners = {winning_place((*trick[:-1], trick[-1]._replace(after=card)), house) for card in FACES}
    return len(winners) > 1


def deciding_legality(trick: Trick, hand: tuple[Card, ...], card: Card) -> tuple[str, ...]:
    """The rulings that decide whether a card of a hand may be played to a trick."""
    suit_of = SUIT_UNDER[trick[-1].after.suit]
    printed = {held: held.suit for held in FACES}
    readings = [(ruling, led, suit_of) for ruling, led in _other_led_suits(trick)]
    if setting := setting_card(trick):
        readings.append(("left-bower-suit", setting.suit, printed))
    legal = card in playable(hand, trick)
    deciding = []
    for ruling, led, suits in readings:
        must_follow = led is not None and any(suits[held] == led for held in hand)
        if legal != (not must_follow or suits[card] in (led, None)):
            deciding.append(ruling)
    return tuple(dict.fromkeys(deciding))
