"""One learner's go at one lesson, as a controller that any screen can draw."""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Literal, Self

from tutor.core.cards import Card, Cards, parse_cards, shorten
from tutor.core.deal import Deal
from tutor.core.errors import NotationError, TutorError
from tutor.core.events import Event
from tutor.core.moves import Move, parse_move
from tutor.files import deals, fields
from tutor.games.flipswitch.engine.events import Duty
from tutor.registry import GAMES
from tutor.teaching.attempt.hints import Hint, hint_for
from tutor.teaching.attempt.wording import Voice
from tutor.teaching.goals.catalogue import task_for
from tutor.teaching.goals.quiz import reminders
from tutor.teaching.goals.search import TooLarge, trick_of
from tutor.teaching.goals.task import Answer, Ask, Option, Reason, Remark, Verdict, rules_in
from tutor.teaching.lesson import MAX_MOVES, Lesson
from tutor.text.narration import Line
from tutor.text.words import spoken_kind

FORMAT = 1
MAX_MISTAKES = 50  # remembered; the stars are long gone by then
Status = Literal["running", "asking", "failed", "solved"]


class Attempt:
    """`answer` what is in `ask`, `tick` while `due`, and `retry` when the status is "failed"."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.seat = lesson, lesson.seat
        self.task = task_for(lesson)
        self.mistakes: tuple[tuple[str, ...], ...] = ()  # the rule ids that each was about
        self.hints = 0  # the furthest step of any hint taken
        # The level opens with the trick in progress still to be laid.
        opening = lesson.position
        while lesson.goal.type != "watch" and trick_of(opening) and opening.previous:
            opening = opening.previous
        self.opening = opening
        self._answers: tuple[tuple[Deal, Answer], ...] = ()
        self._begin(opening, Verdict(None, then=lesson.position.moves[len(opening.moves) :]))

    def _begin(self, deal: Deal, verdict: Verdict) -> None:
        self.deal, self._verdict, self._queue = deal, verdict, verdict.then
        self.hint: Hint | None = None
        self._since = len(deal.moves)

    @property
    def status(self) -> Status:
        if self._queue:
            return "running"
        if self._verdict.passed:
            return "solved"
        return "failed" if self._verdict.passed is False and self._verdict.then else "asking"

    @property
    def ask(self) -> Ask:
        return self.task.ask(self.deal) if self.status == "asking" else Ask("nothing")

    @property
    def due(self) -> bool:
        return bool(self._queue)

    @property
    def unaided(self) -> bool:
        """Whether the rule's name and the table's helping marks are to be hidden."""
        return self.lesson.test and self.status != "solved"

    @property
    def shown_stock(self) -> Cards:
        return self.lesson.shown_stock(self.deal)

    @property
    def coming(self) -> tuple[tuple[int, Move], ...]:
        """The seats and moves that a prediction announces, while it is being asked."""
        if self.status != "asking" or not self.task.coming:
            return ()
        history = self.lesson.deal.history()[len(self.deal.moves) :]
        return tuple((deal.turn or 0, move) for deal, move in zip(history, self.task.coming, strict=False))

    @property
    def stars(self) -> int:
        """What solving it now earns: 3, less one for each mistake and each hint step past the rule."""
        return max(1, 3 - len(self.mistakes) - max(0, self.hints - 1))

    def tick(self) -> None:
        """Show the next move that is due, if there is one."""
        if self._queue:
            self.deal, self._queue = self.deal.play(self._queue[0]), self._queue[1:]

    def answer(self, typed: Move | Card | str | Iterable[Card | str] | Option | None = None) -> None:
        """Ignored when nothing is asked. What is no answer at all raises, and costs nothing."""
        ask = self.ask
        if ask.kind == "nothing":
            return
        deal, answer = self.deal, _read(ask, typed)
        verdict = self.task.judge(deal, answer)
        if verdict.then or verdict.passed:
            self._answers += ((deal, answer),)
        hint = self.hint
        self._begin(deal, verdict)
        if verdict.passed is False:
            self._blame(verdict.reasons)
            self.hint = None if verdict.then else hint
        if ask.kind in ("move", "next"):
            self.tick()

    def _blame(self, reasons: tuple[Reason, ...]) -> None:
        """Count a mistake, and name the decision that lost the level if it was an earlier one."""
        rules = rules_in(reasons)
        if self._verdict.then:
            lost, move = self._answers[self._lost_at()]
            end = self.deal
            for step in self._verdict.then:
                end = end.play(step)
            events = [event for deal in end.history()[len(lost.moves) + 1 :] for event in deal.events()]
            met = (*rules, *rules_in(events))
            rules = tuple(rule for rule in self.lesson.rules if rule in met) or rules
            if lost is not self.deal:
                reasons = (*reasons, _about("lost-earlier", move))
                self._verdict = Verdict(False, reasons, self._verdict.then)
        self.mistakes = (*self.mistakes, rules or self.lesson.rules)[:MAX_MISTAKES]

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
        deal, self._answers = self._answers[index][0], self._answers[:index]
        self._begin(deal, Verdict(None))

    def next_hint(self) -> None:
        """The rule, then the candidates, then the answer. A position already lost is first taken back."""
        if self.ask.kind in ("nothing", "next"):
            return
        with suppress(TooLarge):
            if self._answers and not self.task.right(self.deal):
                move = self._answers[self._lost_at()][1]
                self._take_back()
                self._verdict = Verdict(None, (_about("taken-back", move),))
                self.mistakes = (*self.mistakes, self.lesson.rules)[:MAX_MISTAKES]
        self.hint = hint_for(self.task, self.deal, min(3, self.hint.step + 1 if self.hint else 1))
        self.hints = max(self.hints, self.hint.step)

    def _voice(self, lang: str) -> Voice:
        return Voice(self.lesson, lang)

    def goal(self, lang: str) -> str:
        voice = self._voice(lang)
        coming = tuple((Option("seat", seat), move) for seat, move in self.coming)
        remarks = [Remark("goal-coming", moves=coming)] if coming else []
        remarks = [*reminders(self.lesson), *remarks, self.task.sentence()]
        return " ".join(line.text for line in voice.lines(remarks))

    def label(self, option: Option | Move, lang: str) -> str:
        """The words for the button of one of `ask.options` or `ask.moves`."""
        text = str(self._voice(lang).word(option))
        return text[:1].upper() + text[1:]

    def feedback(self, lang: str) -> list[Line]:
        """The verdict on the last answer, once it has been played out."""
        return [] if self._queue else self._voice(lang).lines(self._verdict.reasons)

    def hint_lines(self, lang: str) -> list[Line]:
        return self._voice(lang).hint(self.hint) if self.hint else []

    def story(self, lang: str) -> list[Line]:
        """What the moves shown since the last answer did. An unaided test keeps quiet until it is decided."""
        if self.unaided and self.status != "failed":
            return []
        told = () if self._queue else self._verdict.reasons
        history = self.deal.history()[self._since + 1 :]
        moves = (
            [event for event in deal.events() if event not in told and not self._idle(event)]
            for deal in history
        )
        return [line for events in moves for line in self._voice(lang).lines(events)]

    def _idle(self, event: Event) -> bool:
        """What else an opponent could have played teaches nothing, unless a Left Bower decided it."""
        return isinstance(event, Duty) and event.seat != self.seat and not event.left_bower

    def notes(self, lang: str) -> list[str]:
        """The author's notes, in Markdown, on the moves shown since the last answer."""
        first = self._since + 1 if self._answers else self._since
        return [note for deal in self.deal.history()[first:] if (note := self.lesson.note(deal, lang))]

    def saved(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "lesson": _fingerprint(self.lesson),
            "answers": [str(answer) for _, answer in self._answers],
            "moves": len(self.deal.moves),
            "mistakes": [list(rules) for rules in self.mistakes],
            "hints": self.hints,
        }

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
        for number, typed in enumerate(fields.items(saved["answers"]), 1):
            while self.due:
                self.tick()
            self.answer(typed)
            if len(self._answers) != number:
                raise KeyError("answers")
        while self.due and len(self.deal.moves) < fields.whole_number(saved["moves"], 0, MAX_MOVES):
            self.tick()
        known = GAMES[self.lesson.game].rules
        self.mistakes = tuple(
            tuple(fields.one_of(rule, known) for rule in fields.items(rules))
            for rules in fields.items(saved["mistakes"])[:MAX_MISTAKES]
        )
        self.hints = fields.whole_number(saved["hints"], 0, 3)


def _about(message: str, move: Answer) -> Remark:
    """A remark on one of the learner's moves, which each kind of move words differently."""
    assert isinstance(move, Move)
    kind = spoken_kind(move)
    return Remark(message, kind=kind, what=move.tricks if kind == "bid" else Cards(move.cards))


def _fingerprint(lesson: Lesson) -> int:
    """Changes with the position or the goal, but not with the wording."""
    parts = lesson.id, lesson.seat, len(lesson.position.moves), lesson.goal, deals.to_record(lesson.deal)
    return zlib.crc32(repr(parts).encode())


def _read(ask: Ask, typed: object) -> Answer:
    if ask.kind == "next":
        return None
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
