from random import Random

import pytest

import tutor
from tests.support.editor import Editor


def begun(**settings):
    editor = Editor()
    editor.press("begin:real")
    for key, value in settings.items():
        editor.press(*((f"{key}:{value}",) if key in ("game", "players") else (key, value)))
    editor.press("write")
    return editor


def tap(editor, cards):
    editor.click(*(f"palette:{card}" for card in cards.split()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "seed"),
    [("flipswitch", 3, 1), ("flipswitch", 7, 2), ("flipswitch", 2, 5), ("tikkipokka", 4, 3)],
)
def test_a_whole_deal_tapped_in_is_the_deal_that_was_played(game, players, seed):
    chance, real = Random(seed), tutor.new_deal(game, players=players, seed=seed, leader=1)
    editor = begun(game=game, players=players, leader="1")
    if game == "flipswitch":
        assert "turned up" in editor.text("asking")
        tap(editor, str(real.turn_up))
    while real.turn is not None:
        before, move = real, chance.choice(real.legal_moves())
        real = real.play(move)
        if move.kind != "keep":
            assert f"Player {before.turn + 1}" in editor.text("asking")
            editor.press(
                {"bid": f"bid:{move.tricks}", "flip": "flip"}.get(move.kind) or f"palette:{move.card}"
            )
            if real.stock != before.stock:
                assert "flip" in editor.text("asking")
                tap(editor, str(real.turn_up))
    assert (editor.screen.deal.tricks, editor.screen.deal.scores) == (real.tricks, real.scores)
    assert editor.action("best-play")
    assert not any(editor.document.draft.filled[:-1])


def test_a_revoke_is_explained_under_the_trump_of_its_moment():
    editor = begun(players=2, bidding="false")
    # Hearts are trump, so J♦ is a heart when 9♣ is thrown on A♥. Then Benny flips to spades.
    tap(editor, "9H AH 9C BENNY 10S")
    tap(editor, "JD")
    for page in (editor, editor.reloaded()):
        assert "move 2, in trick 1" in page.text("bad")
        assert "J♦ was in that hand" in page.text("bad")
        assert "Left Bower" in page.text("bad")
        assert [node[1]["data-card"] for node in page.nodes(role="img") if "data-card" in node[1]] == [
            "9H",
            "AH",
            "9C",
        ]
    editor.press("to-revoke")
    assert (editor.moves, str(editor.document.draft.placed[-1])) == ("AH", "9H")
    editor.press("undo")
    assert editor.moves == "AH 9C BENNY"


def test_the_writing_goes_on_at_the_next_visit_and_can_stop_early():
    editor = begun(game="tikkipokka", players=2)
    tap(editor, "9H AH")
    editor = editor.next_visit()
    tap(editor, "2C")
    editor.click("written", "tab:build")
    assert (editor.value("cards:0"), editor.value("cards:1")) == ("9H", "AH 2C")


def test_a_file_without_hands_opens_with_the_played_cards_placed():
    editor = Editor('game = "flipswitch"\nstock = "9H QS"\nbidding = false\nmoves = "AC KH 9H 10C"')
    assert [str(row) for row in editor.document.draft.placed] == ["AC", "KH", "9H", "10C", "9H QS"]
    assert editor.moves == "AC KH 9H 10C"


def test_a_full_trick_is_given_to_its_winner_before_the_next_is_asked_for():
    editor = begun(players=4, bidding="false")
    tap(editor, "9H AC KH 9H QS")
    assert "Player 4: which card was played?" in editor.text("asking")
    tap(editor, "10C")
    assert "Player 1 takes the trick. Which card was led to trick 2?" in editor.text("asking")
    tap(editor, "AD")
    assert "Player 2: which card was played?" in editor.text("asking")
