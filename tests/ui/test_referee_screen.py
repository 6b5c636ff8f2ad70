import json
from random import Random

import pytest

import tutor
from tests.support.driver import Driver, text_of, walk
from tutor.text import LANGUAGES
from tutor.ui.screens.referee import screen as referee
from tutor.widgets import App, Referee

TWO_FLIPS = "9H AC KH CLOWN QS CLOWN QH go"


def tap(page, keys):
    """Cards are in capitals; the rest are buttons."""
    for key in keys.split():
        page.press(key if key[0].islower() else f"pick:{key}")
    return page


def asked(keys="", game="flipswitch"):
    return tap(Driver(Referee(game)), keys)


def cards(page, within):
    return [node[1]["data-card"] for node in walk(page.nodes(within)[0]) if "data-card" in node[1]]


@pytest.mark.parametrize(
    ("keys", "question"),
    [
        ("", "was the turn-up when"),
        ("9H", "was led"),
        ("9H AC KH", "did Player 3 play"),
        ("9H AC 9H", "9♥ causes a flip"),
        ("9H AC 9H QS", "did Player 3 play"),
        ("9H AC 9H CLOWN", "did Player 3 play"),
        ("9H AC 9H go", "did Player 3 play"),
        ("9H 9H", "did the leader place"),
        ("9H 9H go", "9♥ causes a flip"),
        ("9H BENNY", "Benny causes a flip"),
        ("BENNY BENNY", "did the leader place"),
        ("question:legal 9H AC go", "is in doubt"),
        ("question:legal 9H AC go 9H", "other cards"),
    ],
)
def test_it_asks_for_a_turn_up_exactly_when_one_is_due(keys, question):
    assert question in asked(keys).text("question")


@pytest.mark.parametrize(
    ("keys", "headline"),
    [
        ("9H AH JD KH 10H go", "Player 2 wins with J♦"),
        ("9H AC KH 9H QS 10C go", "Player 1 wins with A♣"),
        ("9H AC KH 9H go 10C go", "Player 2 wins with K♥"),
        ("9H 9H QC JD 10H 9C go", "Player 4 wins with 9♣"),
        ("9H 9H go QS KH 10S go", "Player 3 wins with 10♠"),
        ("9H 9C 10C JC QC KC AC AC", "Player 6 wins with A♣"),
    ],
)
def test_who_won(keys, headline):
    assert asked(keys).text("headline") == headline


def test_a_winner_is_not_named_too_early():
    assert asked("9H AC").action("go") is None
    assert not asked("9H AC CLOWN").nodes("winning")


def test_the_trick_is_marked_as_it_grows():
    page = asked("9H AC KH")
    assert page.nodes("winning", data_card="KH")
    tap(page, "9H QS")
    assert page.nodes("winning", data_card="AC")
    assert "no longer a trump" in page.nodes(data_card="KH")[0][1]["aria-label"]


def test_the_verdict_gives_its_reason_its_rulings_and_the_house_rules_that_would_change_it():
    page = asked(TWO_FLIPS)
    assert "the best trump" in text_of(page.nodes("told")[0])
    assert "our rulings" in page.text("lead")
    assert "“Trump at trick’s end”" in page.text("lead")
    assert "A♣ would win instead" in page.text("note")
    verdict = tutor.judge_trick("flipswitch", "AC KH CLOWN CLOWN", turn_ups="9H QS QH")
    assert {chip[1]["data-rule"] for chip in page.nodes("chip")} == set(verdict.rules)
    page.press("promotion", "False")
    assert page.text("headline") == "Player 1 wins with A♣"


def test_house_rules_wait_while_the_other_game_is_judged():
    page = asked()
    page.press("ties", "last")
    page.press("game", "tikkipokka")
    assert tap(page, "9C QC AS 2C").text("headline") == "Player 2 wins with Q♣"
    page.press("game", "flipswitch")
    assert tap(page, "9H AC AC go").text("headline") == "Player 2 wins with A♣"


@pytest.mark.parametrize(
    ("game", "keys", "headline", "rule"),
    [
        ("flipswitch", "9H AH go AD JD go", "No, A♦ is not legal", "left-bower-suit"),
        ("flipswitch", "9H AH go BENNY JD go", "Yes, Benny is legal", "joker-any-time"),
        ("flipswitch", "9H go AD go", "Yes, A♦ is legal", "follow-suit"),
        ("tikkipokka", "9C go 4C QC go", "No, 4♣ is not legal", "must-beat"),
        ("tikkipokka", "9C KC 2H 4C QC go", "Yes, 4♣ is legal", "follow-suit"),
    ],
)
def test_was_it_legal(game, keys, headline, rule):
    page = asked(f"question:legal {keys}", game)
    assert page.text("headline") == headline
    assert page.nodes("chip", data_rule=rule)


def test_the_trick_goes_on_with_a_legal_card_and_without_a_forbidden_one():
    assert cards(asked("question:legal 9H AH go JD AD go go"), "laid") == ["AH", "JD"]
    assert cards(asked("question:legal 9H AH go AD JD go go"), "laid") == ["AH"]


def test_the_other_question_keeps_the_trick():
    page = asked(f"{TWO_FLIPS} question:legal")
    assert cards(page, "laid") == ["AC", "KH", "CLOWN", "CLOWN"]
    full = asked("9C QC AS 2C question:legal", "tikkipokka")
    assert cards(full, "laid") == ["9C", "QC", "AS"]


def test_next_trick_carries_the_turn_up_over():
    page = asked(f"{TWO_FLIPS} go")
    assert (cards(page, "chain"), cards(page, "laid")) == (["QH"], [])
    assert "was led" in page.text("question")


def test_an_empty_stock_stays_empty_until_they_start_again():
    page = asked("9H AC CLOWN go go go KC CLOWN")
    assert "Player 3" in page.text("question")
    assert "causes a flip" in tap(page, "again 9H KC CLOWN").text("question")


def test_undo_takes_back_each_answer_and_a_fresh_start():
    page, seen = asked(), []
    for key in [*TWO_FLIPS.split(), "go", "AS"]:
        seen.append(page.text("referee"))
        tap(page, key)
    while seen:
        assert tap(page, "undo").text("referee") == seen.pop()
    assert page.action("undo") is None
    assert asked(f"{TWO_FLIPS} again undo").text("headline") == "Player 2 wins with K♥"


def test_a_card_cannot_be_picked_more_often_than_the_deck_has_it():
    assert asked("9H AC").action("pick:AC")
    assert asked("9H AC AC").action("pick:AC") is None
    assert asked("AC", "tikkipokka").action("pick:AC") is None


def test_a_quick_tap_counts_unless_the_question_has_changed():
    page = asked("9H")
    for action in [page.action(f"pick:{card}") for card in ("AC", "CLOWN", "KC")]:
        page.do(action)
    assert (cards(page, "laid"), cards(page, "chain")) == (["AC", "CLOWN"], ["9H"])


def test_typed_cards_answer_the_questions_in_turn():
    page = asked()
    page.press("typed", "9h, A♣ kh klovn qs Clown QH")
    assert tap(page, "enter go").text("referee") == asked(TWO_FLIPS).text("referee")


def test_cards_typed_but_not_added_are_not_left_out_of_the_verdict():
    page = asked("9H AC KC")
    page.press("typed", "JD")
    assert tap(page, "go").text("headline") == "Player 3 wins with J♦"


@pytest.mark.parametrize(
    ("typed", "message"),
    [("KH xx", "xx"), ("KH 7H", "7♥"), ("AC AC", "A♣"), ("9C 9C 9S 9S 9D 9D KD", "played before K♦")],
)
def test_a_typing_mistake_gets_one_message_and_loses_nothing(typed, message):
    page = asked("9H AC")
    page.press("typed", typed)
    tap(page, "enter")
    assert message in page.text("notice")
    assert f"card {len(typed.split())}:" in page.text("notice").lower()
    assert cards(page, "laid") == ["AC"]
    assert page.nodes(key="typed")[0][1]["value"] == typed


@pytest.mark.parametrize(
    ("keys", "moves"),
    [(TWO_FLIPS, ["AC", "KH", "CLOWN", "CLOWN"]), ("question:legal 9H AH go AD JD go", ["AH"])],
)
def test_one_tap_opens_the_trick_in_the_editor(monkeypatch, keys, moves):
    opened = []
    monkeypatch.setattr(referee, "open_in_editor", lambda _, deal: opened.append(deal))
    asked(f"{keys} edit")
    assert [str(move) for move in opened[0].moves] == moves


def test_work_survives_a_reload_at_every_step():
    page = Driver(App(), "#/referee")
    page.press("ties", "last")
    keys = "9H 9H go QS CLOWN go AC go go BENNY question:legal go KD 9S go"
    for key in keys.split():
        before = tap(page, key).text("referee")
        page = Driver(App(), "#/referee", page.storage)
        assert page.text("referee") == before
    assert page.nodes(key="ties")[0][1]["value"] == "last"


@pytest.mark.parametrize(
    "damage", [{"answers": ["done"]}, {"answers": [7]}, {"answers": ["AS"] * 3}, {"game": []}, {"rules": 3}]
)
def test_damaged_work_starts_afresh(damage):
    work = json.loads(tap(Driver(App(), "#/referee"), "9H AC").storage["work"])
    work["screens"]["referee"] |= damage
    page = Driver(App(), "#/referee", {"work": json.dumps(work)})
    assert "when the trick began" in page.text("question")
    assert not page.nodes("notice")


def test_an_unknown_game_is_refused():
    with pytest.raises(tutor.NotationError, match="bridge"):
        Referee("bridge")


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_no_run_of_taps_leads_to_a_fault(game, lang):
    page, chance, verdicts = Driver(Referee(game, lang=lang)), Random(game + lang), 0
    for _ in range(150):
        faces = [node[1]["key"] for node in page.nodes("face") if "on" in node[1]]
        others = ["go", "go", "go", "undo", "question:legal", "question:winner"]
        offered = [key for key in others if page.action(key)]
        page.press(chance.choice(faces if faces and chance.random() < 0.6 else offered))
        verdicts += bool(page.nodes("verdict"))
    assert verdicts > 5


def test_a_leader_who_flipped_is_not_said_to_have_had_no_card():
    page = asked("9H 9H go QS KH 10S go")
    assert "a switch was compulsory unless it was the leader’s last card" in page.text("verdict")
    assert "no card is left" not in page.text("verdict")


def test_an_empty_stock_is_shown_in_the_next_trick_and_can_be_taken_back():
    page = asked("9H AC 9H go go go")
    tap(page, "KC CLOWN")
    assert page.text("no-stock") == "Stock empty"
    assert "Player 3" in page.text("question")
    page.press("restock")
    assert not page.nodes("no-stock")
    assert "Clown causes a flip" in page.text("question")
