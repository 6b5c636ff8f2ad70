"""Flip-Switch events as sentences."""

from collections.abc import Iterator, Sequence

from tutor.core.cards import BENNY, Card
from tutor.core.events import Dealt, Event, applying
from tutor.games.flipswitch.engine import events
from tutor.games.flipswitch.engine.rules import (
    EXACT_SCORE,
    LEFT_BOWER,
    RIGHT_BOWER,
    RULES,
    TRICK_PENALTY,
    bower,
    ranking,
    score,
    score_rule,
)
from tutor.games.flipswitch.engine.trick import Play
from tutor.text.narration import Narration
from tutor.text.voice import Aside, Line, Voice, joined
from tutor.text.words import signed


class FlipSwitchNarration(Narration):
    def sentences(
        self, event: Event, voice: Voice, before: Event | None, after: Event | None
    ) -> Iterator[str]:
        match event:
            case Dealt(turn_up=Card() as card):
                message = "flipswitch-turn-up" if card.suit else "flipswitch-turn-up-joker"
                yield voice.say(message, card=card, trump=voice.suit(card.suit))
                yield voice.say("flipswitch-first", event.seat)
                yield Aside(voice.say("flipswitch-dealt", count=event.hand_size))
            case events.Bid():
                yield from _bid(event, voice)
            case events.Played():
                yield from _played(event, voice, after)
            case events.Duty():
                if not (isinstance(before, events.Played) and before.card is event.left_bower):
                    yield left_bower_reason(event, voice)
                if event.following:
                    legal = (*event.following, *event.jokers)
                    yield Aside(voice.say("flipswitch-choice", count=len(legal), cards=voice.cards(legal)))
            case events.SwitchDue():
                yield voice.say(
                    "flipswitch-switch-offered" if event.optional else "flipswitch-switch-due", event.seat
                )
            case events.Switched():
                yield voice.say("flipswitch-switched", event.seat, taken=event.taken, placed=event.placed)
                yield _trump(event.taken, event.placed, voice)
            case events.Flipped():
                yield from _flipped(event, voice)
            case events.Reread():
                # It can wait if it changes nothing: Benny leads, or the trick ends as it stood.
                ends_alike = isinstance(after, events.TrickWon) and event.winning == event.was_winning
                moot = event.winning.card is BENNY or (ends_alike and event.winning.seat != event.seat)
                yield from map(Aside, _reread(event, voice)) if moot else _reread(event, voice)
                own_card_leads = event.winning.seat == event.was_winning.seat == event.seat
                if not own_card_leads and not isinstance(after, events.TrickWon):
                    owned = voice.owned(event.winning.seat, event.winning.card)
                    still = event.winning == event.was_winning
                    winning = voice.say("flipswitch-winning", owned=owned, still=still)
                    yield Aside(winning) if still else winning
            case events.TrickWon():
                yield from _won(event, voice, before if isinstance(before, events.Reread) else None)
            case events.Scored():
                yield _score(event.bid, event.tricks, event.seat, voice)
            case _:
                raise TypeError(f"not an event of this game: {event!r}")

    def cited(self, event: Event, after: Event | None) -> tuple[str, ...]:
        match event:
            case events.TrickWon():
                return applying(
                    *(rule for rule in event.rules if RULES[rule] or rule in event.deciding), *event.deciding
                )
            case events.Reread():
                # While the trick goes on, the suit to follow matters whoever is winning.
                deciding = (
                    event.deciding
                    if isinstance(after, events.TrickWon)
                    else (*event.deciding, "led-suit-after-flip")
                )
                return tuple(rule for rule in event.rules if RULES[rule] or rule in deciding)
            case events.Switched() if event.placed.suit:  # the written rule covers it
                return tuple(rule for rule in event.rules if rule != "switch-details")
        return event.rules

    @staticmethod
    def refusal(duty: events.Duty, card: Card, allowed: Sequence[Card], voice: Voice) -> str:
        """Why a duty forbids `card`, naming the `allowed` cards that make it a duty."""
        bower = left_bower_reason(duty, voice) if duty.left_bower in (card, *allowed) else ""
        must = voice.say(
            "error-must-follow",
            duty.seat,
            jokers=bool(duty.jokers),
            card=card,
            allowed=voice.cards(allowed, "or"),
        )
        return joined([suit_reason(duty, voice), bower, must])


def suit_reason(duty: events.Duty, voice: Voice) -> str:
    """Why this is the suit to follow."""
    if duty.changed:
        why = "changed"
    elif duty.setting.suit != duty.suit:
        why = "left-bower"
    elif "led-suit-after-flip" in duty.rules:
        why = "untrumped"
    else:
        why = "after-clown" if "joker-lead" in duty.rules else "led"
    return voice.say(f"error-suit-{why}", suit=voice.suit(duty.suit), setting=duty.setting)


def left_bower_reason(duty: events.Duty, voice: Voice) -> str:
    """How a held Left Bower bears on the duty to follow, if it does."""
    if duty.left_bower is None:
        return ""
    return voice.say(
        "error-left-bower-follows" if duty.suit == duty.trump else "error-left-bower-leaves",
        owned=voice.owned(duty.seat, duty.left_bower),
        suit=voice.suit(duty.suit),
        trump=voice.suit(duty.trump),
    )


def _bid(event: events.Bid, voice: Voice) -> Iterator[str]:
    least = event.tricks == event.minimum > 0
    yield voice.say("flipswitch-bid-minimum" if least else "flipswitch-bid", event.seat, tricks=event.tricks)
    if event.total is not None:
        how = (
            "over" if event.total > event.hand_size else "under" if event.total < event.hand_size else "level"
        )
        total = voice.say(f"flipswitch-bids-{how}", total=event.total, tricks=event.hand_size)
        yield Aside(total) if how == "level" else total


def _played(event: events.Played, voice: Voice, after: Event | None) -> Iterator[str]:
    how: str = event.role
    if event.counts_as is None:
        how += "-benny" if event.card is BENNY else "-clown"
    elif how == "leads" and event.counts_as == event.trump and not event.bower:
        how = "leads-trump"
    elif how == "follows" and "led-suit-after-flip" in event.rules:
        how = "follows-after-flip"
    suits = {"suit": voice.suit(event.suit), "counts_as": voice.suit(event.counts_as)}
    yield voice.say(f"flipswitch-{how}", event.seat, card=event.card, **suits)
    if event.role == "joker":
        yield Aside(voice.say("flipswitch-joker-allowed"))
    if how == "joker-benny" and "joker-lead" in event.rules:
        yield voice.say("flipswitch-no-suit")
    if event.bower:
        rank = voice.say(f"flipswitch-is-{event.bower}-bower", trump=voice.suit(event.trump))
        named_next = isinstance(after, events.TrickWon) and after.card is event.card
        yield Aside(rank) if named_next else rank


def _trump(old: Card, new: Card, voice: Voice) -> str:
    how = "none" if new.suit is None else "same" if new.suit == old.suit else "new"
    return voice.say(f"flipswitch-trump-{how}", trump=voice.suit(new.suit))


def _flipped(event: events.Flipped, voice: Voice) -> Iterator[str]:
    new = event.new
    message = f"flipswitch-flip-{event.cause}"
    yield voice.say(message, event.seat, card=event.card, new=new or "", turned=new is not None)
    if new is not None:
        yield _trump(event.old, new, voice)
        if "one-flip" in event.rules:
            turned = new is event.card or new.suit is None
            yield Aside(voice.say("flipswitch-one-flip-turned" if turned else "flipswitch-one-flip-played"))


def _group(message: str, plays: Sequence[Play], voice: Voice, **values: str) -> str:
    """One sentence about several cards in the trick, or none about none."""
    if not plays:
        return ""
    cards = (
        voice.cards(play.card for play in plays) if plays[1:] else voice.owned(plays[0].seat, plays[0].card)
    )
    return voice.say(f"flipswitch-{message}", cards=cards, count=len(plays), **values)


def _reread(event: events.Reread, voice: Voice) -> Iterator[str]:
    suit = voice.suit(event.suit)
    out = (*event.demoted, *event.killed, *event.held_back)
    jacks = [play for play in event.bowers if play not in out]
    for card in dict.fromkeys(play.card for play in jacks):
        yield voice.say("flipswitch-now-bower", card=card, bower=bower(card, event.trump) or "none")
    if event.suit != event.old_suit:
        yield voice.say("flipswitch-suit-moved", suit=suit, old=voice.suit(event.old_suit))
    yield _group("killed", event.killed, voice)
    yield _group("demoted", event.demoted, voice)
    plain = _group("plain", event.plain, voice, suit=suit)
    yield plain if event.suit == event.old_suit else Aside(plain)  # the led jack has been told of
    yield _group("revived", event.revived, voice)
    yield _group("promoted", [play for play in event.promoted if play not in (*event.revived, *jacks)], voice)
    yield Aside(_group("kept", [play for play in event.kept if play not in jacks], voice))
    yield _group("held-back", event.held_back, voice)


def _won(event: events.TrickWon, voice: Voice, reread: events.Reread | None) -> Iterator[str]:
    if event.promoted:
        promoted = voice.say("flipswitch-won-promoted", trump=voice.suit(event.trump))
        yield Aside(promoted) if reread else promoted
    if event.how != "stranded":
        told = (*reread.demoted, *reread.killed, *reread.held_back) if reread else ()
        yield _group("won-barred", [play for play in event.barred if play not in told], voice)
        if old := [play.card for play in event.old_trumps if play not in (*told, *event.barred)]:
            fallen = voice.say("flipswitch-won-old-trumps", cards=voice.cards(old), count=len(old))
            yield Aside(fallen) if event.how == "trump" else fallen  # a trump has beaten them anyway
    values = {"card": event.card, "suit": voice.suit(event.suit), "bower": event.bower or "none"}
    yield voice.say(f"flipswitch-won-{event.how}", event.seat, **values)
    if event.tied:
        owned = voice.owned(event.tied.seat, event.tied.card)
        yield voice.say("flipswitch-won-tied", owned=owned, ties=event.ties)
    if event.how == "suit" and event.trump is None:
        yield Aside(voice.say("flipswitch-won-no-trump"))


def _score(bid: int, tricks: int, seat: int, voice: Voice) -> str:
    off = abs(tricks - bid)
    arithmetic = voice.say(
        f"flipswitch-{score_rule(bid, tricks)}",
        count=off,
        penalty=signed(-TRICK_PENALTY),
        sum=f"{EXACT_SCORE} − {TRICK_PENALTY}" if off == 1 else f"{EXACT_SCORE} − {off} × {TRICK_PENALTY}",
        points=signed(score(bid, tricks)),
    )
    return joined([voice.say("flipswitch-result", seat, bid=bid, tricks=tricks), arithmetic])


def score_line(bid: int, tricks: int, lang: str) -> Line:
    """The arithmetic of a score, in the second person."""
    return Line(_score(bid, tricks, 0, Voice(lang, you=0)), (score_rule(bid, tricks),))


def ranking_line(trump: str | None, lang: str) -> Line:
    """What the Bowers are under a trump suit, or under none."""
    voice = Voice(lang)
    if trump is None:
        return Line(voice.say("flipswitch-ranking-no-trump"), ("no-trump", "ranking"))
    text = voice.say(
        "flipswitch-ranking",
        trump=voice.suit(trump),
        right=RIGHT_BOWER[trump],
        left=LEFT_BOWER[trump],
        printed=voice.suit(LEFT_BOWER[trump].suit),
        cards=ranking(trump, trump),
    )
    return Line(text, ("bowers", "left-bower-suit"))
