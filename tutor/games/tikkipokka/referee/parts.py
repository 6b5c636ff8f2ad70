"""Judging a Tikkipokka trick from its cards."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import Any

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.tricks import Play
from tutor.games.tikkipokka.engine import events
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.rules import HAND_SIZE, playable
from tutor.games.tikkipokka.narration import refusal
from tutor.referee.seen import Refereeing, SeenTrick
from tutor.text.voice import Line, Voice


class TikkipokkaRefereeing(Refereeing):
    def playable(self, seen: SeenTrick, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        return playable(hand, seen.plays)

    def story(self, seen: SeenTrick, voice: Voice) -> list[Line]:
        return list(seen.told([events.trick_won(seen.plays, 1)], voice))

    def reasons(self, seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Iterable[Line]:
        seat, trick = len(seen.cards), seen.plays
        duty = events.duty(seat, hand, trick)
        if card in duty.allowed:
            return seen.told(events.of_card((*trick, Play(seat, card)), hand), voice)
        broken = ("must-beat",) if card.suit == duty.best.suit else duty.rules
        return [Line(refusal(duty, card, duty.allowed, voice), broken)]

    def replay(self, seen: SeenTrick, hands: list[list[Card]], spare: list[Card]) -> dict[str, Any]:
        # Cards of the other suits change nobody's duty.
        led = seen.cards[0].suit if seen.cards else None
        others = iter(shuffled((card for card in spare if card.suit != led), Random(0)))
        hands = [[*hand, *islice(others, HAND_SIZE - len(hand))] for hand in hands]
        moves = [str(move) for move in (*map(keep, hands), *seen.cards)]
        return {"hands": [str(Cards(hand)) for hand in hands], "moves": moves}


PART = TikkipokkaRefereeing
