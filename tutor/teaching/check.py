"""`tutor check`: replay lessons through the learner's own controller, and report on each."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.core.errors import NotationError, TutorError, at
from tutor.files.documents import PathLike
from tutor.files.listing import is_litter
from tutor.registry import GAMES
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.attempt.wording import LessonWording
from tutor.teaching.course import built_in, id_taken
from tutor.teaching.drills.making import played_out
from tutor.teaching.folders import CourseFolder, read_course
from tutor.teaching.goals.play import Playing
from tutor.teaching.goals.search import Script
from tutor.teaching.goals.task import Answer, Ask, need, rules_in
from tutor.teaching.lesson import Lesson
from tutor.teaching.walkthrough.stops import Stop
from tutor.text.catalogue import LANGUAGES, say
from tutor.text.errors import describe

# These decide no play and no score, so a level must teach them but none need test them.
NOT_TESTED = ("deck", "deal", "lead-rotation")


@dataclass(frozen=True)
class Report:
    id: str
    game: str
    rules: tuple[str, ...]  # declared, and shown to be at work
    languages: tuple[str, ...]
    test: bool
    problems: tuple[TutorError, ...]
    remarks: tuple[str, ...] = ()  # the ids of messages on what is no fault

    @property
    def ok(self) -> bool:
        return not self.problems


def check(
    paths: Sequence[PathLike] = (), tell: Callable[[TutorError], object] = lambda _: None
) -> list[Report]:
    """A report on each lesson in these files and folders, or on the built-in courses.

    A file that is not a lesson raises a TutorError. `tell` hears of all that a folder's course leaves out.
    """
    if not paths:
        return [_with_remarks(lesson, languages=LANGUAGES) for lesson in built_in()]
    reports = []
    for path in (os.fspath(each) for each in paths):
        if os.path.isdir(path):
            reports += check_course(read_course(path), tell)
        elif not is_litter(path):
            reports.append(_with_remarks(Lesson.load(path), file=path))
    return reports


def check_course(folder: CourseFolder, tell: Callable[[TutorError], object]) -> list[Report]:
    for note in folder.left_out():
        tell(note)
    if folder.problems:
        first, *others = folder.problems
        files = ", ".join(os.path.relpath(str(other.place["file"]), folder.path) for other in others)
        raise TutorError("lesson:more-files", first=first, files=files) if others else first
    with at(file=os.fspath(folder.path)):
        need(folder.stages, "empty-folder")
    found: dict[str, tuple[Lesson, str]] = {}
    for stage in folder.stages:
        for level, file in zip(stage.levels, stage.files, strict=True):
            found.setdefault(level.id, (level, file))
    return [_with_remarks(lesson, file=file) for lesson, file in found.values()]


def _with_remarks(lesson: Lesson, *, languages: Iterable[str] = (), file: str = "") -> Report:
    """The lesson's report, which also mentions it if the opponents will not defend from the start."""
    report = check_lesson(lesson, languages=languages, file=file)
    defence = lesson.task().defence if report.ok else None
    if defence is None or defence.passing(lesson.position):
        return report
    if defence.sure[lesson.position] is None:
        return replace(report, remarks=("lesson-check-too-large-to-defend",))
    return replace(report, remarks=("lesson-check-no-sure-move",))


def check_lesson(lesson: Lesson, *, languages: Iterable[str] = (), file: str = "") -> Report:
    """`languages` are those in which every text must be given."""
    met: set[str] = set()
    problems: list[TutorError] = []
    try:
        with at(**({"file": file} if file else {})):
            (_prove if lesson.goal.is_judged else _prove_script)(lesson, met)
            unused = [rule for rule in lesson.rules if rule not in met]
            need(not unused, "rule-unused", rules=", ".join(unused), used=", ".join(sorted(met)) or "–")
    except TutorError as error:
        problems.append(error)
    if file and (taken := id_taken(lesson.id, file)):
        problems.append(taken)
    if missing := [lang for lang in languages if lang not in lesson.languages]:
        problems.append(TutorError("lesson:untranslated", languages=", ".join(missing)))
    rules = tuple(rule for rule in lesson.rules if rule in met)
    return Report(lesson.id, lesson.game, rules, lesson.languages, lesson.test, tuple(problems))


def _prove(lesson: Lesson, met: set[str]) -> None:
    attempt = Attempt(lesson).settle()
    task, start = attempt.task, attempt.deal
    # The script is what needs proof: a sure move passes against any replies, and the solver refutes the rest.
    task.defence = None
    need(task.right(start), "unsolvable")
    refused = False
    while attempt.status == "asking":
        right = task.right(attempt.deal)
        for answer in _choices(attempt.ask, attempt.deal, right):
            tried = _try(attempt, answer, met)
            # A choice that is lost but not yet over is played on, to hear its reason.
            while answer not in right and tried.status == "asking" and not tried.mistakes:
                tried = _try(tried, tried.deal.legal_moves()[0], met)
            if answer not in right:
                need(tried.mistakes and tried.feedback("en"), "no-reason", answer=str(answer))
                refused = True
        attempt = _try(attempt, _hinted(attempt), met)
        need(not attempt.mistakes, "hints-fail")
    need(attempt.status == "solved", "hints-fail")
    refused = refused or (isinstance(task, Playing) and task.search().can_end(start, False))
    need(refused or _can_slip(lesson), "cannot-fail")
    need(task.is_fair(), "needs-unseen")


def _prove_script(lesson: Lesson, met: set[str]) -> None:
    """A level that is watched, or played with the coach. Only its stops, if it has any, can be unsound."""
    lesson.task()
    coached = lesson.goal.type == "coached"
    end = played_out(lesson.position, Script(lesson).reply) if coached else lesson.deal
    met.update(_rules_since(lesson.position, end))
    for index, step in enumerate(lesson.steps):
        if step.ask:
            with at(step=index + 1):
                _prove_stop(stop := Stop(lesson, index))
            met.update(stop.rules)


def _prove_stop(stop: Stop) -> None:
    deal, ask = stop.deal, stop.task.ask(stop.deal)
    right = stop.task.right(deal)
    need(right, "unsolvable")
    choices = list(_choices(ask, deal, right))
    need(any(answer not in right for answer in choices), "cannot-fail")
    for answer in [*right, *choices]:
        reasons = stop.verdict(answer).reasons
        words = [LessonWording(stop.question, lang).lines(reasons) for lang in LANGUAGES]
        need(answer in right or all(words), "no-reason", answer=str(answer))
    if ask.kind == "move" and stop.scripted and stop.scripted not in right:
        raise NotationError("walk:script-wrong", move=stop.scripted)
    for move, _ in stop.step.replies:
        if move not in choices:
            raise NotationError("walk:reply-unused", move=move)
    need(stop.task.is_fair(), "needs-unseen")


def _can_slip(lesson: Lesson) -> bool:
    """Whether opponents who defend would refute some move on the way to the goal."""
    attempt = Attempt(lesson).settle()
    while attempt.task.defence and attempt.status == "asking":
        right = attempt.task.right(attempt.deal)
        if len(right) < len(attempt.deal.legal_moves()):
            return True
        attempt.answer(right[0])
        attempt.settle()
    return False


def _hinted(attempt: Attempt) -> Answer:
    hinted = copy(attempt)
    for _ in range(3):
        hinted.next_hint()
        for lang in LANGUAGES:
            hinted.hint_lines(lang)
    answer = hinted.hint.answer if hinted.hint else None
    need(answer is not None, "hints-fail")
    return answer


def _try(attempt: Attempt, answer: Answer, met: set[str]) -> Attempt:
    """A copy of the attempt after an answer, with its rules noted and its words said in every language."""
    tried = copy(attempt)
    tried.answer(answer)
    tried.settle()
    met.update(rules_in(tried.judgement.reasons), _rules_since(tried.lesson.opening, tried.deal))
    for lang in LANGUAGES:
        attempt.goal(lang)
        tried.feedback(lang)
    return tried


def _rules_since(opening: Deal, end: Deal) -> tuple[str, ...]:
    """Those of the moves after `opening`, and of the dealing if the level opens with it."""
    first = len(opening.moves) + 1 if opening.moves else 0
    return rules_in(event for step in end.history()[first:] for event in step.events())


def _choices(ask: Ask, deal: Deal, right: list[Answer]) -> Iterator[Answer]:
    """Every move or option; of the very many picks and orders, those one slip away from the right one."""
    if ask.kind == "move":
        yield from deal.moves_to_try()
    yield from ask.options
    if isinstance(best := right[0], Cards):
        if ask.kind == "pick":
            yield from (Cards(sorted(set(best) ^ {card})) for card in ask.cards)
            return
        for one, other in combinations(best, 2):
            yield Cards({one: other, other: one}.get(card, card) for card in best)


def uncovered(reports: Iterable[Report]) -> dict[str, list[str]]:
    """The rules, as `game/id`, that no sound level teaches, and those that none tests unaided."""
    covered = {(report.game, rule, report.test) for report in reports if report.ok for rule in report.rules}
    rules = [(game.id, rule) for game in GAMES.values() for rule in game.rules]
    return {
        "untaught": [f"{game}/{rule}" for game, rule in rules if (game, rule, False) not in covered],
        "untested": [
            f"{game}/{rule}"
            for game, rule in rules
            if rule not in NOT_TESTED and (game, rule, True) not in covered
        ],
    }


def as_text(reports: Sequence[Report], lang: str = "en") -> str:
    lines = []
    for report in reports:
        message = "lesson-check-ok" if report.ok else "lesson-check-failed"
        lines.append(say(lang, message, id=report.id, game=report.game, rules=", ".join(report.rules) or "–"))
        lines += [f"    {describe(problem, lang)}" for problem in report.problems]
        lines += [f"    {say(lang, remark)}" for remark in report.remarks]
    passed = sum(report.ok for report in reports)
    return "\n".join([*lines, say(lang, "lesson-check-total", passed=passed, total=len(reports))])


def as_record(reports: Sequence[Report]) -> dict[str, Any]:
    """What `--json` prints."""
    levels = []
    for report in reports:
        level = {key: getattr(report, key) for key in ("id", "game", "rules", "languages", "ok")}
        level["problems"] = [str(problem) for problem in report.problems]
        if report.remarks:
            level["remarks"] = [say("en", remark) for remark in report.remarks]
        levels.append(level)
    return {"levels": levels}
