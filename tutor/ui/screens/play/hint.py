"""The coach's hint, drawn: the move and its reason, and the figures on request."""

from tutor.core.deal import View
from tutor.teaching.coach.advice import advise, option_rows, unit_of
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import data_table, more
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit
from tutor.ui.table.parts import TableParts

_MOST_ROWS = 13  # all the cards or bids of a hand; of more choices than that, the best few
_FEW_ROWS = 4


def hint(visit: Visit, view: View) -> Node:
    advice, unit, lang = advise(view, visit.lang), unit_of(view), visit.lang
    worth = visit.say(f"play-expected-{unit.name}")
    options = advice.options if len(advice.options) <= _MOST_ROWS else advice.options[:_FEW_ROWS]
    rows = [[rich(move, lang), *numbers] for move, *numbers in option_rows(options, unit.digits, lang)]
    figures = [
        advice.more and h("p", rich(advice.more, lang)),
        data_table(worth, [visit.say("play-choice"), worth, visit.say("play-margin")], rows),
        TableParts.of(view.game).figures(visit, view, advice),
    ]
    words = h("p", h("strong", visit.say("play-coach"), ": "), rich(advice.text, lang))
    return h("div.note.told.advice", words, more(visit, figures))
