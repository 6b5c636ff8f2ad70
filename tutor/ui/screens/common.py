"""Settings and links that several screens offer."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.deal import Deal, TableRules
from tutor.files import documents, links, store
from tutor.registry import GAMES
from tutor.teaching.walkthrough.quiz import walkthrough
from tutor.text.rulebook import house_rule
from tutor.text.words import game_name
from tutor.ui import stored_progress
from tutor.ui.kit.controls import button, choice, link, select
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import fold
from tutor.ui.kit.visit import Visit


def trick_number(before: Deal) -> int:
    """Of the move that comes next; 0 for what comes before the first card."""
    return 0 if before.before_play else len(before.tricks) + 1


def last_trick_number(deal: Deal) -> int:
    """The trick, from 1, that a deal's last move belongs to; 0 for the dealing, the bids and the exchange."""
    return trick_number(deal.previous) if deal.previous else 0


def open_in_editor(visit: Visit, deal: Deal) -> None:
    visit.go(f"deal/{links.pack(store.dumps(deal))}")


def editor_button(visit: Visit, deal: Deal) -> Node:
    return button(visit.say("ui-open-editor"), "editor", partial(open_in_editor, visit, deal), "small")


def quiz_button(visit: Visit, deal: Deal, seat: int) -> Node:
    """Opens a walkthrough of the deal, which asks first about the learner's weak spots."""

    def quiz() -> None:
        weak = stored_progress.progress(visit).weak_spots(deal.game, deal.setup.game.rules)
        visit.go(f"lesson/{links.pack(documents.dumps(walkthrough(deal, seat=seat, about=weak)))}")

    return button(visit.say("walk-quiz-me"), "quiz", quiz if deal.previous else None, "small")


def real_table_tabs(visit: Visit, here: str, referee: str = "referee") -> Node | None:
    """The two helpers for a real table, side by side. The one on show is the page's title."""
    if not visit.in_app:
        return None
    tabs = []
    for key, route, name in (("referee", referee, "ui-referee"), ("score", "score", "score-title")):
        tabs.append(visit.heading(visit.say(name)) if key == here else link(visit.say(name), route, key=key))
    return h("div.table-tabs", tabs)


def game_choice(visit: Visit, game: str, pick: Callable[[str], object], games: Iterable[str] = GAMES) -> Node:
    return choice(visit.say("ui-game"), "game", {id: game_name(id, visit.lang) for id in games}, game, pick)


def players_choice(visit: Visit, game: str, players: int, pick: Callable[[int], object]) -> Node:
    counts = {count: count for count in GAMES[game].hand_sizes}
    return choice(visit.say("ui-players"), "players", counts, players, pick)


def house_rules_form(visit: Visit, rules: TableRules, put: Callable[[TableRules], object]) -> Node | None:
    """A game's options, if it has any, folded away until they are wanted."""
    if not rules.readings:
        return None

    def field(option: str) -> Node:
        entry = house_rule(option, visit.lang)
        readings: dict[Any, str] = {value: label for label, value in entry.readings}
        return select(
            entry.label,
            option,
            readings,
            getattr(rules, option),
            lambda value: put(replace(rules, **{option: value})),
        )

    changed = sum(getattr(rules, option) != default for option, (default, _) in rules.readings.items())
    title = [visit.say("ui-house-rules"), f" ({changed})" if changed else ""]
    return fold(title, "house-rules", h("div.columns", [field(option) for option in rules.readings]))
