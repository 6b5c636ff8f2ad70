"""What has happened so far: the log, the score sheet and the last deal's result."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from tutor.art.labels import Labels
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.events import TrickTaken
from tutor.text import say
from tutor.text.catalogue import has_message
from tutor.text.narration import Line, others_awards, tell
from tutor.text.words import seat_name, signed
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import data_table
from tutor.ui.kit.prose import told
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.common import last_trick_number
from tutor.ui.screens.play.seated import SeatedMatch
from tutor.ui.table.cards import small_card, trump_sign
from tutor.ui.table.laid import Spot, laid_trick
from tutor.ui.table.parts import TableParts


def public_lines(deal: Deal, lang: str, you: int, *, scored: bool = True) -> tuple[Line, ...]:
    """What a seat may be told of the last move; of a finished deal's points, only once it is `scored`."""
    return _public_lines(deal, lang, you, scored or deal.turn is not None)


@lru_cache(maxsize=16)  # each move of a trick is told again on every page until the trick is over
def _public_lines(deal: Deal, lang: str, you: int, scored: bool) -> tuple[Line, ...]:
    events = [event for event in deal.events() if scored or not event.award]
    return tell(events, deal.game, deal.names, lang, you=you, secrets=False)


def point_lines(deal: Deal, lang: str, you: int) -> tuple[Line, ...]:
    """Where a finished deal's points came from. Other seats' own awards wait behind "More"."""
    events = [event for event in deal.events() if event.award or isinstance(event, TrickTaken)]
    others = others_awards(events, you)
    if others:  # the last trick has been told, and has no prize of its own
        events = [event for event in events if event.award]
    return tell(events, deal.game, deal.names, lang, you=you, waiting=others)


def _names(visit: Visit, deal: Deal, you: int) -> list[str]:
    return [seat_name(deal.names, seat, visit.lang, you) for seat in range(deal.players)]


def _trump_story(turn_ups: Sequence[Card], lang: str) -> Child:
    if not turn_ups:
        return None
    chain = [small_card(turn_ups[0], lang), [["›", small_card(card, lang)] for card in turn_ups[1:]]]
    trump = h("span.trump", say(lang, "table-trump"), trump_sign(turn_ups[-1].suit, lang))
    return h("p.trick-story", say(lang, "table-turn-up"), chain, trump)


def _trick_cards(visit: Visit, deal: Deal, number: int, you: int) -> Node:
    names, winners = _names(visit, deal, you), deal.trick_winners[number - 1 : number]
    plays = (*deal.tricks, deal.trick)[number - 1]
    labels, lang, spots = Labels.of(deal.game), visit.lang, []
    for play, marks in zip(plays, labels.trick_marks(plays, deal.setup.rules, lang), strict=True):
        if play.seat in winners:
            spots.append(Spot(play.card, names[play.seat], "winning", marks, say(lang, "table-wins")))
        else:
            spots.append(Spot(play.card, names[play.seat], marks=marks))
    return h("div.baize", _trump_story(labels.turn_ups(deal.view(you), plays), lang), laid_trick(spots, lang))


def _trick_section(visit: Visit, deal: Deal, number: int, you: int) -> Child:
    if not number:
        return h("h3", visit.say("play-before-play"))
    title = visit.say("play-trick", number=number, game=deal.game)
    return [h("h3", title), _trick_cards(visit, deal, number, you)]


def log(visit: Visit, deal: Deal, you: int, scored: bool) -> Child:
    """The deal so far, the newest trick first."""
    parts = []
    for number, moments in groupby(deal.history(), last_trick_number):
        lines = [line for moment in moments for line in public_lines(moment, visit.lang, you, scored=scored)]
        parts.append([_trick_section(visit, deal, number, you), told(visit, deal.game, lines)])
    return parts[::-1]


def score_sheet(visit: Visit, seated: SeatedMatch) -> Node:
    def cell(deal: Deal, seat: int, points: int) -> Child:
        made = TableParts.of(deal.game).beside_points(deal, seat)
        return [signed(points), made and h("span.made", made)]

    names = _names(visit, seated.deal, seated.seat)
    rows: list[Sequence[Child]] = [
        [number, *(cell(deal, seat, points) for seat, points in enumerate(deal.scores))]
        for number, deal in enumerate(seated.finished, 1)
        if deal.scores
    ]
    total: list[Child] = [visit.say("play-total"), *(h("strong", signed(total)) for total in seated.totals)]
    head: Sequence[Child] = [visit.say("play-deal"), *names]
    body: Sequence[Sequence[Child]] = [*rows, total]
    # Too many columns for a phone: a row a player, with the total and the latest deals first.
    if len(names) > 4:
        head, *body = zip([visit.say("play-player"), *names], total, *rows[::-1], strict=True)
    legend = f"score-legend-{seated.deal.game}"
    explained = bool(rows) and has_message(legend) and h("p.lead", visit.say(legend))
    return h("div.stack", data_table(visit.say("play-scores"), head, body), explained)


def standings(visit: Visit, seated: SeatedMatch) -> Node | None:
    """The final totals, best first, once the match is over."""
    match = seated.match
    if seated.single or not match.winners:
        return None
    names, totals = _names(visit, match.deal, seated.seat), match.totals
    rows: list[Sequence[Child]] = [
        [
            [names[seat], " ", seat in match.winners and shape("trophy", "lit")],
            h("strong", signed(totals[seat])),
        ]
        for seat in sorted(range(len(names)), key=lambda seat: -totals[seat])
    ]
    title = visit.say("play-standings")
    return h("div.note.good", data_table(title, [title, visit.say("play-total")], rows))


def cards_and_points(visit: Visit, deal: Deal, you: int) -> Child:
    """A finished deal's cards, and where each point came from."""
    cards = TableParts.of(deal.game).result(deal, visit.lang, you, None)
    awards = [event for event in deal.events() if event.award or (cards and isinstance(event, TrickTaken))]
    reasons = told(visit, deal.game, tell(awards, deal.game, deal.names, visit.lang, you=you))
    if cards:
        return [h("div.baize", cards), reasons]
    return [reasons, [_trick_section(visit, deal, number + 1, you) for number in range(len(deal.tricks))]]
