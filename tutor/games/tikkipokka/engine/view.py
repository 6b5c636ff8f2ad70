"""What one Tikkipokka seat knows."""

from dataclasses import dataclass
from typing import ClassVar

from tutor.core.cards import Cards
from tutor.core.deal import View
from tutor.games.tikkipokka.engine.rules import DECK, Trick


@dataclass(frozen=True, slots=True)
class TikkipokkaView(View):
    deck: ClassVar = DECK

    exchanged: tuple[int | None, ...]  # how many cards each seat replaced; None before its turn
    discards: Cards  # this seat's own
    tricks: tuple[Trick, ...]
    trick: Trick
