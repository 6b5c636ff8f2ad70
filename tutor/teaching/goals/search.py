"""The opponents' replies, and bounded searches over a lesson's lines of play."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.core.hidden import stir
from tutor.core.moves import Move
from tutor.teaching.goals.question import Question

MAX_POSITIONS = 60_000
REDEALS = 24


class TooLarge(TutorError):
    """A search gave up."""


def played(deal: Deal, moves: Iterable[Move]) -> Deal:
    for move in moves:
        deal = deal.play(move)
    return deal


class Script:
    """What the script has each seat do in each trick."""

    def __init__(self, question: Question) -> None:
        self._moves = {self._moment(deal): move for deal, _, move in question.deal.turns()}

    @staticmethod
    def _moment(deal: Deal) -> tuple[object, ...]:
        return deal.turn, deal.phase, len(deal.trick_winners)

    def move(self, deal: Deal) -> Move | None:
        move = self._moves.get(self._moment(deal))
        return move if move in deal.legal_moves() else None

    def reply(self, deal: Deal) -> Move:
        """The scripted move if it is legal, else the fixed reply. Stored lessons depend on this."""
        return self.move(deal) or deal.plain_reply()


def redeals(question: Question, deal: Deal, coming: Sequence[Move] = ()) -> list[Deal]:
    """`deal` with its unseen cards moved about, in ways that fit all that was played or announced."""
    end = played(deal, coming)
    seats = [] if question.open else [seat for seat in range(deal.players) if seat != question.seat]
    known = {seat: _known_cards(deal, end, seat) for seat in seats}
    shown = question.shown_stock(deal)
    places: list[tuple[int | str, Card]] = [("stock", card) for card in deal.stock[len(shown) :]]
    for seat in seats:
        hidden = list(deal.hands[seat])
        for card in known[seat]:
            hidden.remove(card)
        places += [(seat, card) for card in hidden]
    for seat in range(deal.players):
        if seat != question.seat:
            places += [("put away", card) for card in deal.put_away(seat)]
    owners, cards = [owner for owner, _ in places], [card for _, card in places]
    ruled_out: dict[int | str, set[Card]] = {seat: _ruled_out(end, seat, set(cards)) for seat in seats}
    barred = [ruled_out.get(owner, ()) for owner in owners]
    chance, worlds = Random(0), []
    for _ in range(REDEALS if len(cards) > 1 else 0):
        stir(cards, barred, chance)
        held = defaultdict(list)
        for owner, card in zip(owners, cards, strict=True):
            held[owner].append(card)
        hands = tuple(
            Cards((*known[seat], *held[seat])) if seat in seats else hand
            for seat, hand in enumerate(deal.hands)
        )
        top = deal.setup.stock[: len(deal.setup.stock) - len(held["stock"])]
        setup = replace(deal.setup, stock=Cards((*top, *held["stock"])))
        worlds.append(replace(deal, hands=hands, setup=setup))
    return worlds


def _known_cards(deal: Deal, end: Deal, seat: int) -> list[Card]:
    """The cards of a closed hand that were seen taken, or are announced."""
    taken: list[Card] = []
    announced: list[Card] = []
    now = len(deal.moves)
    for number, (before, mover, move) in enumerate(end.turns()):
        if mover != seat or move.form != "card":
            continue
        if number >= now:
            announced.append(move.card)
            continue
        if move.card in taken:
            taken.remove(move.card)
        taken += before.taken_openly(move)
    hand = deal.hands[seat]
    copies = {card: min(hand.count(card), max(taken.count(card), announced.count(card))) for card in hand}
    return [card for card, count in copies.items() for _ in range(count)]


def _ruled_out(deal: Deal, seat: int, cards: set[Card]) -> set[Card]:
    """Those of `cards` that would have made one of the seat's plays illegal."""
    out = set()
    for before, mover, move in deal.turns():
        if mover == seat and move.kind == "play":
            for card in cards:
                hands = (Cards((move.card, card)),) * deal.players
                if move not in replace(before, hands=hands).legal_moves():
                    out.add(card)
    return out


class Search:
    """One bounded search toward a goal. `verdict` is None while a position is undecided."""

    def __init__(self, question: Question, script: Script, verdict: Callable[[Deal], bool | None]) -> None:
        self.question = question
        self.script = script
        self.verdict = verdict
        self._positions = 0

    def _after(self, deal: Deal, move: Move) -> Deal:
        self._positions += 1
        if self._positions > MAX_POSITIONS:
            raise TooLarge("lesson:too-large", limit=MAX_POSITIONS)
        assert deal.turn is not None
        return deal.after_legal(deal.turn, move)

    def step(self, deal: Deal, move: Move, *, hostile: bool = False, replies: Sequence[Move] = ()) -> Deal:
        """The position after a move and the replies to it, which are the script's unless they are given."""
        deal = self._after(deal, move)
        for reply in replies:
            if self.verdict(deal) is None:
                deal = self._after(deal, reply)
        while deal.turn != self.question.seat and self.verdict(deal) is None:
            reply = deal.plain_reply(highest=True) if hostile else self.script.reply(deal)
            deal = self._after(deal, reply)
        return deal

    def can_end(self, deal: Deal, wanted: bool) -> bool:
        """Whether some choices of the learner's pass, or whether some fail."""
        if (verdict := self.verdict(deal)) is not None:
            return verdict == wanted
        return any(self.can_end(self.step(deal, move), wanted) for move in deal.legal_moves())

    def is_safe(self, deal: Deal, move: Move) -> bool:
        """Whether `move` starts a plan that passes in every redeal, going only by what the learner sees."""
        # Behind closed hands, an opponent who always played low would hide the risk.
        worlds = [
            (world, not self.question.open and number % 2 == 0)
            for number, world in enumerate(redeals(self.question, deal))
        ]
        return self._passes_all([(deal, False), *worlds], move)

    def _passes_all(self, worlds: list[tuple[Deal, bool]], move: Move) -> bool:
        alike = defaultdict(list)
        for world, hostile in worlds:
            after = self.step(world, move, hostile=hostile)
            if (verdict := self.verdict(after)) is False:
                return False
            if verdict is None:
                seen = after.view(self.question.seat), self.question.open and after.hands
                alike[seen].append((after, hostile))
        return all(
            any(self._passes_all(group, move) for move in group[0][0].legal_moves())
            for group in alike.values()
        )
