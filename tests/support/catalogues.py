"""The Fluent catalogues as syntax trees."""

from functools import cache

from fluent.syntax import FluentParser, ast

from tutor.text.catalogue import source


@cache
def entries(lang, topic):
    return FluentParser(with_spans=False).parse(source(lang, topic)).body


@cache
def messages(lang, topic):
    return {entry.id.name: entry for entry in entries(lang, topic) if isinstance(entry, ast.Message)}


def nodes(node, known):
    """Everything in a message, and in the messages that it refers to."""
    yield node
    if isinstance(node, ast.MessageReference):
        yield from nodes(known[node.id.name], known)
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.BaseNode):
                yield from nodes(child, known)


def variables(lang, message):
    """The values that a message shows, and all that it needs."""
    known = messages(lang, message.partition("-")[0])
    found = list(nodes(known[message], known))
    selectors = {id(node.selector) for node in found if isinstance(node, ast.SelectExpression)}
    used = [node for node in found if isinstance(node, ast.VariableReference)]
    return {node.id.name for node in used if id(node) not in selectors}, {node.id.name for node in used}
