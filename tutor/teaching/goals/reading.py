"""Reading a goal from a lesson file."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from tutor.core.cards import SUIT_SIGNS, Cards, check_in_deck, parse_cards, shorten
from tutor.core.deal import Game
from tutor.core.errors import NotationError, at
from tutor.files import fields
from tutor.teaching.goals.catalogue import all_counts, all_tasks, counts_of, tasks_of
from tutor.teaching.goals.question import AMOUNTS, Goal
from tutor.teaching.goals.stops import MOVE_STOPS
from tutor.teaching.goals.task import Task

_SUIT_WORDS = {"spades": "S", "hearts": "H", "clubs": "C", "diamonds": "D", "none": "none"}
_SUIT_SHORT = {short: suit for suit, sign in SUIT_SIGNS.items() for short in (suit.lower(), sign)}


def read_goal(typed: object, game: Game, *, is_stop: bool = False) -> Goal:
    """A goal from its table, or from its bare name."""
    table = typed if isinstance(typed, Mapping) else {"type": typed}
    if (name := fields.peek(table, "type")) is None:
        raise NotationError("key-missing", key="type")
    tasks = {**MOVE_STOPS, **tasks_of(game.id)} if is_stop else tasks_of(game.id)
    kind = _word(name, tasks, all_tasks)
    keys = tasks[kind].keys
    record = fields.table(table, ("type", *keys))
    values = {}
    for key in keys:
        if key in record:
            with at(key=key):
                values[key] = _value(key, record[key], game, tasks[kind])
        elif key in ("suit", "combination", "of"):
            raise NotationError("key-missing", key=key)
    if "exactly" in keys and sum(key in values for key in AMOUNTS) != 1:
        raise NotationError("lesson:one-amount")
    for key in values:
        if "of" in values and key not in counts_of(game.id)[values["of"]].keys:
            raise NotationError("lesson:key-unused", key=key)
    return Goal(kind, **values)


def _word(typed: object, choices: Collection[str], of_any_game: Callable[[], Collection[str]] = tuple) -> str:
    word = "-".join(shorten(typed).lower().replace("_", " ").split())
    if word in choices:
        return word
    if word in of_any_game():
        raise NotationError("lesson:other-game", goal=word)
    raise NotationError("choice-unknown", typed=shorten(typed), choices=", ".join(choices))


def _value(key: str, typed: object, game: Game, task: type[Task]) -> Any:
    match key:
        case "suit":
            short = _SUIT_SHORT.get(shorten(typed).strip(" \ufe0f").lower())
            return short or _SUIT_WORDS[_word(typed, tuple(_SUIT_WORDS))]
        case "cards":
            cards = parse_cards(typed)
            for card in cards:
                check_in_deck(card, game.deck, game.id)
            if not cards:
                raise NotationError("key-missing", key=key)
            return Cards(dict.fromkeys(cards))
        case "combination":
            return _word(typed, task.combinations)
        case "of":
            return _word(typed, counts_of(game.id), all_counts)
        case "players":
            return fields.whole_number(typed, min(game.hand_sizes), max(game.hand_sizes))
        case "trick":
            return fields.whole_number(typed, 1, len(game.deck) // 2)
    return fields.whole_number(typed, -200, 200)
