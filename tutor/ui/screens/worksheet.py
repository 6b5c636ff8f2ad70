"""A stage on paper: several positions to a page, and the answer key on a page of its own."""

from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote

from tutor.art.marks import in_sight, pointers
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.course import Stage
from tutor.teaching.lesson import Lesson
from tutor.teaching.walkthrough.stops import Stop
from tutor.text import say
from tutor.text.words import listed
from tutor.ui.kit.controls import button, link
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.prose import markdown, rich
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.level.board import Board, question_picture, undrawn_facts

_ANSWERS_LISTED = 13  # every bid, or every card of a hand


class WorksheetScreen(Screen):
    section = "learn"

    def __init__(self, visit: Visit, stage: Stage) -> None:
        super().__init__(visit)
        self.stage = stage
        self.exercises = [exercise for level in stage.levels for exercise in _exercises(level)]

    def draw(self) -> Node:
        visit, title = self.visit, self.stage.title(self.visit.lang)
        # The browser prints; there is nothing for Python to do.
        printer = button(self.say("book-print"), "print", lambda: None, "primary", data_print=True)
        key = h(
            "div.answer-key",
            h("h2", self.say("class-answers", stage=title)),
            h("ol.stack", [_answer(lesson, visit.lang) for lesson, _ in self.exercises]),
        )
        return h(
            "div.page.worksheet",
            h("div.book-bar", link(["‹ ", self.say("teach-title")], "teach"), printer),
            h("div.worksheet-head", visit.heading(title), h("p.blank", self.say("class-name"), ":")),
            [h("ol.exercises", [_question(*each, visit.lang) for each in self.exercises]), key]
            if self.exercises
            else h("p.note", self.say("class-no-questions")),
        )


def _exercises(level: Lesson) -> Iterator[tuple[Lesson, tuple[str, ...]]]:
    """What a pencil can answer: a puzzle, or each stop of a walkthrough with the marks that lead up to it."""
    if level.goal.is_judged:
        yield level, ()
    for index, step in enumerate(level.steps):
        if step.ask:
            yield Stop(level, index).question, level.steps[index - 1].marks if index else ()


def _question(lesson: Lesson, marks: tuple[str, ...], lang: str) -> Node:
    """Without a level's title and prompt, which teach, and so would answer this question or the next."""
    board = Board(lesson)
    attempt, scene = board.asked, board.at_the_question(lang)
    picture = question_picture(scene, lang, bare=True)
    picture.canvas.on_paper = True
    sight = in_sight(picture.view, picture.hands, picture.trick)
    table = picture.drawn(marks=[mark for mark in marks if pointers([mark], sight)])
    heading = h("h2", rich(attempt.goal(lang), lang))
    if lesson.is_stop and lesson.prompt:  # a stop's prompt is its question
        heading = h("div.asked", rich(attempt.lead_up(lang), lang), markdown(lesson.prompt(lang), lang))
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
        for _ in range(3):
            attempt.next_hint()
        if attempt.hint is None or attempt.hint.answer is None:  # a lesson that fails its check
            break
        best = attempt.hint.answer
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
