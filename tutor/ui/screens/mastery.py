"""How sure the learner is of each rule, with a way to practise it."""

from tutor.registry import GAMES
from tutor.teaching.drills import drilled_rules
from tutor.teaching.progress import MASTERED, Progress, Results
from tutor.text import rulebook
from tutor.ui.kit.controls import link
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.visit import Visit


def mastery_pips(visit: Visit, results: Results) -> Node:
    pips = [h("span", mods=[place < results.mastery and "done"]) for place in range(MASTERED)]
    label = visit.say("learn-mastery-of", count=results.mastery, most=MASTERED)
    return h("span.dots", pips, role="img", aria_label=label)


def mastery_panel(visit: Visit, game: str, progress: Progress) -> Node:
    """A rule without a drill leads to the rulebook."""
    drilled = drilled_rules(game)
    weak = progress.weak_spots(game, GAMES[game].rules)
    tiles = []
    for rule in GAMES[game].rules:
        label = [
            h("span", rulebook.title(game, rule, visit.lang)),
            rule in weak and h("span.weak", visit.say("learn-weak")),
            mastery_pips(visit, progress.results(game, rule)),
        ]
        route = f"{'drill' if rule in drilled else 'rules'}/{game}/{rule}"
        tiles.append(h("li", link(label, route, "tile")))
    return panel(
        visit.say("learn-mastery"),
        h("p.lead", visit.say("learn-mastery-about")),
        row(link(visit.say("learn-weak-spots"), f"drill/{game}", "button", "primary")),
        not weak and h("p.lead", visit.say("learn-no-weak-spots")),
        h("ul.tiles", tiles),
    )
