"""Errors carry a code and values; `tutor.text` turns them into sentences."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, Self


class TutorError(ValueError):
    """Any bad input. It is a ValueError, and `str(error)` names the place, the cause and the likely mend."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
        # Any of file, line, step, key, entry (a list's item) and word, the numbers counted from 1.
        self.place: dict[str, str | int] = {}
        self.evidence: TutorError | None = None  # how this is known, told after the cause
        self.deal: Any = None  # the one in which a user's bot made the move

    def at(self, **place: str | int) -> Self:
        """Say where it happened, as in `raise NotationError("empty").at(line=3)`."""
        self.place |= place
        return self

    def without(self, *points: str) -> Self:
        """A copy whose place leaves these points out, or with none named, all of them."""
        bare = copy(self)
        bare.place = {point: where for point, where in self.place.items() if points and point not in points}
        return bare

    def __str__(self) -> str:
        from tutor.text.errors import describe

        return describe(self)


class NotationError(TutorError):
    """Input that cannot be read, such as a mistyped card or a file with a key missing."""


class IllegalMove(TutorError):
    """A move that the rules forbid. `.rule` is the id of the rule it breaks.

    Its values always hold `game`, `names`, `seat` and `move`. A game may add `at_stake`, the rules
    without any one of which the move would be allowed.
    """

    @property
    def rules(self) -> tuple[str, ...]:
        """The broken rule, then any that explain why it applies here."""
        return tuple(self.values["rules"])

    @property
    def rule(self) -> str:
        """The id of the broken rule."""
        return self.rules[0]


@contextmanager
def at(**place: str | int) -> Iterator[None]:
    """Tell any error raised inside where it happened. The innermost word on each point stands."""
    try:
        yield
    except TutorError as error:
        error.place = place | error.place
        raise


def error_of(attempt: Callable[[], object]) -> TutorError | None:
    """The error that `attempt` raises, if any, for a form that shows its mistakes."""
    try:
        attempt()
    except TutorError as error:
        return error
    return None
