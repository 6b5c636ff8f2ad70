"""Flip-Switch drills on bids and scores. Their short deals have no joker and no twin, so nothing flips."""

from functools import partial

from tutor.core.deal import Deal
from tutor.core.moves import Move, bid
from tutor.files.deals import new_deal
from tutor.games.flipswitch.rules import DECK, EXACT_SCORE, HAND_SIZES, score_rule
from tutor.teaching.drills.endings import match_end, next_leader
from tutor.teaching.drills.making import NAMES, Luck, Maker, Question, dealt, played_out, seen_from
from tutor.teaching.drills.sketches import SKETCHES
from tutor.teaching.goals_search import played
from tutor.teaching.lesson_goal import Goal


def _quiet(luck: Luck, players: int, size: int) -> Deal:
    turn_up, *cards = luck.mixed(card for card in DECK if card.suit)
    cards.remove(turn_up)
    return dealt("flipswitch", luck, [cards[seat * size :][:size] for seat in range(players)], [turn_up])


def _finished(luck: Luck, size: int = 4) -> Deal:
    """Played at random, and then given bids near the tricks that each seat took."""
    deal = start = _quiet(luck, luck.between(3, 4), size)
    end = played_out(start, lambda deal: luck.pick(deal.legal_moves()))
    while deal.phase == "bid":
        wanted = end.trick_winners.count(deal.turn or 0) + luck.pick((-2, -1, 0, 0, 0, 1, 2, 3))
        deal = deal.play(bid(min(size, max(0, wanted))))
    return played(deal, end.moves[deal.players :])


def _minimum_bid(luck: Luck) -> Question:
    names = NAMES[: luck.pick(tuple(HAND_SIZES))]
    return Question(
        Goal("count", of="minimum-bid"), new_deal("flipswitch", names=names, seed=luck.between(0, 10**6))
    )


def _sure_bid(luck: Luck) -> Question | None:
    """The learner bids last, and need not top the others: it is no auction."""
    deal = _quiet(luck, 3, 2)
    bids = [bid(luck.between(0, 2)) for _ in range(2)]
    deal = played(deal, bids)
    question = Question(Goal("bid"), seen_from(deal, deal.turn or 0), open=True)
    sure = [move.tricks for move in question.right() if isinstance(move, Move)]
    # Most short hands are sure of nothing, and 0 should not be the usual answer.
    wanted = sure and max(sure) <= max(move.tricks for move in bids) and (min(sure) or not luck.between(0, 3))
    return question if wanted else None


def _score(rule: str, luck: Luck) -> Question | None:
    deal = _finished(luck, luck.between(4, 6))
    bids = deal.moves[: deal.players]
    seat = luck.between(0, deal.players - 1)
    wanted = bids[(seat - deal._setup.leader) % deal.players].tricks
    if not wanted or score_rule(wanted, deal.trick_winners.count(seat)) != rule:
        return None
    return Question(Goal("predict-score"), seen_from(deal, seat))


def _stop_in_time(luck: Luck) -> Question | None:
    """Two cards from the end, one line makes the bid and another takes too many."""
    end = _finished(luck)
    for deal in end.history()[-2 * end.players - 1 : -end.players - 1]:
        if len(deal.legal_moves()) > 1:
            seat = deal.turn or 0
            wanted, deal = (
                deal.moves[(seat - deal._setup.leader) % deal.players].tricks,
                seen_from(deal, seat),
            )
            question = Question(Goal("score", exactly=EXACT_SCORE), deal, open=True)
            too_many = Goal("tricks", at_least=wanted + 1)
            if (
                deal.trick_winners.count(0) + 2 > wanted
                and question.right()
                and Question(too_many, deal).right()
            ):
                return question
    return None


MAKERS: dict[str, tuple[Maker, ...]] = {
    **SKETCHES,
    "bid": (_minimum_bid, _sure_bid),
    "order": (next_leader(_finished),),
    "score-exact": (partial(_score, "score-exact"), _stop_in_time, _stop_in_time),
    "score-under": (partial(_score, "score-under"),),
    "score-over": (partial(_score, "score-over"),),
    "match-end": (match_end(_finished), match_end(_finished, low=True)),
    "match-tie": (match_end(_finished, over=2), match_end(_finished, over=2, tie=True)),
}
