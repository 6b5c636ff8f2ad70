"""What only a walkthrough can ask: the script's next move, or any best one."""

from functools import cached_property

from tutor.analysis.solving import PositionTooLarge, Solution, Solving, solve
from tutor.core.deal import Deal
from tutor.core.errors import NotationError
from tutor.core.moves import Move
from tutor.teaching.goals.play import Moving, Playing, trick_taken
from tutor.teaching.goals.search import MAX_POSITIONS, Script, TooLarge, redeals
from tutor.teaching.goals.task import Answer, Judgement, Phrase, Task


def _solved_quickly(deal: Deal, positions: int) -> tuple[Solution, ...]:
    """No rows if the position is too large for that."""
    solving = Solving(deal)
    solving.work(positions)
    return solving.rows


class ScriptedMove(Moving):
    """The move that the script makes next, or one that its author also accepts."""

    def prepare(self) -> None:
        super().prepare()
        self.scripted = self.question.deal.moves[len(self.start.moves) :][:1]
        for move in self.question.also:
            if refusal := self.start.why_illegal(move):
                raise refusal.at(key="also")

    @cached_property
    def solutions(self) -> dict[Move, Solution]:
        return {row.move: row for row in _solved_quickly(self.start, MAX_POSITIONS)}

    def sentence(self) -> Phrase:
        return Phrase("goal-move")

    def right(self, deal: Deal) -> list[Answer]:
        return [*self.scripted, *self.question.also]

    def weigh(self, deal: Deal, move: Move) -> Judgement:
        right = self.right(deal)
        if move in right:
            return Judgement(True)
        tried = self.solutions.get(move)
        wanted = self.solutions.get(right[0]) if isinstance(right[0], Move) else None
        if tried and wanted and tried.points < wanted.points:
            message = "result-costs-points" if deal.setup.scored else "result-costs-tricks"
            cost = Phrase(message, left=tried.points, best=wanted.points)
            return Judgement(False, (*trick_taken(self._end_of_trick(move, tried.line)), cost), tried.line)
        other = Phrase("result-not-asked", move=move)
        if deal.before_play:
            return Judgement(False, (other,))
        end = self._end_of_trick(move)
        return Judgement(False, (*trick_taken(end), other), end.moves[len(deal.moves) :])

    def _end_of_trick(self, move: Move, line: tuple[Move, ...] = ()) -> Deal:
        """The position after `move` and the replies that end its trick: `line`'s, or else the script's."""
        deal = self.start.play(move)
        script = Script(self.question)
        replies = iter(line[1:])
        while deal.trick:
            deal = deal.play(next(replies, None) or script.reply(deal))
        return deal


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
