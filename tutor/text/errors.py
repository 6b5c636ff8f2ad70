"""An error as one message: the place, the cause and the likely mend."""

from typing import Any

from tutor.core.errors import IllegalMove, TutorError
from tutor.registry import GAMES
from tutor.text.catalogue import say
from tutor.text.narration import Narration
from tutor.text.voice import Line, Voice, joined
from tutor.text.words import citation, game_name


def describe(error: TutorError, lang: str = "en", *, you: int | None = None, cite: bool = True) -> str:
    """`you` is the seat to address in the second person; `cite` ends a refused move with its rules."""
    text = _cause(error, Voice(lang, error.values.get("names", ()), you))
    if error.evidence:
        text = joined([text, describe(error.evidence, lang)])
    if cite and isinstance(error, IllegalMove):
        text = joined([text, citation(error.values["game"], error.rules, lang)])
    place = _place(error, lang)
    return say(lang, "error-at", place=place, message=text) if place else text


def describe_typed(error: TutorError, lang: str) -> str:
    """For a page. A key names a place only in a file, and means nothing to someone who filled in a form."""
    in_a_file = error.place.keys() & {"file", "line"}
    return describe(error if in_a_file else error.without("key"), lang)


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
        for point in ("file", "line", "step", "key", "entry", "word")
        if (where := error.place.get(point)) is not None
    ]
    return ", ".join(parts)


def _cause(error: TutorError, voice: Voice) -> str:
    values: dict[str, Any] = dict(error.values)
    if isinstance(error, IllegalMove) and "duty" in values:
        narration = Narration.of(values["game"])
        return narration.refusal(values["duty"], values["move"].card, values["allowed"], voice)
    if error.code == "wrong-kind":
        values = {key: voice.phrase("error-kind", kind=kind) for key, kind in values.items()}
    if isinstance(game := values.get("game"), str) and game in GAMES:
        values["game"] = game_name(game, voice.lang)
    for key, value in error.values.items():
        if isinstance(value, TutorError):
            values[key] = describe(value, voice.lang, you=voice.you)
    message = message_id(error.code)
    if error.code in ("wrong-phase", "lesson:wrong-phase"):  # a game words its own phases
        message += f"-{values['phase']}"
    return voice.say(message, values["seat"] if isinstance(error, IllegalMove) else None, **values)
