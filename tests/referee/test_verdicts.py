import re

import pytest

import tutor
from tests.support import positions
from tests.support.worked import NAMES, WORKED, case_deals, random_deal
from tutor.referee import verdicts
from tutor.referee.tricks import read_trick, replay_record, with_hand
from tutor.registry import GAMES
from tutor.text import LANGUAGES
from tutor.text.errors import describe
from tutor.text.rulebook import house_rule


def reported(deal, trick):
    """What people at the table would tell the referee about a trick, whole or partial."""
    cards = [play.card for play in trick]
    if deal.game == "tikkipokka":
        return cards, {}
    turned = [play.after for play in trick if play.effect in ("flip", "switch")]
    return cards, {
        "turn_ups": [trick[0].before if trick else deal.turn_up, *turned],
        "rules": deal.setup.rules,
        "stock_ran_out": any(play.effect == "empty" for play in trick),
        "leader_flipped": bool(trick) and trick[0].effect != "switch",
    }


def judge_card(game, hand, card, trick, turn_ups=None, lang="en", **facts):
    seen = with_hand(read_trick(game, trick, turn_ups, **facts), hand, tutor.Card(card))
    return verdicts.judge_card(seen, tutor.Card(card), lang)


def replayed_trick(verdict):
    deal = tutor.new_deal(**replay_record(verdict.grounds.seen))
    assert deal.trick_winners[-1] == verdict.winner
    return deal.tricks[-1]


@pytest.mark.parametrize(("cards", "turn_ups", "winner", "rule", "rivals"), WORKED)
def test_worked_trick(cards, turn_ups, winner, rule, rivals):
    verdict = tutor.judge_trick("flipswitch", cards, turn_ups=turn_ups, names=NAMES)
    assert verdict.winner == winner
    assert rule in verdict.rules
    assert verdict.text.startswith(f"{NAMES[winner]} wins with")
    assert verdict.text.count("would win instead") == len(rivals)
    assert replayed_trick(verdict) == verdict.grounds.seen.plays
    for (option, value), seat in rivals.items():
        (usual, _), (rival, _) = house_rule(option).readings
        assert re.search(f"house rule “{rival}” [^.]*, {NAMES[seat]}’s", verdict.text)
        other = tutor.judge_trick("flipswitch", cards, turn_ups=turn_ups, rules={option: value})
        assert other.winner == seat
        assert f"With the usual rule “{usual}”" in other.text


def test_a_whole_verdict():
    assert tutor.judge_trick("Flip-Switch", "a♣, 10s, 9h, kc", turn_ups="9H QS", names=NAMES).text == (
        "Boris wins with 10♠. The trick begins with 9♥ turned up: hearts are trump. "
        "9♥ is the twin of the turn-up, so the next card flips: Q♠. Spades are trump now. "
        "Mia’s 9♥ is a discard now, and cannot win as trump stands. Boris’s 10♠ becomes a trump. "
        "Boris takes the trick with 10♠, the best trump played. "
        "The written rules leave a point open here, so this rests on our ruling: “Trump at trick’s end”. "
        "With the house rule “Stays a discard” for a discard whose suit becomes trump, "
        "Ana’s A♣ would win instead."
    )


@pytest.mark.parametrize(
    ("cards", "turn_ups", "rulings"),
    [
        ("AC KH BENNY 10C", "9H QS", ""),
        ("AC KH 9H 10C", "9H QS", ""),
        ("AC KH CLOWN 10C", "9H QS", "old-trumps-details"),
        ("AC 10S 9H AS", "9H QS", ""),
        ("AC 10S 9H KC", "9H QS", "promotion"),
        ("AC AC KC", "9H", "identical-cards"),
        ("CLOWN CLOWN", "9H QS KD", "identical-cards"),
        ("AC BENNY BENNY", "9H QS KD", "identical-cards"),
        ("KC KC AC", "9H", ""),
        ("CLOWN 9C AD KC", "9H QS", "joker-lead"),
        ("CLOWN AC 9D KC", "9H QS", ""),
        ("BENNY 9C AD", "9H QS", ""),
        ("JD AH 10H", "9H", ""),
        ("9H JD 10H 9C", "9H QC", ""),
        ("AC 9H 10S", "9H CLOWN", "one-flip"),
        ("BENNY KC 10S", "9H CLOWN", ""),
    ],
)
def test_a_ruling_is_cited_only_where_another_reading_changes_the_winner(cards, turn_ups, rulings):
    verdict = tutor.judge_trick("flipswitch", cards, turn_ups=turn_ups)
    assert [rule for rule in verdict.rules if not GAMES["flipswitch"].rules[rule]] == rulings.split()
    assert ("written rules alone" in verdict.text) == (not rulings)


@pytest.mark.parametrize(
    ("hand", "card", "trick", "turn_ups", "rulings"),
    [
        ("JD AS", "AS", "AH", "9H", "left-bower-suit"),
        ("JD KH AS", "AS", "AH", "9H", ""),
        ("JD KH", "KH", "AH", "9H", ""),
        ("KH AS", "AS", "AH CLOWN", "9H QS", "led-suit-after-flip"),
        ("KH AS BENNY", "BENNY", "AH CLOWN", "9H QS", ""),
        ("KC AS", "AS", "CLOWN 9C", "9H QS", "joker-lead"),
        ("KC AS", "KC", "CLOWN 9C", "9H QS", ""),
        ("KC AS", "AS", "BENNY 9C", "9H QS", "joker-lead"),
    ],
)
def test_a_ruling_is_cited_only_where_another_reading_changes_legality(hand, card, trick, turn_ups, rulings):
    assert judge_card("flipswitch", hand, card, trick, turn_ups).basis.rules == tuple(rulings.split())


@pytest.mark.slow
def test_the_narration_cites_the_rulings_of_house_rules_just_where_those_change_the_winner():
    rivals = {"promotion": {"promotion": False}, "identical-cards": {"ties": "last"}}
    seen = set()
    for seed in range(60):
        deal = positions.random_deal("flipswitch", seed)
        for after, step in zip(deal.history()[1:], tutor.explain(deal), strict=True):
            if after.tricks and not after.trick:
                cards, facts = reported(after, after.tricks[-1])
                winner = tutor.judge_trick("flipswitch", cards, **facts).winner
                for rule, rules in rivals.items():
                    changes = (
                        tutor.judge_trick("flipswitch", cards, **facts | {"rules": rules}).winner != winner
                    )
                    new_bower = rule == "promotion" and cards[winner].rank == 11  # our ruling too
                    assert (rule in step.rules) == changes or (new_bower and not changes), step.text
                    seen.add((rule, changes))
    assert len(seen) == 4


def test_two_house_rules_that_matter_only_together():
    verdict = tutor.judge_trick(
        "flipswitch",
        "AC KH CLOWN CLOWN",
        turn_ups="9H QS QH",
        rules={"promotion": False, "old_trumps": "dead"},
    )
    assert [line.rules for line in verdict.grounds.rivals] == [("promotion", "old-trumps-details")]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_referee_agrees_with_the_engine(game):
    effects = set()
    deals = [random_deal(game, seed) for seed in range(36)]
    # Random play hardly ever runs out of stock.
    deals += [deal for case, deal in case_deals(game) if "empty-stock" in case["tags"]]
    for seed, deal in enumerate(deals):
        for trick, winner in zip(deal.tricks, deal.trick_winners, strict=True):
            cards, facts = reported(deal, trick)
            verdict = tutor.judge_trick(game, cards, lang=LANGUAGES[seed % 3], **facts)
            assert trick[verdict.winner].seat == winner
            assert [play[1:] for play in replayed_trick(verdict)] == [play[1:] for play in trick]
            effects |= {play[-1] for play in trick}
    assert game == "tikkipokka" or effects == {None, "flip", "switch", "empty"}


@pytest.mark.parametrize("game", GAMES)
def test_a_card_is_legal_exactly_when_the_engine_says_so(game):
    for seed in range(6):
        for deal in random_deal(game, seed).history()[::3]:
            if deal.phase != "play":
                continue
            hand, (cards, facts) = deal.hands[deal.turn], reported(deal, deal.trick)
            for card in hand:
                verdict = judge_card(game, hand, card, cards, lang=LANGUAGES[seed % 3], **facts)
                error = deal.why_illegal(card)
                assert (card in verdict.allowed) == (error is None)
                assert error is None or verdict.reasons[0].rules[0] == error.rule
            replay = tutor.new_deal(**replay_record(verdict.seen))
            assert {card for card in hand if not replay.why_illegal(card)} == set(verdict.allowed)


def test_an_illegal_card_gets_the_reason_and_the_ruling():
    verdict = judge_card("flipswitch", "JD 9S", "9S", "AH", "9H")
    assert [line.text for line in verdict.lines] == [
        "No, 9♠ is not legal.",
        "Hearts were led. Hearts are trump, so Player 2’s J♦ is the Left Bower and counts as one of them. "
        "Player 2 must play J♦, not 9♠.",
        "The written rules leave a point open here, so this rests on our ruling: “Left Bower’s suit”.",
    ]
    assert verdict.basis.rules == ("left-bower-suit",)


@pytest.mark.parametrize(
    ("cards", "turn_ups", "facts"),
    [
        ("AC KH 9H 10C", "9H", {}),
        ("AC CLOWN QS 10C", "9H QS", {}),
        ("9H 10H CLOWN", "9H QC", {}),
        ("9H 10H", "9H", {"leader_flipped": True}),
        ("AC KC QC 9H 9C 10C", "9H", {}),
    ],
)
def test_a_trick_in_which_the_stock_ran_out_replays(cards, turn_ups, facts):
    verdict = tutor.judge_trick("flipswitch", cards, turn_ups=turn_ups, stock_ran_out=True, **facts)
    only_hearts = {card.suit for card in tutor.cards(cards)} <= {"H", None}  # no trump could change those
    assert ("empty-stock" in verdict.grounds.basis.rules) != only_hearts
    assert replayed_trick(verdict) == verdict.grounds.seen.plays


@pytest.mark.parametrize(
    ("cards", "turn_ups", "facts", "due"),
    [
        ("", "", {}, ("first", None, None)),
        ("AC KH", "9H", {}, None),
        ("AC 9H", "9H", {}, ("flip", 1, "9H")),
        ("AC 9H QS", "9H QS", {}, ("flip", 2, "QS")),
        ("AC 9H", "9H", {"stock_ran_out": True}, None),
        ("9H", "9H", {"stock_ran_out": True}, ("place", 0, "9H")),
        ("9H", "9H", {"leader_flipped": True}, ("flip", 0, "9H")),
        ("BENNY", "BENNY", {}, ("place", 0, "BENNY")),
        ("BENNY", "CLOWN", {}, ("flip", 0, "BENNY")),
    ],
)
def test_which_turn_up_is_due(cards, turn_ups, facts, due):
    expected = due and (due[0], due[1], due[2] and tutor.Card(due[2]))
    found = read_trick("flipswitch", cards, turn_ups, **facts).due
    assert (found and (found.how, found.place, found.card)) == expected


@pytest.mark.parametrize(
    ("game", "cards", "facts", "message"),
    [
        ("flipswitch", "AC KH", {}, "turn_ups: The first turn-up is missing."),
        ("flipswitch", "AC KH 9H", {"turn_ups": "9H"}, "turn_ups: Play 3, 9♥, flips the next card."),
        ("flipswitch", "9H KH", {"turn_ups": "9H"}, "turn_ups: Play 1, 9♥, is the twin of the turn-up"),
        ("flipswitch", "AC KH", {"turn_ups": "9H QS"}, "turn_ups, card 2: No play flips Q♠"),
        ("flipswitch", "9H KH", {"turn_ups": "9H 9H"}, "turn_ups, card 2: 9♥ is named too often"),
        ("flipswitch", "AC 7H", {"turn_ups": "9H"}, "cards, card 2: 7♥ is not in the deck"),
        ("flipswitch", "AC", {"turn_ups": "9H"}, "cards: A trick in Flip-Switch Euchre has 2 to 7 cards"),
        ("flipswitch", "AC KH", {"turn_ups": "9H", "names": ["Ana"]}, "names: There are 2 players"),
        ("tikkipokka", "AC KH 2C 3C 4C", {}, "cards: A trick in Tikkipokka has 2 to 4 cards"),
        ("tikkipokka", "AC AC", {}, "cards, card 2: A♣ is named too often: the deck has only one."),
        (
            "tikkipokka",
            "AC KH",
            {"turn_ups": "9H"},
            "turn_ups: “turn_ups” has no use in Tikkipokka.",
        ),
    ],
)
def test_a_trick_that_cannot_be(game, cards, facts, message):
    with pytest.raises(tutor.TutorError) as caught:
        tutor.judge_trick(game, cards, **facts)
    assert str(caught.value).startswith(message)
    assert len({describe(caught.value, lang) for lang in LANGUAGES}) == 3


@pytest.mark.parametrize(
    ("hand", "card", "trick", "message"),
    [
        ("KH 2H", "3H", "9H", "card: 3♥ is not in this hand."),
        ("KH 9H", "KH", "9H", "hand, card 2: 9♥ is named too often"),
        ("KH", "KH", "2C 3C 4C 5C", "cards: With the card in question this trick would have more than 4"),
    ],
)
def test_a_hand_that_cannot_be(hand, card, trick, message):
    with pytest.raises(tutor.TutorError, match=message):
        judge_card("tikkipokka", hand, card, trick)
