"""Reading a reported trick, checked against the deck."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import starmap
from typing import Any

from tutor.core.cards import Card, CardsLike
from tutor.core.deal import Game, TableRules
from tutor.core.errors import NotationError, TutorError, at
from tutor.core.tricks import Play
from tutor.files import fields
from tutor.files.deals import read_cards
from tutor.files.fill import unnamed_cards
from tutor.referee.seen import Refereeing, SeenTrick


def read_trick(
    game: str,
    cards: CardsLike,
    turn_ups: CardsLike | None = None,
    rules: Mapping[str, object] | TableRules | None = None,
    *,
    names: Iterable[str] | None = None,
    **claims: object,
) -> SeenTrick:
    """Read a trick so far. A missing turn-up is no error here: `.due` says which one it is."""
    with at(key="game"):
        known = fields.game(game)
        fields.one_of(known.id, Refereeing.games())
    with at(key="rules"):
        house = fields.house_rules(rules, known)
    # All of these are different cards of the deck: a turn-up taken in a switch goes to the
    # leader, who has played already, and the card placed is one that the leader held before.
    used: Counter[Card] = Counter()
    with at(key="cards"):
        played = read_cards(known, cards, used)
        if len(played) > max(known.hand_sizes):
            raise trick_size_error(known, len(played))
    with at(key="turn_ups"):
        turned = read_cards(known, () if turn_ups is None else turn_ups, used)
    claimed = set()
    for claim, truth in claims.items():
        with at(key=claim):
            if fields.yes_or_no(truth):
                claimed.add(claim)
    plays = tuple(starmap(Play, enumerate(played)))
    seen = SeenTrick(known, played, turned, house, _names(names), frozenset(claimed), plays)
    return Refereeing.of(known.id).lay_out(seen)


def replay_record(seen: SeenTrick) -> dict[str, Any]:
    """Keywords for `new_deal` whose moves end with this trick, with the same seats and the same result.

    With a hand in question they end on that player's turn, with the same cards of that hand legal.
    No turn-up may still be due.
    """
    hands = [[card] for card in seen.cards] + ([list(seen.hand)] if seen.hand else [])
    hands += [[] for _ in range(min(seen.game.hand_sizes) - len(hands))]
    spare = unnamed_cards(seen.game, (*seen.cards, *seen.turn_ups, *(seen.hand or ())))
    record: dict[str, Any] = {"game": seen.game.id}
    if any(seen.names):
        record["names"] = [*seen.names, *[""] * len(hands)][: len(hands)]
    return record | Refereeing.of(seen.game.id).replay(seen, hands, spare)


def trick_size_error(game: Game, count: int) -> TutorError:
    least, most = min(game.hand_sizes), max(game.hand_sizes)
    return TutorError("referee:trick-size", game=game.id, count=count, least=least, most=most)


def with_hand(seen: SeenTrick, hand: CardsLike, card: Card) -> SeenTrick:
    """Add the next player's hand to a partial trick. It still holds the card in question."""
    sizes = seen.game.hand_sizes
    if len(seen.cards) >= max(sizes):
        raise TutorError("referee:trick-full", most=max(sizes)).at(key="cards")
    with at(key="hand"):
        held = read_cards(seen.game, hand, Counter((*seen.cards, *seen.turn_ups)))
        if len(held) > (limit := sizes[max(len(seen.cards) + 1, min(sizes))]):
            raise NotationError("hand-too-long", count=len(held), limit=limit)
    if card not in held:
        raise TutorError("referee:not-in-hand", card=card).at(key="card")
    return replace(seen, hand=held)


def _names(names: Iterable[str] | None) -> tuple[str, ...]:
    found = []
    with at(key="names"):
        for number, name in enumerate(() if names is None else fields.items(names), 1):
            with at(entry=number):
                found.append(fields.name(name))
    return tuple(found)
