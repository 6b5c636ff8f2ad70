"""A screen's state as JSON, so that it comes back after a look at another screen, Back or a reload."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar, cast

from tutor.core.cards import Card, Cards, parse_cards
from tutor.core.deal import Deal, TableRules
from tutor.core.errors import at
from tutor.core.moves import Move, parse_move
from tutor.files import deals, fields
from tutor.registry import GAMES

T = TypeVar("T")


class Kept:
    """Every attribute that holds data is kept by default, and so is every attribute that is itself `Kept`.

    Data is None, truths, numbers, text, cards, moves, deals and house rules, alone or in lists, tuples, sets
    and dicts. Anything else, such as a lesson or a callback, must follow from the route or from the data.
    Give every attribute its first value in `__init__`.

    The attributes' names are the stored format, private ones too, so a rename drops what a browser holds.
    That is harmless for which step or window was open. For what people built, typed or answered, keep the
    name or translate it in `restore`; tests/ui/test_stored_work.py holds those names.
    """

    fleeting: ClassVar[tuple[str, ...]] = ()  # attributes not to keep; a subclass adds to its parents'

    def saved(self) -> Any:
        state = {}
        for name, value in self._attributes().items():
            with suppress(_NotData):
                state[name] = value.saved() if isinstance(value, Kept) else _pack(value)
        return state

    def restore(self, saved: Any) -> None:
        """Take up what `saved` gave. It comes from the browser, so this may raise anything."""
        for name, fresh in self._attributes().items():
            if name in saved and not isinstance(fresh, Kept):
                with suppress(_NotData):
                    _pack(fresh)
                    self._take(name, fresh, _unpack(saved[name]))
        self.rebuild()
        for name, value in self._attributes().items():
            if isinstance(value, Kept) and saved.get(name) is not None:
                value.restore(saved[name])

    def rebuild(self) -> None:
        """Make what follows from the restored data, such as an inner screen, which is restored next."""

    def _take(self, name: str, fresh: object, value: object) -> None:
        alike = type(value) is type(fresh) or (
            isinstance(value, Deal | TableRules) and type(fresh) not in _PLAIN
        )
        if not (alike or value is None or fresh is None):
            raise TypeError(f"{name} cannot hold a {type(value).__name__}")
        setattr(self, name, value)

    def _attributes(self) -> dict[str, Any]:
        fleeting = {name for kind in type(self).__mro__ for name in vars(kind).get("fleeting", ())}
        return {name: value for name, value in vars(self).items() if name not in fleeting}


class Checked(Generic[T]):
    """An attribute that a widget's user may set. It keeps what `read` makes of the value, as `_name`."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        self._read = read

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, screen: Kept, owner: type) -> T:
        return cast(T, getattr(screen, f"_{self._name}"))

    def __set__(self, screen: Kept, value: object) -> None:
        with at(key=self._name):
            setattr(screen, f"_{self._name}", self._read(value))


class _NotData(Exception):
    pass


_PLAIN = (type(None), bool, int, float, str)  # exactly these: a stamp is text, but is not kept


def _pack(value: Any) -> Any:
    """Plain values and lists stand for themselves. Anything else is an object of one key, its kind."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is list:
        return [_pack(item) for item in value]
    if kind in (tuple, set):
        items = [_pack(item) for item in value]
        return {kind.__name__: sorted(items, key=str) if kind is set else items}
    if kind is dict:
        return {"dict": [[_pack(key), _pack(item)] for key, item in value.items()]}
    if kind in (Card, Cards, Move):
        return {kind.__name__.lower(): str(value)}
    if isinstance(value, Deal):
        return {"deal": deals.to_record(value)}
    if isinstance(value, TableRules):
        game = next(game for game in GAMES.values() if type(game.usual_rules) is kind)
        return {"rules": [game.id, value.changed()]}
    raise _NotData


_READERS: dict[str, Callable[[Any], object]] = {
    "tuple": lambda items: tuple(map(_unpack, items)),
    "set": lambda items: set(map(_unpack, items)),
    "dict": lambda pairs: {_unpack(key): _unpack(item) for key, item in pairs},
    "card": Card,
    "cards": parse_cards,
    "move": parse_move,
    "deal": deals.from_record,
    "rules": lambda pair: fields.house_rules(pair[1], GAMES[pair[0]]),
}


def _unpack(packed: Any) -> Any:
    if isinstance(packed, dict):
        if len(packed) != 1 or not packed.keys() <= _READERS.keys():
            raise _NotData  # the state of an inner screen, which `rebuild` has yet to make
        ((kind, content),) = packed.items()
        return _READERS[kind](content)
    return [_unpack(item) for item in packed] if isinstance(packed, list) else packed
