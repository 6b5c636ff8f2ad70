"""Plays a view out on the engine, with the unseen cards dealt at random whatever the voids."""

from itertools import islice

import numpy as np

from tests.tiny import DECK, GAME, TinyDeal
from tutor.bots.arrays import Continuation, Outcomes
from tutor.core.cards import Cards
from tutor.core.chance import shuffled
from tutor.core.deal import Setup

WORLDS = 3


class TinyRollouts:
    most_tricks = max(GAME.hand_sizes.values())

    def __init__(self, view, choose):
        self.view = view
        self.choose = choose

    def lines(self, move):
        return [Continuation(move)]

    def run(self, lines, chance):
        view = self.view
        worlds = [self.world(chance) for _ in range(WORLDS)]
        ends = [[self.played_out(world.play(line.move)) for world in worlds] for line in lines]
        points = np.array([[end.scores for end in row] for row in ends]).transpose(2, 0, 1)
        won = np.array([[end.trick_winners for end in row] for row in ends]) == view.seat
        return Outcomes(points, won.sum(axis=2), won[:, :, len(view.tricks)])

    def world(self, chance):
        view = self.view
        seen = {*view.hand, *(play.card for trick in (*view.tricks, view.trick) for play in trick)}
        unseen = iter(shuffled((card for card in DECK if card not in seen), chance))
        hands = tuple(
            view.hand if seat == view.seat else Cards(islice(unseen, count))
            for seat, count in enumerate(view.hand_counts)
        )
        setup = Setup(GAME, hands, Cards(unseen), view.names, view.leader)
        table = view.trick_winners, view.tricks, view.trick, view.wagers
        return TinyDeal(setup, None, None, view.phase, view.turn, hands, *table)

    def played_out(self, deal):
        while deal.turn is not None:
            deal = deal.play(self.choose(deal.view(deal.turn)))
        return deal
