"""A trick laid out in a row, away from the table: in the log, before the referee, or being written down."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.core.cards import Card
from tutor.text import say
from tutor.ui.kit.dom import Node, h
from tutor.ui.table.cards import Mark, card_face


class Spot(NamedTuple):
    card: Card | None  # None leaves a gap
    caption: str = ""
    state: str = ""  # a style of the card and its caption, such as "winning"; a gap may be "wanted"
    marks: Sequence[Mark] = ()
    note: str = ""  # for screen readers


def laid_trick(spots: Iterable[Spot], lang: str) -> Node:
    drawn = []
    for place, (card, caption, state, marks, note) in enumerate(spots):
        if card:
            face = card_face(card, lang, marks, "played", state, note=note, key=str(card))
        else:
            face = h("span.card.gap", "?" if state else None, mods=[state], aria_hidden="true")
        label = h("span.caption", caption, mods=[card and state]) if caption else None
        drawn.append(h("div.spot", face, label, key=place))
    return h("div.laid", drawn, role="group", aria_label=say(lang, "table-trick"))
