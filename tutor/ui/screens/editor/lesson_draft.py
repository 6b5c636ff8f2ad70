"""A lesson being written. It may be unfinished or wrong; `lesson` says what is amiss."""

import re
import unicodedata
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.core.spelling import words
from tutor.files import fields
from tutor.registry import GAMES
from tutor.teaching.course import id_taken
from tutor.teaching.goals.catalogue import all_counts, all_tasks
from tutor.teaching.goals.question import AMOUNTS
from tutor.teaching.lesson import MAX_ID, MAX_MOVES, Lesson, read_id
from tutor.text import LANGUAGES
from tutor.ui.screens.editor.step_draft import StepDraft, Texts, by_language, drafts_of, read_texts, steps_of

TEXTS = ("title", "prompt", "hint", "closing")
# What the goals' own fields hold, as typed. Each goal reads only those that it takes.
DETAILS = {"trick": "", "bound": "exactly", "amount": "1", "suit": "S", "cards": ""}
DETAILS |= {"combination": "pair", "of": "deck", "players": ""}

_TO_LATIN = str.maketrans("абвгдежзијклмнопрстћуфхцчш", "abvgdezzijklmnoprstcufhccs")
_DIGRAPHS = str.maketrans({"ђ": "dj", "đ": "dj", "љ": "lj", "њ": "nj", "џ": "dz"})


@dataclass(frozen=True)
class LessonDraft:
    line: int = 0  # the line of play that is the script
    start: int | None = None  # the moves before the learner's; None until one is marked
    end: int | None = None  # the script's length, if it stops short of its line
    seat: int = 0
    goal: str = "win"
    details: Mapping[str, str] = field(default_factory=DETAILS.copy)
    texts: Texts = field(default_factory=dict)  # a note's key is its move's number
    id: str = ""
    rules: tuple[str, ...] = ()
    test: bool = False
    open: bool = False
    shown: int = 0
    totals: str = ""
    walkthrough: bool = False  # then `steps` count, in place of the start, the goal and the notes
    steps: tuple[StepDraft, ...] = ()

    @classmethod
    def of(cls, lesson: Lesson) -> Self:
        named = {key: getattr(lesson, key) for key in TEXTS} | {str(at): text for at, text in lesson.notes}
        texts = {key: by_language(text) for key, text in named.items()}
        given = {
            key: value
            for key in all_tasks()[lesson.goal.type].keys
            if (value := getattr(lesson.goal, key)) is not None
        }
        details = DETAILS | {key: str(value) for key, value in given.items() if key in DETAILS}
        for bound in given.keys() & AMOUNTS:
            details |= {"bound": bound, "amount": str(given[bound])}
        return cls(
            start=len(lesson.position.moves),
            goal=lesson.goal.type,
            details=details,
            texts=texts,
            totals=" ".join(map(str, lesson.totals or ())),
            walkthrough=bool(lesson.steps),
            steps=tuple(drafts_of(lesson)),
            **{key: getattr(lesson, key) for key in ("seat", "id", "rules", "test", "open", "shown")},
        )

    def text(self, key: str, lang: str) -> str:
        return self.texts.get(key, {}).get(lang, "")

    def any_text(self, key: str) -> str:
        return next(filter(None, (self.text(key, lang).strip() for lang in LANGUAGES)), "")

    @property
    def noted(self) -> list[int]:
        return sorted(int(key) for key in self.texts if key not in TEXTS and self.any_text(key))

    @property
    def begun(self) -> bool:
        return self.start is not None or self.walkthrough or any(map(self.any_text, self.texts))

    @property
    def title_id(self) -> str:
        """The id that the title suggests. A checksum stands for whatever it cannot spell."""
        title = unicodedata.normalize("NFC", self.any_text("title")[:200].lower())
        plain = unicodedata.normalize("NFKD", title.translate(_TO_LATIN).translate(_DIGRAPHS))
        id = "-".join(re.findall("[a-z0-9]+", plain.encode("ascii", "ignore").decode()))
        unspelled = any(not sign.isascii() and unicodedata.category(sign)[0] in "LNS" for sign in plain)
        if unspelled or len(id) > MAX_ID or (title and not id):
            checksum = f"-{zlib.crc32(title.encode(errors='replace')):08x}"
            return (id[: MAX_ID - len(checksum)].strip("-") or "lesson") + checksum
        return id or "my-lesson"

    def free_id(self) -> str:
        """Raises if it cannot be an id, or is a built-in level's."""
        with at(key="id"):
            id = read_id(self.id.strip() or self.title_id)
            if id_taken(id, f"{id}.toml"):
                raise TutorError("maker:id-taken", id=id)
        return id

    def with_id(self) -> Self:
        """Once a lesson may have gone out, stars are kept under its id, so no title changes it any more."""
        if self.id.strip() or not (self.any_text("title") and self.any_text("prompt")):
            return self
        if id_taken(self.title_id, f"{self.title_id}.toml"):
            return self
        return replace(self, id=self.title_id)

    def marked(self, line: int, deal: Deal, start: int) -> Self:
        """With the move after `start` others as the learner's."""
        turn = deal.history()[start].turn
        draft = replace(self, line=line, start=start, seat=self.seat if turn is None else turn)
        return draft.with_goal(self.goal, deal)

    def with_goal(self, goal: str, deal: Deal) -> Self:
        """With the script ending where such a question usually does, and the hands as the goal needs them."""
        history = deal.history()
        start, end = min(self.start or 0, len(history) - 1), None
        later = list(enumerate(history))[start + 1 :]
        if goal == "predict-winner":
            end = next((at for at, its in later if its.trick_winners != history[start].trick_winners), None)
        elif goal in ("predict-trump", "predict-suit"):
            end = next((at for at, its in later if its.phase in ("play", "over")), None)
        draft, hands = replace(self, goal=goal, end=end), all_tasks()[goal].hands
        if hands == "closed":
            return replace(draft, open=False, shown=0)
        return replace(draft, open=True) if hands == "open" else draft

    def as_walkthrough(self, line: int) -> Self:
        """The first time, its notes become comments, and with no move marked it follows `line`."""
        comments = (StepDraft(number, texts={"say": self.texts[str(number)]}) for number in self.noted)
        line = line if self.start is None else self.line
        return replace(self, walkthrough=True, line=line, steps=self.steps or tuple(comments))

    def taught(self, deal: Deal) -> list[str]:
        return [rule for rule in self.rules if rule in GAMES[deal.game].rules]

    def script(self, deal: Deal) -> Deal:
        return deal if self.end is None or self.walkthrough else deal.history()[: self.end + 1][-1]

    def detail_keys(self) -> list[str]:
        task = all_tasks()[self.goal]
        if self.goal == "count":
            task = all_counts().get(self.details["of"], task)
        keys = [key for key in task.keys if key not in AMOUNTS]
        return ["bound", "amount", *keys] if "exactly" in task.keys else keys

    def position_record(self, deal: Deal) -> dict[str, Any]:
        """All that the check depends on: the lesson's record, with stand-ins for its own words."""
        record = {
            **{"kind": "lesson", "id": "draft", "title": "?", "prompt": "?"},
            **{key: getattr(self, key) for key in ("seat", "test", "open", "shown")},
            "rules": self.taught(deal),
            "totals": words(self.totals) or None,
        }
        if self.walkthrough:
            steps = steps_of(self.steps, deal.moves)
            return record | {"deal": deal.history()[0], "steps": steps}
        goal = {key: self.details[key] for key in self.detail_keys() if self.details[key].strip()}
        if "bound" in goal:
            bound = goal.pop("bound")
            goal[bound] = goal.pop("amount", "")
        script = self.script(deal)
        if self.start is None or self.start > len(script.moves):
            raise TutorError("maker:unmarked" if self.start is None else "maker:mark-lost").at(key="start")
        return record | {"deal": script, "start": self.start, "goal": {"type": self.goal, **goal}}

    def finished(self, deal: Deal) -> Lesson:
        """The lesson on the line `deal`. Notes past the script's end are left out."""
        record = self.position_record(deal)
        if not self.walkthrough:
            last = len(record["deal"].moves)
            record["notes"] = {str(at): self.texts[str(at)] for at in self.noted if at <= last}
        texts = {key: self.texts.get(key, {}) for key in TEXTS}
        return Lesson.from_record(record | texts | {"id": self.free_id()})

    def move_of(self, error: TutorError, deal: Deal) -> int | None:
        """The move at which the comment or stop that a walkthrough's mistake is in was written."""
        if "step" not in error.place:
            return int(error.place["move"]) if "move" in error.place else None
        index, steps = int(error.place["step"]) - 1, steps_of(self.steps, deal.moves)
        # Words and marks come after their step's moves, and a stop before them.
        last = index + 1 if error.place.get("key") in ("say", "marks") else index
        return sum(len(step.get("moves", ())) for step in steps[:last])

    def saved(self) -> dict[str, Any]:
        """Without a walkthrough, it is as format 1 of the editor's work had it."""
        saved = asdict(self)
        if not (self.walkthrough or self.steps):
            del saved["walkthrough"], saved["steps"]
        return saved

    @classmethod
    def restore(cls, saved: Any) -> Self:
        draft = cls(**saved)
        numbers = {
            key: fields.whole_number(saved[key], 0, MAX_MOVES)
            for key in ("line", "start", "end", "seat", "shown")
            if saved[key] is not None or key not in ("start", "end")
        }
        texts = {
            key if key in TEXTS else str(fields.whole_number(key, 0, MAX_MOVES)): versions
            for key, versions in read_texts(draft.texts).items()
        }
        read: dict[str, Any] = {key: str(saved[key]) for key in ("id", "totals")}
        read |= numbers | {key: fields.yes_or_no(saved[key]) for key in ("test", "open")}
        return cls(
            goal=fields.one_of(draft.goal, all_tasks()),
            details={key: str(draft.details[key]) for key in DETAILS},
            texts=texts,
            rules=tuple(map(str, draft.rules)),
            walkthrough=fields.yes_or_no(draft.walkthrough),
            steps=tuple(map(StepDraft.restore, draft.steps)),
            **read,
        )
