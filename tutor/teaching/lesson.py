"""The lesson file, for the built-in courses and for teachers alike."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tutor.art.marks import check_in_sight, seen_from
from tutor.core.cards import shorten
from tutor.core.deal import Deal, Game
from tutor.core.errors import NotationError, at
from tutor.core.spelling import words
from tutor.files import deals, documents, fields, scripts
from tutor.files.store import LESSON_FORMAT
from tutor.teaching.goals.catalogue import task_for
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.reading import read_goal
from tutor.teaching.goals.stops import check_stop
from tutor.teaching.goals.task import Task, need
from tutor.teaching.steps import Step, read_steps
from tutor.teaching.texts import MAX_TEXT as MAX_TEXT
from tutor.teaching.texts import NO_WORDS
from tutor.teaching.texts import Text as Text
from tutor.text.catalogue import LANGUAGES

DEPTH = 5  # the table, its steps, a step, its replies, a text by language
MAX_ID = 60
MAX_TITLE = 80
MAX_MOVES = 200  # more than any deal has
KEYS = (
    *("kind", "format", "id", "title", "prompt", "hint", "closing", "rules", "test"),
    *("seat", "start", "open", "shown", "totals", "goal", "notes", "deal", "steps"),
)
_OWN_KEYS = tuple(key for key in KEYS if key not in deals.KEYS)


@dataclass(frozen=True, kw_only=True)
class Lesson(Question):
    """One level: a question and its author's words. A walkthrough is a script to watch that has `steps`."""

    id: str
    title: Text
    prompt: Text
    test: bool = False
    hint: Text = NO_WORDS
    closing: Text = NO_WORDS
    notes: tuple[tuple[int, Text], ...] = ()  # each after that many scripted moves
    steps: tuple[Step, ...] = ()

    @classmethod
    def load(cls, path: documents.PathLike, *, lazy: bool = False) -> Self:
        with at(file=os.fspath(path)):
            return cls.loads(documents.read_file(path), lazy=lazy)

    @classmethod
    def loads(cls, text: str, *, lazy: bool = False) -> Self:
        with documents.locating(text):
            return cls.from_record(documents.parse(text), lazy=lazy)

    @classmethod
    def from_record(cls, typed: Mapping[str, Any], *, lazy: bool = False) -> Self:
        """Read a record, whose `deal` may be a Deal. Unless `lazy`, see that the goal fits the deal."""
        fields.kind_of(typed, "lesson")
        fields.check_format(typed, LESSON_FORMAT)
        fields.check_depth(typed, DEPTH)
        record = fields.table(typed, KEYS)
        _check_order(record)
        if "steps" in record:
            for key in ("goal", "start", "notes"):
                if key in record:
                    raise NotationError("walk:not-with-steps", key=key).at(key=key)
            record["goal"] = "watch"
        for key in ("id", "title", "prompt", "goal", "deal"):
            fields.required(record, key)
        source = record.pop("deal")
        if "steps" in record:
            script = scripts.moves_by_step(record["steps"])
            source = scripts.with_script(source, script) if lazy else scripts.scripted_deal(source, script)
        with at(key="deal"):
            if not isinstance(source, Deal):
                source = fields.table(source, deals.KEYS) if lazy else deals.from_record(source)
            game = fields.game(source.game if isinstance(source, Deal) else fields.required(source, "game"))
        values = {}
        for key, value in record.items():
            if key not in ("kind", "format"):
                with at(key=key):
                    values[key] = _value(key, value, game)
        lesson = cls(source=source, **values)
        if not lazy:
            lesson.task()
        return lesson

    def task(self) -> Task:
        """Raises a TutorError, with the key to mend, if the lesson's parts do not fit its deal."""
        task = task_for(self)
        moves = len(self.deal.moves)
        with at(key="notes"):
            need(all(number <= moves for number, _ in self.notes), "note-late", most=moves)
        for index, step in enumerate(self.steps):
            with at(step=index + 1):
                if step.ask:
                    check_stop(self.stop(index).task(), replies=bool(step.replies))
                with at(key="marks"):
                    check_in_sight(step.marks, seen_from(self.after_step(index), self.seat, self.open))
        return task

    def after_step(self, index: int) -> Deal:
        return self.deal.history()[sum(len(step.moves) for step in self.steps[: index + 1])]

    def stop(self, index: int) -> Self:
        """What a step asks, as a level of its own. Without a prompt, the tutor's own words ask."""
        step, end = self.steps[index], self.after_step(index)
        assert step.ask
        return replace(
            self,
            goal=step.ask,
            source=end if step.ask.predicts else self.deal,
            start=len(end.moves) - len(step.moves),
            is_stop=True,
            also=step.also,
            prompt=step.prompt,
            hint=step.hint or self.hint,
            steps=(),
        )

    def to_record(self) -> dict[str, Any]:
        """A record that names every card, without the keys that have their defaults."""
        # Only steps need the newer format, so an older release can still open the other lessons.
        record: dict[str, Any] = {"kind": "lesson", "format": 2 if self.steps else 1, "id": self.id}
        for key in KEYS[KEYS.index("title") : KEYS.index("goal")]:
            value = getattr(self, key)
            if value or (key == "start" and value is not None):
                plain = value.to_record() if isinstance(value, Text) else value
                record[key] = list(plain) if isinstance(plain, tuple) else plain
        if self.steps:
            steps = [step.to_record() for step in self.steps]
            return record | {"deal": deals.to_record(self.deal.history()[0]), "steps": steps}
        record["goal"] = self.goal.to_record()
        if self.notes:
            record["notes"] = {str(number): text.to_record() for number, text in self.notes}
        return record | {"deal": deals.to_record(self.deal)}

    def dumps(self) -> str:
        return documents.dumps(self.to_record())

    def save(self, path: documents.PathLike) -> None:
        documents.write_file(path, self.dumps())

    @property
    def languages(self) -> tuple[str, ...]:
        """Those in which every text is given. A plain string counts for none."""
        texts = [self.title, self.prompt, self.hint, self.closing, *dict(self.notes).values()]
        texts += [text for step in self.steps for text in step.texts]
        return tuple(lang for lang in LANGUAGES if all(lang in dict(text.versions) for text in texts if text))

    def note(self, deal: Deal, lang: str) -> str:
        """The note on the move that led to `deal`, as long as play has kept to the script."""
        moves = deal.moves
        text = dict(self.notes).get(len(moves))
        return text(lang) if text and moves == self.deal.moves[: len(moves)] else ""


def _check_order(record: Mapping[str, Any], within: str = "") -> None:
    for name, table in record.items():
        if isinstance(table, Mapping):
            if key := fields.stray_key(table, _OWN_KEYS):
                raise NotationError("key-too-low", key=key, table=within + shorten(name)).at(key=key)
            _check_order(table, f"{within}{shorten(name)}.")


def read_id(typed: object) -> str:
    word = typed.strip().lower() if isinstance(typed, str) else ""
    if len(word) > MAX_ID or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", word):
        raise NotationError("lesson:bad-id", typed=shorten(typed), limit=MAX_ID)
    return word


def names_in(typed: object) -> Sequence[object]:
    return words(typed) if isinstance(typed, str) else fields.items(typed)


def read_rules(typed: object, game: Game) -> tuple[str, ...]:
    bare = (shorten(rule).lower().removeprefix(f"{game.id}/") for rule in names_in(typed))
    return tuple(dict.fromkeys(fields.one_of(rule, game.rules) for rule in bare))


def _value(key: str, typed: object, game: Game) -> Any:
    match key:
        case "id":
            return read_id(typed)
        case "title" | "prompt" | "hint" | "closing":
            text = Text.read(typed, MAX_TITLE if key == "title" else MAX_TEXT)
            if not text and key in ("title", "prompt"):
                raise NotationError("key-missing", key=key)
            return text
        case "rules":
            return read_rules(typed, game)
        case "test" | "open":
            return fields.yes_or_no(typed)
        case "totals":
            return tuple(fields.whole_number(total, -1000, 1000) for total in fields.items(typed))
        case "goal":
            return read_goal(typed, game)
        case "steps":
            return read_steps(typed, game)
        case "notes":
            given = fields.mapping(typed)
            notes = {fields.whole_number(number, 0, MAX_MOVES): Text.read(given[number]) for number in given}
            return tuple((number, notes[number]) for number in sorted(notes) if notes[number])
    most = {"seat": max(game.hand_sizes) - 1, "start": MAX_MOVES, "shown": len(game.deck)}
    return fields.whole_number(typed, 0, most[key])
