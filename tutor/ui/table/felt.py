"""The whole table."""

from functools import cache, partial
from math import ceil

from tutor.core.cards import Card
from tutor.registry import GAMES
from tutor.text import rulebook, say
from tutor.text.words import seat_name
from tutor.ui.kit.dom import Node, h
from tutor.ui.table.cards import card_button, picture, small_card
from tutor.ui.table.parts import TableParts
from tutor.ui.table.pointers import pointer_layer
from tutor.ui.table.scene import Scene
from tutor.ui.table.seats import seat_box, trick_slots


def table(scene: Scene, lang: str) -> Node:
    view, parts = scene.view, TableParts.of(scene.view.game)
    stock = h("div.stock", parts.stock(scene, lang), _next_cards(scene, lang))
    seats = [seat_box(scene, (scene.bottom + step) % view.players, lang) for step in range(view.players)]
    arena = h(
        "div.arena",
        h("div.opponents", seats[1:]),
        h("div.middle", stock, scene.middle or trick_slots(scene, lang), seats[0]),
        h("div.overlay", scene.overlay, key="overlay") if scene.overlay else None,
        mods=[scene.overlay and "covered"],
    )
    strip = scene.hands_told or h("div.strip", scene.strip and parts.strip(scene, lang))
    foot = [strip, _hand(scene, lang) if scene.places or scene.about == "play" else None, _tray(scene)]
    felt = h("div.felt", _house_rules(scene, lang), arena, foot, pointer_layer(scene, lang))
    return h(
        "div.table",
        felt,
        mods=[f"seats-{view.players}", f"about-{scene.about}", scene.open_hands is not None and "open"],
        style=_measures(view.players - 1, len(scene.places)),
        role="group",
        aria_label=say(lang, "table-label"),
        key="table",
    )


def _tray(scene: Scene) -> Node:
    goal = scene.goal and h("p.goal", scene.goal)
    ask = scene.ask and (not goal or scene.unannounced) and h("span.ask", scene.ask)
    return h("div.tray", goal or None, ask or None, scene.tray)


@cache
def _measures(opponents: int, hand_size: int) -> str:
    """The counts that the styles lay the table out by: for a phone, and for a wide table."""
    size = max(hand_size, 1)
    counts = {
        "others": opponents,
        "columns": size if size < 7 else min(6, ceil(size / 2)),
        "wide-columns": min(size, 13),
    }
    for name, across, least in (
        ("open", 12, 2),
        ("wide-open", 15, 3),
    ):  # open cards that fit across the table
        rows = ceil(size / max(least, across // opponents))
        counts |= {f"{name}-rows": rows, f"{name}-columns": ceil(size / rows)}
    return ";".join(f"--{name}:{count}" for name, count in counts.items())


def _next_cards(scene: Scene, lang: str) -> Node | None:
    if not scene.stock_shown:
        return None
    cards = [small_card(card, lang) for card in scene.stock_shown]
    label = h("span", say(lang, "table-next"), aria_hidden="true")
    return h("span.next-cards", label, cards, role="group", aria_label=say(lang, "table-stock-next"))


def _house_rules(scene: Scene, lang: str) -> Node | None:
    names = rulebook.house_rules_in_force(scene.view.house_rules, lang)
    title = h("summary", f"{say(lang, 'ui-house-rules')} ({len(names)})")
    return h("details.house", title, h("p", "; ".join(names))) if names else None


def fan(game: str, lang: str) -> Node:
    """A game's emblem."""
    cards = [h("span.card", picture(card, lang), data_card=str(card)) for card in GAMES[game].emblem]
    return h("div.fan", cards, aria_hidden="true")


def _hand(scene: Scene, lang: str) -> Node:
    name = seat_name(scene.view.names, scene.view.seat, lang, scene.you)
    cards = [_held_card(scene, place, card, lang) for place, card in enumerate(scene.places)]
    # Where one person plays every seat, the hand at the bottom is not always the bottom seat's.
    owner = scene.view.seat != scene.bottom and name
    label = say(lang, "table-hand-of", name=name)
    return h(
        "div.hand",
        cards,
        mods=[scene.faded and "faded"],
        role="group",
        aria_label=label,
        data_arrows=True,
        data_owner=owner or None,
    )


def _held_card(scene: Scene, place: int, card: Card | None, lang: str) -> Node:
    """Always the same button, even when empty, so that neither the hand nor the focus moves."""
    key, view = f"card:{place}", scene.view
    if card is None:
        label = say(lang, "table-empty-place")
        return h(
            "button.card.gap", key=key, type="button", aria_label=label, aria_disabled="true", tabindex="-1"
        )
    marks = scene.badges(card, lang)
    marks += [mark for move, mark in scene.worth.items() if move.form == "card" and card in move.cards]
    picked = scene.picked.get(place) if scene.picked else None
    if picked:
        marks.append(picked)
    barred = scene.playable is not None and card not in scene.playable
    notes = []
    if scene.playable is not None:
        notes.append(say(lang, "table-not-playable" if barred else "table-playable"))
    if card in scene.hinted:
        notes.append(say(lang, "table-hinted"))
    # The page may then show it in the trick without waiting. Unaided, it is not told which cards are legal.
    lands = view.phase == "play" and card in (scene.playable or ())
    act = partial(scene.on_card, place) if scene.on_card else None
    return card_button(
        card,
        lang,
        marks,
        key,
        scene.stamp,
        act,
        notes=notes,
        mods=[barred and "dimmed", picked and "picked", card in scene.hinted and "hinted"],
        aria_disabled=None if act or scene.taps else "true",
        aria_pressed=None if scene.picked is None else str(bool(picked)).lower(),
        data_lands=lands and f"slot:{view.seat}",
    )
