from collections import Counter
from datetime import datetime

import pytest

from tests.support.learners import LEARNERS
from tutor import Card
from tutor.registry import GAMES
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.course import course
from tutor.teaching.exam import QUESTIONS, exam_question, marked, result_of

OTHER_SLIPS = ("wheel-ace-high", "poker-ties-by-suit", "poker-hand-with-tikki")
pytestmark = pytest.mark.parametrize("game", GAMES)


def paper(game, seed):
    return [exam_question(game, seed, number) for number in range(QUESTIONS)]


def right_answers(question):
    return set(map(str, question.task().right(question.position)))


def test_exams_are_fresh_and_spread_over_all_the_rules(game):
    papers = [paper(game, seed) for seed in range(20)]
    assert len({question.deal for its in papers for question in its}) == 20 * QUESTIONS
    assert {question.rules[0] for its in papers for question in its} == set(GAMES[game].rules)


def test_every_exam_has_the_common_rules_and_two_rare_ones(game):
    for seed in range(6):
        asked = Counter(question.rules[0] for question in paper(game, seed))
        assert asked >= Counter(course(game).common_rules)
        assert sum(asked[rule] for rule in course(game).rare_rules) == 2


def test_ignoring_a_questions_rule_gives_another_answer_and_benny_decides_few(game):
    for seed in range(4):
        questions = paper(game, seed)
        for question in questions:
            rule = question.rules[0]
            slips = [rule, *(slip for slip in OTHER_SLIPS if slip.startswith(rule))]
            assert any(
                not LEARNERS[game](question, slip).answers() & right_answers(question) for slip in slips
            )
        tricks = [its.deal.tricks[-1] for its in questions if its.goal.type == "predict-winner"]
        assert sum(any(play.card is Card("BENNY") for play in trick) for trick in tricks) <= 3


def test_who_knows_the_rules_gets_them_all(game):
    attempts = [marked(question, min(LEARNERS[game](question).answers())) for question in paper(game, 1)]
    assert [attempt.status for attempt in attempts] == ["solved"] * QUESTIONS
    assert Counter(result_of(attempts, datetime.now()).right) == Counter(
        attempt.lesson.rules[0] for attempt in attempts
    )


def test_every_wrong_move_or_choice_is_a_miss_with_a_reason(game):
    for question in paper(game, 2):
        asked = Attempt(question).settle()
        offered = asked.ask.options or (asked.deal.legal_moves() if asked.ask.kind == "move" else ())
        for answer in set(map(str, offered[:8])) - right_answers(question):
            attempt = marked(question, answer)
            assert attempt.feedback("en")
            assert len(result_of([attempt], datetime.now()).missed) == 1
