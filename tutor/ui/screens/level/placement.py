"""Where a lesson is met: what is said around it, what it earns and what comes after it."""

import time
from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import NamedTuple

from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.check import check_lesson
from tutor.teaching.course import course
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Help, Progress
from tutor.text import rulebook
from tutor.text.words import rule_title
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, button
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import data_table, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.common import editor_button
from tutor.ui.table.cards import small_card


class Path(NamedTuple):
    """Levels that are done in turn, by their routes: a stage's, the quick path's or the rare cases'."""

    name: Callable[[str], str]  # in a language
    levels: dict[str, Lesson]

    def unsolved(self, progress: Progress) -> list[str]:
        return [route for route, level in self.levels.items() if level.id not in progress.stars]


class Placement:
    """A lesson on its own. It earns nothing."""

    taught: Collection[str] | None = None  # in a course, the rules up to and with this level's
    opens_editor = True
    proven = False  # whether it is known to pass its check

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        self.visit = visit
        self.lesson = lesson

    def crumb(self, *more: Child) -> Child:
        return h("p.crumb", more) if any(more) else None

    def head(self, *more: Child) -> Child:
        """`more` stands at the end of the line above the title."""
        lang = self.visit.lang
        return self.crumb(*more), self.visit.heading(rich(self.lesson.title(lang), lang))

    def skip(self, *, solved: bool) -> Child:
        """For the head: far from the button that leads on, so that a second tap on that one skips nothing."""
        onward = self.onward()
        run = onward[1] if onward and not solved else None
        return onward and button(self.visit.say("learn-skip"), "skip", run, "quiet", "skip")

    @cached_property
    def problems(self) -> tuple[TutorError, ...]:
        return () if self.proven else check_lesson(self.lesson).problems

    def warning(self) -> Child:
        """The causes are for the author, who gets them from the check."""
        return h("p.note.bad", self.visit.say("learn-unsound")) if self.problems else None

    def editor_button(self, deal: Deal) -> Child:
        return self.opens_editor and row(editor_button(self.visit, deal))

    def example(self) -> Child:
        """Shown under the prompt."""
        return None

    def chart(self) -> Child:
        """Laid on the table, where a phone has room for all its rows."""
        return None

    def afterword(self) -> Child:
        """Shown once the lesson is solved."""
        return None

    def onward(self) -> tuple[str, Callable[[], object]] | None:
        """The message id of the button that leads on, and what it does."""
        return None

    def help_taken(self, before: Attempt | None) -> Help:
        """What a new go at the lesson starts with. `before` is the go that it restarts."""
        return Help(0, len(before.mistakes), before.hints) if before else Help()

    def helped(self, mistakes: int, hints: int) -> None:
        """A hint was taken, or a mistake made."""

    def count(self, rules: tuple[str, ...], *, right: bool) -> None:
        """The position's first outcome: its first mistake, or a solution without any help."""

    def solved(self, stars: int) -> None:
        return

    def is_forgotten(self) -> bool:
        """Whether a solution that the screen remembers has since been erased from the progress."""
        return False


class PreviewPlacement(Placement):
    """One that its author is trying out. On a phone the bar that closes it has scrolled away by the end."""

    def __init__(self, visit: Visit, lesson: Lesson, close: Callable[[], object]) -> None:
        super().__init__(visit, lesson)
        self.close = close

    def onward(self) -> tuple[str, Callable[[], object]]:
        return "ui-back", self.close


class CountedPlacement(Placement):
    """One whose answers count toward the mastery of its rules."""

    @property
    def progress(self) -> Progress:
        return stored_progress.progress(self.visit)

    def count(self, rules: tuple[str, ...], *, right: bool) -> None:
        stored_progress.update(self.visit, lambda old: old.answered(self.lesson.game, rules, right=right))


class SharedPlacement(CountedPlacement):
    """One from a link, which may be all that its learner has seen of the tutor."""

    def warning(self) -> Child:
        message = "walk-no-stars" if self.lesson.steps else "learn-not-counted"
        return super().warning(), h("p.label", self.visit.say(message))

    def count(self, rules: tuple[str, ...], *, right: bool) -> None:
        """A walkthrough's stops count, since a quiz on a deal is opened this way."""
        if self.lesson.steps:
            super().count(rules, right=right)

    def onward(self) -> tuple[str, Callable[[], object]]:
        """A quiz leads back to the review or the editor that offered it."""
        route = self.visit.came_from
        offers_quiz = not self.visit.in_app or (route or "").partition("/")[0] in ("play", "deals", "deal")
        if self.lesson.steps and route is not None and offers_quiz:
            return "ui-back", partial(self.visit.go, route)
        return "learn-heading", partial(self.visit.go, "learn")


class CoursePlacement(CountedPlacement):
    """A level on a path through a built-in course."""

    def __init__(self, visit: Visit, lesson: Lesson, path: Path) -> None:
        super().__init__(visit, lesson)
        self.path = path
        self.row = list(path.levels.values())
        whole = course(lesson.game)
        if lesson in whole.levels:
            so_far = whole.levels[: whole.levels.index(lesson) + 1]
            self.taught = frozenset(rule for level in so_far for rule in level.rules)
            self.proven = True
        self.map = f"learn/{lesson.game}"
        self.shown_rule = whole.examples.get(lesson.id)

    def crumb(self, *more: Child) -> Child:
        visit, earned = self.visit, self.progress.stars
        place = visit.say("learn-place", number=self.row.index(self.lesson) + 1, count=len(self.row))
        dots = [
            h("span", mods=[level.id in earned and "done", level is self.lesson and "now"])
            for level in self.row
        ]
        back = back_link(self.path.name(visit.lang), self.map)
        return super().crumb(back, h("span.dots", dots, aria_hidden="true"), h("span", place), *more)

    def chart(self) -> Child:
        game, lang = self.lesson.game, self.visit.lang
        if not self.shown_rule or not (table := rulebook.example(game, self.shown_rule, lang).table):
            return None
        return h("div.lookup", data_table(rule_title(game, self.shown_rule, lang), table[0], table[1:]))

    def example(self) -> Child:
        game, lang = self.lesson.game, self.visit.lang
        if not self.shown_rule or not (rows := rulebook.example(game, self.shown_rule, lang).rows):
            return None
        rungs = [
            h("li", h("span.ranking", [small_card(card, lang, real=False) for card in cards]), " ", label)
            for label, cards in rows
        ]
        return h("ul.ladder", rungs)

    def afterword(self) -> Child:
        visit, stars = self.visit, self.progress.stars
        later = stars.get(self.lesson.id, 3) < 3 and h("p.lead", visit.say("learn-stars-later"))
        row_ended = self.lesson is self.row[-1] or all(level.id in stars for level in self.row)
        return later, row_ended and self.keepsake()

    def keepsake(self) -> Child:
        """What the end of a stage offers, so that its stars are not lost."""
        visit = self.visit
        export = stored_progress.export_button(visit, "learn-export-progress", "small")
        return h("div.note.stack", h("p", visit.say("learn-keep-a-copy")), row(export))

    def onward(self) -> tuple[str, Callable[[], object]]:
        later = list(self.path.levels)[self.row.index(self.lesson) + 1 :]
        message, route = ("learn-next-level", later[0]) if later else self.beyond()
        return message, partial(self.visit.go, route)

    def beyond(self) -> tuple[str, str]:
        """The message id and the route of the way on from the path's last level."""
        levels = course(self.lesson.game).levels
        later = levels[levels.index(self.lesson) + 1 :]
        return ("learn-next-stage", f"level/{later[0].id}") if later else ("learn-to-map", self.map)

    def help_taken(self, before: Attempt | None) -> Help:
        """It is kept with the progress, so that no other tab or route forgets it."""
        return self.progress.help_taken(self.lesson.id, time.time())

    def helped(self, mistakes: int, hints: int) -> None:
        taken = Help(int(time.time()), mistakes, hints)
        stored_progress.update(self.visit, lambda old: old.with_help(self.lesson.id, taken))

    def count(self, rules: tuple[str, ...], *, right: bool) -> None:
        """A level that has its three stars has been counted as right."""
        if not right or self.progress.stars.get(self.lesson.id) != 3:
            super().count(rules, right=right)

    def solved(self, stars: int) -> None:
        stored_progress.update(self.visit, lambda old: old.starred(self.lesson.id, stars))

    def is_forgotten(self) -> bool:
        return self.lesson.id not in self.progress.stars
