"""Drills without end: one rule, or whichever the learner is weakest at."""

from collections.abc import Callable
from random import Random
from typing import Any

from tutor.core.chance import fresh_seed
from tutor.teaching.drills import drill, drilled_rules
from tutor.text.words import rule_title
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit, Wrapper
from tutor.ui.screens.level.placement import CountedPlacement
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.mastery import mastery_pips


class _DrillPlacement(CountedPlacement):
    proven = True

    def __init__(self, screen: "DrillScreen") -> None:
        super().__init__(screen.visit, drill(screen.game, screen.rule, screen.seed))
        self.screen = screen
        self.rule = screen.rule
        self.on_weak_spots = screen.only is None and screen.was_weak

    def head(self, *more: Child) -> Child:
        visit, game = self.visit, self.lesson.game
        name = visit.say("learn-weak-spots" if self.on_weak_spots else "learn-drills")
        back = back_link(name, f"learn/{game}")
        pips = mastery_pips(visit, self.progress.results(game, self.rule))
        return [self.crumb(back, pips, *more), visit.heading(rule_title(game, self.rule, visit.lang))]

    def count(self, rules: tuple[str, ...], *, right: bool) -> None:
        """A miss breaks the drilled rule's run, whatever else is blamed for it."""
        super().count(tuple(dict.fromkeys((self.rule, *rules))), right=right)

    @property
    def _mended(self) -> bool:
        return self.screen.was_weak and not self.progress.results(self.lesson.game, self.rule).weakness

    @property
    def _all_mended(self) -> bool:
        game = self.lesson.game
        return self.on_weak_spots and not self.progress.weak_spots(game, drilled_rules(game))

    def warning(self) -> Child:
        """The news stands first, where a warning would."""
        message = "learn-all-mended" if self._all_mended else "learn-mended"
        return self._mended and h("p.note.good", h("strong", self.visit.say(message)), role="status")

    def _leave(self) -> None:
        self.screen.another()  # or the next visit would find this position, solved
        self.visit.go(f"learn/{self.lesson.game}")

    def onward(self) -> tuple[str, Callable[[], object]]:
        if self._all_mended:
            return "learn-to-map", self._leave
        return "learn-another", self.screen.another


class DrillScreen(Wrapper):
    fleeting = ("game", "only")

    def __init__(self, visit: Visit, game: str, rule: str | None = None) -> None:
        super().__init__(visit)
        self.game = game
        self.only = rule
        self.another()

    def another(self) -> None:
        progress = stored_progress.progress(self.visit)
        self.rule = self.only or progress.rule_to_practise(self.game, drilled_rules(self.game), Random())
        self.was_weak = progress.results(self.game, self.rule).weakness > 0
        self.seed = fresh_seed()
        self.rebuild()

    def rebuild(self) -> None:
        self.inner = PuzzleScreen(_DrillPlacement(self))

    def restore(self, saved: Any) -> None:
        if isinstance(saved, list):  # as format 1 of the unfinished work had it
            saved = dict(zip(("rule", "seed", "inner"), saved, strict=True))
        super().restore(saved)
