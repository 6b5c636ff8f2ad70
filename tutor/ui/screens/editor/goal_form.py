"""The lesson maker's second step: the goal, its details, and what the learner may see."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.cards import SUITS
from tutor.core.errors import TutorError
from tutor.registry import GAMES
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.goals.catalogue import counts_of, tasks_of
from tutor.teaching.goals.question import AMOUNTS
from tutor.teaching.lesson import MAX_TEXT, Lesson
from tutor.text.catalogue import has_message
from tutor.text.errors import message_id
from tutor.text.words import combination_name, rule_title, suit_name
from tutor.ui.kit.controls import checkbox, select, text_field
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import fold, panel
from tutor.ui.kit.prose import rich
from tutor.ui.screens.editor.moves import moves_in_words
from tutor.ui.screens.editor.state import EditorState, checked_field, mistake


def for_form(error: TutorError) -> TutorError:
    """A lesson's mistake without a file's keys, which the form does not show."""
    code = error.code.replace("lesson:", "maker:")
    if not has_message(message_id(code)):
        code = error.code
    return TutorError(code, **error.values).at(**error.place).without("key", "step")


class GoalForm:
    def __init__(self, state: EditorState, error: TutorError | None) -> None:
        self.state = state
        self.say = state.say
        in_totals = error is not None and error.place.get("key") == "totals"
        self.totals_error = for_form(error) if error and in_totals else None
        self.error = for_form(error) if error and not in_totals else None
        self.deal = state.document.deal_of(state.lesson_draft.line)

    def _setter(self, key: str) -> Callable[[Any], None]:
        return partial(self.state.set_in_lesson, key)

    def _set_detail(self, key: str, text: str) -> None:
        details = {**self.state.lesson_draft.details, key: text[:MAX_TEXT]}
        self.state.put_lesson(replace(self.state.lesson_draft, details=details), key)

    def draw(self) -> Node:
        lesson_draft = self.state.lesson_draft
        goals = {
            goal: self.say(f"maker-goal-{goal}") for goal in (*tasks_of(self.deal.game), lesson_draft.goal)
        }

        def choose(goal: str) -> None:
            self.state.put_lesson(self.state.lesson_draft.with_goal(goal, self.deal))

        return panel(
            self.say("maker-step-goal"),
            select(self.say("maker-goal"), "goal", goals, lesson_draft.goal, choose),
            h(
                "div.form",
                [self._detail(key) for key in lesson_draft.detail_keys()],
                self._end(),
                self._seen(),
            ),
            mistake(self.state.visit, self.error),
            self._sentence(),
            self._more(),
        )

    def for_walkthrough(self) -> Child:
        """Only what the learner sees and is taught, since each stop has a goal of its own."""
        return [h("div.form", self._seen()), mistake(self.state.visit, self.error), self._more()]

    def _sentence(self) -> Child:
        try:
            attempt = Attempt(Lesson.from_record(self.state.lesson_draft.position_record(self.deal)))
        except TutorError:
            return None
        lang = self.state.visit.lang
        return h("p.note", h("strong", self.say("maker-reads")), " ", rich(attempt.goal(lang), lang))

    def _detail(self, key: str) -> Node:
        label = self.say(f"maker-detail-{key}")
        value = self.state.lesson_draft.details[key]
        put = partial(self._set_detail, key)
        if key in ("amount", "cards"):
            return text_field(label, f"detail:{key}", value, put)
        options = self._options(key)
        options.setdefault(value, value)
        return select(label, f"detail:{key}", options, value, put)

    def _options(self, key: str) -> dict[str, str]:
        lang = self.state.visit.lang
        match key:
            case "bound":
                return {bound: self.say(f"maker-{bound}") for bound in AMOUNTS}
            case "suit":
                return {suit or "none": suit_name(suit, lang) for suit in (*SUITS, None)}
            case "combination":
                names = [name for task in tasks_of(self.deal.game).values() for name in task.combinations]
                return {name: combination_name(name, lang) for name in names}
            case "of":
                return {name: self.say(f"maker-count-{name}") for name in counts_of(self.deal.game)}
            case "players":
                counts = GAMES[self.deal.game].hand_sizes
                return {"": self.say("maker-as-dealt")} | {str(count): str(count) for count in counts}
        usual = "maker-whole-deal" if self.state.lesson_draft.goal == "tricks" else "maker-this-trick"
        numbers = range(1, self.state.draft.room(0) + 1)
        tricks = {str(number): self.say("editor-trick", number=number) for number in numbers}
        return {"": self.say(usual)} | tricks

    def _end(self) -> Child:
        lesson_draft = self.state.lesson_draft
        if lesson_draft.goal != "watch" and not lesson_draft.goal.startswith("predict-"):
            return None
        moves = moves_in_words(self.state, self.deal)
        ends: dict[int | None, str] = {None: self.say("maker-line-end")}
        ends |= {number: words for number, words in moves.items() if number > (lesson_draft.start or 0)}
        value = lesson_draft.end if lesson_draft.end in ends else None
        return select(self.say("maker-end"), "end", ends, value, self._setter("end"))

    def _seen(self) -> Child:
        lesson_draft = self.state.lesson_draft
        seats = {seat: self.state.name(seat) for seat in range(self.deal.players)}
        seats.setdefault(lesson_draft.seat, "–")
        counts = {count: str(count) for count in sorted({*range(6), lesson_draft.shown})}
        return [
            select(self.say("maker-seat"), "seat", seats, lesson_draft.seat, self._setter("seat")),
            select(self.say("maker-shown"), "shown", counts, lesson_draft.shown, self._setter("shown")),
            checkbox(self.say("stepper-open-hands"), "open", lesson_draft.open, self._setter("open")),
        ]

    def _more(self) -> Node:
        lesson_draft, game, visit = self.state.lesson_draft, self.deal.game, self.state.visit

        def teach(rule: str, taught: bool) -> None:
            others = tuple(each for each in self.state.lesson_draft.rules if each != rule)
            self.state.set_in_lesson("rules", (*others, rule) if taught else others)

        rules = [
            checkbox(
                rule_title(game, rule, visit.lang),
                f"rule:{rule}",
                rule in lesson_draft.rules,
                partial(teach, rule),
            )
            for rule in GAMES[game].rules
        ]
        body = h(
            "div.stack",
            h("div.form.rule-list", rules, role="group", aria_label=self.say("maker-rules")),
            checkbox(self.say("maker-test"), "test", lesson_draft.test, self._setter("test")),
            checked_field(
                visit,
                self.say("maker-totals"),
                "totals",
                lesson_draft.totals,
                self._setter("totals"),
                self.totals_error,
            ),
        )
        return fold([self.say("maker-more"), bool(self.totals_error) and " (!)"], "more", body)
