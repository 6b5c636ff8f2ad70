"""Verdicts for people playing with real cards: who won this trick, and was that card legal?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from html import escape

from tutor.core.cards import Card, Cards, CardsLike
from tutor.core.deal import TableRules
from tutor.core.errors import NotationError, at
from tutor.core.events import applying
from tutor.referee.seen import Refereeing, SeenTrick
from tutor.referee.tricks import read_trick, trick_size_error, with_hand
from tutor.text.catalogue import language
from tutor.text.narration import rules_of
from tutor.text.voice import Line, Voice, joined
from tutor.text.words import listed, rule_title


@dataclass(frozen=True, slots=True)
class Grounds:
    """A verdict on a trick or a card, in the parts that the referee's screen lays out."""

    seen: SeenTrick
    answer: Line
    story: tuple[Line, ...]  # how it came about
    reasons: tuple[Line, ...]
    basis: Line  # its rules are the rulings that it rests on
    rivals: tuple[Line, ...] = ()
    allowed: Cards | None = None  # for a card: the hand's legal cards, each once

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.answer, *self.story, *self.reasons, self.basis, *self.rivals)


@dataclass(frozen=True, slots=True)
class Verdict:
    """Who won a trick, from `judge_trick`. It prints as its text.

    Attributes:
        winner: The winning card's place, from 0 in the order of play.
        rules: The ids of the rules that decided.
        text: The reasons, in words.
    """

    winner: int
    rules: tuple[str, ...]
    text: str
    grounds: Grounds = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f'<p class="tex2jax_ignore mathjax_ignore">{escape(self.text)}</p>'


def judge_trick(
    game: str,
    cards: CardsLike,
    *,
    turn_ups: CardsLike | None = None,
    rules: Mapping[str, object] | TableRules | None = None,
    lang: str = "en",
    names: Iterable[str] | None = None,
    stock_ran_out: bool = False,
    leader_flipped: bool = False,
) -> Verdict:
    """Say who won one whole trick at a real table, and why.

    Args:
        game: "flipswitch" or "tikkipokka".
        cards: The trick's cards, in the order of play.
        turn_ups: In Flip-Switch, the first turn-up and then each card flipped or placed.
        rules: House rules, such as `{"promotion": False}`.
        lang: "en", "sr" or "fi".
        names: The players' names, in the order of play.
        stock_ran_out: Flips beyond the last of `turn_ups` turned nothing.
        leader_flipped: A led twin was a flip, because the switch was declined or it was the last card.

    Returns:
        The `Verdict`.

    Example:
        >>> judge_trick("flipswitch", "AC 10S 9H KC", turn_ups="9H QS").winner
        1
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
    voice, referee = Voice(language(lang), seen.names), Refereeing.of(seen.game.id)
    winner, rivals = seen.best, tuple(referee.rivals(seen, voice))
    told_in_full = referee.story(seen, voice)
    *story, reason = _citing(told_in_full, referee.deciding(seen, rules_of(told_in_full)), seen)
    cited = rules_of([*story, reason, *rivals])
    answer = Line(voice.say("referee-winner", winner, card=seen.cards[winner]), ())
    grounds = Grounds(seen, answer, tuple(story), (reason,), _basis(cited, seen, voice), rivals)
    told = grounds.lines if story else grounds.lines[1:]  # with nothing between, the reason is the answer
    return Verdict(winner, cited, joined(line.text for line in told), grounds)


def _citing(lines: Iterable[Line], deciding: Iterable[str], seen: SeenTrick) -> list[Line]:
    """The lines with no ruling but the `deciding` ones, all of which the last line names."""
    deciding = tuple(deciding)
    *first, last = (
        replace(line, rules=tuple(rule for rule in line.rules if seen.game.rules[rule] or rule in deciding))
        for line in lines
    )
    unnamed = [rule for rule in deciding if rule not in rules_of(first)]
    return [*first, replace(last, rules=applying(*last.rules, *unnamed))]


def _basis(rules: Iterable[str], seen: SeenTrick, voice: Voice) -> Line:
    """Which of the rules are our rulings."""
    rulings = tuple(rule for rule in rules if not seen.game.rules[rule])
    message = "referee-rulings" if rulings else "referee-written"
    titles = [
        voice.phrase("referee-quoted", title=rule_title(seen.game.id, rule, voice.lang)) for rule in rulings
    ]
    return Line(voice.say(message, count=len(rulings), rules=listed(titles, voice.lang)), rulings)


def judge_card(
    game: str,
    hand: CardsLike,
    card: Card | str,
    trick: CardsLike = (),
    turn_ups: CardsLike | None = None,
    rules: Mapping[str, object] | TableRules | None = None,
    lang: str = "en",
    *,
    names: Iterable[str] | None = None,
    **claims: object,
) -> Grounds:
    """Judge a card from `hand`, which still holds it, after the cards and turn-ups of `trick`."""
    seen = read_trick(game, trick, turn_ups, rules, names=names, **claims)
    seen.check_turn_ups()
    seen, card = with_hand(seen, hand, card)
    assert seen.hand is not None
    voice, referee = Voice(language(lang), seen.names), Refereeing.of(seen.game.id)
    allowed = Cards(sorted(set(referee.playable(seen, seen.hand))))
    answer = Line(voice.say("referee-legal" if card in allowed else "referee-illegal", card=card), ())
    if seen.cards:
        told = list(referee.reasons(seen, seen.hand, card, voice))
        reasons = tuple(_citing(told, referee.deciding(seen, rules_of(told), card), seen))
    else:
        reasons = (Line(voice.say("referee-any-lead"), ("follow-suit",)),)
    return Grounds(seen, answer, (), reasons, _basis(rules_of(reasons), seen, voice), allowed=allowed)
