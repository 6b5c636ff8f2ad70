"""The coach's remarks, kept as ids and values until a language is chosen."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tutor.core.cards import Card
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.text.catalogue import say
from tutor.text.voice import Voice, joined
from tutor.text.words import combination_name, spoken_kind


class Remark(NamedTuple):
    message: str
    values: tuple[tuple[str, Any], ...]


class Twin(NamedTuple):
    """A card on the table, in a sentence that also names its twin in the hand."""

    card: Card


def remark(message: str, **values: object) -> Remark:
    return Remark(f"coach-{message}", tuple(values.items()))


def percent(chance: float) -> int:
    """Only what always or never happened is called 100% or 0%."""
    return round(100 * chance) if not 1e-9 < chance < 1 - 1e-9 else min(max(round(100 * chance), 1), 99)


def _unit(view: View) -> str:
    if isinstance(view, FlipSwitchView):
        return "points" if view.bidding else "tricks"
    return "small-points"


def amount(view: View, value: float) -> Remark:
    unit = _unit(view)
    return remark(f"amount-{unit}", value=round(value, 1 if unit == "points" else 2))


def trifle(view: View) -> float:
    """A loss below this is no mistake: the coach's picture of the other players is not that exact."""
    return {"points": 2.0, "tricks": 0.2, "small-points": 0.15}[_unit(view)]


def spoken(remarks: Iterable[Remark], lang: str) -> str:
    voice = Voice(lang)
    return joined(
        voice.say(message, **{key: _text(key, value, voice) for key, value in values})
        for message, values in remarks
    )


def _text(key: str, value: Any, voice: Voice) -> object:
    if isinstance(value, Remark):
        return say(voice.lang, value.message, **dict(value.values))
    if isinstance(value, Twin):
        return voice.phrase("coach-twin", card=value.card)
    if isinstance(value, Move) and value.kind != "play":
        return voice.phrase(f"coach-move-{spoken_kind(value)}", tricks=value.tricks, cards=value.cards)
    if key == "suit":
        return voice.suit(value)
    return combination_name(value, voice.lang) if key == "combination" else value
