"""Tikkipokka drills on tricks and scores, found in deals that are played at random."""

from collections.abc import Callable
from functools import partial

from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.events import duty
from tutor.games.tikkipokka.engine.rules import DECK, HAND_SIZE, MATCH_TARGET, winning_play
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


def _finished(dice: Dice, players: int = 3, *, deuces: bool = False) -> TikkipokkaDeal:
    """Nobody exchanges. With `deuces`, everyone is dealt a two and holds on to it."""
    cards = dice.mixed(DECK)
    if deuces:
        cards.sort(key=lambda card: card.rank != 2)

    def choose(deal: Deal) -> Move:
        if deal.phase == "exchange":
            return deal.plain_reply()
        moves = deal.legal_moves()
        return dice.pick([move for move in moves if not deuces or move.card.rank != 2] or moves)

    end = played_out(
        dealt("tikkipokka", dice, [cards[seat::4][:HAND_SIZE] for seat in range(players)]), choose
    )
    assert isinstance(end, TikkipokkaDeal)
    return end


def _legal_cards(dice: Dice, *, must_beat: bool) -> Question | None:
    for deal in dice.mixed(_finished(dice, dice.between(3, 4)).history()):
        if deal.trick and deal.turn is not None and len(hand := deal.hands[deal.turn]) > 3:
            asked = duty(deal.turn, hand, deal.trick)
            # With one card allowed the level is too easily guessed, so those come less often.
            rich = len(asked.allowed) > 1 or not dice.between(0, 2)
            if len(asked.allowed) < len(hand) and ("must-beat" in asked.rules) == must_beat and rich:
                return Question(Goal("pick-legal"), seen_from(deal, deal.turn))
    return None


def _winner(dice: Dice) -> Question | None:
    """The highest card on the table is of the wrong suit."""
    for deal in dice.mixed(_finished(dice, 4).history()):
        if deal.tricks and not deal.trick and deal.turn is not None:
            trick = deal.tricks[-1]
            contested = sum(play.card.suit == trick[0].card.suit for play in trick) > 1
            if contested and max(play.card.rank for play in trick) > winning_play(trick).card.rank:
                return Question(Goal("predict-winner"), deal)
    return None


def _last_trick(dice: Dice) -> Question | None:
    """One card of two wins the tikki. The other takes the fourth trick, or is the lower of two losers."""
    for deal in dice.mixed(last_choices(_finished(dice))):
        question = Question(Goal("win", trick=HAND_SIZE), deal, open=True)
        if len(right := right_answers(question)) == 1:
            low = min(deal.legal_moves(), key=lambda move: (move.card.rank, move.card))
            if right[0] not in (right_answers(Question(Goal("win"), deal)) or [low]):
                return question
    return None


def _deuce(dice: Dice) -> Question | None:
    """Only one of the two cards left leads to the extra point."""
    end = _finished(dice, dice.between(2, 3), deuces=True)
    seat, card = winning_play(end.tricks[-1])
    for deal in last_choices(end) if card.rank == 2 else ():
        if card in deal.hands[0]:
            question = Question(Goal("score", at_least=(end.scores or ())[seat]), deal, open=True)
            return question if len(right_answers(question)) == 1 else None
    return None


def _score(
    suits: Callable[[TikkipokkaDeal, int], bool], dice: Dice, *, deuces: bool = False
) -> Question | None:
    end = _finished(dice, deuces=deuces)
    seats = [seat for seat in range(end.players) if suits(end, seat)]
    return Question(Goal("predict-score"), seen_from(end, dice.pick(seats))) if seats else None


def _last_is_not_most(end: TikkipokkaDeal, seat: int) -> bool:
    won = end.trick_winners.count(seat)
    return won == 1 if end.trick_winners[-1] == seat else won > 2


def _wins_with_two(end: TikkipokkaDeal, seat: int) -> bool:
    best = winning_play(end.tricks[-1])
    return best.seat == seat and best.card.rank == 2


def _outdone(end: TikkipokkaDeal, seat: int) -> bool:
    showdown = end.showdown()
    return showdown.hands[seat].points > 0 and seat not in showdown.best


def _best_without_tikki(end: TikkipokkaDeal, seat: int) -> bool:
    showdown = end.showdown()
    return showdown.points > 0 and seat in showdown.best and end.trick_winners[-1] != seat


_match_end = partial(match_end, _finished, MATCH_TARGET, 1)
_next_leader = next_leader(lambda dice: _finished(dice, dice.between(3, 4)))
MAKERS: dict[str, tuple[Maker, ...]] = {
    "follow-suit": (partial(_legal_cards, must_beat=False),),
    "must-beat": (partial(_legal_cards, must_beat=True),),
    "trick-winner": (_winner,),
    "last-trick": (_last_trick, _last_trick, partial(_score, _last_is_not_most)),
    "deuce-finish": (_deuce, partial(_score, _wins_with_two, deuces=True)),
    "poker-hand": (partial(_score, _outdone), partial(_score, _best_without_tikki)),
    "order": (_next_leader,),
    "lead-rotation": (_next_leader,),
    "match-end": (_match_end(), _match_end(over=2), _match_end(over=2, tie=True)),
}
