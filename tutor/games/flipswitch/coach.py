"""The coach's reasons in Flip-Switch."""

from tutor.bots.habits import Estimate
from tutor.core.cards import ACE, BENNY, CLOWN, Card, without
from tutor.core.moves import Move
from tutor.games.flipswitch.bots.habits import wants_tricks, weakest_first, would_win
from tutor.games.flipswitch.engine.moves import FLIP
from tutor.games.flipswitch.engine.rules import SUIT_UNDER, bower, is_trump, laid_out, strength
from tutor.games.flipswitch.engine.trick import causes_flip, is_open, winning_place
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.teaching.coach.advice import Coach
from tutor.teaching.coach.remarks import Remark, Unit, detail, percent, remark


class FlipSwitchCoach(Coach):
    def reasons(self, view: FlipSwitchView, best: Estimate, rival: Estimate) -> list[Remark]:
        if view.phase == "bid":
            return _bid(view, best, rival)
        about = [_switch(view, best.move)] if view.phase == "switch" else _card(view, best)
        return [_standing(view), *about, *_outlook(view, best, rival)]

    def unit(self, view: FlipSwitchView) -> Unit:
        return Unit("points", 1, 2.0) if view.bidding else Unit("tricks", 2, 0.2)


def _bid(view: FlipSwitchView, best: Estimate, rival: Estimate) -> list[Remark]:
    hand = laid_out(view.hand, view.trump)
    strong = tuple(card for card in hand if card is BENNY or card.rank == ACE or bower(card, view.trump))
    bid, other = best.move.tricks, rival.move.tricks
    remarks = [remark("bid-strong", cards=strong) if strong else remark("bid-weak")]
    if view.trump:
        trumps = sum(is_trump(card, view.trump) for card in hand)
        remarks.append(remark("bid-trumps", suit=view.trump, count=trumps))
    if bid == 0:
        remarks.append(detail("bid-zero", exact=percent(best.tricks[0])))
    else:
        remarks.append(detail("bid", made=percent(sum(best.tricks[bid:])), exact=percent(best.tricks[bid])))
    if other > bid:
        return [*remarks, detail("bid-higher", bid=other, made=percent(sum(rival.tricks[other:])))]
    return [*remarks, detail("bid-lower", bid=other, over=percent(sum(rival.tricks[other + 1 :])))]


def _standing(view: FlipSwitchView) -> Remark:
    bid = view.bids[view.seat]
    if bid is None:
        return remark("no-bids")
    missing = bid - view.tricks_won[view.seat]
    if missing <= 0:
        return remark("bid-made")
    in_reach = missing <= view.hand_size - len(view.tricks)
    return remark("bid-short", count=missing) if in_reach else remark("bid-lost")


def _switch(view: FlipSwitchView, move: Move) -> Remark:
    if move == FLIP:
        return remark("decline", card=view.turn_up)
    card = move.card
    if not wants_tricks(view):
        return remark("switch-sheds", card=card)
    if card.suit is None:
        return remark("switch-joker", card=card)
    hand = laid_out((*without(view.hand, card), view.turn_up), card.suit)
    trumps = tuple(held for held in hand if is_trump(held, card.suit))
    return remark("switch" if trumps else "switch-bare", card=card, suit=card.suit, cards=trumps)


def _card(view: FlipSwitchView, best: Estimate) -> list[Remark]:
    """Why this card, and at most one thing more."""
    card, chance = best.move.card, percent(best.this_trick)
    takes = [detail("takes", card=card, chance=chance)] if 0 < chance < 100 else []
    leading = is_open(view.trick)
    winning = leading or would_win(card, view.trick, view.turn_up, view.rules)
    flips = causes_flip(card, view.turn_up) and view.stock_size
    if card is view.turn_up and not view.trick:
        return [remark("leads-twin")]
    if flips and card.suit:  # the twin, whose place in the trick is not known until it has flipped
        return [_twin(view, card, winning, chance), *takes]
    why = _lead(view, card, chance) if leading else _follow(view, card)
    if flips:
        return [why, remark("flips")]
    suit_of = SUIT_UNDER[view.trump]
    suits = [suit_of[held] for held in view.hand]
    if suit_of[card] not in (None, view.trump) and suits.count(card.suit) == 1:
        return [why, detail("last-of-suit", suit=card.suit)]
    return [why, *takes] if winning else [why]


def _twin(view: FlipSwitchView, card: Card, winning: bool, chance: int) -> Remark:
    if is_open(view.trick):
        return remark("flips")
    cards = {"card": card, "ahead": _ahead(view, card)}
    if winning:
        return remark("twin-beats", **cards)
    return remark("flip-to-win" if chance and wants_tricks(view) else "twin-under", **cards)


def _ahead(view: FlipSwitchView, card: Card) -> Card | Remark:
    ahead = view.trick[winning_place(view.trick, view.rules)].card
    return remark("twin", card=ahead) if ahead is card else ahead


def _lead(view: FlipSwitchView, card: Card, chance: int) -> Remark:
    """`chance` is that of taking the trick. Strength speaks for a card only while tricks are wanted."""
    higher = _higher_out(view, card)
    if not wants_tricks(view):
        if card is CLOWN:
            return remark("clown")
        if chance >= 50:
            return remark("lead-shed", card=card)
        return remark("lead-under", card=card, higher=higher) if higher else remark("lead-to-lose", card=card)
    if card is BENNY:
        return remark("lead-benny")
    if card.suit and not higher:
        return remark("lead-top", card=card, trump=is_trump(card, view.trump))
    strongest = max(view.hand, key=weakest_first(view.trump).index)
    if strength(strongest, view.trump, strongest.suit) > strength(card, view.trump, card.suit):
        return remark("lead-saving", kept=strongest)
    return remark("lead-strongest")


def _higher_out(view: FlipSwitchView, card: Card) -> tuple[Card, ...]:
    """The higher cards of this card's suit that another seat may hold."""
    from tutor.games.flipswitch.bots.worlds import locate

    suit = SUIT_UNDER[view.trump][card]
    if suit is None:
        return ()
    unseen, known = locate(view)
    out = {*unseen, *(held for seat, hand in enumerate(known) if seat != view.seat for held in hand)}
    return tuple(
        other
        for other in laid_out(tuple(out), view.trump)
        if SUIT_UNDER[view.trump][other] == suit
        and strength(other, view.trump, suit) > strength(card, view.trump, suit)
    )


def _follow(view: FlipSwitchView, card: Card) -> Remark:
    legal = sorted((move.card for move in view.legal_moves()), key=weakest_first(view.trump).index)
    winners = [each for each in legal if would_win(each, view.trick, view.turn_up, view.rules)]
    losers = [each for each in legal if each not in winners]
    cards = {"card": card, "ahead": _ahead(view, card)}
    if card in winners:
        if not wants_tricks(view):
            return remark("win-anyway" if losers else "win-forced", **cards)
        if card is not winners[0]:
            return remark("win-high", cheapest=winners[0], **cards)
        if len(winners) == 1:
            return remark("win-only", **cards)
        return remark("win-cheaply", kept=winners[-1], **cards)
    if wants_tricks(view):
        return remark("hold-back", kept=winners[0], **cards) if winners else remark("cannot-win", **cards)
    if card is CLOWN:
        return remark("clown")
    return remark("duck-high", **cards) if card is losers[-1] else remark("duck", **cards)


def _outlook(view: FlipSwitchView, best: Estimate, rival: Estimate) -> list[Remark]:
    """The chance that tells the two moves apart, if one does."""
    bid = view.bids[view.seat]
    if bid is None:
        return []
    for message, last in (("makes-bid", None), ("exact-bid", bid + 1)):
        chance, other = percent(sum(best.tricks[bid:last])), percent(sum(rival.tricks[bid:last]))
        if chance > other:
            return [detail(message, chance=chance, other=other, rival=rival.move)]
    return []
