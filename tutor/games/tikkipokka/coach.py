"""The coach's reasons in Tikkipokka."""

from tutor.bots.habits import Estimate
from tutor.core.cards import JACK, Card, without
from tutor.games.tikkipokka.bots.habits import STRAIGHT, lowness
from tutor.games.tikkipokka.engine.poker import evaluate
from tutor.games.tikkipokka.engine.rules import DECK, HAND_SIZE, winning_play
from tutor.games.tikkipokka.engine.view import TikkipokkaView
from tutor.teaching.coach.advice import Coach
from tutor.teaching.coach.remarks import Remark, detail, percent, remark

_LONG_SUIT = 3  # cards


class TikkipokkaCoach(Coach):
    def reasons(self, view: TikkipokkaView, best: Estimate, rival: Estimate) -> list[Remark]:
        remarks = (
            _exchange(view, best.move.cards) if view.phase == "exchange" else _card(view, best.move.card)
        )
        chance, other = percent(best.tricks[1]), percent(rival.tricks[1])
        if chance > other:
            return [*remarks, detail("last-trick-against", chance=chance, other=other, rival=rival.move)]
        return [*remarks, detail("last-trick", chance=chance)]


def _exchange(view: TikkipokkaView, kept: tuple[Card, ...]) -> list[Remark]:
    from tutor.games.tikkipokka.bots.odds import draw_odds

    hand, odds = evaluate(view.hand), draw_odds(view.hand)
    draw = next(row for row in odds if set(row.keep) == set(kept))
    ranks = [card.rank for card in kept]
    matched = tuple(card for card in hand.cards if card in kept and ranks.count(card.rank) > 1)
    high = tuple(card for card in hand.cards if card in kept and card not in matched and card.rank >= JACK)
    if len(kept) == HAND_SIZE:
        combination = Remark("word-combination", {"name": hand.name})
        return [remark("stand", combination=combination) if hand.points else remark("stand-for-trick")]
    if not kept:
        remarks = [remark("keep-none", cards=hand.cards)]
    elif matched:
        remarks = [remark("keep-matched", cards=matched)]
        if high:
            remarks.append(remark("keep-also", cards=high))
    elif len(kept) == HAND_SIZE - 1 and (outs := sum(draw.counts[STRAIGHT:])):
        flush = len({card.suit for card in kept}) == 1
        remarks = [remark("keep-draw", cards=kept, flush=flush, outs=outs)]
    elif len(kept) >= _LONG_SUIT and len({card.suit for card in kept}) == 1:
        remarks = [remark("keep-suit", cards=kept)]
    else:
        remarks = [remark("keep-high" if len(high) == len(kept) else "keep")]
    if better := sum(draw.chances[hand.points + 1 :]):
        remarks.append(detail("improves", chance=percent(better)))
    if odds[0].points > draw.points + 0.05:
        remarks.append(detail("poker-alone", cards=odds[0].keep, none=not odds[0].keep))
    return remarks


def _card(view: TikkipokkaView, card: Card) -> list[Remark]:
    if not view.trick:
        seen = {*view.hand, *view.discards, *(play.card for trick in view.tricks for play in trick)}
        higher = {other for other in DECK if other.suit == card.suit and other.rank > card.rank}
        first = [remark("open-top")] if higher <= seen else []
    else:
        ahead = winning_play(view.trick).card
        role = "discard" if card.suit != ahead.suit else "beat" if card.rank > ahead.rank else "under"
        first = [remark(role, ahead=ahead)]
    rest = without(view.hand, card)
    saved = max(rest, key=lowness)
    remarks = [detail("only-last"), *first]
    if len(rest) == 1:
        remarks.append(remark("save-deuce" if saved.rank == 2 else "save-last", card=saved))
    elif saved.rank > card.rank:
        remarks.append(remark("save-best", card=saved))
    return remarks
