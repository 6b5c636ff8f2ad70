"""Everything that an author has made. It never changes, so an earlier one is all that undo needs."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Self, TypeAlias

from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove, TutorError
from tutor.core.moves import Move, parse_moves
from tutor.files import deals, documents, fields, store
from tutor.teaching.lesson import Lesson
from tutor.ui.screens.editor.draft import Draft
from tutor.ui.screens.editor.plan import Plan

LETTERS = "ABCDEFGHIJKL"  # the lines' names
Moves: TypeAlias = tuple[Move, ...]


@lru_cache(maxsize=2 * len(LETTERS))
def _replay(draft: Draft, moves: Moves) -> tuple[Deal, IllegalMove | None]:
    deal = draft.start
    for move in moves:
        if refusal := deal.why_illegal(move):
            return deal, refusal
        deal = deal.play(move)
    return deal, None


def shared_moves(one: Moves, other: Moves) -> int:
    """How many moves two lines have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (mine, its) in pairs if mine != its), min(len(one), len(other)))


@dataclass(frozen=True)
class Work:
    """A line keeps the moves that a changed setup forbids, so they come back when it is changed back."""

    draft: Draft = field(default_factory=Draft)
    lines: tuple[Moves, ...] = ((),)
    line: int = 0  # the one on the table
    other: int = 0  # the one beside it; the same if there is none
    plan: Plan = field(default_factory=Plan)

    @classmethod
    def of(cls, deal: Deal, record: object = None) -> Self:
        """`record` is the one that the deal was made from, which tells the placed cards from the filled."""
        return cls(Draft.read(record or deals.to_record(deal)).filled_as(deal), (deal.moves,))

    @classmethod
    def loads(cls, text: str) -> Self:
        """From a deal, a lesson, or a match's current deal."""
        with documents.locating(text):
            record = documents.parse(text)
            kind = fields.kind_of(record, "deal", "lesson", "match")
            if kind == "lesson":
                lesson = Lesson.from_record(record)
                return replace(cls.of(lesson.deal, fields.peek(record, "deal")), plan=Plan.of(lesson))
            return cls.of(store.deal_in(record), record if kind == "deal" else None)

    @property
    def deal(self) -> Deal:
        return self.deal_of(self.line)

    def deal_of(self, line: int) -> Deal:
        """The deal at the end of a line, or as far as it is legal."""
        return _replay(self.draft, self.lines[line])[0]

    def refusal(self, line: int) -> IllegalMove | None:
        """Why a line stops early."""
        return _replay(self.draft, self.lines[line])[1]

    def showing(self, line: int) -> Self:
        return self if line == self.line else replace(self, line=line, other=self.line)

    def played(self, step: int, move: Move) -> Self:
        """With `move` made after `step` moves: along a line that has it, at the end, or in a new line."""
        moves = (*self.lines[self.line][:step], move)
        for line in (self.line, *range(len(self.lines))):
            if self.lines[line][: step + 1] == moves:
                return self.showing(line)
        if step == len(self.lines[self.line]):
            return self._with_line(self.line, moves)
        if len(self.lines) == len(LETTERS):
            raise TutorError("editor:too-many-lines", limit=len(LETTERS))
        return replace(self, lines=(*self.lines, moves)).showing(len(self.lines))

    def trimmed(self) -> Self:
        """Without the moves that the setup forbids."""
        return replace(self, lines=tuple(self.deal_of(line).moves for line in range(len(self.lines))))

    def without_line(self, line: int) -> Self:
        if len(self.lines) == 1:
            return self._with_line(0, ())
        lines = self.lines[:line] + self.lines[line + 1 :]
        heir = self.other if line == self.line else self.line

        def moved(index: int) -> int:
            index = heir if index == line else index
            return max(0, index - (index >= line))

        plan = replace(self.plan, line=moved(self.plan.line))
        if self.plan.line == line:  # its script is gone, so its move must be marked anew
            plan = replace(plan, start=None, end=None)
        return replace(self, lines=lines, line=moved(self.line), other=moved(self.other), plan=plan)

    def _with_line(self, line: int, moves: Moves) -> Self:
        return replace(self, lines=(*self.lines[:line], moves, *self.lines[line + 1 :]))

    def saved(self) -> dict[str, Any]:
        lines = [[str(move) for move in moves] for moves in self.lines]
        cursor = {"line": self.line, "other": self.other}
        return {"draft": self.draft.saved(), "lines": lines, **cursor, "plan": self.plan.saved()}

    @classmethod
    def restore(cls, saved: Any) -> Self:
        lines = tuple(map(parse_moves, saved["lines"][: len(LETTERS)]))
        plan = Plan.restore(saved["plan"])
        line, other, _ = (
            fields.whole_number(index, 0, len(lines) - 1)
            for index in (saved["line"], saved["other"], plan.line)
        )
        return cls(Draft.restore(saved["draft"]), lines, line, other, plan)
