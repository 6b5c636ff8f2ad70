"""Tikkipokka's drills, by rule."""

from typing import ClassVar

from tutor.games.tikkipokka.drills import poker, tricks
from tutor.teaching.drills import Drills, counts


class TikkipokkaDrills(Drills):
    makers: ClassVar = {
        "deck": (counts.copies("tikkipokka"),),
        "deal": (counts.by_players("tikkipokka", "stock"),),
        **poker.MAKERS,
        **tricks.MAKERS,
    }


PART = TikkipokkaDrills
