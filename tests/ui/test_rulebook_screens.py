import pytest

from tests.support.driver import Driver, text_of
from tutor.registry import GAMES
from tutor.text import LANGUAGES, rulebook, say
from tutor.ui.screens.rulebook import rule as rulebook_rule
from tutor.widgets import App


def opened(route, lang="en", storage=None):
    return Driver(App(lang=lang), f"#/{route}", storage)


@pytest.mark.parametrize("game", GAMES)
def test_the_contents_list_every_rule_as_written_or_ruling(game):
    entries = {node[1]["href"]: text_of(node) for node in opened(f"rules/{game}").nodes("book-entry")}
    assert len(entries) == len(GAMES[game].rules)
    for id, written in GAMES[game].rules.items():
        assert entries[f"#/rules/{game}/{id}"].endswith("written rule" if written else "our ruling")


def test_the_contents_lead_to_the_tools_and_give_credit():
    page = opened("rules")
    assert "Nathaniel Burgett" in page.text("colophon")
    assert "model-written" in page.text("colophon")
    tools = page.nodes("tool") + opened("rules/tikkipokka").nodes("tool")
    routes = {node[1]["href"][2:] for node in tools}
    explorers = {"explore/ranking", "explore/score", "explore/poker"}
    assert routes == explorers | {"score", "glossary", "summary/flipswitch", "summary/tikkipokka"}
    for route in routes:
        page.open(f"#/{route}")
        assert not page.nodes("notice")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_next_leads_through_every_rule_and_each_shows_itself_at_work(game, lang):
    page = opened(f"rules/{game}", lang)
    ahead, read = page.nodes("book-entry")[:1], []
    while ahead:
        page.open(ahead[0][1]["href"])
        id = page.route.rpartition("/")[2]
        rule = rulebook.rule(game, id, lang)
        assert rule.text in page.text("rule-text")
        assert rule.rival is None or rule.rival.text in page.text("rule-text")
        assert page.nodes("chip", data_rule=id) or page.nodes("plates") or page.nodes("data"), id
        assert [node[1]["href"] for node in page.nodes("to-previous")] == read[-1:]
        read.append(page.route)
        ahead = page.nodes("to-next")
    assert sorted(read) == sorted(f"#/rules/{game}/{id}" for id in GAMES[game].rules)


@pytest.mark.parametrize("id", ["promotion", "old-trumps-details", "identical-cards", "switch"])
def test_an_example_can_be_seen_under_the_rival_reading(id):
    page = opened(f"rules/flipswitch/{id}")
    usual = page.text("told")
    page.press("reading:rival")
    assert page.text("told") != usual
    assert opened(f"rules/flipswitch/{id}", storage=page.storage).text("stage") == page.text("stage")
    page.press("reading:usual")
    assert page.text("told") == usual


def test_a_reading_that_changes_nothing_is_not_offered():
    rival = rulebook.rule("flipswitch", "promotion").rival
    assert rulebook_rule.under_rival(rulebook.example("flipswitch", "bowers").deal, rival) is None
    assert opened("rules/flipswitch/bowers").action("reading:rival") is None


def test_an_example_opens_in_the_editor_at_the_move_shown(monkeypatch):
    deals = []
    monkeypatch.setattr(rulebook_rule, "open_in_editor", lambda _, deal: deals.append(deal))
    page = opened("rules/flipswitch/promotion")
    page.press("back")
    page.press("edit")
    assert [str(move) for move in deals[0].moves] == ["AC", "10S"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_glossary_gives_each_term_in_all_three_languages(lang):
    text = opened("glossary", lang).text("terms")
    for term in rulebook.glossary(lang):
        assert all(words in text for words in (term.meaning, *term.words.values()))


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_has_every_point(game):
    text = opened(f"summary/{game}", "fi").text("crib")
    assert all(point in text for part in rulebook.summary(game, "fi") for point in part.points)


@pytest.mark.parametrize(
    "route", ["rules/bridge", "rules/tikkipokka/bowers", "rules/bridge/deck", "summary", "summary/bridge"]
)
def test_an_unknown_game_or_rule_is_no_page(route):
    assert opened(route).text("notice") == say("en", "ui-error-no-page", typed=route)
