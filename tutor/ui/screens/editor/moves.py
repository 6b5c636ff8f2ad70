"""Lines of play written out trick by trick, side by side, with each move a button."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tutor.core.deal import Deal
from tutor.text.words import move_text
from tutor.ui.kit.controls import button, choice, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.prose import rich, spoken
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.document import LETTERS
from tutor.ui.screens.editor.state import EditorState
from tutor.ui.table.cards import small_card


def moves_in_words(state: EditorState, deal: Deal) -> dict[int, str]:
    """A line's moves by their numbers, from 1."""
    lang = state.visit.lang
    return {
        number: state.say("editor-move", number=number, name=state.name(seat), move=move_text(move, lang))
        for number, (_, seat, move) in enumerate(deal.turns(), 1)
    }


def line_choice(state: EditorState, label: str, key: str, line: int, pick: Callable[[int], object]) -> Child:
    """The lines by their letters, if there are several."""
    letters = dict(enumerate(LETTERS[: len(state.document.lines)]))
    return len(letters) > 1 and choice(state.say(label), key, letters, line, pick)


def move_buttons(
    state: EditorState,
    deal: Deal,
    key: str,
    go: Callable[[int], object],
    now: int | None,
    parting: int | None = None,
) -> dict[int, list[Child]]:
    """A line's moves by trick. `go` gets a move's number, from 1; `now` and `parting` are picked out."""
    lang, words = state.visit.lang, moves_in_words(state, deal)
    tricks: dict[int, list[Child]] = {}
    for number, (before, seat, move) in enumerate(deal.turns(), 1):
        trick, played = trick_number(before), move.kind == "play"
        won = played and deal.trick_winners[trick - 1 : trick] == (seat,)
        if played:
            face = small_card(move.card, lang, real=False)
        else:
            face = h("span", rich(move_text(move, lang), lang))
        label = spoken(words[number], lang)
        tricks.setdefault(trick, []).append(
            button(
                [face, h("span.mover", state.name(seat)), won and shape("trophy")],
                f"{key}:{number}",
                partial(go, number),
                "move",
                "parting" if number == parting else "",
                pressed=number == now,
                aria_label=f"{label}, {state.say('table-wins')}" if won else label,
            )
        )
    return tricks


def score_sheet(
    state: EditorState,
    columns: Sequence[Mapping[int, list[Child]]],
    heads: Sequence[Child] = (),
    feet: Sequence[tuple[str, Sequence[Child]]] = (),
) -> Node:
    def name(trick: int) -> str:
        return state.say("editor-trick" if trick else f"editor-opening-{state.draft.game}", number=trick)

    rows = [
        (name(trick), [h("div.moves", column.get(trick), data_arrows=True) for column in columns])
        for trick in sorted({trick for column in columns for trick in column})
    ]
    body = [
        h("tr", h("th", label, scope="row"), [h("td", cell) for cell in cells])
        for label, cells in (*rows, *feet)
    ]
    top = h("thead", h("tr", h("td"), [h("th", head, scope="col") for head in heads])) if heads else None
    return h("table.sheet-of-moves", top, h("tbody", body), style=f"--lines:{len(columns)}")
