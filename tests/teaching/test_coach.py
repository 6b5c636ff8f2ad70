import re
from dataclasses import replace
from random import Random

import pytest

import tutor
from tests.support.positions import TABLES, random_deal, reshuffled
from tutor.bots import search
from tutor.bots.arrays import Continuation
from tutor.games.flipswitch.bots.rollouts import FlipSwitchRollouts
from tutor.teaching.coach import advice as coach
from tutor.teaching.coach.remarks import percent, spoken
from tutor.text import LANGUAGES
from tutor.text.catalogue import source
from tutor.text.words import card_text


def advice(deal, lang="en", **options):
    return tutor.advise(deal.view(deal.turn), lang, **options)


def practice(*hands, moves, stock="9H", **options):
    size = max(len(hand.split()) for hand in hands)
    return tutor.new_deal("flipswitch", hands=hands, stock=stock, hand_size=size, moves=moves, **options)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_legal_move_is_weighed_best_first(game, players):
    for deal in random_deal(game, players, players=players).history()[: 2 * players : players]:
        hint = advice(deal)
        assert sorted(map(str, (option.move for option in hint.options))) == sorted(
            map(str, deal.legal_moves())
        )
        points = [option.points for option in hint.options]
        assert points == sorted(points, reverse=True)
        assert (hint.options[0].move, hint.options[0].margin) == (hint.best, 0)
        assert (hint.tricks is not None) == (deal.phase == "bid")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_reshuffling_the_unseen_cards_changes_no_hint(game):
    for deal in random_deal(game, 5).history()[:15:7]:
        other, hint = reshuffled(deal, deal.turn, Random(0)), advice(deal)
        coach._weigh.cache_clear()
        assert other.hands != deal.hands
        assert advice(other) == hint


def test_language_and_names_change_only_the_words_and_cost_no_search(monkeypatch):
    view = tutor.new_deal("tikkipokka", seed=8).view(0)
    english = tutor.advise(view)
    monkeypatch.delattr(search, "estimates")
    finnish = tutor.advise(replace(view, names=("Sinä", "A", "B", "C")), "fi")
    assert finnish.options == english.options
    assert finnish.text.startswith("Pidä")


def test_a_bids_points_follow_from_its_chart_of_tricks():
    hand = "BENNY BENNY JH JH JD JD AH AS 9C 9D"
    hint = advice(tutor.new_deal("flipswitch", hands=[hand, "", "", ""], stock="9H"))
    bid = hint.best.tricks
    scores = [30 - 5 * (won - bid) if won >= bid else -5 * (bid - won) for won in range(11)]
    assert sum(hint.tricks) == pytest.approx(1)
    assert hint.options[0].points == pytest.approx(
        sum(p * s for p, s in zip(hint.tricks, scores, strict=True))
    )
    assert "Benny Benny J♥ J♥ J♦ J♦ A♥ A♠" in hint.text


def test_a_hand_that_cannot_avoid_tricks_bids_them():
    hint = advice(practice("BENNY BENNY", "", moves=""))
    assert (str(hint.best), hint.tricks) == ("bid 2", (0, 0, 1))
    assert [option.points for option in hint.options] == [30, 25, 20]


def test_the_coach_counts_a_benny_in_hand_as_a_trick():
    # Winning cheaply while short of the bid would take a trick with K♣, and then one too many with Benny.
    view = practice("QC", "BENNY KC 9C 10C", moves="bid 4 bid 1 QC").view(1)
    plain = (
        FlipSwitchRollouts(view)
        .run([Continuation(move) for move in view.legal_moves()], Random(0))
        .points[1]
        .mean(axis=1)
    )
    hint = tutor.advise(view)
    assert str(hint.best) in ("9C", "10C")
    assert hint.options[0].points > plain.max() + 1


def test_a_forced_last_card_has_exact_points():
    hint = advice(practice("AC", "KC", moves="bid 1 bid 1 AC"))
    assert hint.options == (coach.Option(hint.best, -5, 0),)
    assert hint.text == "Play K♣. It is your only legal move."


def test_the_exchange_counts_the_last_trick():
    hand = "7H 5H 4H AD 6D"
    hint = advice(tutor.new_deal("tikkipokka", hands=[hand, "", "", ""]))
    assert len(hint.options) == 32
    assert tutor.Card("AD") in hint.best.cards
    assert tutor.Card("AD") not in tutor.draw_odds(hand)[0].keep
    assert "For the poker hand alone you would keep 7♥ 5♥ 4♥ 6♦" in hint.more


def test_margins_cover_the_spread_between_seeds():
    deal = tutor.new_deal("tikkipokka", hands=["QS QH 8C 5D 2D", "", ""], leader=0)
    runs = [{option.move: option for option in advice(deal, seed=seed).options} for seed in range(2)]
    best = next(iter(runs[0]))
    gaps = [[run[best].points - run[move].points for run in runs] for move in runs[0]]
    errors = [abs(one - other) / 2**0.5 for one, other in gaps]
    assert 0.1 < sum(errors) / sum(option.margin for option in runs[0].values()) < 0.8


@pytest.mark.parametrize(
    ("hand", "bid", "card", "says"),
    [
        ("AC KC 9C", 1, "KC", "K♣ is the cheapest card that beats Q♣, and it keeps A♣ for later."),
        ("AC KC 9C", 1, "AC", "A♣ beats Q♣, and keeps K♣"),
        ("AC KC 9C", 1, "9C", "K♣ would beat Q♣"),
        ("AC 10C 9C", 0, "10C", "10♣ is the strongest card you can lose under Q♣"),
        ("AC KC 9S", 0, "AC", "every card you may play beats Q♣"),
        (
            "9D 9S 10S",
            1,
            "9D",
            "nothing you may play beats Q♣, so give up 9♦. It also leaves you with no diamonds",
        ),
        ("JD 9S 10S", 1, "JD", "J♦ is the only card you may play that beats Q♣."),
        ("9H 9S 10S", 1, "9H", "its own flip may lose the trick"),
        ("QC 9C 9S", 0, "QC", "Q♣ is the strongest card you can lose under the other Q♣"),
        ("CLOWN 9S 10S", 1, "CLOWN", "nothing you may play beats Q♣"),
    ],
)
def test_reasons_fit_the_cards(hand, bid, card, says):
    view = practice("QC", hand, moves=f"bid 1 bid {bid} QC").view(1)
    ranked = sorted(coach.weigh(view), key=lambda each: str(each.move) != card)
    assert says in spoken(coach.Coach.of(view.game).reasons(view, *ranked[:2]), "en")


def main_text(deal, card):
    view = deal.view(deal.turn)
    ranked = sorted(coach.weigh(view), key=lambda each: str(each.move) != card)
    return spoken(
        [each for each in coach.Coach.of(view.game).reasons(view, *ranked[:2]) if not each.waits], "en"
    )


def test_the_main_text_owns_up_to_the_twins_flip():
    deal = practice("AH", "JH", "10D", "KS 9C", stock="KS", moves="AH JH 10D", bidding=False)
    assert "its own flip may lose the trick" in main_text(deal, "KS")


@pytest.mark.parametrize("card", ["BENNY", "JH"])
def test_a_winner_that_is_led_with_the_bid_made_is_shed(card):
    text = main_text(practice("BENNY JH 9C", "", moves="bid 0 bid 1"), card)
    assert "shedding it now" in text
    assert "highest" not in text


def test_a_tikkipokka_hint_gives_a_reason_or_none():
    kept = "keep QS 6S 5S 4H 3D; keep"
    assert main_text(tutor.new_deal("tikkipokka", hands=["QS 6S 5S 4H 3D", ""], moves=kept), "QS") == ""
    assert "long suit" not in main_text(
        tutor.new_deal("tikkipokka", hands=["QS 6S 9C 4H 3D", ""]), "keep QS 6S"
    )


def test_a_card_that_can_win_only_by_its_flip_is_explained_so():
    view = practice("JH", "9H 10H 9S", moves="bid 1 bid 1 JH").view(1)
    best, rival = sorted(coach.weigh(view), key=lambda each: str(each.move) != "9H")
    hopeful = replace(best, this_trick=0.2)
    assert "9♥ does not beat J♥ now, but it flips" in spoken(
        coach.Coach.of(view.game).reasons(view, hopeful, rival), "en"
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_a_hint_opens_with_the_move_is_short_and_keeps_its_figures_back(game):
    for deal in random_deal(game, 2).history()[:-1:4]:
        hint = advice(deal)
        opening = hint.text.partition(". ")[0]
        assert opening.split()[0] in ("Play", "Bid", "Keep", "Place", "Flip")
        assert all(card_text(card, "en") in opening for card in hint.best.cards)
        assert len(hint.text.split()) <= 35
        assert not set("“%") & set(hint.text)


@pytest.mark.slow
def test_every_reason_is_reached_and_reads_in_every_language():
    used = set()
    deals = [random_deal("flipswitch", seed, hand_size=5, bidding=seed % 4 > 0) for seed in range(25)]
    deals += [random_deal("tikkipokka", seed) for seed in range(6)]
    deals += [
        practice(f"{twin} BENNY QC AS", "", stock=twin, moves=f"bid 1 bid 1 {twin}")
        for twin in ("9H", "CLOWN")
    ]
    deals.append(practice("9H QC AC", "", moves="bid 1 bid 1 9H"))
    deals += [tutor.new_deal("tikkipokka", hands=[hand, ""]) for hand in ("9H 7H 4H 2H 9S", "6S 5H 4C 3D KD")]
    for view in (then.view(then.turn) for deal in deals for then in deal.history() if then.turn is not None):
        moves = view.legal_moves()
        size = getattr(view, "hand_size", 1) + 1
        for number, move in enumerate(moves[: 32 if len(view.names) == 2 else 6] if moves[1:] else ()):
            # Made-up numbers: this is about the words.
            best = search.Estimate(move, 1, 0, (1 / size,) * size, number % 2 / 2)
            rival = search.Estimate(moves[number - 1], 0, 0, (0.9, 0, 0.9, 0, 0, 0)[number % 3 :], 0.5)
            remarks = coach.Coach.of(view.game).reasons(view, best, rival)
            used |= {each.message for each in remarks}
            assert len({spoken(remarks, lang) for lang in LANGUAGES}) == len(LANGUAGES)
    written = re.findall(r"^(coach-[\w-]+) =", source("en", "coach"), re.MULTILINE)
    shared = ("do-", "move-", "column-", "amount-", "review-", "only-move", "as-good", "next-best")
    written.remove("coach-twin")
    assert {id for id in written if not id.removeprefix("coach-").startswith(shared)} == used


def test_a_near_certainty_is_not_rounded_to_a_certainty():
    assert list(map(percent, (0, 0.001, 0.504, 0.999, 1))) == [0, 1, 50, 99, 100]
