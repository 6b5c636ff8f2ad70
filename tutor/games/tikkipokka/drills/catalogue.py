"""Tikkipokka's drills, by rule."""

from tutor.games.tikkipokka.drills import poker, tricks
from tutor.teaching.drills import counts
from tutor.teaching.drills.making import Maker

DRILLS: dict[str, tuple[Maker, ...]] = {
    "deck": (counts.copies("tikkipokka"),),
    "deal": (counts.by_players("tikkipokka", "stock"),),
    **poker.MAKERS,
    **tricks.MAKERS,
}
