"""Flip-Switch drills on bids and scores. Their short deals have no joker and no twin, so nothing flips."""

from functools import partial

from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.moves import bid
from tutor.games.flipswitch.engine.rules import DECK, EXACT_SCORE, MATCH_TARGET, TRICK_PENALTY
from tutor.teaching.drills.counts import fresh_deal
from tutor.teaching.drills.endings import match_end, next_leader
from tutor.teaching.drills.making import (
    Dice,
    Maker,
    dealt,
    last_choices,
    played_out,
    right_answers,
    seen_from,
)
from tutor.teaching.goals.question import Goal, Question
from tutor.teaching.goals.search import played


def _quiet(dice: Dice, players: int, size: int) -> Deal:
    turn_up, *cards = dice.mixed(card for card in DECK if card.suit)
    cards.remove(turn_up)
    return dealt("flipswitch", dice, [cards[seat * size :][:size] for seat in range(players)], [turn_up])


def _finished(dice: Dice, size: int = 4, miss: int | None = None) -> Deal:
    """Played at random, then given bids near the tricks taken: for the learner, `miss` more."""
    deal = _quiet(dice, dice.between(3, 4), size)
    end = played_out(deal, lambda deal: dice.pick(deal.legal_moves()))
    while deal.phase == "bid":
        off = miss if deal.turn == 0 and miss is not None else dice.pick((-1, 0, 0, 0, 1, 2))
        deal = deal.play(bid(min(size, max(0, end.trick_winners.count(deal.turn or 0) + off))))
    return played(deal, end.moves[deal.players :])


def _bid_of(deal: Deal) -> int:
    assert isinstance(deal, FlipSwitchDeal)
    return deal.bids[0] or 0


def _minimum_bid(dice: Dice) -> Question:
    return Question(Goal("count", of="minimum-bid"), fresh_deal("flipswitch", dice))


def _sure_bid(dice: Dice) -> Question | None:
    """The learner bids last, and need not top the others: it is no auction."""
    deal = _quiet(dice, 3, 2)
    bids = [bid(dice.between(0, 2)) for _ in range(2)]
    deal = played(deal, bids)
    question = Question(Goal("bid"), seen_from(deal, deal.turn or 0), open=True)
    sure = [move.tricks for move in right_answers(question) if isinstance(move, Move)]
    # Most short hands are sure of nothing, and 0 should not be the usual answer.
    wanted = sure and max(sure) <= max(move.tricks for move in bids) and (min(sure) or not dice.between(0, 3))
    return question if wanted else None


def _score(miss: int, dice: Dice) -> Question | None:
    deal = _finished(dice, 8, miss)
    if 0 < _bid_of(deal) == deal.trick_winners.count(0) + miss:
        return Question(Goal("predict-score"), deal)
    return None


def _stop_in_time(dice: Dice) -> Question | None:
    """Two cards from the end, one line makes the bid and another takes too many."""
    for deal in last_choices(_finished(dice)):
        question = Question(Goal("score", exactly=EXACT_SCORE), deal, open=True)
        too_many = Question(Goal("tricks", at_least=_bid_of(deal) + 1), deal)
        in_reach = deal.trick_winners.count(0) + 2 > _bid_of(deal)
        if in_reach and right_answers(question) and right_answers(too_many):
            return question
    return None


_match_end = partial(match_end, _finished, MATCH_TARGET, TRICK_PENALTY)
MAKERS: dict[str, tuple[Maker, ...]] = {
    "bid": (_minimum_bid, _sure_bid),
    "order": (next_leader(_finished),),
    "score-exact": (partial(_score, 0), _stop_in_time, _stop_in_time),
    "score-under": tuple(partial(_score, short) for short in (1, 2, 3, 4)),
    "score-over": tuple(partial(_score, -extra) for extra in (1, 2, 3)),
    "match-end": (_match_end(), _match_end(low=True)),
    "match-tie": (_match_end(over=2), _match_end(over=2, tie=True)),
}
