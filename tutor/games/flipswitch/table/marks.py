"""The badges on Flip-Switch's cards."""

from tutor.core.cards import Card
from tutor.games.flipswitch.engine.rules import HouseRules, bower, is_trump
from tutor.games.flipswitch.engine.trick import Trick, barred, old_trumps
from tutor.ui.table.cards import Mark, mark


def trump_marks(card: Card, trump: str | None, lang: str) -> list[Mark]:
    kind = bower(card, trump) or (is_trump(card, trump) and "is-trump")
    return [mark(kind, lang)] if kind else []


def trick_marks(trick: Trick, rules: HouseRules, lang: str) -> list[list[Mark]]:
    fallen, out = old_trumps(trick, rules), barred(trick, rules)
    marks = []
    for place, play in enumerate(trick):
        trump = trump_marks(play.card, trick[-1].after.suit, lang)
        if place in fallen:
            trump = [mark("old-trump", lang)]
        elif trump and place in out:
            trump = [mark("barred", lang)]
        marks.append([*trump, *([mark("twin", lang)] if play.card is play.before else [])])
    return marks
