import subprocess
import sys
import zlib

import pytest

from tests.support.learners import LEARNERS
from tutor import TutorError
from tutor.registry import GAMES
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.check import check_lesson
from tutor.teaching.drills import drill, drilled_rules
from tutor.teaching.lesson import Lesson
from tutor.text.catalogue import LANGUAGES

DRILLS = [(game, rule) for game in GAMES for rule in drilled_rules(game)]
SEEDS = range(24)
# These rules have two sides, and a position turns on one of them.
OTHER_SLIP = {
    "wheel": "wheel-ace-high",
    "poker-ties": "poker-ties-by-suit",
    "poker-hand": "poker-hand-with-tikki",
}
every_drill = pytest.mark.parametrize(("game", "rule"), DRILLS)


def right_answers(lesson):
    return set(map(str, Attempt(lesson).task.right(lesson.position)))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_drill(game):
    assert drilled_rules(game) == tuple(GAMES[game].rules)


@pytest.mark.slow
@every_drill
def test_drills_are_sound_levels(game, rule):
    for seed in SEEDS[:4]:
        lesson = drill(game, rule, seed)
        report = check_lesson(lesson, languages=LANGUAGES)
        assert (report.problems, report.rules) == ((), (rule,)), lesson.dumps()
        assert Lesson.loads(lesson.dumps()).position == lesson.position


@pytest.mark.slow
@every_drill
def test_ignoring_the_rule_gives_a_wrong_answer(game, rule):
    slips = [rule, *([OTHER_SLIP[rule]] if rule in OTHER_SLIP else [])]
    caught = set()
    for seed in SEEDS:
        lesson = drill(game, rule, seed)
        right = right_answers(lesson)
        knowing = LEARNERS[game](lesson).answers()
        assert knowing, lesson.dumps()
        assert knowing <= right, lesson.dumps()
        wrong = {slip for slip in slips if not LEARNERS[game](lesson, slip).answers() & right}
        assert wrong, lesson.dumps()
        caught |= wrong
    assert caught == set(slips)


@pytest.mark.slow
@every_drill
def test_a_learner_who_ignores_the_rule_is_charged_with_it(game, rule):
    for seed in SEEDS[:8]:
        lesson = drill(game, rule, seed)
        for answer in LEARNERS[game](lesson, rule).answers() - right_answers(lesson):
            attempt = asked(lesson)
            if attempt.ask.kind != "choose" or answer in map(str, attempt.ask.options):
                attempt.answer(answer)
                assert attempt.mistakes in ((), ((rule,),)), lesson.dumps()


@pytest.mark.slow
@every_drill
def test_positions_and_answers_vary(game, rule):
    lessons = [drill(game, rule, seed) for seed in SEEDS]
    assert len({lesson.deal for lesson in lessons}) == len(lessons)
    answers = [min(right_answers(lesson)) for lesson in lessons]
    assert len(set(answers)) >= 3
    assert max(map(answers.count, answers)) < 0.75 * len(answers)


def test_another_process_makes_the_same_drills_without_numpy():
    code = f"""
import sys, zlib
from tutor.teaching.drills import drill
made = "".join(drill(game, rule, 7).dumps() for game, rule in {DRILLS})
print(zlib.crc32(made.encode()), "numpy" in sys.modules)
"""
    here = zlib.crc32("".join(drill(game, rule, 7).dumps() for game, rule in DRILLS).encode())
    there = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert there.stdout.split() == [str(here), "False"]


@pytest.mark.parametrize(
    ("game", "rule", "seed", "cause"),
    [
        ("chess", "bid", 1, "chess"),
        ("tikkipokka", "bowers", 1, "bowers"),
        ("flipswitch", "bid", "soon", "soon"),
    ],
)
def test_a_bad_request_names_its_cause(game, rule, seed, cause):
    with pytest.raises(TutorError, match=cause):
        drill(game, rule, seed)


def asked(lesson):
    attempt = Attempt(lesson)
    while attempt.due:
        attempt.tick()
    return attempt


def test_a_question_on_points_recalls_the_cards_that_have_left_the_table():
    lesson = drill("tikkipokka", "poker-hand", 0)
    goal = asked(lesson).goal("en").translate(str.maketrans("♠♥♣♦", "SHCD"))
    assert all(str(card) in goal for hand in lesson.deal.history()[0].hands for card in hand)


def test_a_question_on_the_next_leader_recalls_this_one():
    for seed in SEEDS[:4]:
        lesson = drill("tikkipokka", "lead-rotation", seed)
        name = lesson.deal.names[lesson.deal.history()[0].turn] or "You"
        assert f"First lead of this deal: {name}." in asked(lesson).goal("en")


def test_a_void_that_rests_on_the_left_bower_is_explained():
    deal = {"game": "flipswitch", "hands": ["JH 9S", "AH"], "stock": "9D", "hand_size": 2, "bidding": False}
    record = {"kind": "lesson", "id": "void", "title": "Void", "prompt": "Pick.", "goal": "pick-legal"}
    attempt = asked(Lesson.from_record(record | {"deal": deal | {"leader": 1, "moves": ["AH"]}}))
    attempt.answer("JH")
    assert "J♥ is the Left Bower" in attempt.feedback("en")[1].text


@pytest.mark.parametrize("rule", ["twin-flip", "joker-flip", "switch", "one-flip", "empty-stock"])
def test_a_prediction_is_asked_before_the_table_shows_the_new_trump(rule):
    for seed in SEEDS:
        lesson = drill("flipswitch", rule, seed)
        assert lesson.position.turn_up == lesson.deal.history()[0].turn_up, lesson.dumps()
