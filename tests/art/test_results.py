"""Results as tables in a cell."""

import pickle

import pytest
from bs4 import BeautifulSoup

import tutor

DEAL = tutor.new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2, bidding=False)


def table(result):
    page = BeautifulSoup(result._repr_html_(), "html.parser")
    return [[" ".join(cell.get_text().split()) for cell in row] for row in page.select("tr")]


def test_solutions_name_their_unit_and_are_still_a_tuple():
    solutions = tutor.solve(DEAL.play("AH"))
    assert table(solutions) == [["Move", "Tricks", "Best play after it"], ["J♦", "2", "A♣, 9♣"]]
    assert pickle.loads(pickle.dumps(solutions)) == tuple(solutions)
    assert table(tutor.solve(tutor.new_deal(**DEAL.record() | {"bidding": True})))[0][1] == "Points"


def test_draw_odds_leave_blank_only_what_cannot_happen():
    draws = tutor.draw_odds("AS KS QS JS 2D")
    _, best, *rest = table(draws)
    assert best == ["A♠ K♠ Q♠ J♠", "1.53", "48.9%", "25.5%", "", "", "6.4%", "17.0%", "", "", "2.1%"]
    for row, draw in zip(rest, draws[1:8], strict=True):
        assert [bool(cell and float(cell[:-1])) for cell in row[2:]] == list(map(bool, draw.counts))


def test_advice_is_in_its_language():
    advice = tutor.advise(DEAL.view(0), "fi")
    head, best, _ = table(advice)
    assert head[:2] == ["Siirto", "Odotetut tikit"]
    assert best[1] == f"{advice.options[0].points:.2f}".replace(".", ",")


@pytest.mark.parametrize(("rival", "verdict"), [("club", "cannot tell"), ("beginner", "stronger")])
def test_a_duel_says_what_its_interval_means(rival, verdict):
    duel = tutor.duel("flipswitch", "club", rival, players=2, deals=20)
    assert verdict in duel._repr_html_()
    assert table(duel)[1][:2] == ["20", f"{duel.mean:.2f}"]
