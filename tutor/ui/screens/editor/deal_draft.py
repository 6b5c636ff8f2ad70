"""A deal being built: the cards that its author placed, and those that chance filled in."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, takewhile
from typing import Any, Self

from tutor.core.cards import Card, Cards
from tutor.core.chance import fresh_seed
from tutor.core.deal import Deal, TableRules
from tutor.core.errors import NotationError
from tutor.files import deals, fields
from tutor.registry import FIRST_GAME, GAMES

STOCK = -1  # the row after the hands
_EMPTY = (Cards(),) * (deals.DEFAULT_PLAYERS + 1)


def short_seed() -> int:
    """Short enough to read out to a class."""
    return fresh_seed() % 100_000


@dataclass(frozen=True)
class DealDraft:
    """Always sound, though it may have gaps. A row is a hand or the stock: placed cards, then filled ones."""

    game: str = FIRST_GAME
    names: tuple[str, ...] = ("",) * deals.DEFAULT_PLAYERS
    placed: tuple[Cards, ...] = _EMPTY
    filled: tuple[Cards, ...] = _EMPTY
    hand_size: int | None = None  # of a practice deal
    scored: bool = True
    leader: int = 0
    rules: TableRules = GAMES[FIRST_GAME].usual_rules
    seed: int = 0

    @classmethod
    def read(cls, record: object) -> Self:
        """A deal record's setup, with the cards that it names."""
        _, setup, size, clean = deals.read_setup(record)
        return cls(
            setup.game.id,
            setup.names,
            (*setup.hands, setup.stock),
            (Cards(),) * (len(setup.hands) + 1),
            size if setup.practice else None,
            setup.scored,
            setup.leader,
            setup.rules,
            fields.seed(clean.get("seed", 0)),
        )

    def record(self) -> dict[str, Any]:
        """A deal record that names the placed cards."""
        *hands, stock = map(str, self.placed)
        record = {"game": self.game, "names": list(self.names), "hands": hands, "stock": stock}
        options = {"hand_size": self.hand_size, "bidding": None if self.scored else False}
        rules = self.rules.changed()
        return record | options | {"leader": self.leader, "seed": self.seed, "rules": rules}

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def rows(self) -> tuple[int, ...]:
        return (*range(self.players), STOCK)

    @property
    def largest_hand(self) -> int:
        return (len(GAMES[self.game].deck) - 1) // self.players  # one card must be left to turn up

    def room(self, row: int) -> int:
        game = GAMES[self.game]
        size = self.hand_size or game.hand_sizes[self.players]
        return len(game.deck) - size * self.players if row == STOCK else size

    def gaps(self, row: int) -> int:
        return self.room(row) - len(self.placed[row]) - len(self.filled[row])

    @property
    def whole(self) -> bool:
        return not any(map(self.gaps, self.rows))

    @property
    def left(self) -> Counter[Card]:
        """The cards not placed. One that was only filled in can still be taken."""
        return Counter(GAMES[self.game].deck) - Counter(chain(*self.placed))

    @cached_property
    def start(self) -> Deal:
        """The deal before its first move, with any gaps filled by the seed."""
        held = tuple(Cards(own + more) for own, more in zip(self.placed, self.filled, strict=True))
        return deals.from_record(replace(self, placed=held).record())

    def filled_as(self, deal: Deal) -> Self:
        """With the rest of each row as in `deal`, whose rows begin with the placed cards."""
        rows = (*deal.setup.hands, deal.setup.stock)
        rest = (Cards(row[len(own) :]) for row, own in zip(rows, self.placed, strict=True))
        return replace(self, filled=tuple(rest))

    def as_shown(self, deal: Deal) -> Self:
        """For a deal written down without hands: the cards that its moves have shown count as placed."""
        named: list[Counter[Card]] = [Counter() for _ in deal.hands]
        for _, seat, move in deal.turns():
            named[seat].update(move.cards)

        def shown(hand: Cards, cards: Counter[Card]) -> Cards:
            places = takewhile(lambda at: hand[: at + 1].count(hand[at]) <= cards[hand[at]], range(len(hand)))
            return Cards(hand[at] for at in places)

        top = Cards(deal.setup.stock[: max(deal.drawn, len(self.placed[STOCK]))])
        return replace(self, placed=(*map(shown, deal.setup.hands, named), top)).filled_as(deal)

    def reopened(self, deal: Deal) -> Self:
        """A saved deal names its whole stock. What lies below the cards that were drawn is chance's again."""
        if not self.whole:
            return self.filled_as(deal)
        top = Cards(self.placed[STOCK][: deal.drawn])
        return replace(self, placed=(*self.placed[:STOCK], top)).filled_as(deal)

    def holder(self, card: Card, besides: int) -> int | None:
        """Another row in which the card has been placed; the stock before a hand."""
        return next((row for row in reversed(self.rows) if row != besides and card in self.placed[row]), None)

    def completed(self) -> Self:
        return self.filled_as(self.start)

    def unfilled(self) -> Self:
        return replace(self, filled=(Cards(),) * len(self.placed))

    def shuffled(self, seed: int) -> Self:
        return replace(self.unfilled(), seed=seed).completed()

    def with_cards(self, row: int, typed: object) -> Self:
        """With these as a row's placed cards. Raises if the deck or the row cannot take them."""
        used = Counter(chain(*self.placed)) - Counter(self.placed[row])
        cards = deals.read_cards(GAMES[self.game], typed, used)
        if len(cards) > self.room(row):
            code = "stock-too-long" if row == STOCK else "hand-too-long"
            raise NotationError(code, count=len(cards), limit=self.room(row))
        placed, filled = list(self.placed), list(self.filled)
        # A card that the row had by chance is the copy that it keeps.
        rest = list(filled[row])
        for card in (Counter(cards) - Counter(placed[row])).elements():
            if card in rest:
                rest.remove(card)
        placed[row] = cards
        filled[row] = Cards(rest)
        return replace(self, placed=tuple(placed), filled=tuple(filled))._fitted()

    def cleared(self, row: int) -> Self:
        placed, filled = list(self.placed), list(self.filled)
        placed[row] = filled[row] = Cards()
        return replace(self, placed=tuple(placed), filled=tuple(filled))

    def with_name(self, seat: int, typed: str) -> Self:
        return replace(self, names=(*self.names[:seat], fields.name(typed), *self.names[seat + 1 :]))

    def with_players(self, players: int) -> Self:
        def seated(rows: tuple[Cards, ...]) -> tuple[Cards, ...]:
            return (*(rows[:STOCK] + (Cards(),) * players)[:players], rows[STOCK])

        draft = replace(
            self,
            names=(self.names + ("",) * players)[:players],
            placed=seated(self.placed),
            filled=seated(self.filled),
            leader=self.leader if self.leader < players else 0,
        )
        return draft.with_hand_size(self.hand_size and min(self.hand_size, draft.largest_hand))

    def with_hand_size(self, size: int | None) -> Self:
        return replace(self, hand_size=size)._fitted()

    def with_game(self, game: str, earlier: "DealDraft | None" = None) -> Self:
        """With the settings that only that game has as in its `earlier` draft."""
        own = earlier or DealDraft(rules=GAMES[game].usual_rules)
        draft = replace(
            self.unfilled(), game=game, hand_size=own.hand_size, scored=own.scored, rules=own.rules
        )
        counts = GAMES[game].hand_sizes
        return draft.with_players(max(min(counts), min(self.players, max(counts))))

    def _fitted(self) -> Self:
        """Without the cards that the deck or their row has no room for. Placed ones go last."""
        deck, room = Counter(GAMES[self.game].deck), {row: self.room(row) for row in self.rows}

        def fit(rows: tuple[Cards, ...]) -> tuple[Cards, ...]:
            kept: dict[int, list[Card]] = {row: [] for row in room}
            for row, cards in kept.items():
                for card in rows[row]:
                    if deck[card] and room[row]:
                        deck[card] -= 1
                        room[row] -= 1
                        cards.append(card)
            return tuple(map(Cards, kept.values()))

        placed = fit(self.placed)
        return replace(self, placed=placed, filled=fit(self.filled))

    def saved(self) -> list[Any]:
        return [self.record(), [str(row) for row in self.filled]]

    @classmethod
    def restore(cls, saved: Any) -> Self:
        draft = cls.read(saved[0])
        filled = tuple(deals.read_cards(GAMES[draft.game], row, Counter()) for row in saved[1])
        return replace(draft, filled=filled)._fitted()
