"""A level in which the learner answers: with a move, a pick, an order or a choice."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tutor.core.cards import SUITS, Card
from tutor.core.chance import shuffled
from tutor.core.moves import Move
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.goals.task import Ask, Choice
from tutor.text.narration import Line
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import stage
from tutor.ui.kit.prose import cheer, markdown, rich, suit_sign, told
from tutor.ui.kit.visit import Screen
from tutor.ui.screens.common import editor_button
from tutor.ui.screens.level.context import Trail
from tutor.ui.table.cards import Mark
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover
from tutor.ui.table.scene import Scene


class PuzzleScreen(Screen):
    def __init__(self, trail: Trail) -> None:
        super().__init__(trail.visit)
        self.trail, self.lesson = trail, trail.lesson
        self.question = Attempt(self.lesson)  # held at the moment of asking, to be shown all along
        while self.question.due:
            self.question.tick()
        self._begin(Attempt(self.lesson))

    def _begin(self, attempt: Attempt) -> None:
        self.attempt, self.stamp = attempt, stamp()
        # In a test, sorting by trump would give the Left Bower away.
        self.mover = Mover(plain=self.lesson.test, since=len(attempt.opening.moves))
        self.picked: list[int] = []  # places, in the order they were clicked
        self.to_order: list[Card] = []
        self.chosen: Choice | None = None

    def _do(self, step: Callable[[], object]) -> None:
        """Take a step of the attempt, and count what came of it."""
        attempt = self.attempt
        mistakes, was_solved = len(attempt.mistakes), attempt.status == "solved"
        step()
        self.stamp = stamp()
        for rules in attempt.mistakes[mistakes:]:
            self.trail.erred(rules)
        if attempt.status == "solved" and not was_solved:
            self.trail.solved(attempt.stars)

    def _answer(self, answer: Move | Choice | list[Card]) -> None:
        self._do(partial(self.attempt.answer, answer))

    def skip_lead_in(self) -> None:
        while self.attempt.due:
            self._do(self.attempt.tick)

    def timer(self) -> Timer | None:
        if not self.attempt.due:
            return None
        deal = self.attempt.deal
        before = deal.previous if deal is not self.attempt.opening else None
        # A finished trick and a new turn-up each need a moment to be seen.
        sight = before is not None and (
            before.trick_winners != deal.trick_winners
            or getattr(before, "turn_up", None) != getattr(deal, "turn_up", None)
        )
        return Timer(1.4 if sight else 0.55, self.stamp, partial(self._do, self.attempt.tick))

    def saved(self) -> Any:
        if self.attempt.status == "solved":
            return None  # coming back to a level starts it afresh
        return {"attempt": self.attempt.saved(), "picked": self.picked, "kept": sorted(self.mover.kept)}

    def restore(self, saved: Any) -> None:
        self._begin(Attempt.restore(self.lesson, saved["attempt"]))
        places = range(len(self.attempt.ask.cards or self.attempt.deal.hands[self.lesson.seat]))
        self.picked = list(dict.fromkeys(places.index(place) for place in saved["picked"]))
        self.mover.kept = set(saved["kept"]) & set(places)

    def announcement(self) -> str:
        attempt, lang = self.attempt, self.visit.lang
        lines = attempt.hint_lines(lang) or [*attempt.story(lang)[-4:], *attempt.feedback(lang)]
        ending = {"solved": self.say("ui-stars", count=attempt.stars), "asking": attempt.goal(lang)}
        return " ".join([*(line.text for line in lines), ending.get(attempt.status, "")])

    def draw(self) -> Node:
        ask = self.attempt.ask
        felt = table(self._scene(ask), self.visit.lang)
        return stage(self.visit, self.trail.head(), felt, self._text(), self._controls(), moment=self.stamp)

    def _scene(self, ask: Ask) -> Scene:
        attempt, lesson, lang = self.attempt, self.lesson, self.visit.lang
        deal, hint = attempt.deal, attempt.hint
        ended = attempt.status in ("solved", "failed")
        scene = self.mover.scene(
            deal, lesson.seat, lang, you=lesson.seat, open_hands=lesson.open, result=ended
        )
        scene.stock_shown, scene.totals, scene.stamp = attempt.shown_stock, lesson.totals, self.stamp
        scene.gathered = len(deal.moves) == len(attempt.opening.moves) and deal.turn is not None
        scene.helping = not attempt.unaided and ask.kind != "order"
        if ask.kind == "move":
            hinted = [each for each in hint.options if isinstance(each, Move)] if hint else []
            self.mover.offer(scene, deal, lang, self.stamp, self._answer, hinted, bids=ask.moves)
        elif ask.kind in ("pick", "order"):
            self._offer_cards(scene, ask)
        elif self.to_order:
            scene.places = [self.to_order[place] for place in self.picked]
        elif self.picked:
            scene.picked = dict.fromkeys(self.picked, Mark("chosen", self.say("learn-legal")))
        options = self.question.ask.options
        scene.goal = rich(self.question.goal(lang), lang)
        scene.tray = [self._options(options)] if options else scene.tray
        scene.ladder = self.trail.ladder
        scene.coming = {seat: move.card for seat, move in reversed(attempt.coming) if move.kind == "play"}
        scene.hinted = hint.cards if hint else ()
        return scene

    def _offer_cards(self, scene: Scene, ask: Ask) -> None:
        ordering = ask.kind == "order"
        if ordering:
            scene.places = self.to_order = self._mixed(ask)
        cards = [card for place in self.picked if (card := scene.places[place])]

        def toggle(place: int) -> None:
            self.picked = (
                [each for each in self.picked if each != place]
                if place in self.picked
                else [*self.picked, place]
            )

        def check() -> None:
            self._answer(cards)
            if ordering and self.attempt.status != "solved":
                self.picked = []

        scene.on_card = toggle
        scene.picked = {
            place: Mark("chosen", str(number) if ordering else self.say("learn-legal"))
            for number, place in enumerate(self.picked, 1)
        }
        ready = len(cards) == len(ask.cards) if ordering else bool(cards)
        done = button(self.say("learn-check"), "check", check if ready else None, "primary", stamp=self.stamp)
        scene.tray = [done]

    def _mixed(self, ask: Ask) -> list[Card]:
        """The cards to put in order, laid out neither in that order nor in its reverse."""
        right = self.attempt.task.right(self.attempt.deal)
        chance = Random(self.lesson.id)
        for _ in range(20):
            cards = shuffled(ask.cards, chance)
            if tuple(cards) not in right and tuple(cards[::-1]) not in right:
                break
        return cards

    def _text(self) -> Child:
        """The newest words come first: on a phone only the top is on screen."""
        attempt, lesson, visit, lang = self.attempt, self.lesson, self.visit, self.visit.lang
        feedback, story = attempt.feedback(lang), attempt.story(lang)
        notes = [h("div.note", markdown(note, lang)) for note in attempt.notes(lang)]
        task = markdown(lesson.prompt(lang), lang)
        so_far = told(visit, lesson.game, story) if story else None
        if attempt.status == "solved":
            verdict = h(
                "div.note.good.stack",
                cheer(visit, attempt.stars, f"learn-cheer-{attempt.stars}"),
                told(visit, lesson.game, feedback),
                markdown(lesson.closing(lang), lang),
            )
            return [verdict, notes, so_far, editor_button(visit, attempt.deal)]
        verdict_so_far = h("div.note.bad", told(visit, lesson.game, feedback)) if feedback else None
        if attempt.status == "failed":
            return [verdict_so_far, so_far, notes, task]
        begun = len(attempt.deal.moves) > len(lesson.position.moves)
        return [self._hint(), verdict_so_far, [notes, so_far, task] if begun else [task, notes]]

    def _hint(self) -> Child:
        lang, lines = self.visit.lang, self.attempt.hint_lines(self.visit.lang)
        if not lines:
            return None
        own = self.lesson.hint(lang)
        words = [
            markdown(line.text, lang) if line.text == own else h("p", rich(line.text, lang)) for line in lines
        ]
        cited = told(self.visit, self.lesson.game, [Line("", line.rules) for line in lines])
        return h("div.note.prose.hint", words, cited)

    def _controls(self) -> Child:
        attempt, onward = self.attempt, self.trail.onward()
        status, hint = attempt.status, attempt.hint
        more_hints = status == "asking" and not (hint and hint.step == 3)
        hint_label = [self.say("ui-hint"), f" {hint.step}/3" if hint else ""]
        if status == "failed":
            main = button(
                self.say("learn-try-again"),
                "retry",
                partial(self._do, attempt.retry),
                "primary",
                stamp=self.stamp,
                data_focus=self.stamp,
            )
        elif onward and status == "solved":
            main = button(
                [self.say(onward[0]), shape("next")],
                "onward",
                onward[1],
                "primary",
                stamp=self.stamp,
                data_focus=self.stamp,
            )
        else:
            main = button(self.say("learn-skip"), "skip", onward[1] if onward else None)
        restart = button(self.say("learn-restart"), "restart", lambda: self._begin(Attempt(self.lesson)))
        take_hint = partial(self._do, attempt.next_hint) if more_hints else None
        hints = button(hint_label, "hint", take_hint, stamp=self.stamp, data_keys="h")
        return h("div.buttons.level-buttons", restart, hints, main)

    def _options(self, options: tuple[Choice, ...]) -> Node:
        """On show for the whole level, so that the table keeps its size."""
        attempt, lang = self.attempt, self.visit.lang

        def choose(option: Choice) -> None:
            self.chosen = option
            self._answer(option)

        buttons = []
        for option in options:
            sign = (
                suit_sign(option.value) if option.value in SUITS and isinstance(option.value, str) else None
            )
            buttons.append(
                button(
                    [sign, attempt.label(option, lang)],
                    f"option:{option}",
                    partial(choose, option) if attempt.status == "asking" else None,
                    "hinted" if attempt.hint and option in attempt.hint.options else "",
                    "primary" if option == self.chosen and attempt.status != "asking" else "",
                    stamp=self.stamp,
                )
            )
        return h("div.options", buttons, role="group", aria_label=attempt.goal(lang), data_arrows=True)
