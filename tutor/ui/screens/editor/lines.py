"""The lines of play, one beside another."""

from functools import partial

from tutor.core.deal import Deal
from tutor.core.events import TrickTaken
from tutor.text.narration import tell
from tutor.text.words import signed
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.prose import told
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.document import LETTERS, shared_moves
from tutor.ui.screens.editor.moves import line_choice, move_buttons, score_sheet
from tutor.ui.screens.editor.state import EditorState


def _go(state: EditorState, line: int, step: int) -> None:
    state.document = state.document.showing(line)
    state.step = step


def _show(state: EditorState, line: int) -> None:
    _go(state, line, len(state.document.deal_of(line).moves))


def lines_panel(state: EditorState) -> Node:
    document, say = state.document, state.say
    if not any(document.lines):
        return panel(say("editor-moves"), h("p.lead", say("editor-no-moves")))
    shown = sorted({document.line, document.other})
    ends = [document.deal_of(line) for line in shown]
    fork = shared_moves(ends[0].moves, ends[1].moves) if len(ends) == 2 else None
    parting = None if fork is None else fork + 1
    columns = [
        move_buttons(
            state,
            end,
            f"move:{line}",
            partial(_go, state, line),
            state.step if line == document.line else None,
            parting,
        )
        for line, end in zip(shown, ends, strict=True)
    ]
    feet = [(say("editor-tally"), [_tally(state, end) for end in ends])]
    if fork is not None:
        trick = max(1, trick_number(ends[0].history()[fork]))
        feet.insert(0, (say("editor-why-trick", number=trick), [_why(state, end, trick) for end in ends]))
    heads = [say("editor-line", letter=LETTERS[line]) for line in shown] if len(document.lines) > 1 else []
    remove = say("editor-remove-line", letter=LETTERS[document.line]) if heads else say("editor-remove-moves")
    return panel(
        say("editor-two-lines" if fork is not None else "editor-moves"),
        line_choice(state, "editor-on-table", "line", document.line, partial(_show, state)),
        not heads and h("p.lead", say("editor-try-another")),
        score_sheet(state, columns, heads, feet),
        row(
            button(remove, "remove-line", lambda: state.change(document.without_line(document.line)), "small")
        ),
    )


def _why(state: EditorState, end: Deal, trick: int) -> Child:
    after = next((deal for deal in end.history() if len(deal.trick_winners) == trick), None)
    if after is None:
        return state.say("editor-unfinished")
    events = [event for event in after.events() if isinstance(event, TrickTaken)]
    return told(
        state.visit, end.game, tell(events, end.game, end.names, state.visit.lang, you=state.you), chips=False
    )


def _tally(state: EditorState, end: Deal) -> Child:
    def words(seat: int) -> str:
        won = state.say("table-won", won=end.trick_winners.count(seat))
        if end.scores is None:
            return won
        return f"{won} · {state.say('table-points', points=signed(end.scores[seat]))}"

    return [h("p", h("strong", state.name(seat)), " ", words(seat)) for seat in range(end.players)]
