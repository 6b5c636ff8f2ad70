"""The public widgets: a first screen each, and the traits that Python may read, set, observe and link.

All take `lang`, and pass other keywords, such as `layout`, on to ipywidgets.
"""

from typing import Any

import traitlets

from tutor.core.cards import CardsLike
from tutor.core.deal import Deal
from tutor.widgets.routes import screen_for
from tutor.widgets.screens.explorers import SAMPLE_HAND, SAMPLE_POKER, PokerScreen, RankingScreen, ScoreScreen
from tutor.widgets.screens.stepper import StepperScreen
from tutor.widgets.surface import Surface


class App(Surface):
    """The whole tutor: the courses, play, the deal editor, the referee and the rulebook."""

    def __init__(self, *, lang: str | None = None, **widget: Any) -> None:
        super().__init__(lambda visit: screen_for(visit, ""), lang, in_app=True, **widget)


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
