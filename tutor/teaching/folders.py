"""A teacher's course is a folder: its own lessons are one stage, and each subfolder is another."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from tutor.core.errors import TutorError, at
from tutor.files import documents, fields, listing
from tutor.teaching.course import STAGE_FILE, Stage, find, id_taken, read_stage_file
from tutor.teaching.goals.task import need
from tutor.teaching.lesson import Lesson, Text

_SET_ASIDE = re.compile(r"^[.]|^__|(#|\.bak|\.orig)$", re.IGNORECASE)  # drafts and backups
_NUMBERED = re.compile(r"(?:(\d+)[\s._-]+(?=.))?(.*)", re.DOTALL)  # "2 Bowers" is the second stage, Bowers


@dataclass(frozen=True)
class CourseFolder:
    """The one reading of a folder, which is checked, served, published and reported on."""

    path: Path
    stages: tuple[Stage, ...]  # their lessons may be of any game
    files: tuple[Path, ...]  # those that the stages were read from

    @property
    def problems(self) -> list[TutorError]:
        return [problem for stage in self.stages for problem in stage.problems]

    def left_out(self) -> list[TutorError]:
        """A note on everything else in the folder that is not among the problems."""
        named = {*self.files, *(Path(str(problem.place["file"])) for problem in self.problems)}
        notes = []
        for path in listing.leaves(self.path):
            if path not in named and path != self.path:
                too_deep = len(path.relative_to(self.path).parts) > 2
                note = TutorError("lesson:left-out-deep" if too_deep else "lesson:left-out")
                notes.append(note.at(file=os.fspath(path)))
        return notes


def served_folder() -> str:
    """The folder given with `--lessons`, which reaches the app through the environment, if any."""
    return os.environ.get("TUTOR_LESSONS", "")


def read_course(folder: documents.PathLike) -> CourseFolder:
    top = Path(folder)
    subfolders = sorted((path for path in _entries(top) if path.is_dir()), key=_place)
    stages: list[Stage] = []
    files: list[Path] = []
    for path, spelt in ((top, top.resolve().name), *((path, _numbered(path)[1]) for path in subfolders)):
        name = unicodedata.normalize("NFC", spelt)  # macOS writes ä as two characters
        taken = any(stage.id == f"course/{name}" for stage in stages)
        stage, read = _stage(path, f"{name}-{len(stages)}" if taken else name, name, stages)
        if stage.levels or stage.problems:
            stages.append(stage)
            files += read
    return CourseFolder(top, tuple(stages), tuple(files))


def _numbered(subfolder: Path) -> tuple[float, str]:
    numbered = _NUMBERED.fullmatch(subfolder.name)
    assert numbered is not None
    return float(numbered[1] or "inf"), numbered[2]


def _place(subfolder: Path) -> tuple[float, list[str | int]]:
    number, name = _numbered(subfolder)
    return number, listing.natural(name)


def _entries(folder: Path) -> list[Path]:
    return [path for path in listing.entries(folder) if not _SET_ASIDE.search(path.name)]


def _stage(folder: Path, id: str, name: str, earlier: list[Stage]) -> tuple[Stage, list[Path]]:
    """The stage and its files. Listed levels come first, then the other lessons by their file names."""
    own: dict[str, Lesson] = {}  # by file
    problems = []
    settings = None
    title = Text((("", name),))
    others = [level for stage in earlier for level in stage.levels]
    for path in (path for path in _entries(folder) if path.is_file()):
        try:
            if path.name.lower() == STAGE_FILE and not _has_goal(path):
                settings = path
            elif level := _lesson_in(path, [*others, *own.values()]):
                own[os.fspath(path)] = level
        except TutorError as error:
            problems.append(error)
    read = [Path(file) for file in own]
    levels = list(own.values())
    if settings:
        try:
            given, ids = read_stage_file(settings)
            with at(file=os.fspath(settings), key="levels"):
                listed = [find(each, [*earlier, Stage(id, title, tuple(levels))]) for each in ids]
            title = given or title
            levels = [*listed, *(level for level in levels if level not in listed)]
            read.append(settings)
        except TutorError as error:
            problems.append(error)
    files = {level.id: file for file, level in own.items()}
    sources = tuple(files.get(level.id, "") for level in levels)
    return Stage(f"course/{id}", title, tuple(levels), sources, tuple(problems)), read


def _has_goal(path: Path) -> bool:
    with at(file=os.fspath(path)):
        return fields.peek(documents.parse(documents.read_file(path)), "goal") is not None


def _lesson_in(path: Path, others: Iterable[Lesson]) -> Lesson | None:
    """None for a file that was never meant as a lesson."""
    if path.suffix.lower() != ".toml":
        with at(file=os.fspath(path)):
            need(not _meant_as_lesson(path), "misnamed")
        return None
    level = Lesson.load(path)
    if taken := id_taken(level.id, os.fspath(path), others):
        raise taken
    return level


def _meant_as_lesson(path: Path) -> bool:
    try:
        return ".toml" in path.name.lower() or "goal" in documents.parse(documents.read_file(path))
    except TutorError:
        return bool(get_close_matches(path.suffix.lower(), [".toml"], cutoff=0.85))
