"""The referee's cloth. Its size never depends on the cards told so far."""

from collections.abc import Collection, Iterator

from tutor.art.labels import Labels
from tutor.core.cards import Card
from tutor.text import say
from tutor.text.words import seat_name
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.screens.referee.case import Case
from tutor.ui.table.cards import small_card, trump_sign
from tutor.ui.table.laid import Spot, laid_trick


def cloth(case: Case, lang: str, allowed: Collection[Card] | None = None) -> Node:
    """`allowed` is given once the card in question has been judged."""
    return h(
        "div.baize.cloth",
        _turn_ups(case, lang) if case.seen.turn_ups or case.seen.due else None,
        laid_trick(_trick(case, lang, allowed), lang),
        _hand(case, lang) if case.question == "legal" else None,
        key="cloth",
    )


def _wanted() -> Node:
    return h("span.small-card.wanted", "?", aria_hidden="true")


def _turn_ups(case: Case, lang: str) -> Node:
    cards, label = case.seen.turn_ups, say(lang, "referee-turn-up")
    chain = [small_card(card, lang) for card in cards] + ([_wanted()] if case.seen.due else [])
    trump: Child = None
    if cards and not case.seen.due:
        suit = cards[-1].suit
        sign = suit and trump_sign(suit, lang)
        trump = h("span.trump", say(lang, "table-trump" if suit else "table-no-trump"), sign)
    return h(
        "div.cloth-line",
        h("span.line-name", label, aria_hidden="true"),
        h("span.chain", chain, role="group", aria_label=label),
        case.stock_empty and h("span.no-stock", say(lang, "referee-stock-empty")),
        trump,
    )


def _hand(case: Case, lang: str) -> Node:
    turn_ups, label = case.seen.turn_ups, say(lang, "referee-hand")
    labels = Labels.of(case.game)
    cards = [small_card(card, lang, labels.held_marks(card, turn_ups, lang)) for card in case.hand]
    return h(
        "div.cloth-line",
        h("span.line-name", label, aria_hidden="true"),
        h("span.ranking", cards, case.asking == "hand" and _wanted(), role="group", aria_label=label),
    )


def _trick(case: Case, lang: str, allowed: Collection[Card] | None) -> Iterator[Spot]:
    seen, judged = case.seen, case.asking == "verdict"
    won = judged and case.question == "winner"
    # While a turn-up is due, nobody can be said to be winning.
    best = seen.best if seen.plays and not seen.due and (won or seen.can_be_won) else None
    marks = Labels.of(case.game).trick_marks(seen.plays, seen.house, lang)
    cards = [*seen.cards, *case.hand[:1]]
    for place, card in enumerate(cards):
        caption = case.names[place] if case.names else str(place + 1)
        state = ""
        if place == len(seen.cards):
            state = "asked"
            if allowed is not None:
                state = "legal" if card in allowed else "illegal"
            caption = say(lang, f"referee-mark-{state}")
        elif place == best:
            state = "winning"
            caption = say(lang, "table-wins" if won else "table-winning")
        yield Spot(
            card, caption, state, marks[place] if place < len(marks) else (), seat_name((), place, lang)
        )
    if not judged:
        for place in range(len(cards), case.most):
            wanted = place == len(seen.cards) and case.asking in ("play", "card")
            yield Spot(None, state="wanted" if wanted else "")
