"""Questions about the cards as they lie."""

from itertools import pairwise

from tutor.core.cards import BENNY, CLOWN, Card, Cards
from tutor.core.deal import Deal
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.rules import HAND_SIZES, MINIMUM_BIDS, SUIT_UNDER, bower, is_trump
from tutor.games.flipswitch.engine.trick import suit_to_follow
from tutor.games.tikkipokka.engine.events import showdown
from tutor.games.tikkipokka.engine.poker import deciding_place, is_wheel
from tutor.games.tikkipokka.engine.rules import winning_play
from tutor.registry import GAMES
from tutor.teaching.goals.search import height, trick_of, trump_of
from tutor.teaching.goals.task import (
    Answer,
    Ask,
    Option,
    Reason,
    Remark,
    Task,
    Verdict,
    distinct,
    hand_of,
    need,
    seat,
    suit,
)
from tutor.teaching.goals.why import hands_known, poker_hand_of, tikki_only, wrong
from tutor.teaching.lesson import Lesson

SHARED = Option("word", "shared")


class PickLegal(Task):
    def prepare(self) -> None:
        need(self.start.turn == self.seat, "not-your-turn", moves=len(self.start.moves))
        need(self.start.phase == "play", "wrong-phase", phase="play")
        self.legal = distinct(move.card for move in self.start.legal_moves())

    def ask(self, deal: Deal) -> Ask:
        return Ask("pick", hand_of(deal, self.seat))

    def right(self, deal: Deal) -> list[Answer]:
        return [self.legal]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Cards)
        refusals = [refusal for card in distinct(answer) if (refusal := deal.why_illegal(card))]
        missed = [card for card in self.legal if card not in answer]
        if not refusals and not missed:
            return Verdict(True, (Remark("result-pick-met", cards=self.legal),))
        reasons: list[Reason] = []
        if refusals:
            forbidden = distinct(card for card in answer if card not in self.legal)
            reasons += [Remark("result-pick-forbidden", cards=forbidden), refusals[0]]
        return Verdict(False, (*reasons, *map(self._allowed, missed[:1])))

    def _allowed(self, card: Card) -> Remark:
        """Why a card may be played."""
        deal, trick = self.start, trick_of(self.start)
        if not trick:
            return Remark("allowed-lead", "order", card=card)
        if card.suit is None:
            return Remark("allowed-joker", "joker-any-time", card=card)
        counts_as: str | None = card.suit
        if isinstance(deal, FlipSwitchDeal):
            led, counts_as = suit_to_follow(deal.trick), SUIT_UNDER[trump_of(deal)][card]
        else:
            best = winning_play(trick).card
            led = best.suit
            if card.suit == led:
                how = "beats" if card.rank > best.rank else "under"
                return Remark(f"allowed-{how}", "follow-suit", "must-beat", card=card, best=best)
        if led is None:
            return Remark("allowed-free", "joker-lead", card=card)
        if counts_as == led != card.suit:
            return Remark("allowed-bower", "left-bower-suit", card=card, suit=suit(led))
        # In a void hand, a card that is printed with the led suit can only be the Left Bower.
        printed = [held for held in deal.hands[self.seat] if held.suit == led]
        if counts_as != led and printed:
            values = {"card": card, "bower": printed[0], "suit": suit(led)}
            return Remark("allowed-void-bower", "left-bower-suit", "follow-suit", **values)
        how = "follows" if counts_as == led else "void"
        return Remark(f"allowed-{how}", "follow-suit", card=card, suit=suit(led))


class Order(Task):
    """Strongest first, under the trump of the moment."""

    def prepare(self) -> None:
        self.trump = trump_of(self.start)
        cards = distinct(self.goal.cards or self.start.hands[self.seat])
        plain = {card.suit for card in cards if card.suit and not self._is_trump(card)}
        need(len(cards) > 1 and len(plain) <= 1, "no-order")
        self.ranked = Cards(sorted(cards, key=lambda card: -height(card, self.trump)))
        mixed = Cards(self.ranked[1::2] + self.ranked[::2])
        self.cards = self.goal.cards if self.goal.cards not in (None, self.ranked) else mixed

    def _is_trump(self, card: Card) -> bool:
        return self.trump is not None and is_trump(card, self.trump)

    def ask(self, deal: Deal) -> Ask:
        return Ask("order", Cards(self.cards or ()))

    def right(self, deal: Deal) -> list[Answer]:
        return [self.ranked]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Cards)
        for first, second in pairwise(answer):
            if self.ranked.index(second) < self.ranked.index(first):
                return Verdict(False, (self._above(second, first),))
        rules = dict.fromkeys(rule for pair in pairwise(self.ranked) for rule in self._above(*pair).rules)
        return Verdict(True, (Remark("result-order-met", *rules, cards=self.ranked),))

    def _above(self, high: Card, low: Card) -> Remark:
        if high is BENNY or low is CLOWN:
            why = rule = "benny" if high is BENNY else "clown"
        elif rank := bower(high, self.trump):
            why, rule = rank, "bowers"
        elif self._is_trump(high) and not self._is_trump(low):
            why, rule = "trump", "trick-winner"
        elif self.lesson.game == "tikkipokka":
            why, rule = "ace-high", "trick-winner"
        else:
            why, rule = ("trumps", "bowers") if self._is_trump(high) else ("plain", "ranking")
        return Remark(f"above-{why}", rule, high=high, low=low)


def reminders(lesson: Lesson) -> list[Remark]:
    """What a question rests on that has left the table before the level opens."""
    kind, deal = lesson.goal.type, lesson.position
    if kind == "predict-leader":
        return [Remark("goal-leader", name=seat(deal.setup.leader))]
    if tikki_only(lesson):
        return [Remark("goal-tikki-only")]
    if hands_known(lesson):
        hands = tuple((seat(number), poker_hand_of(deal, number).cards) for number in range(deal.players))
        return [Remark("goal-hands", hands=hands)]
    return []


class BestHand(Task):
    def prepare(self) -> None:
        need(self.lesson.open, "needs-open")
        self.showdown = showdown([poker_hand_of(self.start, number) for number in range(self.start.players)])

    def ask(self, deal: Deal) -> Ask:
        return Ask("choose", options=(*map(seat, range(deal.players)), SHARED))

    def right(self, deal: Deal) -> list[Answer]:
        return [SHARED if len(self.showdown.best) > 1 else seat(self.showdown.seat)]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Option)
        hands, best = self.showdown.hands, self.showdown.best
        if answer in self.right(deal):
            return Verdict(True, (self.showdown,))
        chosen = self.showdown.runner_up if answer == SHARED else int(answer.value)
        assert chosen is not None
        top, other = hands[best[0]], hands[chosen]
        if chosen in best:
            why = Remark("poker-equal", "poker-ties", cards=other.cards)
        elif (place := deciding_place(top, other)) is not None:
            rules = ("poker-ties", "wheel") if is_wheel(other) else ("poker-ties",)
            values = {"high": top.cards[place], "low": other.cards[place], "cards": other.cards}
            why = Remark("poker-card", *rules, combination=top.name, **values)
        else:
            why = Remark(
                "poker-lower",
                "poker-points",
                cards=other.cards,
                combination=other.name,
                best_combination=top.name,
            )
        return Verdict(False, (wrong(answer, self.seat), why))


class Count(Task):
    def prepare(self) -> None:
        goal, game = self.goal, GAMES[self.lesson.game]
        players = goal.players or self.start.players
        size, deck = game.hand_sizes[players], game.deck
        self.question = Remark(f"goal-count-{goal.of}", players=players)
        values = {"players": players, "size": size}
        if goal.of == "poker-points":
            hand = poker_hand_of(self.start, self.seat)
            rules = ("poker-hand", "poker-points", "wheel")[: 2 + is_wheel(hand)]
            self.number, near = hand.points, set(range(9))
            self.fact = Remark("fact-poker-points", *rules, cards=hand.cards, combination=hand.name)
        elif goal.of == "deck":
            self.number, near = len(deck), {24, 32, 48, 54}
            if goal.cards:
                self.number = sum(card in goal.cards for card in deck)
                near = {len(goal.cards) * copies for copies in range(5)}
                self.question = Remark("goal-count-cards", cards=goal.cards)
            self.fact = Remark("fact-deck", "deck")
        elif goal.of == "minimum-bid":
            self.number, near = MINIMUM_BIDS[size], set(range(7))
            self.fact = Remark("fact-minimum-bid", "bid", "deal", **values)
        else:
            sizes = {size, *HAND_SIZES.values()}
            stocks = {len(deck) - players * its for its in sizes if players * its <= len(deck)}
            self.number, near = (size, sizes) if goal.of == "hand" else (len(deck) - players * size, stocks)
            self.fact = Remark(f"fact-{goal.of}", *("deal", "deck")[: 1 + (goal.of == "stock")], **values)
        self.options = tuple(Option("number", number) for number in sorted({self.number, *near}))

    def sentence(self) -> Remark:
        return self.question

    def ask(self, deal: Deal) -> Ask:
        return Ask("choose", options=self.options)

    def right(self, deal: Deal) -> list[Answer]:
        return [Option("number", self.number)]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Option)
        number = int(answer.value)
        how = "right" if number == self.number else "more" if number < self.number else "fewer"
        return Verdict(how == "right", (Remark(f"result-{how}", answer=answer), self.fact))
