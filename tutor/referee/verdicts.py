"""Verdicts for people playing with real cards: who won this trick, and was that card legal?"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from html import escape

from tutor.core.cards import Card, Cards, CardsLike
from tutor.core.errors import NotationError, at
from tutor.core.events import Event, applying
from tutor.games.flipswitch.engine import events as flipswitch
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, HouseRules
from tutor.games.flipswitch.engine.trick import Play, suit_to_follow
from tutor.games.flipswitch.narration import refusal, suit_reason
from tutor.games.flipswitch.referee.layout import Due, Rival, rivals
from tutor.games.tikkipokka.engine import events as tikkipokka
from tutor.games.tikkipokka.engine.rules import Play as PlainPlay
from tutor.games.tikkipokka.narration import refusal as plain_refusal
from tutor.referee.replays import replay_record
from tutor.referee.tricks import SeenTrick, read_trick, trick_size_error, with_hand
from tutor.text.catalogue import language
from tutor.text.narration import rules_of, tell
from tutor.text.voice import Line, Voice, joined
from tutor.text.words import listed, rule_title

__all__ = [
    "CardVerdict",
    "Due",
    "SeenTrick",
    "Verdict",
    "judge_card",
    "judge_trick",
    "read_trick",
    "replay_record",
]

# The ruling that each house rule reads the other way.
_RULING_OF = {"promotion": "promotion", "old_trumps": "old-trumps-details", "ties": "identical-cards"}


@dataclass(frozen=True, slots=True)
class Verdict:
    """Who won a trick, counted from 0 in the order of play, by which rules, and why in words."""

    winner: int
    rules: tuple[str, ...]
    text: str
    _lines: tuple[Line, ...] = field(repr=False)  # the winner, how it came about, the rulings, house rules
    _rulings: tuple[str, ...] = field(repr=False)
    _rivals: tuple[Rival, ...] = field(repr=False)
    _seen: SeenTrick = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f'<p class="tex2jax_ignore mathjax_ignore">{escape(self.text)}</p>'


@dataclass(frozen=True, slots=True)
class CardVerdict:
    legal: bool
    allowed: Cards  # the hand's legal cards, each once
    lines: tuple[Line, ...]  # yes or no, why, the rulings
    rules: tuple[str, ...]
    rulings: tuple[str, ...]
    seen: SeenTrick


def judge_trick(
    game: str,
    cards: CardsLike,
    *,
    turn_ups: CardsLike | None = None,
    rules: Mapping[str, object] | HouseRules | None = None,
    lang: str = "en",
    names: Iterable[str] | None = None,
    stock_ran_out: bool = False,
    leader_flipped: bool = False,
) -> Verdict:
    """Judge one whole trick from its cards, in the order they were played.

    `turn_ups` is the first turn-up, then each card flipped or placed. With `stock_ran_out`, flips
    beyond the last of them turn nothing. With `leader_flipped`, a led twin was a flip and not a
    switch: the switch was declined, or it was the last card in hand.
    """
    seen = read_trick(
        game, cards, turn_ups, rules, names=names, stock_ran_out=stock_ran_out, leader_flipped=leader_flipped
    )
    if len(seen.cards) not in seen.game.hand_sizes:
        with at(key="cards"):
            raise trick_size_error(seen.game, len(seen.cards))
    if seen.names and len(seen.names) != len(seen.cards):
        with at(key="names"):
            raise NotationError("seats-differ", count=len(seen.names), players=len(seen.cards))
    seen.check_turn_ups()
    voice = Voice(language(lang), seen.names)
    won: Event
    if seen.game.id == "flipswitch":
        won = flipswitch.trick_won(seen.plays, seen.house)
        headline = Line(voice.say("referee-winner", won.seat, card=seen.cards[won.seat]), ())
        lines = [headline, _start(seen, voice), *_tell([*_course(seen), won], seen, voice)]
        others = tuple(rivals(seen.plays, seen.house))
    else:
        won, others = tikkipokka.trick_won(seen.plain_plays, 1), ()
        lines = list(_tell([won], seen, voice))
    rival_lines = [_rival(rival, seen, voice) for rival in others]
    cited = rules_of([*lines, *rival_lines])
    basis = _basis(cited, seen, voice)
    lines += [basis, *rival_lines]
    text = joined(line.text for line in lines)
    return Verdict(won.seat, cited, text, tuple(lines), basis.rules, others, seen)


def _tell(events: Iterable[Event], seen: SeenTrick, voice: Voice) -> tuple[Line, ...]:
    return tell(events, seen.game.id, seen.names, voice.lang)


def _start(seen: SeenTrick, voice: Voice) -> Line:
    card = seen.turn_ups[0]
    text = voice.say(
        "referee-start" if card.suit else "referee-start-joker", card=card, trump=voice.suit(card.suit)
    )
    return Line(text, applying("turn-up", card.suit is None and "no-trump"))


def _course(seen: SeenTrick) -> Iterator[Event]:
    """The plays that changed the trick. Nothing is said of the hands, which nobody has shown."""
    for count, play in enumerate(seen.plays, 1):
        trick = seen.plays[:count]
        played = flipswitch.of_card(trick)[0]
        assert isinstance(played, flipswitch.Played)
        led_twin = count == 1 and play.card is play.before
        may_decline = play.card.suit is None or seen.house.switch == "may"
        if led_twin or play.card.suit is None or played.role == "sets":
            # Who leads is given, not judged.
            yield replace(played, rules=tuple(rule for rule in played.rules if rule != "order"))
        if play.effect == "switch":
            yield flipswitch.switch_due(play, may_decline)
        yield from flipswitch.of_effect(trick, seen.house, declined=may_decline)


def _basis(rules: Iterable[str], seen: SeenTrick, voice: Voice) -> Line:
    """Which of the rules are our rulings."""
    rulings = tuple(rule for rule in rules if not seen.game.rules[rule])
    message = "referee-rulings" if rulings else "referee-written"
    titles = [
        voice.phrase("whistle-quoted", title=rule_title(seen.game.id, rule, voice.lang)) for rule in rulings
    ]
    return Line(voice.say(message, count=len(rulings), rules=listed(titles, voice.lang)), rulings)


def _rival(rival: Rival, seen: SeenTrick, voice: Voice) -> Line:
    readings = []
    for option in rival.options:
        is_rival = getattr(rival.rules, option) != HOUSE_RULES[option][0]
        label = voice.phrase(f"title-option-{option}-{'rival' if is_rival else 'default'}")
        message = f"referee-reading-{option.replace('_', '-')}"
        readings.append(voice.phrase(message, option=label, rival=is_rival))
    owned = voice.owned(rival.place, seen.cards[rival.place])
    text = voice.say("referee-rival", readings=listed(readings, voice.lang), owned=owned)
    return Line(text, tuple(_RULING_OF[option] for option in rival.options))


def judge_card(
    game: str,
    hand: CardsLike,
    card: Card | str,
    trick: CardsLike = (),
    turn_ups: CardsLike | None = None,
    rules: Mapping[str, object] | HouseRules | None = None,
    lang: str = "en",
    *,
    names: Iterable[str] | None = None,
    stock_ran_out: bool = False,
    leader_flipped: bool = False,
) -> CardVerdict:
    """Judge a card from `hand`, which still holds it, after the cards and turn-ups of `trick`."""
    seen = read_trick(
        game, trick, turn_ups, rules, names=names, stock_ran_out=stock_ran_out, leader_flipped=leader_flipped
    )
    seen.check_turn_ups()
    seen, card = with_hand(seen, hand, card)
    assert seen.hand is not None
    voice, allowed = Voice(language(lang), seen.names), Cards(sorted(set(seen.playable(seen.hand))))
    lines = [Line(voice.say("referee-legal" if card in allowed else "referee-illegal", card=card), ())]
    if not seen.cards:
        lines.append(Line(voice.say("referee-any-lead"), ("follow-suit",)))
    else:
        lines += (_flipswitch_card if seen.plays else _tikkipokka_card)(seen, seen.hand, card, voice)
    cited = rules_of(lines)
    basis = _basis(cited, seen, voice)
    return CardVerdict(card in allowed, allowed, (*lines, basis), cited, basis.rules, seen)


def _flipswitch_card(seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Iterator[Line]:
    seat, turn_up = len(seen.plays), seen.plays[-1].after
    if suit_to_follow(seen.plays):
        duty = flipswitch.duty(seat, hand, seen.plays)
        if card not in seen.playable(hand):
            yield Line(refusal(duty, card, duty.following, voice), duty.rules)
            return
        if card.suit:
            yield Line(suit_reason(duty, voice), duty.rules)
    yield from _tell(flipswitch.of_card((*seen.plays, Play(seat, card, turn_up, turn_up)), hand), seen, voice)


def _tikkipokka_card(seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Iterator[Line]:
    seat, trick = len(seen.cards), seen.plain_plays
    duty = tikkipokka.duty(seat, hand, trick)
    if card in duty.allowed:
        yield from _tell(tikkipokka.of_card((*trick, PlainPlay(seat, card)), hand), seen, voice)
    else:
        broken = ("must-beat",) if card.suit == duty.best.suit else duty.rules
        yield Line(plain_refusal(duty, card, duty.allowed, voice), broken)
