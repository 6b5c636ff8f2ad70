import pickle
from random import Random

import pytest

import tutor
from tutor.registry import GAMES


def with_deal_finished(match, chance):
    while match.deal.turn is not None:
        match = match.play(chance.choice(match.deal.legal_moves()))
    return match


@pytest.mark.parametrize(
    ("game", "players"), [(game.id, n) for game in GAMES.values() for n in game.hand_sizes]
)
def test_a_match_runs_until_a_total_ends_it(game, players, tmp_path):
    chance, target = Random(players), 100 if game == "flipswitch" else 15
    match = with_deal_finished(tutor.new_match(game, players=players, seed=players), chance)
    while match.winners is None:
        assert max(map(abs, match.totals)) < target
        match = with_deal_finished(match.next_deal(), chance)
    assert max(map(abs, match.totals)) >= target
    assert match.totals == tuple(map(sum, zip(*(deal.scores for deal in match.deals), strict=True)))
    assert match.winners == tuple(seat for seat in range(players) if match.totals[seat] == max(match.totals))
    starts = [deal.history()[0] for deal in match.deals]
    assert [deal.turn for deal in starts] == [number % players for number in range(len(starts))]
    assert len({deal.hands for deal in starts}) == len(starts)
    with pytest.raises(tutor.TutorError, match="match is over"):
        match.next_deal()
    tutor.save(match, tmp_path / "match.toml")
    assert tutor.load_match(tmp_path / "match.toml") == pickle.loads(pickle.dumps(match)) == match


def test_a_deal_in_play_counts_for_nothing_and_cannot_be_skipped():
    match = tutor.new_match("flipswitch", seed=1)
    later = match.play("bid 3")
    assert (later.totals, later.winners, match.deal.moves) == ((0, 0, 0, 0), None, ())
    with pytest.raises(tutor.TutorError, match="not over"):
        later.next_deal()


def test_names_and_house_rules_last_the_match():
    match = tutor.new_match("flipswitch", names=["Ana", "Mia"], rules={"ties": "last"}, seed=1)
    view = with_deal_finished(match, Random(1)).next_deal().deal.view(0)
    assert (view.names, view.rules.ties) == (("Ana", "Mia"), "last")


def test_the_deals_to_come_depend_on_the_seed_and_not_on_the_play():
    def second_deal(seed, play):
        return with_deal_finished(tutor.new_match("tikkipokka", seed=seed), Random(play)).next_deal().deal

    assert second_deal(7, play=1) == second_deal(7, play=2) != second_deal(8, play=1)
    assert str(second_deal(7, play=1).hands[0]) == "KS 4D KC 6S 3C"


def test_a_match_without_a_seed_is_random():
    assert tutor.new_match("tikkipokka").deal != tutor.new_match("tikkipokka").deal
