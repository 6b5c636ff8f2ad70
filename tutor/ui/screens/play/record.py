"""What has happened so far: the log, the score sheet and the last deal's result."""

from collections.abc import Sequence
from itertools import groupby

from tutor.core.deal import Deal
from tutor.core.match import Match
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import Scored
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.events import Showdown, TrickWon
from tutor.games.tikkipokka.engine.rules import tikki_points, winning_play
from tutor.games.tikkipokka.table.showdown import showdown
from tutor.text.narration import Line, narrate, tell
from tutor.text.words import combination_name, seat_name, signed
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import data_table
from tutor.ui.kit.prose import told
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.common import trick_number
from tutor.ui.table.cards import card_face


def public_lines(deal: Deal, lang: str, you: int) -> tuple[Line, ...]:
    return narrate(deal, lang, you=you, secrets=False)


def last_trick_number(deal: Deal) -> int:
    """The trick, from 1, that a deal's last move belongs to; 0 for the dealing, the bids and the exchange."""
    return trick_number(deal.previous) if deal.previous else 0


def _names(visit: Visit, deal: Deal, you: int) -> list[str]:
    return [seat_name(deal.names, seat, visit.lang, you) for seat in range(deal.players)]


def _trick_cards(visit: Visit, deal: Deal, number: int, you: int) -> Node:
    assert isinstance(deal, FlipSwitchDeal | TikkipokkaDeal)
    names, winners = _names(visit, deal, you), deal.trick_winners[number - 1 : number]
    plays = (*deal.tricks, deal.trick)[number - 1]
    cards = []
    for seat, card, *_ in plays:
        won = seat in winners
        face = card_face(
            card, visit.lang, (), "gold" if won else "", note=visit.say("table-wins") if won else ""
        )
        cards.append(h("div.signed", face, h("span.name", names[seat])))
    return h("div.baize", h("div.cards", cards))


def log(visit: Visit, deal: Deal, you: int) -> Child:
    """The deal so far, the newest trick first."""
    parts = []
    for number, moments in groupby(deal.history(), last_trick_number):
        lines = [line for moment in moments for line in public_lines(moment, visit.lang, you)]
        title = (
            visit.say(f"play-trick-{deal.game}", number=number) if number else visit.say("play-before-play")
        )
        parts.append(
            [
                h("h3", title),
                _trick_cards(visit, deal, number, you) if number else None,
                told(visit, deal.game, lines),
            ]
        )
    return parts[::-1]


def score_sheet(visit: Visit, match: Match, you: int) -> Node:
    def cell(deal: Deal, seat: int, points: int) -> Child:
        made = isinstance(deal, FlipSwitchDeal) and f"{deal.trick_winners.count(seat)}/{deal.bids[seat]}"
        return [signed(points), made and h("span.made", made)]

    names = _names(visit, match.deal, you)
    rows: list[Sequence[Child]] = [
        [number, *(cell(deal, seat, points) for seat, points in enumerate(deal.scores))]
        for number, deal in enumerate(match.deals, 1)
        if deal.scores
    ]
    total: list[Child] = [visit.say("play-total"), *(h("strong", signed(total)) for total in match.totals)]
    head: Sequence[Child] = [visit.say("play-deal"), *names]
    body: Sequence[Sequence[Child]] = [*rows, total]
    # Too many columns for a phone: a row a player, with the total and the latest deals first.
    if len(names) > 4:
        head, *body = zip([visit.say("play-player"), *names], total, *rows[::-1], strict=True)
    return data_table(visit.say("play-scores"), head, body)


def standings(visit: Visit, match: Match, you: int) -> Node | None:
    """The final totals, best first, once the match is over."""
    if not match.winners:
        return None
    names, totals = _names(visit, match.deal, you), match.totals
    rows: list[Sequence[Child]] = [
        [
            [names[seat], " ", seat in match.winners and shape("trophy", "lit")],
            h("strong", signed(totals[seat])),
        ]
        for seat in sorted(range(len(names)), key=lambda seat: -totals[seat])
    ]
    title = visit.say("play-standings")
    return h("div.note.good", data_table(title, [title, visit.say("play-total")], rows))


def summary(visit: Visit, deal: Deal, number: int, you: int) -> str:
    """A finished deal in one line."""
    names = _names(visit, deal, you)
    if not isinstance(deal, TikkipokkaDeal):
        figures = deal.scores or [deal.trick_winners.count(seat) for seat in range(deal.players)]
        listed = ", ".join(
            f"{name}\u00a0{signed(points)}" for name, points in zip(names, figures, strict=True)
        )
        return visit.say("play-summary", number=number, points=listed)
    poker, tikki = deal.showdown(), winning_play(deal.tricks[-1])
    parts = [f"{names[tikki.seat]}, {visit.say('table-tikki-points', points=tikki_points(tikki.card))}"]
    if poker.points:
        best = " & ".join(names[seat] for seat in poker.best)
        parts.append(f"{best}, {combination_name(poker.hands[poker.seat].name, visit.lang)} +{poker.points}")
    return visit.say("play-summary", number=number, points="; ".join(parts))


def bids_result(visit: Visit, deal: FlipSwitchDeal, totals: Sequence[int], you: int) -> Node:
    rows = [
        [
            name,
            deal.bids[seat],
            deal.trick_winners.count(seat),
            h("strong", signed(points)),
            signed(totals[seat]),
        ]
        for seat, (name, points) in enumerate(zip(_names(visit, deal, you), deal.scores or (), strict=True))
    ]
    head = [
        visit.say(message)
        for message in ("play-player", "explore-bid", "play-won", "play-points", "play-total")
    ]
    return h("div.slip", data_table(visit.say("play-points"), head, rows))


def cards_and_points(visit: Visit, deal: Deal, you: int) -> Child:
    """A finished deal's cards, and where each point came from."""
    awards = [event for event in deal.events() if isinstance(event, Scored | TrickWon | Showdown)]
    reasons = told(visit, deal.game, tell(awards, deal.game, deal.names, visit.lang, you=you))
    if isinstance(deal, TikkipokkaDeal):
        return [h("div.baize", showdown(deal, visit.lang, you)), reasons]
    return [
        reasons,
        [_trick_cards(visit, deal, number + 1, you) for number in range(len(deal.trick_winners))],
    ]
