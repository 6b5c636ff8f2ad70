"""The shared goals hold a plain `Deal`, which here is always Flip-Switch's."""

from typing import cast

from tutor.core.deal import Deal
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal


def as_flipswitch(deal: Deal) -> FlipSwitchDeal:
    return cast(FlipSwitchDeal, deal)


def trump_of(deal: Deal) -> str | None:
    return as_flipswitch(deal).turn_up.suit
