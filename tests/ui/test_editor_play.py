import pytest

import tutor
from tests.support.driver import Driver, text_of
from tests.support.editor import TRICK, Editor
from tutor import cli
from tutor.files import documents, links, store
from tutor.ui.screens.editor.start import examples
from tutor.widgets import DealEditor


@pytest.fixture
def branched():
    editor = Editor(TRICK)
    editor.press("move:0:2")
    editor.card("AH")
    editor.press("finish-trick")
    return editor


def test_a_forbidden_card_gets_its_reason():
    editor = Editor(TRICK)
    editor.press("back")
    editor.card("AD")
    assert "Mia must play" in editor.text("bad")
    assert editor.nodes(data_rule="follow-suit")
    assert len(editor.document.lines) == 1
    editor.card("10C")
    assert not editor.nodes("bad")
    assert "Vera takes the trick" in editor.text("stage-text")


def test_another_card_makes_a_second_line_beside_the_first(branched):
    assert branched.moves == "AC KH AH 10C"
    for editor in (branched, branched.reloaded()):
        sheet = editor.text("sheet-of-moves")
        assert sheet.index("Vera takes the trick") < sheet.index("Boris takes the trick")
        assert [node[1]["key"] for node in editor.nodes("parting")] == ["move:0:3", "move:1:3"]


def test_a_move_that_a_line_has_goes_along_it(branched):
    branched.press("move:1:2")
    branched.card("9H")
    assert (branched.moves, len(branched.document.lines)) == ("AC KH 9H 10C", 2)


def test_a_line_can_be_removed_and_brought_back(branched):
    branched.press("remove-line")
    assert branched.moves == "AC KH 9H 10C"
    branched.press("undo")
    assert branched.moves == "AC KH AH 10C"


def test_the_number_of_lines_is_limited_aloud():
    editor = Editor('game = "flipswitch"\nplayers = 2\nhand_size = 13')
    for tricks in range(13):
        editor.press("trick:0")
        editor.press(f"bid:{tricks}")
    assert len(editor.document.lines) == 12
    assert "12 lines at most" in editor.text("notice")


def test_a_trick_is_shown_under_each_house_rule():
    editor = Editor()
    editor.press("begin:promotion")
    (rival,) = editor.nodes("differs")
    assert rival[1]["data-option"] == "promotion"
    assert "Vera takes the trick" in text_of(rival)
    assert editor.screen.deal.trick_winners == (1,)
    editor.press("use:promotion")
    assert editor.screen.deal.trick_winners == (0,)


def test_the_switch_rule_is_offered_only_for_a_led_twin():
    editor = Editor(TRICK.replace('["AC", "KH", "9H", "10C"]', '"9H switch AH"') + "leader = 2")
    editor.press("finish-trick")
    editor.click("use:switch", "move:0:1", "flip")
    assert editor.moves == "9H flip"
    assert Editor(TRICK).action("use:switch") is None


@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_computers_play_their_seats_and_stop_for_the_others(game):
    editor = Editor(f'game = "{game}"\nplayers = 3\nleader = 1')
    editor.press("player:1", "club")
    editor.press("player:2", "beginner")
    editor = editor.reloaded()
    editor.wait()
    assert (len(editor.screen.deal.moves), editor.screen.deal.turn) == (2, 0)
    editor.press("player:0", "club")
    editor.wait()
    assert editor.screen.deal.scores is not None
    editor.press("first")
    assert "timer" not in editor.page


@pytest.mark.parametrize("name", examples())
def test_each_example_opens_at_its_question(name):
    editor = Editor()
    editor.press(f"begin:{name}")
    assert editor.screen.play.shown == tutor.new_deal(**examples()[name]["deal"])


def test_the_file_and_the_link_hold_the_line_on_the_table(branched):
    branched.click("tab:share", "download")
    ((name, text),) = branched.downloads
    assert (name, store.loads(text)) == ("flipswitch-deal.toml", branched.screen.deal)
    address, mark, route = branched.value("link").partition("#")
    assert address == "http://tutor.test/"
    assert Editor(route=mark + route).screen.deal == branched.screen.deal


def test_a_notebook_links_to_the_default_server_and_says_so():
    driver = Driver(DealEditor())
    driver.press("tab:share")
    assert driver.nodes(key="link")[0][1]["value"].startswith(f"http://127.0.0.1:{cli.PORT}/#/deal/")
    assert "default address" in driver.text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_upload_is_read_as_people_save_it(encoding):
    untidy = TRICK.replace("game", "Game").replace("flipswitch", "Flip-svič juker").replace("\n", "\r\n")
    assert Editor(untidy.encode(encoding)).screen.deal == store.loads(TRICK)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (TRICK.replace("stock", "stok"), "line 5, stok: There is no key “stok”. Did you mean “stock”?"),
        (TRICK.replace('"KH", "9H"', '"KH", "JD"'), "moves, item 3"),
        ('kind = "progress"', "saved progress"),
        (TRICK + "#" * documents.MAX_BYTES, "limit of 1 MB"),
    ],
    ids=["key", "move", "kind", "size"],
)
def test_a_bad_file_or_text_leaves_the_work_as_it_was(branched, content, said):
    before = branched.document
    branched.upload(content)
    assert said in branched.text("notice")
    branched.press("file", content)
    branched.press("open-text")
    assert said in branched.text("bad")
    assert branched.document == branched.reloaded().document == before
    assert len(branched.storage["work"]) < 20_000


def test_pasted_text_replaces_the_work_until_undo(branched):
    before = branched.document
    branched.press("tab:share")
    branched.press("file", 'GAME = "Tikkipokka"\nplayers = "2"')
    branched.press("open-text")
    assert branched.screen.deal == tutor.new_deal("tikkipokka", players=2, seed=0)
    assert "Undo brings it back" in branched.text("remarks")
    branched.press("undo")
    assert branched.document == before


def test_a_damaged_link_leaves_the_work_as_it_was(branched):
    branched.open(f"#/deal/{links.pack(TRICK)[:-9]}")
    assert "damaged" in branched.text("notice")
    assert len(branched.document.lines) == 2


def test_the_work_survives_a_step_away_and_back(branched):
    branched.press("back")
    before = branched.text("screen")
    branched.open("#/explore/score")
    branched.open("#/deals")
    assert branched.text("screen") == before


def test_the_hand_on_the_table_is_named_when_it_is_not_the_bottom_seats():
    editor = Editor(TRICK)
    assert "data-owner" not in editor.nodes("hand")[0][1]
    editor.press("back")
    assert editor.nodes("hand")[0][1]["data-owner"] == "Mia"


def test_the_text_of_the_file_follows_the_deal():
    editor = Editor(TRICK)
    editor.press("tab:share")
    editor.press("file", editor.value("file") + " ")
    editor.press("tab:play")
    editor.card("JD")
    editor.press("tab:share")
    assert store.loads(editor.value("file")) == editor.screen.deal


def test_the_computer_keeps_no_seat_in_the_next_deal():
    editor = Editor(TRICK)
    editor.press("player:0", "club")
    editor.click("tab:start", "begin:flip")
    assert "timer" not in editor.page
    editor.press("player:0", "club")
    editor.press("undo")
    assert "timer" not in editor.page


def test_finishing_the_trick_exchanges_no_placed_card():
    editor = Editor('game = "tikkipokka"\nhands = ["2S 7H 4D", "3C 5S 8D 9H JC"]')
    editor.press("finish-trick")
    hands = editor.screen.deal.history()[2].hands
    assert all(set(own) <= set(hand) for own, hand in zip(editor.document.draft.placed, hands, strict=False))


def test_the_move_that_was_made_is_named_and_not_outlined_as_advice():
    editor = Editor(TRICK)
    editor.press("back")
    assert "Chosen here: 10♣." in editor.text("stage-text")
    assert not editor.nodes("hinted")
