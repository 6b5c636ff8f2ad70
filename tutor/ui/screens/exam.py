"""The exam: its questions one by one, with no word on any until the last is answered."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.core.chance import fresh_seed
from tutor.core.errors import TutorError
from tutor.core.moves import Move
from tutor.registry import GAMES
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.drills import drilled_rules
from tutor.teaching.exam import PASS_MARK, QUESTIONS, exam_question, marked, outcome_of, result_of
from tutor.teaching.goals.task import Answer
from tutor.teaching.progress import ExamResult, Progress
from tutor.text.words import game_name, rule_title
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, button, link, progress_bar, shape
from tutor.ui.kit.dom import Child, Node, h, stamp
from tutor.ui.kit.layout import panel, row, stage
from tutor.ui.kit.prose import markdown, rich, told
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.level.board import Board
from tutor.ui.screens.mastery import drill_tiles
from tutor.ui.screens.stage import stage_badge
from tutor.ui.table.cards import Mark
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover

RESULTS_SHOWN = 5


def _score(visit: Visit, result: ExamResult) -> str:
    right, count = len(result.right), len(result.right) + len(result.missed)
    return visit.say("exam-passed" if right >= PASS_MARK else "exam-not-passed", right=right, count=count)


def exam_link(visit: Visit, game: str, progress: Progress) -> Child:
    """For the course map, with the best result so far."""
    if not drilled_rules(game):
        return None
    best = max(progress.exams_of(game), key=lambda result: len(result.right), default=None)
    badge = stage_badge(shape("trophy"), done=best is not None and len(best.right) >= PASS_MARK)
    label = [
        h("span.stage-name", badge, visit.say("exam-name")),
        h("span.label", _score(visit, best)) if best else None,
    ]
    return link(label, f"exam/{game}", "panel", "path-link", key=f"exam:{game}")


class _Pencil(Mover):
    """It only notes a move, so the marks on the cards stay."""

    def make(
        self, play: Callable[[Move], object], move: Move, refusal: type[TutorError] = TutorError
    ) -> None:
        play(move)


class ExamScreen(Screen):
    fleeting = ("game", "marked", "left")

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        self.game = game
        self.seed = fresh_seed()
        self.begun = False
        self.weighted = False  # an exam stored without this was spread evenly, and must keep its questions
        self.answers: list[str] = []
        self.chosen = ""  # a move or a choice, which may be changed until it is handed in
        self.looking: int | None = None  # the question whose cards lie over the result
        self.left: int | None = None  # the one whose cards were just closed, where the result opens
        self.rebuild()

    def rebuild(self) -> None:
        question = partial(exam_question, self.game, self.seed, weighted=self.weighted)
        lesson = question(min(len(self.answers), QUESTIONS - 1))
        self.stamp = stamp()
        self.board = Board(lesson, _Pencil(plain=lesson.test, since=len(lesson.opening.moves)))
        finished = self.answers if len(self.answers) >= QUESTIONS else []
        self.marked = [marked(question(number), answer) for number, answer in enumerate(finished)]

    @property
    def _asking(self) -> bool:
        return self.begun and not self.marked

    def _begin(self) -> None:
        self.seed = fresh_seed()
        self.begun = True
        self.answers = []
        self.visit.turned = True
        self.weighted = True
        self.left = None
        self.rebuild()

    def _choose(self, answer: Answer) -> None:
        """Marked cards are the answer by themselves, for as long as they are on show."""
        if not self.board.mover.kept:
            self.chosen = str(answer)

    def _hand_in(self, answer: Answer) -> None:
        self.answers.append(str(answer))
        self.chosen = ""
        self.visit.turned = True
        self.rebuild()
        if self.marked:
            result = result_of(self.marked, self.visit.now())
            outcomes = [outcome_of(attempt) for attempt in self.marked]
            stored_progress.update(
                self.visit, lambda old: old.examined(self.game, self.seed, result, outcomes)
            )

    def _look(self, number: int | None) -> None:
        self.left = self.looking
        self.looking = number
        self.visit.turned = True

    def layers(self) -> list[Callable[[], object]]:
        return [] if self.looking is None else [partial(self._look, None)]

    def announcement(self) -> str:
        if self._asking:
            return f"{self._place(len(self.answers))}. {self.board.asked.goal(self.visit.lang)}"
        return _score(self.visit, result_of(self.marked, self.visit.now())) if self.marked else ""

    def _place(self, number: int) -> str:
        return self.say("exam-question", number=number + 1, count=QUESTIONS)

    def _crumb(self, *more: Child) -> Node:
        return h("p.crumb", back_link(game_name(self.game, self.visit.lang), f"learn/{self.game}"), more)

    def draw(self) -> Node:
        if self._asking:
            return self._question(self.board)
        if self.looking is not None:
            return self._cards_of(self.looking)
        body = self._result() if self.marked else self._opening()
        return h("div.page.explorer", self._crumb(), self.visit.heading(self.say("exam-name")), body)

    def _opening(self) -> Child:
        visit, progress = self.visit, stored_progress.progress(self.visit)
        about = h("p", self.say("exam-about", count=QUESTIONS, mark=PASS_MARK))
        start = panel("", about, row(button(self.say("exam-start"), "start", self._begin, "primary")))
        if not (results := progress.exams_of(self.game)):
            return start
        scores = [
            h("li", f"{result.moment.astimezone(visit.zone).date()} · {_score(visit, result)}")
            for result in results[:RESULTS_SHOWN]
        ]
        missed = [rule for rule in drilled_rules(self.game) if rule in results[0].missed]
        again = [h("p", self.say("exam-missed-last")), drill_tiles(visit, self.game, missed, progress)]
        return [start, panel(self.say("exam-earlier"), h("ul", scores), again if missed else None)]

    def _question(self, board: Board) -> Node:
        attempt, lang = board.asked, self.visit.lang
        chosen = attempt.read(self.chosen) if self.chosen else None
        scene = board.scene(attempt, lang, self.stamp, self._choose, chosen)
        if attempt.ask.kind in ("pick", "order"):
            scene.tray = []  # the button that leads on hands these in
        if marked_cards := {scene.places[place] for place in board.mover.kept}:
            chosen = next(move for move in attempt.deal.legal_moves() if set(move.cards) == marked_cards)
        if isinstance(chosen, Move) and chosen.form == "card":
            scene.picked = {scene.places.index(chosen.card): Mark("chosen", self.say("learn-picked"))}
        answer = board.cards() or chosen
        if answer is None:
            status = self.say("exam-choose")
        else:
            status = self.say("exam-your-answer", answer=attempt.label(answer, lang))
        text = [h("p.note", rich(status, lang), role="status"), markdown(attempt.lesson.prompt(lang), lang)]
        label = self.say("exam-finish" if len(self.answers) == QUESTIONS - 1 else "exam-next")
        hand_in = None if answer is None else partial(self._hand_in, answer)
        controls = h(
            "div.buttons", button([label, shape("next")], "hand-in", hand_in, "primary", stamp=self.stamp)
        )
        place = self._place(len(self.answers))
        head = self._crumb(progress_bar(place, len(self.answers), QUESTIONS)), self.visit.heading(place)
        return stage(self.visit, head, table(scene, lang), text, controls, moment=self.stamp)

    def _result(self) -> Child:
        visit, result = self.visit, result_of(self.marked, self.visit.now())
        right, asked = Counter(result.right), Counter((*result.right, *result.missed))
        rules = sorted(
            (rule for rule in GAMES[self.game].rules if rule in asked),
            key=lambda rule: rule not in result.missed,
        )

        def tile(rule: str) -> Node:
            missed = rule in result.missed
            title = h("span", rule_title(self.game, rule, visit.lang))
            label = [title, shape("cross" if missed else "tick"), f"{right[rule]}/{asked[rule]}"]
            return h("li", link(label, f"drill/{self.game}/{rule}", "tile", "missed" if missed else ""))

        passed = len(result.right) >= PASS_MARK
        ways = row(
            button(self.say("exam-again"), "start", self._begin),
            stored_progress.export_button(visit, "learn-export-progress"),
        )
        return [
            h("p.note.exam-score", _score(visit, result), mods=["good" if passed else "bad"]),
            [self._miss(number) for number, attempt in enumerate(self.marked) if attempt.mistakes],
            panel(self.say("exam-by-rule"), h("ul.tiles", map(tile, rules))),
            ways,
        ]

    def _explanation(self, number: int) -> Child:
        """Why the learner's answer fails, then why the right one holds."""
        missed, lang = self.marked[number], self.visit.lang
        asked = Attempt(missed.lesson).settle()
        given, right = asked.read(self.answers[number]), asked.task.right(asked.deal)[0]
        why = marked(missed.lesson, str(right)).feedback(lang)
        stated = {line.text for line in why}
        why_not = [line for line in missed.feedback(lang, curt=True) if line.text not in stated]

        def heading(message: str, answer: Answer) -> Node:
            return h("p", h("strong", rich(self.say(message, answer=asked.label(answer, lang)), lang)))

        return [
            heading("exam-your-answer", given),
            told(self.visit, self.game, why_not, chips=False),
            heading("exam-right-answer", right),
            told(self.visit, self.game, why, about=(*missed.about, *missed.lesson.rules)),
        ]

    def _drill_link(self, number: int) -> Node:
        route = f"drill/{self.game}/{self.marked[number].mistakes[0][0]}"
        return link(self.say("exam-drill"), route, "button", "primary", key=f"drill:{number}")

    def _miss(self, number: int) -> Node:
        attempt, lang = self.marked[number], self.visit.lang
        look = button(
            self.say("exam-see-cards"),
            f"look:{number}",
            partial(self._look, number),
            data_landing=number == self.left or None,
        )
        return panel(
            rule_title(self.game, attempt.mistakes[0][0], lang),
            h("p.lead", self._place(number), ": ", rich(Attempt(attempt.lesson).settle().goal(lang), lang)),
            self._explanation(number),
            row(self._drill_link(number), look),
            mods=["miss"],
        )

    def _cards_of(self, number: int) -> Node:
        attempt, lang = self.marked[number], self.visit.lang
        scene = Board(attempt.lesson).scene(attempt, lang, self.stamp, lambda _: None, attempt.last_answer)
        scene.helping = True
        scene.on_card = None
        scene.middle = None
        scene.tray = []
        back = button(self.say("exam-back"), "back", partial(self._look, None))
        head = self._crumb(), self.visit.heading(self._place(number))
        controls = h("div.buttons", back, self._drill_link(number))
        return stage(self.visit, head, table(scene, lang), self._explanation(number), controls)
