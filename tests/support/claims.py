"""Ties a property test to the sentences that it tries, so that rewording one means reading its test again."""

from tutor.registry import GAMES
from tutor.text import rulebook, say


def rule_of(test):
    """`test_old_trumps__a_detail` is about the rule `old-trumps`."""
    return test.__name__.removeprefix("test_").partition("__")[0].replace("_", "-")


def summary_points(game):
    return [point for section in rulebook.summary(game) for point in section.points]


class Claims:
    """`@claims("words", …)` marks a test that holds those words of its rule or the summary to the engine."""

    def __init__(self, game):
        self.game = game
        self.quoted = []  # a rule's id and some words

    def __call__(self, *words):
        def note(test):
            self.quoted += [(rule_of(test), each) for each in words]
            return test

        return note

    def _texts(self, rule):
        options = GAMES[self.game].usual_rules.readings
        rivals = [say("en", f"rule-rival-{option}") for option in options]
        return [rulebook.rule(self.game, rule).text, *summary_points(self.game), *rivals]

    def misquoted(self):
        return [words for rule, words in self.quoted if not any(words in text for text in self._texts(rule))]

    def untried(self):
        """The rules, and the points of the summary, that no test quotes."""
        rules = [
            rule
            for rule in GAMES[self.game].rules
            if not any(its == rule and words in self._texts(rule)[0] for its, words in self.quoted)
        ]
        points = summary_points(self.game)
        return rules + [point for point in points if not any(words in point for _, words in self.quoted)]
