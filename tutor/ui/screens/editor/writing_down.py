"""The Build tab while a real deal is written down: no hands, only the turn-ups and the moves.

After every tap the document is an ordinary one, in which the cards that have been seen are the placed ones.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.art.labels import Labels
from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove, TutorError
from tutor.core.moves import Move
from tutor.text.catalogue import has_message
from tutor.text.errors import describe_typed, refusal_line
from tutor.text.words import move_text
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.prose import rich, told
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.deal_draft import STOCK
from tutor.ui.screens.editor.moves import move_buttons, score_sheet
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.screens.editor.state import EditorState, Tab
from tutor.ui.screens.editor.stored import fingerprint
from tutor.ui.table.laid import Spot, laid_trick
from tutor.ui.table.mover import Mover
from tutor.ui.table.picker import picker


class WritingDownTab(Tab):
    def __init__(self, state: EditorState, settings: Callable[[], Node]) -> None:
        super().__init__(state)
        self.settings = settings
        self.mover = Mover()
        self._tried_in = 0  # the fingerprint of the document in which the last move was tried

    def restore(self, saved: Any) -> None:
        super().restore(saved)
        if self.mover.refused and self._unchanged:
            self._make(self.mover.refused)

    @property
    def _unchanged(self) -> bool:
        return self._tried_in == fingerprint(self.state.document.text)

    @property
    def deal(self) -> Deal:
        return self.state.document.deal

    @property
    def turn_ups(self) -> Cards:
        return self.state.draft.placed[STOCK]

    @property
    def turn_up_due(self) -> bool:
        return self.deal.turned > len(self.turn_ups)

    @property
    def error(self) -> TutorError | None:
        return self.mover.error if self._unchanged else None

    def _write(self, turn_ups: Sequence[Card], moves: Sequence[Move]) -> None:
        new = Pages.of(self.state.draft.game).written(self.state.draft, turn_ups, moves)
        document = replace(self.state.document, draft=new.draft, lines=new.lines)
        self.state.change(replace(document, writing_down="cards"))
        self.state.forget_typed()
        self.state.step = len(self.deal.moves)
        self.mover.reset()
        if self.deal.turn is None and not self.turn_up_due:
            self.state.document = replace(document, writing_down="")  # undone along with the last tap
            self._finish()

    def _make(self, move: Move) -> None:
        self._tried_in = fingerprint(self.state.document.text)
        self.mover.make(self._add, move, TutorError)  # a card that no hand can hold is refused too

    def _add(self, move: Move) -> None:
        self._write(self.turn_ups, [*self.deal.moves, move])

    def _tap(self, card: Card) -> None:
        if self.turn_up_due:
            self._write([*self.turn_ups, card], self.deal.moves)
        else:
            self._make(Move(self.deal.legal_moves()[0].kind, (card,)))

    def _take_back(self, number: int) -> None:
        """This move, and all that came after it."""
        before = self.deal.history()[number - 1]
        self._write(self.turn_ups[: before.turned], before.moves)

    def _begin(self) -> None:
        self._write((), ())
        self.visit.turned = True

    def _finish(self) -> None:
        self.state.change(replace(self.state.document, writing_down=""))
        self.state.turn_to("play")

    def _culprit(self) -> int | None:
        """The number of an earlier move that the card just tapped proves illegal."""
        error = self.error
        number = int(error.place.get("entry", 0)) if isinstance(error, IllegalMove) else 0
        return number if 0 < number <= len(self.deal.moves) else None

    def _question(self) -> str:
        deal = self.deal
        if self.turn_up_due or deal.turn is None:
            return self.say("editor-write-next-turn-up" if self.turn_ups else "editor-write-turn-up")
        name = self.state.name(deal.turn)
        if deal.phase == "play" and deal.tricks and not deal.trick:
            return self.say("editor-write-lead", name=name, number=trick_number(deal))
        return self.say(f"editor-write-{deal.phase}", name=name)

    def _cause(self) -> tuple[str, TutorError] | None:
        """What to say first, and the error without its place in a file that nobody sees."""
        if self.error is None or self.mover.refused is None:
            return None
        error = self.error.without()
        move = move_text(self.mover.refused, self.visit.lang)
        if number := self._culprit():
            trick = trick_number(self.deal.history()[number - 1])
            return self.say("editor-write-revoke", move=move, number=number, trick=trick), error
        return self.say("editor-write-refused", move=move), error

    def announcement(self) -> str:
        if self.state.document.writing_down != "cards":
            return ""
        cause = self._cause()
        return f"{cause[0]} {describe_typed(cause[1], self.visit.lang)}" if cause else self._question()

    def draw(self) -> Child:
        if self.state.document.writing_down == "settings":
            begin = button(self.say("editor-write-begin"), "write", self._begin, "primary")
            return [h("p.lead", self.say("editor-write-settings")), self.settings(), row(begin)]
        deal = self.deal
        # Until a turn-up is named, the deal holds a guess at it, on which the trick's winner rests.
        certain = deal.previous if self.turn_up_due and deal.previous else deal
        tricks = move_buttons(self.state, certain, "take-back", self._take_back, None, self._culprit())
        unseen = f"editor-write-unseen-{deal.game}"
        if has_message(unseen):
            tricks.pop(0, None)
        so_far = panel(
            self.say("editor-moves"),
            h("p.lead", self.say("editor-write-take-back")),
            h("p.lead", self.say(unseen)) if has_message(unseen) else None,
            score_sheet(self.state, [tricks]),
            row(button(self.say("editor-write-done"), "written", self._finish)),
        )
        asking = h("div.panel.asking", h("h2", self._question()), self._answers(), self._refusal())
        return h("div.columns.writing-down", h("div.stack", self._felt(), asking), so_far)

    def _answers(self) -> Child:
        deal, left = self.deal, self.state.draft.left
        legal = () if self.turn_up_due else deal.legal_moves()
        if legal and legal[0].form == "number":
            numbers = [
                button(move.tricks, f"{move.kind}:{move.tricks}", partial(self._make, move), data_repeat=True)
                for move in legal
            ]
            return h("div.row", numbers, data_arrows=True)
        if legal and deal.turn is not None:
            left |= Counter(deal.hands[deal.turn])  # a card that was taken up can be played again
        others = [
            row(button(self.say(f"editor-write-instead-{move.kind}"), move.kind, partial(self._make, move)))
            for move in legal
            if move.form == "word"
        ]
        return [picker(deal.setup.game.deck, left, self._tap, self.visit.lang, counting=True), others]

    def _refusal(self) -> Child:
        if (cause := self._cause()) is None:
            return None
        opening, error = cause
        visit, number = self.visit, self._culprit()
        why = (
            told(visit, self.deal.game, [refusal_line(error, visit.lang)])
            if isinstance(error, IllegalMove)
            else h("p", rich(describe_typed(error, visit.lang), visit.lang))
        )
        back = number and row(
            button(self.say("editor-write-back"), "to-revoke", partial(self._take_back, number), "small")
        )
        return h("div.note.bad.stack", h("p", h("strong", rich(opening, visit.lang))), why, back or None)

    def _felt(self) -> Node:
        """The turn-up and the trick: those of the moment of a revoke, while that is being told."""
        lang, number = self.visit.lang, self._culprit()
        deal = self.deal.history()[number - 1] if number else self.deal
        unknown = self.turn_up_due and not number
        trick = deal.trick or (deal.tricks[-1] if deal.tricks and not number else ())
        cards = {play.seat: play.card for play in trick}
        if number and deal.turn is not None and self.deal.moves[number - 1].cards:
            cards[deal.turn] = self.deal.moves[number - 1].card

        def spot(label: str, card: Card | None, asked: bool) -> Spot:
            state = "asked" if card else "wanted"
            return Spot(card, label, state if asked else "")

        turned = Labels.of(deal.game).turn_ups(deal.view(0), ())
        spots = [spot(self.say("table-turn-up"), None if unknown else card, unknown) for card in turned]
        for seat in range(deal.players):
            spots.append(spot(self.state.name(seat), cards.get(seat), seat == deal.turn and not unknown))
        return h("div.baize.written-trick", laid_trick(spots, lang))
