"""Tikkipokka's examples in the rulebook."""

from typing import Any

from tutor.games.tikkipokka.engine.poker import poker_hand
from tutor.text.catalogue import say
from tutor.text.rulebook import Example, Examples


class TikkipokkaExamples(Examples):
    def example(self, record: dict[str, Any], lang: str) -> Example:
        if "poker" not in record:
            return super().example(record, lang)
        hands = map(poker_hand, record["poker"])
        return Example(
            rows=tuple(
                (say(lang, f"rule-label-{hand.name}", points=hand.points), hand.cards) for hand in hands
            )
        )


PART = TikkipokkaExamples
