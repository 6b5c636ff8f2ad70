"""Reads what a teacher is given: progress files, links, folders of them, and a saved report."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Any

from tutor.core.cards import shorten
from tutor.core.errors import TutorError, at
from tutor.files import documents, fields, links, listing
from tutor.teaching.progress import FILE_STEM, Progress
from tutor.teaching.pupils import Pupils, Work

FORMAT = 2
_MOST_UNPACKED = 10 * documents.MAX_BYTES
_MOST_PACKED = documents.MAX_BYTES * 49 // 50  # the rest is for what is kept beside the pupils
_LINK = re.compile(r"\s*\S*#/class/(\S+)\s*")
_LINK_IN_TEXT = re.compile(r"#/class/(\d+\.[\w-]{32,})")  # too long to be in a pupil's name


def report_record(pupils: Pupils) -> dict[str, Any]:
    """The report as it is saved. Its rows are packed as a link is, or 300 would not fit in a file."""
    text = json.dumps({"pupils": [pupil.to_record() for pupil in pupils]})
    packed = links.pack(text)
    if len(text) > _MOST_UNPACKED or len(packed) > _MOST_PACKED:
        raise TutorError("class:full")
    return {"kind": "class", "format": FORMAT, "pupils": packed}


def read_report(record: Mapping[str, Any]) -> Pupils:
    fields.check_format(record, FORMAT)
    rows = fields.required(record, "pupils")
    if isinstance(rows, str):  # format 1 has the list itself
        rows = documents.parse_json(links.unpack(rows, _MOST_UNPACKED), _MOST_UNPACKED).get("pupils")
    return tuple(map(Progress.from_record, fields.items(rows)))


def read_link(packed: str, file: str) -> Work:
    with at(file=file):
        return _work(Progress.from_file(links.unpack(packed)), file)


def _work(progress: Progress, file: str) -> Work:
    """Without a name it goes by its file's, and by its folder's too if the file was never renamed."""
    path = PurePath(file)
    name = f"{path.parent.name}/{path.stem}".lstrip("/") if path.stem == FILE_STEM else path.stem
    name = "".join(filter(str.isprintable, name))[: fields.MAX_NAME].strip()
    kept = replace(progress, name=progress.name or name or "?", helped={})
    return Work(kept, fields.without_direction(file), bool(progress.name))


@dataclass
class Inbox:
    """Everything that is put in ends up among the works or among the problems, system litter aside."""

    works: list[Work] = field(default_factory=list)
    problems: list[TutorError] = field(default_factory=list)

    def put_paths(self, names: Iterable[str]) -> None:
        """Files, folders to any depth, and links."""
        for number, name in enumerate(dict.fromkeys(names), 1):
            if link := _LINK.fullmatch(name):
                self._put_link(link[1], f"{number}. {shorten(name)}")
            elif not listing.is_litter(name) or os.path.isdir(name):
                for path in listing.leaves(Path(name)):
                    self._put_path(path)

    def put_file(self, name: str, data: bytes | None) -> None:
        """A file that a page has sent. None is one that the browser could not read, such as a folder."""
        if any(map(listing.is_litter, PurePath(name).parts[1:] or [name])):
            return
        with self._reading(name):
            documents.refuse_archive(name)
            if data is None:
                raise TutorError("class:unread")
            self._put_text(documents.decode(data), name)

    def _put_path(self, path: Path) -> None:
        with self._reading(os.fspath(path)):
            if os.path.isdir(path):
                raise TutorError("class:empty-folder")
            self._put_text(documents.read_file(path), os.fspath(path))

    def _put_text(self, text: str, file: str) -> None:
        alone = _LINK.fullmatch(text)
        if found := [alone[1]] if alone else _LINK_IN_TEXT.findall(text):
            for packed in dict.fromkeys(found):
                self._put_link(packed, file)
            return
        with documents.locating(text):
            record = documents.parse(text)
            if fields.kind_of(record, "progress", "class") == "progress":
                self.works.append(_work(Progress.from_record(record), file))
            elif pupils := read_report(record):
                self.works += [_work(pupil, file) for pupil in pupils]
            else:
                raise TutorError("empty")

    def _put_link(self, packed: str, file: str) -> None:
        with self._reading(file):
            self.works.append(read_link(packed, file))

    @contextmanager
    def _reading(self, file: str) -> Iterator[None]:
        """An error inside becomes one of the problems, and the other files are still read."""
        try:
            yield
        except TutorError as error:
            self.problems.append(error.at(file=fields.without_direction(file)))
