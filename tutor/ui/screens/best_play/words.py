"""A position's worth in figures and sentences."""

from tutor.art.labels import Mark
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.text import say
from tutor.text.voice import Voice
from tutor.text.words import decimal, listed, move_text, signed
from tutor.ui.screens.best_play.analyst import Worth

_NAMED = 3  # equally good moves


def _figure(deal: Deal, points: float, worth: Worth, lang: str) -> str:
    if worth.lines:
        return signed(int(points))
    on_buttons = deal.legal_moves()[0].form == "number"  # which lie too close together for decimals
    digits = 0 if on_buttons or abs(points) >= 10 else 1
    return "≈" + decimal(points, digits, lang)


def _amount(deal: Deal, points: float, lang: str) -> str:
    unit = "points" if deal.setup.scored else "tricks"
    return say(lang, f"best-{unit}", count=abs(int(points)), value=signed(int(points)))


def _named(move: Move, lang: str) -> str:
    text = move_text(move, lang)
    return text if move.kind == "play" else say(lang, "best-quoted", move=text)


def marks(deal: Deal, worth: Worth, lang: str) -> dict[Move, Mark]:
    def mark(points: float) -> Mark:
        figure = _figure(deal, points, worth, lang)
        if worth.lines:
            spoken = say(lang, "best-sure-of", amount=_amount(deal, points, lang))
        else:
            spoken = say(lang, "best-estimated", amount=figure)
        if points == worth.best:
            return Mark("best-worth", figure, f"{spoken}, {say(lang, 'best-top')}")
        return Mark("worth", figure, spoken)

    return {move: mark(points) for move, points in worth.points.items()}


def verdict(deal: Deal, worth: Worth, voice: Voice) -> str:
    if not worth.points:
        return voice.say("best-too-large")
    best = [move for move, points in worth.points.items() if points == worth.best]
    moves = listed((_named(move, voice.lang) for move in best[:_NAMED]), voice.lang, "or")
    if not worth.lines:
        return voice.say("best-estimate", deal.turn, moves=moves)
    amount = _amount(deal, worth.best, voice.lang)
    if len(best) == len(worth.points) > 1:
        return voice.say("best-all-alike", deal.turn, amount=amount)
    return voice.say("best-verdict", deal.turn, moves=moves, amount=amount)


def advice(worth: Worth, voice: Voice) -> str:
    return voice.say("best-advised", move=_named(worth.advised, voice.lang)) if worth.advised else ""


def swing(deal: Deal, worth: Worth, move: Move, voice: Voice) -> str:
    """What a move gives away, if anything is sure."""
    if not worth.lines or worth.points[move] == worth.best:
        return ""
    left, best = (_amount(deal, points, voice.lang) for points in (worth.points[move], worth.best))
    top_lost = deal.setup.scored and not deal.before_play and worth.best == deal.setup.game.top_score
    message = f"best-top-lost-{deal.game}" if top_lost else "best-swing"
    return voice.say(message, deal.turn, move=_named(move, voice.lang), left=left, best=best)
