"""Drills without end: seeded positions in which one rule decides the answer."""

from collections.abc import Mapping
from dataclasses import fields as parts
from typing import ClassVar

from tutor.core.errors import at
from tutor.files import fields
from tutor.registry import Part
from tutor.teaching.drills.making import Luck, Maker
from tutor.teaching.lesson import Lesson, Text


class Drills(Part):
    module = "drills.catalogue"

    makers: ClassVar[Mapping[str, tuple[Maker, ...]]] = {}  # by rule


def drilled_rules(game: str) -> tuple[str, ...]:
    """The ids of the rules that have a drill, in the rulebook's order."""
    found = fields.game(game)
    return tuple(rule for rule in found.rules if rule in Drills.of(found.id).makers)


def drill(game: str, rule: str, seed: int) -> Lesson:
    """An unaided level on `rule`. The same arguments give the same position."""
    game = fields.game(game).id
    with at(key="rule"):
        rule = fields.one_of(rule, drilled_rules(game))
    with at(key="seed"):
        seed = fields.whole_number(seed, 0, fields.MAX_SEED)
    luck = Luck(f"{game}/{rule}/{seed}")
    make = luck.pick(Drills.of(game).makers[rule])
    while (question := make(luck)) is None:
        pass
    # The words depend only on the goal, so they cannot give the answer away.
    kind = question.goal.of or question.goal.type
    title, prompt = (Text.of(f"drill-{kind}-{part}", game=game) for part in ("title", "prompt"))
    asked = {part.name: getattr(question, part.name) for part in parts(question)}
    asked["rules"] = (rule,)
    return Lesson(**asked, id=f"drill-{game}-{rule}-{seed}", title=title, prompt=prompt, test=True)
