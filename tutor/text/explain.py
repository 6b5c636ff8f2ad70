"""A whole deal, move by move."""

from dataclasses import dataclass
from html import escape

from tutor.core.cards import shorten
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.core.moves import Move
from tutor.text.catalogue import language
from tutor.text.narration import narrate, rules_of
from tutor.text.voice import joined
from tutor.text.words import citation


@dataclass(frozen=True, slots=True)
class Step:
    """One move: who made it, the rules that restricted it or decided its result, and why in words."""

    move: Move
    seat: int
    rules: tuple[str, ...]
    text: str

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
        items = "".join(f"<li>{escape(step.text)}</li>" for step in self)
        return (
            f'<div lang="{self._lang}" class="tex2jax_ignore mathjax_ignore">'
            f"<p>{escape(self._opening)}</p><ol>{items}</ol></div>"
        )


def explain(deal: Deal, lang: str = "en") -> Explanation:
    """One step for each move made so far, with all hands open. `lang` is "en", "sr" or "fi"."""
    if not isinstance(deal, Deal):
        raise TutorError("not-a-deal", typed=shorten(deal))
    lang = language(lang)
    start, *later = deal.history()
    story = Explanation(_step(moment, lang) for moment in later)
    story._opening, story._lang = _told(start, lang)[0], lang
    return story


def _step(deal: Deal, lang: str) -> Step:
    assert deal.last_move is not None
    assert deal.previous is not None
    assert deal.previous.turn is not None
    text, rules = _told(deal, lang)
    return Step(deal.last_move, deal.previous.turn, rules, text)


def _told(deal: Deal, lang: str) -> tuple[str, tuple[str, ...]]:
    lines = narrate(deal, lang)
    rules = rules_of(lines)
    return joined([*(line.text for line in lines), citation(deal.game, rules, lang)]), rules
