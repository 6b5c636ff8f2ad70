"""A level in which the learner answers: with a move, a pick, an order or a choice."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from tutor.analysis.solving import Pausing
from tutor.core.deal import Deal
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.goals.task import Answer
from tutor.text.narration import Line
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import aside, stage
from tutor.ui.kit.prose import cheer, markdown, told
from tutor.ui.kit.visit import Screen
from tutor.ui.screens.level.board import Board, hint_button, hint_note
from tutor.ui.screens.level.placement import Placement
from tutor.ui.table.felt import table

_SLICES = 3  # of a search at each tick, which also costs a drawing of the page


class PuzzleScreen(Screen):
    fleeting = ("thinking",)

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.visit)
        self.placement = placement
        self.lesson = placement.lesson
        self.counted = False  # toward mastery, which a position does once
        self._begin(None)

    def _begin(self, before: Attempt | None) -> None:
        self.attempt = Attempt(self.lesson)
        self.board = Board(self.lesson)
        self.stamp = stamp()
        self.thinking: tuple[Pausing[None], Callable[[], object]] | None = None  # a search, then a step
        self._carry(before)

    def _carry(self, before: Attempt | None) -> None:
        if self.attempt.status != "solved":
            _, mistakes, hints = self.placement.help_taken(before)
            self.attempt.carry(mistakes, hints)

    def _restart(self) -> None:
        self._do(self.attempt.leave_lost_line)
        self._begin(self.attempt)

    def so_far(self) -> tuple[Deal, int, int]:
        attempt = self.attempt
        return attempt.deal, len(attempt.mistakes), attempt.stars if attempt.status == "solved" else 0

    def follow(self) -> None:
        self._carry(None)

    def _do(self, step: Callable[[], object]) -> None:
        """Take a step of the attempt, and count what came of it."""
        attempt = self.attempt
        mistakes = len(attempt.mistakes)
        hints = attempt.hints
        was_solved = attempt.status == "solved"
        step()
        self.stamp = stamp()
        if (len(attempt.mistakes), attempt.hints) != (mistakes, hints):
            self.placement.helped(len(attempt.mistakes), attempt.hints)
        if attempt.mistakes and not mistakes:
            self._count(attempt.mistakes[0], right=False)
        if attempt.status == "solved" and not was_solved:
            if not (attempt.mistakes or attempt.hints):
                self._count(self.lesson.rules, right=True)
            self.placement.solved(attempt.stars)

    def _count(self, rules: tuple[str, ...], *, right: bool) -> None:
        if not self.counted:
            self.counted = True
            self.placement.count(rules, right=right)

    def _after_thought(self, answer: Answer, step: Callable[[], object]) -> None:
        """A long search goes on at the ticks of the timer, and the step waits for it."""
        if not self.thinking:
            self.thinking = self.attempt.think(answer), step
            self._think()

    def _think(self) -> None:
        assert self.thinking
        search, step = self.thinking
        self.stamp = stamp()
        if len(list(islice(search, _SLICES))) < _SLICES:
            self.thinking = None
            step()

    def _answer(self, answer: Answer) -> None:
        self._after_thought(answer, partial(self._judge, answer))

    def _judge(self, answer: Answer) -> None:
        self._do(partial(self.attempt.answer, answer))
        if self.attempt.judgement.passed is False:
            self.board.clear_wrong()

    def timer(self) -> Timer | None:
        if self.thinking:
            return Timer(0.01, self.stamp, self._think)
        if not self.attempt.due:
            return None
        return Timer(1.4 if self._needs_a_look() else 0.55, self.stamp, partial(self._do, self.attempt.tick))

    def _needs_a_look(self) -> bool:
        """A finished trick, a card off the stock and a card taken in hand each need a moment to be seen."""
        deal = self.attempt.deal
        before = deal.previous
        if before is None or deal.last_move is None:
            return False
        changed = (before.trick_winners, before.stock) != (deal.trick_winners, deal.stock)
        return (changed and deal is not self.lesson.opening) or bool(before.taken_openly(deal.last_move))

    def saved(self) -> Any:
        return super().saved() | {"attempt": self.attempt.saved()}

    def restore(self, saved: Any) -> None:
        attempt = Attempt.restore(self.lesson, saved["attempt"])
        if attempt.status == "solved" and self.placement.is_forgotten():
            return
        if "picked" in saved:  # as format 1 of the unfinished work had it
            saved = {"board": {"picked": saved["picked"], "mover": {"kept": {"set": saved["kept"]}}}}
        super().restore(saved)
        self.attempt = attempt
        self._carry(None)

    def announcement(self) -> str:
        attempt, lang = self.attempt, self.visit.lang
        lines = attempt.hint_lines(lang) or [*attempt.story(lang)[-4:], *attempt.feedback(lang)]
        ending = {"solved": self.say("ui-stars", count=attempt.stars), "asking": attempt.goal(lang)}
        return " ".join([*(line.text for line in lines), ending.get(attempt.status, "")])

    def draw(self) -> Node:
        attempt, lang = self.attempt, self.visit.lang
        scene = self.board.scene(attempt, lang, self.stamp, self._answer, attempt.last_answer)
        scene.taught = self.placement.taught
        scene.overlay = self.placement.chart() or scene.overlay
        thinking = h("p.note", self.say("learn-thinking"), role="status") if self.thinking else None
        head = self.placement.head(self.placement.skip(solved=attempt.status == "solved"))
        text = [thinking, self.placement.warning(), self.text()]
        return stage(self.visit, head, table(scene, lang), text, self.controls(), moment=self.stamp)

    def text(self) -> Child:
        """The newest words come first, and what has been read before them is an aside."""
        attempt, lesson, visit, lang = self.attempt, self.lesson, self.visit, self.visit.lang
        feedback, story = attempt.feedback(lang), attempt.story(lang)
        notes = [h("div.note", markdown(note, lang)) for note in attempt.notes(lang)]
        task = [markdown(lesson.prompt(lang), lang), self.placement.example()]
        decided = attempt.status in ("solved", "failed")
        if decided:  # the reason stands alone, and the moves that led to it wait behind "More"
            feedback += [Line("", (), line.text) for line in story]
        reason = partial(told, visit, lesson.game, feedback, about=attempt.about)
        if attempt.status == "solved":
            praise = cheer(visit, attempt.stars, f"learn-cheer-{attempt.stars}")
            verdict = h("div.note.good.stack", praise, reason(closing=markdown(lesson.closing(lang), lang)))
            editor = self.placement.editor_button(attempt.deal)
            return [verdict, aside(self.placement.afterword(), notes, editor)]
        mistake = h("div.note.bad", reason(chips=not attempt.hint)) if feedback else None
        if decided:
            return [mistake, aside(notes, task)]
        earlier: Child = [task, notes]
        if len(attempt.deal.moves) > len(lesson.position.moves):
            so_far = told(visit, lesson.game, story, chips=not (feedback or attempt.hint), about=lesson.rules)
            earlier = [notes, so_far if story else None, aside(task)]
        if hint := hint_note(visit, attempt):
            return [hint, aside(mistake, earlier)]
        return [mistake, aside(earlier)] if mistake else earlier

    def retry_button(self, *mods: str) -> Node:
        retry = partial(self._do, self.attempt.retry)
        return button(
            self.say("learn-try-again"), "retry", retry, *mods, stamp=self.stamp, data_focus=self.stamp
        )

    def controls(self) -> Child:
        attempt, onward = self.attempt, self.placement.onward()
        status, hint = attempt.status, attempt.hint
        if status == "failed":
            main = self.retry_button("primary")
        else:
            go = onward[1] if onward and status == "solved" else None
            label = [self.say(onward[0]) if onward else "", shape("next")]
            focus = self.stamp if go else None
            main = button(label, "onward", go, "primary" if go else "", stamp=self.stamp, data_focus=focus)
        restart = button(self.say("learn-restart"), "restart", self._restart)
        next_hint = partial(self._do, attempt.next_hint)
        take_hint = partial(self._after_thought, None, next_hint) if status == "asking" else None
        hints = hint_button(self.visit, hint.step if hint else 0, take_hint, self.stamp)
        return h("div.buttons.level-buttons", restart, hints, main if onward or status == "failed" else None)
