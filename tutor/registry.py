"""The one way from shared code to a game. Each part of a game is loaded on first use."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar, Self, TypeAlias, cast

from tutor.core.deal import Game

# In a `Part`'s methods these are the game's own subclasses, which its overrides name in their place.
OwnDeal: TypeAlias = Any
OwnView: TypeAlias = Any
OwnTrick: TypeAlias = Any

GAMES: dict[str, Game] = {}
PACKAGES: dict[str, str] = {}  # by the game's id


def register(package: str) -> None:
    """Add the `GAME` of a package. This loads its engine, which declares its moves, and nothing else."""
    game = import_module(package).GAME
    GAMES[game.id] = game
    PACKAGES[game.id] = package


register("tutor.games.flipswitch")
register("tutor.games.tikkipokka")
FIRST_GAME = next(iter(GAMES))  # the one that a screen opens on


def folder(game: str) -> Path:
    """Where a game keeps its data: `course/`, `locales/` and `rulebook.toml`."""
    return Path(import_module(PACKAGES[game]).__path__[0])


class Part:
    """What one layer asks of a game. The layer's subclass is the interface, and holds the defaults.

    A game that needs more subclasses it again in its module named `module`.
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
    module = import_module(f"{PACKAGES[game]}.{interface.module}")
    (own,) = (kind for kind in interface.__subclasses__() if kind.__module__ == module.__name__)
    return own(GAMES[game])


@cache
def _has_module(game: str, module: str) -> bool:
    name = PACKAGES[game]
    for step in module.split("."):  # step by step, since looking inside a missing package raises
        name = f"{name}.{step}"
        if find_spec(name) is None:
            return False
    return True
