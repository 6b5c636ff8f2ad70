"""Everything that the table shows. It starts from one seat's view; open hands must be asked for."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.rules import laid_out
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.tikkipokka.engine.view import TikkipokkaView
from tutor.ui.kit.dom import Child
from tutor.ui.table.cards import Mark

TableView = FlipSwitchView | TikkipokkaView


@dataclass
class Scene:
    view: TableView  # its seat's hand is the one laid out below the table
    places: Sequence[Card | None]  # that hand in its fixed places
    bottom: int  # the seat at the near edge
    you: int | None = None  # the seat called "You"
    open_hands: Sequence[Cards] | None = None
    stock_shown: Sequence[Card] = ()
    coming: Mapping[int, Card] = field(default_factory=dict)  # announced, and not yet played, by seat
    totals: Sequence[int] | None = None
    gathered: bool = False  # the finished trick has been taken in
    helping: bool = True  # badges, the ranking and who is winning
    ladder: bool = True  # the ranking, which a level leaves out until the Bowers are taught
    on_card: Callable[[int], object] | None = None  # gets the place
    stamp: str = ""
    playable: Collection[Card] | None = None  # the others are dimmed, but can still be tried
    picked: Mapping[int, Mark] | None = None  # by place; not None makes the cards toggles
    hinted: Collection[Card] = ()
    bids: Child = None  # buttons where the trick will lie
    overlay: Child = None  # in place of the seats and the trick
    goal: Child = None  # a level's, which stands in for `ask`
    ask: str = ""  # what to do now, or whose turn it is
    tray: list[Child] = field(default_factory=list)  # under the hand


def scene_of(
    deal: Deal, seat: int, *, open_hands: bool, clicked: Mapping[int, int], plain: bool, since: int
) -> Scene:
    """`plain` sorts hands by their printed suits. Cards gone in the first `since` moves leave no gap."""
    view = deal.view(seat)
    assert isinstance(view, TableView)
    hands = [Cards(_sorted(hand, deal, plain)) for hand in deal.hands] if open_hands else None
    return Scene(view, _places(deal, seat, clicked, plain, since), seat, open_hands=hands)


def _sorted(hand: Cards, deal: Deal, plain: bool) -> list[Card]:
    return (
        laid_out(hand, deal.turn_up.suit) if isinstance(deal, FlipSwitchDeal) and not plain else sorted(hand)
    )


def _places(deal: Deal, seat: int, clicked: Mapping[int, int], plain: bool, since: int) -> list[Card | None]:
    """A hand sorted as dealt. A card that leaves makes a gap, and one that arrives takes the newest gap.

    `clicked` gives the place used for a move, by its index, so that the right one of two twins leaves.
    """
    history = deal.history()[since:]
    laid: list[Card | None] = list(_sorted(history[0].hands[seat], history[0], plain))
    for index, (before, after) in enumerate(pairwise(history), since):
        if before.turn != seat:
            continue
        old, new = Counter(before.hands[seat]), Counter(after.hands[seat])
        gaps = []
        for card in (old - new).elements():
            place = clicked.get(index, -1)
            gaps.append(place if 0 <= place < len(laid) and laid[place] is card else laid.index(card))
            laid[gaps[-1]] = None
        for gap, card in zip(sorted(gaps), (new - old).elements(), strict=False):
            laid[gap] = card
    return laid
