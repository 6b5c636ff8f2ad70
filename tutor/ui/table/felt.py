"""The whole table."""

from functools import partial
from math import ceil

from tutor.core.cards import Card
from tutor.games.flipswitch.engine.rules import bower, ranking
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.tikkipokka.engine.rules import HAND_SIZE
from tutor.text import say
from tutor.text.words import seat_name, suit_name
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Action, Child, Node, h
from tutor.ui.kit.prose import suit_sign
from tutor.ui.table.cards import card_face, described, mark, picture, small_card, trump_marks
from tutor.ui.table.scene import Scene
from tutor.ui.table.seats import seat_box, trick_slots


def table(scene: Scene, lang: str) -> Node:
    view = scene.view
    seats = [seat_box(scene, (scene.bottom + step) % view.players, lang) for step in range(view.players)]
    arena = h(
        "div.arena",
        h("div.opponents", seats[1:]),
        h("div.middle", _stock(scene, lang), scene.bids or trick_slots(scene, lang), seats[0]),
        h("div.overlay", scene.overlay, key="overlay") if scene.overlay else None,
        mods=[scene.overlay and "covered"],
    )
    strip = _trump_strip(scene, view, lang) if isinstance(view, FlipSwitchView) else _round_strip(scene, lang)
    felt = h("div.felt", arena, h("div.strip", strip), _hand(scene, lang), _tray(scene))
    return h(
        "div.table",
        felt,
        mods=[f"seats-{view.players}", scene.open_hands is not None and "open"],
        style=_measures(view.players - 1, len(scene.places)),
        role="group",
        aria_label=say(lang, "table-label"),
        key="table",
    )


def _tray(scene: Scene) -> Node:
    goal = scene.goal and h("p.goal", scene.goal)
    # A switch comes unannounced in the middle of a level, so it is asked for beside the goal.
    ask = scene.ask and (not goal or scene.view.phase == "switch") and h("span.ask", scene.ask)
    return h("div.tray", goal or None, ask or None, scene.tray)


def _measures(opponents: int, hand_size: int) -> str:
    """The counts that the styles lay the table out by; `columns` and `rows` are for a phone."""
    columns = max(hand_size, 1) if hand_size < 7 else min(6, ceil(hand_size / 2))
    rows = ceil(hand_size / max(2, 12 // opponents))
    return (
        f"--others:{opponents};--columns:{columns};--wide-columns:{min(max(hand_size, 1), 13)};--rows:{rows}"
    )


def _stock(scene: Scene, lang: str) -> Node:
    view = scene.view
    if not isinstance(view, FlipSwitchView):
        return h("div.stock", h("span.card.pile", picture(None, lang)), _next_cards(scene, lang))
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    turned = sum(play.effect in ("flip", "switch") for play in plays)
    # A new key makes a new element, and so the card is seen to turn.
    name, key = say(lang, "table-turn-up"), f"turn-up:{turned}"
    turn_up = card_face(view.turn_up, lang, (), "turned" if turned else "", note=name, key=key)
    pile = h(
        "span.card.pile" if view.stock_size else "span.card.gap",
        picture(None, lang) if view.stock_size else None,
        h("span.stock-size", view.stock_size, aria_hidden="true"),
        role="img",
        aria_label=say(lang, "table-stock", count=view.stock_size),
    )
    return h(
        "div.stock", pile, turn_up, _next_cards(scene, lang) or h("span.caption", name, aria_hidden="true")
    )


def _next_cards(scene: Scene, lang: str) -> Node | None:
    if not scene.stock_shown:
        return None
    cards = [small_card(card, lang) for card in scene.stock_shown]
    label = h("span", say(lang, "table-next"), aria_hidden="true")
    return h("span.next-cards", label, cards, role="group", aria_label=say(lang, "table-stock-next"))


def _trump_strip(scene: Scene, view: FlipSwitchView, lang: str) -> Child:
    """Trump's history within the trick on show, and the live ranking."""
    trick = view.trick or (view.tricks[-1] if view.tricks and not scene.gathered else ())
    past = [play.before.suit for play in trick if play.effect in ("flip", "switch")]

    def sign(suit: str | None, *mods: str) -> Node:
        name = suit_name(suit, lang) if suit else say(lang, "table-no-trump")
        return h(
            "span.sign", suit_sign(suit) if suit else shape("cross"), mods=mods, role="img", aria_label=name
        )

    history = h(
        "span.trump",
        say(lang, "table-trump"),
        [[sign(suit, "past"), h("span", "›", aria_hidden="true")] for suit in past],
        sign(view.trump),
    )
    if view.trump is None:
        return [history, h("span", say(lang, "table-no-trump"))]
    cards = [
        small_card(
            card, lang, trump_marks(card, view.trump, lang) if bower(card, view.trump) else (), real=False
        )
        for card in ranking(view.trump, view.trump)
    ]
    return [
        history,
        scene.helping
        and scene.ladder
        and h("span.ranking", cards, role="group", aria_label=say(lang, "table-ranking")),
    ]


def _round_strip(scene: Scene, lang: str) -> Child:
    view = scene.view
    done = len(view.tricks)
    number = (
        0
        if view.phase == "exchange"
        else min(HAND_SIZE, done + bool(view.trick or scene.gathered or not done))
    )
    words = (
        say(lang, "table-round", number=number, count=HAND_SIZE) if number else say(lang, "table-exchanging")
    )
    pips = [
        h("span.pip", shape("trophy") if each == HAND_SIZE else each, mods=[each == number and "now"])
        for each in range(1, HAND_SIZE + 1)
    ]
    return [h("span.trump", words), h("span.pips", pips, aria_hidden="true")]


def _hand(scene: Scene, lang: str) -> Node:
    name = seat_name(scene.view.names, scene.view.seat, lang, scene.you)
    cards = [_held_card(scene, place, card, lang) for place, card in enumerate(scene.places)]
    # Where one person plays every seat, the hand at the bottom is not always the bottom seat's.
    owner = scene.view.seat != scene.bottom and name
    label = say(lang, "table-hand-of", name=name)
    return h("div.hand", cards, role="group", aria_label=label, data_arrows=True, data_owner=owner or None)


def _held_card(scene: Scene, place: int, card: Card | None, lang: str) -> Node:
    """Always the same button, even when empty, so that neither the hand nor the focus moves."""
    key, view = f"card:{place}", scene.view
    if card is None:
        label = say(lang, "table-empty-place")
        return h(
            "button.card.gap", key=key, type="button", aria_label=label, aria_disabled="true", tabindex="-1"
        )
    marks = []
    if isinstance(view, FlipSwitchView) and scene.helping:
        marks = trump_marks(card, view.trump, lang) + ([mark("twin", lang)] if card is view.turn_up else [])
    picked = scene.picked.get(place) if scene.picked else None
    barred = scene.playable is not None and card not in scene.playable
    state = (
        None if scene.playable is None else say(lang, "table-not-playable" if barred else "table-playable")
    )
    # The page may then show it in the trick without waiting. Unaided, it is not told which cards are legal.
    lands = view.phase == "play" and card in (scene.playable or ())
    hinted = card in scene.hinted
    act = partial(scene.on_card, place) if scene.on_card else None
    return h(
        "button.card",
        picture(card, lang, [*marks, picked] if picked else marks),
        mods=[barred and "dimmed", picked and "picked", hinted and "hinted"],
        key=key,
        type="button",
        on=Action(key + scene.stamp, lambda _: act()) if act else None,
        aria_disabled=None if act else "true",
        aria_pressed=None if scene.picked is None else str(bool(picked)).lower(),
        aria_label=described(
            card,
            lang,
            [*marks, picked] if picked else marks,
            state,
            say(lang, "table-hinted") if hinted else None,
        ),
        data_card=str(card),
        data_lands=lands and f"slot:{view.seat}",
    )
