"""A class's progress files side by side: who has done what, and which rules the class gets wrong."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor.registry import GAMES
from tutor.teaching.course import Stage, built_in, taught_games
from tutor.teaching.progress import Progress
from tutor.teaching.pupils import News, labelled
from tutor.text import say
from tutor.text.words import game_name, isolated, rule_title

OUTCOMES = ("added", "replaced", "held", "apart", "refused")
_RULES_LISTED = 10


class Trouble(NamedTuple):
    game: str
    rule: str
    weak: int  # pupils with a recent mistake that they have not made good
    met: int  # pupils who have been asked about it


def news_line(news: News, lang: str) -> str:
    outcome = say(lang, f"class-news-{news.outcome}")
    return f"{isolated(news.file)}: {outcome}: {isolated(news.pupil)}"


def overview(pupils: Sequence[Progress], stages: Sequence[Stage], lang: str) -> list[list[str]]:
    """A heading, then a row a pupil: what is solved of each of a teacher's stages, and the latest exams."""
    games = [game for game in taught_games() if any(pupil.exams_of(game) for pupil in pupils)]
    head = [say(lang, f"class-{column}") for column in ("name", "date", "solved", "stars")]
    head += [
        *(stage.title(lang) for stage in stages),
        *(say(lang, "class-exam", game=game_name(game, lang)) for game in games),
    ]
    rows = [head]
    for label, pupil in labelled(pupils).items():
        done = [
            f"{sum(level.id in pupil.stars for level in stage.levels)}/{len(stage.levels)}"
            for stage in stages
        ]
        exams = [
            next((f"{len(exam.right)}/{len(exam.right + exam.missed)}" for exam in pupil.exams_of(game)), "–")
            for game in games
        ]
        totals = [str(len(pupil.stars)), str(sum(pupil.stars.values()))]
        rows.append([label, pupil.date or "–", *totals, *done, *exams])
    return rows


def troubles(pupils: Sequence[Progress]) -> list[Trouble]:
    """The rules that most pupils get wrong, the worst first."""
    found = []
    for game in GAMES.values():
        for rule in game.rules:
            results = [pupil.results(game.id, rule) for pupil in pupils]
            weak = sum(each.weakness > 0 for each in results)
            if weak:
                found.append(Trouble(game.id, rule, weak, sum(each.tries > 0 for each in results)))
    return sorted(found, key=lambda each: (-each.weak, each.met))[:_RULES_LISTED]


def as_text(pupils: Sequence[Progress], stages: Sequence[Stage], lang: str = "en") -> str:
    rows = overview(pupils, stages, lang)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(isolated, map(str.ljust, row, widths))).rstrip() for row in rows]
    if wrong := troubles(pupils):
        lines += ["", say(lang, "class-troubles")]
    for game, rule, weak, met in wrong:
        count = say(lang, "class-weak", weak=weak, met=met)
        lines.append(f"  {rule_title(game, rule, lang)} ({game}/{rule}): {count}")
    return "\n".join(lines)


def for_excel(pupils: Sequence[Progress], stages: Sequence[Stage], lang: str) -> str:
    """Excel needs the mark to read UTF-8, and splits at semicolons where the comma is the decimal sign."""
    return "\ufeff" + as_csv(pupils, stages, say(lang, "class-csv-separator"))


def as_csv(pupils: Sequence[Progress], stages: Sequence[Stage], separator: str = ",") -> str:
    """The teacher's levels come first, then the built-in ones, then any other that a pupil has solved."""
    levels = [*(level for stage in stages for level in stage.levels), *built_in()]
    ids = dict.fromkeys(
        [*(level.id for level in levels), *sorted(id for pupil in pupils for id in pupil.stars)]
    )
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=separator, lineterminator="\n")
    writer.writerow(["name", "date", "solved", "stars", *map(_as_text_cell, ids)])
    for label, pupil in labelled(pupils).items():
        stars = [pupil.stars.get(id, 0) for id in ids]
        writer.writerow([_as_text_cell(label), pupil.date, len(pupil.stars), sum(stars), *stars])
    return sheet.getvalue()


def _as_text_cell(text: str) -> str:
    """A spreadsheet would run =A1 and shorten 007, and may start a new cell at any separator."""
    guarded = re.sub(r"([,;\t\r\n]\s*)(?=[=+@-])", r"\1'", text)
    return guarded if text[:1].isalpha() or re.fullmatch(r"\w[\w-]*[a-z]{2}[\w-]*", text) else f"'{guarded}"
