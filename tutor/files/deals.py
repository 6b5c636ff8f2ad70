"""The deal record: from a file or keywords to a deal, and back."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from tutor.core.cards import Card, Cards, CardsLike, check_in_deck, parse_cards
from tutor.core.chance import fresh_seed
from tutor.core.deal import Deal, Game, Setup
from tutor.core.errors import NotationError, at
from tutor.core.moves import Move, parse_moves
from tutor.files import fields
from tutor.files.fill import Effort, fill
from tutor.files.transcripts import from_moves

FORMAT = 1
DEPTH = 3  # the table, its hands, a hand's cards
DEFAULT_PLAYERS = 4
KEYS = (
    *("format", "kind", "game", "players", "names", "hands", "stock"),
    *("hand_size", "bidding", "leader", "seed", "moves", "rules"),
)


def new_deal(
    game: str,
    *,
    players: int | None = None,
    names: Iterable[str] | None = None,
    hands: Iterable[CardsLike] | None = None,
    stock: CardsLike | None = None,
    hand_size: int | None = None,
    bidding: bool | None = None,
    leader: int | None = None,
    seed: int | None = None,
    moves: str | Iterable[Move | Card | str] | None = None,
    rules: Mapping[str, object] | None = None,
    **other: object,
) -> Deal:
    """Start a deal. The keywords are the deal file's keys.

    Args:
        game: "flipswitch" or "tikkipokka".
        players: How many seats; by default as many as `hands` or `names`, or else 4.
        names: A name for each seat, clockwise from seat 0.
        hands: Each seat's cards, as in "AS 10H". Missing cards are filled in by the seed.
        stock: The stock's cards from the top. In Flip-Switch it begins with the turn-up, which `Deal.stock`
            leaves out: to copy a deal, use `new_deal(**deal.record())`.
        hand_size: Cards each, for a short Flip-Switch deal with no minimum bid.
        bidding: False for a Flip-Switch deal without bids or a score.
        leader: The seat that acts first; by default 0.
        seed: Fixes the shuffle. With neither this nor `hands`, the deal is random.
        moves: Moves to make at once. With no `hands`, each card goes to the seat that plays it.
        rules: House rules, such as `{"promotion": False}`.

    Returns:
        The `Deal` after those moves.

    Example:
        >>> new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2).legal_moves()
        (bid 0, bid 1, bid 2)
    """
    record = {"game": game, "players": players, "names": names, "hands": hands, "stock": stock}
    options = {"hand_size": hand_size, "bidding": bidding, "leader": leader, "moves": moves, "rules": rules}
    given: dict[str, object] = {
        key: value for key, value in (record | options | {"seed": seed}).items() if value is not None
    }
    given |= other
    if fields.peek(given, "hands") is None and fields.peek(given, "seed") is None:
        given["seed"] = fresh_seed()
    return from_record(given)


def from_record(typed: object, effort: Effort | None = None) -> Deal:
    """The deals of one file share an `effort`."""
    game, named, hand_size, record = read_setup(typed)
    seed = fields.seed(record.get("seed", 0))
    with at(key="moves"):
        moves = parse_moves(record.get("moves", ()))
        known = {card for cards in (*named.hands, named.stock) for card in cards}
        for number, move in enumerate(moves, 1):
            for card in move.cards:
                with at(entry=number):
                    check_in_deck(card, game.deck, game.id)
                    if "hands" in record and card not in known:
                        raise NotationError("move-unnamed-card", card=card)
        deal_out = fill if "hands" in record else from_moves
        return deal_out(named, hand_size, moves, seed, effort or Effort())


def read_setup(typed: object) -> tuple[Game, Setup, int, dict[str, Any]]:
    """A record's game, its setup with only the named cards, its hand size, and the record with clean keys."""
    fields.kind_of(typed, "deal")
    fields.check_format(typed, FORMAT)
    fields.check_depth(typed, DEPTH)
    record = fields.table(typed, KEYS)
    _check_order(record)
    typed_game = fields.required(record, "game")
    with at(key="game"):
        game = fields.game(typed_game)
    names, typed_hands = _seats(game, record)
    hand_size, bidding = _practice(game, record, len(names))
    used: Counter[Card] = Counter()
    hands = []
    for number, hand in enumerate(typed_hands, 1):
        with at(key="hands", entry=number):
            hands.append(read_cards(game, hand, used))
            if len(hands[-1]) > hand_size:
                raise NotationError("hand-too-long", count=len(hands[-1]), limit=hand_size)
    with at(key="stock"):
        stock = read_cards(game, record.get("stock", ""), used)
        if len(stock) > (room := len(game.deck) - hand_size * len(names)):
            raise NotationError("stock-too-long", count=len(stock), limit=room)
    with at(key="leader"):
        leader = fields.whole_number(record.get("leader", 0), 0, len(names) - 1)
    with at(key="rules"):
        rules = fields.house_rules(record.get("rules"), game)
    setup = Setup(game, tuple(hands), stock, names, leader, "hand_size" in record, bidding, rules)
    return game, setup, hand_size, record


def _check_order(record: dict[str, Any]) -> None:
    if isinstance(rules := record.get("rules"), Mapping) and (key := fields.stray_key(rules, KEYS)):
        raise NotationError("key-under-rules", key=key).at(key=key)


def _seats(game: Game, record: dict[str, Any]) -> tuple[tuple[str, ...], list[Any]]:
    """A name and a typed hand for each player."""
    least, most = min(game.hand_sizes), max(game.hand_sizes)
    players = None
    if "players" in record:
        with at(key="players"):
            players = fields.whole_number(record["players"], least, most)
    lists = {}
    for key in ("hands", "names"):
        if key in record:
            with at(key=key):
                lists[key] = fields.items(record[key])
                count = len(lists[key])
                if players is not None and count != players:
                    raise NotationError("seats-differ", count=count, players=players)
                if not least <= count <= most:
                    raise NotationError("player-count", game=game.id, count=count, least=least, most=most)
                players = count
    blanks = [""] * (players or min(max(DEFAULT_PLAYERS, least), most))
    names = []
    for number, name in enumerate(lists.get("names", blanks), 1):
        with at(key="names", entry=number):
            names.append(fields.name(name))
    return tuple(names), lists.get("hands", blanks)


def _practice(game: Game, record: dict[str, Any], players: int) -> tuple[int, bool]:
    """The hand size, and whether there are bids."""
    for key in ("hand_size", "bidding"):
        if key in record and key not in game.deal_keys:
            raise NotationError("not-in-game", key=key, game=game.id).at(key=key)
    with at(key="hand_size"):
        most = (len(game.deck) - 1) // players  # one card must be left to turn up
        hand_size = fields.whole_number(record.get("hand_size", game.hand_sizes[players]), 1, most)
    with at(key="bidding"):
        return hand_size, fields.yes_or_no(record.get("bidding", True))


def read_cards(game: Game, typed: object, used: Counter[Card]) -> Cards:
    """Read cards that the deck can still supply, and count them into `used`."""
    cards = parse_cards(typed)
    for number, card in enumerate(cards, 1):
        with at(word=number):
            check_in_deck(card, game.deck, game.id)
            used[card] += 1
            if used[card] > (copies := game.deck.count(card)):
                raise NotationError("card-too-often", card=card, copies=copies)
    return cards


def to_record(deal: Deal) -> dict[str, Any]:
    """A record that names every card, and so needs no seed."""
    return {"format": FORMAT} | deal.record()
