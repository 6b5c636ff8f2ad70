"""Flip-Switch events, worked out from a trick on request so that plain play stays fast."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tutor.core.cards import BENNY, CLOWN, Card, Cards
from tutor.core.events import Event, TrickTaken, applying
from tutor.games.flipswitch.engine.rules import LEFT_BOWER, SUIT_UNDER, HouseRules, bower, is_trump, strength
from tutor.games.flipswitch.engine.rulings import deciding_winner
from tutor.games.flipswitch.engine.trick import (
    Play,
    Trick,
    barred,
    has_been_trump,
    is_open,
    old_trumps,
    playable,
    setting_card,
    strengths,
    suit_to_follow,
    winning_place,
)

Role = Literal["leads", "sets", "follows", "trumps", "discards", "joker", "free"]
Cause = Literal["twin", "joker", "declined", "last-card", "unswitched"]  # the last where the hand is unknown
How = Literal["benny", "trump", "suit", "clowns", "stranded"]


@dataclass(frozen=True, slots=True)
class Bid(Event):
    tricks: int
    minimum: int
    hand_size: int
    total: int | None  # of all bids, once the last is made


@dataclass(frozen=True, slots=True)
class Duty(Event):
    """What the suit to follow asks of a hand."""

    secret: ClassVar[bool] = True
    suit: str
    trump: str | None
    setting: Card
    changed: bool  # the suit to follow is no longer the one first set
    following: Cards  # the hand's cards of that suit; none if it is void
    jokers: Cards
    left_bower: Card | None  # held, and following only as a trump or excused only as one

    def matters_to(self, seat: int) -> bool:
        """What else an opponent could have played teaches nothing, unless a Left Bower decided it."""
        return seat == self.seat or self.left_bower is not None


@dataclass(frozen=True, slots=True)
class Played(Event):
    """A card, as it read at the moment of playing.

    "sets" is the first suited card after led Clowns; "free" has no suit to follow, after a Benny.
    """

    card: Card
    role: Role
    suit: str | None  # to follow, before this card
    counts_as: str | None
    trump: str | None
    bower: Literal["right", "left"] | None


@dataclass(frozen=True, slots=True)
class SwitchDue(Event):
    card: Card
    optional: bool


@dataclass(frozen=True, slots=True)
class Switched(Event):
    taken: Card
    placed: Card


@dataclass(frozen=True, slots=True)
class Flipped(Event):
    card: Card
    cause: Cause
    old: Card
    new: Card | None  # None when the stock is empty and `old` stays


@dataclass(frozen=True, slots=True)
class Reread(Event):
    """How a flip or switch changed the cards already in the trick."""

    trump: str | None
    demoted: Trick  # trumps that became discards
    plain: Trick  # led trumps that go on as a plain suit
    promoted: Trick  # cards that became trumps
    held_back: Trick  # cards of the new trump suit that a house rule keeps from winning
    killed: Trick  # trumps put out by old_trumps = "dead"
    kept: Trick  # earlier trumps that stay trumps, as the same suit came up
    old_suit: str | None  # to follow
    suit: str | None
    was_winning: Play
    winning: Play
    revived: Trick = ()  # those of `promoted` that were trumps earlier in this trick
    bowers: Trick = ()  # jacks that became a Bower, or the other Bower, or stopped being one
    deciding: tuple[str, ...] = ()  # the rulings that decide who is winning


@dataclass(frozen=True, slots=True)
class TrickWon(TrickTaken):
    """`how` is "stranded" when a house rule left no card able to win."""

    how: How
    suit: str | None
    trump: str | None
    bower: Literal["right", "left"] | None
    tied: Play | None  # an identical card that lost by its place
    ties: str
    promoted: bool  # the winner was not a trump all along
    old_trumps: Trick
    barred: Trick = ()  # cards as good as the winner or better, which a house rule put out
    deciding: tuple[str, ...] = ()  # the rulings that decide who wins


@dataclass(frozen=True, slots=True)
class Scored(Event):
    award: ClassVar[bool] = True

    bid: int
    tricks: int
    points: int


def _led_suit_moved(trick: Trick) -> tuple[bool, bool]:
    """Whether the setting card has changed its suit, and whether it has stopped being a trump."""
    card = setting_card(trick)
    if card is None:
        return False, False
    then = next(play.before.suit for play in trick if play.card is card)
    now = trick[-1].after.suit
    return SUIT_UNDER[then][card] != SUIT_UNDER[now][card], is_trump(card, then) and not is_trump(card, now)


def duty(seat: int, hand: tuple[Card, ...], trick: Trick) -> Duty:
    """For a trick that has a suit to follow."""
    suit, setting, trump = suit_to_follow(trick), setting_card(trick), trick[-1].after.suit
    assert suit is not None
    assert setting is not None
    left = LEFT_BOWER.get(trump)
    held = left if left is not None and left in hand and suit in (trump, left.suit) else None
    changed, untrumped = _led_suit_moved(trick)
    rules = applying(
        "follow-suit",
        (held is not None or setting is left) and "left-bower-suit",
        (changed or untrumped) and "led-suit-after-flip",
        trick[0].card is CLOWN and "joker-lead",
    )
    following = Cards(sorted({card for card in hand if SUIT_UNDER[trump][card] == suit}))
    jokers = Cards(sorted({card for card in hand if card.suit is None}))
    return Duty(rules, seat, suit, trump, setting, changed, following, jokers, held)


def of_card(trick: Trick, hand: tuple[Card, ...] = ()) -> list[Event]:
    """The trick's last card, played from `hand` if that is known."""
    earlier, (seat, card, turn_up, *_) = trick[:-1], trick[-1]
    trump, suit = turn_up.suit, suit_to_follow(earlier)
    counts_as, rank = SUIT_UNDER[trump][card], bower(card, trump)
    only_clowns = is_open(earlier)
    role: Role
    if not earlier:
        role = "leads"
    elif counts_as is None:
        role = "joker"
    elif suit is None:
        role = "sets" if only_clowns else "free"
    else:
        role = "follows" if counts_as == suit else "trumps" if counts_as == trump else "discards"
    bound = role in ("follows", "trumps", "discards")
    rules = applying(
        role == "leads" and "order",
        bound and "follow-suit",
        bound and any(_led_suit_moved(earlier)) and "led-suit-after-flip",
        role == "joker" and "joker-any-time",
        card is BENNY and "benny",
        card is CLOWN and "clown",
        (role in ("sets", "free") or (counts_as is None and only_clowns)) and "joker-lead",
        rank and "bowers",
        rank == "left" and (only_clowns or suit in (trump, card.suit)) and "left-bower-suit",
    )
    found: list[Event] = [Played(rules, seat, card, role, suit, counts_as, trump, rank)]
    if suit and hand:
        asked = duty(seat, hand, earlier)
        if asked.left_bower or len(playable(hand, earlier)) < len(hand):
            found.append(asked)
    return found


def switch_due(lead: Play, optional: bool) -> SwitchDue:
    return SwitchDue(("switch" if lead.card.suit else "joker-switch",), lead.seat, lead.card, optional)


def of_effect(trick: Trick, house: HouseRules, *, declined: bool = False) -> list[Event]:
    """The flip or switch of the trick's last card, and what it did to the trick."""
    seat, card, old, new, effect = trick[-1]
    if effect is None:
        return []
    no_trump = new.suit is None and "no-trump"
    event: Event
    if effect == "switch":
        rule = "switch" if card.suit else "joker-switch"
        event = Switched(applying(rule, "switch-details", no_trump), seat, old, new)
    else:
        led_twin = card is old and len(trick) == 1
        rules = applying(
            "twin-flip" if card.suit else "joker-flip",
            led_twin and "switch-details",
            effect == "empty" and "empty-stock",
            # A joker that is also the twin, or a turned twin or joker, might suggest a second flip.
            effect == "flip"
            and ((card is old and not card.suit) or new is card or not new.suit)
            and "one-flip",
            no_trump or (old.suit is None and "no-trump"),
        )
        cause: Cause = "twin" if card.suit else "joker"
        if led_twin:
            cause = "declined" if declined else "last-card"
        event = Flipped(rules, seat, card, cause, old, new if effect == "flip" else None)
    reread = _reread(trick, house) if effect != "empty" else None
    return [event, reread] if reread else [event]


def _reread(trick: Trick, house: HouseRules) -> Reread | None:
    last = trick[-1]
    unflipped = (*trick[:-1], last._replace(after=last.before, effect=None))
    old, new = last.before.suit, last.after.suit
    was, now, out = strengths(unflipped, house), strengths(trick, house), barred(trick, house)
    groups: dict[str, list[Play]] = {
        name: [] for name in ("demoted", "plain", "promoted", "held_back", "killed", "kept")
    }
    for place, play in enumerate(trick):
        before, after = is_trump(play.card, old), is_trump(play.card, new)
        earlier = place < len(trick) - 1
        if before and was[place] and out.get(place) == "old_trumps":
            groups["killed"].append(play)
        elif before and was[place] and not after:
            groups["plain" if now[place] else "demoted"].append(play)
        elif after and not before:
            groups["promoted" if now[place] else "held_back"].append(play)
        elif before and after and earlier and now[place]:
            groups["kept"].append(play)
    old_suit, suit = suit_to_follow(unflipped), suit_to_follow(trick)
    was_winning, winning = trick[winning_place(unflipped, house)], trick[winning_place(trick, house)]
    if not any(groups.values()) and old_suit == suit and was_winning is winning:
        return None
    lost = [play for name in ("demoted", "plain", "killed") for play in groups[name] if play is not last]
    demoted = any(play in groups["demoted"] or play in groups["killed"] for play in lost)
    details = groups["killed"] or groups["kept"] or (lost and (not last.card.suit or groups["plain"]))
    holding = {out.get(trick.index(play)) for play in groups["held_back"]}
    bowers = tuple(play for play in trick if bower(play.card, old) != bower(play.card, new))
    rules = applying(
        demoted and "old-trumps",
        (bool(details) or "old_trumps" in holding) and "old-trumps-details",
        bool(groups["promoted"] or "promotion" in holding or last in groups["demoted"]) and "promotion",
        bool(groups["plain"] or old_suit != suit) and "led-suit-after-flip",
        bool(bowers) and "bowers",
    )
    changes = {name: tuple(plays) for name, plays in groups.items()}
    return Reread(
        rules,
        last.seat,
        new,
        old_suit=old_suit,
        suit=suit,
        was_winning=was_winning,
        winning=winning,
        revived=tuple(play for play in groups["promoted"] if has_been_trump(trick, trick.index(play))),
        bowers=bowers,
        deciding=deciding_winner(trick, house),
        **changes,
    )


def trick_won(trick: Trick, house: HouseRules) -> TrickWon:
    place, values = winning_place(trick, house), strengths(trick, house)
    winner, trump = trick[place], trick[-1].after.suit
    card, rank = winner.card, bower(winner.card, trump)
    how: How
    if card.suit is None:
        how = "benny" if card is BENNY else "clowns"
    else:
        how = "stranded" if not values[place] else "trump" if is_trump(card, trump) else "suit"
    rivals = [play for play, value in zip(trick, values, strict=True) if value and play is not winner]
    twins = [
        play for play in (trick if how == "clowns" else rivals) if play.card is card and play is not winner
    ]
    promoted = how == "trump" and not all(is_trump(card, play.before.suit) for play in trick[place:])
    suited = how in ("trump", "suit", "stranded")
    fallen = tuple(trick[old] for old in old_trumps(trick, house) if old != place) if suited else ()
    out = barred(trick, house) if suited else {}
    led = suit_to_follow(trick)
    robbed = [p for p in out if p != place and strength(trick[p].card, trump, led) >= max(values[place], 1)]
    # The written rule demotes the trumps of earlier players; a twin that falls by its own flip is our ruling.
    twin_fell = [
        play for play in fallen if play.card is play.before and not is_trump(play.card, play.after.suit)
    ]
    rules = applying(
        "benny" if how == "benny" else "clown" if how == "clowns" else "trick-winner",
        bool(twins) and "identical-cards",
        how == "trump" and "turn-up",
        how == "trump" and rank and "bowers",
        how == "suit" and bool(rivals) and "ranking",
        suited and trump is None and "no-trump",
        how == "suit" and trick[0].card is CLOWN and "joker-lead",
        how == "suit" and any(_led_suit_moved(trick)) and "led-suit-after-flip",
        len(fallen) > len(twin_fell) and "old-trumps",
        "old_trumps" in out.values() and "old-trumps-details",
        (promoted or bool(twin_fell) or any(out[p] == "promotion" for p in robbed)) and "promotion",
    )
    return TrickWon(
        rules,
        winner.seat,
        card,
        how,
        led,
        trump,
        rank if how == "trump" else None,
        twins[0] if twins else None,
        house.ties,
        promoted,
        fallen,
        tuple(trick[p] for p in sorted(robbed)),
        deciding_winner(trick, house),
    )


def rules_at_stake(duty: Duty, hand: tuple[Card, ...], card: Card) -> tuple[str, ...]:
    """The rules without any one of which the duty would allow `card`, the narrowest first."""
    # By the printed suits the card follows, or the hand is void.
    printed = [held for held in hand if held.suit == duty.setting.suit]
    by_print = not printed or card in printed
    rules = [rule for rule in duty.rules[::-1] if rule != "left-bower-suit" or by_print]
    return applying(*rules, "left-bower-suit" in rules and "bowers", duty.trump is None and "no-trump")
