import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import tutor
from tools import rulebook_pages as rulebook_docs
from tools.rulebook_pages import example_picture
from tutor.files import deals
from tutor.games.flipswitch.engine.rules import HOUSE_RULES
from tutor.registry import GAMES
from tutor.text import LANGUAGES, rulebook

DOCS = Path(__file__).parents[2] / "docs" / "rules"
RULES = [(game.id, id) for game in GAMES.values() for id in game.rules]
WITHOUT_A_DEAL = {
    "flipswitch": {"deck", "deal", "match-end", "match-tie"},
    "tikkipokka": {"deck", "poker-points", "lead-rotation", "match-end"},
}
in_each_language = pytest.mark.parametrize("lang", LANGUAGES)


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_chapters_hold_every_rule_once(game, lang):
    listed = [id for chapter in rulebook.chapters(game, lang) for id in chapter.rules]
    assert sorted(listed) == sorted(GAMES[game].rules)


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_each_rule_has_a_short_title_and_a_text_of_its_own(game, lang):
    rules = [rulebook.rule(game, id, lang) for id in GAMES[game].rules]
    assert len({rule.title for rule in rules}) == len({rule.text for rule in rules}) == len(rules)
    assert [rule.title for rule in rules if len(rule.title.split()) > 4 or len(rule.title) > 28] == []
    assert all(rule.text.endswith(".") for rule in rules)
    assert {rule.id: rule.written for rule in rules} == GAMES[game].rules


@pytest.mark.parametrize(("game", "id"), RULES)
def test_the_example_shows_its_rule(game, id):
    example = rulebook.example(game, id)
    if id in WITHOUT_A_DEAL[game]:
        assert example.deal is None
        assert all(rulebook.example(game, id, lang).rows or example.table for lang in LANGUAGES)
    else:
        assert any(id in event.rules for event in example.deal.history()[example.move].events())


def test_tables_come_from_the_engine():
    assert rulebook.example("flipswitch", "deal").table[3] == ("4", "10", "12", "3")
    assert rulebook.example("flipswitch", "match-end").table[1:] == (
        ("95", "40", "−95", "Player 2 leads a new deal"),
        ("80", "105", "20", "Player 2 wins"),
        ("35", "20", "−100", "Player 1 wins"),
    )
    assert rulebook.example("flipswitch", "match-tie").table[1][-1] == "Players 1 and 2 both win"
    labels = [label for label, _ in rulebook.example("tikkipokka", "poker-points").rows]
    assert [label[-1] for label in labels] == list("012345678")


@pytest.mark.parametrize("option", HOUSE_RULES)
def test_a_rival_reading_changes_its_rules_example(option):
    id = rulebook.house_rule(option).rule
    rival, example = rulebook.rule("flipswitch", id).rival, rulebook.example("flipswitch", id)
    other = deals.from_record(deals.to_record(example.deal) | {"rules": {rival.option: rival.value}})

    def course(deal):
        return [(step.legal_moves(), step.trick_winners) for step in deal.history()]

    assert rival.option == option
    assert course(other) != course(example.deal)


@in_each_language
def test_house_rules_label_both_readings(lang):
    for option, values in HOUSE_RULES.items():
        setting = rulebook.house_rule(option, lang)
        assert tuple(value for _, value in setting.readings) == values
        assert len({setting.label, *(label for label, _ in setting.readings)}) == 3


@in_each_language
def test_the_glossary_gives_the_native_terms(lang):
    terms = {term.id: term for term in rulebook.glossary(lang)}
    assert terms["trump"].words == {"en": "trump", "sr": "adut", "fi": "valtti"}
    assert len({term.meaning for term in terms.values()}) == len(terms)


@pytest.mark.parametrize("game", GAMES)
def test_a_summary_is_short_and_has_the_same_points_in_each_language(game):
    summaries = [rulebook.summary(game, lang) for lang in LANGUAGES]
    assert len({tuple(len(section.points) for section in summary) for summary in summaries}) == 1
    for summary in summaries:
        # A page holds about 50 lines of 90 letters, and a heading takes two.
        assert sum(2 + sum(len(point) // 90 + 1 for point in part.points) for part in summary) <= 45


def texts_in(folder):
    paths = (path for path in folder.rglob("*") if path.suffix in (".md", ".svg"))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def test_the_docs_are_up_to_date(tmp_path):
    assert CliRunner().invoke(rulebook_docs.main, [str(tmp_path)]).exit_code == 0
    fresh, kept = texts_in(tmp_path), texts_in(DOCS)
    stale = sorted(path for path in fresh | kept if fresh.get(path) != kept.get(path))
    assert not stale, f"Run: {rulebook_docs.COMMAND}"


def test_the_docs_link_only_to_files_that_exist():
    links = [
        page.parent / target
        for page in DOCS.rglob("*.md")
        for target in re.findall(r"\]\((?!https:)(.+?)\)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > len(RULES)
    assert [link for link in links if not link.exists()] == []


@pytest.mark.parametrize(
    ("game", "id", "says"),
    [
        ("flipswitch", "promotion", "Turn-up: nine of hearts, queen of spades. .*Player 2 wins with 10♠"),
        ("flipswitch", "left-bower-suit", "Player 2 – jack of diamonds"),
        ("tikkipokka", "must-beat", "nine of clubs, Player 2 – queen of clubs"),
        ("tikkipokka", "wheel", "Hand: Player 1: ace of spades, five of hearts, two of hearts"),
    ],
)
def test_a_picture_shows_the_cards_that_matter(game, id, says):
    assert re.search(says, example_picture(game, id, "en").title)


def test_the_table_of_hand_sizes_is_the_engines():
    _, *rows = rulebook.example("flipswitch", "deal").table
    views = [tutor.new_deal("flipswitch", players=count, seed=0).view(0) for count in range(2, 8)]
    sizes = [(view.players, view.hand_size, view.stock_size + 1, view.minimum_bid) for view in views]
    assert [tuple(map(int, row)) for row in rows] == sizes


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_example_of_a_poker_hand_has_the_engines_points(lang):
    rows = rulebook.example("tikkipokka", "poker-points", lang).rows
    assert [tutor.poker_hand(cards).points for _, cards in rows] == list(range(9))
    assert [label.split()[-1] for label, _ in rows] == list("012345678")
