"""An author's marks: a card, one seat's card, the turn-up, or an arrow between two of those."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from tutor.art.labels import Labels
from tutor.core.cards import Card, parse_card, shorten
from tutor.core.deal import Deal, View
from tutor.core.errors import NotationError, at
from tutor.core.tricks import AnyTrick
from tutor.files import fields
from tutor.text.voice import Voice
from tutor.text.words import card_name, card_text

MAX_MARKS = 12
TURN_UP = "turn-up"
ARROW = " > "


class Place(NamedTuple):
    """A card in sight."""

    where: Literal["hand", "trick", "turn-up"]
    seat: int | None
    card: Card

    @property
    def mark(self) -> str:
        """The narrowest mark that means it."""
        if self.where == TURN_UP:
            return TURN_UP
        return str(self.card) if self.seat is None else f"{self.seat}:{self.card}"


class Pointer(NamedTuple):
    """A ring round a card, or with an `end`, an arrow from it."""

    start: Place
    end: Place | None = None


def read_marks(typed: object) -> tuple[str, ...]:
    """Marks in their clean notation, from a list of them or from one text with commas."""
    if isinstance(typed, str):
        typed = [part for part in re.split("[,;\n]", typed, maxsplit=4 * MAX_MARKS) if part.strip()]
    listed = [typed] if isinstance(typed, Card) else fields.items(typed)
    if len(listed) > MAX_MARKS:
        raise NotationError("table:too-many-marks", limit=MAX_MARKS)
    marks = []
    for number, mark in enumerate(listed, 1):
        with at(entry=number):
            marks.append(_read_mark(mark))
    return tuple(dict.fromkeys(marks))


def _read_mark(typed: object) -> str:
    ends = re.split("-?>|→", str(typed), maxsplit=2) if isinstance(typed, str | Card) else []
    if len(ends) not in (1, 2) or not all(end.strip() for end in ends):
        raise NotationError("table:bad-mark", typed=shorten(typed))
    return ARROW.join(_read_end(end.strip()) for end in ends)


def _read_end(typed: str) -> str:
    if re.fullmatch(r"turn\W?up", typed.lower()):
        return TURN_UP
    if seated := re.fullmatch(r"([0-9])\s*:(.*)", typed):
        return f"{seated[1]}:{parse_card(seated[2])}"
    return str(parse_card(typed))


def in_sight(view: View, hands: Mapping[int, Iterable[Card]], trick: AnyTrick) -> list[Place]:
    """The cards on a table that shows these `hands` and this `trick`."""
    labels = Labels.of(view.game)
    places = [Place("trick", play.seat, play.card) for play in trick]
    places += [Place("turn-up", None, card) for card in labels.turn_ups(view, trick)[-1:]]
    if view.phase == "over":
        hands = {seat: labels.shown_down(view, seat, "en")[0] for seat in range(view.players)}
    for seat, hand in hands.items():
        places += [Place("hand", seat, card) for card in dict.fromkeys(hand)]
    return places


def seen_from(deal: Deal, seat: int, open_hands: bool) -> list[Place]:
    """The cards in sight just after a deal's last move."""
    hands = dict(enumerate(deal.hands)) if open_hands else {seat: deal.hands[seat]}
    return in_sight(deal.view(seat), hands, deal.trick or (deal.tricks[-1] if deal.tricks else ()))


def pointers(marks: Iterable[str], sight: Sequence[Place]) -> list[Pointer]:
    """What the marks point at. They are matched only to cards in sight, so none can show a hidden one."""

    def meant(end: str) -> list[Place]:
        return [place for place in sight if end in (place.mark, str(place.card))]

    found = []
    for mark in marks:
        first, _, second = mark.partition(ARROW)
        for start in meant(first):
            if second:
                found += [Pointer(start, end) for end in meant(second) if end != start]
            else:
                found.append(Pointer(start))
    return found


def check_in_sight(marks: Iterable[str], sight: Sequence[Place]) -> None:
    for number, mark in enumerate(marks, 1):
        if not pointers([mark], sight):
            raise NotationError("table:mark-unseen", mark=mark).at(entry=number)


def named_in(words: str, sight: Sequence[Place], lang: str) -> list[Place]:
    """The cards that some words name. A name means a card in a hand only if none like it is on the felt."""
    named = [place for place in sight if card_text(place.card, lang) in words]
    on_the_felt = {place.card for place in named if place.where != "hand"}
    return [place for place in named if place.where != "hand" or place.card not in on_the_felt]


def spoken_pointers(drawn: Iterable[Pointer], voice: Voice) -> str:
    """For a screen reader, and for a picture's title."""

    def name(place: Place) -> str:
        card = card_name(place.card, voice.lang)
        if place.where == TURN_UP:
            return f"{card} ({voice.phrase('table-turn-up')})"
        return card if place.seat is None else f"{card} ({voice.name(place.seat)})"

    sentences = [
        voice.say("table-arrow", start=name(start), end=name(end))
        if end
        else voice.say("table-marked", card=name(start))
        for start, end in drawn
    ]
    return " ".join(dict.fromkeys(sentences))
