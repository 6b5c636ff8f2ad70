"""Everything that an author has made. It never changes, so an earlier one is all that undo needs."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self, TypeAlias

from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove, TutorError
from tutor.core.moves import Move, parse_moves
from tutor.files import deals, documents, fields, store
from tutor.teaching.lesson import Lesson
from tutor.ui.screens.editor.deal_draft import DealDraft
from tutor.ui.screens.editor.lesson_draft import LessonDraft

LETTERS = "ABCDEFGHIJKL"  # the lines' names
STAGES = ("", "settings", "cards")
Moves: TypeAlias = tuple[Move, ...]


@lru_cache(maxsize=2 * len(LETTERS))
def _replay(draft: DealDraft, moves: Moves) -> tuple[Deal, IllegalMove | None]:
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
class Document:
    """A line keeps the moves that a changed setup forbids, so they come back when it is changed back."""

    draft: DealDraft = field(default_factory=DealDraft)
    lines: tuple[Moves, ...] = ((),)
    line: int = 0  # the one on the table
    other: int = 0  # the one beside it; the same if there is none
    lesson_draft: LessonDraft = field(default_factory=LessonDraft)
    other_games: tuple[DealDraft, ...] = ()  # as each was left, for a switch back
    writing_down: str = ""  # the stage that a real deal has reached, while it is being written down

    @classmethod
    def of(cls, deal: Deal, record: object = None) -> Self:
        """`record` is the one that the deal was made from, which tells the placed cards from the filled."""
        draft = DealDraft.read(record or deals.to_record(deal))
        written_down = (
            record and fields.peek(record, "hands") is None and any(move.cards for move in deal.moves)
        )
        return cls(draft.as_shown(deal) if written_down else draft.reopened(deal), (deal.moves,))

    @classmethod
    def loads(cls, text: str) -> Self:
        """From a deal, a lesson, or a match's current deal."""
        with documents.locating(text):
            record = documents.parse(text)
            kind = fields.kind_of(record, "deal", "lesson", "match")
            if kind == "lesson":
                lesson = Lesson.from_record(record)
                return replace(
                    cls.of(lesson.deal, fields.peek(record, "deal")), lesson_draft=LessonDraft.of(lesson)
                )
            return cls.of(store.deal_in(record), record if kind == "deal" else None)

    @property
    def deal(self) -> Deal:
        return self.deal_of(self.line)

    @property
    def blank(self) -> bool:
        """Whether there is nothing in it to miss."""
        return not (any(self.lines) or any(self.draft.placed) or self.lesson_draft.begun or self.writing_down)

    def with_game(self, game: str) -> Self:
        """A switch back finds the game as it was left, with any changes made to the cards since."""
        now = self.draft
        if game == now.game:
            return self
        drafts = {each.game: each for each in (*self.other_games, now)}
        earlier = drafts.pop(game, None)
        untouched = earlier and earlier.with_game(now.game, now) == now.unfilled()
        draft = earlier if earlier and untouched else now.with_game(game, earlier)
        return replace(self, draft=draft, other_games=tuple(drafts.values()))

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
        return replace(self, lines=(*self.lines, moves), writing_down="").showing(len(self.lines))

    def continued(self, step: int, moves: Moves) -> Self:
        """The same for several moves."""
        document = self
        for number, move in enumerate(moves, step):
            document = document.played(number, move)
        return document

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
            return index if index < line else max(0, index - 1)

        lesson_draft = replace(self.lesson_draft, line=moved(self.lesson_draft.line))
        if self.lesson_draft.line == line:  # its script is gone, so its move must be marked anew
            lesson_draft = replace(lesson_draft, start=None, end=None)
        return replace(
            self, lines=lines, line=moved(self.line), other=moved(self.other), lesson_draft=lesson_draft
        )

    def _with_line(self, line: int, moves: Moves) -> Self:
        """A move made at the table may rest on a filled card, so it ends any writing down."""
        return replace(self, lines=(*self.lines[:line], moves, *self.lines[line + 1 :]), writing_down="")

    @cached_property
    def text(self) -> str:
        """As JSON, for the browser's storage. `read_document` reads it."""
        return json.dumps(
            {
                "draft": self.draft.saved(),
                "lines": [[str(move) for move in moves] for moves in self.lines],
                "line": self.line,
                "other": self.other,
                "lesson": self.lesson_draft.saved(),
                "other_games": [draft.saved() for draft in self.other_games],
                "writing_down": self.writing_down,
            }
        )


@lru_cache(maxsize=32)
def read_document(text: str) -> Document:
    try:
        saved = json.loads(text)
        lines = tuple(map(parse_moves, saved["lines"][: len(LETTERS)]))
        lesson = LessonDraft.restore(saved["lesson"])
        line, other, _ = (
            fields.whole_number(index, 0, len(lines) - 1)
            for index in (saved["line"], saved["other"], lesson.line)
        )
        others = tuple(map(DealDraft.restore, saved.get("other_games", ())))
        stage = fields.one_of(saved["writing_down"], STAGES) if saved.get("writing_down") else ""
        return Document(DealDraft.restore(saved["draft"]), lines, line, other, lesson, others, stage)
    except (AttributeError, LookupError, TypeError, ValueError):  # the browser may hold anything
        raise TutorError("editor:damaged") from None
