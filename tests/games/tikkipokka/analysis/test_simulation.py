from random import Random

import pytest

import tutor
from tutor.analysis.experiments import play_out
from tutor.bots.arrays import shuffled_decks
from tutor.games.tikkipokka.bots.batch import CARDS, TikkipokkaBatch, bits
from tutor.games.tikkipokka.bots.habits import kept


@pytest.mark.parametrize("players", [2, 3, 4])
def test_club_play_is_the_club_players_card_by_card(players, monkeypatch):
    played, play = [], TikkipokkaBatch.play
    monkeypatch.setattr(
        TikkipokkaBatch, "play", lambda batch, cards: (played.append(cards), play(batch, cards))
    )
    columns = tutor.simulate("tikkipokka", players=players, deals=80, bot="club").columns
    for row, deck in enumerate(shuffled_decks(range(52), 80, Random("simulate 0")).T):
        tens = [[CARDS[card] for card in deck[10 * seat :][:10]] for seat in range(players)]
        stock = [card for ten in tens for card in ten[5 : 10 - len(kept(ten[:5]))]]
        deal = tutor.new_deal("tikkipokka", hands=[ten[:5] for ten in tens], stock=stock)
        deal = play_out(deal, [tutor.new_bot("club")] * players)
        assert [cards[row] for cards in played] == [bits(move.cards) for move in deal.moves[players:]]
        for name, values in (("exchanged", deal.view(0).exchanged), ("score", deal.scores)):
            assert tuple(columns[f"{name}_{seat}"][row] for seat in range(players)) == values
