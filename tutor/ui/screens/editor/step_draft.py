"""A walkthrough being written: comments and stops, each tied to a move, which become a file's steps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

from tutor.core.errors import TutorError
from tutor.core.moves import Move
from tutor.files import fields
from tutor.teaching.goals.stops import MOVE_STOPS
from tutor.teaching.lesson import MAX_MOVES, MAX_TEXT, Lesson
from tutor.teaching.texts import Text
from tutor.text import LANGUAGES

REPLY = "reply:"  # with a move's notation, the key of the reply to it
LONGEST_TYPED = 10 * MAX_TEXT  # a text that is too long is kept to be shortened, but not without end

Texts: TypeAlias = Mapping[str, Mapping[str, str]]  # by key, and then by language


def by_language(text: Text) -> dict[str, str]:
    """Text in no named language is shown to everybody, and so is English."""
    return {lang or "en": words for lang, words in text.versions}


def with_text(texts: Texts, key: str, lang: str, text: str) -> Texts:
    return {**texts, key: {**texts.get(key, {}), lang: text[:LONGEST_TYPED]}}


def read_texts(saved: Any) -> Texts:
    return {
        str(key): {lang: str(text) for lang, text in fields.table(versions, LANGUAGES).items()}
        for key, versions in dict(saved).items()
    }


@dataclass(frozen=True)
class StepDraft:
    """A stop if it has an `ask`, and otherwise a comment."""

    after: int  # moves
    ask: Mapping[str, Any] = field(default_factory=dict)  # the goal's table
    announced: int = 0  # the moves that a prediction looks ahead
    also: tuple[str, ...] = ()
    marks: str = ""  # as typed
    texts: Texts = field(default_factory=dict)  # say, prompt, hint and replies

    @property
    def goal(self) -> str:
        return str(self.ask.get("type", ""))

    @property
    def order(self) -> tuple[int, bool]:
        """At one move, a stop that leads into the next moves comes last."""
        return self.after, self.goal in MOVE_STOPS or self.announced > 0

    def in_file(self) -> dict[str, Any]:
        """Its keys in a step, but for the moves."""
        texts = {key: text for key, text in self.texts.items() if any(map(str.strip, text.values()))}
        if not self.ask:
            return {"say": texts.get("say"), "marks": self.marks}
        replies = {key.removeprefix(REPLY): text for key, text in texts.items() if key.startswith(REPLY)}
        words = {key: texts.get(key) for key in ("prompt", "hint")}
        return {"ask": self.ask, **words, "also": self.also, "replies": replies}

    @classmethod
    def restore(cls, saved: Any) -> Self:
        draft = cls(**saved)
        texts = read_texts(draft.texts)
        after, announced = (fields.whole_number(saved[key], 0, MAX_MOVES) for key in ("after", "announced"))
        return cls(after, dict(draft.ask), announced, tuple(map(str, draft.also)), str(draft.marks), texts)


def drafts_of(lesson: Lesson) -> list[StepDraft]:
    drafts, made = [], 0
    for step in lesson.steps:
        if step.ask:
            goal = step.ask.to_record()
            texts = {"prompt": step.prompt, "hint": step.hint}
            texts |= {f"{REPLY}{move}": words for move, words in step.replies}
            stop = StepDraft(
                made,
                ask={"type": goal} if isinstance(goal, str) else goal,
                announced=len(step.moves) if step.ask.predicts else 0,
                also=tuple(map(str, step.also)),
                texts={key: by_language(text) for key, text in texts.items()},
            )
            drafts.append(stop)
        made += len(step.moves)
        if step.say or step.marks:
            drafts.append(StepDraft(made, marks=", ".join(step.marks), texts={"say": by_language(step.say)}))
    return drafts


def steps_of(drafts: Iterable[StepDraft], script: Sequence[Move]) -> list[dict[str, Any]]:
    """The file's steps for the drafts and the whole script."""
    steps: list[dict[str, Any]] = []
    made = 0

    def run_on(until: int) -> None:
        """A stop without moves takes those that follow it, unless it is a prediction, which has its own."""
        nonlocal made
        if until > made:
            if not steps or steps[-1].keys() & {"moves", "marks"}:
                steps.append({})
            steps[-1]["moves"] = list(script[made:until])
            made = until

    for draft in drafts:
        if not made <= draft.after <= len(script) - draft.announced:
            code = "maker:among-announced" if draft.after < made else "maker:past-the-end"
            raise TutorError(code).at(move=draft.after)
        run_on(draft.after)
        if draft.ask or not steps or "marks" in steps[-1]:
            steps.append({})
        steps[-1].update(draft.in_file())
        if draft.goal.startswith("predict-"):
            made += draft.announced
            steps[-1]["moves"] = list(script[draft.after : made])
    run_on(len(script))
    return steps or [{}]
