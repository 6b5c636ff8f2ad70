"""What happened, told from the engine's events: name the cards, say the consequence, stop."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.events import Event, LeadPassed, MatchEnded, applying
from tutor.registry import Part
from tutor.text.rulebook import everyday_rules
from tutor.text.voice import Aside, Voice, joined
from tutor.text.voice import Line as Line
from tutor.text.words import signed


class Narration(Part):
    """A game's events and refusals as sentences."""

    module = "narration"

    def sentences(
        self, event: Event, voice: Voice, before: Event | None, after: Event | None
    ) -> Iterator[str]:
        """An event's sentences, the cause first, less what the events next to it say."""
        raise NotImplementedError

    def cited(self, event: Event, after: Event | None) -> tuple[str, ...]:
        """The rules to name for an event: a ruling only where another reading would change what is told."""
        return event.rules

    def refusal(self, duty: Any, card: Card, allowed: Sequence[Card], voice: Voice) -> str:
        """Why a card is forbidden, where the engine's refusal has a `duty` among its values."""
        raise NotImplementedError


def tell(
    events: Iterable[Event],
    game: str,
    names: Sequence[str],
    lang: str,
    *,
    you: int | None = None,
    secrets: bool = True,
    taught: Collection[str] = (),
    waiting: Collection[Event] = (),
) -> tuple[Line, ...]:
    """About one line an event. Without `secrets`, only what the seat `you` may know.

    A rule that is being `taught` is named wherever it is at work, whether or not it decides anything.
    All that is said of the `waiting` events goes behind "More".
    """
    voice = Voice(lang, names, you)
    # Dropped before anything is worded, so that no neighbour's sentence can hint at them.
    told = [event for event in events if secrets or not event.secret or event.seat == you]
    padded = [None, *told, None]
    lines: list[Line] = []
    for before, event, after in zip(padded, told, padded[2:], strict=False):
        if isinstance(event, MatchEnded | LeadPassed):
            sentences = list(_match(event, voice))
        else:
            sentences = list(Narration.of(game).sentences(event, voice, before, after))
        if event in waiting:
            sentences = [Aside(each) for each in sentences]
        text = joined(each for each in sentences if not isinstance(each, Aside))
        more = joined(each for each in sentences if isinstance(each, Aside))
        rules = applying(
            *Narration.of(game).cited(event, after), *(rule for rule in event.rules if rule in taught)
        )
        if text or (more and not lines):
            lines.append(Line(text or more, rules, more if text else ""))
        elif lines:  # the line before has said what matters
            last = lines[-1]
            lines[-1] = Line(last.text, applying(*last.rules, *rules), joined([last.more, more]))
    return tuple(lines)


def narrate(deal: Deal, lang: str, *, you: int | None = None, secrets: bool = True) -> tuple[Line, ...]:
    """What the deal's last move brought about; before any move, the dealing."""
    return tell(deal.events(), deal.game, deal.names, lang, you=you, secrets=secrets)


def others_awards(events: Sequence[Event], you: int | None) -> list[Event]:
    """Where `you` has an award, those of the other seats, whose points the table shows anyway."""
    awards = [event for event in events if event.award]
    if any(event.seat == you for event in awards):
        return [event for event in awards if event.seat != you]
    return []


def rules_of(lines: Iterable[Line]) -> tuple[str, ...]:
    """The rules of some lines, each once."""
    return applying(*(rule for line in lines for rule in line.rules))


def most_telling(game: str, rules: Iterable[str]) -> list[str]:
    """The rules in order, but with the everyday ones last."""
    return sorted(rules, key=lambda rule: rule in everyday_rules(game))


def _match(event: MatchEnded | LeadPassed, voice: Voice) -> Iterator[str]:
    if isinstance(event, LeadPassed):
        yield voice.say("match-goes-on", event.seat)
        return
    total, best = signed(event.totals[event.seat]), signed(max(event.totals))
    if event.winners == (event.seat,) and max(event.totals) > 0:
        yield voice.say("match-reached", event.seat, total=total)
        return
    yield voice.say("match-ended", event.seat, total=total)
    if len(event.winners) == 1:
        yield voice.say("match-won", event.winners[0], total=best)
    else:
        yield voice.say("match-shared", names=voice.seats(event.winners), total=best)
