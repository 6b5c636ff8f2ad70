"""The pad: the names, the deal being entered, and the sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tutor.art.canvas import Picture
from tutor.art.pictures import figures_picture
from tutor.core.chance import fresh_seed
from tutor.core.errors import TutorError, error_of
from tutor.files import fields
from tutor.registry import GAMES
from tutor.text.catalogue import has_message
from tutor.text.errors import describe
from tutor.text.narration import tell
from tutor.text.voice import Line, Voice
from tutor.text.words import game_name, signed
from tutor.ui.kit.controls import button, confirm, link, shape, text_field
from tutor.ui.kit.dom import Child, Node, h, stamp
from tutor.ui.kit.layout import data_table, panel, row
from tutor.ui.kit.prose import told
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import game_choice, players_choice, real_table_tabs
from tutor.ui.screens.score.parts import Entry, PadParts
from tutor.ui.screens.score.sheet import Sheet

SLOT = Slot("score", Sheet.loads, Sheet.dumps)


def sheet_in_use(visit: Visit) -> Sheet | None:
    return visit.given_sheet or visit.storage.get(SLOT)


class ScorePadScreen(Screen):
    """Given a sheet, as in a notebook, it neither resumes from the browser nor saves to it."""

    fleeting = ("saving",)

    def __init__(self, visit: Visit, sheet: Sheet | None = None) -> None:
        super().__init__(visit)
        self.saving = sheet is None
        stored = visit.storage.get(SLOT)
        self.sheet = sheet or stored or Sheet.of(PadParts.games()[0], [""] * 4)
        visit.given_sheet = sheet or visit.given_sheet
        self.naming = not (any(sheet.names) if sheet else stored)
        self.game = self.sheet.game  # this and the names are as the form of names has them
        self.names = list(self.sheet.names)
        self.correcting: int | None = None  # a row's index
        self.correction: Entry = {}
        self.explained = -1  # the row whose arithmetic is shown
        self.removed: list[tuple[int, int, Entry]] = []  # for Undo: a sheet's id, an index, its row
        self.tried = False  # the entry was refused, so say what it lacks
        self.stamp = stamp()

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheet.standing()[1]

    def still(self) -> Picture:
        sheet, lang = self.sheet, self.visit.lang
        rows = [[self.say("play-deal"), *map(Voice(lang, sheet.names).name, range(len(sheet.names)))]]
        for number, scoring in enumerate(sheet.scorings(lang), 1):
            rows.append([str(number), *map(signed, scoring.points)])
        rows.append([self.say("play-total"), *map(signed, self.totals)])
        return figures_picture(game_name(sheet.game, lang), rows, lang)

    def follow(self) -> None:
        stored = self.visit.storage.get(SLOT) if self.saving else None
        if stored and stored != self.sheet:
            if stored.rows != self.sheet.rows or len(stored.names) != len(self.sheet.names):
                self._close_row()
            self.sheet = stored

    def _keep(self, sheet: Sheet, *, asked: bool = False) -> None:
        if self.saving:
            self.visit.storage.put(SLOT, sheet, replace=asked and bool(self.visit.storage.trouble(SLOT)))
        else:
            self.visit.given_sheet = sheet
        self.sheet = sheet

    def layers(self) -> list[Callable[[], object]]:
        begun = self.visit.storage.get(SLOT) is not None
        return [self._close_forms] if self.correcting is not None or (self.naming and begun) else []

    def _close_forms(self) -> None:
        self.naming = False
        self.correcting = None
        self.tried = False
        self.visit.turned = True

    def _ask_names(self) -> None:
        self._close_forms()
        self.naming = True
        self.game = self.sheet.game
        self.names = list(self.sheet.names)

    def _set_game(self, game: str) -> None:
        self.game = game
        self.names = self.names[: max(GAMES[game].hand_sizes)]

    def _set_players(self, players: int) -> None:
        self.names = (self.names + [""] * players)[:players]

    def _start(self) -> None:
        self._keep(Sheet.of(self.game, self.names, id=fresh_seed()), asked=True)
        self.explained = -1
        self._close_forms()

    def _rename(self) -> None:
        self._keep(self.sheet.changed(names=self.names))
        self._close_forms()

    def _confirm_start(self) -> None:
        warning = self.say("score-replaces")
        confirm(self.visit, "play-new-match", warning, "score-start", "start-sure", self._start)

    def _names_form(self) -> Node:
        visit, sheet = self.visit, self.sheet

        def type_name(seat: int, text: str) -> None:
            self.names[seat : seat + 1] = [text[: fields.MAX_NAME + 1]]

        names = [
            text_field(
                self.say("word-player", number=seat + 1), f"name:{seat}", name, partial(type_name, seat)
            )
            for seat, name in enumerate(self.names)
        ]
        begun = sheet.rows or sheet.entry != Sheet.of(sheet.game, sheet.names).entry
        same_table = begun and (self.game, len(self.names)) == (sheet.game, len(sheet.names))
        over = sheet.standing()[2]
        start = self._confirm_start if begun and not over else self._start
        trouble = self.saving and visit.storage.trouble(SLOT)
        return panel(
            "",
            game_choice(visit, self.game, self._set_game, PadParts.games()),
            players_choice(visit, self.game, len(self.names), self._set_players),
            h("p.lead", self.say("score-names-about")),
            h("div.pad-names", names),
            trouble and h("p.note.bad", self.say(f"play-save-{trouble}")),
            row(
                bool(same_table)
                and button(self.say("score-go-on"), "rename", self._rename, "" if over else "primary"),
                button(self.say("score-start"), "start", start, "primary" if over or not same_table else ""),
            ),
        )

    @property
    def _entry(self) -> Entry:
        return self.sheet.entry if self.correcting is None else self.correction

    def _put(self, entry: Entry) -> None:
        if self.correcting is None:
            self._keep(replace(self.sheet, entry=entry))
        else:
            self.correction = entry

    def _fault(self) -> TutorError | None:
        voice = Voice(self.visit.lang, self.sheet.shown_names)
        return error_of(lambda: PadParts.of(self.sheet.game).score(self._entry, voice))

    def _enter(self) -> None:
        self.tried = self._fault() is not None
        if not self.tried:
            index = len(self.sheet.rows) if self.correcting is None else self.correcting
            self._replace_row(index, [self._entry])
            self.explained = index
            self.removed = []

    def _replace_row(self, index: int, rows: list[Entry]) -> None:
        sheet = self.sheet
        entry = sheet.entry if self.correcting is not None else None
        rows = [*sheet.rows[:index], *rows, *sheet.rows[index + 1 :]]
        self._keep(sheet.changed(rows=rows, entry=entry))
        self.tried = False
        self._close_row()

    def _close_row(self) -> None:
        """The rows have changed, so a row's index may mean another deal."""
        self.correcting = None
        self.explained = -1
        self.stamp = stamp()

    def _remove(self, index: int) -> None:
        self.removed.append((self.sheet.id, index, self.sheet.rows[index]))
        self._replace_row(index, [])

    def _put_back(self) -> None:
        _, index, entry = self.removed[-1]
        self._keep(self.sheet.changed(rows=[*self.sheet.rows[:index], entry, *self.sheet.rows[index:]]))
        self.removed.pop()
        self.stamp = stamp()

    def _removal(self) -> Child:
        if not self.removed or self.removed[-1][0] != self.sheet.id or self.correcting is not None:
            return None
        said = h("span", self.say("score-removed", number=self.removed[-1][1] + 1), role="status")
        return h("div.note", row(said, button(self.say("ui-undo"), "undo", self._put_back, stamp=self.stamp)))

    def _correct(self, index: int) -> None:
        self._close_forms()
        self.correcting = index
        self.correction = self.sheet.rows[index]
        self.explained = index
        self.stamp = stamp()

    def _deal_form(self, voice: Voice) -> Node:
        sheet, parts, correcting = self.sheet, PadParts.of(self.sheet.game), self.correcting
        index = len(sheet.rows) if correcting is None else correcting
        seats, fault = sheet.seats(index), self.tried and self._fault()
        more = correcting is not None and [
            button(self.say("ui-cancel"), "cancel-correction", self._close_forms),
            button(self.say("score-remove"), "remove", partial(self._remove, index), stamp=self.stamp),
        ]
        return panel(
            self.say("score-deal" if correcting is None else "score-correct", number=index + 1),
            parts.form(self._entry, seats, voice, self._put),
            h("p.note.bad", describe(fault, voice.lang), role="alert") if fault else None,
            row(button(self.say("score-enter"), "enter", self._enter, "primary", stamp=self.stamp), more),
        )

    def _table(self, voice: Voice) -> Child:
        sheet = self.sheet
        counted, totals, end = sheet.standing()
        rows: list[list[Child]] = []
        for index, scoring in enumerate(sheet.scorings(voice.lang)):
            label = self.say("score-correct", number=index + 1)
            edit = button(
                [index + 1, " ✎"], f"row:{index}", partial(self._correct, index), "small", aria_label=label
            )
            tag = "span" if index < counted else "s"
            cells = zip(scoring.points, scoring.notes, strict=True)
            rows.append(
                [edit, *([h(tag, signed(points)), note and h("span.made", note)] for points, note in cells)]
            )
        winners = end.winners if end else ()
        sums = [
            [seat in winners and shape("trophy", "lit"), h("strong", signed(total))]
            for seat, total in enumerate(totals)
        ]
        rows.append([self.say("play-total"), *sums])
        head = [self.say("play-deal"), *(h("span.name", voice.name(seat)) for seat in range(len(totals)))]
        late = counted < len(sheet.rows) and h("p.note", self.say("score-ended-earlier", number=counted))
        legend = f"score-legend-{sheet.game}"
        return [
            h("div", data_table(self.say("play-scores"), head, rows), mods=[len(totals) > 4 and "crowded"]),
            has_message(legend) and h("p.lead", self.say(legend)),
            late,
        ]

    def _ending(self) -> list[Line]:
        end = self.sheet.standing()[2]
        return list(tell([end], self.sheet.game, self.sheet.shown_names, self.visit.lang)) if end else []

    def _arithmetic(self) -> Sequence[Line]:
        scorings = self.sheet.scorings(self.visit.lang)
        return scorings[self.explained].arithmetic if -len(scorings) <= self.explained < len(scorings) else ()

    def announcement(self) -> str:
        return " ".join(line.text for line in (*self._ending(), *self._arithmetic()))

    def draw(self) -> Node:
        visit, sheet, voice = self.visit, self.sheet, Voice(self.visit.lang, self.sheet.shown_names)
        referee = f"score/referee/{sheet.game}" if sheet_in_use(visit) else "referee"
        tabs = real_table_tabs(visit, "score", referee)
        if self.naming:
            return h("div.page.pad", tabs, self._names_form())
        tools = [
            not tabs and link(self.say("ui-referee"), referee, "button", "small", key="referee"),
            button(self.say("score-names"), "names", self._ask_names, "small"),
        ]
        ending, arithmetic = self._ending(), self._arithmetic()
        again = row(button(self.say("play-new-match"), "new-match", self._ask_names, "primary"))
        return h(
            "div.page.pad",
            h("div.pad-head", tabs or h("strong", game_name(sheet.game, visit.lang)), row(tools)),
            self._removal(),
            bool(ending) and h("div.note.good.stack.pad-end", told(visit, sheet.game, ending), again),
            (self.correcting is not None or not ending) and self._deal_form(voice),
            bool(sheet.rows)
            and panel("", self._table(voice), told(visit, sheet.game, arithmetic, chips=False)),
        )
