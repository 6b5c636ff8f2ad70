"""From the fragment of a link to a screen. Links are stored by users, so a route is never withdrawn."""

from tutor.core.cards import shorten
from tutor.core.errors import NotationError
from tutor.files import links
from tutor.referee.seen import Refereeing
from tutor.registry import FIRST_GAME, GAMES
from tutor.teaching.course import course
from tutor.teaching.drills import drilled_rules
from tutor.teaching.lesson import Lesson
from tutor.ui.kit.visit import Page, Screen, Visit
from tutor.ui.screens.class_report import ClassScreen
from tutor.ui.screens.courses import MapScreen, courses_page
from tutor.ui.screens.drill import DrillScreen
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.screens.editor.screen import EditorScreen
from tutor.ui.screens.exam import ExamScreen
from tutor.ui.screens.hand_in import HandInScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.screens.level import LevelScreen
from tutor.ui.screens.level.placement import SharedPlacement
from tutor.ui.screens.play.lobby import PlayScreen
from tutor.ui.screens.progress import ProgressScreen
from tutor.ui.screens.ready import ready_page
from tutor.ui.screens.referee.screen import RefereeScreen
from tutor.ui.screens.resuming import note_level
from tutor.ui.screens.rulebook.contents import contents_page, glossary_page, summary_page
from tutor.ui.screens.rulebook.rule import rule_screen
from tutor.ui.screens.score.screen import ScorePadScreen, sheet_in_use
from tutor.ui.screens.stage import find_stage, level_screen, stage_page
from tutor.ui.screens.teach import TeachScreen
from tutor.ui.screens.worksheet import WorksheetScreen
from tutor.ui.session import Session


def app_session() -> Session:
    """The whole tutor, for any host."""
    visit = Visit(in_app=True)
    return Session(visit, screen_for(visit, ""), screen_for)


def _noted(visit: Visit, route: str, level: Screen) -> Screen:
    note_level(visit, route)
    return level


def screen_for(visit: Visit, route: str) -> Screen:
    match route.split("/"):
        case ["play"]:
            return PlayScreen(visit)
        case [""]:
            return HomeScreen(visit)
        case ["learn"]:
            return Page(visit, courses_page)
        case ["learn", game] if game in GAMES:
            return MapScreen(visit, game)
        case ["level" | "quick" as path, id]:
            return _noted(visit, route, level_screen(visit, id, quick=path == "quick"))
        case ["ready", game] if game in GAMES and course(game).quick:
            return Page(visit, ready_page, game)
        case ["lesson", packed]:
            lesson = Lesson.loads(links.unpack(packed))
            return LevelScreen(SharedPlacement(visit, lesson))
        case ["exam", game] if game in GAMES and drilled_rules(game):
            return ExamScreen(visit, game)
        case ["drill", game] if game in GAMES and drilled_rules(game):
            return DrillScreen(visit, game)
        case ["drill", game, rule] if game in GAMES and rule in drilled_rules(game):
            return DrillScreen(visit, game, rule)
        case ["stage", owner, name]:
            return Page(visit, stage_page, find_stage(visit, owner, name))
        case ["stage", owner, name, id]:
            return _noted(visit, route, level_screen(visit, id, stage=find_stage(visit, owner, name)))
        case ["worksheet", owner, name]:
            return WorksheetScreen(visit, find_stage(visit, owner, name))
        case ["class"]:
            return ClassScreen(visit)
        case ["class", packed]:
            return ClassScreen.on_link(visit, packed)
        case ["teach"]:
            return TeachScreen(visit)
        case ["hand-in"]:
            return HandInScreen(visit)
        case ["progress"]:
            return ProgressScreen(visit)
        case ["explore", name]:
            for game in GAMES:
                if explorer := Pages.of(game).explorers.get(name):
                    return explorer(visit)
        case ["deals"]:
            return EditorScreen(visit)
        case ["deal", payload]:
            return EditorScreen.on_link(visit, payload)
        case ["referee"]:
            return RefereeScreen(visit)
        case ["score"]:
            return ScorePadScreen(visit)
        case ["score", "referee", game] if game in Refereeing.games():
            return RefereeScreen(visit, game, sheet=sheet_in_use(visit))
        case ["rules"]:
            return Page(visit, contents_page, FIRST_GAME)
        case ["rules", game] if game in GAMES:
            return Page(visit, contents_page, game)
        case ["rules", game, rule] if game in GAMES and rule in GAMES[game].rules:
            return rule_screen(visit, game, rule)
        case ["glossary"]:
            return Page(visit, glossary_page)
        case ["summary", game] if game in GAMES:
            return Page(visit, summary_page, game)
    raise NotationError("ui:no-page", typed=shorten(route))
