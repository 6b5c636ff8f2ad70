"""A quick path is enough for a real table, and takes the time that its button says."""

from functools import cache
from math import ceil

import pytest

from tests.support.driver import Driver
from tests.support.quick_path import Walker
from tutor.games.flipswitch.engine.rules import DECK, HAND_SIZES, MINIMUM_BIDS
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.registry import GAMES
from tutor.teaching.course import course
from tutor.text import LANGUAGES, say
from tutor.widgets import App

# Each other rule is among a level's `rules`, which `tutor check` proves to be at work in it.
STATED = {
    "flipswitch": {
        "deck": "52 cards: two of every card from 9 to ace, and four jokers",
        "deal": "Players | Cards each",
        "ranking": "A suit usually ranks A K Q J 10 9",
        "order": "dealer and leader move one seat clockwise",
        "old-trumps-details": "If the same suit flips, trumps stay trumps",
        "switch-details": "A twin led as your last card flips instead",
        "empty-stock": "Once the stock is empty, nothing flips",
        "score-exact": "exactly your bid, and you score 30",
        "match-tie": "Equal highest totals share the win",
    },
    "tikkipokka": {"order": "once, starting with whoever will lead"},
}


@cache
def walked(game, lang="en"):
    return Walker(game, lang).walk()


def all_read(game):
    return [text for page in walked(game).pages for text in page.read]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_played_or_stated(game):
    played = {rule for level in course(game).quick_path for rule in level.rules}
    assert set(GAMES[game].rules) - played == set(STATED[game])
    text = " ".join(all_read(game))
    assert [words for words in STATED[game].values() if words not in text] == []


def test_the_whole_table_of_deals_and_the_whole_ladder_of_hands_are_shown():
    for players, size in HAND_SIZES.items():
        assert f"{players} | {size} | {len(DECK) - players * size} | {MINIMUM_BIDS[size]}" in all_read(
            "flipswitch"
        )
    for points, name in enumerate(COMBINATIONS):
        label = say("en", f"rule-label-{name}", points=points)
        assert any(text.endswith(label) for text in all_read("tikkipokka"))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_button_says_the_time_of_the_longest_language(game):
    minutes = max(ceil(sum(page.seconds for page in walked(game, lang).pages) / 60) for lang in LANGUAGES)
    assert minutes <= 15
    assert Driver(App(), "#/learn").nodes(key=f"quick:{game}")[0][2] == f"In {minutes} minutes"


@pytest.mark.parametrize("game", GAMES)
def test_the_last_page_leads_on_and_owns_up_to_skipped_levels(game):
    end = walked(game)
    assert {f"#/exam/{game}", f"#/summary/{game}", "#/score"} <= {
        link[1]["href"] for link in end.nodes("tool")
    }
    assert not end.nodes(key="skipped")
    skipper = Driver(App(), end.route)
    for claim in ("Ready for a real table", "What you now know"):
        assert claim in end.text("page")
        assert claim not in skipper.text("page")
    assert not skipper.nodes("shape-tick")
    assert skipper.nodes(key="skipped")[0][1]["href"] == f"#/quick/{course(game).quick[0]}"


def test_a_level_that_has_left_the_path_opens_in_its_stage():
    assert "Bids and points" in Driver(App(), "#/quick/fs-first-bid").text("crumb")
