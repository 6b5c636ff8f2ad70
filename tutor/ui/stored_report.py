"""The class report in the browser's storage.

Links that are opened together write from several tabs at once. So the report lists the changes that it
holds, and a tab that finds one of its own missing makes it again.
"""

import json
import secrets
from collections.abc import Callable
from typing import NamedTuple

from tutor.core.errors import TutorError
from tutor.files import documents, fields
from tutor.teaching import handed_in
from tutor.teaching.pupils import Pupils
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Visit

_CHANGES_LISTED = 1000
_CHANGES_REPEATED = 20  # a tab's latest; an older one can no longer be crossed


class _Stored(NamedTuple):
    pupils: Pupils = ()
    changes: tuple[str, ...] = ()


def _read(text: str) -> _Stored:
    record = documents.parse_json(text)
    pupils = handed_in.read_report(record)
    return _Stored(pupils, tuple(map(str, fields.items(record.get("changes", ())))))


def _write(stored: _Stored) -> str:
    return json.dumps(handed_in.report_record(stored.pupils) | {"changes": stored.changes})


SLOT = Slot("class", _read, _write)


def _stored(visit: Visit) -> _Stored:
    return visit.storage.get(SLOT) or _Stored()


def pupils(visit: Visit) -> Pupils:
    return _stored(visit).pupils


def update(visit: Visit, change: Callable[[Pupils], Pupils]) -> None:
    mark = secrets.token_hex(4)
    _make(visit, mark, change)
    visit.report_changes = [*visit.report_changes, (mark, change)][-_CHANGES_REPEATED:]


def _make(visit: Visit, mark: str, change: Callable[[Pupils], Pupils]) -> None:
    before = _stored(visit)
    after = _Stored(change(before.pupils), (*before.changes, mark)[-_CHANGES_LISTED:])
    if not visit.storage.put(SLOT, after):
        raise TutorError("class:stored-unreadable")


def clear(visit: Visit) -> None:
    """The one thing that may replace an unreadable report, as the teacher has asked for it."""
    visit.storage.put(SLOT, _Stored((), _stored(visit).changes), replace=True)
    visit.report_changes = []


def heard_from_another_tab(visit: Visit, text: str | None) -> None:
    visit.storage.heard(SLOT.key, text)
    if text is None:  # the browser's data was erased
        visit.report_changes = []
    for mark, change in visit.report_changes:
        if mark not in _stored(visit).changes:
            _make(visit, mark, change)
