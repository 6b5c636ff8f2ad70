"""Any argument of any public call works, or gets an error that names its cause."""

import inspect

import numpy as np
import pytest

import tutor

DEAL = tutor.new_deal("flipswitch", players=2, hand_size=2, seed=1)
HAND = "AS KS QS JS 2D"
CALLS = {
    tutor.Card: {"text": "AS"},
    tutor.Move: {"kind": "bid"},
    tutor.advise: {"view": tutor.new_deal("flipswitch", hand_size=1, bidding=False).view(0)},
    tutor.cards: {"cards": HAND},
    tutor.draw_odds: {"cards": HAND},
    tutor.duel: {"game": "tikkipokka", "player": "club", "deals": 2},
    tutor.explain: {"deal": DEAL},
    tutor.find_deals: {"game": "tikkipokka", "event": "pair", "attempts": 1},
    tutor.find_step: {"deal": DEAL, "event": "switch"},
    tutor.judge_trick: {"game": "flipswitch", "cards": "AS KS", "turn_ups": "9H"},
    tutor.load: {"path": "deal.toml"},
    tutor.load_match: {"path": "deal.toml"},
    tutor.new_bot: {},
    tutor.new_bot().choose: {},
    tutor.new_deal: {"game": "flipswitch"},
    tutor.new_match: {"game": "flipswitch"},
    tutor.poker_hand: {"cards": HAND},
    tutor.save: {"deal": DEAL, "path": "deal.toml"},
    tutor.simulate: {"game": "tikkipokka", "deals": 2},
    tutor.solve: {"deal": DEAL},
    DEAL.play: {},
    DEAL.view: {},
    DEAL.why_illegal: {},
    tutor.new_match("flipswitch").play: {},
}
ODD = [
    *(
        None,
        True,
        2,
        -1,
        2.5,
        float("nan"),
        "2",
        "",
        b"AS",
        [],
        ["AS", 2],
        [["AS"]],
        {"AS": 2},
        {2},
        object(),
        int,
    ),
    *(np.False_, np.int8(2), np.float32(2), np.str_("AS"), np.array(2), np.array([1, 2]), np.array([["AS"]])),
    *(DEAL, DEAL.view(1), tutor.new_match("tikkipokka"), tutor.Card("AS"), tutor.Move("flip")),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.__qualname__)
def test_an_odd_value_works_or_is_explained(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    unexplained = []
    for name in set(inspect.signature(call).parameters) - {"other"}:
        for value in ODD:
            try:
                call(**CALLS[call] | {name: value})
            except tutor.TutorError as error:
                str(error)
            except Exception as error:
                unexplained.append((name, value, error))
    assert unexplained == []


def test_numpy_values_are_read_as_pythons_own():
    plain = {"hands": ["AS KS", "QS"], "stock": ["9H"], "names": ["Ana", "Boris"], "moves": ["AS"]}
    plain |= {"bidding": False, "seed": 3, "players": 2.0, "hand_size": 4}
    deal = tutor.new_deal("flipswitch", **plain, rules={"promotion": False})
    for convert in (np.array, lambda value: np.array(value)[()]):
        given = {key: convert(value) for key, value in plain.items()}
        made = tutor.new_deal(convert("flipswitch"), **given, rules={"promotion": convert(False)})
        assert (made, repr(made.view(0))) == (deal, repr(deal.view(0)))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: tutor.save("deal.toml", DEAL), r"save\(deal, path\)"),
        (lambda: tutor.save(DEAL.view(0), "deal.toml"), "Only a deal, a match or one lesson"),
        (lambda: tutor.load(DEAL), "file’s name"),
        (lambda: tutor.new_deal("flipswitch", player=3), "Did you mean “players”"),
    ],
)
def test_a_slip_is_named(call, said):
    with pytest.raises(tutor.TutorError, match=said):
        call()
