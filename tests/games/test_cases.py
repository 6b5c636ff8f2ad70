"""Complete deals made by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

import tutor
from tutor.registry import GAMES

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
]


def test_all_cases_are_found():
    assert len(CASES) == 131


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    deal = tutor.new_deal(case["game"], **case["setup"])
    for seat, move, legal in case["steps"]:
        assert deal.turn == seat
        if legal is not None:
            assert sorted(map(str, deal.legal_moves())) == sorted(legal)
        deal = deal.play(move)
        assert all(event.rules and set(event.rules) <= set(GAMES[deal.game].rules) for event in deal.events())
    assert deal.turn is None
    assert list(deal.trick_winners) == case["trick_winners"]
    assert list(deal.scores) == case["scores"]
