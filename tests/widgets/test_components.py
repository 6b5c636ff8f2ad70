"""Hand, Table and the traits that tell an author's code what the reader did."""

import html
import json

import ipywidgets
import numpy as np
import pytest
import traitlets

import tutor
from tests.support.driver import Driver
from tests.support.learner import move
from tutor import widgets
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.course import course
from tutor.text.words import card_text
from tutor.widgets import (
    Hand,
    Lesson,
    Play,
    RankingExplorer,
    Referee,
    ScoreExplorer,
    ScorePad,
    Stepper,
    Table,
)


def short_deal():
    return tutor.new_deal("flipswitch", hands=["AH 9C", "JD AS"], stock="9H", hand_size=2, bidding=False)


def heard(widget, name):
    values = []
    widget.observe(lambda change: values.append(change.new), name)
    return values


def test_a_hand_follows_a_linked_trump_and_tells_which_twin_is_selected():
    hand, trump = Hand("JD 2H JD", selectable=True), ipywidgets.Dropdown(options=[None, "H", "S"])
    ipywidgets.link((trump, "value"), (hand, "trump"))
    page, selections = Driver(hand), heard(hand, "selected")
    assert not page.nodes("badge")
    trump.value = "H"
    page.press("card:2")
    assert page.text("badge") == "Left Trump Left"
    assert [node[1]["aria-pressed"] for node in page.nodes("card")] == ["false", "false", "true"]
    hand.selected = "2H JD"
    hand.cards = "JD 9S"
    assert list(map(str, selections)) == ["JD", "JD 2H", "JD"]


def test_a_table_tells_of_each_move_once_and_of_each_refusal():
    table = Table(short_deal())
    page, deals, refusals = Driver(table), heard(table, "deal"), heard(table, "refusal")
    for card in ("AH", "AS", "AS", "JD", "AS", "9C"):
        page.card(card)
    assert [len(deal.moves) for deal in deals] == [1, 2, 3, 4]
    assert [refusal and refusal.rule for refusal in refusals] == ["follow-suit", "follow-suit", None]
    with pytest.raises(traitlets.TraitError, match="read-only"):
        table.refusal = None


class Last:
    def choose(self, view):
        return view.legal_moves()[-1]


class Raises:
    def choose(self, view):
        raise KeyError("trump")


class Cheats:
    def choose(self, view):
        return "bid 99"


@pytest.mark.parametrize("opponents", ["beginner", Last(), ["club", Last(), "beginner"]])
def test_any_bots_play_the_other_seats_and_no_hidden_card_is_sent(opponents):
    table = Table(tutor.new_deal("tikkipokka", seed=3), seat=2, opponents=opponents)
    page = Driver(table)
    while table.deal.turn is not None:
        sent = json.dumps([table.get_state(), table._repr_mimebundle_()]).replace("\\", "")
        hidden = [card for seat in (0, 1, 3) for card in table.deal.hands[seat]]
        assert not [card for card in hidden if f'"{card}"' in sent or f'face-{card}"' in sent]
        assert all(f'"{card}"' in sent for card in table.deal.hands[2])
        page.tick() if "timer" in page.page else move(page)


@pytest.mark.parametrize(
    "make",
    [
        lambda bot: Table(tutor.new_deal("flipswitch", seed=1), opponents=bot),
        lambda bot: Play(seed=1, opponents=bot),
    ],
)
@pytest.mark.parametrize(
    ("bot", "says"), [(Raises(), "Raises, raised an error. KeyError: 'trump'"), (Cheats(), "forbidden move")]
)
def test_a_faulty_bot_stops_the_table_and_says_so(make, bot, says):
    page = Driver(make(bot))
    page.press("bid:3")
    page.tick()
    assert says in page.text("bad")
    assert "timer" not in page.page


def test_a_lesson_written_in_python_tells_how_it_goes():
    deal = tutor.new_deal(
        "flipswitch", hands=["AH 9C", "JD AS"], stock="9H", hand_size=2, bidding=False, moves="AH"
    )
    lesson = Lesson(
        {"title": "Bower", "prompt": "Follow suit.", "seat": 1, "goal": {"type": "legal"}, "deal": deal}
    )
    page, seen = Driver(lesson), []
    lesson.observe(lambda _: seen.append((lesson.solved, lesson.stars, lesson.mistakes)), "solved")
    page.wait()
    page.card("AS")
    assert (lesson.solved, lesson.mistakes) == (False, 1)
    page.card("JD")
    page.wait()
    assert seen == [(True, 2, 1)]


def test_the_level_on_show_follows_the_reader():
    lesson = Lesson("flipswitch")
    page, levels = Driver(lesson), heard(lesson, "level")
    page.open("#/level/fs-benny")
    page.open("#/rules/flipswitch/benny")
    page.open("#/")
    assert levels == ["fs-benny", None]


def test_the_referee_and_the_pad_tell_their_results():
    referee, pad = Referee("tikkipokka"), ScorePad("tikkipokka", names=["Ana", "Boris"])
    page, verdicts, totals = Driver(referee), heard(referee, "verdict"), heard(pad, "totals")
    for key in ("pick:9C", "pick:QC", "go", "undo"):
        page.press(key)
    assert verdicts == [tutor.judge_trick("tikkipokka", "9C QC"), None]
    page = Driver(pad)
    page.press("tikki:1")
    page.press("hand", "high-card")
    page.press("enter")
    assert totals == [(0, 2)]
    assert "score" not in page.storage


def test_play_takes_a_match():
    match = tutor.new_match("tikkipokka", players=3, seed=5)
    assert Play(match=match).match == match
    with pytest.raises(tutor.TutorError, match="not one of the choices"):
        Play(match)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Play(player=3), "“player”.*“players”"),
        (lambda: Stepper(short_deal(), stpe=3), "“stpe”.*“step”"),
        (lambda: Play(match=tutor.new_match("tikkipokka"), seed=1), "Leave “seed” out"),
        (lambda: Table(short_deal(), opponents=["club", "club"]), "other seats is 1"),
        (lambda: Table(short_deal(), opponents=Last), "not a player"),
        (lambda: Stepper(short_deal(), open_hands="maybe"), "open_hands"),
        (lambda: ScorePad("tikkipokka", names=["Ana"]), "names"),
    ],
)
def test_a_wrong_keyword_is_named(make, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        make()


@pytest.mark.parametrize(
    ("make", "name", "value"),
    [
        (ScoreExplorer, "bid", 99),
        (ScoreExplorer, "lang", "de"),
        (RankingExplorer, "hand", "2S"),
        (lambda: Hand("AS"), "selected", "AS AS"),
        (lambda: Hand("AS"), "trump", "H S"),
        (lambda: Table(short_deal()), "seat", 2),
        (lambda: Table(short_deal()), "deal", "AS"),
    ],
)
def test_no_observer_hears_a_refused_value(make, name, value):
    widget = make()
    before, values = getattr(widget, name), heard(widget, name)
    with pytest.raises(tutor.TutorError) as refusal:
        setattr(widget, name, value)
    assert isinstance(refusal.value, traitlets.TraitError)
    assert (getattr(widget, name), values) == (before, [])


def test_a_trait_takes_what_its_keyword_takes():
    ranking, score, poker = RankingExplorer(), ScoreExplorer(), widgets.PokerComparer()
    hands = heard(ranking, "hand")
    ranking.hand, ranking.trump, score.bid, poker.first = (
        np.array(["AS", "KS"]),
        "♠",
        np.int64(3),
        ["AS", "KS"],
    )
    assert (hands, ranking.trump, score.bid, poker.first) == ([tutor.cards("AS KS")], "S", 3, "AS KS")


def test_an_observers_error_is_shown_on_the_widget():
    table = Table(short_deal())
    table.observe(lambda change: 1 / 0, "deal")
    with pytest.raises(ZeroDivisionError):
        Driver(table).card("AH")
    assert "ZeroDivisionError" in table._page
    assert len(table.deal.moves) == 1


ARGUMENTS = {"Hand": ["AS"], "Lesson": ["fs-benny"], "Stepper": [short_deal()], "Table": [short_deal()]}


@pytest.mark.parametrize("name", widgets.__all__)
def test_every_widget_has_a_still_and_carries_no_copy_of_the_script(name):
    widget = getattr(widgets, name)(*ARGUMENTS.get(name, ()))
    bundle, _ = widget._repr_mimebundle_()
    assert bundle["image/svg+xml"].startswith("<svg")
    assert bundle["text/plain"]
    assert " object at " not in str(bundle) + repr(widget)
    assert len(json.dumps(widget.get_state() | {"_page": ""})) < 2000
    assert bool(Driver(widget).nodes("languages")) == (name == "App")


@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_a_levels_still_asks_its_question_of_you(game):
    for level in course(game).levels[::4]:
        still = Lesson(level.id)._repr_mimebundle_()[0]["image/svg+xml"]
        if level.goal.type not in ("watch", "coached"):
            assert ">You" in still
            assert html.escape(Attempt(level).settle().goal("en")) in still


def test_a_levels_still_names_the_stocks_card_that_the_level_shows():
    (level,) = (each for each in course("flipswitch").levels if each.id == "fs-twin-flip")
    (card,) = level.shown_stock(level.position)
    assert f": {card_text(card, 'en')}. " in Lesson("fs-twin-flip")._repr_mimebundle_()[0]["image/svg+xml"]


@pytest.mark.parametrize(
    ("kind", "given", "name", "refused", "typed"),
    [
        (Hand, {"cards": "JD AS", "trump": "H"}, "trump", "S", "♠"),
        (Hand, {"cards": "JD AS", "selected": "AS"}, "cards", tutor.cards("9C"), "9c"),
        (Hand, {"cards": "JD"}, "lang", "fi", "fi"),
        (widgets.ScoreExplorer, {}, "bid", 7, "7"),
        (widgets.PokerComparer, {}, "first", "AS", "AS"),
    ],
)
def test_a_value_that_a_subclass_refuses_changes_nothing(kind, given, name, refused, typed):
    class Fussy(kind):
        @traitlets.validate(name)
        def _refuse(self, proposal):
            if proposal.value == refused:
                raise traitlets.TraitError("not that")
            return proposal.value

    widget = Fussy(**given)
    before = {trait: getattr(widget, trait) for trait in (*given, name, "_page")}
    with pytest.raises(traitlets.TraitError, match="not that"):
        setattr(widget, name, typed)
    assert {trait: getattr(widget, trait) for trait in before} == before


def test_a_tables_marks_are_a_trait_and_one_out_of_sight_is_refused():
    deal = tutor.new_deal("flipswitch", hands=["JD 10C", "AH 9C"], stock="9H", hand_size=2)
    driver = Driver(table := widgets.Table(deal, opponents="club", marks="jd > turn-up"))
    assert table.marks == ("JD > turn-up",)
    assert driver.nodes("arrow")
    with pytest.raises(tutor.TutorError, match="nothing that is in sight"):
        table.marks = ["AH"]
    table.marks = ["10C"]
    assert "Marked: ten of clubs" in table._page


def test_no_card_is_marked_as_winning_until_one_can_win():
    hands = ["CLOWN 9S", "9C 10C", "AC KC"]
    led = tutor.new_deal("flipswitch", hands=hands, stock="9H QS", hand_size=2, bidding=False, moves="CLOWN")
    for deal, marked in ((led, False), (led.play("9C"), True)):
        assert bool(deal.view(0).winning) == marked
        assert bool(Driver(widgets.Table(deal)).nodes("winning")) == marked
        assert ("winning" in tutor.picture(deal).svg.lower()) == marked
    referee = Driver(widgets.Referee())
    referee.press("typed", "9H CLOWN QS")
    referee.press("enter")
    assert not referee.nodes("winning")
