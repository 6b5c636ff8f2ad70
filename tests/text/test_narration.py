import pytest

import tutor
from tests.support.worked import NAMES, random_deal, trick_deal
from tutor.core.match import after_deal
from tutor.games.flipswitch.narration import ranking_line, score_line
from tutor.games.tikkipokka.narration import compare_line
from tutor.registry import GAMES
from tutor.text import LANGUAGES
from tutor.text.narration import Line, narrate, tell


def told(deal, lang="en", **options):
    return " ".join(line.text for line in narrate(deal, lang, **options))


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        (
            "en",
            "Mia has no clubs and trumps with 9♥. 9♥ is the twin of the turn-up, so the next card flips: Q♠. "
            "Spades are trump now. K♥ and 9♥ are discards now, and cannot win as trump stands. "
            "Your A♣ is winning now.",
        ),
        (
            "sr",
            "Mia nema tref, pa seče adutom 9♥. Karta 9♥ je bliznakinja okrenute karte, "
            "pa se okreće sledeća: Q♠. "
            "Adut je sada pik. K♥ i 9♥ su sada odbačene karte i, dok je adut ovakav, ne mogu da odnesu štih. "
            "Sada vodi tvoja karta A♣.",
        ),
        (
            "fi",
            "Mia ei voi tunnustaa maata (risti), joten hän lyö valtilla 9♥. 9♥ on käännetyn kortin "
            "kaksonen, joten seuraava kortti käännetään: Q♠. Valtti on nyt pata. K♥ ja 9♥ ovat "
            "nyt sakattuja kortteja eivätkä voi voittaa näillä valteilla. Johdossa on nyt A♣-korttisi.",
        ),
    ],
)
def test_a_twin_flip(lang, text):
    assert told(trick_deal("AC KH 9H 10C", "9H QS").previous, lang, you=0) == text


@pytest.mark.parametrize(
    ("cards", "turn_ups", "rules", "ending"),
    [
        ("AC KH 9H", "9H QH", {}, "Hearts stay trump. Boris’s K♥ is still a trump. Boris takes"),
        (
            "AC KH 9H",
            "9H QH",
            {"old_trumps": "dead"},
            "earlier trumps out: Boris’s K♥ cannot win. Mia",
        ),
        ("AC KH CLOWN CLOWN", "9H QS QH", {}, "Boris’s K♥ is a trump again. Boris takes"),
        ("AC 10S 9H", "9H QS", {"promotion": False}, "By a house rule Boris’s 10♠ still cannot win."),
        ("AC 10S 9H KC", "9H QS", {"promotion": False}, "By a house rule Boris’s 10♠ cannot win."),
        ("JD AD CLOWN", "9H QS", {"promotion": False}, "By a house rule Boris’s A♦ cannot win."),
        ("JH AH CLOWN", "9H QS", {}, "are no longer trumps, but are of the led suit, hearts"),
        ("JD JH CLOWN", "9H QS", {}, "so the led suit is diamonds now, not hearts."),
        ("AH JH CLOWN", "9H QD", {}, "Diamonds are trump now. J♥ is the Left Bower now."),
        ("AC KH CLOWN", "9H BENNY", {}, "With a joker up there is no trump, and no Bowers."),
        ("AH KH CLOWN", "9H QS", {"old_trumps": "dead"}, "the first that is not a Clown does: Ana takes"),
        ("CLOWN CLOWN", "9H QS QD", {}, "nothing but Clowns, so one has to win: Ana takes it."),
        ("AC AC", "9H", {"ties": "last"}, "Ana’s A♣ is identical, but by a house rule the later wins"),
        ("CLOWN BENNY", "9H QS QD", {}, "so this trick has no suit to follow."),
    ],
)
def test_the_last_card_of_a_trick(cards, turn_ups, rules, ending):
    lines = narrate(trick_deal(cards, turn_ups, **rules), "en")
    text = " ".join(part for line in lines for part in (line.text, line.more) if part)
    assert ending in text
    assert "winning" not in text


def test_an_empty_stock():
    hands = ["AC", "9H", ""]
    deal = tutor.new_deal("flipswitch", hands=hands, stock="9H", hand_size=17, bidding=False, moves="AC 9H")
    assert narrate(deal, "en")[-1] == Line(
        "9♥ is the twin of the turn-up, but the stock is empty: the turn-up stays.",
        ("twin-flip", "empty-stock"),
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_hidden_cards_change_no_word_and_no_rule(lang):
    def after(hand):
        setup = {"stock": "9H", "hand_size": 3, "bidding": False, "moves": "AD KD"}
        return tutor.new_deal("flipswitch", hands=["AD 9S 9S", hand], **setup)

    def after_exchange(hand):
        moves = ["keep 9H", "keep KH", "9H", "KH"]
        return tutor.new_deal("tikkipokka", hands=["9H", "KH"], stock=f"2C 3C 4C 5C {hand}", moves=moves)

    exchanges = after_exchange("2H AS KS QS"), after_exchange("AH QH JH 10H")
    pairs = [(after("KD JD QD"), after("KD 9D 10D")), exchanges, [deal.history()[2] for deal in exchanges]]
    for one, other in pairs:
        for you in (None, 0):
            assert narrate(one, lang, you=you, secrets=False) == narrate(other, lang, you=you, secrets=False)
        assert (
            narrate(one, lang, you=1, secrets=False)
            == narrate(one, lang, you=1)
            != narrate(other, lang, you=1)
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_line_is_a_sentence_with_the_rules_of_its_events(game):
    for seed in range(12):
        for deal in random_deal(game, seed).history():
            lines = narrate(deal, LANGUAGES[seed % 3], you=seed % 2)
            written = {rule for rule, is_written in GAMES[game].rules.items() if is_written}
            assert {rule for line in lines for rule in line.rules} & written == {
                rule for event in deal.events() for rule in event.rules
            } & written
            for line in lines:
                assert line.text.endswith(".")
                assert not line.text[0].islower()
                assert not any(mark in line.text for mark in ("\n", "  ", "{", "None"))


@pytest.mark.parametrize(
    ("bid", "tricks", "lang", "text", "rule"),
    [
        (4, 4, "en", "You bid 4 and took 4. Exactly the bid: 30.", "score-exact"),
        (4, 2, "en", "You bid 4 and took 2. That is 2 short, at −5 each: −10.", "score-under"),
        (4, 5, "en", "You bid 4 and took 5. That is 1 trick over: 30 − 5 = 25.", "score-over"),
        (3, 10, "en", "You bid 3 and took 10. That is 7 tricks over: 30 − 7 × 5 = −5.", "score-over"),
        (
            4,
            2,
            "sr",
            "Tvoja prognoza je 4, a odnetih štihova je 2. Fale 2 štiha, −5 po štihu: −10.",
            "score-under",
        ),
        (4, 6, "fi", "Lupasit 4, ja tikkejä tuli 6. Yli meni 2 tikkiä: 30 − 2 × 5 = 20.", "score-over"),
    ],
)
def test_score_line(bid, tricks, lang, text, rule):
    assert score_line(bid, tricks, lang) == Line(text, (rule,))


def test_ranking_line():
    assert ranking_line("H", "en").text == (
        "With hearts as trump, J♥ is the Right Bower and J♦ the Left Bower, which counts as hearts and not "
        "as diamonds. Trumps rank J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥."
    )
    assert ranking_line(None, "fi").rules == ("no-trump", "ranking")


@pytest.mark.parametrize(
    ("one", "other", "start", "ending"),
    [
        ("2S 3H 4D 5C 6S", "2H 4H 6H 8H 10H", "The second hand wins", "flush beats straight."),
        ("KS KH 9D 5C 2S", "KD KC 9S 4C 3S", "The first hand wins", "the kicker decides: 5♣ beats 4♣."),
        ("KS KH 9D 9C 2S", "KD KC 10S 10C 3S", "The second hand wins", "higher card decides: 10♠ beats 9♣."),
        ("AS 2H 3D 4C 5S", "2S 3H 4D 5C 6S", "The second hand wins", "so it is the lowest straight."),
        ("KS KH 9D 5C 2S", "KD KC 9S 5H 2D", "The hands are exactly equal", "suits never decide."),
        (
            "AS JH 9D 5C 2S",
            "KD JC 9S 5H 2D",
            "The first hand wins",
            "A♠ beats K♦. High card scores nothing, though.",
        ),
    ],
)
def test_compare_line(one, other, start, ending):
    lines = [compare_line(tutor.poker_hand(one), tutor.poker_hand(other), lang) for lang in LANGUAGES]
    assert lines[0].text.startswith(start)
    assert lines[0].text.endswith(ending)
    assert len({line.text for line in lines}) == 3


def last_move(*hands):
    """Two hands kept whole and played in the order written; the first wins every trick."""
    plays = [card for trick in zip(*(hand.split() for hand in hands), strict=True) for card in trick]
    moves = [*(f"keep {hand}" for hand in hands), *plays]
    return [
        line.text + (line.more and f" [{line.more}]")
        for line in narrate(tutor.new_deal("tikkipokka", names=NAMES[:2], hands=hands, moves=moves), "en")
    ]


def test_the_end_of_a_tikkipokka_deal():
    assert last_move("KS KH 9S 5S 2S", "KD KC 9D 4C 2D")[1:] == [
        "Ana takes the last trick with 2♠. Won with a two, the tikki is worth 3 points in all. "
        "[Boris’s 2♦ scores nothing: a two counts only when it wins.]",
        "Ana has the best poker hand and scores 1 point: pair, K♠ K♥ 9♠ 5♠ 2♠. "
        "The combinations are level, so the kicker decides: 5♠ beats 4♣. "
        "[Boris’s hand (pair, K♣ K♦ 9♦ 4♣ 2♦) scores nothing.]",
    ]
    assert last_move("KS KH 9S 5S 3S", "KD KC 9D 5C 3D")[-1].endswith("So Ana and Boris each score 1 point.")


@pytest.mark.parametrize(
    ("totals", "text"),
    [
        ((10, 20, 30), "The match goes on, and the lead moves clockwise: Boris starts the next deal."),
        ((10, 105, 30), "Boris reaches 105 and wins the match."),
        ((-5, -100, -30), "Boris is on −100, and that ends the match. You win with the highest total, −5."),
        ((100, 0, 100), "the win is shared: you and Mia."),
    ],
)
def test_the_end_of_a_match(totals, text):
    event = after_deal(GAMES["flipswitch"], totals, 0)
    lines = [tell([event], "flipswitch", NAMES, lang, you=0)[0] for lang in LANGUAGES]
    assert lines[0].text.endswith(text)
    assert {line.rules for line in lines} == {event.rules}
