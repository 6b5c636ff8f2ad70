"""Drills without end: seeded positions in which one rule decides the answer."""

from tutor.core.errors import at
from tutor.files import fields
from tutor.games.flipswitch.drills import scores as flipswitch
from tutor.games.tikkipokka.drills import tricks as tikkipokka
from tutor.teaching.drills.making import Luck, Maker
from tutor.teaching.lesson import Lesson

_MAKERS: dict[str, dict[str, tuple[Maker, ...]]] = {
    "flipswitch": flipswitch.MAKERS,
    "tikkipokka": tikkipokka.MAKERS,
}


def drilled_rules(game: str) -> tuple[str, ...]:
    """The ids of the rules that have a drill, in the rulebook's order."""
    found = fields.game(game)
    return tuple(rule for rule in found.rules if rule in _MAKERS[found.id])


def drill(game: str, rule: str, seed: int) -> Lesson:
    """An unaided level on `rule`. The same arguments give the same position."""
    game = fields.game(game).id
    with at(key="rule"):
        rule = fields.one_of(rule, drilled_rules(game))
    with at(key="seed"):
        seed = fields.whole_number(seed, 0, fields.MAX_SEED)
    luck = Luck(f"{game}/{rule}/{seed}")
    make = luck.pick(_MAKERS[game][rule])
    while (question := make(luck)) is None:
        pass
    return question.lesson(f"drill-{game}-{rule}-{seed}", rule)
