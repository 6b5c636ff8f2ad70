"""Start a match, or go on with the one in the browser."""

from functools import partial
from typing import Any

from tutor.bots.players import LEVELS
from tutor.core.cards import shorten
from tutor.core.deal import TableRules
from tutor.core.errors import TutorError
from tutor.core.match import Match
from tutor.files import fields
from tutor.games.flipswitch.engine.rules import HouseRules
from tutor.registry import GAMES
from tutor.ui.kit.controls import button, choice
from tutor.ui.kit.dom import Node, Timer, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import game_choice, house_rules_form, players_choice
from tutor.ui.screens.play.flow import PACES, Sitting, new_sitting
from tutor.ui.screens.play.table import TableScreen
from tutor.ui.table.cards import fan

SLOT = Slot("match", Sitting.unpacked, Sitting.packed)


class PlayScreen(Screen):
    """Given a sitting, as in a notebook, it neither resumes from the browser nor saves to it."""

    section = "play"

    def __init__(self, visit: Visit, sitting: Sitting | None = None) -> None:
        super().__init__(visit)
        self.saving = sitting is None
        self.table: TableScreen | None = None
        self.choosing = True
        self.rules: TableRules
        self.trouble: str | None = None
        self.game, self.players, self.rules, self.opponents, self.pace = (
            "flipswitch",
            4,
            HouseRules(),
            "club",
            "normal",
        )
        if sitting is None:
            sitting, why = visit.storage.get(SLOT), visit.storage.trouble(SLOT)
            self.trouble = why and f"play-save-{why}"
        if sitting:
            self._seat(sitting)

    def _seat(self, sitting: Sitting) -> None:
        leave = ("play-new-match", partial(self._choose, True))
        self.table, self.choosing = TableScreen(self.visit, sitting, leave, self._save), False
        deal = sitting.deal
        self.game, self.players, self.rules = deal.game, deal.players, deal.setup.rules
        self.opponents, self.pace = sitting.opponents, sitting.pace

    def _choose(self, choosing: bool) -> None:
        self.choosing, self.visit.turned = choosing, True

    def _save(self, sitting: Sitting) -> None:
        self.pace = sitting.pace
        if self.saving:
            self.visit.storage.put(SLOT, sitting, replace=bool(self.visit.storage.trouble(SLOT)))

    @property
    def match(self) -> Match | None:
        return self.table.sitting.match if self.table else None

    @match.setter
    def match(self, match: object) -> None:
        if not isinstance(match, Match):
            raise TutorError("play:not-a-match", typed=shorten(match))
        self._seat(Sitting(match, self.opponents, self.pace))

    def _start(self) -> None:
        rules = fields.changed_rules(self.rules)
        sitting = new_sitting(self.game, self.players, self.opponents, self.pace, rules)
        self.trouble = None
        self._seat(sitting)
        self._save(sitting)
        self._choose(False)

    def _pick_game(self, game: str) -> None:
        self.rules = self.rules if game == self.game else GAMES[game].usual_rules
        self.game, self.players = game, min(self.players, max(GAMES[game].hand_sizes))

    @property
    def _shown(self) -> TableScreen | None:
        return None if self.choosing else self.table

    def timer(self) -> Timer | None:
        return self._shown.timer() if self._shown else None

    def announcement(self) -> str:
        return self._shown.announcement() if self._shown else ""

    def saved(self) -> Any:
        return self._shown.saved() if self._shown else None

    def restore(self, saved: Any) -> None:
        if self.table:
            self.table.restore(saved | {"moves": []})

    def draw(self) -> Node:
        if self._shown:
            return self._shown.draw()
        visit = self.visit
        unfinished = self.table is not None and not self.table.sitting.over
        levels = {level: self.say(f"play-level-{level}") for level in LEVELS}
        paces = {pace: self.say(f"play-pace-{pace}") for pace in PACES}
        form = panel(
            "",
            game_choice(visit, self.game, self._pick_game),
            players_choice(visit, self.game, self.players, partial(setattr, self, "players")),
            choice(
                self.say("play-opponents"),
                "opponents",
                levels,
                self.opponents,
                partial(setattr, self, "opponents"),
            ),
            h("p.lead", self.say(f"play-level-{self.opponents}-about")),
            choice(self.say("play-pace"), "pace", paces, self.pace, partial(setattr, self, "pace")),
            house_rules_form(visit, self.rules, partial(setattr, self, "rules")),
            self.trouble and h("p.note.bad", self.say(self.trouble)),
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
