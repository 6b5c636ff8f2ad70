"""Tikkipokka drills on poker hands.

A hand is drawn from its shape: a letter is a rank, the same wherever it comes in one drill, and `?` is any
rank; `1` to `5` are five ranks in a row and `A` to `E` are A 2 3 4 5. A trailing `*` makes one suit of them.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from tutor.core.cards import ACE, SUITS, Card, card_of
from tutor.core.deal import Deal
from tutor.games.tikkipokka.engine.events import showdown
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.poker import evaluate
from tutor.games.tikkipokka.engine.rules import DECK
from tutor.teaching.drills.making import Dice, Maker, dealt
from tutor.teaching.goals.question import Goal, Question

_RANKS = range(2, ACE + 1)
_WHEEL = "ABCDE"
_LADDER = ("aa???", "bbcc?", "ddd??", "12345", "?????*", "eeeff", "gggg?", "12345*")


def _hands(dice: Dice, shapes: Sequence[str]) -> list[list[Card]] | None:
    """None if the deck lacks a card, or a hand comes out better than its shape."""
    low, left = dice.between(2, 9), list(DECK)
    ranks = dict(zip("abcdefghijklm", dice.mixed(_RANKS), strict=True))
    ranks |= dict(zip("12345" + _WHEEL, (*range(low, low + 5), ACE, 2, 3, 4, 5), strict=True))
    hands = []
    for shape in shapes:
        letters, suits = shape[:5], [dice.pick(SUITS)] if "*" in shape else SUITS
        others = dice.mixed(rank for rank in _RANKS if rank not in map(ranks.get, letters))
        hand = []
        for letter in letters:
            rank = ranks.get(letter) or others.pop()
            cards = [card for suit in suits if (card := card_of(rank, suit)) in left]
            if not cards:
                return None
            hand.append(dice.pick(cards))
            left.remove(hand[-1])
        name = evaluate(hand).name
        if ("flush" in name) != ("*" in shape) or ("straight" in name) != (letters in ("12345", _WHEEL)):
            return None
        hands.append(hand)
    return hands


def _standing(dice: Dice, hands: Sequence[Sequence[Card]]) -> Deal:
    deal = dealt("tikkipokka", dice, hands)
    while deal.phase == "exchange":
        deal = deal.play(deal.plain_reply())
    return deal


def _points(shapes: Sequence[str], dice: Dice) -> Question | None:
    hands = _hands(dice, [dice.pick(shapes), "?????", "?????"])
    return Question(Goal("count", of="poker-points"), _standing(dice, hands)) if hands else None


def _best(shapes: Sequence[str], dice: Dice) -> Question | None:
    hands = _hands(dice, shapes)
    return Question(Goal("best-hand"), _standing(dice, dice.mixed(hands)), open=True) if hands else None


def _neighbours(dice: Dice) -> Question | None:
    """Three steps of the ladder, and the best hand does not hold the highest card."""
    step = dice.between(0, len(_LADDER) - 3)
    if not (question := _best(_LADDER[step : step + 3], dice)):
        return None
    tops = [max(card.rank for card in hand) for hand in question.deal.hands]
    best = showdown([evaluate(hand) for hand in question.deal.hands]).seat
    return question if tops[best] < max(tops) else None


def _ties(shapes: Sequence[str], dice: Dice) -> Question | None:
    """The tie is between the best hands, and is exact only where the shapes say so."""
    if not (question := _best(shapes, dice)):
        return None
    result = showdown([evaluate(hand) for hand in question.deal.hands])
    return question if (len(result.best) > 1) == ("?" not in shapes[0] and shapes[0] == shapes[1]) else None


def _keep(shape: str, combination: str, dice: Dice) -> Question | None:
    if not (hands := _hands(dice, [shape, "?????", "?????"])):
        return None
    if combination == "flush":  # one card strays from the suit
        held = [card for hand in hands for card in hand]
        hands[0][0] = dice.pick([card for card in DECK if card.suit != held[0].suit and card not in held])
    elif max(Counter(card.suit for card in hands[0]).values()) > 3:  # a flush draw would steal the show
        return None
    deal = dealt("tikkipokka", dice, hands)
    while deal.turn:
        deal = deal.play(keep(dice.mixed(deal.hands[deal.turn])[: dice.between(2, 4)]))
    return Question(Goal("keep", combination=combination), deal)


_KEEPS = {
    "?????*": "flush",
    "1234?": "straight",
    "aa???": "two-pair",
    "aabb?": "full-house",
    "aaa??": "four-of-a-kind",
}
_TIES = (
    ("aa???", "aa???", "?????"),
    ("aabc?", "aabc?", "?????"),
    ("aabb?", "aacc?", "ddee?"),
    ("aabb?", "aabb?", "cc???"),
    ("?????*", "?????*", "12345"),
    ("aaabb", "cccdd", "eeff?"),
    ("aabcd", "aabcd", "?????"),
    ("12345", "12345", "aaa??"),
)
MAKERS: dict[str, tuple[Maker, ...]] = {
    "exchange": tuple(partial(_keep, shape, combination) for shape, combination in _KEEPS.items()),
    "poker-points": (partial(_points, _LADDER[1:]), _neighbours),
    "wheel": (
        partial(_points, (_WHEEL, _WHEEL, _WHEEL + "*")),
        partial(_best, (_WHEEL, "aaa??", "bbcc?")),
        partial(_best, (_WHEEL, "12345", "aa???")),
    ),
    "poker-ties": tuple(partial(_ties, shapes) for shapes in _TIES),
}
