"""What every game must do, over seeded random deals of all sizes and house rules.

To hold another game to it, import these tests into a module whose `game` fixture registers that game.
"""

import copy
import pickle
from collections import Counter
from dataclasses import FrozenInstanceError, replace
from functools import reduce

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.games.scripts import finished_deals, positions, refusal
from tutor.core import moves
from tutor.core.cards import Cards
from tutor.files import store
from tutor.games.flipswitch.engine.moves import FLIP, bid, switch
from tutor.games.tikkipokka.engine.moves import keep
from tutor.registry import GAMES


@pytest.fixture(scope="module", params=list(GAMES))
def game(request):
    return request.param


def plays(deal):
    return [play for trick in (*deal.tricks, deal.trick) for play in trick]


def turn_ups(deal):
    """Every card that has been face up on the stock, in a game that turns any."""
    return [step.turn_up for step in deal.history() if hasattr(step, "turn_up")]


def cards_everywhere(deal):
    cards = [card for hand in deal.hands for card in hand] + list(deal.stock)
    cards += [play.card for play in plays(deal)] + turn_ups(deal)[-1:]
    cards += [play.before for play in plays(deal) if getattr(play, "effect", None) == "flip"]
    return cards + [card for seat in range(deal.players) for card in getattr(deal.view(seat), "discards", ())]


def test_cards_are_conserved(game):
    effects = set()

    @settings(max_examples=100)
    @given(finished_deals(game))
    def check(finished):
        effects.update(getattr(play, "effect", None) for play in plays(finished))
        for deal in finished.history():
            assert Counter(cards_everywhere(deal)) == Counter(GAMES[game].deck)

    check()
    assert effects == ({None, "flip", "switch", "empty"} if turn_ups(tutor.new_deal(game)) else {None})


@given(st.data())
def test_every_unfinished_deal_has_distinct_moves(game, data):
    *unfinished, last = data.draw(finished_deals(game)).history()
    for deal in unfinished:
        assert 0 < len(set(deal.legal_moves())) == len(deal.legal_moves())
        assert deal.scores is None
    assert (last.phase, last.legal_moves(), any(last.hands)) == ("over", (), False)


@given(st.data())
def test_every_trick_has_a_winner_who_leads_the_next(game, data):
    deal = data.draw(finished_deals(game))
    start = deal.history()[0]
    assert len(deal.trick_winners) == len(deal.tricks) == len(start.hands[0])
    assert set(deal.trick_winners) <= set(range(deal.players))
    for trick, leader in zip(deal.tricks, (start.turn, *deal.trick_winners), strict=False):
        assert [play.seat for play in trick] == [(leader + n) % deal.players for n in range(deal.players)]


@given(st.data())
def test_the_list_of_moves_the_reason_and_the_exception_agree(game, data):
    deal = data.draw(positions(game))
    faces, hand = set(GAMES[game].deck), deal.hands[deal.turn or 0]
    tried = {
        *deal.legal_moves(),
        *(moves.PLAY[card] for card in faces),
        *map(switch, faces),
        *map(bid, range(-1, 27)),
        *(keep([card, *hand[:2]]) for card in faces),
        FLIP,
    }
    for move in tried:
        if move in deal.legal_moves():
            assert deal.why_illegal(move) is None
            assert deal.play(str(move)) == deal.play(move)
        else:
            error = refusal(deal, move)
            assert (error.code, error.rules) == (deal.why_illegal(move).code, deal.why_illegal(move).rules)
            assert error.rule in GAMES[game].rules


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_the_computer_plays_a_deal_to_its_end(game, level):
    deal, bot = tutor.new_deal(game, seed=3), tutor.new_bot(level)
    while deal.turn is not None:
        deal = deal.play(bot.choose(deal.view(deal.turn)))
    assert len(deal.scores) == deal.players


@given(st.data())
def test_every_event_names_rules_of_its_game(game, data):
    for deal in data.draw(finished_deals(game)).history():
        assert deal.events()
        assert all(event.rules and set(event.rules) <= set(GAMES[game].rules) for event in deal.events())


@given(st.data())
def test_save_then_load_is_the_identity(game, data):
    deal = data.draw(positions(game))
    loaded = store.loads(store.dumps(deal))
    assert (loaded, hash(loaded), loaded.stock, loaded.view(0)) == (
        deal,
        hash(deal),
        deal.stock,
        deal.view(0),
    )
    assert store.dumps(loaded) == store.dumps(deal)


@settings(max_examples=15)
@given(st.data())
def test_deals_and_views_can_be_pickled_and_copied(game, data):
    deal = data.draw(finished_deals(game))
    for value in (deal, deal.previous.view(0)):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == copy.copy(value) == value
    assert pickle.loads(pickle.dumps(deal.previous)).play(deal.last_move).scores == deal.scores


def with_hidden_cards_swapped(deal, seat, chance):
    """The same moves, after swapping pairs of cards that `seat` has not seen wherever that stays legal."""
    setup, start = deal.setup, deal.history()[0]
    piles = [list(pile) for pile in (*setup.hands, setup.stock)]
    seen = {*start.hands[seat], *(card for step in deal.history() for card in step.hands[seat])}
    seen |= {card for move in deal.moves if move.kind != "keep" for card in move.cards}
    seen |= set(turn_ups(deal))
    hidden = [(pile, place) for pile in piles for place, card in enumerate(pile) if card not in seen]
    other, script = deal, deal.moves
    for _ in range(10 if len(hidden) > 1 else 0):
        (one, here), (two, there) = chance.sample(hidden, 2)
        swap = {one[here]: two[there], two[there]: one[here]}
        one[here], two[there] = two[there], one[here]
        swapped = replace(setup, hands=tuple(map(Cards, piles[:-1])), stock=Cards(piles[-1]))
        renamed = [replace(move, cards=[swap.get(card, card) for card in move.cards]) for move in script]
        try:
            other, script = reduce(tutor.Deal.play, renamed, GAMES[deal.game].start(swapped)), renamed
        except tutor.IllegalMove:
            one[here], two[there] = two[there], one[here]
    return other


def test_a_view_is_unchanged_when_hidden_cards_are_swapped(game):
    changed = []

    @given(positions(game), st.randoms(use_true_random=True), st.integers(0, 6))
    def check(deal, chance, seat):
        seat %= deal.players
        other = with_hidden_cards_swapped(deal, seat, chance)
        changed.append(other.hands != deal.hands)
        assert (other.view(seat), repr(other.view(seat))) == (deal.view(seat), repr(deal.view(seat)))

    check()
    assert sum(changed) >= 15


def test_a_view_does_not_tell_the_order_of_dealing_or_the_seed(game):
    deal = tutor.new_deal(game, seed=987654321)
    turned_round = replace(deal.setup, hands=tuple(Cards(reversed(hand)) for hand in deal.hands))
    assert GAMES[game].start(turned_round).view(0) == deal.view(0) != deal.view(1)
    assert "987654321" not in repr(deal.view(0))
    assert deal.view(1).legal_moves() == ()
    assert set(deal.view(0).legal_moves()) == set(deal.legal_moves())


def test_a_seat_is_a_whole_number_at_the_table(game):
    deal = tutor.new_deal(game, seed=1)
    assert deal.view(np.int64(1)) == deal.view("1") == deal.view(1.0) == deal.view(1)
    for seat in (deal.players, -1, None, "north", 0.5):
        with pytest.raises(tutor.TutorError, match=f"0 to {deal.players - 1}"):
            deal.view(seat)


@given(st.data())
def test_playing_leaves_the_old_deal_as_it_was(game, data):
    history = data.draw(finished_deals(game)).history()
    deal = data.draw(st.sampled_from(history[:-1]))
    before = deal.moves, deal.hands, deal.stock
    for move in deal.legal_moves():
        undone = deal.play(move).previous
        assert (undone.moves, undone.hands, undone.stock) == before
    with pytest.raises(FrozenInstanceError):
        deal.turn = 0
