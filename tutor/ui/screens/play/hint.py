"""The coach's hint, drawn."""

from functools import partial

from tutor.core.deal import View
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.teaching.coach.advice import Advice, advise
from tutor.text.words import cards_text, combination_name, move_text
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import bar_chart, data_table, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Dialog, Visit

_KEEPS_SHOWN = 4


def _decimal(visit: Visit, number: float, digits: int) -> str:
    text = f"{round(number, digits) + 0:.{digits}f}"  # adding 0 turns −0.0 into 0.0
    return text.replace(".", visit.say("ui-decimal-sign")).replace("-", "−")


def hint(visit: Visit, view: View) -> Node:
    advice = advise(view, visit.lang)
    exchange = view.phase == "exchange"
    digits = 2 if view.game == "tikkipokka" else 1
    in_tricks = isinstance(view, FlipSwitchView) and not view.bidding
    worth = visit.say("play-expected-tricks" if in_tricks else "play-expected-points")
    rows = [
        [
            rich(move_text(option.move, visit.lang), visit.lang),
            _decimal(visit, option.points, digits),
            f"± {_decimal(visit, option.margin, digits)}" if place else "",
        ]
        for place, option in enumerate(advice.options[:_KEEPS_SHOWN] if exchange else advice.options)
    ]
    all_keeps = partial(visit.show, Dialog(partial(_all_keeps, visit, view)))
    return h(
        "div.stack.advice",
        h("p.note", h("strong", visit.say("play-coach"), ": "), rich(advice.text, visit.lang)),
        _tricks_chart(visit, advice),
        data_table(worth, [visit.say("play-choice"), worth, visit.say("play-margin")], rows),
        exchange and row(button(visit.say("play-all-keeps"), "all-keeps", all_keeps, "small")),
    )


def _tricks_chart(visit: Visit, advice: Advice) -> Node | None:
    if advice.tricks is None:
        return None
    bars = [(str(tricks), chance, f"{chance * 100:.0f}") for tricks, chance in enumerate(advice.tricks)]
    return bar_chart(visit.say("play-likely-tricks", bid=advice.best.tricks), bars, advice.best.tricks)


def _all_keeps(visit: Visit, view: View) -> tuple[str, Child]:
    from tutor.games.tikkipokka.bots.odds import draw_odds  # loads NumPy

    def percent(chance: float) -> str:
        return "–" if not chance else _decimal(visit, chance * 100, 1 if chance >= 0.001 else 4)

    lang = visit.lang
    odds = {frozenset(draw.keep): draw.chances for draw in draw_odds(view.hand)}
    rows = [
        [
            rich(cards_text(option.move.cards, lang), lang) or visit.say("play-keep-nothing"),
            _decimal(visit, option.points, 2),
            *map(percent, odds[frozenset(option.move.cards)]),
        ]
        for option in advise(view, lang).options
    ]
    head = [
        visit.say("table-keep"),
        visit.say("play-expected-points"),
        *(combination_name(name, lang) for name in COMBINATIONS),
    ]
    title = visit.say("play-all-keeps")
    return title, [h("p", visit.say("play-all-keeps-about")), h("div.keeps", data_table(title, head, rows))]
