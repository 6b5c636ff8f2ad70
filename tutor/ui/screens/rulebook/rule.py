"""One rule: its text, and its example to step through or to look at."""

from functools import partial

from tutor.core.deal import Deal
from tutor.files import deals
from tutor.text import rulebook
from tutor.text.words import rule_title
from tutor.ui.kit.controls import button, choice, link, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import data_table, panel
from tutor.ui.kit.prose import rule_text
from tutor.ui.kit.visit import Page, Screen, Visit
from tutor.ui.screens.common import open_in_editor
from tutor.ui.screens.rulebook.contents import back_to_contents
from tutor.ui.screens.stepper import StepperScreen
from tutor.ui.table.cards import card_row


def rule_screen(visit: Visit, game: str, id: str) -> Screen:
    example = rulebook.example(game, id)
    if example.deal is None:
        return Page(visit, _still_page, game, id)
    return LiveRuleScreen(visit, id, example.deal, example.move)


def _page(visit: Visit, game: str, id: str, example: Node) -> Node:
    chapters = rulebook.chapters(game, visit.lang)
    order = [rule for chapter in chapters for rule in chapter.rules]
    chapter = next(chapter for chapter in chapters if id in chapter.rules)
    place, arrows, named = order.index(id), [], []
    for side, other, mod in (("previous", place - 1, "mirrored"), ("next", place + 1, "")):
        if not 0 <= other < len(order):
            arrows.append(
                button(shape("next", mod), f"rule:{side}", None, aria_label=visit.say(f"book-{side}"))
            )
            continue
        route, label = f"rules/{game}/{order[other]}", visit.say(f"book-{side}")
        arrows.append(link(shape("next", mod), route, "button", aria_label=label, title=label))
        title = h("strong", rule_title(game, order[other], visit.lang))
        named.append(link([h("span", label), " ", title], route, "tool", f"to-{side}"))
    count = h("span.lead", f"{place + 1} / {len(order)}")
    return h(
        "div.page.book",
        h("div.book-bar", back_to_contents(visit, game), h("div.row", arrows[0], count, arrows[1])),
        panel(
            "",
            h("div", h("p.label", chapter.title), visit.heading(rule_title(game, id, visit.lang))),
            rule_text(visit, game, id),
            mods=["rule-text"],
        ),
        example,
        h("div.book-turns", named),
    )


def _still_page(visit: Visit, game: str, id: str) -> Node:
    lang, title = visit.lang, visit.say("book-example")
    example = rulebook.example(game, id, lang)
    if example.table:
        shown = data_table(title, example.table[0], example.table[1:])
    else:
        rows = [h("div", h("p", label), card_row(cards, lang)) for label, cards in example.rows]
        shown = h("div.baize.plates", rows)
    return _page(visit, game, id, panel(title, shown, mods=["still"]))


def under_rival(deal: Deal, rival: rulebook.Rival) -> Deal | None:
    """The same cards under the other reading, or None if it changes nothing in them."""
    other = deals.from_record(deal.record() | {"rules": {rival.option: rival.value}, "moves": []})
    for move in deal.moves:
        # An option that is named for a move lets it be declined, and a freedom shows only when it is used.
        if move.kind == rival.option:
            move = next(instead for instead in other.legal_moves() if instead.kind != move.kind)
        other = other.play(move)
    return other if (other.moves, other.trick_winners) != (deal.moves, deal.trick_winners) else None


class LiveRuleScreen(StepperScreen):
    """It opens at the move where the rule is at work, from the seat that made that move."""

    fleeting = ("id", "move", "usual", "other")

    def __init__(self, visit: Visit, id: str, deal: Deal, move: int) -> None:
        super().__init__(visit, deal, step=move, seat=deal.history()[max(0, move - 1)].turn or 0)
        self.id = id
        self.move = move
        self.usual = deal
        self.rival = rulebook.rule(deal.game, id).rival
        self.other = under_rival(deal, self.rival) if self.rival else None
        self.rival_read = False

    def _read(self, rival: bool, step: int | None = None) -> None:
        step = max(self.step, self.move) if step is None else step  # the readings agree before the move
        self.rival_read = rival
        self.deal = self.other if rival and self.other else self.usual
        self.go_to(step)

    def rebuild(self) -> None:
        self._read(self.rival_read, self.step)

    def head(self) -> Child:
        edit = partial(open_in_editor, self.visit, self.shown)
        title = h(
            "div.book-bar",
            h("h2", self.say("book-example")),
            button(self.say("ui-open-editor"), "edit", edit, "small"),
        )
        if not (self.rival and self.other):
            return title
        entry = rulebook.house_rule(self.rival.option, self.visit.lang)
        readings = {"usual": entry.readings[0][0], "rival": entry.readings[1][0]}
        now = "rival" if self.deal is self.other else "usual"
        return [title, choice(entry.label, "reading", readings, now, lambda to: self._read(to == "rival"))]

    def draw(self) -> Node:
        return _page(self.visit, self.deal.game, self.id, super().draw())
