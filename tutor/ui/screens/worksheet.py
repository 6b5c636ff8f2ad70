"""A stage on paper: several positions to a page, and the answer key on a page of its own."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from tutor.art.marks import in_sight, pointers
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.attempt.hints import hint_for
from tutor.teaching.course import Stage
from tutor.teaching.lesson import Lesson
from tutor.teaching.walkthrough.stops import Stop
from tutor.text import say
from tutor.text.voice import joined
from tutor.text.words import listed
from tutor.ui.kit.controls import back_link, print_button
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.prose import markdown, rich
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.level.board import Board, question_picture, undrawn_facts

_ANSWERS_LISTED = 13  # every bid, or every card of a hand


class WorksheetScreen(Screen):
    def __init__(self, visit: Visit, stage: Stage) -> None:
        super().__init__(visit)
        self.stage = stage
        exercises = [exercise for level in stage.levels for exercise in _exercises(level)]
        self.exercises = sorted(exercises, key=lambda exercise: exercise.part)

    def draw(self) -> Node:
        visit, title = self.visit, self.stage.title(self.visit.lang)
        key = h(
            "div.answer-key",
            h("h2", self.say("class-answers", stage=title)),
            h("ol.stack", [_answer(each.lesson, visit.lang) for each in self.exercises]),
        )
        return h(
            "div.page.worksheet",
            h("div.book-bar", back_link(self.say("teach-title"), "teach"), print_button(visit)),
            [self._parts(title), key]
            if self.exercises
            else [visit.heading(title), h("p.note", self.say("class-no-questions"))],
        )

    def _parts(self, title: str) -> Iterator[Node]:
        """Each starts a page, so that it can be handed out once the one before is done."""
        count, number = self.exercises[-1].part + 1, 1
        for part, group in groupby(self.exercises, key=lambda exercise: exercise.part):
            name = [title, count > 1 and f" · {self.say('class-part', number=part + 1, count=count)}"]
            heading = h("h2.title", name) if part else self.visit.heading(name)
            questions = [_question(each.lesson, each.marks, self.visit.lang) for each in group]
            head = h("div.worksheet-head", heading, h("p.blank", self.say("class-name"), ":"))
            yield h(
                "div.stack.worksheet-part",
                head,
                h("ol.exercises", questions, start=number, style=f"--before:{number - 1}"),
            )
            number += len(questions)


class _Exercise(NamedTuple):
    lesson: Lesson
    marks: tuple[str, ...] = ()
    part: int = 0


def _exercises(level: Lesson) -> Iterator[_Exercise]:
    """What a pencil can answer: a puzzle, or each stop of a walkthrough with the marks that lead up to it."""
    if level.goal.is_judged:
        yield _Exercise(level)
    part = 0
    beside: list[Stop] = []
    for index, step in enumerate(level.steps):
        if not step.ask:
            continue
        stop = Stop(level, index)
        if any(_gives_away(stop, earlier) for earlier in beside):
            part += 1
            beside = []
        beside.append(stop)
        yield _Exercise(stop.question, level.steps[index - 1].marks if index else (), part)


def _gives_away(later: Stop, earlier: Stop) -> bool:
    """Whether the later stop's picture may show the answer to an earlier one of the same deal."""
    if later.task.about != "trick" or later.question.open:
        return True  # it shows the bids, the tricks won and what is left of the hands
    asked = earlier.question.deal
    last = max(trick_number(earlier.deal), trick_number(asked.previous or asked))
    shown = later.deal.previous if later.step.looks_back else later.deal
    # Its trick shows who took the one before, and what trump was at the end of that.
    return trick_number(shown or later.deal) <= last + 1


def _question(lesson: Lesson, marks: tuple[str, ...], lang: str) -> Node:
    """Without a level's title and prompt, which teach, and so would answer this question or the next."""
    board = Board(lesson)
    attempt, scene = board.asked, board.at_the_question(lang)
    picture = question_picture(scene, lang, bare=True)
    picture.canvas.on_paper = True
    if scene.about == "trick":
        picture.words = dict.fromkeys(picture.words, "")
    sight = in_sight(picture.view, picture.hands, picture.trick)
    table = picture.drawn(marks=[mark for mark in marks if pointers([mark], sight)])
    prompt = lesson.prompt(lang) if lesson.is_stop else ""
    # A stop's prompt may ask the question in its own words, or only lead up to it.
    question = "" if "?" in prompt else attempt.question(lang)
    if prompt:
        heading = h("div.asked", markdown(joined([attempt.lead_up(lang), prompt, question]), lang))
    else:
        heading = h("h2", rich(attempt.goal(lang), lang))
    of_cards = attempt.task.about not in ("dealing", "deck")
    options = [h("span", "☐ ", rich(attempt.label(option, lang), lang)) for option in attempt.ask.options]
    return h(
        "li.exercise",
        heading,
        of_cards and h("img", src=f"data:image/svg+xml,{quote(table.svg)}", alt=table.title),
        [h("p", rich(fact, lang)) for fact in undrawn_facts(scene, lang)],
        h("p.blanks", options) if options else h("p.blank"),
    )


@lru_cache(maxsize=64)  # the search for an exchange takes seconds
def _answer(lesson: Lesson, lang: str) -> Node:
    attempt = Attempt(lesson).settle()
    steps: list[str] = []
    unlisted = False
    while attempt.status == "asking":
        best = hint_for(attempt.task, attempt.deal, 3).answer
        if best is None:  # a lesson that fails its check
            break
        # Later steps depend on the first, so only a lone step lists every right answer.
        others = [each for each in attempt.task.right(attempt.deal) if each != best]
        attempt.answer(best)
        alone = not steps and attempt.settle().status == "solved"
        answers = [best, *others][:_ANSWERS_LISTED] if alone else [best]
        unlisted = unlisted or len(answers) <= len(others)
        steps.append(listed((attempt.label(each, lang) for each in answers), lang, "or"))
        attempt.settle()
    why = " ".join(line.text for line in attempt.feedback(lang))
    return h(
        "li",
        rich(lesson.title(lang), lang),
        ": ",
        h("strong", rich(" → ".join(steps) or "–", lang)),
        ". ",
        say(lang, "class-more-answers") + " " if unlisted else None,
        rich(why, lang),
        h("div.lead", markdown(lesson.prompt(lang), lang)),
    )
