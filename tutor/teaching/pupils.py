"""The rows of a class report: which handed-in work is one pupil's, and what each row is called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, TypeAlias

from tutor.files.listing import natural
from tutor.teaching.progress import Progress, name_key

Pupils: TypeAlias = tuple[Progress, ...]


class Work(NamedTuple):
    """One record that was handed in."""

    progress: Progress
    file: str
    named: bool = True  # if not, it has been given its file's name


class News(NamedTuple):
    """What became of one record: it was "added", kept "apart", "replaced" a row, was "held", or "refused"."""

    outcome: str
    pupil: str
    file: str


def take_in(pupils: Pupils, works: Iterable[Work], room: int | None = None) -> tuple[Pupils, list[News]]:
    """The rows with this work in them, by name. No work is lost, whatever its order or its dates."""
    rows = dict(enumerate(pupils))
    files: dict[int, str] = {}  # from which each row last came
    outcomes = []
    for fresh, work in enumerate(works, len(rows)):
        places = [place for place, row in rows.items() if row.shares_id(work.progress)]
        if not places:
            # Records that came in one file, such as a saved report, are known to be of different pupils.
            apart = (place for place in rows if files.get(place) != work.file)
            places = [place for place in apart if _is_released_twin(rows[place], work)][:1]
        if places:
            earlier = rows[places[0]]
            row = _updated(earlier, work)
            for place in places[1:]:
                row = joined(row, rows.pop(place))
            rows[places[0]], files[places[0]] = row, work.file
            outcomes.append(("held" if row == earlier else "replaced", places[0], earlier.name, work))
        elif room is not None and len(rows) >= room:
            outcomes.append(("refused", fresh, work.progress.name, work))
        else:
            namesake = any(name_key(row.name) == name_key(work.progress.name) for row in rows.values())
            rows[fresh], files[fresh] = work.progress, work.file
            outcomes.append(("apart" if namesake else "added", fresh, work.progress.name, work))
    order = sorted(rows, key=lambda place: natural(name_key(rows[place].name)))
    pupils = tuple(rows[place] for place in order)
    called = dict(zip(order, labelled(pupils), strict=True))
    news = []
    for outcome, place, name, work in outcomes:
        label = called.get(place, name)
        if place in rows and name_key(name) != name_key(rows[place].name):
            label = f"{name} → {label}"
        news.append(News(outcome, label, work.file))
    return pupils, news


def _is_released_twin(row: Progress, work: Work) -> bool:
    """A record in format 1 has no id. It gives way only to one of its name that holds all its work."""
    given = work.progress
    if name_key(row.name) != name_key(given.name):
        return False
    if not work.named:
        return row == given
    if row.ids:
        return not given.ids and row.holds(given)
    return given.holds(row) or (not given.ids and row.holds(given))


def _updated(row: Progress, work: Work) -> Progress:
    """All of both, under the name of the later, which is the one with more work in it."""
    given = work.progress
    if work.named and (given.work, given.date) >= (row.work, row.date):
        row = replace(row, name=given.name)
    return joined(row, given)


def joined(kept: Progress, other: Progress) -> Progress:
    """One row for two, under the first one's name. A later file of either record finds it."""
    both = replace(other, resets=kept.resets).merged(kept)
    return replace(both, ids=tuple(dict.fromkeys(kept.ids + other.ids)))


def labelled(pupils: Sequence[Progress]) -> dict[str, Progress]:
    """Each row under a name of its own. Namesakes get their record's code, or without one, a number."""
    bearers = Counter(name_key(pupil.name) for pupil in pupils)
    taken = set(bearers)
    found = {}
    for pupil in pupils:
        label = pupil.name
        if bearers[name_key(label)] > 1:
            label, numbers = f"{pupil.name} ({pupil.code or 1})", count(2)
            while name_key(label) in taken:
                label = f"{pupil.name} ({next(numbers)})"
            taken.add(name_key(label))
        found[label] = pupil
    return found
