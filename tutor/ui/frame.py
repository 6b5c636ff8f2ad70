"""What surrounds every screen: the menu, the languages, notices and dialogs."""

from collections.abc import Callable
from functools import cache, partial

from tutor.text import LANGUAGES, say
from tutor.ui.kit.controls import back_link, button, link, shape
from tutor.ui.kit.dom import Action, Node, h
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Dialog, Visit

# The menu's entries, each with the kinds of route that it stands for. Any other route is under the first.
SECTIONS = {
    "learn": (),
    "play": ("play",),
    "deals": ("deals", "deal"),
    "referee": ("referee", "score"),
    "rules": ("rules", "summary", "glossary", "explore"),
}


def frame(
    visit: Visit,
    body: Node,
    *,
    route: str,
    came_from: str,
    away: bool,
    landmarks: bool,
    announcement: str,
    choose_language: Callable[[str], None],
) -> Node:
    """A notebook has landmarks of its own. `away` is for a lone widget that has followed a link."""
    section = next((name for name, kinds in SECTIONS.items() if route.partition("/")[0] in kinds), "learn")
    way_back = _way_back(visit, came_from) if section == "rules" else None
    if visit.in_app:
        menu = [_menu(visit.lang, section, landmarks), _languages(visit, choose_language)]
        bar = h("header.bar.menu" if landmarks else "div.bar.menu", menu)
    else:
        bar = h("div.bar", away and back_link(visit.say("ui-back"), ""))
    unsaved = visit.unsaved and h("p.note.bad.unsaved", visit.say("ui-unsaved"), role="alert", key="unsaved")
    page = h(
        "div.frame",
        bar,
        h("main.main" if landmarks else "div.main", unsaved, way_back, body, key="main"),
        h("div.unseen", announcement, role="status", key="status"),
        _dialog(visit, visit.dialog) if visit.dialog else None,
    )
    # Outside the frame, as older browsers trap a fixed element inside a size container.
    return h("div.whole", page, _notice(visit))


def _way_back(visit: Visit, route: str) -> Node | None:
    """From the rulebook to the level or the practice that a rule was looked up for."""
    match route.split("/"):
        case ["level" | "quick" | "lesson", _] | ["stage", _, _, _]:
            message = "learn-back-to-level"
        case ["drill" | "exam", *_]:
            message = "learn-back-to-practice"
        case _:
            return None
    return back_link(visit.say(message), route, "button", "small", "way-back", key="way-back")


def _languages(visit: Visit, choose: Callable[[str], None]) -> Node:
    buttons = [
        button(
            lang.upper(),
            f"lang:{lang}",
            partial(choose, lang),
            pressed=lang == visit.lang,
            lang=lang,
            aria_label=f"{lang.upper()}, {say(lang, 'ui-language-name')}",
        )
        for lang in LANGUAGES
    ]
    return h("div.languages", buttons, role="group", aria_label=visit.say("ui-language"), key="languages")


@cache
def _menu(lang: str, section: str, landmarks: bool) -> list[Node]:
    links = [
        link(say(lang, f"ui-{name}"), name, aria_current=name == section and "page") for name in SECTIONS
    ]
    return [
        link([h("span.logo", shape("S")), say(lang, "ui-brand")], "", "brand"),
        h(
            "nav.nav" if landmarks else "div.nav",
            links,
            aria_label=say(lang, "ui-sections") if landmarks else None,
        ),
    ]


def _notice(visit: Visit) -> Node | None:
    if visit.notice is None:
        return None
    # Any action clears the notice, so closing it needs to do nothing more.
    close = button(shape("cross"), "notice", lambda: None, "quiet", aria_label=visit.say("ui-close"))
    return h("div.notice", h("p", rich(visit.notice(), visit.lang)), close, role="alert", key="message")


def _dialog(visit: Visit, dialog: Dialog) -> Node:
    title, body = dialog.draw()
    close = button(
        shape("cross"),
        "dialog",
        partial(visit.show, None),
        "quiet",
        aria_label=visit.say("ui-close"),
    )
    return h(
        "dialog.dialog",
        h("div.dialog-head", h("h2", title), close),
        h("div.dialog-body", body, tabindex="0", role="group", aria_label=title),
        aria_label=title,
        key="window",
        on=Action("escape", lambda _: visit.show(None)),
    )
