"""Flip-Switch in the editor: a trick under each house rule."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import trick_won
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, HouseRules
from tutor.games.flipswitch.engine.trick import Trick, winning_place
from tutor.text.narration import tell
from tutor.text.rulebook import house_rule
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.prose import told
from tutor.ui.screens.common import trick_number
from tutor.ui.screens.editor.state import EditorState
from tutor.ui.table.cards import Mark, small_card


def house_panel(state: EditorState) -> Node:
    """The trick on the table, if its line finishes it, under the other reading of each house rule."""
    end, say = cast(FlipSwitchDeal, state.document.deal), state.say
    number = max(1, trick_number(end.history()[max(0, state.step - 1)]))
    if number > len(end.tricks):
        return panel(say("ui-house-rules"), h("p.lead", say("editor-house-wait")))
    trick, rules = end.tricks[number - 1], end.rules
    # Only a lead of the twin with cards left in hand meets the switch.
    switched = any(
        deal.phase == "switch" and deal.turn_up.suit and len(deal.tricks) == number - 1
        for deal in end.history()
    )
    tiles = [h("div.reading", h("h3", say("editor-as-played")), _outcome(state, trick, rules))]
    for option in HOUSE_RULES:
        entry = house_rule(option, state.visit.lang)
        label, value = next(each for each in entry.readings if each[1] != getattr(rules, option))
        change: dict[str, Any] = {option: value}
        rival = replace(rules, **change)
        differs = (
            switched if option == "switch" else winning_place(trick, rival) != winning_place(trick, rules)
        )
        result: Child = h("p", say("editor-same-winner"))
        if differs:
            result = (
                h("p", say(f"editor-switch-{value}")) if option == "switch" else _outcome(state, trick, rival)
            )
        adopt = partial(state.edit, replace(state.draft, rules=rival))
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


def _outcome(state: EditorState, trick: Trick, rules: HouseRules) -> Child:
    lang, best = state.visit.lang, winning_place(trick, rules)
    wins = [Mark("taker", state.say("table-wins"))]
    cards = [
        small_card(play.card, lang, wins if place == best else (), real=False)
        for place, play in enumerate(trick)
    ]
    lines = tell([trick_won(trick, rules)], "flipswitch", state.draft.names, lang, you=state.you)
    return [h("div.cards", cards), told(state.visit, "flipswitch", lines)]
