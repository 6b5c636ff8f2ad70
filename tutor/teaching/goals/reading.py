"""Reading a goal from a lesson file."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from tutor.core.cards import SUIT_SIGNS, Cards, parse_cards, shorten
from tutor.core.deal import Game
from tutor.core.errors import NotationError, at
from tutor.files import deals, fields
from tutor.teaching.goals.catalogue import Goals, all_counts, all_tasks
from tutor.teaching.goals.question import AMOUNTS, Goal
from tutor.teaching.goals.stops import MOVE_STOPS

_SUIT_WORDS = {"spades": "S", "hearts": "H", "clubs": "C", "diamonds": "D", "none": "none"}
_SUIT_SHORT = {short: suit for suit, sign in SUIT_SIGNS.items() for short in (suit.lower(), sign)}


def read_goal(typed: object, game: Game, *, is_stop: bool = False) -> Goal:
    """A goal from its table, or from its bare name."""
    table = typed if isinstance(typed, Mapping) else {"type": typed}
    if (name := fields.peek(table, "type")) is None:
        raise NotationError("key-missing", key="type")
    goals = Goals.of(game.id)
    tasks = {**MOVE_STOPS, **goals.tasks} if is_stop else goals.tasks
    kind = _word(name, tasks, all_tasks)
    keys = tasks[kind].keys
    record = fields.table(table, ("type", *keys))
    values = {}
    for key in keys:
        if key in record:
            with at(key=key):
                values[key] = _value(key, record[key], game)
        elif key in ("suit", "combination", "of"):
            raise NotationError("key-missing", key=key)
    if "exactly" in keys and sum(key in values for key in AMOUNTS) != 1:
        raise NotationError("lesson:one-amount")
    if "of" in values and (unused := [key for key in values if key not in goals.counts[values["of"]].keys]):
        raise NotationError("lesson:key-unused", key=unused[0])
    return Goal(kind, **values)


def _word(typed: object, choices: Collection[str], of_any_game: Callable[[], Collection[str]] = tuple) -> str:
    word = "-".join(shorten(typed).lower().replace("_", " ").split())
    if word in choices:
        return word
    if word in of_any_game():
        raise NotationError("lesson:other-game", goal=word)
    raise NotationError("choice-unknown", typed=shorten(typed), choices=", ".join(choices))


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
            return _word(typed, Goals.of(game.id).combinations)
        case "of":
            return _word(typed, Goals.of(game.id).counts, all_counts)
        case "players":
            return fields.whole_number(typed, min(game.hand_sizes), max(game.hand_sizes))
        case "trick":
            return fields.whole_number(typed, 1, len(game.deck) // 2)
    return fields.whole_number(typed, -200, 200)
