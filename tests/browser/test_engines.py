"""A short visit in WebKit, which every iPhone uses, and in Firefox."""

import pytest

from tests.support import engines
from tests.support.pages import LEGAL_MOVE

each_engine = pytest.mark.parametrize("engine", [engines.webkit, engines.firefox], ids=["webkit", "firefox"])


def play_a_trick(window, url, opponents):
    window.open(f"{url}#/play")
    window.press("game:tikkipokka", "players:2", f"opponents:{opponents}", "pace:fast", "start", "exchange")
    for _ in range(2):  # the second card shows that the first trick is over
        window.click(LEGAL_MOVE)
    window.wait_for(LEGAL_MOVE)


def hand(window):
    window.wait_for(LEGAL_MOVE)
    return window.evaluate(
        "[...document.querySelectorAll('.tt-hand [data-card]')].map((card) => card.dataset.card)"
    )


@each_engine
def test_a_level_a_trick_a_reload_and_a_verdict(engine, server, tmp_path):
    with engine(tmp_path) as window:
        window.open(server.url)
        window.click(".tt-hand [data-card='AC']")
        assert window.text(".tt-cheer")

        play_a_trick(window, server.url, "club")
        held = hand(window)
        assert len(held) == 3
        window.reload()
        assert hand(window) == held

        window.open(f"{server.url}#/referee")
        window.press("pick:9H", "pick:AC", "pick:KH", "go")
        assert window.text(".tt-headline") == "Player 2 wins with K♥"


@each_engine
def test_a_level_and_the_expert_on_the_exported_site(engine, site, tmp_path):
    with engine(tmp_path) as window:
        window.open(f"{site.url}#/level/take-both")
        for card in ("AC", "9C"):
            window.click(f".tt-hand [data-card='{card}'][data-on]")
        assert window.text(".tt-cheer")
        play_a_trick(window, site.url, "expert")
        assert len(hand(window)) == 3
