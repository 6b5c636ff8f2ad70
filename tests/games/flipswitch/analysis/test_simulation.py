from random import Random

import pytest

import tutor
from tests.support.positions import EVERY_RULES
from tutor.analysis.experiments import play_out
from tutor.bots.arrays import shuffled_decks
from tutor.games.flipswitch.analysis.simulation import NUMBERED_DECK
from tutor.games.flipswitch.bots.batch import FlipSwitchBatch
from tutor.games.flipswitch.engine.rules import FACES, HAND_SIZES


@pytest.mark.parametrize(("number", "rules"), list(enumerate(EVERY_RULES)), ids=str)
def test_club_play_is_the_club_players_card_by_card(number, rules, monkeypatch):
    played, play = [], FlipSwitchBatch.play
    monkeypatch.setattr(
        FlipSwitchBatch, "play", lambda batch, cards: (played.append(cards), play(batch, cards))
    )
    players, count = 2 + number % 6, 15
    columns = tutor.simulate(
        "flipswitch", players=players, deals=count, seed=number, rules=rules, bot="club"
    ).columns
    decks, size = (
        shuffled_decks(NUMBERED_DECK, count, Random(f"simulate {number}")),
        HAND_SIZES[players],
    )
    for row, deck in enumerate(decks.T):
        cards = [FACES[card] for card in deck]
        hands = [cards[seat * size :][:size] for seat in range(players)]
        deal = tutor.new_deal("flipswitch", hands=hands, stock=cards[players * size :], rules=rules)
        deal = play_out(deal, [tutor.new_bot("club")] * players)
        assert [FACES[cards[row]] for cards in played] == [
            move.card for move in deal.moves if move.kind == "play"
        ]
        assert columns["switches"][row] == sum(move.kind == "switch" for move in deal.moves)
        for name, values in (("bid", deal.bids), ("score", deal.scores)):
            assert tuple(columns[f"{name}_{seat}"][row] for seat in range(players)) == values
