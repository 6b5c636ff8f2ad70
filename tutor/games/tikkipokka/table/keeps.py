"""The odds behind a hint to keep: every choice, with its chance of each poker hand."""

from tutor.core.deal import View
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.teaching.coach.advice import advise
from tutor.text.words import cards_text, combination_name, decimal
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import data_table
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit


def all_keeps(visit: Visit, view: View) -> tuple[str, Child]:
    from tutor.games.tikkipokka.bots.odds import draw_odds  # loads NumPy

    def percent(chance: float) -> str:
        return "–" if not chance else decimal(chance * 100, 1 if chance >= 0.001 else 4, visit.lang)

    lang = visit.lang
    odds = {frozenset(draw.keep): draw.chances for draw in draw_odds(view.hand)}
    rows = [
        [
            rich(cards_text(option.move.cards, lang), lang) or visit.say("play-keep-nothing"),
            decimal(option.points, 2, visit.lang),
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
