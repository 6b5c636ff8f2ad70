"""The end of a quick path: what the learner now knows, and where to take it."""

from tutor.teaching.course import course
from tutor.text.words import game_name
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, link, shape, tool_link
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.visit import Screen, Visit


class ReadyScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        self.game = game

    def draw(self) -> Node:
        game = self.game
        skipped, points = self._skipped(), self.say(f"learn-known-{game}").split("\n")
        known = [
            h("li", h("span", "•", aria_hidden="true") if skipped else shape("tick"), point)
            for point in points
        ]
        return h(
            "div.page.explorer",
            h("p.crumb", back_link(game_name(game, self.visit.lang), f"learn/{game}")),
            self.visit.heading(self.say("learn-quick-path" if skipped else "learn-ready")),
            skipped,
            panel(self.say("learn-taught" if skipped else "learn-known"), h("ul.known", known)),
            h("div.book-tools", self._ways()),
            row(stored_progress.export_button(self.visit, "learn-export-progress")),
        )

    def _skipped(self) -> Child:
        stars = stored_progress.progress(self.visit).stars
        if not (skipped := [id for id in course(self.game).quick if id not in stars]):
            return None
        back = link(self.say("learn-continue"), f"quick/{skipped[0]}", "button", key="skipped")
        return h("div.note.stack", h("p", self.say("learn-skipped", count=len(skipped))), row(back))

    def _ways(self) -> Child:
        whole = course(self.game)
        pages = [(f"quick/{id}", "learn-rare-path", "learn-rare-about") for id in whole.rare[:1]]
        pages += [
            (f"exam/{self.game}", "exam-name", "learn-exam-about"),
            (f"summary/{self.game}", "rule-page-summary", "book-summary-about"),
            ("score", "score-title", "score-about"),
        ]
        ways = [tool_link(self.say(name), self.say(about), route, key=route) for route, name, about in pages]
        for level in whole.named(whole.full_deals):
            route = f"level/{level.id}"
            about = self.say(f"lesson-goal-{level.goal.type}")
            ways.append(tool_link(level.title(self.visit.lang), about, route, key=route))
        return ways
