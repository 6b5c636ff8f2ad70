import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

import tutor
from tests.support.positions import EVERY_RULES, TABLES, random_deal, reshuffled
from tutor.bots.players import LEVELS
from tutor.text import LANGUAGES
from tutor.text.errors import describe


def choice(level, deal):
    return str(tutor.new_bot(level).choose(deal.view(deal.turn)))


def play(deal):
    """The expert in seat 0, and the other levels beside it. An illegal move raises."""
    while deal.turn is not None:
        deal = deal.play(choice("expert" if deal.turn == 0 else LEVELS[deal.turn % 2], deal))
    return deal


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_level_finishes_a_deal_at_every_table(game, players):
    rules = EVERY_RULES[players * 5 % 16] if game == "flipswitch" else {}
    assert len(play(tutor.new_deal(game, players=players, rules=rules, seed=players)).scores) == players


@pytest.mark.parametrize(
    ("players", "size", "bidding"), [(2, 1, True), (7, 1, False), (3, 17, False), (2, 25, True)]
)
def test_practice_deals(players, size, bidding):
    deal = play(tutor.new_deal("flipswitch", players=players, hand_size=size, bidding=bidding, seed=1))
    assert len(deal.trick_winners) == size


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("twin", ["9H", "CLOWN"])
def test_every_level_answers_a_switch(level, twin):
    deal = tutor.new_deal("flipswitch", hands=[twin, ""], stock=twin, bidding=False, moves=[twin])
    assert deal.play(choice(level, deal)).phase == "play"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_reshuffling_the_unseen_cards_changes_no_move(game):
    for deal in random_deal(game, 2).history()[:20:4]:
        other = reshuffled(deal, deal.turn, Random(0))
        assert other.hands != deal.hands
        assert [choice(level, other) for level in LEVELS] == [choice(level, deal) for level in LEVELS]


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_neither_earlier_calls_nor_names(level):
    views = [deal.view(deal.turn) for deal in random_deal("flipswitch", 1).history()[4:12]]
    bot = tutor.new_bot(level, seed=5)
    renamed = [replace(view, names=("Ti", "Ana", "Boris", "Mia")) for view in reversed(views)]
    assert list(map(bot.choose, views)) == list(map(bot.choose, renamed))[::-1]


def test_seeds_vary_the_beginner():
    view = tutor.new_deal("flipswitch", bidding=False, seed=1).view(0)
    assert len({tutor.new_bot("beginner", seed=seed).choose(view) for seed in range(10)}) > 2


def test_a_new_process_repeats_the_moves_and_only_the_expert_loads_numpy():
    script = """
import sys, tutor
for level in ("beginner", "club", "expert"):
    views = [tutor.new_deal(game, seed=4).view(0) for game in ("flipswitch", "tikkipokka")]
    print([tutor.new_bot(level).choose(view) for view in views], "numpy" in sys.modules)
print([name for name in ("numpy.random", "numpy.ma", "tqdm") if name in sys.modules])
"""
    lines = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    views = [tutor.new_deal(game, seed=4).view(0) for game in ("flipswitch", "tikkipokka")]
    moves = [
        f"{[tutor.new_bot(level).choose(view) for view in views]} {level == 'expert'}" for level in LEVELS
    ]
    assert lines.splitlines() == [*moves, "[]"]


@pytest.mark.parametrize("level", ["club", "expert"])
def test_without_bids_the_aim_is_tricks(level):
    deal = tutor.new_deal(
        "flipswitch", hands=["KC", "AC 9C"], stock="9H", hand_size=2, bidding=False, moves="KC"
    )
    assert choice(level, deal) == "AC"


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: tutor.new_bot("master"), "beginner, club, expert"),
        (lambda: tutor.new_bot("club", seed="x"), "seed"),
        (lambda: tutor.new_bot("club").choose(tutor.new_deal("flipswitch")), "deal.view(deal.turn)"),
        (lambda: tutor.new_bot("club").choose(tutor.new_deal("flipswitch").view(2)), "seat 0 is to move"),
        (lambda: tutor.new_bot("club").choose(random_deal("tikkipokka", 1).view(0)), "over"),
        (lambda: tutor.duel("flipswitch", 7), "choose(view)"),
        (lambda: tutor.duel("flipswitch", "club", deals=1), "deals"),
        (lambda: tutor.find_deals("tikkipokka", "switch"), "deuce finish"),
        (lambda: tutor.find_deals("flipswitch", "switch", attempts=0), "attempts"),
        (lambda: tutor.simulate("flipswitch", deals=-1), "deals"),
        (lambda: tutor.simulate("tikkipokka", players=5), "players"),
        (lambda: tutor.simulate("tikkipokka", rules={"ties": "last"}), "no house rules"),
        (lambda: tutor.draw_odds("AS KS"), "2"),
        (lambda: tutor.advise(tutor.new_deal("flipswitch").view(0), "de"), "en, sr, fi"),
    ],
)
def test_bad_arguments_get_a_message_in_every_language(call, says):
    with pytest.raises(tutor.TutorError) as caught:
        call()
    assert says in str(caught.value)
    assert len({describe(caught.value, lang) for lang in LANGUAGES}) == len(LANGUAGES)
