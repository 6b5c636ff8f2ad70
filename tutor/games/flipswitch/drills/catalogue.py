"""Flip-Switch's drills, by rule."""

from tutor.games.flipswitch.drills.scores import MAKERS
from tutor.games.flipswitch.drills.sketches import SKETCHES
from tutor.teaching.drills import counts
from tutor.teaching.drills.making import Maker

DRILLS: dict[str, tuple[Maker, ...]] = {
    "deck": (counts.copies("flipswitch"),),
    "deal": (counts.by_players("flipswitch", "hand"),),
    **SKETCHES,
    **MAKERS,
}
