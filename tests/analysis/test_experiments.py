import tracemalloc
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import tutor
from tests.support.positions import EVERY_RULES, TABLES, random_deal
from tutor.analysis import experiments, simulation
from tutor.analysis.duels import student_t
from tutor.analysis.parts import Analysis
from tutor.games.flipswitch.analysis import simulation as batches
from tutor.games.flipswitch.engine.rules import score
from tutor.games.flipswitch.engine.trick import winning_place

EVENTS = {game: Analysis.of(game).events for game in ("flipswitch", "tikkipokka")}


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_simulate_gives_scores_and_columns_for_pandas(game, players):
    result = tutor.simulate(game, players=players, deals=300, seed=1)
    frame = pd.DataFrame(result.columns)
    assert result.scores.shape == (300, players)
    assert (frame.filter(regex="^score_").to_numpy() == result.scores).all()
    assert (tutor.simulate(game, players=players, deals=300, seed=1).scores == result.scores).all()
    assert (tutor.simulate(game, players=players, deals=300, seed=2).scores != result.scores).any()
    if game == "flipswitch":
        assert frame.score_1.tolist() == list(map(score, frame.bid_1, frame.tricks_1))
        assert set(frame.filter(regex=r"^tricks_\d").sum(axis=1)) == {
            len(random_deal(game, 0, players=players).tricks)
        }


def flipswitch_row(deal):
    rules, plays = deal.setup.rules, [play for trick in deal.tricks for play in trick]
    rival = replace(rules, promotion=not rules.promotion)
    return {
        "score_0": deal.scores[0],
        "bid_2": deal.bids[2],
        "flips": sum(play.effect == "flip" for play in plays),
        "switches": sum(play.effect == "switch" for play in plays),
        "trump_changes": sum(play.before.suit != play.after.suit for play in plays),
        "tricks_with_trump_change": sum(
            any(play.before.suit != play.after.suit for play in trick) for trick in deal.tricks
        ),
        "tricks_decided_by_promotion": sum(
            winning_place(trick, rules) != winning_place(trick, rival) for trick in deal.tricks
        ),
    }


def tikkipokka_row(deal):
    return {
        "score_0": deal.scores[0],
        "exchanged_1": deal.view(0).exchanged[1],
        "poker_2": deal.showdown().hands[2].points,
        "last_trick_winner": deal.trick_winners[-1],
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules", "row"),
    [
        ("flipswitch", {}, flipswitch_row),
        ("flipswitch", {"promotion": False, "old_trumps": "dead", "switch": "may"}, flipswitch_row),
        ("tikkipokka", {}, tikkipokka_row),
    ],
)
def test_simulate_matches_random_play_in_the_engine(game, rules, row):
    engine = pd.DataFrame(row(random_deal(game, seed, rules=rules)) for seed in range(1000))
    columns = tutor.simulate(game, deals=20_000, rules=rules).columns
    for name in engine:
        assert columns[name].mean() == pytest.approx(engine[name].mean(), abs=3.5 * engine[name].sem()), name


@pytest.mark.slow
@pytest.mark.parametrize("bot", [None, "club"])
def test_simulate_needs_little_memory_beyond_its_results(bot):
    tutor.simulate("flipswitch", deals=10, bot=bot)
    tracemalloc.start()
    result = tutor.simulate("flipswitch", deals=60_000, bot=bot)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak - sum(column.nbytes for column in result.columns.values()) < 8e6
    assert (result.scores[-100:] != result.scores[:100]).any()


@pytest.mark.parametrize(("quiet", "shown"), [(600, False), (0, True)])
def test_only_long_runs_show_a_bar(capsys, monkeypatch, quiet, shown):
    monkeypatch.setattr(experiments, "QUIET_SECONDS", quiet)
    tutor.simulate("tikkipokka", deals=10)
    assert ("simulate" in capsys.readouterr().err) == shown


def test_find_deals_by_event():
    deals = tutor.find_deals(
        "Flip-Switch", "Two flips in one trick", count=3, players=5, rules={"ties": "last"}
    )
    assert len(set(deals)) == 3
    for deal in deals:
        assert (deal.players, deal.view(0).rules.ties, deal.turn) == (5, "last", None)
        assert max([play.effect for play in trick].count("flip") for trick in deal.tricks) >= 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "event"),
    [
        (game, event)
        for game, events in EVENTS.items()
        for event in events
        if event not in ("straight flush", "deuce finish", "wheel")
    ],
)
def test_each_event_holds_in_some_deals_and_not_in_others(game, event):
    assert tutor.find_deals(game, event)
    assert tutor.find_deals(game, lambda deal: not EVENTS[game][event](deal))


def test_find_deals_stops_at_its_cap():
    tried = []
    assert tutor.find_deals("tikkipokka", tried.append, attempts=7) == ()
    assert len(set(tried)) == 7


class FirstMove:
    def choose(self, view):
        return str(view.legal_moves()[0])


def test_a_duel_of_equals_is_exactly_level():
    result = tutor.duel("flipswitch", "club", "club", deals=5)
    assert (result.mean, result.margin) == (0, 0)


def test_a_users_bot_is_measured_as_its_points_less_the_others():
    result = tutor.duel("tikkipokka", FirstMove(), "club", players=2, deals=30)
    assert result.mean == pytest.approx(
        -tutor.duel("tikkipokka", "club", FirstMove(), players=2, deals=30).mean
    )
    assert result.mean == pytest.approx(np.mean(result.gains))
    assert result.margin == pytest.approx(2.045 * np.std(result.gains, ddof=1) / 30**0.5, rel=1e-3)
    assert result.interval[1] < 0


def test_student_t():
    assert [student_t(n) for n in (1, 4, 9, 99)] == pytest.approx([12.706, 2.776, 2.262, 1.984], rel=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_club_is_clearly_ahead_of_beginner(game):
    assert tutor.duel(game, "club", "beginner", deals=50).interval[0] > 0


def test_the_rare_events():
    hands = ["AS 5S 4S 3S 2S", "AH KH QH 9C 9D"]
    moves = [f"keep {hand}" for hand in hands] + ["AS", "AH", "5S", "KH", "4S", "QH", "3S", "9C", "2S", "9D"]
    deal = tutor.new_deal("tikkipokka", hands=hands, moves=moves)
    for played, events in (
        (deal, {"straight flush", "deuce finish", "wheel"}),
        (random_deal("tikkipokka", 0), None),
    ):
        found = {name for name, happens in EVENTS["tikkipokka"].items() if happens(played)}
        assert found == (events or {max(played.showdown().hands).name.replace("-", " ")})


def test_an_event_is_found_at_the_move_that_brings_it_about():
    (deal,) = tutor.find_deals("flipswitch", "two flips in one trick")
    moment = deal.history()[tutor.find_step(deal, "Two flips in one trick")]
    effects = [play.effect for play in moment.trick or moment.tricks[-1]]
    assert (effects.count("flip"), effects[-1]) == (2, "flip")
    (deal,) = tutor.find_deals("flipswitch", "switch")
    assert deal.moves[tutor.find_step(deal, "switch") - 1].kind == "switch"
    assert tutor.find_step(deal, lambda deal: max(deal.scores) < 99) == len(deal.moves)
    with pytest.raises(tutor.TutorError, match="does not happen"):
        tutor.find_step(deal.history()[3], "switch")


def test_a_seed_deals_the_same_cards_under_every_house_rule(monkeypatch):
    monkeypatch.setattr(simulation, "_BATCH", 50)
    dealt = []
    shuffle = batches.shuffled_decks
    monkeypatch.setattr(batches, "shuffled_decks", lambda *given: dealt.append(shuffle(*given)) or dealt[-1])
    for bot, rules in ((None, {}), (None, EVERY_RULES[-1]), ("club", {}), ("club", EVERY_RULES[-1])):
        tutor.simulate("flipswitch", deals=150, rules=rules, bot=bot)
    runs = np.array(dealt).reshape(4, 3, -1)
    assert (runs == runs[0]).all()
    assert (runs[0, 1] != runs[0, 2]).any()


@pytest.mark.parametrize("bot", ["expert", "beginner", FirstMove(), False])
def test_simulate_names_the_players_that_it_has(bot):
    with pytest.raises(tutor.TutorError, match='bot="club"'):
        tutor.simulate("tikkipokka", bot=bot)


@pytest.mark.parametrize("answer", ["bid 0", "nonsense"])
def test_the_error_of_a_bots_bad_move_carries_the_deal(answer):
    class Stubborn:
        def choose(self, view):
            return answer

    with pytest.raises(tutor.TutorError) as raised:
        tutor.duel("flipswitch", Stubborn(), deals=2)
    assert (raised.value.deal.phase, raised.value.deal.turn) == ("bid", 0)
    assert str(raised.value.deal.record()) in raised.value.__notes__[0]
