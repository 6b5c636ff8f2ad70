"""The Play tab: the table, where any seat's move can be made at any point of a line."""

from dataclasses import replace
from functools import partial
from typing import Any

from tutor.bots.habits import habit
from tutor.bots.players import LEVELS, new_bot
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove
from tutor.core.moves import Move
from tutor.files import fields
from tutor.text.errors import refusal_line
from tutor.text.narration import Line
from tutor.ui.kit.controls import button, select
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import panel
from tutor.ui.kit.prose import told
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.desk import Desk
from tutor.ui.screens.editor.whatif import house_panel, lines_panel
from tutor.ui.screens.editor.work import LETTERS, Work
from tutor.ui.screens.stepper import StepperScreen
from tutor.ui.table.scene import Scene

PLAYERS = ("hand", *LEVELS)


class PlayTab(StepperScreen):
    """The stepper, kept on the desk's line and step by `follow_desk`."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.visit, desk.work.deal)
        self.desk = desk
        self.computers: dict[int, str] = {}  # levels by seat
        self.refusal: IllegalMove | None = None

    def follow_desk(self) -> None:
        desk = self.desk
        history = desk.work.deal.history()
        desk.step = min(desk.step, len(history) - 1)
        moved = history[desk.step] != self.shown
        self.history, self._step = history, desk.step
        if moved:
            self.stamp, self.refusal, self.mover.kept, self.playing = stamp(), None, set(), False

    def go_to(self, step: int) -> None:
        self.desk.step = max(step, 0)
        self.playing = False
        self.follow_desk()

    def make(self, move: Move) -> None:
        self.refusal = self.shown.why_illegal(move)
        if self.refusal is None:
            self.desk.change(self.desk.work.played(self.step, move))
            self.go_to(self.step + 1)

    def _computer(self) -> str | None:
        """The level that is to move now. It only adds to a line, so that its moves can be varied too."""
        at_end = self.step == len(self.desk.work.lines[self.desk.work.line])
        return self.computers.get(self.shown.turn) if at_end and self.shown.turn is not None else None

    def _let_move(self, level: str) -> None:
        assert self.shown.turn is not None
        move = new_bot(level, seed=self.desk.work.draft.seed).choose(self.shown.view(self.shown.turn))
        self.desk.work = self.desk.work.played(self.step, move)  # undone along with the move before it
        self.go_to(self.step + 1)

    def _finish_trick(self) -> None:
        work, deal = self.desk.work, self.shown
        while deal.turn is not None and deal.trick_winners == self.shown.trick_winners:
            move = _likely_move(work, deal)
            work, deal = work.played(len(deal.moves), move), deal.play(move)
        self.desk.change(work)
        self.go_to(len(deal.moves))

    def _make_lesson(self) -> None:
        work = self.desk.work
        self.desk.change(replace(work, plan=work.plan.marked(work.line, work.deal, self.step)))
        self.desk.turn_to("lesson")

    def timer(self) -> Timer | None:
        if level := self._computer():
            reading = min(0.6 + len(self.announcement()) / 60, 4)
            return Timer(reading, self.stamp + level, partial(self._let_move, level))
        return super().timer()

    def _refused(self) -> list[Line]:
        return [refusal_line(self.refusal, self.visit.lang)] if self.refusal else []

    def announcement(self) -> str:
        return " ".join(line.text for line in self._refused() or self.lines())

    def saved(self) -> Any:
        return list(self.computers.items())

    def restore(self, saved: Any) -> None:
        self.computers = {
            fields.whole_number(seat, 0, 6): fields.one_of(level, LEVELS) for seat, level in saved
        }

    def head(self) -> Child:
        work = self.desk.work
        line = f"{self.say('editor-line', letter=LETTERS[work.line])} · " if len(work.lines) > 1 else ""
        return h("h2", line, self.say("stepper-place", number=self.step, count=len(self.history) - 1))

    def text(self) -> Child:
        refused = self._refused()
        return [
            h("div.note.bad", told(self.visit, self.deal.game, refused)) if refused else None,
            super().text(),
            self.shown is not self.deal and h("p.lead", self.say("editor-branch")),
        ]

    def scene(self) -> Scene:
        deal, lang = self.shown, self.visit.lang
        scene = self.mover.scene(deal, deal.turn or 0, lang, you=None, open_hands=True)
        scene.bottom, scene.stock_shown = 0, deal.stock[:3]
        if deal.turn is None:
            scene.ask = self.say("editor-over")
            return scene
        self.mover.offer(scene, deal, lang, self.stamp, self.make, self.deal.moves[self.step : self.step + 1])
        asked = "computer" if self._computer() else deal.phase
        scene.ask = self.say(f"editor-ask-{asked}", name=self.desk.name(deal.turn))
        return scene

    def more_controls(self) -> Child:
        going = self.shown.turn is not None
        finish, teach = (self._finish_trick, self._make_lesson) if going else (None, None)
        return h(
            "div.buttons",
            button(self.desk.say("editor-finish-trick"), "finish-trick", finish, "small", stamp=self.stamp),
            button(self.say("editor-teach"), "teach", teach, "small"),
        )

    def _seats(self) -> Node:
        def give(seat: int, player: str) -> None:
            self.computers.pop(seat, None)
            if player in LEVELS:
                self.computers[seat] = player

        options = {player: self.say(f"editor-by-{player}") for player in PLAYERS}
        seats = [
            select(
                self.desk.name(seat),
                f"player:{seat}",
                options,
                self.computers.get(seat, "hand"),
                partial(give, seat),
            )
            for seat in range(self.deal.players)
        ]
        return panel(self.say("editor-who-plays"), h("div.form", seats))

    def draw(self) -> Node:
        aside = h("div.stack", self._seats(), house_panel(self.desk))
        return h("div.stack", super().draw(), h("div.two-panes", lines_panel(self.desk), aside))


def _likely_move(work: Work, deal: Deal) -> Move:
    """The line's own next move, else that seat's in the same trick of the other line, else a sound habit."""
    assert deal.turn is not None
    for line in (work.line, work.other):
        for after in work.deal_of(line).history():
            before, move = after.previous, after.last_move
            alike = before and (before.turn, trick_number(before)) == (deal.turn, trick_number(deal))
            if alike and move and not deal.why_illegal(move):
                return move
    return habit(deal.view(deal.turn))
