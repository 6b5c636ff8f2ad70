"""The Play tab: the table, where any seat's move can be made at any point of a line."""

from functools import partial

from tutor.bots.habits import habit
from tutor.bots.players import LEVELS, new_bot
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.text.narration import Line
from tutor.text.words import move_text
from tutor.ui.kit.controls import button, select
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import panel
from tutor.ui.kit.prose import rich, told
from tutor.ui.screens.best_play.stepper import BestPlayStepper
from tutor.ui.screens.common import quiz_button, trick_number
from tutor.ui.screens.editor.document import LETTERS, Document
from tutor.ui.screens.editor.lines import lines_panel
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.screens.editor.state import EditorState
from tutor.ui.table.scene import Scene

PLAYERS = ("hand", *LEVELS)


class PlayTab(BestPlayStepper):
    """The stepper, kept on the editor's line and step by `follow_state`."""

    fleeting = ("state", "you")

    def __init__(self, state: EditorState) -> None:
        super().__init__(state.visit, state.document.deal)
        self.state = state
        self.rebuild()

    def rebuild(self) -> None:
        self.you = self.state.you
        self.history = self.state.document.deal.history()
        self._step = self.state.step = min(self.state.step, len(self.history) - 1)

    def follow_state(self) -> None:
        shown = self.shown
        self.rebuild()
        if shown != self.shown:
            self.stamp = stamp()
            self.playing = False
            self.mover.reset()

    def go_to(self, step: int) -> None:
        self.state.step = max(step, 0)
        self.playing = False
        self.follow_state()

    def _play(self, move: Move) -> None:
        if refusal := self.shown.why_illegal(move):
            raise refusal
        self.state.change(self.state.document.played(self.step, move))
        self.go_to(self.step + 1)

    def play_out(self, line: tuple[Move, ...]) -> None:
        """As a line of the document, so that it can be varied and shared."""
        self.state.change(self.state.document.continued(self.step, line))
        self.go_to(self.step + 1)
        self.playing = self.shown is not self.deal

    def _computer(self) -> str | None:
        """The level that is to move now. It only adds to a line, so that its moves can be varied too."""
        at_end = self.step == len(self.state.document.lines[self.state.document.line])
        return self.state.computers.get(self.shown.turn) if at_end and self.shown.turn is not None else None

    def _let_move(self, level: str) -> None:
        assert self.shown.turn is not None
        move = new_bot(level, seed=self.state.draft.seed).choose(self.shown.view(self.shown.turn))
        # It is no step of its own, so that Undo takes it back along with the move before it.
        self.state.document = self.state.document.played(self.step, move)
        self.go_to(self.step + 1)

    def _finish_trick(self) -> None:
        document, deal = self.state.document, self.shown
        while deal.turn is not None and deal.trick_winners == self.shown.trick_winners:
            move = _likely_move(document, deal)
            document, deal = document.played(len(deal.moves), move), deal.play(move)
        self.state.change(document)
        self.go_to(len(deal.moves))

    def _make_lesson(self) -> None:
        document = self.state.document
        self.state.put_lesson(document.lesson_draft.marked(document.line, document.deal, self.step))
        self.state.turn_to("lesson")

    def timer(self) -> Timer | None:
        if (level := self._computer()) and not self.thinking():
            reading = min(0.6 + len(self.announcement()) / 60, 4)
            return self.mover.timer(reading, partial(self._let_move, level), level)
        return super().timer()

    def _refused(self) -> list[Line]:
        return self.mover.trouble(self.shown, self.visit.lang)

    def announcement(self) -> str:
        return " ".join(line.text for line in self._refused()) or super().announcement()

    def head(self) -> Child:
        document = self.state.document
        line = (
            f"{self.say('editor-line', letter=LETTERS[document.line])} · " if len(document.lines) > 1 else ""
        )
        place = self.say("stepper-place", number=self.step, count=len(self.history) - 1)
        return h("div.match-head", h("h2", line, place), self._tools())

    def text(self) -> Child:
        refused, lang = self._refused(), self.visit.lang
        chosen = [move_text(move, lang) for move in self.deal.moves[self.step : self.step + 1]]
        return [
            h("div.note.bad", told(self.visit, self.deal.game, refused)) if refused else None,
            super().text(),
            [h("p.lead", rich(self.say("editor-branch", move=move), lang)) for move in chosen],
        ]

    def scene(self) -> Scene:
        deal, lang = self.shown, self.visit.lang
        scene = self.mover.scene(deal, deal.turn or 0, lang, you=self.you, open_hands=True)
        scene.bottom = 0
        scene.stock_shown = deal.stock[:3]
        if deal.turn is None:
            scene.ask = self.say("editor-over")
            return scene
        self.mark_moves(scene)
        self.mover.offer(scene, deal, lang, self._play)
        asked = "computer" if self._computer() else deal.phase
        scene.ask = self.say(f"editor-ask-{asked}", name=self.state.name(deal.turn))
        return scene

    def _tools(self) -> Child:
        going = self.shown.turn is not None
        finish, teach = (self._finish_trick, self._make_lesson) if going else (None, None)
        return h(
            "div.buttons",
            button(self.state.say("editor-finish-trick"), "finish-trick", finish, "small", stamp=self.stamp),
            button(self.say("editor-teach"), "teach", teach, "small"),
            quiz_button(self.visit, self.deal, self.seat),
        )

    def _seats(self) -> Node:
        def give(seat: int, player: str) -> None:
            self.state.computers.pop(seat, None)
            if player in LEVELS:
                self.state.computers[seat] = player

        options = {player: self.say(f"editor-by-{player}") for player in PLAYERS}
        seats = [
            select(
                self.state.name(seat),
                f"player:{seat}",
                options,
                self.state.computers.get(seat, "hand"),
                partial(give, seat),
            )
            for seat in range(self.deal.players)
        ]
        return panel(self.say("editor-who-plays"), h("div.form", seats))

    def draw(self) -> Node:
        aside = h("div.stack", self._seats(), Pages.of(self.deal.game).what_if(self.state))
        return h("div.stack", super().draw(), h("div.two-panes", lines_panel(self.state), aside))


def _likely_move(document: Document, deal: Deal) -> Move:
    """The line's own next move, else that seat's in the same trick of the other line, else a sound habit."""
    assert deal.turn is not None
    for line in (document.line, document.other):
        for before, seat, move in document.deal_of(line).turns():
            alike = seat == deal.turn and trick_number(before) == trick_number(deal)
            if alike and not deal.why_illegal(move):
                return move
    move = habit(deal.view(deal.turn))
    if move.form == "cards":  # the author placed those cards to see them played
        return Move(move.kind, tuple(sorted({*move.cards, *document.draft.placed[deal.turn]})))
    return move
