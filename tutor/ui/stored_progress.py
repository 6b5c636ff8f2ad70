"""The learner's progress in the browser's storage."""

import re
from collections.abc import Callable
from datetime import date

from tutor.teaching.progress import Progress
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Visit

SLOT = Slot("progress", Progress.from_browser, Progress.for_browser)


def trouble(visit: Visit) -> str | None:
    """The id of a message, if what the browser holds cannot be read."""
    why = visit.storage.trouble(SLOT)
    return why and f"learn-stored-{why}"


def progress(visit: Visit) -> Progress:
    return visit.storage.get(SLOT) or visit.progress_aside or Progress()


def update(visit: Visit, change: Callable[[Progress], Progress]) -> None:
    changed = change(progress(visit))
    if not visit.storage.put(SLOT, changed):
        if visit.progress_aside is None:
            visit.tell(str(trouble(visit)))
        visit.progress_aside = changed


def reset(visit: Visit) -> None:
    """The one thing that may replace unreadable progress, as the learner has asked for it."""
    visit.storage.put(SLOT, Progress(resets=progress(visit).resets + 1), replace=True)
    visit.progress_aside = None


def heard_from_another_tab(visit: Visit, text: str | None) -> None:
    """If both tabs wrote at once, our write was dropped: add what it held to the other's."""
    mine = progress(visit)
    visit.storage.heard(SLOT.key, text)
    if text is not None and trouble(visit) is None and mine.merged(progress(visit)) != progress(visit):
        update(visit, mine.merged)


def export(visit: Visit) -> None:
    """With the pupil's name in the file's, so that a class's files can lie in one folder."""
    name = "-".join(["trick-tutor-progress", *re.findall(r"\w+", progress(visit).name)])
    visit.download(f"{name}.toml", progress(visit).for_file(date.today()))
