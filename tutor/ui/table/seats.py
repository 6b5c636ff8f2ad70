"""The seats around the table, and the cards they have played to the trick."""

from functools import cache, lru_cache

from tutor.art.labels import Labels
from tutor.text import say
from tutor.text.words import seat_name, signed
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.table.cards import card_face
from tutor.ui.table.scene import Scene

# For each number of opponents, clockwise: a seat's x (%) and y (px), then those of its played card.
_SPOTS: dict[int, list[tuple[float, float, float, float]]] = {
    1: [(50, 0, 50, 92)],
    2: [(17, 36, 39, 84), (83, 36, 61, 84)],
    3: [(13, 84, 35, 146), (50, 0, 50, 92), (87, 84, 65, 146)],
    4: [(12, 96, 32, 168), (31, 0, 43, 92), (69, 0, 57, 92), (88, 96, 68, 168)],
    5: [(11, 104, 30, 192), (20, 4, 37, 78), (50, 0, 50, 92), (80, 4, 63, 78), (89, 104, 70, 192)],
    6: [
        *[(11, 108, 30, 192), (13, 14, 31, 80), (38, 0, 43.5, 84)],
        *[(62, 0, 56.5, 84), (87, 14, 69, 80), (89, 108, 70, 192)],
    ],
}
_NEAR_SPOT = (87, 226, 50, 206)


@cache
def _spot(players: int, bottom: int, seat: int) -> tuple[str, bool]:
    """A seat's position as CSS variables, and whether it is the near one."""
    place = (seat - bottom) % players
    x, y, card_x, card_y = _SPOTS[players - 1][place - 1] if place else _NEAR_SPOT
    return f"--x:{x}%;--y:{y};--card-x:{card_x}%;--card-y:{card_y};--place:{place}", not place


@lru_cache
def total_badge(total: int, lang: str) -> Node:
    return h(
        "span.total", signed(total), role="img", aria_label=say(lang, "table-total", total=signed(total))
    )


def seat_box(scene: Scene, seat: int, lang: str) -> Node:
    view = scene.view
    style, near = _spot(view.players, scene.bottom, seat)
    name = seat_name(view.names, seat, lang, scene.you)
    figure = None
    if scene.totals is not None:
        figure = total_badge(scene.totals[seat], lang)
    elif view.scores and scene.scored:
        points = signed(view.scores[seat])
        figure = h(
            "span.total.scored", points, role="img", aria_label=say(lang, "table-points", points=points)
        )
    acting = view.turn == seat
    plate = h(
        "div.plate",
        h("span.who", h("span.name", name), figure),
        h("span.status", Labels.of(view.game).status(view, seat, lang)),
        acting and h("span.unseen", say(lang, "table-to-act")),
        mods=[acting and "acting"],
    )
    held = None if near and seat == view.seat else _held(scene, seat, lang)
    return h("div.seat", plate, held, mods=[near and "near"], style=style, data_seat=seat)


def _held(scene: Scene, seat: int, lang: str) -> Node:
    view = scene.view
    if scene.open_hands is not None:
        cards = []
        for card in scene.open_hands[seat]:
            marks = scene.badges(card, lang)
            # Too small for badges: a mark is a style of the card.
            note = ", ".join(each.spoken for each in marks)
            cards.append(card_face(card, lang, (), *(f"open-{each.kind}" for each in marks), note=note))
        return h("div.held.shown", cards)
    return _backs(view.hand_counts[seat], lang)


@cache
def _backs(count: int, lang: str) -> Node:
    label = say(lang, "table-hidden-cards", count=count)
    return h("div.held.backs", [h("span")] * count, role="img", aria_label=label)


def _tag(owner: str, lang: str, *, leads: bool) -> Node:
    return h(
        "span.tag",
        h("span.owner", owner, aria_hidden="true"),
        leads and h("span.led", say(lang, "table-led")),
    )


def trick_slots(scene: Scene, lang: str) -> list[Node]:
    """One slot for each seat."""
    view, plays = scene.view, scene.trick
    marks = Labels.of(view.game).trick_marks(plays, view.house_rules, lang)
    best = view.winning_place(plays) if plays and (view.winning or not view.trick) else None
    number = len(view.tricks) + bool(view.trick)
    cards: dict[int, Child] = {}
    for place, play in enumerate(plays):
        winning = place == best and (scene.helping or not view.trick)
        caption = winning and say(lang, "table-winning" if view.trick else "table-wins")
        name = seat_name(view.names, play.seat, lang, scene.you)
        face = card_face(
            play.card,
            lang,
            marks[place] if scene.helping else (),
            "played",
            "winning" if winning else "",
            note=name,
            key=f"{number}:{play.card}",
        )
        cards[play.seat] = [
            face,
            _tag(name, lang, leads=not place),
            h("span.caption", caption, mods=["winning"]) if caption else None,
        ]
    if view.trick or not plays:
        for seat, card in scene.coming.items():
            name = seat_name(view.names, seat, lang, scene.you)
            face = card_face(card, lang, (), "coming", note=name)
            tag = _tag(name, lang, leads=not plays and seat == view.turn)
            cards.setdefault(seat, [face, tag, h("span.caption", say(lang, "table-coming"))])
    first = plays[0].seat if plays else scene.bottom
    slots = []
    for seat in (*range(first, view.players), *range(first)):  # read out in the order of play
        style, near = _spot(view.players, scene.bottom, seat)
        slots.append(h("div.slot", cards.get(seat), mods=[near and "near"], style=style, key=f"slot:{seat}"))
    return slots
