"""Drills on the deck and the dealing, in any game."""

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.files.deals import new_deal
from tutor.registry import GAMES
from tutor.teaching.drills.making import NAMES, Dice, Maker
from tutor.teaching.goals.question import Goal, Question


def fresh_deal(game: str, dice: Dice) -> Deal:
    players = dice.pick(tuple(GAMES[game].hand_sizes))
    return new_deal(game, names=NAMES[:players], seed=dice.between(0, 10**6))


def copies(game: str) -> Maker:
    """How often some cards are in the deck."""

    def make(dice: Dice) -> Question:
        cards = dice.mixed(sorted(set(GAMES[game].deck)))[: dice.between(1, 4)]
        return Question(Goal("count", of="deck", cards=Cards(sorted(cards))), fresh_deal(game, dice))

    return make


def by_players(game: str, of: str) -> Maker:
    """It asks about another number of players than its deal has, so that the deal tells nothing."""

    def make(dice: Dice) -> Question | None:
        deal, sizes = fresh_deal(game, dice), GAMES[game].hand_sizes
        players = dice.pick(tuple(sizes))
        shown = sizes[players] == sizes[deal.players] if of == "hand" else players == deal.players
        return None if shown else Question(Goal("count", of=of, players=players), deal)

    return make
