"""Fill in the cards that an author did not name, so that the scripted moves stay legal.

Stored files depend on every step here, down to the order of the random draws: tests pin the results.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.deal import Deal, Game, Setup
from tutor.core.errors import IllegalMove, NotationError, TutorError
from tutor.core.hidden import settle
from tutor.core.moves import Move

# Unnamed turn-ups decide trump, and so what is legal; only a new shuffle can mend an unlucky one.
SHUFFLES = 200  # for one deal
MAX_WASTED = 100_000  # moves played in vain, for all the deals of a file
_DEALING = 10  # moves that take as long as dealing again


class Effort:
    """The moves that the deals of one file have played in vain. It never changes which cards they get."""

    def __init__(self) -> None:
        self.wasted = 0

    def check(self) -> None:
        """Call this between deals, so that any one deal gets all its shuffles."""
        if self.wasted > MAX_WASTED:
            raise NotationError("too-many-shuffles")


def unnamed_cards(game: Game, named: Iterable[Card]) -> list[Card]:
    cards = list(game.deck)
    for card in named:
        cards.remove(card)
    return cards


def furthest(failures: Iterable[TutorError]) -> TutorError:
    """The shuffle that got furthest shows the fault that no luck can mend."""
    return max(failures, key=lambda error: int(error.place["entry"]))


def fill(
    named: Setup, hand_size: int, moves: Sequence[Move], seed: int, effort: Effort, shuffles: int = SHUFFLES
) -> Deal:
    """The deal after `moves`, from a setup whose hands and stock may be short. The stock may hold blanks."""
    game = named.game
    rest = unnamed_cards(
        game, (card for cards in (*named.hands, named.stock) for card in cards if card in game.deck)
    )
    # The seat that each gap belongs to, then None for each unnamed place in the stock.
    owners: list[int | None] = [
        seat for seat, hand in enumerate(named.hands) for _ in range(hand_size - len(hand))
    ]
    owners += [None] * (len(rest) - len(owners))
    chance = Random(seed)
    failures: list[TutorError] = []
    for _ in range(shuffles if rest else 1):
        try:
            return _mend(named, _Gaps(owners, shuffled(rest, chance)), moves, effort)
        except TutorError as error:
            failures.append(error)
    raise furthest(failures)


class _Gaps:
    """The unnamed places, the card in each, and the cards that each may not hold."""

    def __init__(self, owners: list[int | None], cards: list[Card]) -> None:
        self.owners = owners
        self.cards = dict(enumerate(cards))
        self.banned: list[set[Card]] = [set() for _ in cards]

    def of(self, owner: int | None) -> list[int]:
        return [gap for gap, its in enumerate(self.owners) if its == owner]

    def setup(self, named: Setup) -> Setup:
        def filled(cards: Cards, owner: int | None) -> Cards:
            spare = (self.cards[gap] for gap in self.of(owner))
            return Cards((*(card if card in named.game.deck else next(spare) for card in cards), *spare))

        hands = tuple(filled(hand, seat) for seat, hand in enumerate(named.hands))
        return replace(named, hands=hands, stock=filled(named.stock, None))

    def ban(self, gap: int, card: Card) -> bool:
        """Keep a card out of a gap for good. False if no arrangement of the cards allows that."""
        self.banned[gap].add(card)
        if self.cards[gap] is not card:
            return True
        del self.cards[gap]
        from_the_bottom = range(len(self.owners))[::-1]  # of the stock, which disturbs least
        return settle(card, self.cards, self.banned, from_the_bottom)


def _mend(named: Setup, gaps: _Gaps, moves: Sequence[Move], effort: Effort) -> Deal:
    """Replay, moving away each filled card that forbids a move, until the script goes through."""
    while True:
        deal = named.game.start(gaps.setup(named))
        spent: Counter[tuple[int | None, Card]] = Counter()
        try:
            for move in moves:
                _check_named(deal, move, named, spent)
                deal = deal.play(move)
        except TutorError as error:
            error.place["entry"] = (played := len(deal.moves)) + 1
            effort.wasted += _DEALING + played
            if not isinstance(error, IllegalMove) or not _move_blockers(error, deal, named, gaps):
                raise
        else:
            return deal


def _check_named(deal: Deal, move: Move, named: Setup, spent: Counter[tuple[int | None, Card]]) -> None:
    """A move may not rest on a card that only the luck of the fill gave the seat."""
    if deal.turn is None or deal.phase_of.get(move.kind) != deal.phase:
        return
    for card in move.cards:
        copies = named.hands[deal.turn].count(card) + named.stock[: deal.drawn].count(card)
        if spent[deal.turn, card] >= copies and card in deal.hands[deal.turn]:
            raise deal.refuse("not-held", move, "order", card=card)
        if move.form == "card":
            spent[deal.turn, card] += 1
    for card in deal.taken_openly(move):
        spent[deal.turn, card] -= 1


def _move_blockers(error: IllegalMove, deal: Deal, named: Setup, gaps: _Gaps) -> bool:
    """Take away the filled cards that the seat would have had to play. False if no card is to blame."""
    blockers: tuple[Card, ...] = error.values.get("allowed", ())
    dealt, drawn = gaps.of(deal.turn), []
    if deal.drawn:  # a seat names the cards that it holds on to, so its filled ones have been replaced
        dealt, drawn = [], gaps.of(None)[: max(0, len(gaps.of(None)) - len(deal.stock))]
    holding = {card: [gap for gap in dealt + drawn if gaps.cards[gap] is card] for card in blockers}
    if not holding:
        return False
    if not all(holding.values()):
        raise _as_written(error, deal, Counter(gaps.cards[gap] for gap in dealt + drawn)) from None
    for card, places in holding.items():
        if not all(gaps.ban(gap, card) for gap in dict.fromkeys(dealt + places)):
            raise NotationError("no-fill", move=error.values["move"], cards=Cards(blockers)).at(**error.place)
    return True


def _as_written(error: IllegalMove, deal: Deal, filled: Counter[Card]) -> IllegalMove:
    """The refusal that the named cards alone give, so that the luck of the fill has no say in its words."""
    seat, hands = error.values["seat"], list(deal.hands)
    hands[seat] = Cards((Counter(hands[seat]) - filled).elements())
    refusal = replace(deal, hands=tuple(hands)).broken_rule(seat, error.values["move"]) or error
    return refusal.at(**error.place)
