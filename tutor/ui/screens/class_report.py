"""The class report, from the progress files and links that pupils hand in."""

from collections.abc import Sequence
from functools import partial

from tutor.core.errors import TutorError
from tutor.files import documents
from tutor.files.listing import natural
from tutor.teaching import handed_in, report
from tutor.teaching.course import Stage, course, taught_games
from tutor.teaching.drills import drilled_rules
from tutor.teaching.progress import Progress, name_key
from tutor.teaching.pupils import News, Pupils, Work, joined, labelled, take_in
from tutor.text.errors import describe
from tutor.text.words import game_name, isolated, rule_title
from tutor.ui import stored_report
from tutor.ui.kit.controls import button, confirm, drop_zone, folder_picker, link, select
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import data_table, panel, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Dialog, Screen, Visit
from tutor.ui.screens.learners import tally
from tutor.ui.screens.stage import teachers_stages

MOST_PUPILS = 500
_NAMES_IN_SIGHT = 8


def _place_of(pupil: Progress, pupils: Pupils) -> int | None:
    """Another tab may have changed the rows since this one was chosen."""
    return next((place for place, its in enumerate(pupils) if its == pupil or its.shares_id(pupil)), None)


def _without(pupil: Progress, pupils: Pupils) -> Pupils:
    place = _place_of(pupil, pupils)
    return tuple(its for each, its in enumerate(pupils) if each != place)


def _with_joined(kept: Progress, other: Progress, pupils: Pupils) -> Pupils:
    rest, gone = list(_without(other, pupils)), _place_of(other, pupils)
    place = _place_of(kept, tuple(rest))
    if place is None or gone is None:
        return pupils
    rest[place] = joined(rest[place], pupils[gone])
    return tuple(rest)


class ClassScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.news: list[list[str]] = []  # of what was given last, each as the fields of a `News`
        self.refusals: list[str] = []
        self.stage_id = ""  # whose levels are on show
        self.partner = ""  # the row that the one in the window would be joined with

    @classmethod
    def on_link(cls, visit: Visit, packed: str) -> "ClassScreen":
        """Opening a pupil's link hands it in."""
        screen = cls(visit)
        screen._add([handed_in.read_link(packed, visit.say("ui-link"))])
        visit.renamed = "class"
        return screen

    @property
    def pupils(self) -> Pupils:
        return stored_report.pupils(self.visit)

    def _add(self, works: Sequence[Work]) -> None:
        news = take_in(self.pupils, works, MOST_PUPILS)[1]
        stored_report.update(self.visit, lambda pupils: take_in(pupils, works, MOST_PUPILS)[0])
        self.news += map(list, news)

    def _open(self, files: Sequence[tuple[str, bytes | None]], first: bool) -> None:
        if first:
            self._forget_news()
        inbox = handed_in.Inbox()
        for name, data in files:
            inbox.put_file(name, data)
        self.refusals += [describe(problem, self.visit.lang) for problem in inbox.problems]
        try:
            if inbox.works:
                self._add(inbox.works)
        except TutorError as error:
            names = ", ".join(dict.fromkeys(work.file for work in inbox.works))
            self.refusals.append(self.say("error-at", place=names, message=describe(error, self.visit.lang)))

    def _forget_news(self) -> None:
        self.news = []
        self.refusals = []

    def _clear(self) -> None:
        stored_report.clear(self.visit)
        self._forget_news()

    def _confirm_clear(self) -> None:
        warning = self.say("class-clear-warning")
        confirm(self.visit, "class-clear", warning, "class-clear", "clear-sure", self._clear)

    def _others(self, label: str) -> dict[str, Progress]:
        return {other: its for other, its in labelled(self.pupils).items() if other != label}

    def _edit(self, label: str, pupil: Progress) -> None:
        name = name_key(pupil.name)
        namesakes = (other for other, its in self._others(label).items() if name_key(its.name) == name)
        self.partner = next(namesakes, "")
        self.visit.show(Dialog(partial(self._row_window, label, pupil)))

    def _row_window(self, label: str, pupil: Progress) -> tuple[str, Child]:
        others = self._others(label)

        def change(how: partial[Pupils]) -> None:
            stored_report.update(self.visit, how)
            self.visit.show(None)
            self._forget_news()

        partner = others.get(self.partner)
        join = partial(change, partial(_with_joined, pupil, partner)) if partner else None
        options = {"": "–"} | {other: other for other in others}
        pick = partial(setattr, self, "partner")
        joining = h(
            "div.link-row",
            select(self.say("class-join-with"), "partner", options, self.partner, pick),
            button(self.say("class-join"), "join", join, "primary"),
        )
        return label, [
            h("p", tally(self.visit, pupil)),
            bool(others) and [joining, h("p.lead", self.say("class-join-about", name=isolated(pupil.name)))],
            row(button(self.say("class-remove"), "remove", partial(change, partial(_without, pupil)))),
        ]

    def _download_table(self) -> None:
        table = report.for_excel(self.pupils, teachers_stages(self.visit), self.visit.lang)
        self.visit.download("class.csv", table)

    def _save(self) -> None:
        self.visit.download("trick-tutor-class.toml", documents.dumps(handed_in.report_record(self.pupils)))

    def _news(self) -> Child:
        notes = []
        for outcome in report.OUTCOMES:
            names = [isolated(each.pupil) for each in map(News._make, self.news) if each.outcome == outcome]
            names.sort(key=natural)
            title = h("strong", self.say(f"class-news-{outcome}"), f" ({len(names)})")
            tone = {"added": "good", "replaced": "good", "refused": "bad"}.get(outcome)
            if len(names) > _NAMES_IN_SIGHT:
                notes.append(h("details.note", h("summary", title), ", ".join(names), mods=[tone]))
            elif names:
                notes.append(h("p.note", title, ": ", ", ".join(names), mods=[tone]))
        return [notes, [h("p.note.bad", refusal) for refusal in self.refusals]]

    def _overview(self) -> Node:
        head, *rows = report.overview(self.pupils, teachers_stages(self.visit), self.visit.lang)
        table = [
            [button(label, f"row:{label}", partial(self._edit, label, pupil), "pupil"), *cells]
            for (label, *cells), pupil in zip(rows, self.pupils, strict=True)
        ]
        return data_table(self.say("class-title"), head, table)

    def _troubles(self) -> Child:
        lang, items = self.visit.lang, []
        for game, rule, weak, met in report.troubles(self.pupils):
            route = f"{'drill' if rule in drilled_rules(game) else 'rules'}/{game}/{rule}"
            words = f" · {game_name(game, lang)} · {self.say('class-weak', weak=weak, met=met)}"
            items.append(h("li", link(rule_title(game, rule, lang), route), words))
        return bool(items) and panel(self.say("class-troubles"), h("ol.stack", items))

    def _stages_begun(self) -> list[tuple[Stage, str]]:
        """With their titles. The teacher's own always count."""
        lang, solved = self.visit.lang, {id for pupil in self.pupils for id in pupil.stars}
        return [(stage, stage.title(lang)) for stage in teachers_stages(self.visit)] + [
            (stage, f"{game_name(game, lang)}: {stage.title(lang)}")
            for game in taught_games()
            for stage in course(game).stages
            if any(level.id in solved for level in stage.levels)
        ]

    def _by_level(self) -> Child:
        if not (begun := self._stages_begun()):
            return None
        lang, titles = self.visit.lang, {stage.id: title for stage, title in begun}
        stage, title = next((each for each in begun if each[0].id == self.stage_id), begun[0])
        head = [self.say("class-name"), *(rich(level.title(lang), lang) for level in stage.levels)]
        rows = [
            [label, *("★" * pupil.stars.get(level.id, 0) or "–" for level in stage.levels)]
            for label, pupil in labelled(self.pupils).items()
        ]
        pick = select(self.say("class-stage"), "stage", titles, stage.id, partial(setattr, self, "stage_id"))
        return panel(self.say("class-by-level"), pick, data_table(title, head, rows))

    def announcement(self) -> str:
        return self.say("class-pupils", count=len(self.pupils))

    def report(self) -> Child:
        trouble = self.visit.storage.trouble(stored_report.SLOT)
        clear = button(self.say("class-clear"), "clear", self._confirm_clear)
        save = button(self.say("class-save"), "save", self._save, "primary")
        table = bool(self.pupils) and panel(
            self.announcement(),
            self._overview(),
            h("p.lead", self.say("class-keep")),
            row(save, button(self.say("class-csv"), "csv", self._download_table), clear),
        )
        return [
            h("p.lead", self.say("class-about")),
            drop_zone(self.say("class-drop"), "files", self._open),
            row(folder_picker(self.say("class-folder"), "folder", self._open)),
            trouble and [h("p.note.bad", self.say("class-error-stored-unreadable")), row(clear)],
            self._news(),
            table and [table, self._troubles(), self._by_level()],
        ]

    def draw(self) -> Node:
        return h("div.page.class-report", self.visit.heading(self.say("class-title")), self.report())
