"""Flip-Switch drills on one trick, each drawn from a sketch of it.

A card is a rank and a suit, or BENNY, CLOWN or JOKER (either).
Ranks: h > m > l, ? for any of those three, and u for a fourth, none of them a jack; F for a queen, king or
ace; n for a nine or ten; J and A for themselves.
Suits: T for the first trump, C for the other of its colour, X and Y for the other colour; a, b and c for
the three plain suits in any order.
In a trick, `card>card` flips, `card=card` switches, and `(card)` may be left out. Cards between bars come in
any order. The engine plays the trick, and a draw that flips anywhere else is thrown away.
"""

import re
from dataclasses import dataclass

from tutor.core.cards import ACE, BENNY, CLOWN, JACK, KING, QUEEN, SUITS, Card, card_of
from tutor.core.errors import NotationError
from tutor.core.moves import PLAY, Move
from tutor.files.deals import new_deal
from tutor.games.flipswitch.engine.moves import switch
from tutor.games.flipswitch.engine.rules import DECK, LEFT_BOWER
from tutor.games.flipswitch.engine.trick import causes_flip
from tutor.teaching.drills.making import NAMES, Dice
from tutor.teaching.goals.question import Goal, Question


class _Draw:
    """One meaning for each letter of a sketch."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        trump = dice.pick(SUITS)
        colour = str(LEFT_BOWER[trump].suit)
        others = dice.mixed(suit for suit in SUITS if suit not in (trump, colour))
        suits = (trump, colour, *others, *dice.mixed([colour, *others]))
        self.suits = dict(zip("TCXYabc", suits, strict=True))
        fourth, *three = dice.mixed((9, 10, QUEEN, KING, ACE))[:4]
        low, middle, high = sorted(three)
        self.ranks = {"h": [high], "m": [middle], "l": [low], "?": three, "u": [fourth]}
        self.ranks |= {"F": [QUEEN, KING, ACE], "n": [9, 10], "J": [JACK], "A": [ACE]}

    def card(self, word: str) -> Card:
        if word == "JOKER":
            return self.dice.pick((BENNY, CLOWN))
        if word in ("BENNY", "CLOWN"):
            return Card(word)
        return card_of(self.dice.pick(self.ranks[word[0]]), self.suits[word[1]])

    def words(self, sketch: str) -> list[str]:
        words = (word for part in sketch.split("|") for word in self.dice.mixed(part.split()))
        return [word.strip("()") for word in words if word[0] != "(" or self.dice.between(0, 1)]

    def cards(self, sketch: str) -> list[Card]:
        return [self.card(word) for word in self.words(sketch)]


@dataclass(frozen=True)
class Sketch:
    """With a `hand`, the learner is next to move; without one, they sit anywhere."""

    goal: str
    trick: str
    hand: str = ""
    turn_up: str = "uT"
    lure: str = ""  # a card shown on the stock that is never turned
    size: int = 4  # of a hand, when none is sketched

    def __call__(self, dice: Dice) -> Question | None:
        draw = _Draw(dice)
        turn_up, own = draw.card(self.turn_up), draw.cards(self.hand)
        stock, moves, held, turning = [turn_up], list[Move](), [], []
        for word in draw.words(self.trick):
            name, sign, then = re.split("([>=]|$)", word)[:3]
            card = draw.card(name)
            if causes_flip(card, turn_up) != bool(sign):
                return None
            if sign:
                turning.append(len(moves))
            moves.append(PLAY[card])
            held.append([card])
            if then:
                turn_up = draw.card(then)
                if sign == ">":
                    stock.append(turn_up)
                else:
                    moves.append(switch(turn_up))
                    held[-1].append(turn_up)
        if turn_up in own:
            return None
        stock += draw.cards(self.lure)
        # A prediction is asked before trump changes, or the table would show half of the answer.
        start = turning[0] if turning and not own else None
        shown = len(stock) - 1 if self.lure or start is not None else 0

        learner = 0 if self.goal == "switch" else len(held)
        if own:
            held[learner : learner + 1] = [own + (held[0] if self.goal == "switch" else [])]
        if self.goal not in ("win", "lose", "predict-winner"):
            held += [[]] * (max(dice.between(3, 5), len(held) + (not own)) - len(held))
        if not own:
            learner = dice.between(0, len(held) - 1)
        size = len(held[learner]) if own else self.size
        if len(held) * size >= len(DECK):
            return None
        try:
            deal = new_deal(
                "flipswitch",
                names=NAMES[: len(held)],
                hands=held[learner:] + held[:learner],
                stock=stock,
                hand_size=size,
                bidding=False,
                leader=-learner % len(held),
                seed=dice.between(0, 10**6),
                moves=moves,
            )
        except NotationError:  # a third copy of a card
            return None
        return Question(Goal(self.goal), deal, start=start, shown=shown)


WINNER, TRUMP, SUIT, LEGAL = "predict-winner", "predict-trump", "predict-suit", "pick-legal"
SKETCHES: dict[str, tuple[Sketch, ...]] = {
    "turn-up": (
        Sketch(WINNER, "?a | ?T ha (?b) (?c)"),
        Sketch(WINNER, "?a | lT hT ?b (?c)"),
        Sketch("win", "?a | ?a (?b) (?c)", "lT hb hc (mb)"),
    ),
    "ranking": (
        Sketch("order", "", "JX FX nX hX lX"),
        Sketch(WINNER, "JX FX nX | (?Y)"),
        Sketch(WINNER, "nX | JX FX ?Y (?C)"),
        Sketch("win", "nX JX | (?Y)", "FX nX JX ?C"),
    ),
    "bowers": (
        Sketch("order", "", "JT JC hT lT (mT)"),
        Sketch(WINNER, "hT | JC lT (JX)"),
        Sketch(WINNER, "?X | JT JC FT (JY)"),
        Sketch("win", "?X | hT (?X)", "JC JY lT ?C"),
    ),
    "left-bower-suit": (
        Sketch(LEGAL, "?T (?T)", "JC ?C ?X JY (?T)"),
        Sketch(LEGAL, "?C (?C)", "JC ?C ?X ?T (JY)"),
        Sketch(LEGAL, "?C (?C)", "JC ?X ?Y ?T"),
        Sketch(LEGAL, "JC | (?X)", "?C ?T ?X (JT) (?Y)"),
        Sketch(SUIT, "JC | ?a (?b)"),
    ),
    "follow-suit": (
        Sketch(LEGAL, "ha | (?a) (?b)", "la ?T ?b ?c (ma)"),
        Sketch(LEGAL, "ma | ?T (?b)", "ha la hT ?b (?c)"),
        Sketch(LEGAL, "mT | (?a)", "lT ?a ?b (hT) (?c)"),
    ),
    "trick-winner": (
        Sketch(WINNER, "la | ma hb (hc) (lb)"),
        Sketch(WINNER, "ma | la hb (mc)"),
        Sketch(WINNER, "ha | lT mT (hb) (?a)"),
        Sketch("lose", "ma la | (lb)", "hb hc lT"),
    ),
    "identical-cards": (
        Sketch(WINNER, "ha ha la | (?b)"),
        Sketch(WINNER, "?a | hT hT (lT) (?a)"),
        Sketch(WINNER, "?a | BENNY>?b BENNY>?c (JT)"),
        Sketch("lose", "ma la | (?b)", "ma ha ?T (?b)"),
    ),
    "joker-any-time": (
        Sketch(LEGAL, "?a (?a)", "JOKER ?a ?b ?T (?a)"),
        Sketch(LEGAL, "?T | (?a)", "BENNY CLOWN ?T ?b (?c)"),
    ),
    "benny": (
        Sketch(WINNER, "?a | BENNY>?b Jb (hT) (?a)"),
        Sketch(WINNER, "BENNY>?a | Ja ha (?b)"),
        Sketch("win", "?a | JT (?a)", "BENNY CLOWN hT JC"),
        Sketch("order", "", "BENNY JT hT ?X (CLOWN)"),
    ),
    "clown": (
        Sketch(WINNER, "?a | CLOWN>?b ?c (?a)"),
        Sketch(WINNER, "CLOWN>?b | la ha (?c)"),
        Sketch("lose", "la | ma (?b)", "CLOWN ha ?T (BENNY)"),
    ),
    "joker-lead": (
        Sketch(LEGAL, "CLOWN>?b | ?a | (?c)", "?a ?b ?c (?a) (?T)"),
        Sketch(LEGAL, "BENNY>?b | ?a", "?a ?b ?c (?T)"),
        Sketch(SUIT, "CLOWN>?b | ?a | ?c (?b)"),
        Sketch(SUIT, "BENNY>?b | ?a (?c)"),
    ),
    "twin-flip": (
        Sketch(TRUMP, "?a | ?T (?a) | uT>?b"),
        Sketch(TRUMP, "?a | uT>?b | ?c (?T)", lure="?c"),
        Sketch(WINNER, "?a | (?a) | uT>hb | lb hT"),
    ),
    "joker-flip": (
        Sketch(TRUMP, "?a | (?a) (?T) | JOKER>?b"),
        Sketch(TRUMP, "?a | JOKER>?b JOKER>?c"),
        Sketch(WINNER, "?a | CLOWN>hb | lb hT (?a)"),
    ),
    "old-trumps": (
        Sketch(WINNER, "?a | ?T (?a) | uT>?b | (?c)"),
        Sketch(WINNER, "la | hT lT | uT>?b | ma"),
        Sketch("win", "la | hT (?c) | uT>?b", "ma la ?c (?T)"),
    ),
    "old-trumps-details": (
        Sketch(WINNER, "?a | ?T (?a) | CLOWN>?b | (?c)"),
        Sketch(WINNER, "?a | JT (?a) | uT>?T | (?b)"),
        Sketch(WINNER, "AT lT | uT>?b | (?c)"),
    ),
    "promotion": (
        Sketch(WINNER, "?a | lb (?a) | uT>hb | (?c)"),
        Sketch(WINNER, "?a | lb mb | CLOWN>hb | (?a)"),
        Sketch(WINNER, "?a | hT | CLOWN>?b | CLOWN>lT | (?a)"),
        Sketch(WINNER, "hX | JY (lX) | CLOWN>mX"),
    ),
    "led-suit-after-flip": (
        Sketch(LEGAL, "?T | uT>hb (?T)", "?T lb ?c (mb)"),
        Sketch(LEGAL, "JC | CLOWN>hX", "?C ?T lX (?Y)"),
        Sketch(SUIT, "JC | JOKER>?X (?Y)"),
        Sketch(SUIT, "JX | uT>?Y (?C)"),
        Sketch(SUIT, "?T | JOKER>?a (?b)"),
    ),
    "one-flip": (
        Sketch(TRUMP, "?a | (?a) | uT>JOKER", lure="?b"),
        Sketch(TRUMP, "?a | (?b) | CLOWN>?c", turn_up="CLOWN", lure="?T"),
        Sketch(TRUMP, "?a | (?a) | BENNY>?b", turn_up="BENNY", lure="?c"),
    ),
    "switch": (
        Sketch(TRUMP, "uT=?a | ?T", lure="?b"),
        Sketch(WINNER, "uT=ha | la lb (?T)", lure="hb"),
        Sketch("switch", "uT=", "ha ma la ?b ?c"),
        Sketch("switch", "uT=", "hX lX JY ?Y ?C"),
    ),
    "joker-switch": (
        Sketch(TRUMP, "BENNY=?a | (?b)", turn_up="BENNY", lure="?c"),
        Sketch(WINNER, "CLOWN=hb | ?a | lb lc", turn_up="CLOWN", lure="hc"),
        Sketch("switch", "CLOWN=", "ha ma la ?b ?T", turn_up="CLOWN"),
    ),
    "switch-details": (
        Sketch(TRUMP, "uT>?a", size=1),
        Sketch(WINNER, "uT>ha | la ?T (?b)", size=1),
        Sketch(TRUMP, "uT=JOKER | (?T)", lure="?a"),
    ),
    "no-trump": (
        Sketch(WINNER, "?a | CLOWN>JOKER | ?T (?a) (?b)"),
        Sketch(WINNER, "?X | uT>JOKER | JT ?X (JC)"),
        Sketch(LEGAL, "?C | uT>JOKER", "JC ?T ?X (?Y)"),
        Sketch(TRUMP, "?a | (?b) | JOKER>JOKER"),
    ),
    # Five hands of ten leave the turn-up and one card more.
    "empty-stock": (
        Sketch(WINNER, "?a | uT>hb | lb CLOWN> ?a", size=10),
        Sketch(WINNER, "?a | CLOWN>hb ?a | hb> ?T", size=10),
        Sketch(TRUMP, "?a | CLOWN>?b ?c | JOKER>", size=10),
    ),
}
