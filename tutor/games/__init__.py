"""The two games, by id."""

from tutor.core.deal import Game
from tutor.games.flipswitch import FLIPSWITCH
from tutor.games.tikkipokka import TIKKIPOKKA

GAMES: dict[str, Game] = {game.id: game for game in (FLIPSWITCH, TIKKIPOKKA)}
