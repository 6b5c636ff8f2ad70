"""The end of a quick path: what the learner now knows, and where to take it."""

from tutor.teaching.course import course
from tutor.text.words import game_name
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, link, shape, tool_link
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.visit import Visit


def ready_page(visit: Visit, game: str) -> Node:
    skipped, points = _skipped(visit, game), visit.say(f"learn-known-{game}").split("\n")
    known = [
        h("li", h("span", "•", aria_hidden="true") if skipped else shape("tick"), point) for point in points
    ]
    return h(
        "div.page.explorer",
        h("p.crumb", back_link(game_name(game, visit.lang), f"learn/{game}")),
        visit.heading(visit.say("learn-quick-path" if skipped else "learn-ready")),
        skipped,
        panel(visit.say("learn-taught" if skipped else "learn-known"), h("ul.known", known)),
        h("div.book-tools", _ways(visit, game)),
        row(stored_progress.export_button(visit, "learn-export-progress")),
    )


def _skipped(visit: Visit, game: str) -> Child:
    stars = stored_progress.progress(visit).stars
    if not (skipped := [id for id in course(game).quick if id not in stars]):
        return None
    back = link(visit.say("learn-continue"), f"quick/{skipped[0]}", "button", key="skipped")
    return h("div.note.stack", h("p", visit.say("learn-skipped", count=len(skipped))), row(back))


def _ways(visit: Visit, game: str) -> Child:
    whole = course(game)
    pages = [(f"quick/{id}", "learn-rare-path", "learn-rare-about") for id in whole.rare[:1]]
    pages += [
        (f"exam/{game}", "exam-name", "learn-exam-about"),
        (f"summary/{game}", "rule-page-summary", "book-summary-about"),
        ("score", "score-title", "score-about"),
    ]
    ways = [tool_link(visit.say(name), visit.say(about), route, key=route) for route, name, about in pages]
    for level in whole.named(whole.full_deals):
        route = f"level/{level.id}"
        about = visit.say(f"lesson-goal-{level.goal.type}")
        ways.append(tool_link(level.title(visit.lang), about, route, key=route))
    return ways
