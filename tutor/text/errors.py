"""An error as one message: the place, the cause and the likely mend."""

from collections.abc import Sequence
from typing import Any

from tutor.core.cards import Card
from tutor.core.errors import IllegalMove, TutorError
from tutor.games.flipswitch.engine.events import Duty
from tutor.games.tikkipokka.engine.events import Duty as PlainDuty
from tutor.registry import GAMES
from tutor.text.catalogue import say
from tutor.text.voice import Line, Voice, joined
from tutor.text.words import citation, game_name


def describe(error: TutorError, lang: str = "en", *, you: int | None = None, cite: bool = True) -> str:
    """`you` is the seat to address in the second person; `cite` ends a refused move with its rules."""
    text = _cause(error, Voice(lang, error.values.get("names", ()), you))
    if cite and isinstance(error, IllegalMove):
        text = joined([text, citation(error.values["game"], error.rules, lang)])
    place = _place(error, lang)
    return say(lang, "error-at", place=place, message=text) if place else text


def refusal_line(error: IllegalMove, lang: str, you: int | None = None) -> Line:
    """A refused move for the page, which shows its rules as chips."""
    return Line(describe(error, lang, you=you, cite=False), error.rules)


def message_id(code: str) -> str:
    """A code such as "lesson:goal-unknown" has its message in that topic's catalogue."""
    topic, colon, rest = code.partition(":")
    return f"{topic}-error-{rest}" if colon else f"error-{code}"


def _place(error: TutorError, lang: str) -> str:
    parts = [
        str(where) if point in ("file", "key") else say(lang, f"error-at-{point}", number=str(where))
        for point in ("file", "line", "key", "entry", "word")
        if (where := error.place.get(point)) is not None
    ]
    return ", ".join(parts)


def _cause(error: TutorError, voice: Voice) -> str:
    values: dict[str, Any] = dict(error.values)
    if isinstance(error, IllegalMove) and "duty" in values:
        return refusal(values["duty"], values["move"].card, values["allowed"], voice)
    if error.code == "wrong-kind":
        values = {key: voice.phrase("error-kind", kind=kind) for key, kind in values.items()}
    if isinstance(game := values.get("game"), str) and game in GAMES:
        values |= {"game": game_name(game, voice.lang), "game_id": game}
    for key, value in error.values.items():
        if isinstance(value, TutorError):
            values[key] = describe(value, voice.lang, you=voice.you)
    return voice.say(
        message_id(error.code), values["seat"] if isinstance(error, IllegalMove) else None, **values
    )


def refusal(duty: Duty | PlainDuty, card: Card, allowed: Sequence[Card], voice: Voice) -> str:
    """Why a duty forbids `card`, naming the `allowed` cards that make it a duty."""
    values: dict[str, object] = {"card": card, "allowed": voice.cards(allowed, "or")}
    if isinstance(duty, PlainDuty):
        values |= {"best": duty.best, "suit": voice.suit(duty.best.suit), "beat": "must-beat" in duty.rules}
        message = "error-must-beat" if card.suit == duty.best.suit else "error-must-follow-plain"
        return voice.say(message, duty.seat, **values)
    bower = left_bower_reason(duty, voice) if duty.left_bower in (card, *allowed) else ""
    must = voice.say("error-must-follow", duty.seat, jokers=bool(duty.jokers), **values)
    return joined([suit_reason(duty, voice), bower, must])


def suit_reason(duty: Duty, voice: Voice) -> str:
    """Why this is the suit to follow in Flip-Switch."""
    if duty.changed:
        why = "changed"
    elif duty.setting.suit != duty.suit:
        why = "left-bower"
    elif "led-suit-after-flip" in duty.rules:
        why = "untrumped"
    else:
        why = "after-clown" if "joker-lead" in duty.rules else "led"
    return voice.say(f"error-suit-{why}", suit=voice.suit(duty.suit), setting=duty.setting)


def left_bower_reason(duty: Duty, voice: Voice) -> str:
    """How a held Left Bower bears on the duty to follow, if it does."""
    if duty.left_bower is None:
        return ""
    return voice.say(
        "error-left-bower-follows" if duty.suit == duty.trump else "error-left-bower-leaves",
        owned=voice.owned(duty.seat, duty.left_bower),
        suit=voice.suit(duty.suit),
        trump=voice.suit(duty.trump),
    )
