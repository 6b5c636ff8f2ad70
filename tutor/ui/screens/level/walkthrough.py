"""A script to step through, with its author's words and marks, and the stops at which it asks."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from tutor.art.marks import Pointer, pointers, seen_from
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.attempt.wording import LessonWording
from tutor.teaching.goals.search import played
from tutor.teaching.goals.task import Answer
from tutor.teaching.walkthrough.moments import Moment, moments_of
from tutor.teaching.walkthrough.stops import Stop
from tutor.text.narration import Line
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import aside
from tutor.ui.kit.prose import cheer, markdown, paragraphs_of, rich, rule_chip, told
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.deal_contents import Chapter, chapters_of
from tutor.ui.screens.level.answers import Answers, stars_for
from tutor.ui.screens.level.board import Board, hint_button, hint_note, withhold_result
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.stepper import StepperScreen
from tutor.ui.table.scene import Scene


class WalkthroughScreen(StepperScreen):
    """Its steps are the script's moments, and then the closing. None beyond an open stop is shown."""

    fleeting = ("moments",)

    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self.lesson = lesson = placement.lesson
        super().__init__(placement.visit, lesson.deal, seat=lesson.seat, open_hands=lesson.open)
        self.you = lesson.seat
        self.taught = lesson.rules
        self.moments = [*moments_of(lesson), Moment(lesson.deal, explains=False)]
        self.history = tuple(moment.deal for moment in self.moments)
        self.stop_of = cache(partial(Stop, lesson))
        self.answers = Answers()
        self.counted: set[int] = set()  # toward mastery, which a stop does once
        self.missed_before = placement.help_taken(None).mistakes  # in an earlier go
        self.trial_left = 0  # the positions of a wrong move's line that are on show or still to come
        self.board: Board | None = None  # the controls of the open stop on show
        self.furthest = 0
        self.opening = len(lesson.position.moves)
        self.go_to(self.opening)

    @property
    def moment(self) -> Moment:
        return self.moments[self.step]

    @property
    def trial(self) -> tuple[Deal, ...]:
        """A wrong move being played out, from the position on show."""
        if not self.trial_left or (index := self.moment.stop) is None:
            return ()
        stop = self.stop_of(index)
        return played(stop.deal, stop.verdict(self._last_answer(index)).then).history()[-self.trial_left :]

    @property
    def shown(self) -> Deal:
        return next(iter(self.trial), super().shown)

    @property
    def stops(self) -> list[int]:
        return [moment.stop for moment in self.moments if moment.stop is not None]

    def _is_open(self, moment: Moment) -> bool:
        return moment.stop is not None and moment.stop not in self.answers.solved

    def _withholds(self, moment: Moment) -> bool:
        """Whether a moment has an open stop that asks for the result of its own move."""
        return moment.stop is not None and self._is_open(moment) and self.lesson.steps[moment.stop].looks_back

    @property
    def reach(self) -> int:
        open_stops = (step for step, moment in enumerate(self.moments) if self._is_open(moment))
        return next(open_stops, len(self.moments) - 1)

    @property
    def is_over(self) -> bool:
        return self.step == len(self.moments) - 1

    @property
    def mistakes(self) -> int:
        """The stops missed in this go, or in an earlier one if those were more."""
        return max(len(self.answers.missed), self.missed_before)

    @property
    def stars(self) -> int:
        """0 until the closing has been reached."""
        if self.furthest < len(self.moments) - 1:
            return 0
        return stars_for(self.mistakes, len(self.stops))

    def so_far(self) -> tuple[Deal, int, int]:
        return self.shown, len(self.answers.missed), self.stars

    def go_to(self, step: int) -> None:
        super().go_to(step)
        self.trial_left = 0
        self.furthest = max(self.furthest, self.step)
        self.mover.reset()
        self.rebuild()
        if self.is_over:
            self.placement.solved(self.stars)

    def rebuild(self) -> None:
        self.board = None
        if (index := self.moment.stop) is not None and index not in self.answers.solved:
            self.board = Board(self.stop_of(index).question, self.mover)
            for _ in range(self.answers.hints.get(index, 0)):
                self.board.asked.next_hint()

    def restore(self, saved: Any) -> None:
        self.answers.restore(saved.get("answers", {}))  # the board is rebuilt from them
        super().restore(saved)
        if self.step > self.reach:
            self.step = self.reach
        if self.stars and self.placement.is_forgotten():
            self._restart()

    def _restart(self) -> None:
        self.missed_before = self.placement.help_taken(None).mistakes
        self.answers = Answers()
        self.furthest = 0
        self.go_to(self.opening)

    def _answer(self, index: int, answer: Answer) -> None:
        stop, answers = self.stop_of(index), self.answers
        verdict = stop.verdict(answer)
        answers.last[index] = str(answer)
        if index not in self.counted and not (verdict.passed and index in answers.hints):
            self.placement.count(stop.question.rules, right=bool(verdict.passed))
        self.counted.add(index)
        if verdict.passed:
            answers.solved.add(index)
            self.go_to(self.step + 1 if self._plays_on(stop, answer) else self.step)
            return
        answers.missed.add(index)
        self.placement.helped(self.mistakes, 0)
        self.stamp = stamp()
        self.trial_left = len(verdict.then)
        if self.board:
            self.board.clear_wrong()

    @staticmethod
    def _plays_on(stop: Stop, answer: Answer) -> bool:
        """Whether a right answer is best followed at once by the step's first move."""
        return bool(stop.step.moves) and (isinstance(answer, Move) or bool(stop.task.coming))

    def _take_hint(self, index: int, asked: Attempt) -> None:
        self.answers.take_hint(index)
        self.answers.last.pop(index, None)
        if self.answers.missed:
            self.placement.helped(self.mistakes, 0)
        asked.next_hint()
        self._play_out(self.trial_left)

    def _play_out(self, moves: int = 1) -> None:
        self.trial_left -= moves
        self.stamp = stamp()

    def timer(self) -> Timer | None:
        trial = self.trial
        if not trial:
            return super().timer()
        seconds = 0.7 if trial[0].trick else 1.4  # a finished trick needs a moment to be seen
        return Timer(seconds if trial[1:] else 2.5, self.stamp, self._play_out)

    def lines(self) -> tuple[Line, ...]:
        return super().lines() if self.moment.explains and not self.board else ()

    def _own_step(self) -> Moment:
        """The words and marks of a step that has no moves follow the answer to its stop."""
        moment = self.moment
        if moment.stop is None or self.board or (step := self.lesson.steps[moment.stop]).moves:
            return moment
        return Moment(moment.deal, say=step.say or moment.say, marks=(*moment.marks, *step.marks))

    def pointers(self) -> list[Pointer]:
        if self.trial:
            return super().pointers()
        marks = pointers(self._own_step().marks, seen_from(self.shown, self.seat, self.lesson.open))
        return list(dict.fromkeys([*marks, *(super().pointers() if self.moment.explains else ())]))

    def words(self) -> str:
        return paragraphs_of(h("div", self.text()))

    def head(self) -> Child:
        return self.placement.head(self.placement.skip(solved=bool(self.stars)) if self.stops else None)

    def text(self) -> Child:
        if self.is_over:
            return self._closing()
        lang, moment = self.visit.lang, self.moment
        words = self._own_step().say(lang)
        comment = h("div.note", markdown(words, lang)) if words else None
        opening = self.step == self.opening and [
            self.placement.warning(),
            markdown(self.lesson.prompt(lang), lang),
        ]
        explanation = self._told(self.lines())
        praise = self._praise(self.moments[self.step - 1], played_on=True) if self.step else None
        if moment.stop is None:
            return [opening, praise, comment, explanation]
        if self.board:
            if moment.stop in self.answers.last:  # no hint has been taken since that wrong answer
                help: Child = h("div.note.bad.said", self._verdict(moment.stop))
            else:
                help = hint_note(self.visit, self.board.asked)
            return [not help and [praise, comment], self._question(self.board.asked), help]
        return [self._praise(moment, played_on=False), comment, explanation]

    def _question(self, asked: Attempt) -> Node:
        lang = self.visit.lang
        own = asked.lesson.prompt(lang)
        lead_up = asked.lead_up(lang, beside_table=True)
        question = markdown(own, lang) if own else h("p", rich(asked.question(lang), lang))
        return h("div.said", lead_up and h("p", rich(lead_up, lang)), h("div.asked", question))

    def _praise(self, moment: Moment, *, played_on: bool) -> Child:
        if moment.stop is None or moment.stop not in self.answers.solved:
            return None
        index, lang = moment.stop, self.visit.lang
        stop, answer = self.stop_of(index), self._last_answer(index)
        if played_on and not self._plays_on(stop, answer):
            return None
        label = LessonWording(stop.question, lang).word(answer)
        heading = self.say("walk-answer" if index in self.answers.missed else "walk-right", answer=label)
        praise = h("p.praise", shape("tick"), rich(heading, lang))
        return h("div.note.good.said", praise, self._verdict(index))

    def _last_answer(self, index: int) -> Answer:
        return self.stop_of(index).read(self.answers.last[index])

    def _verdict(self, index: int) -> Child:
        lang, stop, answer = self.visit.lang, self.stop_of(index), self._last_answer(index)
        explained = self.shown.events() if self.lines() else ()
        reasons = [reason for reason in stop.verdict(answer).reasons if reason not in explained]
        lines = LessonWording(stop.question, lang).lines(reasons)
        reply = stop.reply(answer)(lang)
        why = self._told(lines, about=stop.question.rules, chips=not self.lines())
        return [markdown(reply, lang) if reply else None, why]

    def _told(self, lines: Sequence[Line], *, about: Sequence[str] = (), chips: bool = True) -> Child:
        """Only the lesson's own rules are named in sight, so that a newcomer meets few at a time."""
        if not lines:
            return None
        return told(self.visit, self.deal.game, lines, chips=chips, about=about, only=self.lesson.rules)

    def _closing(self) -> Child:
        visit, lang, count, missed = self.visit, self.visit.lang, len(self.stops), self.answers.missed
        message = f"learn-cheer-{self.stars}" if count else "learn-cheer-watched"
        tally = count and h("p", self.say("walk-tally", passed=count - len(missed), count=count))
        rules = dict.fromkeys(rule for index in sorted(missed) for rule in self.stop_of(index).question.rules)
        chips = [rule_chip(visit, self.deal.game, rule) for rule in list(rules)[:3]]
        closing = markdown(self.lesson.closing(lang), lang)
        return [
            h("div.note.good.stack", cheer(visit, self.stars, message), tally or None, closing),
            chips and h("div.chips", h("span.label", self.say("walk-look-again")), chips),
            aside(self.placement.afterword(), self.placement.editor_button(self.deal)),
        ]

    def scene(self) -> Scene:
        scene, lang, deal = super().scene(), self.visit.lang, self.shown
        scene.stock_shown = self.lesson.shown_stock(deal)
        scene.totals = self.lesson.totals
        scene.taught = self.placement.taught
        if self.lesson.test:
            scene.helping = False
        if self.stops:
            scene.tray = []  # to open the hands would give answers away
        if self.trial:
            scene.overlay = None
            scene.ask = self.say("walk-trial")
            return scene
        for moment in self.moments[self.step :]:
            if moment.deal is deal and moment.stop is not None and self._withholds(moment):
                withhold_result(scene, self.stop_of(moment.stop).task)
        if self.board and (index := self.moment.stop) is not None:
            asked = self.board.asked
            stop = self.stop_of(index)
            scene.overlay = None  # a finished deal's cards would cover the totals
            scene.gathered = deal.turn is not None and not stop.step.looks_back
            scene.helping = asked.ask.kind == "move" and asked.helping
            scene.faded = asked.task.about == "trick"
            scene.stamp = self.stamp
            self.board.offer(scene, asked, lang, partial(self._answer, index), None)
            if scene.playable is not None and set(deal.legal_moves()) <= set(stop.right):
                scene.playable = None  # to dim the others would be to answer
        return scene

    def chapters(self) -> list[Chapter]:
        tricks = []
        for moment in self.moments:
            deal = moment.deal
            ahead = moment.stop is not None and not self.lesson.steps[moment.stop].looks_back
            tricks.append(trick_number(deal if ahead and deal.turn is not None else deal.previous or deal))
        chapters = chapters_of(sorted(tricks))
        for chapter in chapters:
            stops = (self.moments[step].stop for step in chapter.steps)
            chapter.stops = [self.answers.state(stop) for stop in stops if stop is not None]
        return chapters

    @property
    def known(self) -> Deal:
        """No further than the learner has been, and never the result that an open stop asks for."""
        deal, waiting = self.history[self.furthest], self.moments[self.reach]
        if waiting.deal is deal and self._withholds(waiting):
            return deal.previous or deal
        return deal

    def buttons(self) -> list[Child]:
        whole, index = len(self.history), self.moment.stop
        middle = self.autoplay_button()
        main = self.step_button("next", [self.say("ui-next"), shape("next")], 1, "ArrowRight", "primary")
        if self.is_over:
            middle = button(self.say("learn-restart"), "restart", self._restart, "small")
            if onward := self.placement.onward():
                main = button(self.say(onward[0]), "onward", onward[1], "primary", data_focus=self.stamp)
        elif self.board and index is not None:
            take = partial(self._take_hint, index, self.board.asked)
            middle = hint_button(self.visit, self.answers.hints.get(index, 0), take, self.stamp, "small")
            if self.trial:
                main = self._way_on("learn-try-again", partial(self._play_out, self.trial_left))
            elif index in self.answers.missed and (right := self.stop_of(index).right):
                main = self._way_on("walk-show-me", partial(self._answer, index, right[0]))
        return [
            self.step_button("first", None, -whole, "Home", hidden=True),
            self.step_button("back", shape("next", "mirrored"), -1, "ArrowLeft"),
            middle,
            main,
            self.step_button("last", None, whole, "End", hidden=True),
        ]

    def _way_on(self, message: str, run: partial[None]) -> Node:
        """It stands where Next does, and takes over its key and the focus."""
        return button(self.say(message), "next", run, "primary", stamp=self.stamp, data_keys="ArrowRight")
