"""A lesson's goal as its file gives it. The `goals` modules judge it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from tutor.core.cards import SUIT_SIGNS, Cards, parse_cards, shorten
from tutor.core.deal import Game
from tutor.core.errors import NotationError, at
from tutor.files import deals, fields
from tutor.games.tikkipokka.engine.poker import COMBINATIONS

_AMOUNTS = ("exactly", "at_least", "at_most")
# Each goal, with the keys that it takes.
GOALS: dict[str, tuple[str, ...]] = {
    "watch": (),
    "legal": (),
    "win": ("trick",),
    "lose": ("trick",),
    "tricks": (*_AMOUNTS, "trick"),
    "score": _AMOUNTS,
    "trump": ("suit", "trick"),
    "pick-legal": (),
    "order": ("cards",),
    "predict-winner": (),
    "predict-trump": (),
    "predict-suit": (),
    "predict-score": (),
    "predict-match": (),
    "predict-leader": (),
    "bid": (),
    "switch": (),
    "keep": ("combination",),
    "best-hand": (),
    "count": ("of", "cards", "players"),
    "coached": (),
}
COUNTS = ("deck", "hand", "stock", "minimum-bid", "poker-points")
ONLY_IN = dict.fromkeys(("trump", "predict-trump", "bid", "switch", "minimum-bid"), "flipswitch")
ONLY_IN |= dict.fromkeys(("keep", "best-hand", "poker-points"), "tikkipokka")

_SUIT_WORDS = {"spades": "S", "hearts": "H", "clubs": "C", "diamonds": "D", "none": "none"}
_SUIT_SHORT = {short: suit for suit, sign in SUIT_SIGNS.items() for short in (suit.lower(), sign)}


@dataclass(frozen=True, slots=True)
class Goal:
    """One of `GOALS`, with the keys that it takes; the others are None."""

    type: str
    trick: int | None = None  # from 1
    exactly: int | None = None
    at_least: int | None = None
    at_most: int | None = None
    suit: str | None = None  # S, H, C, D, or "none" for no trump
    cards: Cards | None = None
    combination: str | None = None
    of: str | None = None
    players: int | None = None

    @property
    def predicts(self) -> bool:
        return self.type.startswith("predict-")

    @property
    def amount(self) -> tuple[str, int]:
        """The one bound of a `tricks` or `score` goal."""
        return next((key, number) for key in _AMOUNTS if (number := getattr(self, key)) is not None)

    def to_record(self) -> str | dict[str, Any]:
        record = {key: value for key, value in asdict(self).items() if value is not None}
        if self.cards is not None:
            record["cards"] = str(self.cards)
        return record if len(record) > 1 else self.type


def read_goal(typed: object, game: Game) -> Goal:
    """A goal from its table, or from its bare name."""
    table = typed if isinstance(typed, Mapping) else {"type": typed}
    if (name := fields.peek(table, "type")) is None:
        raise NotationError("key-missing", key="type")
    kind = _word(name, tuple(GOALS), game)
    record = fields.table(table, ("type", *GOALS[kind]))
    values = {}
    for key in GOALS[kind]:
        if key in record:
            with at(key=key):
                values[key] = _value(key, record[key], game)
        elif key in ("suit", "combination", "of"):
            raise NotationError("key-missing", key=key)
    if kind in ("tricks", "score") and sum(key in values for key in _AMOUNTS) != 1:
        raise NotationError("lesson:one-amount")
    if kind == "count":
        unused = {"deck": ["players"], "poker-points": ["cards", "players"]}.get(values["of"], ["cards"])
        for key in unused:
            if key in values:
                raise NotationError("lesson:key-unused", key=key)
    return Goal(kind, **values)


def _word(typed: object, choices: tuple[str, ...], game: Game | None = None) -> str:
    word = "-".join(shorten(typed).lower().replace("_", " ").split())
    if word not in choices:
        raise NotationError("choice-unknown", typed=shorten(typed), choices=", ".join(choices))
    if game and ONLY_IN.get(word, game.id) != game.id:
        raise NotationError("lesson:other-game", goal=word)
    return word


def _value(key: str, typed: object, game: Game) -> Any:
    match key:
        case "suit":
            short = _SUIT_SHORT.get(shorten(typed).strip(" \ufe0f").lower())
            return short or _SUIT_WORDS[_word(typed, tuple(_SUIT_WORDS))]
        case "cards":
            cards = parse_cards(typed)
            for card in cards:
                deals.check_in_deck(game, card)
            if not cards:
                raise NotationError("key-missing", key=key)
            return Cards(dict.fromkeys(cards))
        case "combination":
            return _word(typed, COMBINATIONS[1:])
        case "of":
            return _word(typed, COUNTS, game)
        case "players":
            return fields.whole_number(typed, min(game.hand_sizes), max(game.hand_sizes))
        case "trick":
            return fields.whole_number(typed, 1, len(game.deck) // 2)
    return fields.whole_number(typed, -200, 200)
