"""The learner's seat at a game against the computer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove
from tutor.core.moves import Move, parse_moves
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.table.showdown import showdown
from tutor.teaching.coach.advice import advise
from tutor.text.errors import refusal_line
from tutor.text.narration import Line, rules_of, tell
from tutor.text.words import game_name, seat_name
from tutor.ui.kit.controls import button, choice, shape
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import row, stage
from tutor.ui.kit.prose import told
from tutor.ui.kit.visit import Dialog, Screen, Visit
from tutor.ui.screens.common import open_in_editor
from tutor.ui.screens.play import record
from tutor.ui.screens.play.flow import PACES, Sitting
from tutor.ui.screens.play.hint import hint
from tutor.ui.screens.play.notes import Notes
from tutor.ui.screens.play.review import ReviewScreen
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover
from tutor.ui.table.scene import Scene


class TableScreen(Screen):
    """`leave` is a message id and what that button does; `changed` hears of every new sitting."""

    section = "play"
    is_side_game = False

    def __init__(
        self,
        visit: Visit,
        sitting: Sitting,
        leave: tuple[str, Callable[[], object]],
        changed: Callable[[Sitting], object] = lambda _: None,
    ) -> None:
        super().__init__(visit)
        self.leave, self.changed = leave, changed
        self.mover, self.notes = Mover(), Notes(visit)
        self.review: ReviewScreen | None = None
        self.side_game: TableScreen | None = None  # "play on from here"; it never touches the match
        self._sit(sitting)

    def _sit(self, sitting: Sitting) -> None:
        self.sitting, self.stamp = sitting, stamp()
        self.refusal: IllegalMove | None = None
        self.hinting = False

    def _become(self, sitting: Sitting) -> None:
        # Gathering a trick changes nothing that the learner is deciding, so a click on its way still counts.
        if sitting.match is self.sitting.match:
            self.sitting = sitting
        else:
            if len(sitting.match.deals) != len(self.sitting.match.deals):
                self.mover = Mover()
            self._sit(sitting)
            self.notes.meet(sitting.deal.game, rules_of(self._lines()))
        self.changed(sitting)

    def _make(self, move: Move) -> None:
        if refusal := self.sitting.deal.why_illegal(move):
            self.refusal = refusal
            self.notes.meet(self.sitting.deal.game, refusal.rules)
        else:
            self.notes.showing = []
            self._become(self.sitting.play(move))

    def _advance(self) -> None:
        self._become(self.sitting.advanced())

    @property
    def _inner(self) -> Screen | None:
        return self.side_game or self.review

    def _turn_to(self, review: ReviewScreen | None, side_game: "TableScreen | None" = None) -> None:
        self.review, self.side_game, self.visit.turned = review, side_game, True

    def _open_review(self) -> None:
        index = self.sitting.last_finished
        if index is not None:
            deal, close = self.sitting.match.deals[index], partial(self._turn_to, None)
            self._turn_to(ReviewScreen(self.visit, deal, self.sitting.seat, self._play_on, close))

    def _play_on(self, deal: Deal) -> None:
        sitting = Sitting.for_one_deal(deal, self.sitting.seat, self.sitting.opponents, self.sitting.pace)
        side_game = TableScreen(
            self.visit, sitting, ("play-back-to-review", partial(self._turn_to, self.review))
        )
        side_game.is_side_game = True
        self._turn_to(self.review, side_game)

    def saved(self) -> Any:
        """A match is stored apart, so only a single deal's moves are here."""
        floor = self.sitting.floor
        return {
            "moves": [] if floor is None else [str(move) for move in self.sitting.deal.moves[floor:]],
            "kept": sorted(self.mover.kept),
            "review": self.review and self.review.saved(),
            "side": self.side_game and self.side_game.saved(),
        }

    def restore(self, saved: Any) -> None:
        for move in parse_moves(saved["moves"]):
            self._sit(self.sitting.play(move))
        if self.sitting.deal.phase == "exchange":
            self.mover.kept = set(saved["kept"]) & set(range(len(self.sitting.deal.hands[0])))
        if saved["review"]:
            self._open_review()
        if self.review:
            self.review.restore(saved["review"])
            if saved["side"]:
                self._play_on(self.review.shown)
        if self.side_game:
            self.side_game.restore(saved["side"])

    @property
    def _pause_stamp(self) -> str:
        return f"{self.stamp}:{self.sitting.pause}"

    def timer(self) -> Timer | None:
        if self._inner:
            return self._inner.timer()
        pause, seconds = self.sitting.pause, PACES[self.sitting.pace]
        return Timer(seconds[pause], self._pause_stamp, self._advance) if pause and seconds else None

    def _lines(self) -> tuple[Line, ...]:
        sitting, lang = self.sitting, self.visit.lang
        lines = record.public_lines(sitting.deal, lang, sitting.seat)
        if sitting.floor is None and (outcome := sitting.match.outcome()):
            verdict = tell([outcome], sitting.deal.game, sitting.deal.names, lang, you=sitting.seat)
            return (*verdict, *lines) if sitting.over else (*lines, *verdict)
        return lines

    def _refused(self) -> list[Line]:
        return [refusal_line(self.refusal, self.visit.lang, self.sitting.seat)] if self.refusal else []

    def announcement(self) -> str:
        if self._inner:
            return self._inner.announcement()
        deal, seat = self.sitting.deal, self.sitting.seat
        if self.hinting and not self.refusal:
            return advise(deal.view(seat), self.visit.lang).text
        texts = [line.text for line in self._refused() or self._lines()]
        if deal.turn == seat and not self.refusal:
            texts.append(
                self.say("table-ask-keep" if deal.phase == "exchange" else f"table-ask-{deal.phase}")
            )
        return " ".join(texts)

    def draw(self) -> Node:
        if self._inner:
            return self._inner.draw()
        felt = table(self._scene(), self.visit.lang)
        moment = f"{self.stamp}{self.hinting}{id(self.refusal)}"
        return stage(self.visit, self._head(), felt, self._text(), self._controls(), moment=moment)

    def _scene(self) -> Scene:
        sitting, lang = self.sitting, self.visit.lang
        deal, seat = sitting.deal, sitting.seat
        scene = self.mover.scene(deal, seat, lang, you=seat, result=sitting.gathered)
        scene.gathered = sitting.gathered
        scene.totals = sitting.match.totals if sitting.floor is None else None
        if deal.turn == seat:
            best = [advise(scene.view, lang).best] if self.hinting else []
            self.mover.offer(scene, deal, lang, self.stamp, self._make, best)
        elif deal.turn is not None:
            scene.ask = self.say("table-turn-of", name=seat_name(deal.names, deal.turn, lang))
        elif sitting.gathered:
            if isinstance(deal, FlipSwitchDeal) and deal.scores:
                scene.overlay = record.bids_result(self.visit, deal, sitting.match.totals, seat)
            elif isinstance(deal, TikkipokkaDeal):
                scene.overlay = showdown(deal, lang, seat, scene.totals)
            if winners := sitting.floor is None and sitting.match.winners:
                names = ", ".join(seat_name(deal.names, winner, lang, seat) for winner in winners)
                scene.tray = [
                    h("span.ask.champion", shape("trophy"), " ", self.say("play-winner", names=names))
                ]
        return scene

    def _text(self) -> Child:
        visit, deal, seat = self.visit, self.sitting.deal, self.sitting.seat
        earlier, moment = [], deal.previous
        while moment and record.last_trick_number(moment) == record.last_trick_number(deal):
            earlier.append(told(visit, deal.game, record.public_lines(moment, visit.lang, seat), chips=False))
            moment = moment.previous
        return [
            h("div.note.bad", told(visit, deal.game, self._refused())) if self.refusal else None,
            self.hinting and hint(visit, deal.view(seat)),
            self.foreword(),
            told(visit, deal.game, self._lines()),
            self.notes.draw(),
            h("div.earlier", earlier) if earlier else None,
        ]

    def foreword(self) -> Child:
        sitting = self.sitting
        return record.standings(self.visit, sitting.match, sitting.seat) if sitting.floor is None else None

    def subtitle(self) -> Child:
        """What stands under the title until a deal is finished."""
        return h(
            "p",
            self.say(f"play-aim-{self.sitting.deal.game}" if self.sitting.floor is None else "play-aside"),
        )

    def title(self) -> Child:
        sitting = self.sitting
        if sitting.floor is not None:
            return self.say("play-one-deal")
        game = game_name(sitting.deal.game, self.visit.lang)
        return self.say("play-title", game=game, number=len(sitting.match.deals))

    def _head(self) -> Child:
        visit, sitting = self.visit, self.sitting
        index, seat = sitting.last_finished, sitting.seat
        last = None if index is None else sitting.match.deals[index]

        def window(name: str, body: Callable[[], Child] | None) -> Node:
            show = partial(visit.show, Dialog(lambda: (self.say(f"play-{name}"), body()))) if body else None
            return button(self.say(f"play-{name}"), name, show, "small")

        summary = self.subtitle()
        if index is not None and last:
            summary = record.summary(visit, last, index + 1, seat)
        tools = [
            window("show-cards", partial(record.cards_and_points, visit, last, seat) if last else None),
            button(self.say("play-review"), "review", self._open_review if last else None, "small"),
            window("scores", partial(record.score_sheet, visit, sitting.match, seat)),
            window("log", partial(record.log, visit, sitting.deal, seat)),
            window("options", self._options),
        ]
        return h(
            "div.match-head", visit.heading(self.title()), h("div.summary", summary), h("div.buttons", tools)
        )

    def _options(self) -> Child:
        def leave() -> None:
            self.visit.show(None)
            self.leave[1]()

        paces = {pace: self.say(f"play-pace-{pace}") for pace in PACES}
        index = self.sitting.last_finished
        last = None if index is None else partial(open_in_editor, self.visit, self.sitting.match.deals[index])
        return [
            choice(self.say("play-pace"), "pace", paces, self.sitting.pace, self._set_pace),
            row(
                button(self.say(self.leave[0]), "leave-now", leave),
                button(self.say("play-last-in-editor"), "editor", last),
            ),
        ]

    def _set_pace(self, pace: str) -> None:
        self._become(replace(self.sitting, pace=pace))

    def _ask_coach(self) -> None:
        advise(self.sitting.deal.view(self.sitting.seat))  # here, so that a fault cannot spoil every redraw
        self.hinting, self.refusal = not self.hinting, None

    def _controls(self) -> Node:
        sitting = self.sitting
        undone = sitting.undone()
        hint = self._ask_coach if sitting.deal.turn == sitting.seat else None
        onward = self._advance if sitting.pause in ("opponent", "trick") else None
        return h(
            "div.buttons.match-buttons",
            # Stamped by where it leads, so that it still counts if an opponent moves meanwhile.
            button(
                self.say("ui-undo"),
                "undo",
                partial(self._become, undone) if undone else None,
                stamp=self._undo_stamp(undone),
            ),
            button(self.say("ui-hint"), "hint", hint, stamp=self.stamp, pressed=self.hinting, data_keys="h"),
            button(
                self.say("ui-next"), "next", onward, stamp=self._pause_stamp, data_keys="n", data_repeat=True
            ),
            self._main_button(),
        )

    def _main_button(self) -> Node:
        """Deals the next deal; where there will be none, it leads away from the table."""
        sitting = self.sitting
        single = sitting.floor is not None
        if single or sitting.over:
            label, focus = self.say(self.leave[0]), self.stamp if sitting.over else None
            mod = "primary" if sitting.over else ""
            return button(label, "leave", self.leave[1], mod, data_focus=focus, data_layer=self.is_side_game)
        deal_now = None if sitting.deal.turn is not None else lambda: self._become(sitting.dealt())
        return button(self.say("play-deal-now"), "deal-now", deal_now, "primary", stamp=self.stamp)

    @staticmethod
    def _undo_stamp(undone: Sitting | None) -> str:
        return f"@{hash(undone.deal)}" if undone else ""
