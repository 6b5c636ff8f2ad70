from tutor.text import say
from tutor.ui.kit.dom import h
from tutor.ui.table.parts import TableParts


class TinyTable(TableParts):
    def offer(self, offer):
        if offer.scene.view.phase != "wager":
            return super().offer(offer)
        buttons = [offer.button(move, move.tricks, f"wager:{move.tricks}") for move in offer.moves]
        offer.scene.tray = [h("div.wagers", buttons)]
        offer.scene.ask = say(offer.lang, "table-ask-wager")
