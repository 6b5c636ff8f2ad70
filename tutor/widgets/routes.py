"""From the fragment of a link to a screen. Links are stored by users, so a route is never withdrawn."""

from tutor.core.cards import shorten
from tutor.core.errors import NotationError
from tutor.widgets.kit.visit import Screen, Visit
from tutor.widgets.screens.explorers import PokerScreen, RankingScreen, ScoreScreen


def screen_for(visit: Visit, route: str) -> Screen:
    match route.split("/"):
        case [""] | ["explore", "ranking"]:
            return RankingScreen(visit)
        case ["explore", "score"]:
            return ScoreScreen(visit)
        case ["explore", "poker"]:
            return PokerScreen(visit)
    raise NotationError("ui:no-page", typed=shorten(route))
