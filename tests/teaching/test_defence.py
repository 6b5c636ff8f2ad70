"""Opponents punish a move that lets a sure goal slip."""

from copy import copy
from itertools import count, islice

import pytest

import tutor
from tests.support.driver import Driver
from tutor import widgets
from tutor.analysis import solving
from tutor.analysis.defence import refutation
from tutor.analysis.parts import Analysis
from tutor.bots.habits import habit
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.check import as_text, check, check_lesson
from tutor.teaching.course import built_in
from tutor.teaching.lesson import Lesson


def to_the_learner(deal):
    while deal.turn != 0 or deal.phase in ("bid", "exchange"):
        deal = deal.play(tutor.new_bot("club").choose(deal.view(deal.turn)))
    return deal


def record(deal, goal):
    return {"id": "p", "title": "P", "prompt": "P", "open": True, "shown": 4, "goal": goal, "deal": deal}


def puzzle(deal, goal):
    return Lesson.from_record(record(deal, goal) | {"kind": "lesson"})


def nine_of_hearts():
    cards = {"hands": ["JD 9H", "", "", ""], "stock": "9H", "hand_size": 4}
    deal = to_the_learner(tutor.new_deal("flipswitch", **cards, bidding=False, leader=1, seed=69))
    return deal, {"type": "tricks", "at_least": 3}


def endings(attempt, first):
    """The end of every line that starts with a move."""
    tried = copy(attempt)
    tried.answer(first)
    if tried.settle().status != "asking":
        yield tried
        return
    for then in tried.deal.legal_moves():
        yield from endings(tried, then)


def generated():
    """Open puzzles whose goal is what the best card is sure of, each with a card that is not."""
    for seed in count():
        kind = seed % 4
        options = {"hand_size": 4, "bidding": kind == 1} if kind < 3 else {}
        game = "flipswitch" if options else "tikkipokka"
        deal = to_the_learner(tutor.new_deal(game, players=3 + seed % 3 % 2, leader=1, seed=seed, **options))
        rows = tutor.solve(deal)
        if rows[0].points > rows[-1].points:
            goal = {"type": "score" if deal.setup.scored else "tricks", "at_least": rows[0].points}
            yield puzzle(deal, goal), rows


@pytest.mark.slow
def test_no_line_passes_after_a_card_that_solve_refutes():
    for lesson, rows in islice(generated(), 200):
        attempt = Attempt(lesson).settle()
        for row in rows:
            passes = any(end.status == "solved" for end in endings(attempt, row.move))
            assert passes == (row.points == rows[0].points), (lesson.deal.record(), row)


def test_the_explanation_names_the_losing_move_and_the_reply():
    attempt = Attempt(puzzle(*nine_of_hearts())).settle()
    ends = list(endings(attempt, "9H"))
    assert {end.status for end in ends} == {"failed"}
    told = [" ".join(line.text for line in end.feedback("en")) for end in ends]
    assert all("9♥" in text for text in told)
    assert any("The opponents found the answer" in text for text in told)
    ends[0].retry()
    assert ends[0].deal == attempt.deal


def test_the_ambush_punishes_the_ten_of_hearts():
    (level,) = (its for its in built_in() if its.id == "fs-smoke-it-out")
    assert {end.status for end in endings(Attempt(level).settle(), "10H")} == {"failed"}


def test_a_refutation_holds_the_seat_below_its_points():
    deal, _ = nine_of_hearts()
    losing = tutor.Move("play", "9H")
    after = deal.play(losing)
    tree = Analysis.of(deal.game).tree(deal)
    for reply in solving.finish(refutation(deal, losing, 2, tree, lambda now: habit(now.view(now.turn)))):
        after = after.play(reply)
    assert tutor.solve(after)[0].points == 1


@pytest.mark.parametrize("level", [its for its in built_in() if its.task().defence], ids=lambda its: its.id)
def test_a_built_in_level_passes_by_its_hints_against_the_defence(level):
    attempt = Attempt(level).settle()
    while attempt.status == "asking":
        for _ in range(3):
            attempt.next_hint()
        attempt.answer(attempt.hint.answer)
        attempt.settle()
    assert attempt.status == "solved"


def test_a_reload_keeps_the_replies_and_so_does_work_from_before_the_defence():
    lesson = puzzle(*nine_of_hearts())
    for defended in (True, False):
        attempt = Attempt(lesson).settle()
        attempt.task.defence = attempt.task.defence if defended else None
        for end in endings(attempt, "9H"):
            saved = {key: value for key, value in end.saved().items() if defended or key != "sure"}
            assert Attempt.restore(lesson, saved).deal == end.deal


def test_the_page_thinks_a_slice_at_a_time(monkeypatch):
    monkeypatch.setattr(solving, "SLICE", 5)
    widget = widgets.Lesson(record(*nine_of_hearts()))
    driver = Driver(widget)
    driver.wait()
    before = widget._session.screen.inner.inner.attempt.deal
    driver.card("9H")
    assert "Working out" in driver.text()
    driver.wait()
    assert widget._session.screen.inner.inner.attempt.deal.moves[len(before.moves)] == tutor.Move(
        "play", "9H"
    )


def test_the_check_mentions_where_the_script_stands(tmp_path, monkeypatch):
    cards = {"hands": ["KS 10S", "AS QS"], "stock": "9H", "hand_size": 2}
    puzzle(tutor.new_deal("flipswitch", **cards, bidding=False), "win").save(tmp_path / "lesson.toml")
    (report,) = check([tmp_path / "lesson.toml"])
    assert report.ok
    assert "No first move is sure" in as_text([report])
    monkeypatch.setattr(solving, "MAX_POSITIONS", 1)
    (report,) = check([tmp_path / "lesson.toml"])
    assert report.ok
    assert "too large to solve" in as_text([report])


def test_a_lesson_that_only_a_defence_can_fail_is_sound():
    def is_sound_only_so(lesson):
        attempt = Attempt(lesson).settle()
        return not attempt.task.search().can_end(attempt.deal, False) and check_lesson(lesson).ok

    assert any(is_sound_only_so(lesson) for lesson, _ in islice(generated(), 60))
