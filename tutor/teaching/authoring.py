"""Lessons as Python's authors hold them, in dicts: make practice positions, check them and save them."""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.core.match import Match
from tutor.files import documents, fields, store
from tutor.files.documents import PathLike
from tutor.teaching.check import check_lesson
from tutor.teaching.course import id_taken
from tutor.teaching.drills import drill
from tutor.teaching.drills.making import Dice
from tutor.teaching.lesson import Lesson, read_id

MAX_PRACTICE = 50


def read_lesson(given: Mapping[str, Any] | PathLike, id: str = "my-lesson") -> Lesson:
    """From a file, or from a dict, which may leave out `kind` and `id`."""
    if not isinstance(given, Mapping):
        return Lesson.load(documents.file_name(given))
    usual = {key: value for key, value in (("kind", "lesson"), ("id", id)) if fields.peek(given, key) is None}
    return Lesson.from_record({**given, **usual})


def check(lesson: Mapping[str, Any] | PathLike) -> tuple[TutorError, ...]:
    """Prove a lesson, as `tutor check` does.

    Args:
        lesson: A dict of a lesson file's keys, or the file's path.

    Returns:
        What is wrong with it, each error naming its place and its mend. It is empty if the lesson is sound.

    Example:
        >>> check(practice("flipswitch", "bowers")[0])
        ()
    """
    file = "" if isinstance(lesson, Mapping) else documents.file_name(lesson)
    try:
        read = read_lesson(lesson)
    except TutorError as error:
        return (error,)
    problems = check_lesson(read, file=file).problems
    if not file and (taken := id_taken(read.id, f"{read.id}.toml")):
        return (*problems, taken.without("file"))
    return problems


def warn_of(lesson: Lesson, problems: tuple[TutorError, ...]) -> None:
    """Call this from a public function, so that the warning points at the author's line that called that."""
    for problem in problems:
        warnings.warn(str(TutorError("lesson:fails-check", id=lesson.id, cause=problem)), stacklevel=3)


def practice(game: str, rule: str, *, count: int = 3, seed: int = 0) -> tuple[dict[str, Any], ...]:
    """Make fresh positions that one rule decides.

    Args:
        game: "flipswitch" or "tikkipokka".
        rule: The rule's id, such as "left-bower-suit".
        count: How many, up to 50.
        seed: Another seed gives other positions.

    Returns:
        Sound lessons, as dicts to edit, `save` or give to `widgets.Lesson`.

    Example:
        >>> len(practice("tikkipokka", "must-beat", count=2))
        2
    """
    with at(key="count"):
        count = fields.whole_number(count, 1, MAX_PRACTICE)
    dice = Dice(f"practice/{fields.seed(seed)}")
    found: list[Lesson] = []
    while len(found) < count:
        number = dice.between(0, 10**9)
        lesson = drill(game, rule, number)
        if lesson.deal not in [other.deal for other in found] and check_lesson(lesson).ok:
            found.append(replace(lesson, id=f"{lesson.game}-{lesson.rules[0]}-{number}"))
    return tuple(lesson.to_record() for lesson in found)


def save(
    deal: Deal | Match | Mapping[str, Any] | None = None,
    path: PathLike | None = None,
    *,
    lesson: Mapping[str, Any] | None = None,
) -> None:
    """Write a deal, a match or a lesson as TOML, naming every card. A failure leaves any old file as it was.

    Args:
        deal: A `Deal`, a `Match`, or a dict of a lesson file's keys. A lesson that fails its check is
            written with a warning, and one without an `id` takes the file's name as that.
        path: The file to write.
        lesson: The dict, where it is passed by name.

    Example:
        >>> deal = new_deal("tikkipokka")
        >>> save(deal, "deal.toml")
        >>> load("deal.toml") == deal
        True
    """
    given = deal if lesson is None else lesson
    if given is None:
        raise TutorError("not-savable", typed="None")
    if deal is not None and lesson is not None:
        raise TutorError("not-savable", typed="deal + lesson")
    if path is None:
        raise TutorError("not-a-path", typed="None")
    if not isinstance(given, Mapping):
        return store.save(given, path)
    id = "my-lesson"
    with suppress(TutorError):
        id = read_id(Path(documents.file_name(path)).stem.replace("_", "-").replace(" ", "-"))
    read = read_lesson(given, id)
    with at(file=documents.file_name(path)):
        documents.check_size(len(read.dumps().encode()))
    read.save(path)
    warn_of(read, check(path))
