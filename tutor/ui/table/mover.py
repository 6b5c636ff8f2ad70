"""Making a move on the table: a card, a bid, a switch or an exchange."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tutor.art.labels import Labels
from tutor.core.cards import Cards
from tutor.core.deal import Deal, View
from tutor.core.moves import FLIP, PLAY, Move, keep, switch
from tutor.text import say
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.state import Kept
from tutor.ui.table.cards import Mark
from tutor.ui.table.parts import TableParts
from tutor.ui.table.places import places
from tutor.ui.table.scene import Scene


class Mover(Kept):
    """Remembers what only the hand knows: the cards marked to keep, and which of two twins was clicked."""

    def __init__(self, *, plain: bool = False, since: int = 0) -> None:
        self.plain, self.since = plain, since
        self.kept: set[int] = set()  # places
        self.clicked: dict[int, int] = {}

    def scene(
        self,
        deal: Deal,
        seat: int,
        lang: str,
        *,
        you: int | None,
        open_hands: bool = False,
        result: bool = True,
        totals: Sequence[int] | None = None,
    ) -> Scene:
        """The table for a deal. With `result`, a finished deal shows its points.

        A `plain` mover sorts hands by printed suit. Cards gone in the first `since` moves leave no gap.
        """
        view, history, parts = deal.view(seat), deal.history()[self.since :], TableParts.of(deal.game)

        def laid_out(hand: Cards, view: View) -> Cards:
            return Cards(sorted(hand) if self.plain else Labels.of(deal.game).laid_out(hand, view))

        first = history[0].view(seat)
        hand = places(history, seat, laid_out(first.hand, first), self.clicked)
        scene = Scene(view, hand, seat, you, totals=totals, scored=result)
        if open_hands:
            scene.open_hands = [laid_out(cards, view) for cards in deal.hands]
        if result and deal.turn is None:
            scene.overlay = parts.result(deal, lang, you, totals)
        return scene

    def offer(
        self,
        scene: Scene,
        deal: Deal,
        lang: str,
        stamp: str,
        make: Callable[[Move], object],
        hinted: Collection[Move] = (),
        *,
        bids: Collection[Move] = (),
    ) -> None:
        """Let the scene's seat make its move. `make` gets forbidden cards too, to explain.

        `bids` are offered in place of the legal ones, so that a lesson can let a forbidden one be tried.
        """
        view = scene.view
        scene.stamp = stamp
        scene.hinted = {card for move in hinted for card in move.cards}
        kind = view.legal_moves()[0].kind if view.legal_moves() else "play"
        if kind == "bid":
            buttons = [
                button(
                    [move.tricks, _worth(scene, move)],
                    f"bid:{move.tricks}",
                    partial(make, move),
                    "hinted" if move in hinted else "",
                    stamp=stamp,
                    aria_label=say(lang, "table-bid-button", tricks=move.tricks),
                )
                for move in bids or view.legal_moves()
            ]
            question = say(lang, "table-ask-bid")
            choices = h("div.bids", buttons, data_arrows=True)
            scene.ask = question
            scene.bids = h("div.ask-bid", choices, role="group", aria_label=question)
        elif kind == "keep":
            self._offer_exchange(scene, lang, make)
        else:
            self._offer_cards(scene, len(deal.moves), lang, make, hinted)

    def _offer_cards(
        self, scene: Scene, index: int, lang: str, make: Callable[[Move], object], hinted: Collection[Move]
    ) -> None:
        legal, phase = scene.view.legal_moves(), scene.view.phase

        def click(place: int) -> None:
            if card := scene.places[place]:
                self.clicked[index] = place
                make(switch(card) if phase == "switch" else PLAY[card])

        scene.on_card = click
        scene.playable = {card for move in legal for card in move.cards} if scene.helping else None
        scene.ask = say(lang, f"table-ask-{phase}")
        if FLIP in legal:
            label, mod = say(lang, "table-flip-instead"), "hinted" if FLIP in hinted else ""
            scene.tray.append(
                button([label, _worth(scene, FLIP)], "flip", partial(make, FLIP), mod, stamp=scene.stamp)
            )

    def _offer_exchange(self, scene: Scene, lang: str, make: Callable[[Move], object]) -> None:
        def marked() -> Move:
            return keep(card for place, card in enumerate(scene.places) if card and place in self.kept)

        def exchange() -> None:
            make(marked())
            self.kept = set()

        scene.on_card = lambda place: self.kept.symmetric_difference_update({place})
        scene.picked = dict.fromkeys(self.kept, Mark("chosen", say(lang, "table-keep")))
        label = say(lang, "table-exchange", count=len(scene.places) - len(self.kept))
        scene.ask = say(lang, "table-ask-keep")
        scene.tray = [
            button([label, _worth(scene, marked())], "exchange", exchange, "primary", stamp=scene.stamp)
        ]


def _worth(scene: Scene, move: Move) -> Child:
    mark = scene.worth.get(move)
    return h("span.badge", mark.text, mods=[mark.kind], role="img", aria_label=mark.spoken) if mark else None
