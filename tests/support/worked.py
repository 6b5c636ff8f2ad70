"""The rulebook's worked tricks, the stored cases and seeded random deals."""

import json
from pathlib import Path
from random import Random

import tutor

NAMES = ["Ana", "Boris", "Mia", "Leo"]
STRICT, DEAD, LAST = ("promotion", False), ("old_trumps", "dead"), ("ties", "last")

# The cards, the turn-ups, the winner, the rule that the trick shows, and the winner under each house rule
# that changes it.
WORKED = [
    ("AH JD KH 10H", "9H", 1, "bowers", {}),
    ("AC KH 9H 10C", "9H QS", 0, "old-trumps", {}),
    ("AC 10S 9H KC", "9H QS", 1, "promotion", {STRICT: 0}),
    ("AC KH 9H 10C", "9H QH", 1, "old-trumps-details", {DEAD: 2}),
    ("AC KH CLOWN CLOWN", "9H QS QH", 1, "promotion", {STRICT: 0, DEAD: 0}),
    ("JH AH 9H 10H", "9H QS", 1, "led-suit-after-flip", {DEAD: 3}),
    ("JD JH CLOWN 9D", "9H QS", 0, "led-suit-after-flip", {DEAD: 3}),
    ("AD JD CLOWN KD", "9S QH", 1, "promotion", {}),
    ("CLOWN 9C AD KC", "9H QS", 3, "joker-lead", {}),
    ("AC BENNY BENNY JD", "9H QS QD", 1, "identical-cards", {LAST: 2}),
    ("9H JD 10H 9C", "9H QC", 3, "switch", {}),
]


def trick_deal(cards, turn_ups, names=NAMES, **rules):
    """A practice deal played through one trick. A led twin is switched for the second turn-up."""
    hands, moves, stock = cards.split(), cards.split(), turn_ups.split()
    if switched := hands[0] == stock[0] and len(stock) > 1:
        placed = stock.pop(1)
        hands[0] += f" {placed}"
        moves.insert(1, f"switch {placed}")
    setup = {"hand_size": 1 + switched, "bidding": False, "names": names[: len(hands)], "rules": rules}
    return tutor.new_deal("flipswitch", hands=hands, stock=stock, moves=moves, **setup)


def case_deals(game):
    """Each stored case of a game, with its finished deal."""
    path = Path(__file__).parents[1] / "games" / "cases" / f"{game}.jsonl"
    for case in map(json.loads, path.read_text().splitlines()):
        yield case, tutor.new_deal(game, **case["setup"], moves=[move for _, move, _ in case["steps"]])


def random_deal(game, seed):
    """A finished deal of random legal play, with any number of players and any house rules."""
    chance = Random(seed)
    if game == "flipswitch":
        rules = dict(rule for rule in (STRICT, DEAD, LAST, ("switch", "may")) if chance.random() < 0.3)
        deal = tutor.new_deal(game, players=2 + seed % 6, seed=seed, rules=rules)
    else:
        deal = tutor.new_deal(game, players=2 + seed % 3, seed=seed)
    while deal.turn is not None:
        deal = deal.play(chance.choice(deal.legal_moves()))
    return deal
