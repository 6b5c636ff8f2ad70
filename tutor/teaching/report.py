"""A class's progress files side by side: who has done what, and which rules the class gets wrong."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import NamedTuple

from tutor.core.cards import shorten
from tutor.core.errors import TutorError, at
from tutor.files import documents, fields, links
from tutor.registry import GAMES
from tutor.teaching.course import Stage, built_in, taught_games
from tutor.teaching.progress import Progress
from tutor.text import say
from tutor.text.words import game_name, rule_title

_LINK = re.compile(r"\s*\S*#/class/(\S+)\s*")
_RULES_LISTED = 10


class Trouble(NamedTuple):
    game: str
    rule: str
    weak: int  # pupils with a recent mistake that they have not made good
    met: int  # pupils who have been asked about it


def read_pupil(text: str, file: str) -> Progress:
    """From a progress file, or the link that holds one. Without a name it goes by the file's."""
    with at(file=file):
        progress = Progress.from_file(links.unpack(link[1]) if (link := _LINK.fullmatch(text)) else text)
        name = (
            progress.name or "".join(filter(str.isprintable, PurePath(file).stem))[: fields.MAX_NAME].strip()
        )
    return replace(progress, name=name or "?", helped={})


def read_files(names: Iterable[str]) -> tuple[list[Progress], list[TutorError]]:
    """The pupils in some files, folders of files and links, and an error for each that cannot be read."""
    files = []
    for name in names:
        files += sorted(map(str, Path(name).glob("[!.]*"))) if os.path.isdir(name) else [name]
    pupils, problems = [], []
    for file in files:
        try:
            if _LINK.fullmatch(file):
                pupils.append(read_pupil(file, shorten(file)))
            elif not os.path.isdir(file):
                with at(file=file):
                    pupils.append(read_pupil(documents.read_file(file), file))
        except TutorError as error:
            problems.append(error)
    return newest(pupils), problems


def newest(files: Iterable[Progress]) -> list[Progress]:
    """Each pupil's latest, by name. Within a day, the one with more work in it is the later."""

    def age(progress: Progress) -> tuple[object, ...]:
        tries = sum(results.tries for results in progress.rules.values())
        return progress.date, progress.resets, tries, sum(progress.stars.values())

    latest = {
        " ".join(unicodedata.normalize("NFKC", each.name).casefold().split()): each
        for each in sorted(files, key=age)
    }
    return [latest[name] for name in sorted(latest)]


def overview(pupils: Sequence[Progress], stages: Sequence[Stage], lang: str) -> list[list[str]]:
    """A heading, then a row a pupil: what is solved of each of a teacher's stages, and the latest exams."""
    games = [game for game in taught_games() if any(pupil.exams_of(game) for pupil in pupils)]
    head = [say(lang, f"class-{column}") for column in ("name", "date", "solved", "stars")]
    head += [
        *(stage.title(lang) for stage in stages),
        *(say(lang, "class-exam", game=game_name(game, lang)) for game in games),
    ]
    rows = [head]
    for pupil in pupils:
        done = [
            f"{sum(level.id in pupil.stars for level in stage.levels)}/{len(stage.levels)}"
            for stage in stages
        ]
        exams = [
            next((f"{len(exam.right)}/{len(exam.right + exam.missed)}" for exam in pupil.exams_of(game)), "–")
            for game in games
        ]
        rows.append(
            [
                pupil.name,
                pupil.date or "–",
                str(len(pupil.stars)),
                str(sum(pupil.stars.values())),
                *done,
                *exams,
            ]
        )
    return rows


def troubles(pupils: Sequence[Progress]) -> list[Trouble]:
    """The rules that most pupils get wrong, the worst first."""
    found = []
    for game in GAMES.values():
        for rule in game.rules:
            results = [pupil.results(game.id, rule) for pupil in pupils]
            found.append(
                Trouble(
                    game.id,
                    rule,
                    sum(each.weakness > 0 for each in results),
                    sum(each.tries > 0 for each in results),
                )
            )
    return sorted((each for each in found if each.weak), key=lambda each: (-each.weak, each.met))[
        :_RULES_LISTED
    ]


def as_text(pupils: Sequence[Progress], stages: Sequence[Stage], lang: str = "en") -> str:
    rows = overview(pupils, stages, lang)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if wrong := troubles(pupils):
        lines += ["", say(lang, "class-troubles")]
    for game, rule, weak, met in wrong:
        lines.append(
            f"  {rule_title(game, rule, lang)} ({game}/{rule}): {say(lang, 'class-weak', weak=weak, met=met)}"
        )
    return "\n".join(lines)


def as_csv(pupils: Sequence[Progress], stages: Sequence[Stage]) -> str:
    """The teacher's levels come first, then the built-in ones, then any other that a pupil has solved."""
    levels = [*(level for stage in stages for level in stage.levels), *built_in()]
    ids = dict.fromkeys(
        [*(level.id for level in levels), *sorted(id for pupil in pupils for id in pupil.stars)]
    )
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(["name", "date", "solved", "stars", *map(_as_text_cell, ids)])
    for pupil in pupils:
        stars = [pupil.stars.get(id, 0) for id in ids]
        writer.writerow([_as_text_cell(pupil.name), pupil.date, len(pupil.stars), sum(stars), *stars])
    return sheet.getvalue()


def _as_text_cell(text: str) -> str:
    """A spreadsheet would run =A1 and shorten 007, and may start a new cell at a semicolon or a tab."""
    guarded = re.sub(r"([;\t\r\n]\s*)(?=[=+@-])", r"\1'", text)
    return guarded if text[:1].isalpha() or re.fullmatch(r"\w[\w-]*[a-z]{2}[\w-]*", text) else f"'{guarded}"
