"""Seeded work whose results must not depend on the platform. It runs both here and under Pyodide."""

import json

import tutor
from tutor.registry import GAMES
from tutor.teaching.exam import QUESTIONS, exam_question
from tutor.text import LANGUAGES
from tutor.ui.routes import app_session


def played(game, players, level):
    deal, bot = tutor.new_deal(game, players=players, seed=2**40 + players), tutor.new_bot(level, seed=7)
    while deal.turn is not None:
        deal = deal.play(bot.choose(deal.view(deal.turn)))
    return deal


def results(routes):
    for game in GAMES:
        yield f"{game}: deals", [tutor.new_deal(game, seed=seed).hands for seed in (0, 1, 2**31, 2**62 + 5)]
        for players, level in [(4, "beginner"), (4, "club"), (2, "expert"), (4, "expert")]:
            deal = played(game, players, level)
            yield f"{game}: {players} × {level}", (deal.moves, deal.scores)
        yield f"{game}: story", [str(tutor.explain(deal, lang)) for lang in LANGUAGES]
        ending = tutor.new_deal(game, players=4, seed=2**40 + 4)
        yield f"{game}: advice", str(tutor.advise(ending.view(ending.turn)))
        for move in deal.moves[:-12]:
            ending = ending.play(move)
        yield f"{game}: solve", [(row.move, row.points, row.line) for row in tutor.solve(ending)]
        yield f"{game}: exam", [exam_question(game, 2**40, n).deal.hands for n in range(QUESTIONS)]
    yield "seven players", played("flipswitch", 7, "club").moves
    yield "draw_odds", [str(tutor.draw_odds(hand)) for hand in ("AS KS QS JS 2D", "2C 2D 7H 9S KD")]

    session = app_session()
    for route in routes:
        session.exchange({"view": "", "route": route})
        yield route, (session.route, session.faulty, session.visit.notice is None)


def as_json(*routes):
    return json.dumps(dict(results(routes)), default=str)
