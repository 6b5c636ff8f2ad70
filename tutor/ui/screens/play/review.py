"""A finished deal in the stepper, with the decisions that cost most."""

from collections.abc import Callable
from functools import partial

from tutor.core.deal import Deal
from tutor.teaching.coach.remarks import spoken
from tutor.teaching.coach.review import Finding, decisions, review_decision
from tutor.text.words import move_text
from tutor.ui.kit.controls import button, progress_bar
from tutor.ui.kit.dom import Child, Timer, h, stamp
from tutor.ui.kit.layout import aside, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.best_play.stepper import BestPlayStepper
from tutor.ui.screens.common import editor_button, quiz_button
from tutor.ui.table.scene import Scene

_LISTED = 3


class ReviewScreen(BestPlayStepper):
    fleeting = ("decisions", "findings")

    def __init__(
        self,
        visit: Visit,
        deal: Deal,
        seat: int,
        play_on: Callable[[Deal], object],
        close: Callable[[], object],
    ) -> None:
        super().__init__(visit, deal, seat=seat, open_hands=False)
        self.you = seat
        self.play_on = play_on
        self.close = close
        self.decisions = decisions(deal, seat)
        self.findings: dict[int, Finding] = {}
        self._review_stamp = stamp()
        self.guided = False  # it has gone to the costliest decision once

    @property
    def done(self) -> bool:
        return len(self.findings) == len(self.decisions)

    @property
    def mistakes(self) -> list[Finding]:
        return sorted((each for each in self.findings.values() if each.mistake), key=lambda each: -each.cost)

    def _review_one(self) -> None:
        """One decision a tick, so that clicks are answered meanwhile."""
        index = self.decisions[len(self.findings)]
        self.findings[index] = review_decision(self.deal, index)
        self._review_stamp = stamp()
        if self.done and self.mistakes and self.step == 0 and not (self.guided or self.best_play):
            self.step = self.mistakes[0].index
        self.guided = self.guided or self.done

    def timer(self) -> Timer | None:
        return super().timer() if self.done else Timer(0.03, self._review_stamp, self._review_one)

    def head(self) -> Child:
        return h("div.match-head", self.visit.heading(self.say("play-review-title")), self._tools())

    def announcement(self) -> str:
        finding = None if self.proof else self.findings.get(self.step)
        return " ".join([super().announcement(), spoken(finding.remarks, self.visit.lang) if finding else ""])

    def scene(self) -> Scene:
        scene = super().scene()
        if (finding := self.findings.get(self.step)) and finding.mistake:
            scene.hinted = finding.better.cards
        return scene

    def text(self) -> Child:
        lang, finding = self.visit.lang, self.findings.get(self.step)
        verdict = None
        if finding:
            mood = "bad" if finding.mistake else "good"
            verdict = h("p.note", rich(spoken(finding.remarks, lang), lang), mods=[mood])
        if self.best_play:
            return [super().text(), aside(verdict, self._overview())]
        return [self._overview(), verdict, aside(super().text()) if verdict else super().text()]

    def _overview(self) -> Child:
        if not self.done:
            label = self.say("play-reviewing")
            return h("div.field", label, progress_bar(label, len(self.findings), len(self.decisions)))
        if not self.mistakes:
            return h("p.verdict", self.say("play-no-mistakes"))
        lang = self.visit.lang
        jumps = [
            button(
                h("span", rich(move_text(each.played, lang), lang)),
                f"finding:{each.index}",
                partial(self.go_to, each.index),
                "small",
                pressed=self.step == each.index,
            )
            for each in self.mistakes[:_LISTED]
        ]
        return h("div.field.verdict", h("span.label", self.say("play-costliest")), row(jumps))

    def _tools(self) -> Child:
        play_on = None if self.shown.turn is None else partial(self.play_on, self.shown)
        return h(
            "div.buttons",
            quiz_button(self.visit, self.deal, self.seat),
            button(self.say("play-from-here"), "play-on", play_on, "small"),
            editor_button(self.visit, self.deal),
            button(self.say("ui-close"), "close-review", self.close, "small"),
        )
