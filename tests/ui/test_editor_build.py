from collections import Counter
from random import Random

import pytest

import tutor
from tests.support.driver import Driver
from tests.support.editor import TRICK, Editor
from tutor.files import store
from tutor.widgets import DealEditor


@pytest.fixture
def empty():
    editor = Editor()
    editor.press("begin:empty")
    return editor


def placed(editor):
    return [str(row) for row in editor.document.draft.placed]


def test_the_palette_shows_what_is_left(empty):
    empty.click("palette:AS", "row:1", "palette:AS", "palette:KH")
    assert placed(empty)[:2] == ["AS", "AS KH"]
    assert empty.action("palette:AS") is None
    assert empty.nodes(key="palette:KH")[0][1]["aria-label"] == "king of hearts, left: 1"
    empty.press("held:0:0")
    assert placed(empty)[0] == ""
    assert empty.action("palette:AS")


def test_a_late_click_does_not_take_out_the_next_card(empty):
    empty.press("cards:0", "AS KS")
    late = empty.action("held:0:0")
    empty.do(late)
    empty.do(late)
    assert placed(empty)[0] == "KS"


def test_the_stock_can_be_ordered(empty):
    empty.click("row:-1", "palette:9H", "palette:QS", "palette:AD", "raise:2", "raise:1")
    assert str(empty.screen.deal.turn_up) == "AD"
    assert str(empty.screen.deal.stock).startswith("9H QS ")


def test_filled_cards_are_marked_and_are_those_of_the_seed(empty):
    empty.press("cards:0", "AS KS")
    empty.press("row:-1")
    assert not empty.nodes("filled")
    empty.press("fill")
    assert len(empty.nodes("filled")) == 50
    empty.press("seed", " 7 ")
    assert empty.screen.deal == tutor.new_deal("flipswitch", hands=["AS KS", "", "", ""], seed=7)
    empty.press("held:0:5")
    assert len(empty.nodes("filled")) == 49


@pytest.mark.parametrize("typed", ["as th beni", "A♠, 10♥; Benny", "♠A\u00a0TH\tBENNY", "A♠️ 10h\nbenny"])
def test_cards_are_read_as_people_type_them(empty, typed):
    empty.press("cards:0", typed)
    assert placed(empty)[0] == "AS 10H BENNY"
    assert empty.value("cards:0") == typed


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("cards:0", "KS joker", "card 2: “joker” could be either joker"),
        ("cards:0", "1S", "Did you mean AS?"),
        ("cards:0", "KS 7H", "card 2: 7♥ is not in the deck"),
        ("cards:1", "AS AS", "card 2: A♠ is named too often"),
        ("cards:0", "9S 9S 9H 9H 9C 9C 9D 9D KS KS KH", "has 11 cards"),
        ("cards:0", "AS " * 300_000, "limit of 2,000"),
        ("name:0", "x" * 41, "at most 40"),
        ("seed", "seven", "whole number"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_is_told_by_its_field_and_changes_nothing(empty, key, typed, said):
    empty.press("cards:0", "AS")
    before = empty.document
    empty.press(key, typed)
    for editor in (empty, empty.reloaded()):
        assert editor.document == before
        assert len(editor.nodes("bad")) == 1
        assert said in editor.text("bad")
        assert editor.nodes(key=key, aria_invalid="true")
        assert editor.value(key) == typed[:2001]


def test_two_hands_can_trade_cards_by_typing(empty):
    empty.press("game:tikkipokka")
    for key, text in [("cards:0", "AS"), ("cards:1", "KS"), ("cards:0", "KS"), ("cards:1", "AS")]:
        empty.press(key, text)
    assert placed(empty)[:2] == ["KS", "AS"]
    assert not empty.nodes("bad")


def test_the_settings_reach_the_deal(empty):
    empty.press("players:3")
    for key, value in {"hand-size": "2", "bidding": "false", "leader": "2", "ties": "last"}.items():
        empty.press(key, value)
    empty.press("name:1", "Ana")
    empty.press("seed", "5")
    settings = {"hand_size": 2, "bidding": False, "leader": 2, "rules": {"ties": "last"}}
    assert empty.screen.deal == tutor.new_deal("flipswitch", names=["", "Ana", ""], seed=5, **settings)


def test_moves_that_no_longer_fit_are_kept_and_come_back():
    editor = Editor(TRICK)
    editor.press("tab:build")
    editor.press("cards:1", "KH QS 9C")
    assert editor.moves == "AC"
    editor = editor.reloaded()
    assert "They are kept" in editor.text("stuck")
    editor.press("tab:play")
    assert "Move 2 of line A no longer fits" in editor.text("stuck")
    assert "Ana must play 9♣" in editor.text("stuck")
    editor.press("tab:build")
    editor.press("cards:1", "KH QS 9D")
    assert editor.moves == "AC KH 9H 10C"
    editor.press("cards:1", "KH QS 9C")
    editor.click("tab:play", "drop-moves")
    assert not editor.nodes("stuck")


def test_cards_that_lose_their_place_are_announced_and_undone():
    editor = Editor(TRICK)
    before = editor.document
    editor.click("tab:build", "players:2")
    assert "went back to the deck" in editor.text("remarks")
    editor = editor.reloaded()
    editor.press("undo")
    assert editor.document == before


def test_the_deal_can_be_read_set_and_observed():
    deal = tutor.new_deal("tikkipokka", players=2, seed=1)
    widget, seen = DealEditor(deal), []
    assert widget.deal == deal
    widget.observe(lambda change: seen.append(change["new"]), "deal")
    Driver(widget).press("exchange")
    assert seen == [deal.play("keep")]
    widget.deal = other = tutor.new_deal("flipswitch", seed=2).play("bid 3")
    with pytest.raises(tutor.TutorError, match="A deal is needed here"):
        widget.deal = "AS"
    assert widget.deal == other
    assert DealEditor().deal.moves == ()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_use_keeps_a_whole_deck_and_survives_a_reload(seed):
    """The driver fails if any step raises."""
    chance, editor = Random(seed), Editor(TRICK)
    for _ in range(150):
        keys = ("check", "preview", "upload", "lang:", "quiz")
        offered = [
            node
            for node in editor.nodes()
            if "on" in node[1] and not node[1].get("key", "check").startswith(keys)
        ]
        # By kind first, or the many cards would crowd out the rest.
        kind = chance.choice(sorted({node[1]["key"].partition(":")[0] for node in offered}))
        node = chance.choice([node for node in offered if node[1]["key"].partition(":")[0] == kind])
        values = [option[1]["value"] for option in node[2:] if node[0] == "select"]
        editor.do(node[1]["on"], chance.choice(values or ["", "true", "2", "AS", "9h KS", "<b>"]))
        setup = editor.screen.deal.setup
        assert Counter(sum(setup.hands, setup.stock)) == Counter(setup.game.deck)
    assert editor.reloaded().document == editor.document


def test_clear_empties_only_the_row_in_hand():
    editor = Editor(TRICK)
    editor.click("tab:build", "row:1", "clear")
    assert placed(editor) == ["AC JD 10S", "", "9H AH QD", "10C KC AD", "9H KS"]


def test_a_game_is_found_as_it_was_left():
    editor = Editor(TRICK.replace("10S", "BENNY") + "rules = { ties = 'last' }")
    before = editor.screen.deal
    editor.click("tab:build", "game:tikkipokka")
    editor = editor.next_visit()
    editor.click("tab:build", "game:flipswitch")
    assert editor.screen.deal == before
    editor.press("game:tikkipokka")
    editor.press("cards:0", "AS")
    editor.press("game:flipswitch")
    draft = editor.document.draft
    assert (placed(editor)[0], draft.hand_size, draft.scored, draft.rules.ties) == ("AS", 3, False, "last")


def reopened():
    """A deal as it is saved, with every card named."""
    deal = tutor.new_deal("tikkipokka", names=["Ana", "Boris"], hands=["AS KS QS JS 9D", "JH 2C 3C 4C 5C"])
    editor = Editor(store.dumps(deal))
    editor.press("tab:build")
    assert editor.screen.deal == deal
    return editor


def test_a_reopened_deal_gives_up_a_card_of_its_stock():
    editor = reopened()
    editor.press("cards:0", "AS KS QS JS 10S")
    assert not editor.nodes("bad")
    assert sorted(map(str, editor.screen.deal.hands[0])) == ["10S", "AS", "JS", "KS", "QS"]


def test_a_card_that_is_named_too_often_says_where_it_lies_and_can_be_taken():
    editor = reopened()
    editor.press("cards:0", "AS KS QS JS JH")
    assert "is already placed here: Boris." in editor.text("workbench")
    editor.press("bring:0")
    assert not editor.nodes("bad")
    assert (editor.value("cards:0"), editor.value("cards:1")) == ("AS KS QS JS JH", "2C 3C 4C 5C")


def test_the_learners_seat_is_you_once_there_is_a_lesson():
    editor = Editor(TRICK.replace('"Vera"', '""'))
    assert "Player 1" in editor.text("near")
    editor.press("tab:lesson")
    editor.write(title="Mine")
    editor.press("tab:play")
    assert "You" in editor.text("near")
    assert "Player 1" not in editor.text("screen")
