"""Judging a Flip-Switch trick from its cards and turn-ups. Nothing is said of hands that nobody has shown."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from tutor.core.cards import CLOWN, Card, Cards
from tutor.core.errors import TutorError, at
from tutor.core.events import Event, applying
from tutor.games.flipswitch.engine import events, rulings
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, HouseRules
from tutor.games.flipswitch.engine.trick import Play, Trick, playable, suit_to_follow, winning_place
from tutor.games.flipswitch.narration import refusal, suit_reason
from tutor.games.flipswitch.referee import replays
from tutor.games.flipswitch.referee.layout import OtherWinner, lay_out, rivals
from tutor.referee.seen import Refereeing, SeenTrick
from tutor.text.rulebook import house_rule
from tutor.text.voice import Line, Voice
from tutor.text.words import listed


class FlipSwitchRefereeing(Refereeing):
    def lay_out(self, seen: SeenTrick) -> SeenTrick:
        plays, due = lay_out(seen.cards, seen.turn_ups, seen.claims)
        needed = 1 + sum(play.effect in ("flip", "switch") for play in plays)
        if len(seen.turn_ups) > needed:
            with at(key="turn_ups", word=needed + 1):
                raise TutorError("referee:turn-up-spare", card=seen.turn_ups[needed])
        best = winning_place(plays, seen.house) if plays else 0
        can_be_won = any(play.card is not CLOWN for play in plays)
        return replace(seen, plays=plays, best=best, can_be_won=can_be_won, due=due)

    def deciding(self, seen: SeenTrick, cited: Iterable[str], card: Card | None = None) -> Iterable[str]:
        trick, house = seen.plays, seen.house
        if card is not None:
            return rulings.deciding_legality(trick, seen.hand or (), card)
        about_turn_ups = [rule for rule in cited if rule in ("one-flip", "switch-details", "empty-stock")]
        return [
            *rulings.deciding_winner(trick, house),
            *(about_turn_ups if rulings.turn_up_matters(trick, house) else ()),
        ]

    def rivals(self, seen: SeenTrick, voice: Voice) -> list[Line]:
        return [_rival(other, seen, voice) for other in rivals(seen.plays, seen.house)]

    def playable(self, seen: SeenTrick, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        return playable(hand, seen.plays)

    def story(self, seen: SeenTrick, voice: Voice) -> list[Line]:
        card = seen.turn_ups[0]
        start = voice.say(
            "referee-start" if card.suit else "referee-start-joker", card=card, trump=voice.suit(card.suit)
        )
        course = seen.told(
            [*_course(seen.plays, seen.house), events.trick_won(seen.plays, seen.house)], voice
        )
        return [Line(start, applying("turn-up", card.suit is None and "no-trump")), *course]

    def reasons(self, seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Iterator[Line]:
        trick = seen.plays
        seat, turn_up = len(trick), trick[-1].after
        if suit_to_follow(trick):
            duty = events.duty(seat, hand, trick)
            if card not in playable(hand, trick):
                yield Line(refusal(duty, card, duty.following, voice), duty.rules)
                return
            if card.suit:
                yield Line(suit_reason(duty, voice), duty.rules)
        yield from seen.told(events.of_card((*trick, Play(seat, card, turn_up, turn_up)), hand), voice)

    def replay(self, seen: SeenTrick, hands: list[list[Card]], spare: list[Card]) -> dict[str, Any]:
        return replays.replay(seen, hands, spare)


def _course(plays: Trick, house: HouseRules) -> Iterator[Event]:
    """The plays that changed the trick."""
    for count, play in enumerate(plays, 1):
        played = events.of_card(plays[:count])[0]
        assert isinstance(played, events.Played)
        led_twin = count == 1 and play.card is play.before
        may_decline = play.card.suit is None or house.switch == "may"
        if led_twin or play.card.suit is None or played.role == "sets":
            # Who leads is given, not judged.
            yield replace(played, rules=tuple(rule for rule in played.rules if rule != "order"))
        if play.effect == "switch":
            yield events.switch_due(play, may_decline)
        for event in events.of_effect(plays[:count], house, declined=may_decline):
            if isinstance(event, events.Flipped) and event.cause == "last-card":  # which nobody has told us
                yield replace(event, cause="unswitched", rules=applying("switch", *event.rules))
            else:
                yield event


def _rival(other: OtherWinner, seen: SeenTrick, voice: Voice) -> Line:
    readings = []
    for option in other.options:
        is_rival = getattr(other.rules, option) != HOUSE_RULES[option][0]
        label, _ = house_rule(option, voice.lang).readings[is_rival]
        readings.append(
            voice.phrase(f"referee-reading-{option.replace('_', '-')}", option=label, rival=is_rival)
        )
    owned = voice.owned(other.place, seen.cards[other.place])
    text = voice.say("referee-rival", readings=listed(readings, voice.lang), owned=owned)
    return Line(text, tuple(house_rule(option).rule for option in other.options))


PART = FlipSwitchRefereeing
