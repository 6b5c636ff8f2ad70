"""Everything that the table shows. It starts from one seat's view; open hands must be asked for."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tutor.art.labels import Labels
from tutor.art.marks import Place, Pointer
from tutor.core.cards import Card, Cards
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.core.tricks import AnyTrick
from tutor.ui.kit.dom import Child
from tutor.ui.table.cards import Mark


@dataclass
class Scene:
    view: View  # its seat's hand is the one laid out below the table
    places: Sequence[Card | None]  # that hand in its fixed places
    bottom: int  # the seat at the near edge
    you: int | None = None  # the seat called "You"
    open_hands: Sequence[Cards] | None = None
    stock_shown: Sequence[Card] = ()
    coming: Mapping[int, Card] = field(default_factory=dict)  # announced, and not yet played, by seat
    totals: Sequence[int] | None = None
    scored: bool = True  # a finished deal's points are shown
    gathered: bool = False  # the finished trick has been taken in
    helping: bool = True  # badges, the ranking and who is winning
    taught: Collection[str] | None = None  # in a course, the only rules that the table may show
    on_card: Callable[[int], object] | None = None  # gets the place
    stamp: str = ""
    playable: Collection[Card] | None = None  # the others are dimmed, but can still be tried
    picked: Mapping[int, Mark] | None = None  # by place; not None makes the cards toggles
    hinted: Collection[Card] = ()
    pointers: Sequence[Pointer] = ()  # an author's rings and arrows, and a flip's arrow
    named: Sequence[Place] = ()  # by the words beside the table
    taps: Mapping[Place, Callable[[], object]] = field(default_factory=dict)  # an author marks cards by these
    strip: bool = True  # it is left blank while it would answer a question
    hands_told: Child = None  # in place of the strip
    about: str = "play"  # a question's subject, which the styles bring forward
    faded: bool = False  # the hand plays no part just now
    worth: Mapping[Move, Mark] = field(default_factory=dict)  # what each move leads to, for "Best play"
    middle: Child = None  # a move's buttons, where the trick will lie
    overlay: Child = None  # in place of the seats and the trick
    goal: Child = None  # a level's, which stands in for `ask`
    ask: str = ""  # what to do now, or whose turn it is
    unannounced: bool = False  # the move comes as a surprise, so `ask` shows even beside a goal
    tray: list[Child] = field(default_factory=list)  # under the hand

    @property
    def trick(self) -> AnyTrick:
        """The trick on show. A finished one stays until it is gathered or the next is led."""
        view = self.view
        return view.trick or (view.tricks[-1] if view.tricks and not self.gathered else ())

    def badges(self, card: Card, lang: str) -> list[Mark]:
        """Those of a card in a hand."""
        labels = Labels.of(self.view.game)
        return labels.held_marks(card, labels.turn_ups(self.view, ()), lang) if self.helping else []

    @property
    def trick_number(self) -> int:
        return len(self.view.tricks) + bool(self.view.trick or not self.trick)
