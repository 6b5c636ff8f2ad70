"""Settle a dispute at a real table: one question at a time, then the verdict."""

from functools import partial
from typing import Any

from tutor.core.cards import Card, parse_cards
from tutor.core.errors import at
from tutor.files import deals, fields
from tutor.games.flipswitch.engine.rules import HouseRules
from tutor.referee.verdicts import CardVerdict, Verdict, judge_card, judge_trick, replay_record
from tutor.registry import GAMES
from tutor.text.narration import rules_of
from tutor.text.voice import Voice
from tutor.text.words import card_text, game_name
from tutor.ui.kit.controls import button, choice, select, shape, text_field
from tutor.ui.kit.dom import Child, Node, h, stamp
from tutor.ui.kit.prose import rich, rule_chip, told
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import house_rules_form, open_in_editor
from tutor.ui.screens.referee.case import DONE, FLIPPED, QUESTIONS, RAN_OUT, Case, Facts
from tutor.ui.screens.referee.cloth import cloth, palette


class RefereeScreen(Screen):
    section = "referee"

    def __init__(self, visit: Visit, game: str = "flipswitch") -> None:
        super().__init__(visit)
        self.case = Case(fields.game(game).id)
        self.house: Any = HouseRules()  # kept while the other game is chosen
        self.typed = ""
        self.stamp = stamp()
        self._cleared: tuple[Case, list[str]] | None = None  # a case put away, and the answers that followed

    def _show(self, case: Case) -> None:
        self.case, self.stamp = case.under(self.house if case.game == "flipswitch" else HouseRules()), stamp()

    def _replace(self, case: Case) -> None:
        """Put the case away, where Undo can find it."""
        if self.case.answers:
            self._cleared = self.case, case.answers
        self._show(case)

    def _answer(self, answer: str | Card) -> None:
        before, self.case = self.case, self.case.told(answer)
        # Quick taps all count, unless the question has changed under them.
        if self.case.asking != before.asking:
            self.stamp = stamp()

    def _enter(self) -> None:
        case = self.case
        for number, card in enumerate(parse_cards(self.typed), 1):
            with at(word=number):
                case = case.told(card)
        self.typed = ""
        self._show(case)

    def _finish(self) -> None:
        """Cards that were typed but not yet added belong to "all"."""
        self._enter()
        if self.case.other_answer == DONE:
            self._answer(DONE)

    def _undo(self) -> None:
        if self._cleared and self._cleared[1] == self.case.answers:
            self._show(self._cleared[0])
            self._cleared = None
        elif self.case.previous:
            self._show(self.case.previous)

    def _start(self, game: str) -> None:
        self._replace(Case(game, self.case.question))

    def _ask(self, question: str) -> None:
        if question != self.case.question:
            case = self.case.about(question)
            (self._show if case.answers == self.case.answers else self._replace)(case)

    def _set_house(self, house: Any) -> None:
        self.house = house
        self._show(self.case)

    def _go_on(self, verdict: Verdict | CardVerdict) -> None:
        if isinstance(verdict, Verdict):
            self._replace(self.case.next_trick())
        else:  # a legal card stays in the trick
            self._replace(self.case.about("winner").told(*self.case.facts.hand[: verdict.legal]))

    def _edit(self) -> None:
        open_in_editor(self.visit, deals.from_record(replay_record(self.case.seen)))

    def verdict(self) -> Verdict | CardVerdict | None:
        case, facts = self.case, self.case.facts
        if case.asking != "verdict":
            return None
        known: dict[str, Any] = {
            "turn_ups": facts.turn_ups,
            "rules": case.house,
            "lang": self.visit.lang,
            "stock_ran_out": facts.stock_ran_out,
            "leader_flipped": facts.leader_flipped,
        }
        if case.question == "winner":
            return judge_trick(case.game, facts.cards, **known)
        return judge_card(case.game, facts.hand, facts.hand[0], facts.cards, **known)

    def saved(self) -> Any:
        case = self.case
        return {
            "game": case.game,
            "question": case.question,
            "rules": fields.changed_rules(self.house),
            "stock_empty": case.history()[0].facts.stock_ran_out,
            "answers": case.answers,
            "typed": self.typed[:200],
        }

    def restore(self, saved: Any) -> None:
        facts = Facts(stock_ran_out=fields.yes_or_no(saved["stock_empty"]))
        case = Case(fields.game(saved["game"]).id, fields.one_of(saved["question"], QUESTIONS), facts=facts)
        self.house, self.typed = fields.house_rules(saved["rules"], GAMES["flipswitch"]), str(saved["typed"])
        self._show(case.told(*fields.items(saved["answers"])))

    def announcement(self) -> str:
        if verdict := self.verdict():
            lines = verdict._lines if isinstance(verdict, Verdict) else verdict.lines
            return " ".join(line.text for line in lines)
        # With the last card, so that each tap is heard even when the question stays.
        last = self.case.answer
        if last in ("", DONE, RAN_OUT, FLIPPED):
            return self._question()
        return f"{card_text(Card(last), self.visit.lang)}. {self._question()}"

    def _question(self) -> str:
        case, seen = self.case, self.case.seen
        name = case.asking
        if name == "play":
            name = f"{'play' if seen.cards else 'lead'}-{case.question}"
        card = seen.due and seen.due.card
        return Voice(self.visit.lang).say(f"whistle-ask-{name}", len(seen.cards), card=card or "")

    def draw(self) -> Node:
        case, lang, verdict = self.case, self.visit.lang, self.verdict()
        games = {id: game_name(id, lang) for id in GAMES}
        questions = {"winner": self.say(f"whistle-winner-{case.game}"), "legal": self.say("whistle-legal")}
        head = h(
            "div.referee-head",
            self.visit.heading(self.say("ui-referee")),
            select(self.say("ui-game"), "game", games, case.game, self._start),
            choice(self.say("whistle-question"), "question", questions, case.question, self._ask),
        )
        body: Child = (
            self._verdict(verdict)
            if verdict
            else [
                h("p.question", h("span", rich(self._question(), lang)), key="ask"),
                palette(case, lang, self.stamp, self._answer),
            ]
        )
        return h(
            "div.referee",
            head,
            cloth(case, lang, verdict.allowed if isinstance(verdict, CardVerdict) else None),
            h("div.hearing", body, self._buttons(verdict)),
            h(
                "div.referee-more",
                self._typing(verdict is None),
                case.game == "flipswitch" and house_rules_form(self.visit, self.house, self._set_house),
            ),
        )

    def _buttons(self, verdict: Verdict | CardVerdict | None) -> Node:
        case, other = self.case, self.case.other_answer
        if verdict:
            message = f"next-{case.game}" if case.question == "winner" else "go-on"
        elif case.asking in ("flip", "place"):
            message = str(other)
        else:
            message = "judge" if case.asking in ("card", "hand") else f"done-{case.question}"
        answer = self._finish if other == DONE else partial(self._answer, other) if other else None
        run = partial(self._go_on, verdict) if verdict else answer
        undo = self._undo if case.previous or (self._cleared and not self._cleared[1]) else None
        again = partial(self._start, case.game) if case.previous or case.facts.stock_ran_out else None
        mod = "primary" if verdict or other == DONE else ""
        return h(
            "div.referee-buttons",
            button(self.say("ui-undo"), "undo", undo, data_repeat=True),
            button(self.say("whistle-again"), "again", again),
            button(self.say("ui-open-editor"), "edit", self._edit) if verdict else None,
            button(self.say(f"whistle-{message}"), "go", run, mod, stamp=self.stamp),
            key="buttons",
        )

    def _typing(self, wanted: bool) -> Node:
        field = text_field(
            self.say(f"whistle-typed-{self.case.game}"),
            "typed",
            self.typed,
            partial(setattr, self, "typed"),
            data_enter="enter",
            autocapitalize="characters",
        )
        add = button(self.say("whistle-enter"), "enter", self._enter if wanted else None)
        return h(
            "details.fold", h("summary", self.say("whistle-type")), h("div.typing", field, add), key="typing"
        )

    def _verdict(self, verdict: Verdict | CardVerdict) -> Node:
        """The answer, its reason and what could overturn it come first, as a phone shows little more."""
        visit, game, lang = self.visit, self.case.game, self.visit.lang
        if isinstance(verdict, Verdict):
            split = len(verdict._lines) - len(verdict._rivals)
            (*course, reason, basis), rivals = verdict._lines[:split], verdict._lines[split:]
            card = self.case.seen.cards[verdict.winner]
            title = Voice(lang).say("whistle-wins", verdict.winner, card=card)
            story = [line for line in course if line.rules]  # less the line that the title has said
            reasons, icon, mood = [reason], "trophy", "good"
        else:
            (answer, *reasons, basis), story, rivals = verdict.lines, [], ()
            title = answer.text
            icon, mood = ("tick", "good") if verdict.legal else ("cross", "bad")
        headline = [shape(icon), h("span", rich(title, lang))]
        fold = [h("summary", self.say("whistle-story")), told(visit, game, story)]
        return h(
            "div.verdict",
            h(f"h2.note.{mood}.headline", headline, tabindex="-1", data_focus=self.stamp),
            told(visit, game, reasons, chips=False),
            [h("p.note", rich(line.text, lang)) for line in rivals],
            h("p.lead", basis.text),
            h("div.chips", [rule_chip(visit, game, rule) for rule in rules_of([*reasons, basis])]),
            h("details.fold", fold, key="story") if story else None,
            key="verdict",
        )
