"""All that is for a teacher. It leads to answer keys, so no page of a learner's leads here."""

from functools import partial
from urllib.parse import quote

from tutor.teaching.course import Stage, course, taught_games
from tutor.text.words import game_name
from tutor.ui.kit.controls import button, link
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import fold, panel, row
from tutor.ui.kit.sharing import link_to_copy, qr_code
from tutor.ui.kit.visit import Dialog
from tutor.ui.screens.class_report import ClassScreen
from tutor.ui.screens.stage import stage_route, teachers_stages

_COMMANDS = ("tutor serve --host 0.0.0.0 --lessons my-course", "tutor export site --lessons my-course")


def _command(text: str) -> Node:
    """A line breaks between its words only, never at a hyphen."""
    return h("code.command", [(h("span", word), " ") for word in text.split()])


class TeachScreen(ClassScreen):
    def _steps(self) -> Node:
        """Folded away once they have been followed."""
        serve, export = map(_command, _COMMANDS)
        steps = h(
            "ol.steps",
            h("li", self.say("teach-step-write"), " ", link(self.say("teach-editor"), "deals")),
            h("li", self.say("teach-step-folder")),
            h("li", self.say("teach-step-serve"), serve, self.say("teach-step-export"), export),
            h("li", self.say("teach-step-link")),
            h("li", self.say("teach-step-report")),
        )
        title = h("summary", self.say("teach-steps"))
        return panel("", h("details.fold", title, steps, open=not teachers_stages(self.visit), key="steps"))

    def _sharing(self, stage: Stage) -> tuple[str, Child]:
        visit, route = self.visit, stage_route(stage)
        return stage.title(visit.lang), [qr_code(visit, route), link_to_copy(visit, route)]

    def _stages(self, stages: tuple[Stage, ...]) -> Node:
        def item(stage: Stage) -> Node:
            title = stage.title(self.visit.lang)
            share, sheet = self.say("teach-link"), self.say("teach-worksheet")
            show = partial(self.visit.show, Dialog(partial(self._sharing, stage)))
            ways = row(
                button(share, f"share:{stage.id}", show, "small", aria_label=f"{share}: {title}"),
                link(
                    sheet, f"worksheet/{quote(stage.id)}", "button", "small", aria_label=f"{sheet}: {title}"
                ),
            )
            return h("li", link(title, stage_route(stage)), ways)

        return h("ul.stage-list", map(item, stages))

    def draw(self) -> Node:
        visit, own = self.visit, teachers_stages(self.visit)
        built_in = [
            fold(game_name(game, visit.lang), game, self._stages(course(game).stages))
            for game in taught_games()
        ]
        return h(
            "div.page.class-report",
            visit.heading(self.say("teach-title")),
            h("p.lead", self.say("teach-about")),
            self._steps(),
            panel(self.say("teach-stages"), self._stages(own) if own else None, h("div", built_in)),
            h("h2", self.say("class-title")),
            self.report(),
        )
