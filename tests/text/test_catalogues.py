"""Every topic in every language."""

from collections import Counter

import pytest
from fluent.syntax import ast

from tests.support.catalogues import entries, messages, nodes, variables
from tutor.text.catalogue import LANGUAGES, topics

TOPICS = topics()
PLURALS = {"en": {"one", "other"}, "sr": {"one", "few", "other"}, "fi": {"one", "other"}}

pytestmark = [pytest.mark.parametrize("topic", TOPICS), pytest.mark.parametrize("lang", LANGUAGES)]


def test_messages_are_well_formed(lang, topic):
    assert [entry.content for entry in entries(lang, topic) if isinstance(entry, ast.Junk)] == []
    ids = Counter(entry.id.name for entry in entries(lang, topic) if isinstance(entry, ast.Message))
    assert ids
    assert [name for name, count in ids.items() if count > 1 or not name.startswith(f"{topic}-")] == []


def test_no_text_is_empty(lang, topic):
    def says_something(message):
        return any(
            isinstance(node, ast.VariableReference)
            or (isinstance(node, ast.TextElement) and node.value.strip())
            for node in nodes(message.value, known)
        )

    known = messages(lang, topic)
    assert [name for name, message in known.items() if not (message.value and says_something(message))] == []


def test_ids_and_placeholders_are_those_of_english(lang, topic):
    known, english = messages(lang, topic), set(messages("en", topic))
    # A language may keep a word of its own as a message, for its other messages to use.
    parts = (node for message in known.values() for node in nodes(message, known))
    own_words = {node.id.name for node in parts if isinstance(node, ast.MessageReference)} - english
    assert set(known) - own_words == english
    for message in sorted(english):
        (shown, needed), (shown_in_english, given) = variables(lang, message), variables("en", message)
        assert shown == shown_in_english, message
        assert needed <= given | {"game"}, message  # only Finnish has a word for a trick in each game


def test_plurals_have_every_form(lang, topic):
    known = messages(lang, topic)
    for name, message in known.items():
        for node in nodes(message, known):
            if isinstance(node, ast.SelectExpression):
                keys = {
                    variant.key.name for variant in node.variants if isinstance(variant.key, ast.Identifier)
                }
                if keys & {"one", "few"}:
                    assert keys == PLURALS[lang], name
