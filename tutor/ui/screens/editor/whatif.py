"""The two comparisons: line against line, and one trick under each house rule."""

from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.deal import Deal
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import TrickWon, trick_won
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, HouseRules
from tutor.games.flipswitch.engine.trick import Trick, winning_place
from tutor.games.tikkipokka.engine.events import TrickWon as PlainTrickWon
from tutor.text.narration import tell
from tutor.text.rulebook import house_rule
from tutor.text.words import signed
from tutor.ui.kit.controls import button, choice
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.prose import told
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.desk import Desk
from tutor.ui.screens.editor.moves import move_buttons, score_sheet
from tutor.ui.screens.editor.work import LETTERS, shared_moves
from tutor.ui.table.cards import Mark, small_card


def _go(desk: Desk, line: int, step: int) -> None:
    desk.work, desk.step = desk.work.showing(line), step


def _show(desk: Desk, line: int) -> None:
    _go(desk, line, len(desk.work.deal_of(line).moves))


def lines_panel(desk: Desk) -> Node:
    work, visit, say = desk.work, desk.visit, desk.say
    if not any(work.lines):
        return panel(say("editor-moves"), h("p.lead", say("editor-no-moves")))
    shown = sorted({work.line, work.other})
    ends = [work.deal_of(line) for line in shown]
    fork = shared_moves(ends[0].moves, ends[1].moves) if len(ends) == 2 else None
    parting = None if fork is None else fork + 1
    columns = [
        move_buttons(
            visit,
            end,
            f"move:{line}",
            partial(_go, desk, line),
            desk.step if line == work.line else None,
            parting,
        )
        for line, end in zip(shown, ends, strict=True)
    ]
    feet = [(say("editor-tally"), [_tally(desk, end) for end in ends])]
    if fork is not None:
        trick = max(1, trick_number(ends[0].history()[fork]))
        feet.insert(0, (say("editor-why-trick", number=trick), [_why(desk, end, trick) for end in ends]))
    heads = [say("editor-line", letter=LETTERS[line]) for line in shown] if len(work.lines) > 1 else []
    letters = dict(enumerate(LETTERS[: len(work.lines)]))
    remove = say("editor-remove-line", letter=LETTERS[work.line]) if heads else say("editor-remove-moves")
    return panel(
        say("editor-two-lines" if fork is not None else "editor-moves"),
        choice(say("editor-on-table"), "line", letters, work.line, partial(_show, desk))
        if heads
        else h("p.lead", say("editor-try-another")),
        score_sheet(visit, work.draft.game, heads, columns, feet),
        row(button(remove, "remove-line", lambda: desk.change(work.without_line(work.line)), "small")),
    )


def _why(desk: Desk, end: Deal, trick: int) -> Child:
    after = next((deal for deal in end.history() if len(deal.trick_winners) == trick), None)
    if after is None:
        return desk.say("editor-unfinished")
    events = [event for event in after.events() if isinstance(event, TrickWon | PlainTrickWon)]
    return told(desk.visit, end.game, tell(events, end.game, end.names, desk.visit.lang), chips=False)


def _tally(desk: Desk, end: Deal) -> Child:
    def words(seat: int) -> str:
        won = desk.say("table-won", won=end.trick_winners.count(seat))
        if end.scores is None:
            return won
        return f"{won} · {desk.say('table-points', points=signed(end.scores[seat]))}"

    return [h("p", h("strong", desk.name(seat)), " ", words(seat)) for seat in range(end.players)]


def house_panel(desk: Desk) -> Node | None:
    """The trick on the table, if its line finishes it, under the other reading of each house rule."""
    end, say = desk.work.deal, desk.say
    if not isinstance(end, FlipSwitchDeal):
        return None
    number = max(1, trick_number(end.history()[max(0, desk.step - 1)]))
    if number > len(end.tricks):
        return panel(say("ui-house-rules"), h("p.lead", say("editor-house-wait")))
    trick, rules = end.tricks[number - 1], end.rules
    # Only a lead of the twin with cards left in hand meets the switch.
    switched = any(
        deal.phase == "switch" and deal.turn_up.suit and len(deal.tricks) == number - 1
        for deal in end.history()
    )
    tiles = [h("div.reading", h("h3", say("editor-as-played")), _outcome(desk, trick, rules))]
    for option in HOUSE_RULES:
        entry = house_rule(option, desk.visit.lang)
        label, value = next(each for each in entry.readings if each[1] != getattr(rules, option))
        change: dict[str, Any] = {option: value}
        rival = replace(rules, **change)
        differs = (
            switched if option == "switch" else winning_place(trick, rival) != winning_place(trick, rules)
        )
        result: Child = h("p", say("editor-same-winner"))
        if differs:
            result = (
                h("p", say(f"editor-switch-{value}")) if option == "switch" else _outcome(desk, trick, rival)
            )
        adopt = partial(desk.edit, replace(desk.work.draft, rules=rival))
        tiles.append(
            h(
                "div.reading",
                h("h3", h("span.label", entry.label), " ", label),
                result,
                differs and row(button(say("editor-use-rule"), f"use:{option}", adopt, "small")),
                mods=[differs and "differs"],
                data_option=option,
            )
        )
    return panel(say("editor-house-trick", number=number), tiles)


def _outcome(desk: Desk, trick: Trick, rules: HouseRules) -> Child:
    lang, best = desk.visit.lang, winning_place(trick, rules)
    wins = [Mark("taker", desk.say("table-wins"))]
    cards = [
        small_card(play.card, lang, wins if place == best else (), real=False)
        for place, play in enumerate(trick)
    ]
    lines = tell([trick_won(trick, rules)], "flipswitch", desk.work.draft.names, lang)
    return [h("div.cards", cards), told(desk.visit, "flipswitch", lines)]
