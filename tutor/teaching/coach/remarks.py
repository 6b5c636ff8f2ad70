"""The coach's remarks, kept as ids and values until a language is chosen."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tutor.core.moves import Move
from tutor.text.voice import Voice, joined
from tutor.text.words import spoken_kind


class Remark(NamedTuple):
    message: str
    values: dict[str, Any]
    waits: bool = False  # behind "More"


def remark(message: str, **values: object) -> Remark:
    return Remark(f"coach-{message}", values)


def detail(message: str, **values: object) -> Remark:
    """A figure, or a lesser reason."""
    return remark(message, **values)._replace(waits=True)


def percent(chance: float) -> int:
    """Only what always or never happened is called 100% or 0%."""
    if 1e-9 < chance < 1 - 1e-9:
        return min(max(round(100 * chance), 1), 99)
    return round(100 * chance)


class Unit(NamedTuple):
    """What the coach's figures count."""

    name: str  # "points" or "tricks"
    digits: int
    # A smaller loss is no mistake: the coach's picture of the other players is not that exact.
    negligible: float

    def amount(self, value: float) -> Remark:
        small = "small-" if self.name == "points" and self.digits > 1 else ""
        return remark(f"amount-{small}{self.name}", value=round(value, self.digits))


def spoken(remarks: Iterable[Remark], lang: str) -> str:
    voice = Voice(lang)
    return joined(
        voice.say(message, **{key: _text(key, value, voice) for key, value in values.items()})
        for message, values, _ in remarks
    )


def _text(key: str, value: Any, voice: Voice) -> object:
    if isinstance(value, Remark):  # a phrase within a sentence
        return voice.phrase(value.message, **value.values)
    if isinstance(value, Move) and value.kind != "play":
        return voice.phrase(f"coach-move-{spoken_kind(value)}", tricks=value.tricks, cards=value.cards)
    if key == "suit":
        return voice.suit(value)
    return value
