"""What happened, told from the engine's events: name the cards, say the consequence, stop."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.core.deal import Deal
from tutor.core.events import Event, LeadPassed, MatchEnded, applying
from tutor.games.flipswitch import narration as narration_flipswitch
from tutor.games.flipswitch.narration import ranking_line, score_line
from tutor.games.tikkipokka import narration as narration_tikkipokka
from tutor.games.tikkipokka.narration import compare_line
from tutor.text.voice import Line, Voice, joined
from tutor.text.words import signed

__all__ = ["Line", "compare_line", "narrate", "ranking_line", "rules_of", "score_line", "tell"]

_SENTENCES = {"flipswitch": narration_flipswitch.sentences, "tikkipokka": narration_tikkipokka.sentences}


def tell(
    events: Iterable[Event],
    game: str,
    names: Sequence[str],
    lang: str,
    *,
    you: int | None = None,
    secrets: bool = True,
) -> tuple[Line, ...]:
    """About one line an event. Without `secrets`, only what the seat `you` may know."""
    voice = Voice(lang, names, you)
    # Dropped before anything is worded, so that no neighbour's sentence can hint at them.
    told = [event for event in events if secrets or not event.secret or event.seat == you]
    padded = [None, *told, None]
    lines: list[Line] = []
    for before, event, after in zip(padded, told, padded[2:], strict=False):
        if isinstance(event, MatchEnded | LeadPassed):
            text = joined(_match(event, voice))
        else:
            text = joined(_SENTENCES[game](event, voice, before, after))
        if text:
            lines.append(Line(text, event.rules))
        elif lines:  # the line before has said it all
            lines[-1] = Line(lines[-1].text, applying(*lines[-1].rules, *event.rules))
    return tuple(lines)


def narrate(deal: Deal, lang: str, *, you: int | None = None, secrets: bool = True) -> tuple[Line, ...]:
    """What the deal's last move brought about; before any move, the dealing."""
    return tell(deal.events(), deal.game, deal.names, lang, you=you, secrets=secrets)


def rules_of(lines: Iterable[Line]) -> tuple[str, ...]:
    """The rules of some lines, each once."""
    return applying(*(rule for line in lines for rule in line.rules))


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
