"""Tikkipokka events and poker hands as sentences."""

from collections.abc import Iterator, Sequence

from tutor.core.cards import Card
from tutor.core.events import Dealt, Event, applying
from tutor.games.tikkipokka.engine import events
from tutor.games.tikkipokka.engine.poker import PokerHand, deciding_place, is_wheel
from tutor.text.narration import Narration
from tutor.text.voice import Aside, Line, Voice, joined
from tutor.text.words import combination_name, listed


class TikkipokkaNarration(Narration):
    def sentences(
        self, event: Event, voice: Voice, before: Event | None, after: Event | None
    ) -> Iterator[str]:
        match event:
            case Dealt():
                yield voice.say("tikkipokka-dealt", event.seat)
            case events.Exchanged():
                yield voice.say(
                    "tikkipokka-exchanged" if event.count else "tikkipokka-keeps-all",
                    event.seat,
                    count=event.count,
                )
            case events.Drew():
                if event.drawn:
                    cards = {"discarded": voice.cards(event.discarded), "drawn": voice.cards(event.drawn)}
                    yield voice.say("tikkipokka-drew", event.seat, **cards)
                combination = combination_name(event.hand.name, voice.lang)
                yield voice.say("tikkipokka-poker-hand", combination=combination)
                if is_wheel(event.hand):
                    yield voice.say("tikkipokka-wheel")
            case events.Played():
                best = event.best or event.card
                suit = voice.suit(best.suit)
                yield voice.say(f"tikkipokka-{event.role}", event.seat, card=event.card, best=best, suit=suit)
            case events.Duty():
                if "must-beat" in event.rules:
                    yield voice.say("tikkipokka-must-beat", best=event.best)
                if "must-beat" not in event.rules or len(event.allowed) > 1:
                    yield Aside(
                        voice.say(
                            "tikkipokka-choice", count=len(event.allowed), cards=voice.cards(event.allowed)
                        )
                    )
            case events.TrickWon():
                how = "won" if not event.points else "won-deuce" if event.card.rank == 2 else "won-tikki"
                yield voice.say(f"tikkipokka-{how}", event.seat, card=event.card, points=event.points)
                if twos := [voice.owned(*play) for play in event.losing_twos]:
                    yield Aside(
                        voice.say("tikkipokka-losing-twos", cards=listed(twos, voice.lang), count=len(twos))
                    )
            case events.Showdown():
                yield from _showdown(event, voice)
            case _:
                raise TypeError(f"not an event of this game: {event!r}")

    @staticmethod
    def refusal(duty: events.Duty, card: Card, allowed: Sequence[Card], voice: Voice) -> str:
        """Why a duty forbids `card`, naming the `allowed` cards that make it a duty."""
        message = "error-must-beat" if card.suit == duty.best.suit else "error-must-follow-plain"
        values = {"best": duty.best, "suit": voice.suit(duty.best.suit), "beat": "must-beat" in duty.rules}
        return voice.say(message, duty.seat, card=card, allowed=voice.cards(allowed, "or"), **values)


def _shown(hand: PokerHand, voice: Voice) -> dict[str, object]:
    return {"combination": combination_name(hand.name, voice.lang), "cards": hand.cards}


def _showdown(event: events.Showdown, voice: Voice) -> Iterator[str]:
    if not event.points:
        yield voice.say("tikkipokka-no-combination")
        return
    best = event.hands[event.seat]
    message = "tikkipokka-best-hand" if len(event.best) == 1 else "tikkipokka-best-hands"
    yield voice.say(
        message, event.seat, names=voice.seats(event.best), points=event.points, **_shown(best, voice)
    )
    if event.runner_up is not None and (second := event.hands[event.runner_up]).points:
        yield Aside(voice.say("tikkipokka-runner-up", event.runner_up, **_shown(second, voice)))
        yield _decider(best, second, voice)
    if "wheel" in event.rules:
        yield voice.say("tikkipokka-wheel")


def _decider(high: PokerHand, low: PokerHand, voice: Voice) -> str:
    """The card that tells two hands of one combination apart."""
    place = deciding_place(high, low)
    if place is None:
        return ""
    kicker = 0 < len(high.combination) <= place
    message = "tikkipokka-kicker-decides" if kicker else "tikkipokka-rank-decides"
    return voice.say(message, high=high.cards[place], low=low.cards[place])


def compare_line(one: PokerHand, other: PokerHand, lang: str) -> Line:
    """Which of a first and a second hand wins, and which card decided."""
    voice = Voice(lang)
    high, low = (one, other) if one >= other else (other, one)
    alike, wheel = one.points == other.points, is_wheel(one) or is_wheel(other)
    name = combination_name(high.name, lang)
    verdict = voice.say(
        f"tikkipokka-compare-{'equal' if one == other else 'like' if alike else 'unlike'}",
        winner="first" if high is one else "second",
        combination=name,
        high=name,
        low=combination_name(low.name, lang),
    )
    notes = [
        _decider(high, low, voice),
        voice.say("tikkipokka-wheel") if wheel else "",
        "" if high.points else voice.say("tikkipokka-compare-no-points"),
    ]
    return Line(
        joined([verdict, *notes]), applying("poker-points", alike and "poker-ties", wheel and "wheel")
    )
