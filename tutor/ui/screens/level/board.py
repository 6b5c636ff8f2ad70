"""A question's table, and the answer that is being put together on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeAlias

from tutor.art.table import TablePicture
from tutor.core.cards import SUITS, Card, Cards
from tutor.core.chance import shuffled
from tutor.core.moves import Move
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.goals.task import Answer, Choice, Task
from tutor.teaching.lesson import Lesson
from tutor.text import say
from tutor.text.narration import Line
from tutor.text.voice import joined
from tutor.text.words import cards_text, seat_name, signed
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.prose import markdown, rich, suit_sign, told
from tutor.ui.kit.state import Kept
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.level.focus import hands_told, in_place_of_the_trick, leave_out
from tutor.ui.table.cards import Mark
from tutor.ui.table.mover import Mover
from tutor.ui.table.scene import Scene

Answering: TypeAlias = Callable[[Answer], object]


def question_picture(scene: Scene, lang: str, *, bare: bool) -> TablePicture:
    seat = scene.view.seat
    hands = dict(enumerate(scene.open_hands or ())) | {seat: Cards(filter(None, scene.places))}
    picture = TablePicture(scene.view, hands, lang, bare=bare, you=seat, gathered=scene.gathered)
    picture.names_trump = scene.strip
    return picture


def undrawn_facts(scene: Scene, lang: str) -> list[str]:
    """What a question's table shows and its picture does not."""
    facts = []
    if scene.stock_shown:
        facts.append(f"{say(lang, 'table-stock-next')}: {cards_text(scene.stock_shown, lang)}")
    if scene.totals:
        names = (seat_name(scene.view.names, seat, lang, scene.you) for seat in range(scene.view.players))
        totals = (f"{name} {signed(total)}" for name, total in zip(names, scene.totals, strict=True))
        facts.append(say(lang, "table-total", total=", ".join(totals)))
    return facts


def withhold_result(scene: Scene, task: Task) -> None:
    """Take off the table whatever would answer a question about the move just made."""
    view = scene.view
    scene.overlay = None
    scene.gathered = scene.helping = scene.scored = False
    if task.ask(task.start).options[0].kind == "suit":
        scene.strip = False
    if task.conceals and not view.trick:  # the finished trick lies as if it had yet to be judged
        view = replace(view, trick=view.tricks[-1], tricks=view.tricks[:-1], phase="play", turn=None)
        view = replace(view, trick_winners=view.trick_winners[:-1])
    scene.view = replace(view, scores=None)


def hint_note(visit: Visit, attempt: Attempt) -> Child:
    lang, lesson = visit.lang, attempt.lesson
    lines = attempt.hint_lines(lang)
    if not lines:
        return None
    own = lesson.hint(lang)
    words = [
        markdown(line.text, lang) if line.text == own else h("p", rich(line.text, lang)) for line in lines
    ]
    cited = told(visit, lesson.game, [Line("", line.rules) for line in lines], about=lesson.rules)
    return h("div.note.prose.hint", words, cited)


def hint_button(visit: Visit, taken: int, take: Callable[[], object] | None, stamp: str, *mods: str) -> Node:
    label = [visit.say("ui-hint"), f" {taken}/3" if taken else ""]
    return button(label, "hint", take if taken < 3 else None, *mods, stamp=stamp, data_keys="h")


class Board(Kept):
    fleeting = ("laid",)

    def __init__(self, lesson: Lesson, mover: Mover | None = None) -> None:
        self.asked = Attempt(lesson).settle()  # held at the moment of asking, to be shown all along
        # In a test, sorting by trump would give answers away.
        self.mover = mover or Mover(plain=lesson.test, since=len(lesson.opening.moves))
        self.picked: list[int] = []  # places, in the order they were clicked
        self.laid: list[Card | None] = []  # the cards in those places, as last drawn

    def cards(self) -> Cards | None:
        """The pick or the order, if it is whole."""
        cards, ask = Cards(card for place in self.picked if (card := self.laid[place])), self.asked.ask
        return cards if cards and (ask.kind == "pick" or len(cards) == len(ask.cards)) else None

    def clear_wrong(self) -> None:
        """After a wrong answer only the cards that may be played stay picked."""
        picks = self.picked if self.asked.ask.kind == "pick" else []
        self.picked = [place for place in picks if not self.asked.deal.why_illegal(self.laid[place] or "")]

    def at_the_question(self, lang: str) -> Scene:
        return self.scene(self.asked, lang, "", lambda _: None, None)

    def scene(self, attempt: Attempt, lang: str, stamp: str, answer: Answering, chosen: Answer) -> Scene:
        """A level's table, with its goal and the controls of `offer`."""
        lesson, deal = attempt.lesson, attempt.deal
        ended = attempt.status in ("solved", "failed")
        scene = self.mover.scene(
            deal, lesson.seat, lang, you=lesson.seat, open_hands=lesson.open, result=ended
        )
        scene.stock_shown = lesson.shown_stock(deal)
        scene.totals = lesson.totals
        scene.stamp = stamp
        scene.gathered = len(deal.moves) == len(lesson.opening.moves) and deal.turn is not None
        scene.helping = attempt.helping
        # Once the announced cards are being played, they are no longer to come.
        current = attempt if len(deal.moves) > len(self.asked.deal.moves) else self.asked
        # A result on the table shows all that led up to the question, and a phone needs the room.
        lead_up = "" if scene.overlay else current.lead_up(lang, beside_table=True)
        scene.goal = rich(joined([lead_up, current.question(lang)]), lang)
        if lesson.goal.predicts and not attempt.task.coming:
            withhold_result(scene, attempt.task)
        self.offer(scene, attempt, lang, answer, chosen)
        leave_out(scene, self.asked)
        return scene

    def offer(self, scene: Scene, attempt: Attempt, lang: str, answer: Answering, chosen: Answer) -> None:
        """Put the question's controls on a scene. `chosen` is the option to pick out."""
        deal, hint, ask = attempt.deal, attempt.hint, attempt.ask
        if ask.kind == "move":
            hinted = [each for each in (*hint.options, hint.answer) if isinstance(each, Move)] if hint else []
            self.mover.offer(scene, deal, lang, answer, hinted, moves=ask.moves)
        elif self.asked.ask.kind in ("pick", "order") and deal == self.asked.deal:
            self._offer_cards(scene, attempt, lang)
        elif self.asked.ask.options:
            scene.tray = [self._options(attempt, lang, scene.stamp, answer, chosen)]
        if ask.kind in ("pick", "order"):
            cards = self.cards()
            check = partial(answer, cards) if cards else None
            scene.tray = [button(say(lang, "learn-check"), "check", check, "primary", stamp=scene.stamp)]
        scene.overlay = in_place_of_the_trick(self.asked, lang) or scene.overlay
        if not scene.overlay:
            scene.hands_told = hands_told(self.asked, lang)
        scene.coming = attempt.ghosts
        scene.hinted = hint.cards if hint else ()

    def _offer_cards(self, scene: Scene, attempt: Attempt, lang: str) -> None:
        def toggle(place: int) -> None:
            if place in self.picked:
                self.picked.remove(place)
            else:
                self.picked.append(place)

        ordering, solved = self.asked.ask.kind == "order", attempt.status == "solved"
        if ordering:
            scene.places = self._mixed()
        self.laid = list(scene.places)
        if ordering and solved:
            scene.places = self.cards() or scene.places
            return
        scene.on_card = None if solved else toggle
        # Until it is checked, a pick is only the learner's claim.
        badge = say(lang, "learn-legal" if solved else "learn-picked")
        scene.picked = {
            place: Mark("chosen", str(number) if ordering else badge)
            for number, place in enumerate(self.picked, 1)
        }

    def _mixed(self) -> list[Card]:
        """The cards to put in order, laid out neither in that order nor in its reverse."""
        right = self.asked.task.right(self.asked.deal)
        chance = Random(self.asked.lesson.id)
        for _ in range(20):
            cards = shuffled(self.asked.ask.cards, chance)
            if tuple(cards) not in right and tuple(cards[::-1]) not in right:
                break
        return cards

    def _options(self, attempt: Attempt, lang: str, stamp: str, answer: Answering, chosen: Answer) -> Node:
        """On show for the whole level, so that the table keeps its size."""

        def offer(option: Choice) -> Node:
            sign = suit_sign(str(option.value)) if option.value in SUITS else None
            return button(
                [sign, attempt.label(option, lang)],
                f"option:{option}",
                partial(answer, option) if attempt.status == "asking" else None,
                "hinted" if attempt.hint and option in attempt.hint.options else "",
                "primary" if option == chosen else "",
                stamp=stamp,
            )

        buttons = map(offer, self.asked.ask.options)
        return h("div.options", buttons, role="group", aria_label=attempt.goal(lang), data_arrows=True)
