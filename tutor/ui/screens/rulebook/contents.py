"""The rulebook's contents, its glossary and the summaries to print."""

from tutor.registry import GAMES
from tutor.text import LANGUAGES, rulebook, say
from tutor.text.words import game_name, rule_title
from tutor.ui.kit.controls import back_link, link, print_button, tool_link
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import panel
from tutor.ui.kit.prose import rich, standing
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.table.cards import picture


def contents_page(visit: Visit, game: str) -> Node:
    chapters = rulebook.chapters(game, visit.lang)
    links = [
        tool_link(visit.say("rule-page-summary"), visit.say("book-summary-about"), f"summary/{game}"),
        tool_link(visit.say("score-title"), visit.say("score-about"), "score"),
        tool_link(visit.say("rule-page-glossary"), visit.say("book-glossary-about"), "glossary"),
    ]
    for name in Pages.of(game).explorers:
        links.append(
            tool_link(visit.say(f"explore-{name}"), visit.say(f"explore-{name}-about"), f"explore/{name}")
        )
    return h(
        "div.page.book",
        visit.heading(visit.say("book-title")),
        h("div.volumes", [_volume(visit, id, game) for id in GAMES]),
        h("div.book-tools", links),
        h("p.lead", visit.say("rule-page-intro")),
        h("div.chapters", [_chapter(visit, game, number, each) for number, each in enumerate(chapters, 1)]),
        h("div.colophon", h("p", visit.say(f"book-credit-{game}")), h("p", visit.say("book-translations"))),
    )


def _volume(visit: Visit, game: str, chosen: str) -> Node:
    lang = visit.lang
    fan = [h("span.card", picture(card, lang)) for card in GAMES[game].emblem[-3:]]
    words = h("span.blurb", h("strong", game_name(game, lang)), h("span", visit.say(f"book-about-{game}")))
    label = [h("span.emblem", fan, aria_hidden="true"), words]
    return link(label, f"rules/{game}", "volume", aria_current=game == chosen and "true")


def _chapter(visit: Visit, game: str, number: int, chapter: rulebook.Chapter) -> Node:

    def entry(id: str) -> Node:
        label = [h("span", rule_title(game, id, visit.lang)), " ", standing(visit, game, id)]
        return h("li", link(label, f"rules/{game}/{id}", "book-entry"))

    title = h("h2", h("span.numeral", number, aria_hidden="true"), chapter.title)
    return panel("", title, h("ul", [entry(id) for id in chapter.rules]))


def back_to_contents(visit: Visit, game: str | None = None) -> Node:
    label = game_name(game, visit.lang) if game else visit.say("book-title")
    return back_link(label, f"rules/{game}" if game else "rules")


def glossary_page(visit: Visit) -> Node:
    return h(
        "div.page.book",
        h("p", back_to_contents(visit)),
        visit.heading(visit.say("rule-page-glossary")),
        h("p.lead", visit.say("book-glossary-about")),
        panel("", h("dl.terms", [_term(visit, term) for term in rulebook.glossary(visit.lang)])),
        h("p.colophon", visit.say("book-translations")),
    )


def _term(visit: Visit, term: rulebook.Term) -> Node:
    lang = visit.lang
    others = [
        h("span", h("abbr", its.upper(), title=say(its, "ui-language-name")), " ", word, " ", lang=its)
        for its in LANGUAGES
        if its != lang and (word := term.words[its])
    ]
    return h("div", h("dt", term.words[lang]), h("dd", rich(term.meaning, lang)), h("dd.native", others))


def summary_page(visit: Visit, game: str) -> Node:
    lang = visit.lang
    sections = [
        h("div", h("h2", part.heading), h("ul", [h("li", rich(point, lang)) for point in part.points]))
        for part in rulebook.summary(game, lang)
    ]
    sheet = [
        visit.heading(game_name(game, lang)),
        h("div.crib-parts", sections, Pages.of(game).crib(visit)),
        h("p.colophon", visit.say("book-summary-note")),
    ]
    return h(
        "div.page.book.crib",
        h("div.book-bar", back_to_contents(visit, game), print_button(visit)),
        panel("", sheet),
    )
