"""One trick: what may be played to it, and who wins it."""

from typing import Literal, NamedTuple, TypeAlias

from tutor.core.cards import BENNY, CLOWN, Card
from tutor.games.flipswitch.engine.rules import SUIT_UNDER, HouseRules, is_trump, strength

Effect: TypeAlias = Literal["flip", "switch", "empty"] | None  # "empty": a flip with no card to turn


class Play(NamedTuple):
    """A card in a trick, with the turn-up just before it and after its flip or switch."""

    seat: int
    card: Card
    before: Card
    after: Card
    effect: Effect = None


Trick: TypeAlias = tuple[Play, ...]


def causes_flip(card: Card, turn_up: Card) -> bool:
    """Whether a card changes the turn-up, by a flip or by the leader's switch."""
    return card is turn_up or card.suit is None


def is_open(trick: Trick) -> bool:
    """Whether the next card is as good as a lead."""
    return all(play.card is CLOWN for play in trick)


def setting_card(trick: Trick) -> Card | None:
    """The card that sets the suit to follow: the first with a suit, unless a Benny came before it."""
    for play in trick:
        if play.card is not CLOWN:
            return None if play.card is BENNY else play.card
    return None


def suit_to_follow(trick: Trick) -> str | None:
    card = setting_card(trick)
    return SUIT_UNDER[trick[-1].after.suit][card] if card else None


def playable(hand: tuple[Card, ...], trick: Trick) -> tuple[Card, ...]:
    led = suit_to_follow(trick)
    if led is None:
        return hand
    suit_of = SUIT_UNDER[trick[-1].after.suit]
    if led not in map(suit_of.__getitem__, hand):
        return hand
    return tuple([card for card in hand if suit_of[card] in (led, None)])


def barred(trick: Trick, rules: HouseRules) -> dict[int, str]:
    """The places of the cards that a house rule has put out of the running, each with that option's name."""
    out: dict[int, str] = {}
    if rules.promotion and rules.old_trumps == "reread":
        return out
    for now, play in enumerate(trick):
        if rules.old_trumps == "dead" and play.effect == "flip":
            for place in range(now):
                if is_trump(trick[place].card, play.before.suit):
                    out.setdefault(place, "old_trumps")
        if not rules.promotion:
            led = suit_to_follow(trick[: now + 1])
            for place in range(now + 1):
                if SUIT_UNDER[play.after.suit][trick[place].card] not in (None, led, play.after.suit):
                    out.setdefault(place, "promotion")
    return out


def strengths(trick: Trick, rules: HouseRules) -> list[int]:
    """Every card read under the latest trump: a running winner would be wrong once trump flips."""
    trump, led = trick[-1].after.suit, suit_to_follow(trick)
    values = [strength(play.card, trump, led) for play in trick]
    for place in barred(trick, rules):
        values[place] = 0
    return values


def winning_place(trick: Trick, rules: HouseRules) -> int:
    """The place in the trick of the card that wins it, or is winning so far."""
    values = strengths(trick, rules)
    best = max(values)
    if best == 0:
        for place, play in enumerate(trick):
            if play.card is not CLOWN:
                return place
    return values.index(best) if rules.ties == "first" else len(values) - 1 - values[::-1].index(best)


def has_been_trump(trick: Trick, place: int) -> bool:
    return any(is_trump(trick[place].card, later.before.suit) for later in trick[place:])


def old_trumps(trick: Trick, rules: HouseRules) -> list[int]:
    """The places of the cards that were trumps in this trick and can no longer win it."""
    values = strengths(trick, rules)
    return [place for place, value in enumerate(values) if value == 0 and has_been_trump(trick, place)]


def turn_ups(trick: Trick) -> list[Card]:
    """The turn-up as a trick began, then each card flipped or placed in it."""
    return [trick[0].before, *(play.after for play in trick if play.effect in ("flip", "switch"))]
