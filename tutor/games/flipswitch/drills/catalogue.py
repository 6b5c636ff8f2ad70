"""Flip-Switch's drills, by rule."""

from typing import ClassVar

from tutor.games.flipswitch.drills.scores import MAKERS
from tutor.games.flipswitch.drills.sketches import SKETCHES
from tutor.teaching.drills import Drills, counts


class FlipSwitchDrills(Drills):
    makers: ClassVar = {
        "deck": (counts.copies("flipswitch"),),
        "deal": (counts.by_players("flipswitch", "hand"),),
        **SKETCHES,
        **MAKERS,
    }


PART = FlipSwitchDrills
