"""Questions about the cards as they lie."""

from dataclasses import replace
from itertools import pairwise

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.events import applying
from tutor.core.moves import PLAY
from tutor.teaching.goals.play import refused
from tutor.teaching.goals.task import (
    Answer,
    Ask,
    Judgement,
    Phrase,
    Reason,
    Task,
    distinct,
    hand_of,
    need,
    rules_in,
    suit,
)


class PickLegal(Task):
    quizzed = True

    def prepare(self) -> None:
        need(self.start.turn == self.seat, "not-your-turn", moves=len(self.start.moves))
        need(self.start.phase == "play", "wrong-phase", phase="play")
        self.legal = distinct(move.card for move in self.start.legal_moves())

    def ask(self, deal: Deal) -> Ask:
        return Ask("pick", hand_of(deal, self.seat))

    def right(self, deal: Deal) -> list[Answer]:
        return [self.legal]

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Cards)
        if forbidden := distinct(card for card in answer if card not in self.legal):
            refusal = refused(deal, PLAY[max(forbidden, key=self.seems_legal)])
            assert refusal
            named = Phrase("result-pick-forbidden", cards=forbidden)
            return replace(refusal, reasons=(named, *refusal.reasons))
        if missed := [card for card in self.legal if card not in answer]:
            card = missed[0]
            why = self.why_allowed(card) if deal.trick else Phrase("allowed-lead", "order", card=card)
            return Judgement(False, (Phrase("result-pick-missed", card=card), why), broken=why.rules)
        return Judgement(True, (*self._why_right(), Phrase("result-pick-met", cards=self.legal)))

    def misread(self) -> tuple[str, ...]:
        deal, hand = self.start, distinct(self.start.hands[self.seat])
        if not deal.trick or len(hand) < 2:
            return ()
        led = deal.trick[0].card.suit
        bound = len(self.legal) < len(hand) or any(card.suit == led for card in hand)
        rules: list[str] = []
        for card in hand:
            if refusal := refused(deal, PLAY[card]):
                rules += refusal.broken
            elif bound and card.suit != led:  # allowed, though it does not look as if it follows
                rules += self.why_allowed(card).rules
        return applying(*rules)

    def _why_right(self) -> list[Reason]:
        """The reason for one card, allowed or not, that turns on the question's own rule."""
        deal = self.start
        if not deal.trick:
            return []
        cards = sorted(distinct(deal.hands[self.seat]), key=self.seems_legal, reverse=True)
        reasons: list[Reason] = [deal.why_illegal(card) or self.why_allowed(card) for card in cards]
        return [reason for rule in self.question.rules for reason in reasons if rule in reason.rules][:1]

    def seems_legal(self, card: Card) -> bool:
        """Whether a card is forbidden though it looks as if it follows. It is the first to be explained."""
        return False

    def why_allowed(self, card: Card) -> Phrase:
        """Why a card may be played to the trick that has begun."""
        led = self.start.trick[0].card.suit
        how = "follows" if card.suit == led else "void"
        return Phrase(f"allowed-{how}", "follow-suit", card=card, suit=suit(led))


class Order(Task):
    """Strongest first."""

    keys = ("cards",)
    conceals = True
    about = "hand"

    def prepare(self) -> None:
        cards = distinct(self.goal.cards or self.start.hands[self.seat])
        need(len(cards) > 1 and len(set(map(self.plain_suit, cards)) - {None}) <= 1, "no-order")
        self.ranked = Cards(sorted(cards, key=self.start.strength, reverse=True))
        mixed = Cards(self.ranked[1::2] + self.ranked[::2])
        self.cards = self.goal.cards if self.goal.cards not in (None, self.ranked) else mixed

    def plain_suit(self, card: Card) -> str | None:
        """None for a card that has its place against every suit."""
        return card.suit

    def ask(self, deal: Deal) -> Ask:
        return Ask("order", Cards(self.cards or ()))

    def right(self, deal: Deal) -> list[Answer]:
        return [self.ranked]

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Cards)
        for first, second in pairwise(answer):
            if self.ranked.index(second) < self.ranked.index(first):
                why = self.why_above(second, first)
                return Judgement(False, (why,), broken=why.rules)
        steps = [self.why_above(*pair) for pair in pairwise(self.ranked)]
        own = [step for rule in self.question.rules for step in steps if rule in step.rules]
        return Judgement(True, (*own[:1], Phrase("result-order-met", *rules_in(steps), cards=self.ranked)))

    def why_above(self, high: Card, low: Card) -> Phrase:
        return Phrase("above-ace-high", "trick-winner", high=high, low=low)
