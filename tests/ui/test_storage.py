"""Nothing stored is overwritten from a stale copy, and nothing is written that cannot be read."""

import pytest

import tutor
from tests.support.driver import Driver
from tests.support.learner import move
from tutor.files import documents
from tutor.ui.kit.storage import KEYS, Storage, record_slot
from tutor.ui.screens.play.seated import SeatedMatch, new_seated_match
from tutor.widgets import App


def two_tabs(game="flipswitch"):
    storage = {"match": new_seated_match(game, 2, "club", "manual", None, 1).packed()}
    return Driver(App(), "#/play", storage), Driver(App(), "#/play", storage)


def saved(page):
    return SeatedMatch.unpacked(page.storage["match"])


def hand(page):
    return [node[1].get("data-card") for node in page.nodes("hand")[0][2:]]


@pytest.mark.parametrize("stale_act", [["bid:7"], ["options", "pace:slow"]])
def test_a_tab_that_missed_the_news_follows_the_newer_match(stale_act):
    stale, other = two_tabs()
    for _ in range(6):
        move(other) or other.press("next")
    newer = saved(other)
    for key in stale_act:
        stale.press(key)
    assert saved(stale) == newer
    assert hand(stale) == hand(other)


def test_an_open_tab_follows_a_new_match_and_a_lobby_learns_of_one():
    storage = {}
    lobby, other = Driver(App(), "#/play", storage), Driver(App(), "#/play", storage)
    other.press("start")
    lobby.hear("match")
    lobby.press("resume")
    for key in ("options", "leave-now", "game:tikkipokka", "start"):
        other.press(key)
    lobby.hear("match")
    assert hand(lobby) == hand(other)
    assert lobby.text("title") == "Tikkipokka, deal 1"


def test_back_closes_a_window_then_the_lobby():
    page, _ = two_tabs()
    page.press("scores")
    page.back()
    assert not page.nodes("dialog")
    page.press("options")
    page.press("leave-now")
    assert page.page["layers"] == 1
    assert page.nodes("lobby")
    page.back()
    assert page.nodes("hand")


@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_a_deals_last_trick_is_seen_before_its_points(game):
    page, _ = two_tabs(game)
    while saved(page).deal.turn is not None:
        move(page) or page.press("next")
    assert page.text("total") == "0 0"
    assert [page.action("deal-now"), page.action("show-cards"), page.nodes("overlay")] == [None, None, []]
    page.press("next")
    assert page.text("total") != "0 0"
    assert page.action("deal-now")
    assert page.nodes("overlay")
    page.press("show-cards")
    assert ("Trick 10" in page.text("dialog")) == (game == "flipswitch")
    assert "the trick with" not in page.text("dialog")


def test_what_could_not_be_read_back_or_is_newer_is_not_written():
    effects, slot = [], record_slot("notes")
    storage = Storage(effects)
    with pytest.raises(tutor.TutorError, match="not saved"):
        storage.put(slot, {"met": "x" * documents.MAX_BYTES})
    storage.heard("notes", '{"format": 2}')
    assert not storage.put(slot, {"met": []})
    assert (effects, storage.trouble(slot)) == ([], "newer")


def test_the_kernel_keeps_only_known_keys_within_the_limit():
    page = Driver(App())
    page.send(stored="made-up", text="x")
    page.send(stored="editor", text="x" * 2 * documents.MAX_BYTES)
    texts = page.widget._session.visit.storage._texts
    assert set(texts) <= set(KEYS)
    assert len(texts["editor"]) == documents.MAX_BYTES + 1
