"""`tutor.walkthrough`: any deal becomes a sound walkthrough."""

from dataclasses import replace
from random import Random

import pytest

import tutor
from tutor.registry import GAMES
from tutor.teaching.check import check_lesson
from tutor.teaching.goals.search import redeals
from tutor.teaching.lesson import Lesson
from tutor.teaching.walkthrough.stops import Stop

HOUSE_RULES = [{"promotion": False}, {"old_trumps": "dead"}, {"ties": "last"}, {"switch": "may"}]
TABLES = [(game.id, players, {}) for game in GAMES.values() for players in game.hand_sizes]
TABLES += [("flipswitch", 4, rules) for rules in HOUSE_RULES]
TABLES += [("flipswitch", 7, {key: value for rules in HOUSE_RULES for key, value in rules.items()})]


def random_deal(game, seed, moves=200, **keys):
    deal, chance = tutor.new_deal(game, seed=seed, **keys), Random(seed)
    while deal.turn is not None and len(deal.moves) < moves:
        deal = deal.play(chance.choice(deal.legal_moves()))
    return deal


def stops_of(record):
    lesson = Lesson.from_record(record)
    return [Stop(lesson, index) for index, step in enumerate(lesson.steps) if step.ask]


@pytest.mark.parametrize(("game", "players", "rules"), TABLES, ids=str)
def test_every_generated_walkthrough_is_sound(game, players, rules):
    for seed in range(6):
        deal = random_deal(game, seed, 200 if seed else 13, players=players, rules=rules or None)
        record = tutor.walkthrough(deal, seat=seed % players, stops=30 if seed == 1 else 8, seed=seed)
        lesson = Lesson.from_record(record)
        assert lesson.deal == deal
        assert check_lesson(lesson, languages=("en", "sr", "fi")).problems == ()
        assert all(stop.task.misread() for stop in stops_of(record))


@pytest.mark.parametrize("game", GAMES)
def test_a_stop_has_the_same_answer_wherever_the_unseen_cards_lie(game):
    for stop in stops_of(tutor.walkthrough(random_deal(game, 3), seat=1)):
        for world in redeals(stop.question, stop.deal)[:4]:
            assert replace(stop.question, source=world).task().right(world) == stop.right


def test_stops_are_varied_and_spread_over_the_deal():
    for seed in range(8):
        stops = stops_of(tutor.walkthrough(random_deal("flipswitch", seed), seed=seed))
        assert len(stops) == 8
        assert len({stop.step.ask for stop in stops}) >= 3
        assert len({len(stop.deal.tricks) for stop in stops}) >= 5


def test_the_rules_in_about_are_asked_first():
    deal = random_deal("flipswitch", 2)
    offered = tutor.walkthrough(deal, stops=30)["rules"]
    assert len(offered) > 5
    for rule in offered:
        (stop,) = stops_of(tutor.walkthrough(deal, stops=1, about=[rule]))
        assert stop.rules[0] == rule


def test_the_seed_decides_the_stops():
    deal = random_deal("flipswitch", 2)
    assert (
        tutor.walkthrough(deal, seed=1) == tutor.walkthrough(deal, seed=1) != tutor.walkthrough(deal, seed=2)
    )


@pytest.mark.parametrize(
    ("moves", "keys", "words"),
    [
        (0, {}, "no moves yet"),
        (9, {"stops": 31}, "stops: .* 0 to 30"),
        (9, {"about": ["bower"]}, "about: .*bowers"),
        (9, {"seat": 4}, "0 to 3"),
    ],
)
def test_bad_arguments_are_named(moves, keys, words):
    with pytest.raises(tutor.TutorError, match=words):
        tutor.walkthrough(random_deal("flipswitch", 1, moves), **keys)
