"""Makes a question's table show what the question is about, and leaves out what plays no part."""

from collections.abc import Sequence
from math import cos, sin, tau

from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.goals.counts import Count
from tutor.text import say
from tutor.text.words import seat_name
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.table.cards import card_row, picture, small_card
from tutor.ui.table.scene import Scene


def leave_out(scene: Scene, asked: Attempt) -> None:
    """Clear the table of a question that stands alone. A walkthrough's table stays, as its deal goes on."""
    about = asked.task.about
    if about in ("trick", "result") and asked.lesson.open and len(asked.coming) > len(asked.ghosts):
        return  # the open hands hold cards that are still to come
    if about == "hand" and asked.deal.trick:
        return  # the trick may have changed how the cards rank
    scene.about = about
    if about in ("trick", "result", "seats", "dealing") or (about == "deck" and asked.lesson.goal.cards):
        scene.places = ()
        scene.open_hands = None
    if about in ("seats", "dealing", "deck"):
        scene.strip = False
        scene.helping = False


def in_place_of_the_trick(asked: Attempt, lang: str) -> Child:
    """What covers the seats while a question is not about the cards that lie there."""
    task, deal = asked.task, asked.deal
    if task.about == "hands" and not deal.tricks and not deal.trick:
        return _compared(asked, lang)
    if task.about == "seats":
        return _who_led(asked, lang)
    if not isinstance(task, Count) or (asked.lesson.is_stop and not (task.goal.players or task.goal.cards)):
        return None
    pile = h("span.card.pile", picture(None, lang), aria_hidden="true")
    if task.about == "dealing":
        packet = h("span.packet", [h("span.card", picture(None, lang))] * 3, aria_hidden="true")
        return _round_table([packet] * task.players, pile)
    if task.about == "deck":
        return h("div.counted", card_row(task.goal.cards, lang) if task.goal.cards else pile)
    return None


def hands_told(asked: Attempt, lang: str) -> Node | None:
    """The whole hands that a question rests on, a row each, though their cards have left the table."""
    rows = []
    for seat, hand in enumerate(asked.task.hands_told()):
        name = seat_name(asked.deal.names, seat, lang, asked.lesson.seat)
        cards = [small_card(card, lang, real=False) for card in hand]
        rows.append(h("div.told-hand", h("span.name", name), h("span.told-cards", cards)))
    if not rows:
        return None
    label = say(lang, "table-hands-told")
    return h("div.hands-told", h("span.trump", label), rows, role="group", aria_label=label)


def _compared(asked: Attempt, lang: str) -> Node:
    """The others' hands, large and a row each."""
    deal, rows = asked.deal, []
    for step in range(1, deal.players):
        seat = (asked.lesson.seat + step) % deal.players
        hand = sorted(deal.hands[seat], key=lambda card: -card.rank)
        rows.append(h("div.result", h("span.name", seat_name(deal.names, seat, lang)), card_row(hand, lang)))
    return h("div.showdown.compared", rows)


def _who_led(asked: Attempt, lang: str) -> Node:
    """The last trick's winner is named too, since many expect that seat to lead the next deal."""
    end, plates = asked.lesson.deal, []
    for step in range(end.players):
        seat = (asked.lesson.seat + step) % end.players
        leads = seat == end.setup.leader
        plates.append(
            h(
                "div.plate",
                h("span.name", seat_name(end.names, seat, lang, asked.lesson.seat)),
                leads and h("span.status", say(lang, "table-first-lead")),
                seat == end.trick_winners[-1] and h("span.status", say(lang, "table-last-trick")),
                mods=[leads and "acting"],
            )
        )
    return _round_table(plates, None)


def _round_table(seats: Sequence[Node], middle: Child) -> Node:
    """The seats lie clockwise from the near edge."""
    placed = []
    for place, seat in enumerate(seats):
        angle = tau * place / len(seats)
        placed.append(h("div", seat, style=f"--across:{-sin(angle):.2f};--down:{cos(angle):.2f}"))
    return h("div.round-table", placed, h("div", middle))
