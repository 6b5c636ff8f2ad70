"""One learner's go at one lesson, as a controller that any screen can draw."""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, Self, cast

from tutor.analysis.solving import Pausing
from tutor.core.cards import Card, Cards, parse_cards, shorten
from tutor.core.deal import Deal
from tutor.core.errors import NotationError, TutorError
from tutor.core.moves import Move, parse_move, parse_moves
from tutor.files import deals, fields
from tutor.registry import GAMES
from tutor.teaching.attempt.causes import own_rule_first
from tutor.teaching.attempt.hints import Hint, hint_for
from tutor.teaching.attempt.wording import LessonWording
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.search import TooLarge, played
from tutor.teaching.goals.task import Answer, Ask, Choice, Drawn, Judgement, Phrase, is_denial
from tutor.teaching.lesson import MAX_MOVES, Lesson
from tutor.text.narration import Line
from tutor.text.voice import joined
from tutor.text.words import spoken_kind

FORMAT = 1
MAX_MISTAKES = 50  # remembered; the stars are long gone by then
Status = Literal["running", "asking", "failed", "solved"]


class Attempt:
    """`answer` what is in `ask`, `tick` while `due`, and `retry` when the status is "failed"."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.task = lesson.task()
        self.mistakes: tuple[tuple[str, ...], ...] = ()  # the rule ids that each was about
        self.hints = 0  # the furthest step of any hint taken
        self._answers: tuple[tuple[Deal, Answer], ...] = ()
        self._begin(lesson.opening, Judgement(None, then=lesson.position.moves[len(lesson.opening.moves) :]))

    def _begin(self, deal: Deal, judgement: Judgement) -> None:
        self.deal = deal
        self.judgement = judgement
        self._queue = judgement.then
        self.hint: Hint | None = None
        self._since = len(deal.moves)
        self._refused: Answer = None  # the last answer, if it was wrong and has not been played out
        self._taken_back: Answer = None

    @property
    def status(self) -> Status:
        if self._queue:
            return "running"
        if self.judgement.passed:
            return "solved"
        return "failed" if self.judgement.passed is False and self.judgement.then else "asking"

    @property
    def ask(self) -> Ask:
        return self.task.ask(self.deal) if self.status == "asking" else Ask("nothing")

    @property
    def due(self) -> bool:
        return bool(self._queue)

    @property
    def unaided(self) -> bool:
        """Whether it is a test that is still to be solved."""
        return self.lesson.test and self.status != "solved"

    @property
    def helping(self) -> bool:
        """Whether the table may show its marks: badges, the ranking, who is winning, what is forbidden."""
        undecided = self.judgement.passed is None or self.status == "asking"
        return not (self.unaided or (self.task.conceals and undecided))

    @property
    def last_answer(self) -> Answer:
        """The latest that stands."""
        return self._answers[-1][1] if self._answers else None

    @property
    def coming(self) -> tuple[tuple[int, Move], ...]:
        """The seats and moves that a prediction announces, while it is being asked."""
        if self.status != "asking" or not self.task.coming:
            return ()
        return tuple((seat, move) for _, seat, move in self.lesson.deal.turns()[len(self.deal.moves) :])

    @property
    def ghosts(self) -> dict[int, Card]:
        """The announced cards that have a free place in the trick, by seat."""
        taken = {play.seat for play in self.deal.trick}
        plays = [(seat, move.card) for seat, move in self.coming if move.kind == "play" and seat not in taken]
        return dict(reversed(plays))

    @property
    def stars(self) -> int:
        """What solving it now earns: 3, less one for each mistake and each hint step past the rule."""
        return max(1, 3 - len(self.mistakes) - max(0, self.hints - 1))

    def carry(self, mistakes: int, hints: int) -> None:
        """Start no cleaner than an earlier go at the same position left off."""
        self.mistakes = ((),) * (min(mistakes, MAX_MISTAKES) - len(self.mistakes)) + self.mistakes
        self.hints = max(self.hints, hints)

    def settle(self) -> Self:
        while self.due:
            self.tick()
        return self

    def tick(self) -> None:
        """Show the next move that is due, if there is one."""
        if self._queue:
            self.deal = self.deal.play(self._queue[0])
            self._queue = self._queue[1:]

    def think(self, answer: Answer = None) -> Pausing[None]:
        """Do in slices the search that `answer`, or else a hint, would do at once."""
        if self.task.defence and self.status == "asking":
            legal = isinstance(answer, Move) and answer in self.deal.legal_moves()
            if legal or answer is None:
                yield from self.task.defence.think(self.deal, cast(Move | None, answer))

    def answer(self, typed: Move | Card | str | Iterable[Card | str] | Choice | None = None) -> None:
        """Ignored when nothing is asked. What is no answer at all raises, and costs nothing."""
        ask = self.ask
        if ask.kind == "nothing":
            return
        deal, answer = self.deal, read_answer(ask, typed)
        judgement = self.task.judge(deal, answer)
        if judgement.passed:
            end = played(deal, judgement.then)
            judgement = replace(judgement, reasons=own_rule_first(self.lesson, end, judgement.reasons))
        if judgement.then or judgement.passed:
            self._answers += ((deal, answer),)
        hint = self.hint
        self._begin(deal, judgement)
        if judgement.passed is False:
            self._blame(judgement)
            if not judgement.then:
                self.hint = hint
                self._refused = answer
        if ask.kind == "move":
            self.tick()

    def _blame(self, judgement: Judgement) -> None:
        """Count a mistake, and name the decision that lost the level if it was an earlier one."""
        broken = judgement.broken
        if judgement.then:
            lost, move = self._answers[self._lost_at()]
            where = self.task.refuted(lost, played(self.deal, judgement.then))
            if lost is not self.deal:
                broken = ()  # the last card was not the mistake
                where.insert(0, _about("lost-earlier", move))
            self.judgement = replace(judgement, reasons=(*judgement.reasons, *where))
        own = self.lesson.rules
        charged = tuple(rule for rule in broken if rule in own)[:1] or broken[:1] or own[:1]
        self.mistakes = (*self.mistakes, charged)[:MAX_MISTAKES]

    def _lost_at(self) -> int:
        """The last of the learner's decisions from which the level could still be passed."""
        for index in reversed(range(1, len(self._answers))):
            try:
                if self.task.right(self._answers[index][0]):
                    return index
            except TooLarge:
                return index
        return 0

    def retry(self) -> None:
        """After a failure, go back to the decision that lost the level."""
        if self.status == "failed":
            self._take_back()

    def _take_back(self) -> None:
        index = self._lost_at()
        self._begin(self._answers[index][0], Judgement(None))
        self._answers = self._answers[:index]

    def next_hint(self) -> None:
        """The rule, then the candidates, then the answer. A position already lost is first taken back."""
        if self.ask.kind == "nothing":
            return
        self.leave_lost_line()
        self.hint = hint_for(self.task, self.deal, min(3, self.hint.step + 1 if self.hint else 1))
        self.hints = max(self.hints, self.hint.step)

    def leave_lost_line(self) -> None:
        """A level that can no longer be passed costs a mistake, and the move that lost it is taken back."""
        if self.judgement.passed is not None and self._refused is None:
            return  # it has been judged
        with suppress(TooLarge):
            if self._answers and not self.task.right(played(self.deal, self._queue)):
                move = self._answers[self._lost_at()][1]
                self._take_back()
                self._tell_taken_back(move)
                self.mistakes = (*self.mistakes, self.lesson.rules[:1])[:MAX_MISTAKES]

    def _tell_taken_back(self, move: Answer) -> None:
        self.judgement = Judgement(None, (_about("taken-back", move),))
        self._taken_back = move

    def goal(self, lang: str) -> str:
        return joined([self.lead_up(lang), self.question(lang)])

    def lead_up(self, lang: str, *, beside_table: bool = False) -> str:
        """What the question rests on, and the moves still to come, less what the table beside it shows."""
        phrases = Goals.of(self.lesson.game).reminders(self.task)
        coming = tuple((Choice("seat", seat), move) for seat, move in self.coming)
        if coming and self.task.about != "seats":
            kind = Drawn if len(self.ghosts) == len(coming) else Phrase
            phrases.append(kind("goal-coming", moves=coming))
        said = [phrase for phrase in phrases if not (beside_table and isinstance(phrase, Drawn))]
        return joined(line.text for line in LessonWording(self.lesson, lang).lines(said))

    def question(self, lang: str) -> str:
        """The goal without what leads up to it."""
        return LessonWording(self.lesson, lang).lines([self.task.sentence()])[0].text

    def read(self, typed: str) -> Answer:
        """The answer to what is being asked, from its notation."""
        return read_answer(self.ask, typed)

    def label(self, option: Answer, lang: str) -> str:
        """An answer in words, as on its button."""
        return LessonWording(self.lesson, lang).capitalised(option)

    def feedback(self, lang: str, *, curt: bool = False) -> list[Line]:
        """The judgement on the last answer, once it has been played out. `curt` leaves out the "No"."""
        reasons = [its for its in self.judgement.reasons if not (curt and is_denial(its))]
        return [] if self._queue else LessonWording(self.lesson, lang).lines(reasons)

    @property
    def about(self) -> tuple[str, ...]:
        """The rules that the feedback is to lead with: the one just broken, or else the lesson's."""
        return self.mistakes[-1] if self.mistakes and self.judgement.passed is False else self.lesson.rules

    def hint_lines(self, lang: str) -> list[Line]:
        return LessonWording(self.lesson, lang).hint(self.hint) if self.hint else []

    def story(self, lang: str) -> list[Line]:
        """What the moves shown since the last answer did. A test or quiz keeps quiet until it is decided."""
        quiet = self.unaided or (self.ask.kind != "move" and not self._answers)
        if quiet and self.status != "failed":
            return []
        told = () if self._queue else self.judgement.reasons
        lines = []
        for deal in self.deal.history()[self._since + 1 :]:
            events = [its for its in deal.events() if its not in told and its.matters_to(self.lesson.seat)]
            lines += LessonWording(self.lesson, lang).lines(events)
        return lines

    def notes(self, lang: str) -> list[str]:
        """The author's notes, in Markdown, on the moves shown since the last answer."""
        first = self._since + 1 if self._answers else self._since
        return [note for deal in self.deal.history()[first:] if (note := self.lesson.note(deal, lang))]

    def saved(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "lesson": _fingerprint(self.lesson),
            "answers": [str(answer) for _, answer in self._answers],
            "sure": [self._sure_at(deal) for deal, _ in self._answers],
            "moves": len(self.deal.moves),
            "mistakes": [list(rules) for rules in self.mistakes],
            "hints": self.hints,
            "hint": self.hint.step if self.hint else 0,
            "since": self._since,
            "refused": None if self._refused is None else str(self._refused),
            "taken_back": self._taken_back and str(self._taken_back),
        }

    def _sure_at(self, deal: Deal) -> list[str]:
        sure = self.task.defence.sure.get(deal) if self.task.defence else None
        return [str(move) for move in sure or ()]

    @classmethod
    def restore(cls, lesson: Lesson, saved: object) -> Self:
        """Where `saved` left off; the start if it is damaged, newer, or the lesson has changed."""
        attempt = cls(lesson)
        try:
            attempt._replay(saved)
        except (TutorError, KeyError):
            return cls(lesson)
        return attempt

    def _replay(self, saved: object) -> None:
        if not isinstance(saved, Mapping) or saved["format"] != FORMAT:
            raise KeyError("format")
        if saved["lesson"] != _fingerprint(self.lesson):
            raise KeyError("lesson")
        # The sure moves are not searched for again. Without them, the replies were the script's.
        sure = iter(fields.items(saved.get("sure", ())))
        for number, typed in enumerate(fields.items(saved["answers"]), 1):
            self.settle()
            if self.task.defence:
                self.task.defence.sure[self.deal] = parse_moves(next(sure, ()))
            self.answer(typed)
            if len(self._answers) != number:
                raise KeyError("answers")
        while self.due and len(self.deal.moves) < fields.whole_number(saved["moves"], 0, MAX_MOVES):
            self.tick()
        if saved.get("refused") is not None:
            self.answer(saved["refused"])
        if saved.get("taken_back"):
            self._tell_taken_back(parse_move(saved["taken_back"]))
        if (step := fields.whole_number(saved.get("hint", 0), 0, 3)) and self.status == "asking":
            self.hint = hint_for(self.task, self.deal, step)
        self._since = fields.whole_number(saved.get("since", self._since), 0, MAX_MOVES)
        known = GAMES[self.lesson.game].rules
        self.mistakes = tuple(
            tuple(fields.one_of(rule, known) for rule in fields.items(rules))
            for rules in fields.items(saved["mistakes"])[:MAX_MISTAKES]
        )
        self.hints = fields.whole_number(saved["hints"], 0, 3)


def _about(message: str, move: Answer) -> Phrase:
    """A phrase on one of the learner's moves, which each kind of move words differently."""
    assert isinstance(move, Move)
    what = move.tricks if move.form == "number" else Cards(move.cards)
    return Phrase(message, deed=Phrase(f"deed-{spoken_kind(move)}", what=what))


def _fingerprint(lesson: Lesson) -> int:
    """Changes with the position or the goal, but not with the wording."""
    parts = lesson.id, lesson.seat, len(lesson.position.moves), lesson.goal, deals.to_record(lesson.deal)
    return zlib.crc32(repr(parts).encode())


def read_answer(ask: Ask, typed: object) -> Answer:
    if ask.kind == "move":
        return parse_move(typed)
    if ask.kind == "choose":
        for option in ask.options:
            if typed in (option, str(option)):
                return option
    else:
        cards = parse_cards(typed)
        if sorted(cards) == sorted(ask.cards) or (ask.kind == "pick" and set(cards) <= set(ask.cards)):
            return cards
    raise NotationError("lesson:not-an-answer", typed=shorten(typed))
