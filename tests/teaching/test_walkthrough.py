"""Walkthrough files: reading, writing and checking them."""

import tomllib
from pathlib import Path

import pytest

import tutor
from tutor.teaching.attempt.wording import LessonWording
from tutor.teaching.check import check_lesson
from tutor.teaching.course import find
from tutor.teaching.lesson import Lesson
from tutor.teaching.walkthrough.stops import Stop

EXAMPLE = Path(__file__).parents[1] / "files" / "saved" / "lesson-2.toml"
BIDS = {"moves": "bid 1, bid 1, bid 0"}


def example(*steps, **keys):
    record = tomllib.loads(EXAMPLE.read_text(encoding="utf-8"))
    return record | ({"steps": list(steps)} if steps else {}) | keys


def problem(record):
    (found,) = check_lesson(Lesson.from_record(record)).problems
    return str(found)


def test_the_example_is_sound_and_gives_its_whole_script():
    lesson = Lesson.load(EXAMPLE)
    assert check_lesson(lesson).ok
    assert tutor.load(EXAMPLE) == lesson.deal
    assert lesson.deal.scores == (30, -5, 25)


def test_it_is_written_as_format_2_and_read_back_whole():
    lesson = Lesson.load(EXAMPLE)
    record = lesson.to_record()
    assert record["format"] == 2
    assert "goal" not in record
    assert "moves" not in record["deal"]
    assert Lesson.loads(lesson.dumps()) == lesson
    assert Lesson.load(EXAMPLE.with_name("lesson-1.toml")).to_record()["format"] == 1


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"moves": "JD 9C"}, "step 2, moves, item 2: "),
        ({"moves": "JX"}, "step 2, moves, item 1: "),
        ({"sya": "Hello"}, "step 2, sya: "),
        ({"ask": "move"}, "step 2, ask: This stop asks for the first"),
        ({"ask": "watch"}, "step 2, ask: A stop takes one answer"),
        ({"ask": {"type": "tricks", "exactly": 1}}, "step 2, ask: A stop takes one answer"),
        ({"ask": "predict-winner", "moves": "JD"}, "step 2, ask: The moves must end with the last card"),
        ({"prompt": "Well?"}, "step 2, prompt: Only a stop has prompt"),
        ({"ask": "best", "also": "10C"}, "step 2, also: "),
        ({"ask": "move", "moves": "JD", "also": "AS"}, "step 2, also: "),
        ({"ask": "pick-legal", "replies": {"JD": "No."}}, "step 2, replies: Replies are to moves"),
        ({"marks": ["JD", "AS"]}, "step 2, marks, item 2: The mark “AS” points at nothing"),
        ({"marks": ["1:JD"]}, "step 2, marks, item 1: The mark “1:JD” points at nothing"),
        ({"marks": ["JD > 9H > AH"]}, "step 2, marks, item 1: “JD > 9H > AH” is not a mark"),
        ({"marks": ["JD"] * 13}, "step 2, marks: There can be at most 12 marks"),
    ],
)
def test_a_mistake_names_its_step(step, words):
    with pytest.raises(tutor.TutorError) as refused:
        Lesson.from_record(example(BIDS, step))
    assert str(refused.value).startswith(words)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"goal": "win"}, "has no goal"),
        ({"start": 1}, "has no start"),
        ({"notes": {"1": "Hi"}}, "has no notes"),
        ({"steps": []}, "from 1 to 100 steps"),
        ({"steps": [{}] * 101}, "from 1 to 100 steps"),
        ({"deal": {"game": "flipswitch", "moves": "bid 3"}}, "go in its steps"),
    ],
)
def test_steps_take_the_place_of_other_keys(keys, words):
    with pytest.raises(tutor.TutorError, match=words):
        Lesson.from_record(example() | keys)


def test_a_mark_cannot_tell_a_hidden_card_from_an_absent_one():
    messages = set()
    for card in ("AH", "AS"):  # Ana holds the first
        with pytest.raises(tutor.TutorError) as refused:
            Lesson.from_record(example({"marks": [f"1:{card}"]}, open=False))
        messages.add(str(refused.value).replace(card, "?"))
    assert len(messages) == 1


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"ask": "best", "moves": "10C"}, "step 2: The script goes on with 10♣"),
        ({"ask": "move", "moves": "JD", "also": "10C"}, "step 2: Every choice passes"),
        ({"ask": "move", "moves": "JD", "replies": {"AS": "No."}}, "step 2: There is a reply to A♠"),
        ({"ask": "predict-trump", "moves": "JD AH 9H"}, "step 2: The answer depends on a card"),
    ],
)
def test_the_check_names_the_step(step, words):
    assert problem(example(BIDS, step)).startswith(words)


def test_a_losing_move_gets_the_solvers_line_and_a_best_one_passes():
    lesson = Lesson.from_record(example(BIDS, {"ask": "best", "moves": "JD"}))
    stop = Stop(lesson, 1)
    best, worst = tutor.solve(stop.deal)
    assert check_lesson(lesson).ok
    assert stop.verdict(best.move).passed
    assert (stop.verdict(worst.move).passed, stop.verdict(worst.move).then) == (False, worst.line)


def test_each_stop_has_the_rule_that_decides_it():
    lesson = Lesson.load(EXAMPLE)
    assert [Stop(lesson, index).rules[0] for index in (1, 3)] == ["bowers", "score-exact"]
    taught = Lesson.from_record(example(rules=["left-bower-suit"]))
    assert Stop(taught, 1).rules[0] == "left-bower-suit"


@pytest.mark.parametrize(
    ("level", "step", "rule"),
    [
        ("fs-last-deal", 2, "switch"),
        ("fs-last-deal", 5, "identical-cards"),
        ("fs-last-deal", 10, "joker-flip"),
        ("fs-the-small-trump", 1, "trick-winner"),
        ("tp-the-little-two", 2, "deuce-finish"),
    ],
)
def test_a_stops_rule_is_not_one_that_is_merely_at_work(level, step, rule):
    assert Stop(find(level), step).rules[0] == rule


@pytest.mark.parametrize(
    ("level", "step", "reason"),
    [
        ("tp-the-little-two", 4, "You take the last trick with a two. Your poker hand scores nothing."),
        (
            "tp-three-small-fours",
            4,
            "The last trick is not yours. Your poker hand scores: see what it is worth.",
        ),
        ("tp-whole-deal", 13, "You take the last trick. Your poker hand scores nothing."),
    ],
)
def test_a_wrong_score_is_told_which_prizes_count_and_not_their_sum(level, step, reason):
    stop = Stop(find(level), step)
    lines = LessonWording(stop.question, "en").lines(stop.verdict(stop.read("number 7")).reasons)
    assert [line.text for line in lines] == ["No, not “7”.", reason]


def test_a_losing_left_bower_is_told_which_bower_is_higher():
    deal = {"game": "flipswitch", "hands": ["JD", "JH"], "stock": "9H", "hand_size": 1, "bidding": False}
    stop = Stop(Lesson.from_record(example({"moves": "JD JH"}, {"ask": "predict-winner"}, deal=deal)), 1)
    _, why = LessonWording(stop.question, "en").lines(stop.verdict(stop.read("seat 0")).reasons)
    assert why.text == "J♦ is the Left Bower, but J♥ is the Right Bower, which ranks higher."


def test_a_seat_that_the_deal_lacks_is_refused_before_any_step_is_looked_at():
    with pytest.raises(tutor.TutorError) as refused:
        Lesson.from_record(example(BIDS, {"marks": ["JD"]}) | {"seat": 5})
    assert refused.value.code == "lesson:no-seat"
