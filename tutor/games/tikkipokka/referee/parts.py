"""Judging a Tikkipokka trick from its cards."""

from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.errors import NotationError
from tutor.core.tricks import Play, highest_of_led_suit
from tutor.games.tikkipokka.engine import events
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.rules import HAND_SIZE
from tutor.games.tikkipokka.narration import TikkipokkaNarration
from tutor.referee.seen import Grounds, Refereeing, SeenTrick
from tutor.referee.verdicts import on_card, on_trick
from tutor.text.voice import Line, Voice


class TikkipokkaRefereeing(Refereeing):
    def lay_out(self, seen: SeenTrick) -> SeenTrick:
        if seen.turn_ups:
            raise NotationError("not-in-game", key="turn_ups", game=self.game.id).at(key="turn_ups")
        return replace(seen, best=highest_of_led_suit(seen.plays)) if seen.plays else seen

    def judge_trick(self, seen: SeenTrick, voice: Voice) -> Grounds:
        return on_trick(seen, seen.told([events.trick_won(seen.plays, 1)], voice), voice)

    def judge_card(self, seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Grounds:
        seat, trick = len(seen.cards), seen.plays
        duty = events.duty(seat, hand, trick)
        if card in duty.allowed:
            why = seen.told(events.of_card((*trick, Play(seat, card)), hand), voice)
        else:
            broken = ("must-beat",) if card.suit == duty.best.suit else duty.rules
            why = (Line(TikkipokkaNarration.refusal(duty, card, duty.allowed, voice), broken),)
        return on_card(seen, card, duty.allowed, why, voice)

    def replay(self, seen: SeenTrick, hands: list[list[Card]], spare: list[Card]) -> dict[str, Any]:
        # Cards of the other suits change nobody's duty.
        led = seen.cards[0].suit if seen.cards else None
        others = iter(shuffled((card for card in spare if card.suit != led), Random(0)))
        hands = [[*hand, *islice(others, HAND_SIZE - len(hand))] for hand in hands]
        moves = [str(move) for move in (*map(keep, hands), *seen.cards)]
        return {"hands": [str(Cards(hand)) for hand in hands], "moves": moves}
