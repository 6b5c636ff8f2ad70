"""Lines of play written out trick by trick, side by side, with each move a button."""

from collections.abc import Callable, Mapping, Sequence

from tutor.core.deal import Deal
from tutor.text.words import move_text
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.prose import rich, spoken
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.state import EditorState
from tutor.ui.table.cards import small_card


def move_words(state: EditorState, after: Deal, number: int) -> str:
    """The move that led to `after`, which was move `number`."""
    assert after.previous is not None
    assert after.previous.turn is not None
    assert after.last_move is not None
    move = move_text(after.last_move, state.visit.lang)
    return state.say("editor-move", number=number, name=state.name(after.previous.turn), move=move)


def move_buttons(
    state: EditorState,
    deal: Deal,
    key: str,
    go: Callable[[int], object],
    now: int | None,
    parting: int | None = None,
) -> dict[int, list[Child]]:
    """A line's moves by trick. `go` gets a move's number, from 1; `now` and `parting` are picked out."""
    visit = state.visit
    tricks: dict[int, list[Child]] = {}

    def add(number: int, after: Deal) -> None:
        before, move = after.previous, after.last_move
        assert before is not None
        assert before.turn is not None
        assert move is not None
        trick, played = trick_number(before), move.kind == "play"
        won = played and deal.trick_winners[trick - 1 : trick] == (before.turn,)
        face: Child = (
            small_card(move.card, visit.lang, real=False)
            if played
            else h("span", rich(move_text(move, visit.lang), visit.lang))
        )
        label = spoken(move_words(state, after, number), visit.lang)
        name = h("span.mover", state.name(before.turn))
        tricks.setdefault(trick, []).append(
            button(
                [face, name, won and shape("trophy")],
                f"{key}:{number}",
                lambda: go(number),
                "move",
                "parting" if number == parting else "",
                pressed=number == now,
                aria_label=f"{label}, {visit.say('table-wins')}" if won else label,
            )
        )

    for number, after in enumerate(deal.history()[1:], 1):
        add(number, after)
    return tricks


def score_sheet(
    visit: Visit,
    game: str,
    heads: Sequence[Child],
    columns: Sequence[Mapping[int, list[Child]]],
    feet: Sequence[tuple[str, Sequence[Child]]] = (),
) -> Node:
    def name(trick: int) -> str:
        return (
            visit.say("editor-trick", number=trick, game=game)
            if trick
            else visit.say(f"editor-opening-{game}")
        )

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
