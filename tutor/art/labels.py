"""What is written on a table and its cards, whether a page or a picture draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from tutor.core.cards import Card
from tutor.registry import OwnTrick, OwnView, Part
from tutor.text import say


@dataclass(frozen=True, slots=True)
class Mark:
    """A badge on a card. `kind` is its CSS class."""

    kind: str
    text: str
    spoken: str = ""


@cache
def mark(kind: str, lang: str) -> Mark:
    return Mark(kind, say(lang, f"table-{kind}"), say(lang, f"table-{kind}-spoken"))


class Labels(Part):
    """The defaults suit a plain trick game."""

    module = "labels"

    def laid_out(self, hand: Sequence[Card], view: OwnView) -> list[Card]:
        return sorted(hand)

    def held_marks(self, card: Card, turn_ups: Sequence[Card], lang: str) -> list[Mark]:
        """The badges of a card in a hand, under the last of the `turn_ups`."""
        return []

    def trick_marks(self, trick: OwnTrick, rules: Any, lang: str) -> list[list[Mark]]:
        return [[] for _ in trick]

    def turn_ups(self, view: OwnView, trick: OwnTrick) -> list[Card]:
        """The cards that have set trump during the trick on show, the present one last."""
        return []

    def status(self, view: OwnView, seat: int, lang: str) -> str:
        """The words under a seat's name."""
        return say(lang, "table-won", won=view.tricks_won[seat])

    def shown_down(self, view: OwnView, seat: int, lang: str) -> tuple[Sequence[Card], str]:
        """The cards that a seat lays out when the deal is over, and their name."""
        return (), ""
