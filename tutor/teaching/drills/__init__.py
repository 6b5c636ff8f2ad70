"""Drills without end: seeded positions in which one rule decides the answer."""

from dataclasses import fields as parts

from tutor.core.errors import at
from tutor.files import fields
from tutor.teaching.drills.making import Dice
from tutor.teaching.goals.parts import Goals
from tutor.teaching.lesson import Lesson, Text


def drilled_rules(game: str) -> tuple[str, ...]:
    """The ids of the rules that have a drill, in the rulebook's order."""
    found = fields.game(game)
    return tuple(rule for rule in found.rules if rule in Goals.of(found.id).drills())


def drill(game: str, rule: str, seed: int) -> Lesson:
    """An unaided level on `rule`. The same arguments give the same position."""
    game = fields.game(game).id
    with at(key="rule"):
        rule = fields.one_of(rule, drilled_rules(game))
    with at(key="seed"):
        seed = fields.whole_number(seed, 0, fields.MAX_SEED)
    dice = Dice(f"{game}/{rule}/{seed}")
    make = dice.pick(Goals.of(game).drills()[rule])
    while (question := make(dice)) is None:
        pass
    # The words depend only on the goal, so they cannot give the answer away.
    kind = question.goal.of or question.goal.type
    title, prompt = (Text.of(f"drill-{kind}-{part}", game=game) for part in ("title", "prompt"))
    asked = {part.name: getattr(question, part.name) for part in parts(question)}
    asked["rules"] = (rule,)
    return Lesson(**asked, id=f"drill-{game}-{rule}-{seed}", title=title, prompt=prompt, test=True)
