"""The progress in the browser's storage: that of the learner whose turn it is, and of any others."""

import re
from collections.abc import Callable

from tutor.teaching.learners import Learners
from tutor.teaching.progress import FILE_STEM, Progress
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Node
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Visit

SLOT = Slot("progress", Learners.from_browser, Learners.for_browser)


def trouble(visit: Visit) -> str | None:
    """The id of a message, if what the browser holds cannot be read."""
    why = visit.storage.trouble(SLOT)
    return why and f"learn-stored-{why}"


def learners(visit: Visit) -> Learners:
    return visit.storage.get(SLOT) or visit.progress_aside or Learners()


def progress(visit: Visit) -> Progress:
    return learners(visit).current


def update(visit: Visit, change: Callable[[Progress], Progress]) -> None:
    _put(visit, learners(visit).with_current(change(progress(visit))))


def turn_to(visit: Visit, key: str | None, change: Callable[[Progress], Progress] = lambda its: its) -> None:
    """Let another learner go on, or with None, someone new."""
    turned = learners(visit).turned_to(key)
    _put(visit, turned.with_current(change(turned.current)))


def _put(visit: Visit, changed: Learners) -> None:
    if not visit.storage.put(SLOT, changed):
        if visit.progress_aside is None:
            visit.tell(str(trouble(visit)))
        visit.progress_aside = changed


def reset(visit: Visit) -> None:
    """The one thing that may replace unreadable progress, as the learner has asked for it."""
    erased = learners(visit).with_current(Progress(resets=progress(visit).resets + 1))
    visit.storage.put(SLOT, erased, replace=True)
    visit.progress_aside = None


def heard_from_another_tab(visit: Visit, text: str | None) -> None:
    """If both tabs wrote at once, our write was dropped: add what it held to the other's."""
    mine = learners(visit)
    visit.storage.heard(SLOT.key, text)
    if text is not None and trouble(visit) is None and mine.merged(learners(visit)) != learners(visit):
        _put(visit, mine.merged(learners(visit)))


def _export(visit: Visit) -> None:
    """With the pupil's name and code in the file's, so that a class's files can lie in one folder."""
    if not progress(visit).ids:
        update(visit, Progress.identified)
    record = progress(visit)
    whose = [*re.findall(r"\w+", record.name), record.code] if record.name else []
    visit.download("-".join([FILE_STEM, *whose]) + ".toml", record.for_file(visit.now().date()))


def export_button(visit: Visit, message: str, *mods: str) -> Node:
    return button(visit.say(message), "export", lambda: _export(visit), *mods)
