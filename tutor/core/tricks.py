"""What a trick is in any game."""

from typing import NamedTuple, Protocol, TypeAlias, runtime_checkable

from tutor.core.cards import Card


@runtime_checkable
class AnyPlay(Protocol):
    """Who played what to a trick.

    In Flip-Switch it also has the turn-up `before` and `after` the card, and the card's `effect`.

    Attributes:
        seat: The seat that played.
        card: Its card.
    """

    @property
    def seat(self) -> int: ...

    @property
    def card(self) -> Card: ...


class Play(NamedTuple):
    seat: int
    card: Card


AnyTrick: TypeAlias = tuple[AnyPlay, ...]


def highest_of_led_suit(trick: AnyTrick) -> int:
    """The winning card's place in a trick without trumps."""
    led = trick[0].card.suit
    ranks = [play.card.rank if play.card.suit == led else 0 for play in trick]
    return ranks.index(max(ranks))
