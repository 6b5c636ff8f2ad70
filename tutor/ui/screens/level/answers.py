"""What a learner has answered at a walkthrough's stops. Each is known by the index of its step."""

from tutor.ui.kit.state import Kept


class Answers(Kept):
    def __init__(self) -> None:
        self.last: dict[int, str] = {}
        self.hints: dict[int, int] = {}  # how many were taken
        self.solved: set[int] = set()
        self.missed: set[int] = set()  # not passed at the first try

    def state(self, stop: int) -> str:
        if stop not in self.solved:
            return "open"
        return "missed" if stop in self.missed else "passed"

    def take_hint(self, stop: int) -> None:
        """The first hint is only the rule, and costs nothing."""
        self.hints[stop] = self.hints.get(stop, 0) + 1
        if self.hints[stop] > 1:
            self.missed.add(stop)


def stars_for(missed: int, stops: int) -> int:
    """Three if every stop was passed at the first try, two if at least half were, and else one."""
    if not missed:
        return 3
    return 2 if 2 * missed <= stops else 1
