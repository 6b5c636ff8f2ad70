from random import Random

import pytest

import tutor
from tutor.analysis.experiments import play_out
from tutor.bots.arrays import shuffled_decks
from tutor.games.tikkipokka.bots.batch import CARDS, TikkipokkaBatch, bits


@pytest.mark.parametrize("players", [2, 3, 4])
def test_club_play_is_the_club_players_card_by_card(players, monkeypatch):
    played, play = [], TikkipokkaBatch.play
    monkeypatch.setattr(
        TikkipokkaBatch, "play", lambda batch, cards: (played.append(cards), play(batch, cards))
    )
    columns = tutor.simulate("tikkipokka", players=players, deals=80, bot="club").columns
    for row, deck in enumerate(shuffled_decks(range(52), 80, Random("simulate 0")).T):
        cards = [CARDS[card] for card in deck]
        hands = [cards[5 * seat :][:5] for seat in range(players)]
        deal = tutor.new_deal("tikkipokka", hands=hands, stock=cards[5 * players :])
        deal = play_out(deal, [tutor.new_bot("club")] * players)
        assert [cards[row] for cards in played] == [bits(move.cards) for move in deal.moves[players:]]
        for name, values in (("exchanged", deal.view(0).exchanged), ("score", deal.scores)):
            assert tuple(columns[f"{name}_{seat}"][row] for seat in range(players)) == values
