"""What only a walkthrough can ask: the script's next move, or any best one."""

from functools import cached_property

from tutor.analysis.solving import PositionTooLarge, Solution, Solving, solve
from tutor.core.deal import Deal
from tutor.core.errors import NotationError
from tutor.core.moves import Move
from tutor.teaching.goals.play import Playing, ask_move, refused, trick_taken
from tutor.teaching.goals.search import MAX_POSITIONS, Script, TooLarge, played, redeals
from tutor.teaching.goals.task import Answer, Ask, Judgement, Phrase, Task, need


def _solved_quickly(deal: Deal, positions: int) -> tuple[Solution, ...]:
    """No rows if the position is too large for that."""
    solving = Solving(deal)
    solving.work(positions)
    return solving.rows


class ScriptedMove(Task):
    """The move that the script makes next, or one that its author also accepts."""

    def prepare(self) -> None:
        need(self.start.turn == self.seat, "not-your-turn", moves=len(self.start.moves))
        self.scripted = self.question.deal.moves[len(self.start.moves) :][:1]
        for move in self.question.also:
            if refusal := self.start.why_illegal(move):
                raise refusal.at(key="also")

    @cached_property
    def solutions(self) -> dict[Move, Solution]:
        return {row.move: row for row in _solved_quickly(self.start, MAX_POSITIONS)}

    def sentence(self) -> Phrase:
        return Phrase("goal-move")

    def ask(self, deal: Deal) -> Ask:
        return ask_move(deal)

    def right(self, deal: Deal) -> list[Answer]:
        return [*self.scripted, *self.question.also]

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        if refusal := refused(deal, answer):
            return refusal
        right = self.right(deal)
        if answer in right:
            return Judgement(True)
        tried = self.solutions.get(answer)
        wanted = self.solutions.get(right[0]) if isinstance(right[0], Move) else None
        if tried and wanted and tried.points < wanted.points:
            message = "result-costs-points" if deal.setup.scored else "result-costs-tricks"
            cost = Phrase(message, left=tried.points, best=wanted.points)
            trick = played(deal, self._rest_of_trick(answer, tried.line))
            return Judgement(False, (*trick_taken(trick), cost), tried.line)
        line = self._rest_of_trick(answer) if not deal.before_play else ()
        other = Phrase("result-not-asked", move=answer)
        return Judgement(False, (*trick_taken(played(deal, line)), other) if line else (other,), line)

    def _rest_of_trick(self, move: Move, line: tuple[Move, ...] = ()) -> tuple[Move, ...]:
        """`move` and the replies that end its trick: those of `line`, or else the script's."""
        deal, script, moves = self.start.play(move), Script(self.question), [move]
        while deal.trick:
            moves.append(line[len(moves)] if line else script.reply(deal))
            deal = deal.play(moves[-1])
        return tuple(moves)


class BestMove(ScriptedMove):
    """Any move that `solve` rates highest."""

    @cached_property
    def solutions(self) -> dict[Move, Solution]:
        try:
            return {row.move: row for row in solve(self.start)}
        except PositionTooLarge as error:
            raise TooLarge("lesson:too-large", limit=error.values["limit"]) from None

    def sentence(self) -> Phrase:
        return Phrase("goal-best")

    def right(self, deal: Deal) -> list[Answer]:
        best = _best(tuple(self.solutions.values()))
        return [*sorted(best, key=lambda move: move not in self.scripted)]

    def is_fair(self) -> bool:
        sure = set(self.right(self.start))
        for world in redeals(self.question, self.start):
            if rows := _solved_quickly(world, MAX_POSITIONS // 10):
                sure.intersection_update(_best(rows))
        return bool(sure)


def _best(rows: tuple[Solution, ...]) -> list[Move]:
    return [row.move for row in rows if row.points == rows[0].points]


MOVE_STOPS: dict[str, type[Task]] = {"move": ScriptedMove, "best": BestMove}


def check_stop(task: Task, *, replies: bool) -> None:
    """Refuse a goal that one answer does not settle, and `replies` to a question that asks for no move."""
    start = task.start
    if isinstance(task, Playing):
        ends = (task.search().step(start, move) for move in start.legal_moves())
        if any(task.decided(end) is None for end in ends):
            raise NotationError("walk:several-answers", goal=task.goal.type).at(key="ask")
    if replies and task.ask(start).kind != "move":
        raise NotationError("walk:replies-need-move").at(key="replies")
