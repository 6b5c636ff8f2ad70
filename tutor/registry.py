"""The one way from shared code to a game. Each part of a game is loaded on first use."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import ClassVar, Self, cast

from tutor.core.deal import Game

# Each game's package, which holds its `GAME`. The first is the one that a screen opens on.
PACKAGES = {"flipswitch": "tutor.games.flipswitch", "tikkipokka": "tutor.games.tikkipokka"}


class _Games(Mapping[str, Game]):
    def __getitem__(self, id: str) -> Game:
        return _load(PACKAGES[id])

    def __iter__(self) -> Iterator[str]:
        return iter(PACKAGES)

    def __len__(self) -> int:
        return len(PACKAGES)


GAMES = _Games()
FIRST_GAME = next(iter(GAMES))


@cache
def _load(package: str) -> Game:
    return cast(Game, import_module(package).GAME)


def folder(game: str) -> Path:
    """Where a game keeps its data: `course/`, `locales/` and `rulebook.toml`."""
    return Path(import_module(PACKAGES[game]).__path__[0])


class Part:
    """What one layer asks of a game. The layer's subclass is the interface, and holds the defaults.

    A game that needs more subclasses it again in its module named `module`, as `PART`.
    """

    module: ClassVar[str]

    def __init__(self, game: Game) -> None:
        self.game = game

    @classmethod
    def of(cls, game: str) -> Self:
        return cast(Self, _part(cast(type, cls), game))

    @classmethod
    def games(cls) -> list[str]:
        """Those that have this part of their own."""
        return [game for game in GAMES if _has_module(game, cls.module)]


@cache
def _part(interface: type[Part], game: str) -> Part:
    if not _has_module(game, interface.module):
        return interface(GAMES[game])
    return cast(Part, import_module(f"{PACKAGES[game]}.{interface.module}").PART(GAMES[game]))


@cache
def _has_module(game: str, module: str) -> bool:
    # Step by step, since looking for a module inside a missing package raises.
    return all(map(find_spec, accumulate([PACKAGES[game], *module.split(".")], "{}.{}".format)))
