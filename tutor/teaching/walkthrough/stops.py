"""One stop of a walkthrough: its question, its rule, and the verdict on any answer."""

from dataclasses import replace
from functools import cache, cached_property

from tutor.core.events import applying
from tutor.core.moves import Move
from tutor.teaching.attempt.attempt import read_answer
from tutor.teaching.goals.play import Decision, refused
from tutor.teaching.goals.search import TooLarge
from tutor.teaching.goals.stops import BestMove
from tutor.teaching.goals.task import Answer, Judgement, Phrase, rules_in
from tutor.teaching.lesson import Lesson, Text
from tutor.teaching.texts import NO_WORDS
from tutor.text.narration import most_telling


class Stop:
    def __init__(self, lesson: Lesson, index: int) -> None:
        self.step = lesson.steps[index]
        self._asked = lesson.stop(index)
        self._end = lesson.deal
        self.task = self._asked.task()
        self.deal = self.task.start
        # The move with which the deal goes on, if the script has one.
        self.scripted = next(iter(lesson.deal.moves[len(self.deal.moves) :]), None)
        self.verdict = cache(self._verdict)  # some take a search, and each is told at every drawing

    @cached_property
    def right(self) -> list[Answer]:
        """None if the position is too large, which the lesson's check reports."""
        try:
            return self.task.right(self.deal)
        except TooLarge:
            return []

    @cached_property
    def rules(self) -> list[str]:
        """Those at work here. The stop's own is first: one of the lesson's, or the most telling."""
        deal = self.deal
        deciding = self.task.misread()
        found = list(deciding)
        for answer in self.right[:1]:
            if isinstance(answer, Move):
                refusals = (refused(deal, move) for move in deal.moves_to_try())
                found += [rule for refusal in refusals if refusal for rule in refusal.broken]
                found += rules_in(deal.play(answer).events())
            found += rules_in(self.task.judge(deal, answer).reasons)
        if isinstance(self.task, BestMove) and deal.setup.scored:  # it is best by the score that it leads to
            found += rules_in(self._end.events())
        taught = [rule for rule in self._asked.rules if rule in found]
        taught.sort(key=lambda rule: rule not in deciding)
        return most_telling(deal.game, applying(*taught, *found))

    @cached_property
    def question(self) -> Lesson:
        """The stop as a level on its own rule, for hints and for drawing."""
        return replace(self._asked, rules=tuple(self.rules[:1]))

    def read(self, typed: str) -> Answer:
        return read_answer(self.task.ask(self.deal), typed)

    def reply(self, answer: Answer) -> Text:
        return next((words for move, words in self.step.replies if move == answer), NO_WORDS)

    def _verdict(self, answer: Answer) -> Judgement:
        """It tells nothing that the script has still to show. Only a wrong move has a line to play out."""
        judgement = self.task.judge(self.deal, answer)
        if not judgement.passed:
            if self._asked.goal.predicts:
                return Judgement(False, judgement.reasons[:2])  # why not, and not yet what is right
            return Judgement(False, judgement.reasons, judgement.then)
        if not isinstance(answer, Move):
            return Judgement(True, () if self.task.coming else judgement.reasons)
        reasons: list[Phrase] = []
        if isinstance(self.task, Decision):
            reasons = [its for its in judgement.reasons if isinstance(its, Phrase)]
        if self.scripted and answer != self.scripted:
            reasons.append(Phrase("result-also", scripted=self.scripted))
        return Judgement(True, tuple(reasons))
