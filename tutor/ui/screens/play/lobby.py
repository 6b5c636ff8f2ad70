"""Start a match, or go on with the one in the browser."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.art.canvas import Picture
from tutor.bots.players import LEVELS
from tutor.core.match import Match
from tutor.files.matches import MAX_DEALS, new_match
from tutor.registry import FIRST_GAME, GAMES
from tutor.ui.kit.controls import button, choice
from tutor.ui.kit.dom import Node, Timer, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import game_choice, house_rules_form, players_choice
from tutor.ui.screens.play.seated import SeatedMatch, new_seated_match, seated_at
from tutor.ui.screens.play.table import TableScreen, pace_choice
from tutor.ui.table.felt import fan


def _only_moved(seated: SeatedMatch) -> bool:
    """Reading replays the whole match. That is done as each deal starts; a legal move cannot spoil it."""
    return bool(seated.deal.moves) and len(seated.match.deals) < MAX_DEALS


SLOT = Slot("match", SeatedMatch.unpacked, SeatedMatch.packed, _only_moved)


class PlayScreen(Screen):
    """Given a seated, as in a notebook, it neither resumes from the browser nor saves to it."""

    fleeting = ("saving",)

    def __init__(self, visit: Visit, seated: SeatedMatch | None = None) -> None:
        super().__init__(visit)
        self.saving = seated is None
        self.table: TableScreen | None = None
        self.game = FIRST_GAME
        self.players = 4
        self.rules = GAMES[FIRST_GAME].usual_rules
        self.opponents = "club"
        self.pace = "normal"
        if seated := seated or visit.storage.get(SLOT):
            self._seat(seated)
        self.choosing = self.table is None

    def _seat(self, seated: SeatedMatch) -> None:
        self.table = TableScreen(self.visit, seated, ("play-new-match", self._leave), self._save)
        self._offer_alike(seated)

    def _offer_alike(self, seated: SeatedMatch) -> None:
        deal = seated.deal
        self.game = deal.game
        self.players = deal.players
        self.rules = deal.setup.rules
        self.pace = seated.pace
        self.opponents = seated.opponents if isinstance(seated.opponents, str) else self.opponents

    def _leave(self) -> None:
        assert self.table is not None
        seated = self.table.seated
        if isinstance(seated.opponents, str):
            self._offer_alike(seated)
            self._choose(True)
        else:  # the lobby has no place for an author's own bots
            deal = seated.deal
            self.match = new_match(deal.game, names=deal.names, rules=deal.setup.rules.changed())

    def _choose(self, choosing: bool) -> None:
        self.choosing = choosing
        self.visit.turned = True

    def _save(self, seated: SeatedMatch, *, asked: bool = False) -> None:
        """What cannot be read is left as it is until the learner starts another match."""
        if self.saving:
            self.visit.storage.put(SLOT, seated, replace=asked and bool(self.visit.storage.trouble(SLOT)))

    def follow(self) -> None:
        stored = self.visit.storage.get(SLOT) if self.saving else None
        if stored and self.table is None:
            self._seat(stored)
        elif stored and self.table and stored != self.table.seated:
            self.table.follow_to(stored)

    def layers(self) -> list[Callable[[], object]]:
        if self.table is None:
            return []
        return [partial(self._choose, False)] if self.choosing else self.table.layers()

    @property
    def match(self) -> Match | None:
        return self.table.seated.match if self.table else None

    @match.setter
    def match(self, match: object) -> None:
        assert self.table is not None
        self._seat(seated_at(match, self.table.seated.opponents, self.table.seated.pace))
        self.choosing = False

    def _start(self) -> None:
        seated = new_seated_match(self.game, self.players, self.opponents, self.pace, self.rules.changed())
        self._save(seated, asked=True)
        self._seat(seated)
        self._choose(False)

    def _pick_game(self, game: str) -> None:
        self.rules = self.rules if game == self.game else GAMES[game].usual_rules
        self.game = game
        self.players = min(self.players, max(GAMES[game].hand_sizes))

    @property
    def _shown(self) -> TableScreen | None:
        return None if self.choosing else self.table

    def timer(self) -> Timer | None:
        return self._shown.timer() if self._shown else None

    def still(self) -> Picture | None:
        return self.table.still() if self.table else None

    def announcement(self) -> str:
        return self._shown.announcement() if self._shown else ""

    def saved(self) -> Any:
        return super().saved() | {"had_table": self.table is not None}

    def restore(self, saved: Any) -> None:
        if saved["had_table"] == (self.table is not None):  # or another tab has started a match since
            super().restore(saved)

    def draw(self) -> Node:
        if self._shown:
            return self._shown.draw()
        visit, trouble = self.visit, self.saving and self.visit.storage.trouble(SLOT)
        unfinished = self.table is not None and not self.table.seated.over
        levels = {level: self.say(f"play-level-{level}") for level in LEVELS}
        pick_opponents = partial(setattr, self, "opponents")
        form = panel(
            "",
            game_choice(visit, self.game, self._pick_game),
            players_choice(visit, self.game, self.players, partial(setattr, self, "players")),
            choice(self.say("play-opponents"), "opponents", levels, self.opponents, pick_opponents),
            h("p.lead", self.say(f"play-level-{self.opponents}-about")),
            pace_choice(visit, self.pace, partial(setattr, self, "pace")),
            house_rules_form(visit, self.rules, partial(setattr, self, "rules")),
            trouble and h("p.note.bad", self.say(f"play-save-{trouble}")),
            unfinished and h("p.note", self.say("play-replaces")),
            row(
                button(self.say("play-start"), "start", self._start, "primary"),
                self.table is not None
                and button(self.say("play-resume"), "resume", partial(self._choose, False)),
            ),
        )
        poster = h(
            "div.baize.poster",
            fan(self.game, visit.lang),
            h("p", self.say(f"play-aim-{self.game}")),
            h("p", self.say("play-fair")),
        )
        return h("div.page.lobby", visit.heading(self.say("play-heading")), h("div.columns", form, poster))
