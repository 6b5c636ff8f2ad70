from tests.tiny.bots.rollouts import TinyRollouts
from tutor.bots.habits import Habits


class TinyHabits(Habits):
    def club(self, view):
        """Wager high, and play the highest card."""
        if view.phase == "wager":
            return view.legal_moves()[-1]
        return max(view.legal_moves(), key=lambda move: move.card.rank)

    def rollouts(self, view):
        return TinyRollouts(view, self.club)
