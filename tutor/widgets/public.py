"""The public widgets: a first screen each, and the traits that Python may read, set, observe and link.

All take `lang`, and pass other keywords, such as `layout`, on to ipywidgets.
"""

import os
from collections.abc import Iterable, Mapping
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
from tutor.ui.kit.visit import Visit
from tutor.ui.routes import screen_for
from tutor.ui.screens.best_play.stepper import BestPlayStepper
from tutor.ui.screens.courses import lesson_screen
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
    """The whole tutor: the courses, play, the deal editor, the referee and the rulebook."""

    def __init__(self, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: screen_for(visit, ""), lang, in_app=True, **widget)


class Hand(Surface):
    """A row of `cards`. Under a `trump` suit they carry Flip-Switch's badges."""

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
    """The felt, on which the reader plays `seat`, or with no `opponents` every seat.

    `deal` changes once for each move, and `refusal` is the IllegalMove just tried.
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
    """A level by its id, a lesson as a file or a dict of its keys, or a course by its game or its folder.

    The traits tell of this attempt at the level on show, not of stored progress.
    """

    level = traits.Unicode(allow_none=True, read_only=True)
    mistakes = traits.Int(read_only=True)
    stars = traits.Int(read_only=True)
    solved = traits.Bool(read_only=True)

    def __init__(
        self, level: str | os.PathLike[str] | Mapping[str, Any], *, lang: str | None = None, **widget: Any
    ) -> None:
        super().__init__(lambda visit: lesson_screen(visit, level), lang, **widget)

    def _screen_value(self, name: str) -> object:
        shown = self._session.screen
        if not isinstance(shown, LevelScreen):  # a level stays the one on show during a look at the rulebook
            shown = self._session.first
        level, stars, mistakes = (
            (shown.lesson.id, shown.stars, shown.mistakes) if isinstance(shown, LevelScreen) else (None, 0, 0)
        )
        told = {"level": level, "mistakes": mistakes, "stars": stars, "solved": stars > 0}
        return told[name] if name in told else super()._screen_value(name)


class Stepper(Surface):
    """Step through the moves of `deal`, seen from `seat`. `step` counts the moves shown."""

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
    """A match against the computer, with the learner in seat 0. `match` is the match so far.

    `opponents` is a level's name, a bot, or a list of them; `pace` is "slow", "normal", "fast" or "manual".
    """

    match: Any = traits.Instance(Match)

    def __init__(
        self,
        game: str | Match = "flipswitch",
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
        if isinstance(game, Match):
            match = game
            game = match.deal.game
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

    `deal` is the deal at the end of the line on the table, with any gaps filled by the seed.
    """

    deal = traits.Instance(Deal)

    def __init__(self, deal: Deal | None = None, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: EditorScreen.on_deal(visit, deal), lang, **widget)


class Referee(Surface):
    """Settle a real table's dispute in `game`: who won this trick, or was that card legal?"""

    verdict = traits.Instance(Verdict, allow_none=True, read_only=True)

    def __init__(self, game: str = "flipswitch", *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: RefereeScreen(visit, game), lang, **widget)


class ScorePad(Surface):
    """The score sheet of a real table. `names` go clockwise from the first deal's leader."""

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
    """A Flip-Switch `hand`, sorted under `trump`: "S", "H", "D", "C" or None."""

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
    """What a Flip-Switch `bid` scores with so many `tricks`."""

    bid = traits.Int()
    tricks = traits.Int()

    def __init__(self, *, bid: int = 4, tricks: int = 2, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: ScoreScreen(visit, bid, tricks), lang, **widget)


class PokerComparer(Surface):
    """Which of two poker hands is better, and which card decides. The traits hold them as typed."""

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
