"""Each general claim of the rulebook and the summary, read literally and held to the engine.

The readings here use only public members, and none of the engine's own helpers.
"""

from collections import Counter
from functools import cache
from random import Random

import tutor
from tests.support.claims import Claims
from tests.support.positions import random_deal
from tutor import Card

claims = Claims("flipswitch")
BENNY, CLOWN = Card("BENNY"), Card("CLOWN")
PARTNER = {"S": "C", "C": "S", "H": "D", "D": "H"}
RANKS = ("A", "K", "Q", "J", "10", "9")
FACES = [*(Card(rank + suit) for suit in PARTNER for rank in RANKS), BENNY, CLOWN]
SIZES = {2: (12, 6), 3: (12, 6), 4: (10, 3), 5: (8, 2), 6: (7, 2), 7: (5, 1)}


def rich_deal(seed, **rules):
    """Hands full of jacks and jokers, over a stock of their twins, played out at random."""
    chance = Random(seed)
    players, size = (7, 7) if seed % 25 == 0 else (2 + seed % 5, 3)  # seven of seven use up the stock
    deck = sorted(FACES * 2, key=lambda card: chance.random() * (0.3 if card.rank in (0, 11) else 1))
    held, stock = deck[: players * size], deck[players * size :]
    chance.shuffle(held)
    stock.sort(key=lambda card: chance.random() * (0.2 if card in held else 1))
    hands = [held[seat::players] for seat in range(players)]
    deal = tutor.new_deal("flipswitch", hands=hands, stock=stock, hand_size=size, bidding=False, rules=rules)
    while deal.turn is not None:
        deal = deal.play(chance.choice(deal.legal_moves()))
    return deal


@cache
def deals(**rules):
    clowns = tutor.new_deal(
        "flipswitch", hands=["CLOWN"] * 2, stock="9H QS KD", hand_size=1, bidding=False, rules=rules
    )
    return [
        clowns.play(CLOWN).play(CLOWN),
        *(rich_deal(seed, **rules) for seed in range(400 if rules else 1200)),
    ]


@cache
def whole_deals():
    return [random_deal("flipswitch", seed, players=2 + seed % 6, leader=seed % 2) for seed in range(120)]


def some(cases):
    """The cases that a claim is about. A claim that none bears on has not been tried."""
    cases = list(cases)
    assert cases
    return cases


def tricks(**rules):
    """Each finished trick, with its winning play and the trump at its end."""
    for deal in deals(**rules):
        for trick, seat in zip(deal.tricks, deal.trick_winners, strict=True):
            yield trick, next(play for play in trick if play.seat == seat), trick[-1].after.suit


@cache
def moves(**rules):
    """Each deal before a move, that move, and the deal after it."""
    return [(now.previous, now.last_move, now) for deal in deals(**rules) for now in deal.history()[1:]]


def cards_played(**rules):
    return [(before, move.card, after) for before, move, after in moves(**rules) if move.kind == "play"]


def turns():
    """Each turn to play a card: the deal, the hand, and its legal cards."""
    for before, _, _ in cards_played():
        yield before, set(before.hands[before.turn]), {move.card for move in before.legal_moves()}


def is_bower(card, trump):
    return card.rank == 11 and trump in (card.suit, PARTNER[card.suit])


def suit_of(card, trump):
    return trump if is_bower(card, trump) else card.suit


def is_trump(card, trump):
    return trump is not None and suit_of(card, trump) == trump


def led_suit(trick, trump):
    first = next((play.card for play in trick if play.card is not CLOWN), BENNY)
    return suit_of(first, trump)


def best_trump(trick, trump):
    order = ["J" + trump, "J" + PARTNER[trump], *(rank + trump for rank in RANKS if rank != "J")]
    return next((Card(name) for name in order if Card(name) in cards_of(trick)), None)


def cards_of(trick):
    return [play.card for play in trick]


def suited_tricks():
    """Those that no joker takes."""
    return [each for each in tricks() if BENNY not in cards_of(each[0]) and set(cards_of(each[0])) != {CLOWN}]


def old_trumps(trick):
    """The plays that were trumps until a flip changed trump."""
    return [
        play
        for now, flip in enumerate(trick)
        for play in trick[: now + 1]
        if flip.effect == "flip"
        and flip.after.suit != flip.before.suit
        and is_trump(play.card, flip.before.suit)
    ]


def flipped(before, after):
    """Whether exactly the next stock card has become the turn-up, if there was one."""
    expected = before.stock[0] if before.stock else before.turn_up
    return after.turn_up is expected and after.stock == before.stock[1:] and after.phase != "switch"


def led_twins(**rules):
    return [each for each in cards_played(**rules) if each[1] is each[0].turn_up and not each[0].trick]


def test_every_rule_and_point_is_quoted_by_a_test_and_every_quotation_is_there():
    assert claims.misquoted() == []
    assert claims.untried() == []


@claims("there are two of every card", "That makes 52 cards", "Use two each of A K Q J 10 9")
def test_deck():
    for deal in (deal.history()[0] for deal in whole_deals()):
        cards = Counter([*sum(deal.hands, ()), deal.turn_up, *deal.stock])
        assert (cards, cards.total()) == (dict.fromkeys(FACES, 2), 52)


@claims("Two to seven can play", "2 or 3 players 12 (6), 4 players 10 (3), 5 players 8 (2), 6 players 7 (2)")
@claims("From three players on, the more there are, the fewer cards each one gets", "7 players 5 (1)")
def test_deal():
    for players, (size, minimum) in SIZES.items():
        view = tutor.new_deal("flipswitch", players=players).view(0)
        assert (view.hand_size, view.minimum_bid) == (size, minimum)
        assert players < 4 or size < SIZES[players - 1][0]


@claims("its suit is trump", "A joker means no trump")
def test_turn_up():
    assert all(after.view(0).trump == after.turn_up.suit for _, _, after in moves()[:3000])


@claims("the suit that beats the other three")
def test_turn_up__beats_the_others():
    for _, winner, trump in some(
        each for each in suited_tricks() if each[2] and best_trump(each[0], each[2])
    ):
        assert is_trump(winner.card, trump)


@claims("the ace is best, followed by king, queen, jack, ten and nine", "Other suits: A K Q J 10 9")
def test_ranking():
    for trick, winner, trump in some(each for each in suited_tricks() if not is_trump(each[1].card, each[2])):
        assert winner.card.rank == max(card.rank for card in cards_of(trick) if card.suit == winner.card.suit)
        assert suit_of(winner.card, trump) == led_suit(trick, trump)


@claims("Two jacks stand above the ace of trumps", "new Bowers at once, even in the middle of a trick")
@claims("their own jack and then the other jack of that colour (a trump in every way), then A K Q 10 9")
def test_bowers():
    for _, _, deal in some(
        each for each in moves() if each[2].trick and BENNY not in cards_of(each[2].trick)
    ):
        if (trump := deal.turn_up.suit) and (best := best_trump(deal.trick, trump)):
            assert deal.view(0).winning.card is best


@claims("it follows a heart lead, it does not follow a diamond lead, and leading it asks for hearts")
def test_left_bower_suit():
    left = Card("JD")
    for deal, hand, legal in some(each for each in turns() if each[0].turn_up.suit == "H" and each[0].trick):
        lead, jokers = deal.trick[0].card, hand & {BENNY, CLOWN}
        hearts = {card for card in hand if card.suit == "H" or card is left}
        diamonds = {card for card in hand if card.suit == "D"} - {left}
        if lead.suit == "H" or lead is left:
            assert legal == (hearts | jokers if hearts else hand)
        elif lead.suit == "D":
            assert legal == (diamonds | jokers if diamonds else hand)


@claims("at least 6 with twelve cards, 3 with ten, 2 with eight or seven, and 1 with five")
@claims("Nobody has to outbid anybody", "With three or more players", "someone always falls short")
def test_bid():
    for deal in whole_deals():
        size, minimum = SIZES[deal.players]
        for turn in deal.history()[: deal.players]:
            assert [move.tricks for move in turn.legal_moves()] == list(range(minimum, size + 1))
        assert deal.players < 3 or any(
            won < bid for won, bid in zip(deal.view(0).tricks_won, deal.bids, strict=True)
        )


@claims("Each player bids once", "Whoever takes a trick starts the next one", "The first bidder leads")
@claims("Clockwise from the dealer’s left, each says", "The winner leads next")
def test_order():
    for deal in whole_deals():
        first, players = deal.view(0).leader, deal.players
        assert [turn.turn for turn in deal.history() if turn.phase == "bid"] == [
            (first + step) % players for step in range(players)
        ]
        for trick, leader in zip(deal.tricks, (first, *deal.trick_winners), strict=False):
            assert [play.seat for play in trick] == [(leader + step) % players for step in range(players)]
    for match in matches():
        assert all(deal.view(0).leader == number % deal.players for number, deal in enumerate(match.deals))


@claims(
    "with any card", "you have to play it, unless you play a joker", "If you hold none, every card is allowed"
)
@claims("Follow suit if you can; otherwise play any card")
def test_follow_suit():
    for deal, hand, legal in turns():
        led = led_suit(deal.trick, deal.turn_up.suit)
        following = {card for card in hand if led and suit_of(card, deal.turn_up.suit) == led}
        assert legal == (following | (hand & {BENNY, CLOWN}) if following else hand)


@claims(
    "the best trump wins, unless Benny is in the trick", "With neither, the best card of the led suit wins"
)
@claims(
    "A card that is then of any other suit is a discard and cannot win", "Jokers aside, the best trump wins"
)
def test_trick_winner():
    for trick, winner, trump in suited_tricks():
        following = [card for card in cards_of(trick) if suit_of(card, trump) == led_suit(trick, trump)]
        assert winner.card is (
            (trump and best_trump(trick, trump)) or max(following, key=lambda card: card.rank)
        )


@claims(
    "the one played first wins", "the first Benny beats the second", "Between identical cards, the earlier"
)
def test_identical_cards():
    ties = [(trick, winner) for trick, winner, _ in tricks() if cards_of(trick).count(winner.card) == 2]
    assert {BENNY, CLOWN} < {winner.card for _, winner in ties}
    assert all(winner is trick[cards_of(trick).index(winner.card)] for trick, winner in ties)


@claims("When the best card is there twice, the one played last wins")
def test_identical_cards__rival():
    for trick, winner, _ in some(
        each for each in tricks(ties="last") if cards_of(each[0]).count(each[1].card) == 2
    ):
        assert winner is not trick[cards_of(trick).index(winner.card)]


@claims("on any turn", "no lead can pull one out of your hand", "Play one whenever you like")
def test_joker_any_time():
    for _, hand, legal in turns():
        assert hand & {BENNY, CLOWN} <= legal
        assert legal - {BENNY, CLOWN} or not hand - {BENNY, CLOWN}


@claims("beats every trump", "The only card he can lose to is the other Benny", "Benny is the highest card")
def test_benny():
    assert all(
        winner.card is BENNY for _, winner, _ in some(each for each in tricks() if BENNY in cards_of(each[0]))
    )


@claims("It wins only in a trick where every card is a Clown", "the Clown the lowest")
def test_clown():
    assert all(
        set(cards_of(trick)) == {CLOWN}
        for trick, _, _ in some(each for each in tricks() if each[1].card is CLOWN)
    )


@claims("If Benny appears before any suited card, everyone may play what they like")
@claims(
    "Otherwise, after a led Clown, the first suited card decides the suit", "Otherwise, after a led Clown"
)
@claims("If Benny comes before any suited card, anything goes")
def test_joker_lead():
    for deal, hand, legal in some(
        each for each in turns() if each[0].trick and not each[0].trick[0].card.suit
    ):
        first = next((card for card in cards_of(deal.trick) if card is not CLOWN), BENNY)
        trump = deal.turn_up.suit
        following = {card for card in hand if first.suit and suit_of(card, trump) == suit_of(first, trump)}
        assert legal - {BENNY, CLOWN} == (following or hand) - {BENNY, CLOWN}


@claims(
    "the next stock card, if there is one, becomes the turn-up straight away", "one trick can hold several"
)
@claims("a twin that is not led, flips the next stock card, if there is one")
def test_twin_flip():
    for before, _, after in some(
        each for each in cards_played() if each[0].trick and each[1] is each[0].turn_up
    ):
        assert flipped(before, after)
    assert any(
        sum(play.effect == "flip" and play.card is play.before for play in trick) > 1
        for trick, _, _ in tricks()
    )


@claims(
    "Every joker that is played causes a flip too", "The one exception is a leader who chooses a joker switch"
)
def test_joker_flip():
    for before, _, after in some(each for each in cards_played() if not each[1].suit):
        assert flipped(before, after.play("flip") if after.phase == "switch" else after)


@claims(
    "Unless it is a Bower now or of the led suit, an old trump is a discard, and cannot win as trump stands"
)
def test_old_trumps():
    for _, _, deal in some(each for each in moves() if each[2].trick and each[2].trick[-1].effect == "flip"):
        flip, trump, winner = deal.trick[-1], deal.turn_up.suit, deal.view(0).winning
        if winner and flip.before.suit != trump and is_trump(winner.card, flip.before.suit):
            assert is_bower(winner.card, trump) or winner.card.suit == led_suit(deal.trick, trump)


@claims("as a jack that is a Bower now, or as a plain card of the led suit")
@claims("An old trump can win only as a Bower, in the led suit, or if its suit is trump again")
def test_old_trumps_details():
    ways = set()
    for trick, winner, trump in tricks():
        if winner in old_trumps(trick):
            card = winner.card
            led = card.suit == led_suit(trick, trump)
            ways.add(
                "Bower"
                if is_bower(card, trump)
                else "again"
                if card.suit == trump
                else "led"
                if led
                else card
            )
    assert ways == {"Bower", "again", "led"}


@claims("a flip to the same suit makes none")
def test_old_trumps_details__same_suit():
    for before, _, after in some(each for each in moves() if each[0].trick and each[2].trick):
        if after.trick[-1].effect == "flip" and before.turn_up.suit == after.turn_up.suit:
            assert after.view(0).winning in (before.view(0).winning, after.trick[-1])


@claims(
    "knocks out all the trumps played earlier in the trick, even led ones, and even if the same suit comes up"
)
@claims("If no card is left that can win, the trick goes to the first card other than a Clown")
def test_old_trumps_details__rival():
    def is_out(trick, place):
        return any(
            later.effect == "flip" and is_trump(trick[place].card, later.before.suit)
            for later in trick[place + 1 :]
        )

    for trick, winner, trump in some(
        each for each in tricks(old_trumps="dead") if is_out(each[0], each[0].index(each[1]))
    ):
        assert winner is next(play for play in trick if play.card is not CLOWN)
        able = [play.card for place, play in enumerate(trick) if play.card.suit and not is_out(trick, place)]
        assert not any(suit_of(card, trump) in (trump, led_suit(trick, trump)) for card in able)


@claims(
    "using the trump of that moment for every card", "The twin that caused a flip gets no special treatment"
)
@claims("Judge the whole trick by the trump at its end. Earlier cards of that suit are trumps")
def test_promotion():
    promoted = set()
    for trick, winner, trump in some(
        each for each in suited_tricks() if each[2] and best_trump(each[0], each[2])
    ):
        assert winner.card is best_trump(trick, trump)
        promoted.add((is_trump(winner.card, winner.before.suit), winner in old_trumps(trick)))
    assert {(False, False), (True, True)} <= promoted  # an early discard, and an old trump that recovers


@claims("any suited card that is then neither a trump nor of the led suit cannot win this trick")
def test_promotion__rival():
    for trick, winner, _ in some(each for each in tricks(promotion=False) if each[1].card.suit):
        for now in range(trick.index(winner), len(trick)):
            trump = trick[now].after.suit
            assert suit_of(winner.card, trump) in (trump, led_suit(trick[: now + 1], trump))


@claims("Follow the suit that the led card has right now", "Only a jack can change suit")
@claims("Follow the suit that the led card has now")
def test_led_suit_after_flip():
    for deal, hand, legal in some(each for each in turns() if each[0].trick and each[0].trick[0].card.suit):
        lead, trump = deal.trick[0].card, deal.turn_up.suit
        suit = suit_of(lead, trump) if lead.rank == 11 else lead.suit
        following = {card for card in hand if suit_of(card, trump) == suit}
        assert legal - {BENNY, CLOWN} == (following or hand) - {BENNY, CLOWN}


@claims("flips one stock card at most", "sets off nothing", "A turn-up that a flip covers is gone")
def test_one_flip():
    for before, move, after in moves():
        assert len(before.stock) - len(after.stock) in ((0,) if move.kind == "switch" else (0, 1))
        if after.stock != before.stock:
            gone = Counter([before.turn_up, *move.cards])
            was, now = (
                Counter([*sum(deal.hands, ()), deal.turn_up, *deal.stock]) for deal in (before, after)
            )
            assert was - now == gone


@claims("neither a joker nor your last card, nothing flips. Instead you must switch", "That card sets trump")
@claims("Lead the twin, take the turn-up and place a card of yours there: it sets trump")
def test_switch():
    for before, card, due in some(
        each for each in led_twins() if each[1].suit and each[2].hands[each[0].turn]
    ):
        assert {move.kind for move in due.legal_moves()} == {"switch"}
        for move in due.legal_moves():
            after = due.play(move)
            assert (after.turn_up, after.stock) == (move.card, before.stock)
            assert Counter(after.hands[due.turn]) + Counter(move.cards) == Counter(
                [*due.hands[due.turn], card]
            )


@claims("Every switch is optional")
def test_switch__rival():
    for before, _, due in some(each for each in led_twins(switch="may") if each[2].phase == "switch"):
        assert flipped(before, due.play("flip"))


@claims("you are allowed to switch", "if you have one left", "with a joker you may flip instead")
def test_joker_switch():
    for _, _, due in some(each for each in led_twins() if not each[1].suit and each[2].hands[each[0].turn]):
        assert {move.kind for move in due.legal_moves()} == {"switch", "flip"}


@claims("The leader of any trick but the last can switch", "You may place any card left in your hand")
@claims("If the twin you lead is your last card", "with your last card you flip")
def test_switch_details():
    for before, _, after in led_twins():
        if left := after.hands[before.turn]:
            assert after.turn == before.turn
            assert {move.card for move in after.legal_moves() if move.cards} == set(left)
        else:
            assert flipped(before, after)
    assert {len(before.tricks) for before, _, _ in led_twins()} >= {0, 1, 2}


@claims(
    "no suit is trump, and all four jacks are plain jacks", "only its flip or switch can bring a new turn-up"
)
def test_no_trump():
    for trick, winner, _ in some(each for each in suited_tricks() if each[2] is None):
        first = next(card for card in cards_of(trick) if card.suit)
        assert winner.card is max(
            (card for card in cards_of(trick) if card.suit == first.suit), key=lambda card: card.rank
        )
    for before, card, after in some(each for each in cards_played() if not each[0].turn_up.suit):
        assert after.turn_up is before.turn_up or not card.suit


@claims("the turn-up stays as it is", "A leader can still switch")
def test_empty_stock():
    empty = [(before, move, after) for before, move, after in moves() if not before.stock]
    assert {move.kind for before, move, after in empty if after.turn_up is not before.turn_up} == {"switch"}
    assert any(move.kind == "play" and not move.card.suit for _, move, _ in empty)


@cache
def results():
    """The tricks over the bid, and the score."""
    lopsided = [random_deal("flipswitch", seed, players=2, hand_size=20) for seed in range(30)]
    return {
        (won - bid, score)
        for deal in (*whole_deals(), *lopsided)
        for bid, won, score in zip(deal.bids, deal.view(0).tricks_won, deal.scores, strict=True)
    }


@claims("you score 30", "Exact bid: 30")
def test_score_exact():
    assert {score for over, score in results() if over == 0} == {30}


@claims("you miss the 30 altogether, and lose 5 for every trick you lack", "Under: only minus 5 a trick")
def test_score_under():
    assert all(score == 5 * over for over, score in some(each for each in results() if each[0] < 0))


@claims("each extra trick costs 5 of your 30", "Seven or more extra tricks take you below zero")
def test_score_over():
    assert all(score == 30 - 5 * over for over, score in results() if over > 0)
    assert all(score < 0 for _, score in some(each for each in results() if each[0] >= 7))


@cache
def matches():
    played = []
    for seed in range(60):
        match, chance = tutor.new_match("flipswitch", players=5 + seed % 3, seed=seed), Random(seed)
        while match.winners is None:
            deal = match.deal
            choices = deal.legal_moves()[: 1 + seed % 4] if deal.phase == "bid" else deal.legal_moves()
            match = match.play(chance.choice(choices)) if choices else match.next_deal()
        played.append(match)
    return played


@claims("until some total has reached 100, or sunk to −100", "the player with the most points wins")
@claims("Stop when a total reaches 100 or −100")
def test_match_end():
    for match in matches():
        totals = [0] * match.deal.players
        for deal in match.deals:
            assert all(abs(total) < 100 for total in totals)
            totals = [total + score for total, score in zip(totals, deal.scores, strict=True)]
        assert any(abs(total) >= 100 for total in totals)
        assert {totals[seat] for seat in match.winners} == {max(totals)}
    assert {max(match.totals) >= 100 for match in matches()} == {True, False}


@claims("Always finish the deal", "If several players have the top total, they all win")
def test_match_tie():
    for match in some(match for match in matches() if match.totals.count(max(match.totals)) > 1):
        assert match.deal.phase == "over"
        assert len(match.winners) == match.totals.count(max(match.totals))
