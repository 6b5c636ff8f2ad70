"""The learner's progress in the browser's storage."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from tutor.core.errors import TutorError
from tutor.teaching.progress import Progress
from tutor.ui.kit.visit import Visit

KEY = "progress"
_ASIDE = "progress aside"  # this visit's progress, never sent to a browser whose own cannot be read

_read = lru_cache(maxsize=2)(Progress.from_browser)


def trouble(visit: Visit) -> str | None:
    """The id of a message, if what the browser holds cannot be read."""
    try:
        if KEY in visit.storage:
            _read(visit.storage[KEY])
    except TutorError as error:
        return "learn-stored-newer" if error.code == "format-newer" else "learn-stored-damaged"
    return None


def progress(visit: Visit) -> Progress:
    for key in (KEY, _ASIDE):
        with suppress(TutorError, KeyError):
            return _read(visit.storage[key])
    return Progress()


def update(visit: Visit, change: Callable[[Progress], Progress]) -> None:
    text = change(progress(visit)).for_browser()
    if (message := trouble(visit)) is None:
        visit.store(KEY, text)
        return
    if _ASIDE not in visit.storage:
        visit.tell(message)
    visit.heard(_ASIDE, text)


def reset(visit: Visit) -> None:
    """The one thing that may replace unreadable progress, as the learner has asked for it."""
    visit.store(KEY, Progress(resets=progress(visit).resets + 1).for_browser())
    visit.heard(_ASIDE, None)


def heard_from_another_tab(visit: Visit, text: str | None) -> None:
    """If both tabs wrote at once, the later write lacks something: put that back."""
    mine = progress(visit)
    visit.heard(KEY, text)
    if text is not None and trouble(visit) is None and mine.merged(progress(visit)) != progress(visit):
        update(visit, mine.merged)
