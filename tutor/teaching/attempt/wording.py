"""A lesson's phrases, events and refusals as sentences in one language."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from babel.numbers import format_decimal

from tutor.core.cards import Card, Cards
from tutor.core.errors import IllegalMove
from tutor.core.events import Event
from tutor.core.moves import Move
from tutor.teaching.attempt.hints import Hint
from tutor.teaching.goals.task import Choice, Phrase, Reason
from tutor.teaching.lesson import Lesson
from tutor.text import rulebook, words
from tutor.text.catalogue import language, say
from tutor.text.errors import refusal_line
from tutor.text.narration import Line, tell


class LessonWording:
    def __init__(self, lesson: Lesson, lang: str) -> None:
        self.lesson = lesson
        self.lang = language(lang)
        self.names = lesson.deal.names

    def lines(self, reasons: Iterable[Reason]) -> list[Line]:
        lesson = self.lesson
        lines: list[Line] = []
        # Events are told together, as their sentences lean on their neighbours.
        for _, run in groupby(reasons, key=lambda reason: isinstance(reason, Event)):
            group = list(run)
            events = [reason for reason in group if isinstance(reason, Event)]
            lines += tell(
                events,
                lesson.game,
                self.names,
                self.lang,
                you=lesson.seat,
                secrets=lesson.open,
                taught=lesson.rules,
            )
            for reason in group:
                if isinstance(reason, Phrase):
                    lines.append(Line(self.capitalised(reason), reason.rules))
                elif isinstance(reason, IllegalMove):
                    lines.append(refusal_line(reason, self.lang, lesson.seat))
        return lines

    def hint(self, hint: Hint) -> list[Line]:
        """The first step is the author's hint, or else the rule itself."""
        lesson = self.lesson
        if hint.phrase:
            return self.lines([hint.phrase])
        if lesson.hint:
            return [Line(lesson.hint(self.lang), lesson.rules)]
        rules = [Line(rulebook.rule(lesson.game, id, self.lang).text, (id,)) for id in lesson.rules[:2]]
        return rules or self.lines([Phrase("hint-look")])

    def capitalised(self, value: object) -> str:
        text = str(self.word(value))
        return text[:1].upper() + text[1:]

    def _phrase(self, phrase: Phrase) -> str:
        values = {key: self.word(value) for key, value in phrase.values.items()}
        for key in values.keys() & {"combination", "best_combination"}:
            values[key] = words.combination_name(str(values[key]), self.lang)
        return say(self.lang, f"lesson-{phrase.message}", **values, game=self.lesson.game)

    def word(self, value: object) -> str | int:
        lang = self.lang
        match value:
            case Phrase():
                return self._phrase(value)
            case Card():
                return words.card_text(value, lang)
            case Cards():
                return words.cards_text(value, lang)
            case Move():
                return words.move_text(value, lang)
            case Choice("seat", int(seat)):
                return words.seat_name(self.names, seat, lang, self.lesson.seat)
            case Choice("suit", "none") if self.lesson.goal.type == "predict-suit":
                return say(lang, "lesson-option-no-suit")
            case Choice("suit", suit):
                return words.suit_name(None if suit == "none" else str(suit), lang)
            case Choice("number", int(number)):
                return words.signed(number)
            case Choice(_, word):
                return say(lang, f"lesson-option-{word}")
            case Fraction():
                percent = float(f"{float(value) * 100:.3g}")
                return say(lang, "lesson-percent", number=format_decimal(percent, "0.######", lang))
            case tuple():
                return "; ".join(f"{self.word(who)}: {self.word(what)}" for who, what in value)
            case int():
                return value if value >= 0 else words.signed(value)
        return str(value)
