"""The page round a small thing to play with. Each game has explorers of its own."""

from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel
from tutor.ui.kit.visit import Screen


class Explorer(Screen):
    def page(self, name: str, *body: Child) -> Node:
        head = [
            self.visit.title(self.say(f"explore-{name}")),
            h("p.lead", self.say(f"explore-{name}-about")),
        ]
        return h("div.page.explorer", head, panel("", body))
