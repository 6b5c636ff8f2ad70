"""Cards, moves, seats and rule ids as a learner reads them."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from tutor.core.cards import RANK_LETTERS, SUIT_SIGNS, Card
from tutor.core.moves import Move
from tutor.registry import GAMES
from tutor.text.catalogue import LANGUAGES, say


def card_text(card: Card, lang: str) -> str:
    """The short form, as in J♦. The page finds this form in sentences to colour it."""
    if card.suit is None:
        return say(lang, f"word-{str(card).lower()}")
    return RANK_LETTERS[card.rank] + SUIT_SIGNS[card.suit]


def cards_text(cards: Iterable[Card], lang: str) -> str:
    return " ".join(card_text(card, lang) for card in cards)


@cache
def card_name(card: Card, lang: str) -> str:
    """The card in words, for screen readers."""
    if card.suit is None:
        return say(lang, "word-joker-name", joker=str(card))
    rank = say(lang, "word-rank", rank=card.rank)
    return say(lang, "word-card-name", rank=rank, suit=suit_name(card.suit, lang))


def suit_name(suit: str | None, lang: str) -> str:
    """None, the suit of a turned-up joker, is no trump."""
    return say(lang, "word-suit", suit=suit or "none")


def spoken_kind(move: Move) -> str:
    """A move's kind as messages tell them apart: choosing no cards has words of its own."""
    return f"{move.kind}-none" if move.form == "cards" and not move.cards else move.kind


def move_text(move: Move, lang: str) -> str:
    cards = cards_text(move.cards, lang)
    if move.kind == "play":
        return cards
    return say(lang, f"word-{spoken_kind(move)}", cards=cards, tricks=signed(move.tricks))


def game_name(game: str, lang: str) -> str:
    return say(lang, f"word-game-{game}")


def combination_name(name: str, lang: str) -> str:
    return say(lang, "word-combination", name=name)


def isolated(name: str) -> str:
    """A name in a script that runs right to left is fenced off, or it would draw in the numbers beside it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def signed(points: int) -> str:
    """A number with a true minus sign, and no plus."""
    return str(points).replace("-", "−")


def decimal(number: float, digits: int, lang: str) -> str:
    """A number with so many decimals, the language's decimal sign and a true minus sign."""
    from babel.numbers import format_decimal  # late, so that `import tutor` stays light

    rounded = round(number, digits) + 0  # adding 0 turns −0.0 into 0.0
    return format_decimal(rounded, f"0.{'0' * digits}" if digits else "0", lang).replace("-", "−")


def is_you(names: Sequence[str], seat: int, you: int | None = None) -> bool:
    """Whether a seat is addressed in the second person: it is `you`, or is named so in some language."""
    return seat == you or (seat < len(names) and names[seat].casefold() in _words_for_you())


@cache
def _words_for_you() -> set[str]:
    return {say(lang, "word-you").casefold() for lang in LANGUAGES}


def seat_name(names: Sequence[str], seat: int, lang: str, you: int | None = None) -> str:
    if is_you(names, seat, you):
        return say(lang, "word-you")
    return (names[seat] if seat < len(names) else "") or say(lang, "word-player", number=seat + 1)


def listed(items: Iterable[str], lang: str, joiner: Literal["and", "or"] = "and") -> str:
    """Items as a sentence lists them: a, b and c."""
    *first, last = list(items) or [""]
    return say(lang, f"word-{joiner}", first=", ".join(first), last=last) if first else last


def rule_title(game: str, rule: str, lang: str) -> str:
    return say(lang, f"title-{game}-{rule}")


def citation(game: str, rules: Sequence[str], lang: str) -> str:
    """A sentence that names each rule by its title, and says whether it is written or our ruling."""
    cited = [
        say(
            lang,
            "word-rule-written" if GAMES[game].rules[rule] else "word-rule-ruling",
            rule=rule_title(game, rule, lang),
        )
        for rule in rules
    ]
    return say(lang, "word-rules", count=len(cited), rules=", ".join(cited)) if cited else ""
