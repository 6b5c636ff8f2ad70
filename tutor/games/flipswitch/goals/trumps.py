"""Goals about what is trump, and which suit is to be followed once it has changed."""

from itertools import pairwise

from tutor.core.cards import BENNY, SUITS
from tutor.core.deal import Deal
from tutor.games.flipswitch.engine import events
from tutor.games.flipswitch.engine.trick import setting_card, suit_to_follow
from tutor.games.flipswitch.goals.sense import as_flipswitch, trump_of
from tutor.teaching.goals.play import Playing
from tutor.teaching.goals.predict import Prediction, PredictSuit
from tutor.teaching.goals.task import Choice, Phrase, Reason, need, rules_in, suit

SUITS_OR_NONE = tuple(map(suit, (*SUITS, None)))


def _changes(deal: Deal) -> list[Reason]:
    """The flip or switch of the last move."""
    return [event for event in deal.events() if isinstance(event, events.Flipped | events.Switched)]


def _why_trump(start: Deal, end: Deal) -> list[Reason]:
    """Each flip and switch since `start`; with none, the turn-up that has stayed."""
    changes = [change for deal in end.history()[len(start.moves) + 1 :] for change in _changes(deal)]
    return changes[-2:] or [_turn_up(end)]


def _turn_up(deal: Deal) -> Phrase:
    card = as_flipswitch(deal).turn_up
    if card.suit is None:
        return Phrase("result-trump-none", "turn-up", "no-trump", card=card)
    return Phrase("result-trump-met", "turn-up", card=card, suit=suit(card.suit))


class MakeTrump(Playing):
    keys = ("suit", "trick")

    def decided(self, deal: Deal) -> bool | None:
        return (trump_of(deal) or "none") == self.goal.suit if len(deal.trick_winners) >= self.last else None

    def sentence(self) -> Phrase:
        which = {"number": self.last, "which": "this" if self.last == self.now else "later"}
        if self.goal.suit == "none":
            return Phrase("goal-no-trump", **which)
        return Phrase("goal-trump", suit=suit(self.goal.suit), **which)

    def result(self, deal: Deal) -> list[Reason]:
        why = _why_trump(self.start, deal)
        if self.decided(deal):
            switched = isinstance(why[-1], events.Switched) and not as_flipswitch(self.start).stock
            return [Phrase("result-no-stock", "empty-stock"), *why] if switched else why
        if isinstance(why[0], Phrase):
            card = next(play.card for play in deal.tricks[-1] if play.seat == self.seat)
            return [Phrase("result-trump-stays", card=card, old=as_flipswitch(deal).turn_up)]
        message = "result-trump-unwanted" if self.goal.suit == "none" else "result-trump-missed"
        return [*why, Phrase(message, wanted=suit(self.goal.suit))]


class PredictTrump(Prediction):
    quizzed = True

    def sentence(self) -> Phrase:
        return super().sentence() if self.coming else Phrase("goal-trump-now")

    def misread(self) -> tuple[str, ...]:
        before = self.end.previous
        changed = before is not None and trump_of(before) != trump_of(self.end)
        return rules_in(_changes(self.end)) if changed else ()

    def fit(self) -> None:
        need(self.end.phase != "switch", "end-after-switch")

    def options(self) -> tuple[Choice, ...]:
        return SUITS_OR_NONE

    def truth(self, end: Deal) -> Choice:
        return suit(trump_of(end))

    def why(self) -> list[Reason]:
        return _why_trump(self._trick_start(), self.end)

    def why_not(self, answer: Choice) -> Phrase:
        history = self.end.history()[len(self._trick_start().moves) :]
        for before, after in reversed(list(pairwise(history))):
            if suit(trump_of(before)) == answer:
                old, new = as_flipswitch(before).turn_up, as_flipswitch(after).turn_up
                return Phrase("trump-gone", *_changes(after)[0].rules, old=old, new=new)
        return Phrase("trump-never")

    def _trick_start(self) -> Deal:
        """Of the trick on show, which at a stop with nothing to come may be a finished one."""
        last = self.start if self.coming else self.start.previous or self.start
        return next(deal for deal in reversed(last.history()) if not deal.trick)


class PredictSuitUnderTrump(PredictSuit):
    quizzed = True

    def misread(self) -> tuple[str, ...]:
        trick = as_flipswitch(self.end).trick
        if setting_card(trick) is None:
            return ("joker-lead",) if trick[-1].card is BENNY else ()
        # Only the card that sets the suit, or a flip, can make it a question.
        if trick[-1].effect is None and suit_to_follow(trick[:-1]):
            return ()
        return events.duty(self.seat, (), trick).rules[1:]

    def fit(self) -> None:
        super().fit()
        need(self.end.phase != "switch", "end-after-switch")

    def options(self) -> tuple[Choice, ...]:
        return SUITS_OR_NONE

    def truth(self, end: Deal) -> Choice:
        return suit(suit_to_follow(as_flipswitch(end).trick))

    def why(self) -> list[Reason]:
        trick, truth = as_flipswitch(self.end).trick, self.truth(self.end)
        if (card := setting_card(trick)) is None:
            return [Phrase("suit-none", "joker-lead")]
        message = "suit-set" if card.suit == truth.value else "suit-bower"
        return [Phrase(message, *events.duty(self.seat, (), trick).rules, card=card, suit=truth)]

    def why_not(self, answer: Choice) -> Phrase:
        trick = as_flipswitch(self.end).trick
        if card := setting_card(trick):
            since = [play.card for play in trick].index(card)
            earlier = (suit(suit_to_follow(trick[: size + 1])) for size in range(since, len(trick)))
            if answer in earlier:
                return Phrase("suit-was", "led-suit-after-flip", card=card)
            if answer == suit(card.suit):
                return Phrase("suit-printed", "left-bower-suit", "bowers", card=card)
            if answer == suit(None):
                return Phrase("suit-some", card=card)
        return Phrase("suit-trump") if answer == suit(trump_of(self.end)) else super().why_not(answer)
