"""The Lesson tab: a puzzle's move and goal or a walkthrough's steps, then words, check and preview."""

from dataclasses import replace
from functools import lru_cache, partial

from tutor.core.deal import Deal
from tutor.core.errors import TutorError, error_of
from tutor.teaching.check import Report, check_lesson
from tutor.teaching.lesson import MAX_ID, MAX_TEXT, MAX_TITLE, Lesson, Text
from tutor.text import LANGUAGES, say
from tutor.ui.kit.controls import button, choice, select
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.visit import Screen
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.goal_form import GoalForm, for_form
from tutor.ui.screens.editor.lesson_draft import LessonDraft
from tutor.ui.screens.editor.moves import line_choice, move_buttons, moves_in_words, score_sheet
from tutor.ui.screens.editor.state import EditorState, Tab, checked_field, mistake
from tutor.ui.screens.editor.step_draft import with_text
from tutor.ui.screens.editor.stored import fingerprint
from tutor.ui.screens.editor.walk_form import WalkForm
from tutor.ui.screens.level import LevelScreen
from tutor.ui.screens.level.placement import PreviewPlacement


@lru_cache(maxsize=2)
def _report_on(position: str) -> Report:
    return check_lesson(Lesson.loads(position))


class MakerTab(Tab):
    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.writing = ""  # the language of the fields, once it is settled
        self.note = 0  # the move whose note is in its field
        self.previewing = False
        self.preview: Screen | None = None
        self.walk = WalkForm(state, self._write_in)
        self._checking = ""  # the stamp of a check that is due
        self._checked: int | None = None  # the fingerprint of the position that was checked last

    @property
    def lesson_draft(self) -> LessonDraft:
        return self.state.lesson_draft

    @property
    def deal(self) -> Deal:
        return self.state.document.deal_of(self.lesson_draft.line)

    @property
    def lang(self) -> str:
        written = [lang for lang in LANGUAGES if self.lesson_draft.text("title", lang)]
        return self.writing or (written[0] if written and self.visit.lang not in written else self.visit.lang)

    def _write_in(self, lang: str) -> None:
        self.writing = self.writing or lang

    def _write(self, key: str, lang: str, text: str) -> None:
        self._write_in(lang)
        texts = with_text(self.lesson_draft.texts, key, lang, text)
        self.state.put_lesson(replace(self.lesson_draft, texts=texts), f"{key}:{lang}")

    def timer(self) -> Timer | None:
        """The check runs a moment after its click, so that the page can first say that it is running."""
        return Timer(0.05, self._checking, self.check) if self._checking else None

    def _position(self) -> str:
        return Lesson.from_record(self.lesson_draft.position_record(self.deal)).dumps()

    def check(self) -> None:
        self._checking = ""
        self._checked = fingerprint(self._position())

    def rebuild(self) -> None:
        self.preview = None
        if self.previewing:
            lesson = self.lesson_draft.finished(self.deal)
            self.preview = LevelScreen(PreviewPlacement(self.visit, lesson, self.close_preview))

    def _show_preview(self, shown: bool) -> None:
        if shown:
            self.lesson_draft.finished(self.deal)  # text that came along with the click may have spoiled it
        self.previewing = shown
        self.visit.turned = True
        self.rebuild()

    def close_preview(self) -> None:
        self._show_preview(False)

    def draw(self) -> Child:
        error = error_of(self._position)
        kinds = {False: self.say("maker-puzzle"), True: self.say("maker-walkthrough")}
        kind = choice(self.say("maker-kind"), "walkthrough", kinds, self.lesson_draft.walkthrough, self._be)
        if self.lesson_draft.walkthrough:
            words = h("div.two-panes.maker", self._words(), self._finish(error))
            return [kind, self._walkthrough(error), words]
        unmarked = error is not None and error.place.get("key") == "start"
        goal = GoalForm(self.state, None if unmarked else error)
        steps = [self._move(error if unmarked else None), goal.draw(), self._words()]
        return [kind, h("div.two-panes.maker", h("div.stack", steps), self._finish(error))]

    def _be(self, walkthrough: bool) -> None:
        """Each kind keeps its own parts, so that going back loses nothing."""
        if walkthrough:
            self.state.put_lesson(self.lesson_draft.as_walkthrough(self.state.document.line))
        else:
            self.state.set_in_lesson("walkthrough", False)
        self.walk.rebuild()
        self.walk.go_to(self.state.step)

    def _walkthrough(self, error: TutorError | None) -> Child:
        draft, walk = self.lesson_draft, self.walk
        move = draft.move_of(error, self.deal) if error else None
        walk.rebuild()
        walk.lang = self.lang
        walk.error = (move, for_form(error)) if error and move is not None else None

        def jump(after: int) -> Node:
            signs = "".join(
                dict.fromkeys("?" if its.ask else "✎" for its in draft.steps if its.after == after)
            )
            label = [self.say("maker-at-move", number=after), " ", signs]
            return button(
                label, f"jump:{after}", partial(walk.go_to, after), "small", pressed=after == walk.step
            )

        follow = partial(self.state.set_in_lesson, "line")
        setting = panel(
            self.say("maker-step-seen"),
            line_choice(self.state, "maker-script", "script", draft.line, follow),
            GoalForm(self.state, error if move is None else None).for_walkthrough(),
        )
        writing = panel(
            self.say("maker-step-walk"),
            h("p.lead", self.say("maker-walk-about" if self.deal.previous else "maker-walk-unplayed")),
            self._languages(),
            row(
                button(
                    self.say("maker-suggest"),
                    "suggest",
                    walk.suggest if self.deal.previous else None,
                    "small",
                ),
                map(jump, dict.fromkeys(its.after for its in draft.steps)),
            ),
        )
        return [setting, writing, h("div.walk-form", walk.draw())]

    def _languages(self) -> Node:
        languages = {lang: h("span", say(lang, "ui-language-name"), lang=lang) for lang in LANGUAGES}
        return choice(
            self.say("maker-language"), "writing", languages, self.lang, partial(setattr, self, "writing")
        )

    def _mistake(self, error: TutorError) -> Child:
        """A walkthrough's names its move."""
        shown = for_form(error)
        move = self.lesson_draft.move_of(error, self.deal) if self.lesson_draft.walkthrough else None
        if move is not None:
            shown.place = {"key": self.say("maker-at-move", number=move)}
        return mistake(self.visit, shown)

    def _move(self, error: TutorError | None) -> Node:
        document, lesson_draft = self.state.document, self.lesson_draft
        line = document.line if lesson_draft.start is None else lesson_draft.line
        deal = document.deal_of(line)
        count = len(deal.moves)

        def mark(number: int) -> None:
            self.state.put_lesson(self.lesson_draft.marked(line, deal, number - 1))

        def use(other: int) -> None:
            script = document.deal_of(other)
            self.state.document = self.state.document.showing(other)
            if lesson_draft.start is not None:
                self.state.put_lesson(
                    self.lesson_draft.marked(other, script, min(lesson_draft.start, len(script.moves)))
                )

        marked = None if lesson_draft.start is None else lesson_draft.start + 1
        tricks = move_buttons(self.state, deal, "mark", mark, marked)
        if deal.turn is not None:
            label = [h("span", self.say("maker-next-move")), h("span.mover", self.state.name(deal.turn))]
            tricks.setdefault(trick_number(deal), []).append(
                button(
                    label, f"mark:{count + 1}", partial(mark, count + 1), "move", pressed=marked == count + 1
                )
            )
        return panel(
            self.say("maker-step-move"),
            h("p.lead", self.say("maker-mark" if count else "maker-mark-unplayed")),
            line_choice(self.state, "maker-script", "script", line, use),
            score_sheet(self.state, [tricks]),
            lesson_draft.start is not None and mistake(self.visit, error and for_form(error)),
        )

    def _text_field(self, label: str, key: str, rows: int = 2) -> Node:
        lang = self.lang
        text = self.lesson_draft.text(key, lang)
        # The language is in the key, so that text typed just before a switch goes to the right one.
        return checked_field(
            self.visit,
            label,
            f"text:{key}:{lang}",
            text,
            partial(self._write, key, lang),
            error_of(lambda: Text.read(text, MAX_TITLE if key == "title" else MAX_TEXT)),
            rows=rows,
            lang=lang,
            spellcheck="true",
            placeholder=self.lesson_draft.any_text(key)[:200] or None,
        )

    def _notes(self) -> Child:
        lesson_draft = self.lesson_draft
        moments = {0: self.say("maker-note-first")} | moves_in_words(
            self.state, lesson_draft.script(self.deal)
        )
        late = [number for number in lesson_draft.noted if number not in moments]
        for number in lesson_draft.noted:
            if number in late:
                moments[number] = self.say("maker-note-late", number=number)
            else:
                moments[number] = f"✎ {moments[number]}"
        note = self.note if self.note in moments else 0
        return [
            select(self.say("maker-note-at"), "note-at", moments, note, partial(setattr, self, "note")),
            self._text_field(self.say("maker-note"), str(note)),
            bool(late) and h("p.note", self.say("maker-notes-left-out", numbers=", ".join(map(str, late)))),
        ]

    def _words(self) -> Node:
        lesson_draft = self.lesson_draft
        id_error = error_of(lesson_draft.free_id)
        return panel(
            self.say("maker-step-words"),
            not lesson_draft.walkthrough and self._languages(),
            h("p.label", self.say("maker-languages-about")),
            self._text_field(self.say("maker-title"), "title", 1),
            self._kept_id(),
            [self._text_field(self.say(f"maker-{key}"), key) for key in ("prompt", "hint", "closing")],
            not lesson_draft.walkthrough and self._notes(),
            checked_field(
                self.visit,
                self.say("maker-id"),
                "id",
                lesson_draft.id,
                partial(self.state.set_in_lesson, "id"),
                id_error and for_form(id_error),
                placeholder=lesson_draft.title_id,
            ),
        )

    def _kept_id(self) -> Child:
        """A new title may correct a lesson or begin another, and only its author knows which."""
        draft = self.lesson_draft
        if draft.id.strip() in ("", draft.title_id):
            return None
        label = self.say("maker-id-new", id=draft.title_id)
        renew = button(
            label, "new-id", lambda: self.state.put_lesson(replace(self.lesson_draft, id="")), "small"
        )
        return h("div.note.stack", h("p", self.say("maker-id-kept", id=draft.id[:MAX_ID])), row(renew))

    def report(self) -> Report | None:
        """The last check's, while the lesson is still the one that was checked."""
        try:
            position = self._position()
        except TutorError:
            return None
        return _report_on(position) if fingerprint(position) == self._checked else None

    def announcement(self) -> str:
        report = self.report()
        return self.say("maker-sound") if report and report.ok else ""

    def verdict(self) -> Child:
        report = self.report()
        if report is None:
            return h("p.lead", self.say("maker-unchecked"))
        if report.ok:
            return h("p.note.good.verdict", self.say("maker-sound"))
        return [self._mistake(problem) for problem in report.problems]

    def lesson(self) -> tuple[Lesson | None, str]:
        """The finished lesson, or the message that says what it still lacks."""
        draft = self.lesson_draft
        if draft.start is None and not draft.walkthrough:
            return None, "maker-error-unmarked"
        if error_of(self._position):
            return None, "maker-mend"
        if not (draft.any_text("title") and draft.any_text("prompt")):
            return None, "maker-needs-words"
        try:
            return draft.finished(self.deal), ""
        except TutorError as found:
            # A text that is too long may be in another language, and so out of sight.
            return None, "maker-mend" if found.place["key"] == "id" else "maker-mend-words"

    def _finish(self, error: TutorError | None) -> Node:
        checkable = error is None
        lesson, lacking = self.lesson()
        begin = partial(setattr, self, "_checking", stamp())
        preview, share = partial(self._show_preview, True), partial(self.state.turn_to, "share")
        return panel(
            self.say("maker-step-finish"),
            button(self.say("maker-check"), "check", begin if checkable else None, "primary"),
            h("p.note", self.say("maker-checking")) if self._checking else checkable and self.verdict(),
            self._mistake(error) if error and self.lesson_draft.walkthrough else None,
            h("p.note", self.say(lacking)) if lacking else None,
            row(
                button(self.say("maker-preview"), "preview", preview if lesson else None),
                button(self.say("maker-share"), "to-share", share if lesson else None),
            ),
            mods=["finish"],
        )
