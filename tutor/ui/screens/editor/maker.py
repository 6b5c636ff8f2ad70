"""The Lesson tab: mark a move, choose a goal, write the words, then check, preview and share."""

from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.teaching.check import Report, check_lesson
from tutor.teaching.lesson import MAX_TEXT, MAX_TITLE, Lesson, Text, read_id
from tutor.text import LANGUAGES, say
from tutor.ui.kit.controls import button, choice, select
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.visit import Screen
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.desk import Desk, checked_field, mistake
from tutor.ui.screens.editor.goal_form import GoalForm, for_form
from tutor.ui.screens.editor.moves import move_buttons, move_words, score_sheet
from tutor.ui.screens.editor.plan import Plan
from tutor.ui.screens.editor.share import Sharing
from tutor.ui.screens.editor.work import LETTERS
from tutor.ui.screens.level import LevelScreen

LONGEST_TYPED = 10 * MAX_TEXT  # a text that is too long is kept to be shortened, but not without end


class MakerTab:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.visit, self.say = desk, desk.visit, desk.say
        self.sharing = Sharing(desk, "lesson")
        self.writing = ""  # the language of the fields, once it is settled
        self.note = 0  # the move whose note is in its field
        self.preview: Screen | None = None
        self._checking = ""  # the stamp of a check that is due
        self._checked: tuple[dict[str, Any], Report] | None = None

    @property
    def plan(self) -> Plan:
        return self.desk.work.plan

    @property
    def deal(self) -> Deal:
        return self.desk.work.deal_of(self.plan.line)

    @property
    def lang(self) -> str:
        written = [lang for lang in LANGUAGES if self.plan.text("title", lang)]
        return self.writing or (written[0] if written and self.visit.lang not in written else self.visit.lang)

    def put(self, plan: Plan, typing: str = "") -> None:
        self.desk.change(replace(self.desk.work, plan=plan), typing)

    def _write(self, key: str, lang: str, text: str) -> None:
        self.writing = self.writing or lang
        self.put(self.plan.with_text(key, lang, text[:LONGEST_TYPED]), f"{key}:{lang}")

    def timer(self) -> Timer | None:
        """The check runs a moment after its click, so that the page can first say that it is running."""
        return Timer(0.05, self._checking, self._check) if self._checking else None

    def _check(self) -> None:
        self._checking = ""
        record = self.plan.position_record(self.deal)
        self._checked = record, check_lesson(Lesson.from_record(record))

    def open_preview(self) -> None:
        self.preview = LevelScreen(self.visit, self.plan.lesson(self.deal))
        self.visit.turned = True

    def _download(self) -> None:
        lesson = self.plan.lesson(self.deal)  # anew, since text may have come along with the click
        self.sharing.download(lesson.id, lesson.dumps())

    def close_preview(self) -> None:
        self.preview, self.visit.turned = None, True

    def draw(self) -> Child:
        record, error = None, None
        try:
            record = self.plan.position_record(self.deal)
            Lesson.from_record(record)
        except TutorError as found:
            record, error = None, found
        unmarked = error is not None and error.place.get("key") == "start"
        goal = GoalForm(self.desk, self.put, None if unmarked else error)
        steps = [self._move(error if unmarked else None), goal.draw(), self._words()]
        return h("div.two-panes.maker", h("div.stack", steps), self._finish(record))

    def _move(self, error: TutorError | None) -> Node:
        work, plan = self.desk.work, self.plan
        line = work.line if plan.start is None else plan.line
        deal = work.deal_of(line)
        count = len(deal.moves)

        def mark(number: int) -> None:
            self.put(self.plan.marked(line, deal, number - 1))

        def use(other: int) -> None:
            script = work.deal_of(other)
            self.desk.work = self.desk.work.showing(other)
            if plan.start is not None:
                self.put(self.plan.marked(other, script, min(plan.start, len(script.moves))))

        marked = None if plan.start is None else plan.start + 1
        tricks = move_buttons(self.visit, deal, "mark", mark, marked)
        if deal.turn is not None:
            label = [h("span", self.say("maker-next-move")), h("span.mover", self.desk.name(deal.turn))]
            tricks.setdefault(trick_number(deal), []).append(
                button(
                    label, f"mark:{count + 1}", partial(mark, count + 1), "move", pressed=marked == count + 1
                )
            )
        letters = dict(enumerate(LETTERS[: len(work.lines)]))
        return panel(
            self.say("maker-step-move"),
            h("p.lead", self.say("maker-mark" if count else "maker-mark-unplayed")),
            len(letters) > 1 and choice(self.say("maker-script"), "script", letters, line, use),
            score_sheet(self.visit, deal.game, [], [tricks]),
            plan.start is not None and mistake(self.visit, error and for_form(error)),
        )

    def _text_field(self, label: str, key: str, rows: int = 2) -> Node:
        lang, error = self.lang, None
        text = self.plan.text(key, lang)
        try:
            Text.read(text, MAX_TITLE if key == "title" else MAX_TEXT)
        except TutorError as found:
            error = found
        # The language is in the key, so that text typed just before a switch goes to the right one.
        return checked_field(
            self.visit,
            label,
            f"text:{key}:{lang}",
            text,
            partial(self._write, key, lang),
            error,
            rows,
            lang=lang,
            spellcheck="true",
            placeholder=self.plan.any_text(key)[:200] or None,
        )

    def _words(self) -> Node:
        plan, history = self.plan, self.plan.script(self.deal).history()
        moments = {0: self.say("maker-note-first")}
        moments |= {
            number: move_words(self.visit, history[number], number) for number in range(1, len(history))
        }
        late = {
            number: self.say("maker-note-late", number=number)
            for number in plan.noted
            if number not in moments
        }
        moments = {
            number: f"✎ {label}" if number in plan.noted else label for number, label in moments.items()
        } | late
        note = self.note if self.note in moments else 0
        languages = {lang: h("span", say(lang, "ui-language-name"), lang=lang) for lang in LANGUAGES}
        id_error = None
        try:
            read_id(plan.id.strip() or plan.title_id)
        except TutorError as found:
            id_error = found

        def name(text: str) -> None:
            self.put(replace(self.plan, id=text[:MAX_TEXT]), "id")

        return panel(
            self.say("maker-step-words"),
            choice(
                self.say("maker-language"), "writing", languages, self.lang, partial(setattr, self, "writing")
            ),
            h("p.label", self.say("maker-languages-about")),
            self._text_field(self.say("maker-title"), "title", 1),
            [self._text_field(self.say(f"maker-{key}"), key) for key in ("prompt", "hint", "closing")],
            select(self.say("maker-note-at"), "note-at", moments, note, partial(setattr, self, "note")),
            self._text_field(self.say("maker-note"), str(note)),
            bool(late) and h("p.note", self.say("maker-notes-left-out", numbers=", ".join(map(str, late)))),
            checked_field(
                self.visit, self.say("maker-id"), "id", plan.id, name, id_error, placeholder=plan.title_id
            ),
        )

    def _report(self) -> Report | None:
        """The last check's, while the lesson is still the one that was checked."""
        try:
            fresh = self._checked and self._checked[0] == self.plan.position_record(self.deal)
        except TutorError:
            return None
        return self._checked[1] if fresh and self._checked else None

    def announcement(self) -> str:
        report = self._report()
        return self.say("maker-sound") if report and report.ok else ""

    def _verdict(self) -> Child:
        report = self._report()
        if self._checking:
            return h("p.note", self.say("maker-checking"))
        if report is None:
            return h("p.lead", self.say("maker-unchecked"))
        if report.ok:
            return h("p.note.good.verdict", self.say("maker-sound"))
        return [mistake(self.visit, for_form(problem)) for problem in report.problems]

    def _lesson(self) -> tuple[Lesson | None, Child]:
        """The finished lesson, or what it still lacks."""
        if not (self.plan.any_text("title") and self.plan.any_text("prompt")):
            return None, h("p.note", self.say("maker-needs-words"))
        try:
            return self.plan.lesson(self.deal), None
        except TutorError as found:
            # A text that is too long may be in another language, and so out of sight.
            return None, h(
                "p.note", self.say("maker-mend" if found.place["key"] == "id" else "maker-mend-words")
            )

    def _finish(self, record: dict[str, Any] | None) -> Node:
        waiting = h("p.note", self.say("maker-error-unmarked" if self.plan.start is None else "maker-mend"))
        lesson, lacking = self._lesson() if record else (None, waiting)
        begin = partial(setattr, self, "_checking", stamp())
        return panel(
            self.say("maker-step-finish"),
            button(self.say("maker-check"), "check", begin if record else None, "primary"),
            self._verdict() if record else None,
            lacking,
            row(
                button(self.say("maker-preview"), "preview", self.open_preview if lesson else None),
                button(self.say("maker-download"), "download", self._download if lesson else None),
            ),
            self.sharing.link(lesson.dumps()) if lesson else None,
            mods=["finish"],
        )
