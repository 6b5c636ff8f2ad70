"""The class report, from the progress files and links that pupils hand in."""

import json
from collections.abc import Sequence
from functools import partial

from tutor.core.errors import TutorError, at
from tutor.files import documents, fields
from tutor.teaching import report
from tutor.teaching.course import Stage, course, taught_games
from tutor.teaching.drills import drilled_rules
from tutor.teaching.progress import Progress
from tutor.text.errors import describe
from tutor.text.words import game_name, rule_title
from tutor.ui.kit.controls import button, drop_zone, link, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import data_table, panel, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.storage import Slot
from tutor.ui.kit.visit import Dialog, Screen, Visit
from tutor.ui.screens.stage import teachers_stages

FORMAT = 1
_PROBLEMS_KEPT = 50


def _read(text: str) -> Sequence[Progress]:
    record = documents.parse_json(text)
    fields.check_format(record, FORMAT)
    return tuple(map(Progress.from_record, fields.items(fields.required(record, "pupils"))))


SLOT = Slot(
    "class",
    _read,
    lambda pupils: json.dumps({"format": FORMAT, "pupils": [each.to_record() for each in pupils]}),
)


class ClassScreen(Screen):
    section = "learn"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.problems: dict[str, str] = {}  # by file

    @classmethod
    def on_link(cls, visit: Visit, packed: str) -> "ClassScreen":
        """Opening a pupil's link hands it in."""
        screen = cls(visit)
        screen._add(report.read_pupil(f"#/class/{packed}", visit.say("ui-link")))
        visit.renamed = "class"
        return screen

    @property
    def pupils(self) -> Sequence[Progress]:
        return self.visit.storage.get(SLOT) or ()

    def _add(self, pupil: Progress) -> None:
        if not self.visit.storage.put(SLOT, report.newest([*self.pupils, pupil])):
            raise TutorError("class:stored-unreadable")

    def _open(self, name: str, data: bytes) -> None:
        self.problems.pop(name, None)
        try:
            with at(file=name[:200]):
                self._add(report.read_pupil(documents.decode(data), name))
        except TutorError as error:
            self.problems = dict(
                [*self.problems.items(), (name[:200], describe(error, self.visit.lang))][-_PROBLEMS_KEPT:]
            )

    def _clear(self) -> None:
        self.visit.storage.put(SLOT, (), replace=True)
        self.visit.show(None)
        self.problems = {}

    def _remove(self, name: str) -> None:
        self.visit.storage.put(SLOT, [pupil for pupil in self.pupils if pupil.name != name])

    def _confirmation(self) -> tuple[str, Child]:
        cancel = button(self.say("ui-cancel"), "cancel", partial(self.visit.show, None))
        sure = button(self.say("class-clear"), "clear-sure", self._clear, "primary")
        return self.say("class-clear"), [h("p", self.say("class-clear-warning")), row(cancel, sure)]

    def _download(self) -> None:
        # Without the mark, Excel misreads every name that is not plain English.
        self.visit.download("class.csv", "\ufeff" + report.as_csv(self.pupils, teachers_stages(self.visit)))

    def _overview(self) -> Node:
        head, *rows = report.overview(self.pupils, teachers_stages(self.visit), self.visit.lang)

        def remove(name: str) -> Node:
            label = self.say("class-remove", name=name)
            return button(
                shape("cross"),
                f"remove:{name}",
                partial(self._remove, name),
                "small",
                "quiet",
                aria_label=label,
            )

        last = h("span.unseen", self.say("class-remove", name=""))
        return data_table(
            self.say("class-title"), [*head, last], [[*cells, remove(cells[0])] for cells in rows]
        )

    def _troubles(self) -> Child:
        lang, items = self.visit.lang, []
        for game, rule, weak, met in report.troubles(self.pupils):
            route = f"{'drill' if rule in drilled_rules(game) else 'rules'}/{game}/{rule}"
            words = f" · {game_name(game, lang)} · {self.say('class-weak', weak=weak, met=met)}"
            items.append(h("li", link(rule_title(game, rule, lang), route), words))
        return bool(items) and panel(self.say("class-troubles"), h("ol.stack", items))

    def _stage(self, stage: Stage) -> Node:
        lang = self.visit.lang
        head = [self.say("class-name"), *(rich(level.title(lang), lang) for level in stage.levels)]
        rows = [
            [pupil.name, *("★" * pupil.stars.get(level.id, 0) or "–" for level in stage.levels)]
            for pupil in self.pupils
        ]
        owner = stage.id.partition("/")[0]
        title = (
            f"{game_name(owner, lang)}: {stage.title(lang)}" if owner in taught_games() else stage.title(lang)
        )
        return h("details.fold", h("summary", title), data_table(title, head, rows), key=f"stage:{stage.id}")

    def announcement(self) -> str:
        return self.say("class-pupils", count=len(self.pupils))

    def draw(self) -> Node:
        visit, pupils = self.visit, self.pupils
        solved = {id for pupil in pupils for id in pupil.stars}
        begun = [
            stage
            for game in taught_games()
            for stage in course(game).stages
            if any(level.id in solved for level in stage.levels)
        ]
        stages, trouble = [*teachers_stages(visit), *begun], visit.storage.trouble(SLOT)
        clear = button(self.say("class-clear"), "clear", partial(visit.show, Dialog(self._confirmation)))
        return h(
            "div.page.class-report",
            visit.heading(self.say("class-title")),
            h("p.lead", self.say("class-about")),
            drop_zone(self.say("class-drop"), "files", self._open),
            trouble and [h("p.note.bad", self.say("class-error-stored-unreadable")), row(clear)],
            [h("p.note.bad", problem) for problem in self.problems.values()],
            bool(pupils)
            and [
                panel(
                    self.announcement(),
                    self._overview(),
                    row(button(self.say("class-csv"), "csv", self._download), clear),
                ),
                self._troubles(),
                bool(stages) and panel(self.say("class-by-level"), h("div", map(self._stage, stages))),
            ],
        )
