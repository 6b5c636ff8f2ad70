"""How sure the learner is of each rule, with a way to practise it."""

from collections.abc import Iterable

from tutor.teaching.drills import drilled_rules
from tutor.teaching.progress import MASTERED, Progress, Results
from tutor.text.words import rule_title
from tutor.ui.kit.controls import link
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import folded_panel, panel, row
from tutor.ui.kit.visit import Visit

WEAK_SPOTS_ON_TOP = 4


def mastery_pips(visit: Visit, results: Results) -> Node:
    pips = [h("span", mods=[place < results.mastery and "done"]) for place in range(MASTERED)]
    label = visit.say("learn-mastery-of", count=results.mastery, most=MASTERED)
    return h("span.dots", pips, role="img", aria_label=label)


def drill_tiles(
    visit: Visit, game: str, rules: Iterable[str], progress: Progress, *, flag: bool = False
) -> Node:
    """With `flag`, weak spots say that they are."""

    def tile(rule: str) -> Node:
        results = progress.results(game, rule)
        weak = flag and results.weakness > 0 and h("span.weak", visit.say("learn-weak"))
        label = [h("span", rule_title(game, rule, visit.lang)), weak, mastery_pips(visit, results)]
        return h("li", link(label, f"drill/{game}/{rule}", "tile"))

    return h("ul.tiles", map(tile, rules))


def weak_spots_panel(visit: Visit, game: str, progress: Progress) -> Child:
    if not (weak := progress.weak_spots(game, drilled_rules(game))):
        return None
    return panel(
        visit.say("learn-your-weak-spots"),
        drill_tiles(visit, game, weak[:WEAK_SPOTS_ON_TOP], progress),
        row(link(visit.say("learn-weak-spots"), f"drill/{game}", "button")),
        mods=["weak-spots"],
    )


def mastery_panel(visit: Visit, game: str, progress: Progress) -> Child:
    if not (rules := drilled_rules(game)):
        return None
    return folded_panel(
        h("h2", visit.say("learn-mastery")),
        h("p.lead", visit.say("learn-mastery-about")),
        not progress.weak_spots(game, rules)
        and row(link(visit.say("learn-revise"), f"drill/{game}", "button")),
        drill_tiles(visit, game, rules, progress, flag=True),
    )
