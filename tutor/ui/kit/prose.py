"""Sentences on the page: cards picked out, rule chips, and a teacher's light Markdown."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tutor.art.cards import is_red
from tutor.core.cards import Card
from tutor.registry import GAMES
from tutor.text import rulebook
from tutor.text.narration import Line, most_telling, rules_of
from tutor.text.rulebook import everyday_rules
from tutor.text.voice import joined
from tutor.text.words import card_name, rule_title
from tutor.ui.kit.controls import link, shape
from tutor.ui.kit.dom import Action, Child, Node, h, texts
from tutor.ui.kit.layout import more
from tutor.ui.kit.visit import Dialog, Visit

MOST_CHIPS = 2
_CARD = re.compile(r"(?<!\w)((?:10|[2-9AKQJ])[♠♥♦♣])")
# No rule for HTML, links or images is on, so those stay text.
_MARKDOWN = MarkdownIt("zero", {"maxNesting": 8}).enable(
    ["emphasis", "list", "backticks", "escape", "newline"]
)


def suit_sign(suit: str) -> Node:
    return shape(suit, "red" if suit in "HD" else "")


def rich(text: str, lang: str) -> list[Child]:
    """Text with each "J♦" drawn in colour and named for screen readers."""
    return [_named(part, lang) if index % 2 else part for index, part in enumerate(_CARD.split(text)) if part]


@cache
def _named(text: str, lang: str) -> Node:
    card = Card(text)
    sign, name = h(f"span.shape.shape-{card.suit}", text[-1]), card_name(card, lang)
    return h("span.named", text[:-1], sign, mods=[is_red(card) and "red"], role="img", aria_label=name)


def spoken(text: str, lang: str) -> str:
    return _CARD.sub(lambda found: _named(found[0], lang)[1]["aria-label"], text)


@lru_cache(maxsize=64)
def markdown(text: str, lang: str) -> Node:
    def drawn(node: SyntaxTreeNode) -> Child:
        if node.type in ("softbreak", "hardbreak"):
            return " "
        if not node.children:
            return h("code", node.content) if node.type == "code_inline" else rich(node.content, lang)
        if node.type == "ordered_list" or (node.type == "bullet_list" and len(node.children) == 1):
            # "3. tikki" is an ordinal and "- 5" a number: the markers stay as they were typed.
            return [
                h("div.item", f"{item.info}{item.markup} ", map(drawn, item.children))
                for item in node.children
            ]
        children = [drawn(child) for child in node.children]
        before = node.previous_sibling
        if node.type == "em" and before and before.type == "text" and before.content[-1:].isdigit():
            return [node.markup, children, node.markup]  # 2*5 and 3*5
        return children if node.type == "inline" or node.hidden else h(node.tag, children)

    try:
        return h("div.prose", [drawn(node) for node in SyntaxTreeNode(_MARKDOWN.parse(text)).children])
    except RecursionError:  # hundreds of nested asterisks
        return h("div.prose", h("p", rich(text, lang)))


def standing(visit: Visit, game: str, rule: str) -> Node:
    """Whether a rule is written or our ruling."""
    written = GAMES[game].rules[rule]
    return h(
        "span.standing", visit.say("ui-written" if written else "ui-ruling"), mods=[not written and "ruling"]
    )


def rule_text(visit: Visit, game: str, rule: str) -> list[Child]:
    entry = rulebook.rule(game, rule, visit.lang)
    rival = entry.rival and h(
        "p.note", h("strong", visit.say("ui-rival"), ": "), rich(entry.rival.text, visit.lang)
    )
    return [
        h("p.cite", standing(visit, game, rule), h("code", rule)),
        h("p", rich(entry.text, visit.lang)),
        rival or None,
    ]


def rule_chip(visit: Visit, game: str, rule: str) -> Node:
    """A link to a rule. A plain click shows the rule over the page, so that the learner's place is kept."""
    route = f"rules/{game}/{rule}"

    def draw() -> tuple[str, Child]:
        more = h("p", link(visit.say("ui-open-rulebook"), route))
        return rule_title(game, rule, visit.lang), [rule_text(visit, game, rule), more]

    label = [rule_title(game, rule, visit.lang), " ", standing(visit, game, rule)]
    return link(label, route, "chip", on=Action(route, lambda _: visit.show(Dialog(draw))), data_rule=rule)


def told(
    visit: Visit,
    game: str,
    lines: Iterable[Line],
    *,
    chips: bool = True,
    about: Sequence[str] = (),
    only: Sequence[str] = (),
    closing: Child = None,
) -> Node:
    """Explanations, and under them chips for the rules that say most. The rest waits behind "More".

    The rules that a lesson is `about` lead, and nothing that is said of them waits. If `only` names
    rules, the chips of the others wait, and those of everyday ones. An author's `closing` comes before
    the chips.
    """
    shown, waiting, lines = [], [], tuple(lines)
    everyday = everyday_rules(game)
    for line in lines:
        taught = any(rule in about and rule not in everyday for rule in line.rules)
        shown.append(joined([line.text, line.more if taught else ""]))
        waiting.append("" if taught else line.more)
    rules = sorted(most_telling(game, rules_of(lines)), key=lambda rule: rule not in about) if chips else []

    def paragraphs(sentences: list[str]) -> Child:
        return [h("p", rich(text, visit.lang)) for text in sentences if text]

    def chips_for(rules: list[str]) -> list[Node]:
        return [rule_chip(visit, game, rule) for rule in rules]

    named = [rule for rule in rules if rule in only and rule not in everyday] if only else rules
    in_sight = named[:MOST_CHIPS]
    rest, foot = [rule for rule in rules if rule not in in_sight], chips_for(in_sight)
    if chips and (rest or any(waiting)):
        foot.append(more(visit, paragraphs(waiting), h("div.chips", chips_for(rest)) if rest else None))
    return h("div.told", paragraphs(shown), closing, h("div.chips", foot) if foot else None)


def cheer(visit: Visit, count: int, message: str) -> Node:
    """What a finished level says first."""
    return h("p.cheer", stars(visit, count), h("strong", visit.say(message)))


def stars(visit: Visit, count: int) -> Node:
    shapes = [shape("star", "lit" if place < count else "unlit") for place in range(3)]
    return h("span.stars", shapes, role="img", aria_label=visit.say("ui-stars", count=count))


def paragraphs_of(node: Node) -> str:
    """The sentences on show in part of a page, without its chips and asides."""
    if node[0] in ("p", "li"):
        return "".join(texts(node))
    if node[1].get("class") in ("tt-chips", "tt-aside"):
        return ""
    return joined(paragraphs_of(child) for child in node[2:] if isinstance(child, Node))
