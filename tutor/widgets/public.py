"""The public widgets: a first screen each, and the traits that Python may read, set, observe and link.

All take `lang`, and pass other keywords, such as `layout`, on to ipywidgets.
"""

import os
from collections.abc import Mapping
from typing import Any

import traitlets

from tutor.core.cards import CardsLike
from tutor.core.deal import Deal
from tutor.games.flipswitch.pages.explorers import SAMPLE_HAND, RankingScreen, ScoreScreen
from tutor.games.tikkipokka.pages.comparer import SAMPLE_POKER, PokerScreen
from tutor.ui.routes import screen_for
from tutor.ui.screens.courses import lesson_screen
from tutor.ui.screens.editor.screen import EditorScreen
from tutor.ui.screens.play.lobby import PlayScreen
from tutor.ui.screens.play.seated import new_seated_match
from tutor.ui.screens.referee.screen import RefereeScreen
from tutor.ui.screens.stepper import StepperScreen
from tutor.widgets.surface import Surface


class App(Surface):
    """The whole tutor: the courses, play, the deal editor, the referee and the rulebook."""

    def __init__(self, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: screen_for(visit, ""), lang, in_app=True, **widget)


class Lesson(Surface):
    """A level of a course by its id, a lesson file by its path, or a whole course by its game's id."""

    def __init__(self, level: str | os.PathLike[str], *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: lesson_screen(visit, level), lang, **widget)


class Stepper(Surface):
    """Step through the moves of `deal`, seen from `seat`. `step` counts the moves shown."""

    _mirrored = ("deal", "step", "open_hands")
    deal = traitlets.Any()
    step = traitlets.Int()
    open_hands = traitlets.Bool()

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
            lambda visit: StepperScreen(visit, deal, step=step, seat=seat, open_hands=open_hands),
            lang,
            **widget,
        )


class Play(Surface):
    """A match against the computer, with the learner in seat 0. `match` is the match so far.

    `opponents` is "beginner", "club" or "expert"; `pace` is "slow", "normal", "fast" or "manual".
    """

    _mirrored = ("match",)
    match = traitlets.Any()

    def __init__(
        self,
        game: str = "flipswitch",
        *,
        players: int = 4,
        opponents: str = "club",
        pace: str = "normal",
        rules: Mapping[str, object] | None = None,
        seed: int | None = None,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        seated = new_seated_match(game, players, opponents, pace, rules, seed)
        super().__init__(lambda visit: PlayScreen(visit, seated), lang, **widget)


class DealEditor(Surface):
    """Build a deal, play and vary it, share it, or make a lesson of it.

    `deal` is the deal at the end of the line on the table, with any gaps filled by the seed.
    """

    _mirrored = ("deal",)
    deal = traitlets.Any()

    def __init__(self, deal: Deal | None = None, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: EditorScreen.on_deal(visit, deal), lang, **widget)


class Referee(Surface):
    """Settle a real table's dispute in `game`: who won this trick, or was that card legal?"""

    def __init__(self, game: str = "flipswitch", *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: RefereeScreen(visit, game), lang, **widget)


class RankingExplorer(Surface):
    """A Flip-Switch `hand`, sorted under `trump`: "S", "H", "D", "C" or None."""

    _mirrored = ("trump", "hand")
    trump = traitlets.Unicode(None, allow_none=True)
    hand = traitlets.Any()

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

    _mirrored = ("bid", "tricks")
    bid = traitlets.Int()
    tricks = traitlets.Int()

    def __init__(self, *, bid: int = 4, tricks: int = 2, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: ScoreScreen(visit, bid, tricks), lang, **widget)


class PokerComparer(Surface):
    """Which of two poker hands is better, and which card decides. The traits hold them as typed."""

    _mirrored = ("first", "second")
    first = traitlets.Unicode()
    second = traitlets.Unicode()

    def __init__(
        self,
        first: CardsLike = SAMPLE_POKER[0],
        second: CardsLike = SAMPLE_POKER[1],
        *,
        lang: str | None = None,
        **widget: Any,
    ) -> None:
        super().__init__(lambda visit: PokerScreen(visit, first, second), lang, **widget)
