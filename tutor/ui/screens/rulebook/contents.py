"""The rulebook's contents, its glossary and the summaries to print."""

from tutor.registry import FIRST_GAME, GAMES
from tutor.text import LANGUAGES, rulebook, say
from tutor.text.words import game_name
from tutor.ui.kit.controls import back_link, link, print_button, tool_link
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import panel
from tutor.ui.kit.prose import rich, standing
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.table.cards import picture


class ContentsScreen(Screen):
    def __init__(self, visit: Visit, game: str = FIRST_GAME) -> None:
        super().__init__(visit)
        self.game = game

    def draw(self) -> Node:
        game = self.game
        chapters = rulebook.chapters(game, self.visit.lang)
        links = [
            tool_link(self.say("rule-page-summary"), self.say("book-summary-about"), f"summary/{game}"),
            tool_link(self.say("score-title"), self.say("score-about"), "score"),
            tool_link(self.say("rule-page-glossary"), self.say("book-glossary-about"), "glossary"),
        ]
        for name in Pages.of(game).explorers:
            links.append(
                tool_link(self.say(f"explore-{name}"), self.say(f"explore-{name}-about"), f"explore/{name}")
            )
        return h(
            "div.page.book",
            self.visit.heading(self.say("book-title")),
            h("div.volumes", [self._volume(id) for id in GAMES]),
            h("div.book-tools", links),
            h("p.lead", self.say("rule-page-intro")),
            h("div.chapters", [self._chapter(number, each) for number, each in enumerate(chapters, 1)]),
            h("div.colophon", h("p", self.say(f"book-credit-{game}")), h("p", self.say("book-translations"))),
        )

    def _volume(self, game: str) -> Node:
        lang = self.visit.lang
        fan = [h("span.card", picture(card, lang)) for card in GAMES[game].emblem[-3:]]
        words = h("span.blurb", h("strong", game_name(game, lang)), h("span", self.say(f"book-about-{game}")))
        label = [h("span.emblem", fan, aria_hidden="true"), words]
        return link(label, f"rules/{game}", "volume", aria_current=game == self.game and "true")

    def _chapter(self, number: int, chapter: rulebook.Chapter) -> Node:
        visit, game = self.visit, self.game

        def entry(id: str) -> Node:
            label = [h("span", rulebook.title(game, id, visit.lang)), " ", standing(visit, game, id)]
            return h("li", link(label, f"rules/{game}/{id}", "book-entry"))

        title = h("h2", h("span.numeral", number, aria_hidden="true"), chapter.title)
        return panel("", title, h("ul", [entry(id) for id in chapter.rules]))


def back_to_contents(visit: Visit, game: str | None = None) -> Node:
    label = game_name(game, visit.lang) if game else visit.say("book-title")
    return back_link(label, f"rules/{game}" if game else "rules")


class GlossaryScreen(Screen):
    def draw(self) -> Node:
        return h(
            "div.page.book",
            h("p", back_to_contents(self.visit)),
            self.visit.heading(self.say("rule-page-glossary")),
            h("p.lead", self.say("book-glossary-about")),
            panel("", h("dl.terms", [self._term(term) for term in rulebook.glossary(self.visit.lang)])),
            h("p.colophon", self.say("book-translations")),
        )

    def _term(self, term: rulebook.Term) -> Node:
        lang = self.visit.lang
        others = [
            h("span", h("abbr", its.upper(), title=say(its, "ui-language-name")), " ", word, " ", lang=its)
            for its in LANGUAGES
            if its != lang and (word := term.words[its])
        ]
        return h("div", h("dt", term.words[lang]), h("dd", rich(term.meaning, lang)), h("dd.native", others))


class SummaryScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        self.game = game

    def draw(self) -> Node:
        game, lang = self.game, self.visit.lang
        sections = [
            h("div", h("h2", part.heading), h("ul", [h("li", rich(point, lang)) for point in part.points]))
            for part in rulebook.summary(game, lang)
        ]
        sheet = [
            self.visit.heading(game_name(game, lang)),
            h("div.crib-parts", sections, Pages.of(game).crib(self.visit)),
            h("p.colophon", self.say("book-summary-note")),
        ]
        return h(
            "div.page.book.crib",
            h("div.book-bar", back_to_contents(self.visit, game), print_button(self.visit)),
            panel("", sheet),
        )
