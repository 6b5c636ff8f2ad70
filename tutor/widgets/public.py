"""The public widgets: a first screen each, and the traits that Python may read, set, observe and link.

All take `lang`, and pass other keywords, such as `layout`, on to ipywidgets.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tutor.core.cards import CardsLike
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove, TutorError, at
from tutor.core.match import Match
from tutor.files import fields
from tutor.games.flipswitch.pages.explorers import SAMPLE_HAND, RankingScreen, ScoreScreen
from tutor.games.flipswitch.pages.hand import HandScreen
from tutor.games.tikkipokka.pages.comparer import SAMPLE_POKER, PokerScreen
from tutor.referee.verdicts import Verdict
from tutor.teaching.authoring import warn_of
from tutor.ui.kit.visit import Visit
from tutor.ui.routes import screen_for
from tutor.ui.screens.best_play.stepper import BestPlayStepper
from tutor.ui.screens.cell import Level, LevelsScreen, lesson_screen
from tutor.ui.screens.editor.screen import EditorScreen
from tutor.ui.screens.felt import FeltScreen
from tutor.ui.screens.level import LevelScreen
from tutor.ui.screens.play.lobby import PlayScreen
from tutor.ui.screens.play.seated import new_seated_match, seated_at
from tutor.ui.screens.referee.screen import RefereeScreen
from tutor.ui.screens.score.screen import ScorePadScreen
from tutor.ui.screens.score.sheet import Sheet
from tutor.widgets import traits
from tutor.widgets.surface import Surface


class App(Surface):
    """The whole tutor: the courses, play, the deal editor, the referee and the rulebook.

    Args:
        lang: "en", "sr" or "fi"; by default the browser's language.

    Example:
        >>> app = App(lang="fi")
    """

    def __init__(self, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: screen_for(visit, ""), lang, in_app=True, **widget)


class Hand(Surface):
    """A row of cards, in the order given.

    Args:
        cards: The cards, as text or a list.
        trump: A suit's letter, under which they carry Flip-Switch's badges.
        selectable: Whether a click selects a card.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        cards, trump: As above.
        selected: The cards that are selected.

    Example:
        >>> hand = Hand("JH JD AH 9S", trump="H", selectable=True)
        >>> hand.selected = "JD"
    """

    cards = traits.Instance(tuple)
    trump = traits.Unicode(allow_none=True)
    selected = traits.Instance(tuple)

    def __init__(
        self,
        cards: CardsLike,
        *,
        trump: str | None = None,
        selectable: bool = False,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        with at(key="selectable"):
            selectable = fields.yes_or_no(selectable)
        super().__init__(lambda visit: HandScreen(visit, cards, trump, selectable=selectable), lang, **widget)


class Table(Surface):
    """The felt, on which the reader plays a deal.

    Args:
        deal: The `Deal` to play on from.
        seat: The reader's seat.
        opponents: A level's name, any object with `choose(view)`, or a list with one for each other seat.
            With None the reader plays every seat.
        open_hands: Whether all hands show.
        explain: Whether the last move is explained under the table.
        marks: Cards to ring and arrows to draw, as in `tutor.picture`.
        pace: "slow", "normal", "fast" or "manual".
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        deal: It changes once for each move.
        seat, open_hands, marks: As above.
        refusal: The `IllegalMove` just tried, or None. Read-only.

    Example:
        >>> deal = new_deal("tikkipokka", players=2, seed=1, moves="keep; keep")
        >>> table = Table(deal, opponents="club")
        >>> table.observe(lambda change: print(change.new.last_move), "deal")
    """

    deal = traits.Instance(Deal)
    seat = traits.Int()
    open_hands = traits.Bool()
    marks = traits.Instance(tuple)
    refusal = traits.Instance(IllegalMove, allow_none=True, read_only=True)

    def __init__(
        self,
        deal: Deal,
        *,
        seat: int = 0,
        opponents: object = None,
        open_hands: bool = False,
        explain: bool = True,
        marks: str | Iterable[str] = (),
        pace: str = "normal",
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        def first(visit: Visit) -> FeltScreen:
            return FeltScreen(
                visit, deal, seat, opponents, open_hands=open_hands, explain=explain, pace=pace, marks=marks
            )

        super().__init__(first, lang, **widget)


class Lesson(Surface):
    """A level or a course, to be solved.

    Args:
        level: A level's id, a lesson as a file or a dict of its keys, a list of those to be done in turn,
            or a course by its game or folder. A lesson that fails its check gives a warning.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        level, deal: The id of the level on show, and its position; None on a map.
        solved, stars, mistakes: Of this attempt, not of stored progress. All five are read-only.

    Example:
        >>> Lesson("fs-first-trick").solved
        False
    """

    level = traits.Unicode(allow_none=True, read_only=True)
    deal = traits.Instance(Deal, allow_none=True, read_only=True)
    mistakes = traits.Int(read_only=True)
    stars = traits.Int(read_only=True)
    solved = traits.Bool(read_only=True)

    def __init__(self, level: Level | Sequence[Level], *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: lesson_screen(visit, level), lang, **widget)
        if isinstance(first := self._session.first, LevelsScreen):
            for placement in first.placements:
                warn_of(placement.lesson, placement.problems)

    def _screen_value(self, name: str) -> object:
        told: dict[str, object] = {"level": None, "deal": None, "mistakes": 0, "stars": 0, "solved": False}
        # A cell's own level stays the one on show during a look at the rulebook.
        first = self._session.first
        shown = first.inner if isinstance(first, LevelsScreen) else self._session.screen
        if isinstance(shown, LevelScreen):
            deal, mistakes, stars = shown.inner.so_far()
            told = {"level": shown.lesson.id, "deal": deal, "mistakes": mistakes, "stars": stars}
            told["solved"] = stars > 0
        return told[name] if name in told else super()._screen_value(name)


class Stepper(Surface):
    """A deal's moves one by one, each explained.

    Args:
        deal: The `Deal` whose moves are shown.
        step: How many moves have been made at first.
        seat: The seat at the near edge.
        open_hands: Whether all hands show.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        deal, step, open_hands: As above. A new deal starts at step 0.

    Example:
        >>> deal = new_deal("tikkipokka", players=2, seed=1, moves="keep; keep")
        >>> stepper = Stepper(deal)
        >>> stepper.step = 2
    """

    deal = traits.Instance(Deal)
    step = traits.Int()
    open_hands = traits.Bool()

    def __init__(
        self,
        deal: Deal,
        *,
        step: int = 0,
        seat: int = 0,
        open_hands: bool = True,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        super().__init__(
            lambda visit: BestPlayStepper(visit, deal, step=step, seat=seat, open_hands=open_hands),
            lang,
            **widget,
        )


class Play(Surface):
    """A match against the computer, with the learner in seat 0.

    Args:
        game: "flipswitch" or "tikkipokka".
        match: A `Match` to play on, in place of a new one.
        players: How many seats.
        opponents: A level's name, any object with `choose(view)`, or a list with one for each other seat.
        pace: "slow", "normal", "fast" or "manual".
        rules: House rules, such as `{"promotion": False}`.
        seed: Fixes the deals.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        match: The match so far.

    Example:
        >>> Play("tikkipokka", players=3, opponents="beginner").match.totals
        (0, 0, 0)
    """

    match: Any = traits.Instance(Match)

    def __init__(
        self,
        game: str = "flipswitch",
        *,
        match: Match | None = None,
        players: int = 4,
        opponents: object = "club",
        pace: str = "normal",
        rules: Mapping[str, object] | None = None,
        seed: int | None = None,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        if match is None:
            seated = new_seated_match(game, players, opponents, pace, rules, seed)
        else:
            seated = seated_at(match, opponents, pace)
            ignored = {
                "game": fields.game(game).id not in ("flipswitch", match.deal.game),
                "players": players not in (4, match.deal.players),
                "rules": rules is not None,
                "seed": seed is not None,
            }
            if key := next(filter(ignored.get, ignored), None):
                raise TutorError("ui:match-given", key=key)
        super().__init__(lambda visit: PlayScreen(visit, seated), lang, **widget)


class DealEditor(Surface):
    """Build a deal, play and vary it, share it, or make a lesson of it.

    Args:
        deal: A `Deal` to start from.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        deal: The one at the end of the line on the table, with any gaps filled by the seed.

    Example:
        >>> deal = new_deal("tikkipokka", players=2, seed=1, moves="keep; keep")
        >>> DealEditor(deal).deal == deal
        True
    """

    deal = traits.Instance(Deal)

    def __init__(self, deal: Deal | None = None, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: EditorScreen.on_deal(visit, deal), lang, **widget)


class Referee(Surface):
    """Settle a real table's dispute: who won this trick, or was that card legal?

    Args:
        game: "flipswitch" or "tikkipokka".
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        verdict: The `Verdict` on the trick once all of it is told, or None. Read-only.

    Example:
        >>> referee = Referee("tikkipokka")
    """

    verdict = traits.Instance(Verdict, allow_none=True, read_only=True)

    def __init__(self, game: str = "flipswitch", *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: RefereeScreen(visit, game), lang, **widget)


class ScorePad(Surface):
    """The score sheet of a real table.

    Args:
        game: "flipswitch" or "tikkipokka".
        names: The players, clockwise from the first deal's leader.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        totals: Each player's points. Read-only.

    Example:
        >>> ScorePad("tikkipokka", names=["Ana", "Boris"]).totals
        (0, 0)
    """

    totals = traits.Instance(tuple, read_only=True)

    def __init__(
        self,
        game: str = "flipswitch",
        *,
        names: Iterable[str] | None = None,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        sheet = Sheet.of(game, [""] * 4 if names is None else names)
        super().__init__(lambda visit: ScorePadScreen(visit, sheet), lang, **widget)


class RankingExplorer(Surface):
    """A Flip-Switch hand, sorted under a trump suit that the reader can change.

    Args:
        trump: "S", "H", "D", "C" or None.
        hand: The cards.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        trump, hand: As above.

    Example:
        >>> explorer = RankingExplorer(trump="S", hand="JS JC AS")
    """

    trump = traits.Unicode(allow_none=True)
    hand = traits.Instance(tuple)

    def __init__(
        self,
        *,
        trump: str | None = "H",
        hand: CardsLike = SAMPLE_HAND,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        super().__init__(lambda visit: RankingScreen(visit, trump, hand), lang, **widget)


class ScoreExplorer(Surface):
    """What a Flip-Switch bid scores.

    Args:
        bid: The number of tricks bid.
        tricks: The number taken.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        bid, tricks: As above.

    Example:
        >>> explorer = ScoreExplorer(bid=3, tricks=4)
    """

    bid = traits.Int()
    tricks = traits.Int()

    def __init__(self, *, bid: int = 4, tricks: int = 2, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: ScoreScreen(visit, bid, tricks), lang, **widget)


class PokerComparer(Surface):
    """Which of two poker hands is better, and which card decides.

    Args:
        first: Five cards.
        second: Five others.
        lang: "en", "sr" or "fi"; by default the browser's language.

    Traits:
        first, second: The hands as they are typed.

    Example:
        >>> comparer = PokerComparer("AS AH 9C 6D 2S", "KS KH 9D 9S 2D")
    """

    first = traits.Unicode()
    second = traits.Unicode()

    def __init__(
        self,
        first: CardsLike = SAMPLE_POKER[0],
        second: CardsLike = SAMPLE_POKER[1],
        *,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        super().__init__(lambda visit: PokerScreen(visit, first, second), lang, **widget)
