"""Hints in three steps, solved from the position at hand."""

from dataclasses import dataclass
from random import Random

from tutor.core.cards import Cards
from tutor.core.chance import shuffled
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.teaching.goals.play import Playing
from tutor.teaching.goals.search import TooLarge
from tutor.teaching.goals.task import Answer, Choice, Phrase, Task, distinct


@dataclass(frozen=True, slots=True)
class Hint:
    """Step 1 is the rule, 2 the candidates, 3 the `answer`. `cards` and `options` are to be marked."""

    step: int
    phrase: Phrase | None = None
    cards: Cards = Cards()  # noqa: RUF009 (a tuple)
    options: tuple[Choice | Move, ...] = ()
    answer: Answer = None


def hint_for(task: Task, deal: Deal, step: int) -> Hint:
    try:
        right = task.right(deal) if step > 1 else []
    except TooLarge:
        right = []
    if not right:
        return Hint(1) if step == 1 else Hint(3, Phrase("hint-none"))
    ask, best = task.ask(deal), right[0]
    if isinstance(task, Playing):
        best = task.safest(deal, [move for move in right if isinstance(move, Move)])
    if isinstance(best, Cards):
        if step == 3:
            return Hint(3, Phrase(f"hint-{ask.kind}", cards=best), best, answer=best)
        if ask.kind == "order":
            return Hint(2, Phrase("hint-top", card=best[0]), Cards(best[:1]))
        return Hint(2, Phrase("hint-count", count=sum(card in best for card in ask.cards)))
    assert best is not None
    if isinstance(best, Move) and best.form == "cards" and step == 2:
        return Hint(2, Phrase(f"hint-{best.kind}", count=len(best.cards)))
    choices: list[Choice | Move] = [best]
    if step == 2:
        offered = [*ask.options] if ask.options else [*deal.moves_to_try()]
        others = shuffled([its for its in offered if its != best], Random(len(deal.moves)))
        # A legal rival makes the better decoy.
        others.sort(key=lambda its: (its in right, isinstance(its, Move) and its not in deal.legal_moves()))
        choices = [its for its in offered if its == best or its in others[:1]]
    cards = distinct(card for its in choices if isinstance(its, Move) for card in its.cards)
    options = tuple(its for its in choices if its in (*ask.options, *ask.moves))
    if step == 2 and len(choices) == 2:
        return Hint(2, Phrase("hint-either", one=choices[0], other=choices[1]), cards, options)
    return Hint(step, Phrase("hint-answer", answer=best), cards, options, best)
