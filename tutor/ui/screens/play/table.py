"""The learner's seat at a game against the computer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.teaching.coach.advice import Coach, advise
from tutor.text.narration import Line, rules_of, tell
from tutor.text.words import game_name, seat_name
from tutor.ui.kit.controls import button, choice, shape
from tutor.ui.kit.dom import Child, Node, Timer, h
from tutor.ui.kit.layout import aside, row, stage
from tutor.ui.kit.prose import told
from tutor.ui.kit.visit import Dialog, Screen, Visit
from tutor.ui.screens.common import last_trick_number, open_in_editor
from tutor.ui.screens.play import record
from tutor.ui.screens.play.hint import hint
from tutor.ui.screens.play.notes import Notes
from tutor.ui.screens.play.review import ReviewScreen
from tutor.ui.screens.play.seated import SeatedMatch
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover
from tutor.ui.table.opponents import PACES
from tutor.ui.table.parts import TableParts
from tutor.ui.table.scene import Scene


def pace_choice(visit: Visit, pace: str, pick: Callable[[str], object]) -> Node:
    paces = {each: visit.say(f"play-pace-{each}") for each in PACES}
    return choice(visit.say("play-pace"), "pace", paces, pace, pick)


class TableScreen(Screen):
    """`leave` is a message id and what that button does. `changed` hears of every change to the match."""

    def __init__(
        self,
        visit: Visit,
        seated: SeatedMatch,
        leave: tuple[str, Callable[[], object]],
        changed: Callable[[SeatedMatch], object] = lambda _: None,
    ) -> None:
        super().__init__(visit)
        self.leave = leave
        self.changed = changed
        self.seated = seated
        self.mover = Mover()
        self.notes = Notes(visit)
        self.hinting = False
        self.reviewed: int | None = None  # the index of the deal in the review
        self.side_from: int | None = None  # the move of it that "play on from here" started at
        self.review: ReviewScreen | None = None
        self.side_game: TableScreen | None = None  # it never touches the match
        self._sit(seated)

    def _sit(self, seated: SeatedMatch) -> None:
        # Gathering a trick changes nothing that the learner is deciding, so a click on its way still counts.
        if seated.match is not self.seated.match:
            self._new_moment()
        self.seated = seated
        # A match is stored apart, so only a single deal's moves are kept here.
        self.made = list(seated.deal.moves[seated.joined_at :]) if seated.single else []
        self.gathered = seated.gathered
        self.moment = [len(seated.match.deals), len(seated.deal.moves)]

    def _new_moment(self) -> None:
        self.mover.reset()
        self.hinting = False

    def restore(self, saved: Any) -> None:
        super().restore(saved)
        if saved.get("moment", self.moment) != self.moment:  # another tab has played on
            self._new_moment()

    def rebuild(self) -> None:
        seated = self.seated
        if seated.single:
            for move in self.made:
                seated = seated.play(move)
            self.seated = replace(seated, gathered=self.gathered)
        self._sit(self.seated)
        self._turn_to(self.reviewed, self.side_from)

    def follow_to(self, seated: SeatedMatch) -> None:
        """Show the match as another tab has left it."""
        if (
            seated.match.deals[:-1] != self.seated.match.deals[:-1]
            or seated.deal.setup != self.seated.deal.setup
        ):
            self.mover = Mover()
        if self.review and self.review.deal not in seated.finished:
            self._turn_to(None)
        self._sit(seated)

    def become(self, seated: SeatedMatch) -> None:
        before = self.seated
        self.changed(seated)
        if len(seated.match.deals) != len(before.match.deals):
            self.mover = Mover()
        self._sit(seated)
        self.notes.meet(seated.deal.game, rules_of(self._lines()))

    def _play(self, move: Move) -> None:
        if refusal := self.seated.deal.why_illegal(move):
            self.notes.meet(self.seated.deal.game, refusal.rules)
            raise refusal
        self.notes.showing = []
        self.become(self.seated.play(move))

    def _advance(self) -> None:
        self.become(self.seated.advanced())

    @property
    def _inner(self) -> Screen | None:
        return self.side_game or self.review

    def _turn_to(self, reviewed: int | None, side_from: int | None = None) -> None:
        seated, close = self.seated, partial(self._turn_to, None)
        if reviewed is None:
            self.review = None
        elif self.review is None:
            self.review = ReviewScreen(
                self.visit, seated.finished[reviewed], seated.seat, self._play_on, close
            )
        self.side_game = None
        if self.review and side_from is not None:
            side = SeatedMatch.for_one_deal(
                self.review.history[side_from], seated.seat, seated.opponents, seated.pace
            )
            self.side_game = TableScreen(
                self.visit, side, ("play-back-to-review", partial(self._turn_to, reviewed))
            )
        self.reviewed = reviewed
        self.side_from = side_from
        self.visit.turned = True

    def _play_on(self, deal: Deal) -> None:
        self._turn_to(self.reviewed, len(deal.moves))

    def layers(self) -> list[Callable[[], object]]:
        layers: list[Callable[[], object]] = []
        if self.review:
            layers = [partial(self._turn_to, None), *self.review.layers()]
        return [*layers, self.side_game.leave[1], *self.side_game.layers()] if self.side_game else layers

    def timer(self) -> Timer | None:
        if self._inner:
            return self._inner.timer()
        pause, seconds = self.seated.pause, PACES[self.seated.pace]
        return self.mover.timer(seconds[pause], self._advance, pause) if pause and seconds else None

    def _lines(self) -> tuple[Line, ...]:
        seated, lang = self.seated, self.visit.lang
        lines = record.public_lines(seated.deal, lang, seated.seat, scored=False)
        if seated.gathered and seated.deal.turn is None:
            lines = record.point_lines(seated.deal, lang, seated.seat) or lines
        if not seated.single and seated.gathered and (outcome := seated.match.outcome()):
            verdict = tell([outcome], seated.deal.game, seated.deal.names, lang, you=seated.seat)
            return (*verdict, *lines) if seated.over else (*lines, *verdict)
        return lines

    def _trouble(self) -> list[Line]:
        return self.mover.trouble(self.seated.deal, self.visit.lang, self.seated.seat)

    def announcement(self) -> str:
        if self._inner:
            return self._inner.announcement()
        deal, seat = self.seated.deal, self.seated.seat
        if self.hinting and not self.mover.refused:
            return advise(deal.view(seat), self.visit.lang).text
        texts = [line.text for line in self._trouble() or self._lines()]
        if deal.turn == seat and not self.mover.refused:
            texts.append(self.say(f"table-ask-{deal.phase}"))
        return " ".join(texts)

    def still(self) -> Picture:
        return picture(self.seated.deal, self.seated.seat, self.visit.lang)

    def draw(self) -> Node:
        if self._inner:
            return self._inner.draw()
        felt = table(self._scene(), self.visit.lang)
        moment = f"{self.mover.stamp}{self.hinting}{self.mover.refused}{self.gathered}"
        return stage(self.visit, self._head(), felt, self._text(), self._controls(), moment=moment)

    def _scene(self) -> Scene:
        seated, lang = self.seated, self.visit.lang
        deal, seat = seated.deal, seated.seat
        scene = self.mover.scene(deal, seat, lang, you=seat, result=seated.gathered, totals=seated.totals)
        scene.gathered = seated.gathered
        scene.totals = None if seated.single else seated.totals
        if deal.turn == seat:
            best = [advise(scene.view, lang).best] if self.hinting else []
            self.mover.offer(scene, deal, lang, self._play, best)
        elif deal.turn is not None:
            scene.ask = self.say("table-turn-of", name=seat_name(deal.names, deal.turn, lang))
        elif winners := seated.over and not seated.single and seated.match.winners:
            names = ", ".join(seat_name(deal.names, winner, lang, seat) for winner in winners)
            scene.tray = [h("span.ask.champion", shape("trophy"), " ", self.say("play-winner", names=names))]
        return scene

    def _text(self) -> Child:
        visit, deal, seat = self.visit, self.seated.deal, self.seated.seat
        refused, earlier, moment = self._trouble(), [], deal.previous
        while moment and last_trick_number(moment) == last_trick_number(deal):
            earlier.append(told(visit, deal.game, record.public_lines(moment, visit.lang, seat), chips=False))
            moment = moment.previous
        lines = told(visit, deal.game, self._lines())
        latest = [self.foreword(), lines]
        rest = [self.notes.draw(), h("div.earlier", earlier) if earlier else None]
        if refused:
            return [h("div.note.bad", told(visit, deal.game, refused)), aside(latest, rest)]
        if self.hinting:
            return [hint(visit, deal.view(seat)), aside(latest, rest)]
        if self.seated.over and not self.seated.single:  # the standings need the room that the last trick had
            return [self.foreword(), aside(lines, rest)]
        return [latest, aside(rest)]

    def foreword(self) -> Child:
        return self.seated.over and record.standings(self.visit, self.seated)

    def subtitle(self) -> Child:
        """What stands under the title until a deal is finished."""
        return h(
            "p",
            self.say("play-aside" if self.seated.single else f"play-aim-{self.seated.deal.game}"),
        )

    def title(self) -> Child:
        seated = self.seated
        if seated.single:
            return self.say("play-one-deal")
        game = game_name(seated.deal.game, self.visit.lang)
        return self.say("play-title", game=game, number=len(seated.match.deals))

    def _head(self) -> Child:
        visit, seated = self.visit, self.seated
        count, seat = len(seated.finished), seated.seat
        last = seated.finished[-1] if count else None

        def window(name: str, body: Callable[[], Child] | None) -> Node:
            show = partial(visit.show, Dialog(lambda: (self.say(f"play-{name}"), body()))) if body else None
            return button(self.say(f"play-{name}"), name, show, "small")

        summary = self.subtitle()
        if last:
            points = TableParts.of(last.game).summary(last, visit.lang, seat)
            summary = self.say("play-summary", number=count, points=points)
        tools = [
            window("show-cards", partial(record.cards_and_points, visit, last, seat) if last else None),
            button(
                self.say("play-review"),
                "review",
                partial(self._turn_to, count - 1) if last and self._coached else None,
                "small",
            ),
            window("scores", partial(record.score_sheet, visit, seated)),
            window("log", partial(record.log, visit, seated.deal, seat, seated.gathered)),
            window("options", self._options),
        ]
        return h(
            "div.match-head", visit.heading(self.title()), h("div.summary", summary), h("div.buttons", tools)
        )

    def _options(self) -> Child:
        def leave() -> None:
            self.visit.show(None)
            self.leave[1]()

        finished = self.seated.finished
        last = partial(open_in_editor, self.visit, finished[-1]) if finished else None
        return [
            pace_choice(self.visit, self.seated.pace, self._set_pace),
            row(
                button(self.say(self.leave[0]), "leave-now", leave),
                button(self.say("play-last-in-editor"), "editor", last),
            ),
        ]

    def _set_pace(self, pace: str) -> None:
        self.become(replace(self.seated, pace=pace))

    @property
    def _coached(self) -> bool:
        return self.seated.deal.game in Coach.games()

    def _ask_coach(self) -> None:
        advise(self.seated.deal.view(self.seated.seat))  # here, so that a fault cannot spoil every redraw
        self.hinting = not self.hinting
        self.mover.forget_refusal()

    def _controls(self) -> Node:
        seated = self.seated
        undone = seated.undone()
        hint = self._ask_coach if seated.deal.turn == seated.seat and self._coached else None
        onward = partial(self.mover.let_bot, self._advance) if seated.pause in ("opponent", "trick") else None
        undo = partial(self.become, undone) if undone else None
        # Stamped by where it leads, so that it still counts if an opponent moves meanwhile.
        undo_stamp = f"@{id(undone.deal)}" if undone else ""
        return h(
            "div.buttons.match-buttons",
            button(self.say("ui-undo"), "undo", undo, stamp=undo_stamp),
            button(
                self.say("ui-hint"), "hint", hint, stamp=self.mover.stamp, pressed=self.hinting, data_keys="h"
            ),
            button(
                self.say("ui-next"),
                "next",
                onward,
                stamp=f"{self.mover.stamp}{seated.pause}",
                data_keys="n",
                data_repeat=True,
            ),
            self._main_button(),
        )

    def may_leave(self) -> bool:
        return True

    def _main_button(self) -> Node:
        """Deals the next deal; where there will be none, it leads away from the table."""
        seated = self.seated
        if seated.single or seated.over:
            label, focus = self.say(self.leave[0]), self.mover.stamp if seated.over else None
            mod = "primary" if seated.over else ""
            return button(label, "leave", self.leave[1] if self.may_leave() else None, mod, data_focus=focus)
        deal_now = self._advance if seated.pause == "deal" else None
        return button(self.say("play-deal-now"), "deal-now", deal_now, "primary", stamp=self.mover.stamp)
