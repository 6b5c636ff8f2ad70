"""Flip-Switch's examples in the rulebook."""

from typing import Any

from tutor.core.cards import parse_cards
from tutor.games.flipswitch.engine.rules import DECK, HAND_SIZES, MINIMUM_BIDS
from tutor.text.catalogue import say
from tutor.text.rulebook import Example, Examples


class FlipSwitchExamples(Examples):
    def example(self, record: dict[str, Any], lang: str) -> Example:
        if "sizes" in record:
            heading = [
                say(lang, f"rule-label-{key}") for key in ("players", "cards-each", "stock", "lowest-bid")
            ]
            rows = [
                (players, size, len(DECK) - players * size, MINIMUM_BIDS[size])
                for players, size in HAND_SIZES.items()
            ]
            return Example(table=tuple(tuple(map(str, row)) for row in (heading, *rows)))
        if "hands" in record and "seed" not in record:  # a few cards each, and no bids unless scripted
            size = len(parse_cards(record["hands"][0]))
            record = record | {"hand_size": size, "bidding": record["moves"].startswith("bid")}
        return super().example(record, lang)


PART = FlipSwitchExamples
