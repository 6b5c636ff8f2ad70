"""The referee's cloth and palette. Their sizes never depend on the cards told so far."""

from collections.abc import Callable, Collection
from functools import partial

from tutor.art.cards import is_red
from tutor.art.labels import Labels
from tutor.core.cards import RANK_LETTERS, Card
from tutor.referee.seen import Refereeing
from tutor.text import say
from tutor.text.words import card_name, card_text, seat_name, suit_name
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.prose import suit_sign
from tutor.ui.screens.referee.case import Case
from tutor.ui.table.cards import Mark, card_face, small_card


def cloth(case: Case, lang: str, allowed: Collection[Card] | None = None) -> Node:
    """`allowed` is given once the card in question has been judged."""
    return h(
        "div.baize.cloth",
        _turn_ups(case, lang) if Refereeing.of(case.game).has_turn_ups else None,
        h("div.laid", _trick(case, lang, allowed), role="group", aria_label=say(lang, "table-trick")),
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
        sign = suit and h("span.sign", suit_sign(suit), role="img", aria_label=suit_name(suit, lang))
        trump = h("span.trump", say(lang, "table-trump" if suit else "table-no-trump"), sign)
    return h(
        "div.cloth-line",
        h("span.line-name", label, aria_hidden="true"),
        h("span.chain", chain, role="group", aria_label=label),
        case.facts.stock_ran_out and h("span.no-stock", say(lang, "referee-stock-empty")),
        trump,
    )


def _hand(case: Case, lang: str) -> Node:
    turn_ups, label = case.seen.turn_ups, say(lang, "referee-hand")
    trump = turn_ups[-1].suit if turn_ups else None
    cards = [
        small_card(card, lang, Labels.of(case.game).trump_marks(card, trump, lang))
        for card in case.facts.hand
    ]
    return h(
        "div.cloth-line",
        h("span.line-name", label, aria_hidden="true"),
        h("span.ranking", cards, case.asking == "hand" and _wanted(), role="group", aria_label=label),
    )


def _reading(case: Case, lang: str) -> tuple[list[list[Mark]], int | None]:
    """Each card's marks and the winning place; while a turn-up is due, nobody can be said to lead."""
    seen = case.seen
    referee = Refereeing.of(case.game)
    whole = case.asking == "verdict" and case.question == "winner"
    best = (
        referee.winning_place(seen)
        if seen.plays and not seen.due and (whole or referee.can_be_won(seen))
        else None
    )
    return Labels.of(case.game).trick_marks(seen.plays, seen.house, lang), best


def _trick(case: Case, lang: str, allowed: Collection[Card] | None) -> list[Node]:
    marks, best = _reading(case, lang)
    played, judged = len(case.seen.cards), case.asking == "verdict"
    cards = [*case.seen.cards, *case.facts.hand[:1]]
    slots = []
    for place in range(len(cards) if judged else case.most):
        caption: Child = case.names[place] if case.names else place + 1
        state = ""
        if place >= len(cards):
            wanted = place == played and case.asking in ("play", "card")
            face = h("span.card.gap", wanted and "?", mods=[wanted and "wanted"], aria_hidden="true")
            slots.append(h("div.spot", face, key=place))
            continue
        if place == played:
            state = "asked" if allowed is None else "legal" if cards[place] in allowed else "illegal"
            caption = say(lang, f"referee-mark-{state}")
        elif place == best:
            state = "winning"
            caption = say(lang, "table-wins" if judged and case.question == "winner" else "table-winning")
        face = card_face(
            cards[place],
            lang,
            marks[place] if place < len(marks) else (),
            "played",
            state,
            note=seat_name((), place, lang),
            key=str(cards[place]),
        )
        label = h("span.caption", caption, mods=[state], aria_hidden=None if state else "true")
        slots.append(h("div.spot", face, label, key=place))
    return slots


def palette(case: Case, lang: str, stamp: str, pick: Callable[[Card], object]) -> Node:
    """Every face of the deck, always in its own place; those used up cannot be tapped."""
    unused, faces = case.unused, sorted(set(case.seen.game.deck))

    def key(card: Card) -> Node:
        index: Child = [RANK_LETTERS[card.rank], shape(card.suit)] if card.suit else card_text(card, lang)
        return button(
            index if card.suit else [shape("star"), index],
            f"pick:{card}",
            partial(pick, card) if unused[card] else None,
            "face",
            "red" if is_red(card) else "",
            "" if card.suit else "joker",
            stamp=stamp,
            aria_label=card_name(card, lang),
        )

    return h(
        "div.faces",
        [key(card) for card in faces],
        mods=["faces-short" if len(faces) < 32 else "faces-long"],
        role="group",
        aria_label=say(lang, "referee-palette"),
        data_arrows=True,
        key="palette",
    )
