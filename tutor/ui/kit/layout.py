"""The arrangements that screens share."""

from collections.abc import Sequence

from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.visit import Visit


def stage(visit: Visit, head: Child, table: Node, text: Child, controls: Child, *, moment: str = "") -> Node:
    """The table, with its text and buttons beside it or, on a phone, around it. No part moves another.

    The table shrinks until all the text is in sight, but for its chips and any `aside`. A new `moment`
    scrolls the text back to its top.
    """
    label = visit.say("ui-explanation")
    return h(
        "div.stage",
        h("div.stage-head", head),
        table,
        h("div.stage-text", text, role="group", aria_label=label, tabindex="0", data_moment=moment),
        h("div.stage-controls", controls),
    )


def panel(title: str, *children: Child, mods: Sequence[str] = ()) -> Node:
    return h("div.panel", h("h2", title) if title else None, children, mods=mods)


def fold(title: Child, key: str, *children: Child) -> Node:
    """Controls that are folded away until they are wanted. The `key` keeps them open across redraws."""
    return h("details.fold", h("summary", title), children, key=key)


def folded_panel(head: Child, *children: Child, opened: bool = False) -> Node:
    """A panel that is one line until it is opened."""
    return h("details.panel.folded", h("summary", head), h("div.stack", children), open=opened)


def row(*children: Child) -> Node:
    """Controls side by side, wrapping when they must."""
    return h("div.row", children)


def data_table(label: str, head: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Node:
    """A table whose first column names its rows. It scrolls by itself if it is too wide."""
    table = h(
        "table",
        h("thead", h("tr", [h("th", cell, scope="col") for cell in head])),
        h(
            "tbody",
            [h("tr", h("th", first, scope="row"), [h("td", cell) for cell in rest]) for first, *rest in rows],
        ),
    )
    return h("div.data", table, role="group", aria_label=label, tabindex="0")


def bar_chart(label: str, bars: Sequence[tuple[str, float, str]], marked: int | None = None) -> Node:
    """Bars of (name, value, the value in words), some perhaps below zero, with one picked out."""
    top, bottom = max(0, *(bar[1] for bar in bars)), min(0, *(bar[1] for bar in bars))
    scale, step = 100 / ((top - bottom) or 1), 340 / len(bars)
    zero = 18 + top * scale
    drawn = []
    for place, (name, value, words) in enumerate(bars):
        x, y = round(step * (place + 0.5), 1), round(zero - max(value, 0) * scale, 1)
        bar = h("rect", x=x - step * 0.36, y=y, width=step * 0.72, height=max(1, abs(value) * scale), rx=2)
        labels = h("text", words, x=x, y=y - 5), h("text.axis", name, x=x, y=138)
        drawn.append(h("g", bar, labels, mods=[place == marked and "marked", value < 0 and "below"]))
    spoken = f"{label}. " + "; ".join(f"{name}: {words}" for name, _, words in bars)
    chart = h(
        "svg",
        h("line", x1=0, x2=340, y1=zero, y2=zero),
        drawn,
        viewBox="0 0 340 144",
        role="img",
        aria_label=spoken,
    )
    return h("div.chart", h("p.label", label, aria_hidden="true"), chart)


def more(visit: Visit, *children: Child) -> Node:
    """Whatever else is true, folded away."""
    return h("details.fold.more-fold", h("summary", visit.say("ui-more")), h("div.told", children))


def aside(*children: Child) -> Node:
    """The part of a stage's text that may lie out of sight, such as what has already been read."""
    return h("div.aside", children)
