"""The coach's remarks, kept as ids and values until a language is chosen."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tutor.core.cards import Card
from tutor.core.moves import Move
from tutor.text.catalogue import say
from tutor.text.voice import Voice, joined
from tutor.text.words import spoken_kind


class Remark(NamedTuple):
    message: str
    values: tuple[tuple[str, Any], ...]
    waits: bool = False  # behind "More"


class Twin(NamedTuple):
    """A card on the table, in a sentence that also names its twin in the hand."""

    card: Card


def remark(message: str, **values: object) -> Remark:
    return Remark(f"coach-{message}", tuple(values.items()))


def detail(message: str, **values: object) -> Remark:
    """A figure, or a lesser reason."""
    return remark(message, **values)._replace(waits=True)


def percent(chance: float) -> int:
    """Only what always or never happened is called 100% or 0%."""
    return round(100 * chance) if not 1e-9 < chance < 1 - 1e-9 else min(max(round(100 * chance), 1), 99)


class Unit(NamedTuple):
    """What the coach's figures count."""

    name: str  # "points" or "tricks"
    digits: int
    negligible: (
        float  # a smaller loss is no mistake: the coach's picture of the other players is not that exact
    )

    def amount(self, value: float) -> Remark:
        small = "small-" if self.name == "points" and self.digits > 1 else ""
        return remark(f"amount-{small}{self.name}", value=round(value, self.digits))


def spoken(remarks: Iterable[Remark], lang: str) -> str:
    voice = Voice(lang)
    return joined(
        voice.say(message, **{key: _text(key, value, voice) for key, value in values})
        for message, values, _ in remarks
    )


def _text(key: str, value: Any, voice: Voice) -> object:
    if isinstance(value, Remark):  # a phrase within a sentence
        return say(voice.lang, value.message, **dict(value.values))
    if isinstance(value, Twin):
        return voice.phrase("coach-twin", card=value.card)
    if isinstance(value, Move) and value.kind != "play":
        return voice.phrase(f"coach-move-{spoken_kind(value)}", tricks=value.tricks, cards=value.cards)
    if key == "suit":
        return voice.suit(value)
    return value
