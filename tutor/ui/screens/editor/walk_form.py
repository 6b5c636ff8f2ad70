"""Writing a walkthrough: stand on a move, and add words, marks or a stop."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.art.marks import ARROW, Place, Pointer, pointers, read_marks, seen_from
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.files.scripts import MAX_STEPS
from tutor.teaching.goals.catalogue import task_for, tasks_of
from tutor.teaching.goals.question import Goal, Question
from tutor.teaching.goals.reading import read_goal
from tutor.teaching.goals.stops import MOVE_STOPS, check_stop
from tutor.teaching.lesson import MAX_TEXT, Lesson
from tutor.teaching.walkthrough.quiz import walkthrough
from tutor.text.words import move_text
from tutor.ui.kit.controls import button, checkbox, choice, select, text_field
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import row
from tutor.ui.screens.deal_contents import Chapter
from tutor.ui.screens.editor.lesson_draft import LessonDraft
from tutor.ui.screens.editor.state import EditorState, mistake
from tutor.ui.screens.editor.step_draft import REPLY, StepDraft, drafts_of, with_text
from tutor.ui.screens.stepper import StepperScreen
from tutor.ui.table.scene import Scene


def fitting_stops(deal: Deal, draft: LessonDraft, after: int) -> list[StepDraft]:
    """What can be asked after so many moves. A prediction may also look ahead to the end of the trick."""
    history = deal.history()
    ends = (
        place for place in range(after + 1, len(history)) if history[place].tricks != history[after].tricks
    )
    ahead = next(ends, after) - after
    found = []
    for name in (*MOVE_STOPS, *tasks_of(deal.game)):
        for announced in dict.fromkeys((0, ahead) if name.startswith("predict-") else (0,)):
            with suppress(TutorError):
                goal = read_goal(name, deal.setup.game, is_stop=True)
                script = history[after + announced] if goal.predicts else deal
                question = Question(goal, script, seat=draft.seat, start=after, open=draft.open, is_stop=True)
                check_stop(task_for(question), replies=False)
                if goal.is_judged and (name != "move" or after < len(history) - 1):
                    found.append(StepDraft(after, {"type": name}, announced))
    return found


class WalkForm(StepperScreen):
    """The learner's table, with the form for the move on show in place of the explanation alone."""

    fleeting = ("state", "lang", "error", "seat", "you", "_open_hands")

    def __init__(self, state: EditorState, write_in: Callable[[str], object]) -> None:
        super().__init__(state.visit, state.document.deal)
        self.state = state
        self.write_in = write_in
        self.lang = state.visit.lang  # that the author writes in
        self.error: tuple[int, TutorError] | None = None  # and the move at which it was written
        self.tool = "ring"
        self.tail = ""  # the first end of an arrow that is being drawn
        self.replying = ""  # the move whose reply is in its field
        self.rebuild()

    @property
    def draft(self) -> LessonDraft:
        return self.state.lesson_draft

    def rebuild(self) -> None:
        """Follow the document, which any click may have changed."""
        self.history = self.state.document.deal_of(self.draft.line).history()
        self._step = min(self._step, self.reach)
        self.seat = self.you = min(self.draft.seat, self.deal.players - 1)
        self.open_hands = self.draft.open

    def go_to(self, step: int) -> None:
        super().go_to(step)
        self.tail = self.replying = ""

    def _here(self) -> list[int]:
        """The places of this move's drafts. The last move also shows any that the line no longer reaches."""
        return [
            place for place, its in enumerate(self.draft.steps) if min(its.after, self.reach) == self.step
        ]

    def _put(self, steps: list[StepDraft], typing: str = "") -> None:
        if len(steps) >= MAX_STEPS:
            raise TutorError("walk:step-count", limit=MAX_STEPS)
        in_order = sorted(steps, key=lambda step: step.order)
        self.state.put_lesson(replace(self.draft, steps=tuple(in_order)), typing)

    def _change(self, place: int, typing: str = "", **changes: Any) -> None:
        steps = list(self.draft.steps)
        steps[place] = replace(steps[place], **changes)
        self._put(steps, typing)

    def _remove(self, place: int) -> None:
        self._put([*self.draft.steps[:place], *self.draft.steps[place + 1 :]])

    def _add(self, new: StepDraft) -> None:
        self._put([*self.draft.steps, new])

    def suggest(self) -> None:
        """Add the stops of a generated walkthrough, where there is none yet."""
        generated = Lesson.from_record(
            walkthrough(self.deal, seat=self.seat, about=self.draft.taught(self.deal))
        )
        taken = {
            at
            for its in self.draft.steps
            if its.ask
            for at in range(its.after, its.after + its.announced + 1)
        }
        new = [stop for stop in drafts_of(generated) if stop.after not in taken]
        if not new:
            raise TutorError("maker:no-suggestions")
        self._put([*self.draft.steps, *new])
        self.go_to(new[0].after)

    def _comment(self) -> int | None:
        """The place of the comment that taps on cards add marks to."""
        return next((place for place in reversed(self._here()) if not self.draft.steps[place].ask), None)

    def _tap(self, card: Place) -> None:
        if self.tool == "arrow" and self.tail in ("", card.mark):
            self.tail = "" if self.tail else card.mark
            return
        mark = ARROW.join(filter(None, (self.tail, card.mark)))
        self.tail = ""
        if (place := self._comment()) is None:
            self._add(StepDraft(self.step, marks=mark))
            return
        marks = [typed.strip() for typed in re.split("[,;]", self.draft.steps[place].marks) if typed.strip()]
        marks = [typed for typed in marks if typed != mark] if mark in marks else [*marks, mark]
        self._change(place, marks=", ".join(marks))

    def pointers(self) -> list[Pointer]:
        marks = [self.tail] if self.tail else []
        for place in self._here():
            with suppress(TutorError):  # it is told under the form
                marks += read_marks(self.draft.steps[place].marks)
        return [*pointers(marks, seen_from(self.shown, self.seat, self.open_hands)), *super().pointers()]

    def words(self) -> str:
        """The cards that the explanation names get no ring here, where it would pass for a mark."""
        return ""

    def scene(self) -> Scene:
        scene = super().scene()
        scene.stock_shown = Question(Goal("watch"), self.deal, shown=self.draft.shown).shown_stock(self.shown)
        scene.taps = {
            card: partial(self._tap, card) for card in seen_from(self.shown, self.seat, self.open_hands)
        }
        tools = {tool: self.say(f"maker-tool-{tool}") for tool in ("ring", "arrow")}
        scene.tray = [choice(self.say("maker-tap-cards"), "tool", tools, self.tool, self._take_tool)]
        return scene

    def _take_tool(self, tool: str) -> None:
        self.tool = tool
        self.tail = ""

    def chapters(self) -> list[Chapter]:
        chapters = super().chapters()
        for chapter in chapters:
            chapter.stops = ["open" for its in self.draft.steps if its.ask and its.after in chapter.steps]
        return chapters

    def buttons(self) -> list[Child]:
        return super().buttons()[:-1]  # without Autoplay

    def head(self) -> Child:
        stops = fitting_stops(self.deal, self.draft, self.step)
        add_stop = partial(self._add, stops[0]) if stops else None
        tools = [
            button(
                self.say("maker-add-words"), "add-words", partial(self._add, StepDraft(self.step)), "small"
            ),
            button(self.say("maker-add-stop"), "add-stop", add_stop, "small"),
        ]
        return h("h2", self.say("stepper-place", number=self.step, count=self.reach)), h("div.buttons", tools)

    def text(self) -> Child:
        steps = self.draft.steps
        return [
            h("div.tutors-words", super().text()),
            self.error and min(self.error[0], self.reach) == self.step and mistake(self.visit, self.error[1]),
            [
                self._stop_form(place) if steps[place].ask else self._comment_form(place)
                for place in self._here()
            ],
        ]

    def _field(self, place: int, key: str, label: str, rows: int = 1) -> Child:
        lang, texts = self.lang, self.draft.steps[place].texts.get(key, {})
        name = f"step:{self.step}:{place}:{key}:{lang}"

        def write(text: str) -> None:
            self.write_in(lang)
            self._change(place, name, texts=with_text(self.draft.steps[place].texts, key, lang, text))

        other = next(filter(None, texts.values()), "")[:200] or None
        value = texts.get(lang, "")
        return text_field(
            label, name, value, write, rows=rows, lang=lang, spellcheck="true", placeholder=other
        )

    def _form(self, place: int, *parts: Child) -> Child:
        remove = button(self.say("maker-remove"), f"remove:{place}", partial(self._remove, place), "small")
        return h("div.step-form", parts, row(remove))

    def _comment_form(self, place: int) -> Child:
        name = f"step:{self.step}:{place}:marks"

        def mark(typed: str) -> None:
            self._change(place, name, marks=typed[:MAX_TEXT])

        marks = text_field(self.say("maker-marks"), name, self.draft.steps[place].marks, mark)
        return self._form(place, self._field(place, "say", self.say("maker-say"), 3), marks)

    def _stop_form(self, place: int) -> Child:
        stop, fitting = self.draft.steps[place], fitting_stops(self.deal, self.draft, self.step)
        kinds = {f"{its.goal}:{its.announced}": its for its in (*fitting, stop)}

        def ask(kind: str) -> None:
            self._change(place, ask=kinds[kind].ask, announced=kinds[kind].announced)

        labels = {kind: self._goal_name(its) for kind, its in kinds.items()}
        return self._form(
            place,
            select(self.say("maker-goal"), f"ask:{place}", labels, f"{stop.goal}:{stop.announced}", ask),
            self._field(place, "prompt", self.say("maker-stop-prompt")),
            self._field(place, "hint", self.say("maker-hint")),
            self._replies(place),
        )

    def _goal_name(self, stop: StepDraft) -> str:
        name = self.state.say(f"maker-goal-{stop.goal}")
        return self.say("maker-announced", goal=name) if stop.announced else name

    def _replies(self, place: int) -> Child:
        """Also where the stop asks for no move any more, so that what was written can be taken out."""
        stop, deal = self.draft.steps[place], self.shown
        written = list(stop.in_file()["replies"])
        tried = (
            deal.moves_to_try() if stop.goal in (*MOVE_STOPS, "win", "lose") and deal.turn is not None else ()
        )
        names = {move: move for move in (*written, *stop.also)}
        names |= {str(move): move_text(move, self.visit.lang) for move in tried}
        if not names:
            return None
        move = self.replying if self.replying in names else next(iter(names))

        def accept(passes: bool) -> None:
            others = tuple(its for its in self.draft.steps[place].also if its != move)
            self._change(place, also=(*others, move) if passes else others)

        options = {its: f"✎ {name}" if its in (*written, *stop.also) else name for its, name in names.items()}
        may_pass = move in stop.also or (stop.goal == "move" and self._is_other_legal(move))
        return [
            select(
                self.say("maker-if-move"), f"if:{place}", options, move, partial(setattr, self, "replying")
            ),
            self._field(place, REPLY + move, self.say("maker-reply")),
            may_pass and checkbox(self.say("maker-also"), f"also:{place}", move in stop.also, accept),
        ]

    def _is_other_legal(self, move: str) -> bool:
        scripted = self.deal.moves[self.step : self.step + 1]
        return any(str(legal) == move for legal in self.shown.legal_moves() if legal not in scripted)
