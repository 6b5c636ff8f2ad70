"""Learners who answer a drill by their own idea of the rules, written without the engine's.

Each knows every rule but the one named by `slip`, and `answers` gives all that they take to be right.
"""

from collections import Counter

from tutor import Card
from tutor.teaching.goals.search import Script

RED = "HD"


class Learner:
    def __init__(self, lesson, slip=None):
        self.lesson, self.slip, self.deal, self.end = lesson, slip, lesson.position, lesson.deal
        self.hand, self.seats = self.deal.hands[0], range(self.deal.players)

    def answers(self):
        kind = self.lesson.goal.of or self.lesson.goal.type
        return getattr(self, "hand_size" if kind == "hand" else kind.replace("-", "_"))()

    def predict_score(self):
        return {f"number {self.scores(self.end)[0]}"}

    def deck(self):
        copies = 3 - self.copies if self.slip == "deck" else self.copies  # the other game's deck
        return {f"number {copies * len(self.lesson.goal.cards)}"}

    def hand_size(self):
        if self.slip == "deal":  # as at the table on show
            return {f"number {len(self.hand)}"}
        return {f"number { {2: 12, 3: 12, 4: 10, 5: 8, 6: 7, 7: 5}[self.lesson.goal.players] }"}

    def stock(self):
        return {f"number {52 - (7 if self.slip == 'deal' else 5) * self.lesson.goal.players}"}

    def predict_leader(self):
        if self.slip in ("order", "lead-rotation"):  # as after a trick
            return {f"seat {self.end.trick_winners[-1]}"}
        return {f"seat {(self.end.history()[0].turn + 1) % len(self.seats)}"}

    def predict_match(self):
        before = self.lesson.totals
        totals = [total + points for total, points in zip(before, self.scores(self.end), strict=True)]
        if self.slip == "match-end" or max(map(abs, totals)) < self.target:
            return {"word goes-on"}
        return best_of(before if self.slip == "match-tie" else totals)  # whoever gets there first

    def lines(self, deal):
        """Each move's possible endings, against the lesson's replies."""
        return {move: list(self._endings(deal.play(move))) for move in deal.legal_moves()}

    def _endings(self, deal):
        if deal.turn is None:
            yield deal
            return
        moves = deal.legal_moves()
        for move in moves if deal.turn == 0 else [Script(self.lesson).reply(deal)]:
            yield from self._endings(deal.play(move))


def best_of(values):
    best = [seat for seat, value in enumerate(values) if value == max(values)]
    return {"word shared" if len(best) > 1 else f"seat {best[0]}"}


def picked(cards):
    return {" ".join(map(str, sorted(set(cards))))}


class FlipSwitchTrick:
    def __init__(self, start, moves, slip):
        self.slip, self.turn_up, self.stock = slip, start.turn_up, list(start.stock)
        self.trump, self.cards, self.trumps, self.flips = start.turn_up.suit, [], [], []
        for move in moves:
            if move.kind == "switch":
                self._switch(move.card)
            else:
                self._play(move.card, last=len(start.hands[0]) == 1)

    def _play(self, card, last):
        twin, leads = card == self.turn_up, not self.cards
        self.cards.append(card)
        self.trumps.append([self.trump])  # every trump that this card has lain under
        self.flips.append([])  # and each later flip: its cause, and the trump before it
        if twin and leads and (not last or self.slip == "switch-details"):
            return
        if (twin or not card.suit) and self.slip != ("twin-flip" if card.suit else "joker-flip"):
            for flips in self.flips[:-1]:
                flips.append(("twin" if card.suit else "joker", self.trump))
            self._flip()
            if self.slip == "one-flip" and (not self.turn_up.suit or (twin and not card.suit)):
                self._flip()

    def _switch(self, placed):
        if self.slip == ("switch" if self.turn_up.suit else "joker-switch"):
            self._flip()
        elif placed.suit or self.slip != "switch-details":
            self._turn(placed)

    def _flip(self):
        if self.stock:
            self._turn(self.stock.pop(0))
        elif self.slip == "empty-stock":
            self.trump = None

    def _turn(self, card):
        self.turn_up = card
        if card.suit or self.slip != "no-trump":
            self.trump = card.suit
        for trumps in self.trumps:
            trumps.append(self.trump)

    def suit(self, card, trump):
        left = trump and card.rank == 11 and (card.suit in RED) == (trump in RED)
        return trump if left and self.slip not in ("bowers", "left-bower-suit") else card.suit

    def led(self):
        if self.slip == "joker-lead" and not self.cards[0].suit:  # as in ordinary euchre
            return self.trump
        for card, trumps in zip(self.cards, self.trumps, strict=True):
            if card.suit and self.slip == "led-suit-after-flip":  # a call for trumps stays one
                return self.trump if self.suit(card, trumps[0]) == trumps[0] else card.suit
            if card != Card("CLOWN"):
                return card.suit and self.suit(card, self.trump)

    def height(self, card, trump, led):
        if not card.suit:
            return 99 if self.slip == "clown" or (card == Card("BENNY") and self.slip != "benny") else 0
        if self.slip == "trick-winner":
            return card.rank
        if self.suit(card, trump) == trump and self.slip != "turn-up":
            return 50 + (card.suit == trump) if card.rank == 11 and self.slip != "bowers" else 20 + card.rank
        return (15 if card.rank == 11 and self.slip == "ranking" else card.rank) * (card.suit == led)

    def _value(self, card, trumps, flips):
        trump, led = self.trump, self.led()
        causes = [cause for cause, old in flips if old and self.suit(card, old) == old]
        if self.slip == "old-trumps-details" and "twin" in causes:  # the written sentence, word for word
            return 0
        if self.slip == "old-trumps" or (self.slip == "old-trumps-details" and causes):
            trump = trumps[0]
        if self.slip == "promotion" and any(self.suit(card, its) not in (its, led) for its in trumps):
            return 0
        return self.height(card, trump, led)

    def winner(self):
        values = list(map(self._value, self.cards, self.trumps, self.flips))
        best = [place for place, value in enumerate(values) if value == max(values)]
        return best[-1 if self.slip == "identical-cards" else 0]


class FlipSwitchLearner(Learner):
    target, copies = 100, 2

    def trick(self, deal):
        return FlipSwitchTrick(deal.history()[0], deal.moves, self.slip)

    def predict_winner(self):
        return {f"seat {(self.end.history()[0].turn + self.trick(self.end).winner()) % len(self.seats)}"}

    def predict_trump(self):
        return {f"suit {self.trick(self.end).trump or 'none'}"}

    def predict_suit(self):
        return {f"suit {self.trick(self.end).led() or 'none'}"}

    def pick_legal(self):
        trick = self.trick(self.deal)
        following = [card for card in self.hand if card.suit and trick.suit(card, trick.trump) == trick.led()]
        jokers = [card for card in self.hand if not card.suit and self.slip != "joker-any-time"]
        return picked(following + jokers if following and self.slip != "follow-suit" else self.hand)

    def order(self):
        trick = self.trick(self.deal)
        ranked = sorted(set(self.hand), key=lambda card: -trick.height(card, trick.trump, card.suit))
        return {" ".join(map(str, ranked))}

    def win(self):
        moves = self.deal.legal_moves()
        return {str(move) for move in moves if self.trick(self.deal.play(move)).winner() == self.seats[-1]}

    def lose(self):
        return set(map(str, self.deal.legal_moves())) - self.win()

    def switch(self):
        if self.slip in ("switch", "joker-switch"):
            return {"flip"}
        trick, held = self.trick(self.deal), [*self.hand, self.deal.turn_up]
        trumps = {card: sum(trick.suit(its, card.suit) == card.suit for its in held) for card in self.hand}
        return {f"switch {card}" for card in trumps if trumps[card] == max(trumps.values())}

    def minimum_bid(self):
        return {f"number {0 if self.slip == 'bid' else {12: 6, 10: 3, 8: 2, 7: 2, 5: 1}[len(self.hand)]}"}

    def bid(self):
        def sure(deal, wanted):
            if deal.turn is None:
                return deal.trick_winners.count(0) == wanted
            return (all if deal.turn else any)(sure(deal.play(move), wanted) for move in deal.legal_moves())

        least = max(move.tricks for move in self.deal.moves) + 1 if self.slip == "bid" else 0  # an auction
        moves = [move for move in self.deal.legal_moves() if move.tricks >= least]
        return {str(move) for move in moves if sure(self.deal.play(move), move.tricks)}

    def scores(self, end):
        return [self._score(end.bids[seat], end.trick_winners.count(seat)) for seat in self.seats]

    def _score(self, bid, won):
        if self.slip == "score-exact":
            return won
        if won < bid:
            return 30 * (self.slip == "score-under") - 5 * (bid - won)
        return 30 - 5 * (won - bid) * (self.slip != "score-over")

    def score(self):
        best = {
            move: max(self.scores(end)[0] for end in ends) for move, ends in self.lines(self.deal).items()
        }
        return {str(move) for move in best if best[move] == max(best.values())}


def poker_value(cards, slip):
    counts = Counter(card.rank for card in cards)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if ranks == [14, 5, 4, 3, 2] and slip != "wheel":
        ranks = [5, 4, 3, 2, 1]
    straight, flush = len(ranks) == 5 and ranks[0] - ranks[4] == 4, len({card.suit for card in cards}) == 1
    points = {"2111": 1, "221": 2, "311": 3, "32": 6, "41": 7}.get(
        "".join(str(counts[rank]) for rank in ranks)
    )
    points = points or (8 if straight and flush else 5 if flush else 4 if straight else 0)
    if slip == "poker-points":  # one point for anything, and the highest card wins
        return min(points, 1), [max(counts)]
    if slip == "wheel-ace-high" and ranks[-1] == 1:
        return points, [14]
    return points, [] if slip == "poker-ties" else sorted(cards) if slip == "poker-ties-by-suit" else ranks


class TikkipokkaLearner(Learner):
    target, copies = 15, 1

    def predict_winner(self):
        trick = self.end.tricks[-1]
        plays = [
            play for play in trick if play.card.suit == trick[0].card.suit or self.slip == "trick-winner"
        ]
        return {f"seat {max(plays, key=lambda play: play.card.rank).seat}"}

    def pick_legal(self):
        led = self.deal.trick[0].card.suit
        best = max(play.card.rank for play in self.deal.trick if play.card.suit == led)
        following = [card for card in self.hand if card.suit == led and self.slip != "follow-suit"]
        higher = [card for card in following if card.rank > best and self.slip != "must-beat"]
        return picked(higher or following or self.hand)

    def win(self):
        lines, trick = self.lines(self.deal), 3 if self.slip == "last-trick" else 4
        moves = [move for move, ends in lines.items() if ends[0].trick_winners[trick] == 0]
        return set(map(str, moves or [min(lines, key=lambda move: (move.card.rank, move.card))]))

    def values(self):
        return [poker_value(hand, self.slip) for hand in self.deal.history()[0].hands]

    def scores(self, end):
        values, winner = self.values(), end.trick_winners[-1]
        scores = [value[0] * (value == max(values) or self.slip == "poker-hand") for value in values]
        if self.slip == "poker-hand-with-tikki":
            scores = [points * (seat == winner) for seat, points in enumerate(scores)]
        if self.slip == "last-trick":
            winner = max(self.seats, key=lambda seat: (end.trick_winners.count(seat), seat))
        two = any(play.seat == winner and play.card.rank == 2 for play in end.tricks[-1])
        scores[winner] += 2 + (two and self.slip != "deuce-finish")
        return scores

    def score(self):
        lines, wanted = self.lines(self.deal), self.lesson.goal.at_least
        return {str(move) for move, ends in lines.items() if self.scores(ends[0])[0] >= wanted}

    def best_hand(self):
        return best_of(self.values())

    def poker_points(self):
        return {f"number {self.values()[0][0]}"}

    def keep(self):
        ranks, suits = Counter(card.rank for card in self.hand), Counter(card.suit for card in self.hand)
        if self.lesson.goal.combination == "flush":
            kept = [card for card in self.hand if suits[card.suit] == 4]
        elif self.lesson.goal.combination == "straight":
            low = next(low for low in ranks if all(low + step in ranks for step in range(4)))
            kept = [card for card in self.hand if low <= card.rank < low + 4]
        else:
            kept = [card for card in self.hand if ranks[card.rank] > 1]
        if self.slip == "exchange":  # marks the cards to throw away
            kept = set(self.hand) - set(kept)
        return {" ".join(["keep", *map(str, sorted(kept))])}


LEARNERS = {"flipswitch": FlipSwitchLearner, "tikkipokka": TikkipokkaLearner}
