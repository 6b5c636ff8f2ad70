"""Verdicts for people playing with real cards: who won this trick, and was that card legal?"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from tutor.core.cards import Card, Cards, CardsLike
from tutor.core.deal import TableRules
from tutor.core.errors import NotationError, TutorError
from tutor.referee.seen import Grounds, Refereeing, SeenTrick
from tutor.referee.tricks import read_trick, trick_size_error
from tutor.text.catalogue import language
from tutor.text.narration import rules_of
from tutor.text.voice import Line, Voice, joined
from tutor.text.words import listed, rule_title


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
        raise trick_size_error(seen.game, len(seen.cards)).at(key="cards")
    if seen.names and len(seen.names) != len(seen.cards):
        raise NotationError("seats-differ", count=len(seen.names), players=len(seen.cards)).at(key="names")
    if seen.due:
        number = (seen.due.place or 0) + 1
        raise TutorError(f"referee:{seen.due.how}-due", number=number, card=seen.due.card).at(key="turn_ups")
    return verdict_on(seen, language(lang))


def verdict_on(seen: SeenTrick, lang: str) -> Verdict:
    """Judge a whole trick, all of whose turn-ups are known."""
    grounds = Refereeing.of(seen.game.id).judge_trick(seen, Voice(lang, seen.names))
    cited = rules_of([*grounds.story, *grounds.reasons, *grounds.rivals])
    told = grounds.lines if grounds.story else grounds.lines[1:]  # or the reason would repeat the answer
    return Verdict(seen.best, cited, joined(line.text for line in told), grounds)


def on_trick(seen: SeenTrick, lines: Sequence[Line], voice: Voice, rivals: Sequence[Line] = ()) -> Grounds:
    """`lines` end in why the trick was won. `rivals` are the house rules under which another card wins."""
    answer = Line(voice.say("referee-winner", seen.best, card=seen.cards[seen.best]), ())
    basis = _basis(rules_of([*lines, *rivals]), seen, voice)
    return Grounds(seen, answer, tuple(lines[:-1]), (lines[-1],), basis, tuple(rivals))


def on_card(seen: SeenTrick, card: Card, legal: Iterable[Card], why: Sequence[Line], voice: Voice) -> Grounds:
    allowed = Cards(sorted(set(legal)))
    answer = Line(voice.say("referee-legal" if card in allowed else "referee-illegal", card=card), ())
    return Grounds(seen, answer, (), tuple(why), _basis(rules_of(why), seen, voice), allowed=allowed)


def _basis(rules: Iterable[str], seen: SeenTrick, voice: Voice) -> Line:
    """Which of the rules are our rulings."""
    rulings = tuple(rule for rule in rules if not seen.game.rules[rule])
    message = "referee-rulings" if rulings else "referee-written"
    titles = [
        voice.phrase("referee-quoted", title=rule_title(seen.game.id, rule, voice.lang)) for rule in rulings
    ]
    return Line(voice.say(message, count=len(rulings), rules=listed(titles, voice.lang)), rulings)


def judge_card(seen: SeenTrick, card: Card, lang: str) -> Grounds:
    """Judge a card of the hand that `with_hand` has added to a trick."""
    assert seen.hand is not None
    voice = Voice(lang, seen.names)
    if seen.cards:
        return Refereeing.of(seen.game.id).judge_card(seen, seen.hand, card, voice)
    return on_card(seen, card, seen.hand, [Line(voice.say("referee-any-lead"), ("follow-suit",))], voice)
