"""A quick path is enough for a real table, and takes the time that its button says."""

from functools import cache

import pytest

from tests.support.driver import Driver
from tests.support.quick_path import Walker
from tutor import advise
from tutor.games.flipswitch.engine.rules import DECK, HAND_SIZES, MINIMUM_BIDS
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.registry import GAMES
from tutor.teaching.course import course, find
from tutor.teaching.walkthrough.stops import Stop
from tutor.text import LANGUAGES, say
from tutor.widgets import App

# Each other rule is among a level's `rules`, which `tutor check` proves to be at work in it.
STATED = {
    "flipswitch": {
        "deck": "9 up to ace, twice, and four jokers",
        "ranking": "9 up to ace",
        "order": "Left of the dealer starts, and deals next",
    },
    "tikkipokka": {"order": "You exchange first and then lead"},
}

# What comes up in three deals of ten or more.
COMMON = {
    "flipswitch": (
        "joker-flip led-trump left-bower-suit score-over twin-flip led-jack identical-cards switch no-trump"
    ),
    "tikkipokka": (
        "exchange follow-suit must-beat trick-winner last-trick poker-points poker-ties lead-rotation"
    ),
}


@cache
def walked(game, lang="en"):
    return Walker(game, lang).walk()


def all_read(walker):
    return [text for page in walker.pages for text in page.read]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_played_or_stated_and_none_only_in_a_closing(game):
    levels = (*course(game).quick_path, *course(game).rare_path)
    assert set(GAMES[game].rules) - {rule for level in levels for rule in level.rules} == set(STATED[game])
    text = " ".join(all_read(walked(game)))
    closings = " ".join(level.closing("en") for level in levels)
    assert [words for words in STATED[game].values() if words not in text or words in closings] == []


def test_the_whole_table_of_deals_and_the_whole_ladder_of_hands_are_shown():
    read = all_read(Walker("flipswitch", levels=[find("fs-minimum-bid")]).walk())
    for players, size in HAND_SIZES.items():
        assert f"{players} | {size} | {len(DECK) - players * size} | {MINIMUM_BIDS[size]}" in read
    read = all_read(walked("tikkipokka"))
    for points, name in enumerate(COMBINATIONS):
        label = say("en", f"rule-label-{name}", points=points)
        assert any(text.endswith(label) for text in read)


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_path_has_a_minute_to_spare_and_starts_with_a_whole_deal_in_two(game, lang):
    pages, first = walked(game, lang).pages, course(game).quick_path[0]
    assert sum(page.seconds for page in pages) <= (course(game).minutes - 1) * 60 <= 14 * 60
    assert pages[0].seconds <= 120
    assert first.deal.history()[0].before_play
    assert first.deal.scores is not None


def questions(game):
    """For each stop or goal on the quick path: its level, whether words stand by it, and its cases."""
    for level in course(game).quick_path:
        if not level.steps:
            yield level, True, set(level.rules)
        for index, step in enumerate(level.steps):
            if step.ask:
                yield level, bool(step.prompt("en")), cases_at(Stop(level, index))


def cases_at(stop):
    """The rules whose misreading gives a wrong answer, or which bear on the move that is asked for."""
    cases = set(stop.task.misread() or stop.rules)
    if "led-suit-after-flip" in cases and stop.question.goal.type in ("move", "legal", "predict-suit"):
        led = stop.question.deal.trick or stop.deal.trick
        if led and stop.deal.phase == "play":
            cases.add("led-jack" if str(led[0].card).startswith("J") else "led-trump")
    return cases


@pytest.mark.parametrize(("game", "case"), [(game, case) for game in COMMON for case in COMMON[game].split()])
def test_a_common_case_is_done_beside_its_rule_and_later_in_another_deal_unprompted(game, case):
    met = [(level, prompted) for level, prompted, cases in questions(game) if case in cases]
    first, prompted = met[0]
    assert prompted
    assert any(level is not first and level.test and not prompted for level, prompted in met)


def test_the_hand_that_is_worth_more_than_the_minimum_is_so_to_the_coach():
    stop = Stop(find("fs-a-real-bid"), 1)
    options = advise(stop.deal.view(0)).options
    assert {option.move for option in options[:3]} == set(stop.right)
    assert "bid 3" not in map(str, stop.right)


def test_the_rare_cases_are_a_path_of_their_own_that_the_last_page_offers():
    rare = course("tikkipokka").rare_path
    assert walked("tikkipokka").nodes(key=f"quick/{rare[0].id}")
    assert "Rare cases" in Driver(App(), f"#/quick/{rare[0].id}").text("crumb")
    assert Walker("tikkipokka", levels=rare).walk().route == "#/ready/tikkipokka"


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
