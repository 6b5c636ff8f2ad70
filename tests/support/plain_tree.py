from tutor.analysis.trees import Tree


class PlainTree(Tree):
    """Asks the engine at every step, and so serves any game whose scores are small."""

    def possible_points(self, deal):
        return range(12)

    def node(self, deal, points):
        if deal.turn is None:
            return deal.scores[self.seat] >= points
        branches = ((move, self.node(deal.play(move), points)) for move in deal.legal_moves())
        return deal.turn == self.seat, None, branches
