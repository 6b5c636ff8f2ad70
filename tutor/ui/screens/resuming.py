"""Where on the paths through the levels a learner left off."""

from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from tutor.core.errors import TutorError
from tutor.teaching.course import course, taught_games
from tutor.teaching.progress import Progress
from tutor.ui import stored_progress
from tutor.ui.kit.storage import record_slot
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.level.placement import Path
from tutor.ui.screens.stage import quick_paths, stage_path, teachers_stages

_PLACE = record_slot("place")


class Spot(NamedTuple):
    path: Path
    route: str


def _paths_of(game: str) -> list[Path]:
    return [*quick_paths(game), *map(stage_path, course(game).stages)]


def _learner(visit: Visit) -> str:
    learners = stored_progress.learners(visit)
    return learners.marks()[learners.key]


def note_level(visit: Visit, route: str) -> None:
    """It is kept with the learner's mark, so that it does not outlive a reset or pass to another learner."""
    if visit.in_app:
        with suppress(TutorError):  # with no room to keep it, it is only not resumed
            place = visit.storage.get(_PLACE) or {}
            visit.storage.put(_PLACE, place | {"level": route, "learner": _learner(visit)})


def _last_level(visit: Visit, progress: Progress) -> object:
    """The route of the level last opened. Progress that came from elsewhere has only its stars to go by."""
    place = visit.storage.get(_PLACE) or {}
    if place.get("learner") == _learner(visit):
        return place.get("level")
    for whole in map(course, taught_games()):
        # The first level is the opening page's, and says nothing of a learner's way.
        solved = [level.id for level in whole.levels[1:] if level.id in progress.stars]
        if off_the_paths := [id for id in solved if id not in (*whole.quick, *whole.rare)]:
            return f"level/{off_the_paths[-1]}"
        if solved:
            return f"quick/{whole.quick[0]}"
    return None


def _from_last_level(visit: Visit, paths: list[Path], progress: Progress) -> Spot | None:
    """That level or, if it is solved, the next one that is not."""
    spots = [Spot(path, route) for path in paths for route in path.levels]
    last = _last_level(visit, progress)
    later = dropwhile(lambda spot: spot.route != last, spots)
    return next((spot for spot in later if spot.route in spot.path.unsolved(progress)), None)


def next_in_course(visit: Visit, game: str, progress: Progress) -> Spot | None:
    """Where a course goes on. Without a level to go back to, that is the quick path until it is done."""
    paths = _paths_of(game)
    unsolved = (Spot(path, route) for path in paths for route in path.unsolved(progress))
    return _from_last_level(visit, paths, progress) or next(unsolved, None)


def where_you_were(visit: Visit, progress: Progress) -> Spot | None:
    """In any course, a teacher's too. None for a learner who has not begun."""
    courses = [_paths_of(game) for game in taught_games()]
    courses.append([stage_path(stage) for stage in teachers_stages(visit)])
    return next(filter(None, (_from_last_level(visit, paths, progress) for paths in courses)), None)
