"""A position as a table: one seat at the foot, and the others in a row, each above its played card."""

from collections.abc import Mapping, Sequence
from math import ceil
from textwrap import wrap

from tutor.art.canvas import MAT, PALE, PLATE, TALL, Canvas, Picture, text_width
from tutor.art.cards import GOLD
from tutor.art.labels import Labels, Mark
from tutor.art.marks import Place
from tutor.core.cards import SUIT_SIGNS, Card
from tutor.core.deal import View
from tutor.text import rulebook
from tutor.text.voice import Voice, joined
from tutor.text.words import card_name, game_name, signed

_EDGE, _GAP, _PLATE_HEIGHT = 18, 10, 44
_PLAYED, _HELD, _OWN, _TURN_UP = 68, 46, 62, 52  # the widths of cards
_INDEX = 0.58  # of a card's width: how much of its top shows under the next row


class TablePicture:
    """`hands` has the cards of each seat whose hand is shown. Nothing else is drawn that `view` lacks.

    A `bare` table is a question: it has no badges, and does not say who is winning.
    """

    def __init__(
        self,
        view: View,
        hands: Mapping[int, Sequence[Card]],
        lang: str,
        *,
        bare: bool = False,
        you: int | None = None,
        gathered: bool = False,
    ) -> None:
        self.bare = bare
        self.names_trump = True  # not while that is what is asked
        self.view = view
        self.lang = lang
        self.labels = Labels.of(view.game)
        self.voice = Voice(lang, view.names, you)
        self.canvas = Canvas(lang)
        self.width = max(640, 140 * (view.players - 1))
        self.trick = view.trick or (view.tricks[-1] if view.tricks and not gathered else ())
        self.turn_ups = self.labels.turn_ups(view, self.trick)
        self.hands = {
            seat: list(hand) if bare else self.labels.laid_out(hand, view) for seat, hand in hands.items()
        }
        self.words = {seat: self.labels.status(view, seat, lang) for seat in range(view.players)}
        for seat in range(view.players) if view.phase == "over" else ():
            cards, name = self.labels.shown_down(view, seat, lang)
            self.hands[seat], self.words[seat] = list(cards), name or self.words[seat]

    def drawn(self, caption: str = "", marks: Sequence[str] = ()) -> Picture:
        view, canvas = self.view, self.canvas
        others = [(view.seat + step) % view.players for step in range(1, view.players)]
        room = (self.width - 2 * _EDGE + _GAP) / len(others) - _GAP
        middles = {seat: _EDGE + place * (room + _GAP) + room / 2 for place, seat in enumerate(others)}
        y = self._opponents(middles, min(room, 400)) + 22
        for seat, x in middles.items():
            self._played(seat, x, y)
        y += _PLAYED * TALL + 38 if self.trick else -8
        self._played(view.seat, self.width / 2, y)
        self._turn_ups(self.turn_ups, y)
        tall = _PLAYED * TALL if self.trick or self.turn_ups else _PLATE_HEIGHT - 16
        self._plate(view.seat, self.width - _EDGE - 85, y + tall + 16 - _PLATE_HEIGHT, 170)
        y = self._own_hand(y + tall + 30)
        caption = caption or self._caption()
        for line in wrap(caption, int((self.width - 2 * _EDGE) / text_width("x", 15) * 1.08)):
            canvas.text(line, self.width / 2, y := y + 20, 15)
        title = joined([self._title(caption), canvas.point(marks, self.voice)])
        return canvas.picture(title, self.width, y + _EDGE)

    def _opponents(self, middles: dict[int, float], room: float) -> float:
        most = max(1, *(len(self.hands.get(seat, ())) for seat in middles))
        rows = ceil(most / max(3, int((room - 10) / (_HELD * 0.72 + 3))))
        columns = ceil(most / rows)
        size = min(_HELD, (room - 10) / columns - 3)
        top = _EDGE + _PLATE_HEIGHT + 6
        shown = any(self.hands.get(seat) for seat in middles)
        hidden = any(self.view.hand_counts[seat] for seat in middles)
        foot = top + (size * (TALL + (rows - 1) * _INDEX) + 8 if shown else 36 if hidden else -6)
        for seat, x in middles.items():
            self.canvas.box(x - room / 2, _EDGE, room, foot - _EDGE, MAT)
            self._plate(seat, x, _EDGE, room)
            count = 0 if seat in self.hands else self.view.hand_counts[seat]
            step = min(9, (room - 30) / max(count, 1))
            for place in range(count):
                self.canvas.card(None, x + (place - (count - 1) / 2) * step - 10, top, 20)
            hand = self.hands.get(seat, [])
            for place, card in enumerate(hand):
                row, column = divmod(place, columns)
                left = x - (min(columns, len(hand)) * (size + 3) - 3) / 2
                x_y = left + column * (size + 3), top + row * size * _INDEX
                self.canvas.card_at(Place("hand", seat, card), *x_y, size)
        return foot

    def _plate(self, seat: int, x: float, y: float, width: float) -> None:
        view, name = self.view, self.voice.name(seat)
        self.canvas.box(x - width / 2, y, width, _PLATE_HEIGHT, PLATE, edge=GOLD if view.turn == seat else "")
        points = f": {'+' * (view.scores[seat] > 0)}{signed(view.scores[seat])}" if view.scores else ""
        fits = int((width - 8) / text_width("x", 15)) - len(points)
        name = name if len(name) <= fits else name[: fits - 1] + "…"
        self.canvas.text(name + points, x, y + (19 if self.words[seat] else 27), 15)
        self.canvas.text(self.words[seat], x, y + 36, 12, PALE, room=width)

    def _best(self) -> int | None:
        """The place of the card to mark as winning, if there is one."""
        if self.bare or not self.trick or (self.view.trick and not self.view.winning):
            return None
        return self.view.winning_place(self.trick)

    def _played(self, seat: int, x: float, y: float) -> None:
        if not self.trick:
            return
        canvas, left, tall = self.canvas, x - _PLAYED / 2, _PLAYED * TALL
        place = next((place for place, play in enumerate(self.trick) if play.seat == seat), None)
        if place is None:
            return canvas.box(left, y, _PLAYED, tall, MAT, 7)
        if place == self._best():
            canvas.box(left - 4, y - 4, _PLAYED + 8, tall + 8, GOLD)
            canvas.badge(
                Mark("winning", self.voice.phrase("table-winning" if self.view.trick else "table-wins")),
                x,
                y + tall + 2,
            )
        marks = self.labels.trick_marks(self.trick, self.view.house_rules, self.lang)[place]
        canvas.card_at(
            Place("trick", seat, self.trick[place].card), left, y, _PLAYED, () if self.bare else marks
        )
        canvas.badge(
            Mark("order", f"{place + 1}." if place else f"1. {self.voice.phrase('table-led')}"), x, y - 17
        )

    def _turn_ups(self, cards: list[Card], y: float) -> None:
        """Each flip or switch in this trick, from left to right."""
        if not cards:
            return
        step = min(
            _TURN_UP + 20, (self.width / 2 - _PLAYED / 2 - _EDGE - _TURN_UP - 16) / max(len(cards) - 1, 1)
        )
        self.canvas.text(self.voice.phrase("table-turn-up"), _EDGE, y + 8, 13, PALE, anchor="start")
        for place, card in enumerate(cards):
            if place < len(cards) - 1:
                self.canvas.card(card, _EDGE + place * step, y + 16, _TURN_UP)
            else:
                self.canvas.card_at(Place("turn-up", None, card), _EDGE + place * step, y + 16, _TURN_UP)
            if place and step > _TURN_UP + 10:
                self.canvas.text("›", _EDGE + place * step - (step - _TURN_UP) / 2, y + 60, 22)
        if self.names_trump:
            self.canvas.text(self._trump(), _EDGE, y + 108, 15, GOLD, anchor="start")

    def _trump(self) -> str:
        trump, voice = self.view.trump, self.voice
        return (
            f"{voice.phrase('table-trump')}: {voice.suit(trump)} {SUIT_SIGNS[trump]}"
            if trump
            else voice.phrase("table-no-trump")
        )

    def _own_hand(self, y: float) -> float:
        hand = self.hands[self.view.seat]
        if not hand:
            return y - 10
        columns = ceil(len(hand) / ceil(len(hand) / 13))
        size = min(_OWN, (self.width - 2 * _EDGE) / columns - 5)
        for place, card in enumerate(hand):
            row, column = divmod(place, columns)
            x = (self.width - columns * (size + 5) + 5) / 2 + column * (size + 5)
            self.canvas.card_at(
                Place("hand", self.view.seat, card),
                x,
                y + row * (size * TALL + 5),
                size,
                () if self.bare else self.labels.held_marks(card, self.turn_ups, self.lang),
            )
        return y + ceil(len(hand) / columns) * (size * TALL + 5)

    def _caption(self) -> str:
        view, voice, sentences = self.view, self.voice, []
        if (place := self._best()) is not None:
            best = self.trick[place]
            sentences.append(
                voice.say("table-is-winning" if view.trick else "referee-winner", best.seat, card=best.card)
            )
        if view.turn is not None:
            sentences.append(voice.say("table-turn-of", name=voice.name(view.turn)) + ".")
        if house := rulebook.house_rules_in_force(view.house_rules, self.lang):
            sentences.append(f"{voice.phrase('ui-house-rules')}: {'; '.join(house)}.")
        return joined(sentences)

    def _title(self, caption: str) -> str:
        voice, lang = self.voice, self.lang
        turn_ups = ", ".join(card_name(card, lang) for card in self.turn_ups)
        plays = ", ".join(f"{voice.name(play.seat)} – {card_name(play.card, lang)}" for play in self.trick)
        held = ", ".join(card_name(card, lang) for card in self.hands[self.view.seat])
        return joined(
            [
                f"{game_name(self.view.game, lang)}.",
                turn_ups and f"{voice.phrase('table-turn-up')}: {turn_ups}.",
                plays and f"{voice.phrase('table-trick')}: {plays}.",
                caption,
                held and f"{voice.phrase('table-hand-of', name=voice.name(self.view.seat))}: {held}.",
            ]
        )
