"""Tikkipokka in a match: who got each award, and the odds behind a hint to keep."""

from functools import partial
from typing import cast

from tutor.core.deal import Deal, View
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.games.tikkipokka.engine.rules import tikki_points, winning_play
from tutor.games.tikkipokka.table.showdown import showdown
from tutor.teaching.coach.advice import Advice, advise
from tutor.text.words import cards_text, combination_name, seat_name
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import data_table, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Dialog, Visit
from tutor.ui.screens.play.parts import MatchParts, decimal


class TikkipokkaMatch(MatchParts):
    def summary(self, visit: Visit, deal: Deal, you: int) -> str:
        assert isinstance(deal, TikkipokkaDeal)
        names = [seat_name(deal.names, seat, visit.lang, you) for seat in range(deal.players)]
        poker, tikki = deal.showdown(), winning_play(deal.tricks[-1])
        parts = [f"{names[tikki.seat]}, {visit.say('table-tikki-points', points=tikki_points(tikki.card))}"]
        if poker.points:
            best = " & ".join(names[seat] for seat in poker.best)
            parts.append(
                f"{best}, {combination_name(poker.hands[poker.seat].name, visit.lang)} +{poker.points}"
            )
        return "; ".join(parts)

    def cards(self, visit: Visit, deal: Deal, you: int) -> Child:
        return h("div.baize", showdown(cast(TikkipokkaDeal, deal), visit.lang, you))

    def figures(self, visit: Visit, view: View, advice: Advice) -> Child:
        show = partial(visit.show, Dialog(partial(_all_keeps, visit, view)))
        return view.phase == "exchange" and row(
            button(visit.say("play-all-keeps"), "all-keeps", show, "small")
        )


def _all_keeps(visit: Visit, view: View) -> tuple[str, Child]:
    from tutor.games.tikkipokka.bots.odds import draw_odds  # loads NumPy

    def percent(chance: float) -> str:
        return "–" if not chance else decimal(visit, chance * 100, 1 if chance >= 0.001 else 4)

    lang = visit.lang
    odds = {frozenset(draw.keep): draw.chances for draw in draw_odds(view.hand)}
    rows = [
        [
            rich(cards_text(option.move.cards, lang), lang) or visit.say("play-keep-nothing"),
            decimal(visit, option.points, 2),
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


PART = TikkipokkaMatch
