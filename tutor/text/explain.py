"""A whole deal, move by move."""

from dataclasses import dataclass, field
from html import escape

from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.files import fields
from tutor.registry import GAMES
from tutor.text.catalogue import language, say
from tutor.text.narration import Line, narrate, rules_of
from tutor.text.rulebook import everyday_rules
from tutor.text.voice import joined
from tutor.text.words import citation, rule_title


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a deal, from `explain`.

    Attributes:
        move: The move.
        seat: Who made it.
        rules: The ids of the rules that restricted it or decided its result.
        text: What happened and why, in words.
    """

    move: Move
    seat: int
    rules: tuple[str, ...]
    text: str
    _more: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)}</p>"


class Explanation(tuple[Step, ...]):
    """A tuple of steps that prints as a numbered story, after a line about the dealing."""

    _opening = ""
    _lang = "en"

    def __repr__(self) -> str:
        width = len(str(len(self)))
        return "\n".join(
            [self._opening, *(f"{number:>{width}}. {step}" for number, step in enumerate(self, 1))]
        )

    def _repr_html_(self) -> str:
        # The classes keep Jupyter from reading a pair of dollar signs in names as mathematics.
        more = f"<details style='display:inline'><summary>{say(self._lang, 'ui-more')}</summary>"
        items = "".join(f"<li>{escape(step.text)} {more}{escape(step._more)}</details></li>" for step in self)
        return (
            f'<div lang="{self._lang}" class="tex2jax_ignore mathjax_ignore">'
            f"<p>{escape(self._opening)}</p><ol>{items}</ol></div>"
        )


def explain(deal: Deal, lang: str = "en") -> Explanation:
    """Tell a deal's moves so far, with all hands open.

    Args:
        deal: The `Deal` to tell.
        lang: "en", "sr" or "fi".

    Returns:
        A tuple with a `Step` for each move. It prints as a story.

    Example:
        >>> deal = new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2, bidding=False)
        >>> "left-bower-suit" in explain(deal.play("AH").play("JD"))[-1].rules
        True
    """
    start, *later = fields.deal(deal).history()
    lang = language(lang)
    steps = []
    for (_, seat, move), after in zip(deal.turns(), later, strict=True):
        line = _told(after, lang)
        steps.append(Step(move, seat, line.rules, line.text, line.more))
    story = Explanation(steps)
    story._opening = _told(start, lang).text
    story._lang = lang
    return story


def _told(deal: Deal, lang: str) -> Line:
    """Every rule is named in `more`. The text names only the first ruling that is no everyday one."""
    lines, game = narrate(deal, lang), deal.game
    rules, everyday = rules_of(lines), everyday_rules(game)
    ruling = next((rule for rule in rules if not GAMES[game].rules[rule] and rule not in everyday), None)
    ruled = say(lang, "word-ruled", rules=rule_title(game, ruling, lang)) if ruling else ""
    more = joined([*(line.more for line in lines), citation(game, rules, lang)])
    return Line(joined([*(line.text for line in lines), ruled]), rules, more)
