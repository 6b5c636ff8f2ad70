"""A whole match: deal after deal until a total ends it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.deal import Deal, Game, Setup
from tutor.core.errors import TutorError
from tutor.core.events import LeadPassed, MatchEnded, applying
from tutor.core.moves import Move


def after_deal(game: Game, totals: Sequence[int], leader: int) -> MatchEnded | LeadPassed:
    """What follows a scored deal that `leader` led."""
    for seat, total in enumerate(totals):
        if game.ends_match(total):
            winners = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
            rules = applying("match-end", len(winners) > 1 and game.tie_rule)
            return MatchEnded(rules, winners[0] if total > 0 else seat, tuple(totals), winners)
    return LeadPassed((game.rotation_rule,), (leader + 1) % len(totals), tuple(totals))


@dataclass(frozen=True, slots=True)
class Match:
    """Deals in a row. Like a deal, it never changes. Make one with `new_match`.

    Attributes:
        deals: All deals so far, the last of them the one in play.

    Example:
        >>> match = new_match("tikkipokka", players=2, seed=1).play("keep")
        >>> match.deal.turn, match.winners
        (1, None)
    """

    deals: tuple[Deal, ...]
    seed: int = field(repr=False)

    @property
    def deal(self) -> Deal:
        """The deal in play."""
        return self.deals[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points from the finished deals."""
        sheet = [scores for deal in self.deals if (scores := deal.scores)]
        return tuple(sum(scores[seat] for scores in sheet) for seat in range(self.deal.players))

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won; None until the match is over."""
        outcome = self.outcome()
        return outcome.winners if isinstance(outcome, MatchEnded) else None

    def outcome(self) -> MatchEnded | LeadPassed | None:
        if self.deal.turn is not None:
            return None
        return after_deal(self.deal.setup.game, self.totals, self.deal.setup.leader)

    def play(self, move: Move | Card | str) -> Self:
        """The match after a move in the current deal."""
        return replace(self, deals=(*self.deals[:-1], self.deal.play(move)))

    def next_deal(self) -> Self:
        """The match with its next deal dealt, once the current one is over."""
        outcome = self.outcome()
        if not isinstance(outcome, LeadPassed):
            raise TutorError("match-over" if outcome else "deal-not-over")
        game, last = self.deal.setup.game, self.deal.setup
        # Any whole number seeds Random alike in every Python; the shift keeps each deal's seed apart.
        cards = shuffled(game.deck, Random((len(self.deals) << 64) + self.seed))
        size = len(last.hands[0])
        hands = tuple(Cards(cards[seat * size : (seat + 1) * size]) for seat in range(len(last.hands)))
        setup: Setup = replace(
            last, hands=hands, stock=Cards(cards[len(hands) * size :]), leader=outcome.seat
        )
        return replace(self, deals=(*self.deals, game.start(setup)))
