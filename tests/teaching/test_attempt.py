import json
from pathlib import Path

import pytest

import tutor
from tests.support.learner import solution
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.course import built_in, find
from tutor.teaching.goals.task import Choice
from tutor.teaching.lesson import Lesson
from tutor.text import LANGUAGES
from tutor.text.words import card_text

SAMPLES = Path(__file__).with_name("lessons")


def settle(attempt):
    while attempt.due:
        attempt.tick()
    return attempt


def begin(name, *answers):
    attempt = settle(Attempt(Lesson.load(SAMPLES / f"{name}.toml")))
    for answer in answers:
        attempt.answer(answer)
        settle(attempt)
    return attempt


def said(attempt, lang="en"):
    return " ".join(line.text for line in attempt.feedback(lang))


RIGHT = {
    "legal": ["bid 7"],
    "win": ["JD"],
    "lose": ["CLOWN"],
    "tricks": ["9C", "AD", "AC"],
    "score": ["AC", "9C"],
    "trump": ["9H"],
    "pick-legal": ["BENNY JD 10H"],
    "order": ["BENNY JH JD AH 9H AS CLOWN"],
    "predict-winner": ["seat 1"],
    "predict-trump": ["suit S"],
    "predict-suit": ["suit D"],
    "predict-score": ["number 3"],
    "predict-match": ["word shared"],
    "predict-leader": ["seat 0"],
    "bid": ["bid 2"],
    "switch": ["switch 9S"],
    "keep": ["keep 3S 6S 9S AS"],
    "best-hand": ["seat 0"],
    "count": [Choice("number", 7)],
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_right_answer_earns_three_stars_and_survives_a_reload_at_every_step(name):
    attempt, answers = Attempt(begin(name).lesson), list(RIGHT[name])
    while answers or attempt.due:
        attempt.tick() if attempt.due else attempt.answer(answers.pop(0))
        again = Attempt.restore(attempt.lesson, json.loads(json.dumps(attempt.saved())))
        assert (again.deal, again.status, said(again)) == (attempt.deal, attempt.status, said(attempt))
    assert (attempt.status, attempt.stars) == ("solved", 3)


@pytest.mark.parametrize(
    ("name", "answer", "status", "words", "rule"),
    [
        ("legal", "bid 2", "asking", "3", "bid"),
        ("win", "AS", "asking", "Left Bower", "follow-suit"),
        ("win", "10H", "failed", "A♥", "left-bower-suit"),
        ("pick-legal", "10H BENNY", "asking", "You missed J♦", "left-bower-suit"),
        ("pick-legal", "10H BENNY JD AD", "asking", "Not allowed here: A♦", "follow-suit"),
        ("order", "BENNY JH AH JD 9H AS CLOWN", "asking", "J♦ goes above A♥", "bowers"),
        ("predict-winner", "seat 2", "failed", "K♥ was a trump only until", "old-trumps"),
        ("predict-trump", "suit H", "failed", "Q♠ took its place", "twin-flip"),
        ("predict-suit", "suit H", "failed", "only until trump changed", "led-suit-after-flip"),
        ("predict-score", "number 2", "failed", "2 for the last trick and 1 for", "last-trick"),
        ("predict-match", "seat 0", "failed", "Another player has 105", "match-tie"),
        ("bid", "bid 3", "failed", "hold you short", "bid"),
        ("bid", "bid 1", "failed", "force more tricks", "bid"),
        ("switch", "switch KD", "failed", "Another card leaves you 2", "switch"),
        ("keep", "keep 9S 9D", "asking", "Another keep gives 19.1%", "exchange"),
        ("best-hand", "seat 1", "asking", "A♦ beats its K♦", "poker-ties"),
        ("count", "number 5", "asking", "More than 5", "deal"),
    ],
)
def test_a_wrong_answer_gets_its_own_reason(name, answer, status, words, rule):
    attempt = begin(name, answer)
    assert (attempt.status, attempt.stars) == (status, 2)
    assert words in said(attempt)
    assert rule in attempt.mistakes[0]
    assert len({said(attempt, lang) for lang in LANGUAGES}) == 3


def test_the_lead_in_comes_a_move_at_a_time_and_takes_no_answer():
    attempt = Attempt(begin("win").lesson)
    attempt.answer("JD")
    assert (attempt.deal.moves, attempt.ask.kind) == ((), "nothing")
    attempt.tick()
    assert len(attempt.deal.moves) == 1


def test_retry_goes_back_to_the_decision_that_lost():
    attempt = begin("tricks", "AC", "9C", "AD")
    assert attempt.status == "failed"
    assert "when you played A♣" in said(attempt)
    attempt.retry()
    assert (attempt.deal, attempt.status) == (attempt.lesson.position, "asking")


def test_hints_narrow_down_and_take_back_a_lost_position():
    attempt = begin("tricks", "AC")
    attempt.next_hint()
    assert (attempt.deal, attempt.hint.step, attempt.hint.cards) == (attempt.lesson.position, 1, ())
    attempt.next_hint()
    assert attempt.hint.cards == tutor.cards("AC 9C")
    attempt.next_hint()
    assert (str(attempt.hint.answer), attempt.stars) == ("9C", 1)


@pytest.mark.parametrize(("name", "answer"), [("win", "10H"), ("lose", "AC"), ("keep", RIGHT["keep"][0])])
def test_closed_hands_stay_closed(name, answer):
    attempt, texts = begin(name), []
    for _ in range(3):
        attempt.next_hint()
        texts += attempt.hint_lines("en")
    attempt.answer(answer)
    texts += settle(attempt).feedback("en") + attempt.story("en")
    deal = attempt.deal
    seen = {*deal.hands[0], *(card for move in deal.moves for card in move.cards), *deal.setup.stock[:2]}
    hidden = {card for hand in deal.hands[1:] for card in hand} - seen - set(deal.setup.hands[0])
    assert hidden
    assert not [card for card in hidden for line in texts if card_text(card, "en") in line.text]


@pytest.mark.parametrize(
    "damage",
    [
        *({key: value} for key in ("format", "lesson", "answers", "hints") for value in (None, 9, "x", [[]])),
        {"answers": ["AS"]},
        {"answers": ["JD", "JD"]},
        {"mistakes": [["no-such-rule"]]},
    ],
)
def test_damaged_saves_fall_back_to_the_start(damage):
    attempt = begin("win", "JD")
    assert (
        Attempt.restore(attempt.lesson, attempt.saved() | damage).saved() == Attempt(attempt.lesson).saved()
    )


def test_what_is_no_answer_costs_nothing():
    attempt = begin("order")
    with pytest.raises(tutor.NotationError, match="not one of the answers"):
        attempt.answer("JH JD")
    assert attempt.stars == 3


def test_a_puzzles_notes_follow_the_script_and_fall_back_to_english():
    watched = (SAMPLES / "watch.toml").read_text(encoding="utf-8")
    attempt = Attempt(Lesson.loads(watched.replace('goal = "watch"', 'goal = "predict-winner"'))).settle()
    assert attempt.notes("sr") == ["Hearts are trump."]
    attempt.answer("seat 1")
    assert [attempt.settle().notes(lang) for lang in ("sr", "fi")] == [["The twin!"], ["Pari!"]]


@pytest.mark.parametrize(
    ("suit", "goal"),
    [("spades", "End this trick with spades as trump."), ("none", "End this trick with no trump.")],
)
def test_a_trump_goal_reads_as_one_sentence(suit, goal):
    typed = (SAMPLES / "trump.toml").read_text(encoding="utf-8").replace("spades", suit)
    assert Attempt(Lesson.loads(typed)).goal("en") == goal


def play_level(id, *answers):
    attempt = settle(Attempt(find(id)))
    for answer in answers:
        attempt.answer(answer)
        settle(attempt)
    return attempt


@pytest.mark.parametrize(
    ("id", "answers", "ending"),
    [
        ("fs-first-trick", ["9C"], "9♣ ranks below K♣."),
        ("fs-trump-it", ["AH"], "A♥ neither follows suit nor is a trump, so it cannot win."),
        ("fs-thirty-points", ["KS", "10S", "AD"], "Exactly the bid: 30."),
        ("fs-twin-flip", ["AS"], "A♠ flips nothing, so the turn-up is still 10♥."),
        ("fs-decline-the-switch", ["switch 9H", "BENNY"], "earlier, when you placed 9♥."),
        ("tp-deuce-finish", ["KS", "2D"], "worth 3 points in all."),
        ("tp-keep-the-score", ["number 6"], "3 for your poker hand: 6 in all."),
    ],
)
def test_feedback_ends_when_the_reason_is_given(id, answers, ending):
    assert said(play_level(id, *answers)).endswith(ending)


@pytest.mark.parametrize(
    ("id", "answer", "start"),
    [
        ("fs-old-trumps", "seat 1", "No, not Ana. K♠ was"),
        ("fs-discard", "seat 0", "No, not you. A♠ neither"),
        ("fs-bower-led", "suit none", "No, not “no suit”. J♠ belongs to a suit"),
    ],
)
def test_a_prediction_is_answered_in_plain_words(id, answer, start):
    assert said(play_level(id, answer)).startswith(start)


def test_poker_is_told_only_where_it_matters():
    assert "poker" not in play_level("tp-losing-two").goal("en") + said(
        play_level("tp-losing-two", "number 3")
    )
    assert "Ana: 7♠ 7♦ 4♥ 4♣ J♦" in play_level("tp-only-the-best").goal("en")


@pytest.mark.slow
@pytest.mark.parametrize(
    "level", [level for level in built_in() if level.goal.is_judged], ids=lambda its: its.id
)
def test_a_solved_level_leads_with_its_own_rule(level):
    attempt = play_level(level.id, *(answer for _, answer in solution(level)))
    lines = attempt.feedback("en")
    assert set(level.rules) & {rule for line in lines[:2] for rule in line.rules}


def test_the_level_on_twins_speaks_of_the_twin():
    lines = play_level("fs-twin-flip", "10H").feedback("en")
    assert [line.rules for line in lines] == [("twin-flip",)]
    assert "twin" in lines[0].text


@pytest.mark.parametrize(
    ("id", "answer", "charged"),
    [
        ("fs-old-trumps", "seat 1", ("old-trumps",)),
        ("fs-first-of-two", "seat 0", ("identical-cards",)),
        ("fs-discard", "seat 0", ("trick-winner",)),
        ("fs-bower-follows", "9S", ("left-bower-suit",)),
        ("fs-bower-follows", "9S JC 10H", ("follow-suit",)),
    ],
)
def test_a_mistake_is_charged_to_the_rule_that_was_broken(id, answer, charged):
    assert play_level(id, answer).mistakes == (charged,)


def test_overlooking_the_left_bower_is_charged_to_the_bowers():
    id = "fs-left-bower"
    attempts = [play_level(id, move) for move in find(id).position.legal_moves()]
    assert {attempt.mistakes for attempt in attempts} == {(), (("bowers",),)}


def test_two_flips_are_told_in_their_order():
    level = find("fs-joker-flip")
    first, second = play_level(level.id, *(answer for _, answer in solution(level))).feedback("en")
    assert ("Q♠" in first.text, "K♦" in second.text) == (True, True)


def test_the_level_on_the_empty_stock_leads_with_it():
    attempt = Attempt(find("fs-empty-stock")).settle()
    for move in ("QD", "switch 9C"):
        attempt.answer(move)
    assert attempt.settle().feedback("en")[0].rules == ("empty-stock",)
