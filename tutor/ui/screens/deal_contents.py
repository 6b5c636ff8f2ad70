"""A deal's contents: what comes before the first card, then each trick with its winner, flips and stops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tutor.art.labels import Labels
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.text.words import card_name, listed, seat_name
from tutor.ui.kit.controls import button, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.prose import suit_sign
from tutor.ui.kit.visit import Visit

_STOP_SIGNS: dict[str, Child] = {"open": "?", "passed": shape("tick"), "missed": shape("cross")}


@dataclass
class Chapter:
    trick: int  # from 1; 0 is what comes before the first card
    steps: range
    stops: list[str] = field(default_factory=list)  # each "open", "passed" or "missed"


def chapters_of(tricks: Sequence[int]) -> list[Chapter]:
    """`tricks` has the trick that each step belongs to."""
    return [
        Chapter(trick, range(tricks.index(trick), tricks.index(trick) + tricks.count(trick)))
        for trick in dict.fromkeys(tricks)
    ]


def contents(
    visit: Visit,
    chapters: Sequence[Chapter],
    known: Deal,
    you: int | None,
    step: int,
    go_to: Callable[[int], object],
) -> Node:
    """Winners and flips are given only as far as the deal is `known`."""
    view, lang = known.view(0), visit.lang
    tricks = [trick for trick in (*known.tricks, known.trick) if trick]
    buttons = []
    for chapter in chapters:
        number, taker = chapter.trick, ""
        turned: list[Card] = []
        if 0 < number <= len(tricks):
            turned = Labels.of(known.game).turn_ups(view, tricks[number - 1])[1:]
        if 0 < number <= len(known.trick_winners):
            taker = seat_name(known.names, known.trick_winners[number - 1], lang, you)
        opening = visit.say(f"stepper-opening-{known.history()[0].phase}") if not number else ""
        label = [
            opening or visit.say("play-trick", number=number, game=known.game),
            taker and visit.say("stepper-taken-by", name=taker),
            turned
            and visit.say("stepper-turned", cards=listed((card_name(its, lang) for its in turned), lang)),
            *(visit.say(f"stepper-stop-{state}") for state in chapter.stops),
        ]
        words = ", ".join(str(part) for part in label if part)
        signs = [suit_sign(card.suit) if card.suit else shape("star") for card in turned]
        face: Child = [
            h("span", opening or number, signs),
            h("span.taker", _short(taker)),
            h("span.stops", [h(f"span.stop-{state}", _STOP_SIGNS[state]) for state in chapter.stops]),
        ]
        buttons.append(
            button(
                face,
                f"trick:{number}",
                partial(go_to, chapter.steps[0]),
                "opening" if opening else "",
                "to-come" if number > len(tricks) else "",
                aria_label=words,
                title=words,
                aria_current=step in chapter.steps and "step",
            )
        )
    return h("div.contents", buttons, role="group", aria_label=visit.say("stepper-contents"))


def _short(name: str) -> str:
    """Keeps the number of a "Player 2", which a narrow place would cut off."""
    first, _, last = name.rpartition(" ")
    return first[:1] + last if last.isdigit() else name
