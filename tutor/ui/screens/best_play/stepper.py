"""The stepper with a “Best play” button. Levels use the plain one, since this would give them away."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.text.voice import Voice, joined
from tutor.text.words import move_text
from tutor.ui.kit.controls import button, progress_bar
from tutor.ui.kit.dom import Child, Node, Timer, h
from tutor.ui.kit.layout import aside, more
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.best_play import words
from tutor.ui.screens.best_play.analyst import Analyst, Worth
from tutor.ui.screens.stepper import StepperScreen
from tutor.ui.table.scene import Scene

_LISTED = 6  # moves; the rest wait behind "More"


class BestPlayStepper(StepperScreen):
    """While the hands are closed, it speaks only of its own seat's moves."""

    def __init__(self, visit: Visit, deal: Deal, **settings: Any) -> None:
        super().__init__(visit, deal, **settings)
        self.best_play = False
        self.analyst = Analyst()
        self.proof_moves: list[Move] = []
        self.proof: _Proof | None = None

    def rebuild(self) -> None:
        self.proof = _Proof(self) if self.proof_moves else None

    def play_out(self, line: tuple[Move, ...]) -> None:
        self.playing = False
        self.proof_moves = list(line)
        self.rebuild()

    def _may_tell(self, deal: Deal) -> bool:
        return self.best_play and deal.turn is not None and (self.open_hands or deal.turn == self.seat)

    def _worth(self, deal: Deal) -> Worth | None:
        return self.analyst.known.get(deal) if self._may_tell(deal) else None

    def thinking(self) -> Timer | None:
        """Work on the position on show, and then on the one before it, to judge the move just made."""
        for deal in filter(None, [self.shown, self.shown.previous]):
            worth = self._worth(deal)
            if worth is None and self._may_tell(deal):
                return self.analyst.timer(deal)
            if worth and not worth.lines:  # it is too large, and then so is the one before
                break
        return None

    def timer(self) -> Timer | None:
        return self.proof.timer() if self.proof else self.thinking() or super().timer()

    def layers(self) -> list[Callable[[], object]]:
        return [partial(self.play_out, ())] if self.proof else []

    def _sentences(self) -> tuple[str, str, str]:
        """The swing of the move just made, the best move now, and the swing of the move that comes next."""
        deal = self.shown
        voice = Voice(self.visit.lang, self.deal.names, self.you)
        past = ""
        if deal.previous and deal.last_move and (earlier := self._worth(deal.previous)):
            past = words.swing(deal.previous, earlier, deal.last_move, voice)
        worth = self._worth(deal)
        if worth is None:
            closed = self.best_play and deal.turn is not None and not self._may_tell(deal)
            return past, voice.say("best-closed") if closed else "", ""
        # Where no move comes next, the best of the worse ones shows what is at stake.
        coming = self.deal.moves[self.step : self.step + 1] or worth.lines
        swing = next(filter(None, (words.swing(deal, worth, move, voice) for move in coming)), "")
        return past, words.verdict(deal, worth, voice), joined([swing, words.advice(worth, voice)])

    def announcement(self) -> str:
        if self.proof:
            return self.proof.announcement()
        return joined([super().announcement(), *self._sentences()])

    def best_play_text(self) -> Child:
        if not self.best_play:
            return None
        lang = self.visit.lang
        past, verdict, coming = self._sentences()
        worth = self._worth(self.shown)
        parts = [h("p", rich(past, lang))] if past else []
        if verdict:
            parts.append(h("p", h("strong", rich(verdict, lang)), " ", rich(coming, lang)))
        elif self.shown.turn is not None:
            label = self.say("best-thinking")
            parts.append(h("div.field", label, progress_bar(label, self.analyst.progress(self.shown), 1)))
        listed = self._moves(worth) if worth and worth.points else None
        return h("div.note.best-play", parts, listed) if parts else None

    def _moves(self, worth: Worth) -> Child:
        lang = self.visit.lang
        moves = []
        for move, mark in words.marks(self.shown, worth, lang).items():
            figure = h("span", mark.text, mods=[mark.kind], role="img", aria_label=mark.spoken)
            label = [h("span", rich(move_text(move, lang), lang)), figure]
            if line := worth.lines.get(move):
                show = partial(self.play_out, line)
                moves.append(button(label, f"line:{move}", show, "small", stamp=self.stamp))
            else:
                moves.append(h("span.estimate", label))
        rest = len(moves) > _LISTED and more(self.visit, h("div.row", moves[_LISTED:]))
        about = self.say("best-about-sure" if worth.lines else "best-about-estimate")
        return [h("div.row", moves[:_LISTED], data_arrows=True), rest, aside(h("p.label", about))]

    def text(self) -> Child:
        return [self.best_play_text(), aside(super().text())] if self.best_play else super().text()

    @property
    def hand_shown(self) -> int:
        turn = self.shown.turn
        return turn if turn is not None and self._may_tell(self.shown) else self.seat

    def mark_moves(self, scene: Scene) -> None:
        if worth := self._worth(self.shown):
            scene.worth = words.marks(self.shown, worth, self.visit.lang)

    def scene(self) -> Scene:
        scene = super().scene()
        self.mark_moves(scene)
        return scene

    def buttons(self) -> list[Child]:
        toggle = partial(setattr, self, "best_play", not self.best_play)
        return [
            *super().buttons(),
            button(self.say("best-play"), "best-play", toggle, "small", pressed=self.best_play),
        ]

    def draw(self) -> Node:
        if self.proof and self.proof.start is not self.shown:  # Python has set the deal or the step
            self.play_out(())
        return self.proof.draw() if self.proof else super().draw()


class _Proof(StepperScreen):
    """A line played out in its stepper's place, which it leaves as it was."""

    fleeting = ("stepper", "start")

    def __init__(self, stepper: BestPlayStepper) -> None:
        self.stepper = stepper
        self.start = stepper.shown
        end = reduce(Deal.play, stepper.proof_moves, self.start)
        super().__init__(
            stepper.visit, end, step=stepper.step + 1, seat=stepper.seat, open_hands=stepper.open_hands
        )
        self.you = stepper.you
        self.playing = self.shown is not end

    def head(self) -> Child:
        return self.stepper.head()

    def text(self) -> Child:
        return [h("p.label", self.say("best-proof")), super().text()]

    def buttons(self) -> list[Child]:
        back = partial(self.stepper.play_out, ())
        return [*super().buttons(), button(self.say("best-back"), "best-play", back, "small")]
