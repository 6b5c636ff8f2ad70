"""One trick as people report it: read and checked against the deck."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tutor.core.cards import Card, Cards, CardsLike, parse_card
from tutor.core.deal import Game
from tutor.core.errors import NotationError, TutorError, at
from tutor.files import fields
from tutor.files.deals import read_cards
from tutor.games.flipswitch.engine import trick as flipswitch
from tutor.games.flipswitch.engine.rules import HouseRules
from tutor.games.flipswitch.referee.layout import Due, lay_out
from tutor.games.tikkipokka.engine import rules as tikkipokka


@dataclass(frozen=True, slots=True)
class SeenTrick:
    """A trick, whole or partial. A card's place in it is its seat, so seat 0 leads."""

    game: Game
    cards: Cards
    turn_ups: Cards
    house: HouseRules
    names: tuple[str, ...]
    plays: flipswitch.Trick = ()  # Flip-Switch only; they stop short of a play whose turn-up is due
    due: Due | None = None
    hand: Cards | None = None  # of the next player, when a card of theirs is in question

    @property
    def plain_plays(self) -> tikkipokka.Trick:
        """Each seat and its card, which is all that a Tikkipokka play holds."""
        return tuple(tikkipokka.Play(seat, card) for seat, card in enumerate(self.cards))

    def playable(self, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        if self.game.id == "flipswitch":
            return flipswitch.playable(hand, self.plays)
        return tikkipokka.playable(hand, self.plain_plays)

    def check_turn_ups(self) -> None:
        if self.due is not None:
            with at(key="turn_ups"):
                number = (self.due.place or 0) + 1
                raise TutorError(_DUE_CODES[self.due.how], number=number, card=self.due.card)


_DUE_CODES = {"first": "referee:first-due", "flip": "referee:flip-due", "place": "referee:place-due"}


def read_trick(
    game: str,
    cards: CardsLike,
    turn_ups: CardsLike | None = None,
    rules: Mapping[str, object] | HouseRules | None = None,
    *,
    names: Iterable[str] | None = None,
    stock_ran_out: bool = False,
    leader_flipped: bool = False,
) -> SeenTrick:
    """Read a trick so far. A missing turn-up is no error here: `.due` says which one it is."""
    with at(key="game"):
        known = fields.game(game)
    with at(key="rules"):
        house = fields.house_rules(rules, known)
        house = house if isinstance(house, HouseRules) else HouseRules()
    # All of these are different cards of the deck: a turn-up taken in a switch goes to the
    # leader, who has played already, and the card placed is one that the leader held before.
    used: Counter[Card] = Counter()
    with at(key="cards"):
        played = read_cards(known, cards, used)
        if len(played) > max(known.hand_sizes):
            raise trick_size_error(known, len(played))
    with at(key="turn_ups"):
        if known.id != "flipswitch" and turn_ups:
            raise NotationError("not-in-game", key="turn_ups", game=known.id)
        turned = read_cards(known, () if turn_ups is None else turn_ups, used)
    seen = SeenTrick(known, played, turned, house, _names(names))
    if known.id != "flipswitch":
        return seen
    with at(key="stock_ran_out"):
        stock_ran_out = fields.yes_or_no(stock_ran_out)
    with at(key="leader_flipped"):
        leader_flipped = fields.yes_or_no(leader_flipped)
    plays, due = lay_out(played, turned, stock_ran_out=stock_ran_out, leader_flipped=leader_flipped)
    needed = 1 + sum(play.effect in ("flip", "switch") for play in plays)
    if len(turned) > needed:
        with at(key="turn_ups", word=needed + 1):
            raise TutorError("referee:turn-up-spare", card=turned[needed])
    return replace(seen, plays=plays, due=due)


def trick_size_error(game: Game, count: int) -> TutorError:
    least, most = min(game.hand_sizes), max(game.hand_sizes)
    return TutorError("referee:trick-size", game=game.id, count=count, least=least, most=most)


def with_hand(seen: SeenTrick, hand: CardsLike, card: Card | str) -> tuple[SeenTrick, Card]:
    """Add the next player's hand to a partial trick, and read the card played from it."""
    sizes = seen.game.hand_sizes
    if len(seen.cards) >= max(sizes):
        with at(key="cards"):
            raise TutorError("referee:trick-full", most=max(sizes))
    with at(key="hand"):
        held = read_cards(seen.game, hand, Counter((*seen.cards, *seen.turn_ups)))
        if len(held) > (limit := sizes[max(len(seen.cards) + 1, min(sizes))]):
            raise NotationError("hand-too-long", count=len(held), limit=limit)
    with at(key="card"):
        if (card := parse_card(card)) not in held:
            raise TutorError("referee:not-in-hand", card=card)
    return replace(seen, hand=held), card


def _names(names: Iterable[str] | None) -> tuple[str, ...]:
    found = []
    with at(key="names"):
        for number, name in enumerate(() if names is None else fields.items(names), 1):
            with at(entry=number):
                found.append(fields.name(name))
    return tuple(found)
