"""Single cards and their marks."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from tutor.art.cards import is_red
from tutor.art.labels import Mark as Mark
from tutor.core.cards import RANK_LETTERS, Card
from tutor.text import say
from tutor.text.words import card_name, card_text, suit_name
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Action, Child, Node, h
from tutor.ui.kit.prose import suit_sign


def described(card: Card, lang: str, marks: Iterable[Mark] = (), *more: str | None) -> str:
    """For screen readers: "jack of diamonds, Left Bower, playable"."""
    return ", ".join(
        filter(None, (card_name(card, lang), *(each.spoken or each.text for each in marks), *more))
    )


def picture(card: Card | None, lang: str, marks: Iterable[Mark] = ()) -> list[Child]:
    """A face, or with None a back, and its badges."""
    return [
        _art(card, lang),
        *[h(f"span.badge.{each.kind}", each.text, aria_hidden="true") for each in marks],
    ]


@cache
def _art(card: Card | None, lang: str) -> Node:
    symbol = "back" if card is None else str(card) if card.suit else f"{card}-{lang}"
    return h("svg", h("use", href=f"#tt-face-{symbol}"), viewBox="0 0 100 140", aria_hidden="true")


def card_face(
    card: Card,
    lang: str,
    marks: Sequence[Mark] = (),
    *mods: str,
    note: str = "",
    extra: Child = None,
    **more: object,
) -> Node:
    label = described(card, lang, marks, note)
    return h(
        "span.card",
        picture(card, lang, marks),
        extra,
        mods=mods,
        role="img",
        aria_label=label,
        data_card=str(card),
        **more,
    )


def card_button(
    card: Card,
    lang: str,
    marks: Sequence[Mark],
    key: str,
    stamp: str,
    run: Callable[[], object] | None,
    *,
    notes: Iterable[str | None] = (),
    **attributes: Any,
) -> Node:
    """A card to click. Its `notes` are for screen readers."""
    return h(
        "button.card",
        picture(card, lang, marks),
        type="button",
        key=key,
        on=Action(key + stamp, lambda _: run()) if run else None,
        aria_label=described(card, lang, marks, *notes),
        data_card=str(card),
        **attributes,
    )


def card_row(cards: Iterable[Card], lang: str) -> Node:
    return h("div.cards", [card_face(card, lang) for card in cards])


def card_index(card: Card, lang: str) -> Child:
    return [RANK_LETTERS[card.rank], shape(card.suit)] if card.suit else card_text(card, lang)


def small_card(card: Card, lang: str, marks: Sequence[Mark] = (), *, real: bool = True) -> Node:
    """Just the index. One that is not `real` names a kind of card, not one that lies on the table."""
    return h(
        "span.small-card",
        card_index(card, lang),
        mods=[is_red(card) and "red", not card.suit and "joker", *(each.kind for each in marks)],
        role="img",
        aria_label=described(card, lang, marks),
        data_card=str(card) if real else None,
    )


def index_row(cards: Iterable[Card], lang: str) -> Node:
    """Kinds of card in a row, each as its index alone."""
    return h("span.ranking", [small_card(card, lang, real=False) for card in cards])


@cache
def trump_sign(suit: str | None, lang: str, *mods: str) -> Node:
    name = suit_name(suit, lang) if suit else say(lang, "table-no-trump")
    return h("span.sign", suit_sign(suit) if suit else shape("cross"), mods=mods, role="img", aria_label=name)
