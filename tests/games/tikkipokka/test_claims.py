"""Each general claim of the rulebook and the summary, read literally and held to the engine."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import tutor
from tests.support.claims import Claims
from tests.support.positions import random_deal

claims = Claims("tikkipokka")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = [tutor.Card(rank + suit) for rank in RANKS for suit in "SHCD"]


@cache
def deals():
    return [random_deal("tikkipokka", seed, players=2 + seed % 3, leader=seed % 2) for seed in range(1500)]


def turns(phase):
    return [turn for deal in deals()[:300] for turn in deal.history() if turn.phase == phase]


def held(deal):
    """Each seat's five cards after the exchange."""
    return deal.history()[deal.players].hands


def last_winner(deal):
    return next(play for play in deal.tricks[-1] if play.seat == deal.trick_winners[-1])


def poker_scores(deal):
    tikki = last_winner(deal)
    prize = 3 if tikki.card.rank == 2 else 2
    return [score - prize * (seat == tikki.seat) for seat, score in enumerate(deal.scores)]


@cache
def close_hands():
    """Hands from a few ranks or suits, so that rare combinations and ties are common."""
    chance, hands = Random(0), []
    for _ in range(3000):
        start, suits = chance.randrange(13), chance.choice(["S", "SH", "SHCD"])
        ranks = (RANKS * 2)[start : start + chance.choice([3, 5, 7] if len(suits) > 1 else [5, 7])]
        hands.append(tutor.poker_hand(chance.sample([rank + suit for rank in ranks for suit in suits], 5)))
    return hands


def test_every_rule_and_point_is_quoted_by_a_test_and_every_quotation_is_there():
    assert claims.misquoted() == []
    assert claims.untried() == []


@claims("one ordinary deck of 52 without its jokers", "shuffle all of it before each deal")
def test_deck():
    for deal in (deal.history()[0] for match in matches() for deal in match.deals):
        assert sorted([*sum(deal.hands, ()), *deal.stock]) == sorted(DECK)


@claims("everyone gets five cards", "Two to four players get five cards each", "no suit outranks another")
def test_deal():
    for deal in deals():
        assert {len(hand) for hand in deal.history()[0].hands} == {5}
        assert last_winner(deal).card.suit == deal.tricks[-1][0].card.suit


@claims(
    "from none to all five. The rest are exchanged for new ones",
    "keeps any cards and exchanges the rest, once",
)
def test_exchange():
    for turn in turns("exchange"):
        hand = sorted(turn.hands[turn.turn])
        keeps = {kept for size in range(6) for kept in combinations(hand, size)}
        assert {tuple(sorted(move.cards)) for move in turn.legal_moves()} == keeps
    assert all(sum(move.kind == "keep" for move in deal.moves) == deal.players for deal in deals())


@claims("is first to exchange, and new cards come off the top of the stock", "but not which")
@claims("Cards you give up stay out of the deal", "Everything moves clockwise")
def test_order():
    for deal in deals()[:300]:
        history, leader = deal.history(), deal.tricks[0][0].seat
        for step in range(deal.players):
            before, after, seat = history[step], history[step + 1], (leader + step) % deal.players
            count = 5 - len(after.last_move.cards)
            assert before.turn == seat
            assert set(after.hands[seat]) == {*after.last_move.cards, *before.stock[:count]}
            assert after.stock == before.stock[count:]
            other = after.view((seat + 1) % deal.players)
            assert other.exchanged[seat] == count
            assert not set(other.discards) & set(before.hands[seat])


@claims(
    "If you hold it, you have to play it. If you hold none, any card is allowed", "Follow suit if you can"
)
def test_follow_suit():
    for turn in turns("play"):
        hand, legal = set(turn.hands[turn.turn]), {move.card for move in turn.legal_moves()}
        following = {card for card in hand if turn.trick and card.suit == turn.trick[0].card.suit}
        assert legal <= following if following else legal == hand


@claims("you have to play such a card. With several, you choose which", "If you can beat the best card")
def test_must_beat():
    for turn in (turn for turn in turns("play") if turn.trick):
        suit = turn.trick[0].card.suit
        best = max(play.card.rank for play in turn.trick if play.card.suit == suit)
        following = {card for card in turn.hands[turn.turn] if card.suit == suit}
        higher = {card for card in following if card.rank > best}
        assert {move.card for move in turn.legal_moves()} == (
            higher or following or set(turn.hands[turn.turn])
        )


@claims("Only cards of the led suit can win, and the highest does", "The winner starts the next trick")
@claims("The best card of the led suit wins (ace high)")
def test_trick_winner():
    for deal in deals():
        for trick, seat in zip(deal.tricks, deal.trick_winners, strict=True):
            following = [play for play in trick if play.card.suit == trick[0].card.suit]
            assert seat == max(following, key=lambda play: play.card.rank).seat
        assert [trick[0].seat for trick in deal.tricks[1:]] == list(deal.trick_winners[:-1])


def without_poker():
    return [deal for deal in deals() if not any(tutor.poker_hand(hand).points for hand in held(deal))]


@claims("Only the fifth trick pays", "is worth 2 points", "Only the fifth trick scores: 2 points")
def test_last_trick():
    for deal in without_poker():
        if (tikki := last_winner(deal)).card.rank != 2:
            assert deal.scores == tuple(2 * (seat == tikki.seat) for seat in range(deal.players))


@claims(
    "3 points instead of 2",
    "leading it when nobody else has its suit",
    "A two that loses the trick earns nothing",
)
def test_deuce_finish():
    twos = [deal for deal in without_poker() if any(play.card.rank == 2 for play in deal.tricks[-1])]
    assert {sum(deal.scores) for deal in twos} == {2, 3}
    for deal in twos:
        lead, *others = deal.tricks[-1]
        alone = lead.card.rank == 2 and all(play.card.suit != lead.card.suit for play in others)
        assert sum(deal.scores) == max(deal.scores) == (3 if alone else 2)


@claims(
    "only the best one scores",
    "This prize is separate from the last trick",
    "Only the best hand at the table",
)
def test_poker_hand():
    for deal in deals():
        hands = [tutor.poker_hand(hand) for hand in held(deal)]
        assert poker_scores(deal) == [hand.points * (hand == max(hands)) for hand in hands]


def is_straight(ranks):
    return any(set(ranks) == set(range(low, low + 5)) for low in range(2, 11)) or set(ranks) == {
        14,
        2,
        3,
        4,
        5,
    }


@claims("1 for a pair, 2 for two pair, 3 for three of a kind, 4 for a straight, 5 for a flush")
@claims(
    "High card 0, pair 1, two pair 2, three of a kind 3, straight 4",
    "Flush 5, full house 6, four of a kind 7",
)
def test_poker_points():
    by_groups = {(1, 1, 1, 2): 1, (1, 2, 2): 2, (1, 1, 3): 3, (2, 3): 6, (1, 4): 7}
    for hand in close_hands():
        ranks = [card.rank for card in hand.cards]
        straight, flush = is_straight(ranks), len({card.suit for card in hand.cards}) == 1
        otherwise = 8 if straight and flush else 5 if flush else 4 if straight else 0
        assert hand.points == by_groups.get(tuple(sorted(Counter(ranks).values())), otherwise)
    assert {hand.points for hand in close_hands()} == set(range(9))


@claims("Every other straight beats it", "Q K A 2 3 is no straight", "A 2 3 4 5 is the lowest straight")
def test_wheel():
    wheel = tutor.poker_hand("AS 2H 3C 4D 5S")
    straights = [hand for hand in close_hands() if hand.name == "straight"]
    assert min(straights) == wheel < max(straights)
    assert tutor.poker_hand("QS KH AC 2D 3S").points == 0


@claims("a full house’s three before its pair, and otherwise from the highest down", "Suits never matter")
@claims(
    "Then compare the remaining cards from the highest down", "Ranks settle ties, the combination’s first"
)
def test_poker_ties():
    def compared(hand):
        ranks = [card.rank for card in hand.cards]
        if set(ranks) == {14, 2, 3, 4, 5}:  # the ace counts as one
            return [5, 4, 3, 2, 1]
        made = sorted((card.rank for card in hand.combination), reverse=True)
        if hand.name == "full-house":
            made.sort(key=ranks.count, reverse=True)
        return made + sorted((rank for rank in ranks if rank not in made), reverse=True)

    for one, other in combinations(close_hands()[:400], 2):
        if one.name == other.name:
            assert (one < other, one == other) == (
                compared(one) < compared(other),
                compared(one) == compared(other),
            )


@claims("each of them scores in full")
def test_poker_ties__in_full():
    hands = ["9S 9H AC 7D 4S", "9C 9D AH 7S 4H"]
    deal = tutor.new_deal("tikkipokka", hands=hands, moves=[f"keep {hand}" for hand in hands])
    while deal.turn is not None:
        deal = deal.play(deal.legal_moves()[0])
    assert poker_scores(deal) == [1, 1]


@cache
def matches():
    played = []
    for seed in (*range(60), 206):  # the last ends in a tie
        match, chance = tutor.new_match("tikkipokka", players=2 + seed % 3, seed=seed), Random(seed)
        while match.winners is None:
            choices = match.deal.legal_moves()
            match = match.play(chance.choice(choices)) if choices else match.next_deal()
        played.append(match)
    return played


@claims(
    "you lead in the first deal",
    "the lead moves on to the next player, no matter who won",
    "The lead moves one",
)
def test_lead_rotation():
    for match in matches():
        assert all(deal.tricks[0][0].seat == number % deal.players for number, deal in enumerate(match.deals))


@claims(
    "Once any total is 15 or more, the match is over and the most points win",
    "Players level at the top all win",
)
@claims("Stop after a deal that takes a total to 15 or more")
def test_match_end():
    for match in matches():
        before = [total - score for total, score in zip(match.totals, match.deal.scores, strict=True)]
        assert max(before) < 15 <= max(match.totals)
        assert match.winners == tuple(
            seat for seat, total in enumerate(match.totals) if total == max(match.totals)
        )
    assert any(len(match.winners) > 1 for match in matches())
