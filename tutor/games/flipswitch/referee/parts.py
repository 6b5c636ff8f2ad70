"""Judging a Flip-Switch trick from its cards and turn-ups. Nothing is said of hands that nobody has shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tutor.core.cards import CLOWN, Card, Cards
from tutor.core.errors import TutorError
from tutor.core.events import Event, applying
from tutor.games.flipswitch.engine import events, rulings
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, RULES, HouseRules
from tutor.games.flipswitch.engine.trick import Play, Trick, playable, suit_to_follow, winning_place
from tutor.games.flipswitch.narration import FlipSwitchNarration, suit_reason
from tutor.games.flipswitch.referee import replays
from tutor.games.flipswitch.referee.layout import OtherWinner, lay_out, rivals
from tutor.referee.seen import Grounds, Refereeing, SeenTrick
from tutor.referee.verdicts import on_card, on_trick
from tutor.text.narration import rules_of
from tutor.text.rulebook import house_rule
from tutor.text.voice import Line, Voice
from tutor.text.words import listed

_ABOUT_TURN_UPS = ("one-flip", "switch-details", "empty-stock")


class FlipSwitchRefereeing(Refereeing):
    def lay_out(self, seen: SeenTrick) -> SeenTrick:
        plays, due = lay_out(seen.cards, seen.turn_ups, seen.claims)
        needed = 1 + sum(play.effect in ("flip", "switch") for play in plays)
        if len(seen.turn_ups) > needed:
            raise TutorError("referee:turn-up-spare", card=seen.turn_ups[needed]).at(
                key="turn_ups", word=needed + 1
            )
        best = winning_place(plays, seen.house) if plays else 0
        can_be_won = any(play.card is not CLOWN for play in plays)
        return replace(seen, plays=plays, best=best, can_be_won=can_be_won, due=due)

    def judge_trick(self, seen: SeenTrick, voice: Voice) -> Grounds:
        trick, house, card = seen.plays, seen.house, seen.turn_ups[0]
        message = "referee-start" if card.suit else "referee-start-joker"
        start = voice.say(message, card=card, trump=voice.suit(card.suit))
        course = seen.told([*_course(trick, house), events.trick_won(trick, house)], voice)
        story = [Line(start, applying("turn-up", card.suit is None and "no-trump")), *course]
        deciding = list(rulings.deciding_winner(trick, house))
        if rulings.turn_up_matters(trick, house):
            deciding += [rule for rule in rules_of(story) if rule in _ABOUT_TURN_UPS]
        others = [_rival(other, seen, voice) for other in rivals(trick, house)]
        return on_trick(seen, _citing(story, deciding), voice, others)

    def judge_card(self, seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Grounds:
        why = _citing(_reasons(seen, hand, card, voice), rulings.deciding_legality(seen.plays, hand, card))
        return on_card(seen, card, playable(hand, seen.plays), why, voice)

    def replay(self, seen: SeenTrick, hands: list[list[Card]], spare: list[Card]) -> dict[str, Any]:
        return replays.replay(seen, hands, spare)


def _citing(lines: Iterable[Line], deciding: Sequence[str]) -> list[Line]:
    """The lines with no ruling but the `deciding` ones, all of which the last line names."""
    *first, last = (
        replace(line, rules=tuple(rule for rule in line.rules if RULES[rule] or rule in deciding))
        for line in lines
    )
    unnamed = [rule for rule in deciding if rule not in rules_of(first)]
    return [*first, replace(last, rules=applying(*last.rules, *unnamed))]


def _reasons(seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Iterator[Line]:
    trick = seen.plays
    seat, turn_up = len(trick), trick[-1].after
    if suit_to_follow(trick):
        duty = events.duty(seat, hand, trick)
        if card not in playable(hand, trick):
            yield Line(FlipSwitchNarration.refusal(duty, card, duty.following, voice), duty.rules)
            return
        if card.suit:
            yield Line(suit_reason(duty, voice), duty.rules)
    yield from seen.told(events.of_card((*trick, Play(seat, card, turn_up, turn_up)), hand), voice)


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
