"""Settle a dispute at a real table: one question at a time, then the verdict."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.core.cards import Card, parse_cards
from tutor.core.deal import TableRules
from tutor.core.errors import at
from tutor.files import deals, fields
from tutor.referee.seen import Grounds, Refereeing
from tutor.referee.tricks import replay_record
from tutor.referee.verdicts import Verdict, judge_card, verdict_on
from tutor.registry import FIRST_GAME, GAMES
from tutor.text.rulebook import everyday_rules
from tutor.text.voice import Line, Voice
from tutor.text.words import card_text, game_name
from tutor.ui.kit.controls import button, choice, select, shape, text_field
from tutor.ui.kit.dom import Child, Node, h, stamp
from tutor.ui.kit.layout import fold, row
from tutor.ui.kit.prose import rich, told
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import house_rules_form, open_in_editor, real_table_tabs
from tutor.ui.screens.referee.case import DONE, Case
from tutor.ui.screens.referee.cloth import cloth
from tutor.ui.screens.score.sheet import Sheet
from tutor.ui.table.picker import picker

_CAUSES = 2  # a flip, and what it did to the trick


class RefereeScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        game: str = FIRST_GAME,
        *,
        sheet: Sheet | None = None,
    ) -> None:
        """With the score pad's `sheet`, the dispute is in its present deal and between its players."""
        super().__init__(visit)
        self.sheet = sheet
        self.leader = sheet.seats(len(sheet.rows))[0] if sheet else 0  # of the trick in question
        self._cleared_leader = self.leader
        self.options: dict[str, object] = {}  # the house rules, kept while a game without them is chosen
        self.typed = ""
        # A case put away, and the answers that followed.
        self._cleared: tuple[Case, tuple[str, ...]] | None = None
        self._show(Case(fields.game(game).id))

    def _show(self, case: Case) -> None:
        game = GAMES[case.game]
        options = {key: value for key, value in self.options.items() if key in game.usual_rules.readings}
        self.case = case.under(fields.house_rules(options, game), self._names(case))
        self.stamp = stamp()

    def _names(self, case: Case) -> tuple[str, ...]:
        if self.sheet is None or self.sheet.game != case.game:
            return ()
        voice = Voice(self.visit.lang, self.sheet.shown_names)
        return tuple(map(voice.name, self.sheet.seats(self.leader)))

    def _set_leader(self, seat: int) -> None:
        self.leader = seat
        self._show(self.case)

    def _who_led(self) -> Child:
        if not (self.sheet and self.case.names):
            return None
        names = dict(sorted(zip(self.sheet.seats(self.leader), self.case.names, strict=True)))
        label = self.say("referee-who-led")
        return choice(label, "leader", names, self.leader, self._set_leader)

    def _deal(self) -> list[int] | None:
        """Which deal of which sheet this is."""
        return [self.sheet.id, len(self.sheet.rows)] if self.sheet else None

    def _replace(self, case: Case) -> None:
        """Put the case away, where Undo can find it."""
        if self.case.answers:
            self._cleared = self.case, case.answers
            self._cleared_leader = self.leader
        self._show(case)

    def _answer(self, answer: str | Card) -> None:
        asked = self.case.asking
        self.case = self.case.told(answer)
        # Quick taps all count, unless the question has changed under them.
        if self.case.asking != asked:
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
            self.leader = self._cleared_leader
            self._show(self._cleared[0])
            self._cleared = None
        elif self.case.previous:
            self._show(self.case.previous)

    def _start(self, game: str) -> None:
        self._replace(Case(game, self.case.question))

    def _ask(self, question: str) -> None:
        if question != self.case.question:
            case = self.case.about(question)
            change = self._show if case.answers == self.case.answers else self._replace
            change(case)

    def _set_house(self, house: TableRules) -> None:
        self.options = house.changed()
        self._show(self.case)

    def _go_on(self, grounds: Grounds) -> None:
        if grounds.allowed is None:
            self._replace(self.case.next_trick())
            if self.sheet and self.case.names:
                self._set_leader(self.sheet.seats(self.leader)[grounds.seen.best])
        elif self._legal(grounds):  # the card stays in the trick
            self._replace(self.case.about("winner").told(self.case.hand[0]))
        else:
            self._replace(self.case.about("winner"))

    def _legal(self, grounds: Grounds) -> bool:
        return self.case.hand[0] in (grounds.allowed or ())

    def _edit(self) -> None:
        open_in_editor(self.visit, deals.from_record(replay_record(self.case.seen)))

    @property
    def verdict(self) -> Verdict | None:
        """On the trick, once all of it is told."""
        whole = self.case.asking == "verdict" and self.case.question == "winner"
        return verdict_on(self.case.seen, self.visit.lang) if whole else None

    def _grounds(self) -> Grounds | None:
        case = self.case
        if case.asking == "verdict" and case.question == "legal":
            return judge_card(case.seen, case.hand[0], self.visit.lang)
        return verdict.grounds if (verdict := self.verdict) else None

    def saved(self) -> Any:
        cleared = self._cleared and [self._cleared[0].to_record(), self._cleared[1]]
        table = {"deal": self._deal(), "leaders": [self.leader, self._cleared_leader]}
        return (
            self.case.to_record()
            | table
            | {"rules": self.options, "typed": self.typed[:200], "cleared": cleared}
        )

    def restore(self, saved: Any) -> None:
        self.options = dict(saved["rules"])
        self.typed = str(saved["typed"])
        if "deal" not in saved:  # told before the referee knew the pad's players, so it may have any number
            self.sheet = self.sheet if not saved["answers"] else None
        elif saved["deal"] != self._deal():  # a new deal starts afresh
            return self._show(self.case)
        else:
            self.leader, self._cleared_leader = map(int, saved["leaders"])
        self._show(Case.from_record(saved))
        if cleared := saved.get("cleared"):
            self._cleared = Case.from_record(cleared[0]), tuple(cleared[1])

    def still(self) -> Picture:
        return picture(self.case.cards or GAMES[self.case.game].emblem, lang=self.visit.lang)

    def announcement(self) -> str:
        if grounds := self._grounds():
            return " ".join(line.text for line in grounds.lines)
        # With the last card, so that each tap is heard even when the question stays.
        case = self.case
        if case.previous is None or case.answers[-1] == case.previous.other_answer:
            return self._question()
        return f"{card_text(Card(case.answers[-1]), self.visit.lang)}. {self._question()}"

    def _question(self) -> str:
        case, seen = self.case, self.case.seen
        name = case.asking
        if name == "play":
            name = f"{'play' if seen.cards else 'lead'}-{case.question}"
        card = seen.due and seen.due.card
        return Voice(self.visit.lang, case.names).say(f"referee-ask-{name}", len(seen.cards), card=card or "")

    def draw(self) -> Node:
        case, lang, verdict = self.case, self.visit.lang, self._grounds()
        games = {id: game_name(id, lang) for id in Refereeing.games()}
        questions = {
            "winner": self.say(f"referee-who-won-{case.game}"),
            "legal": self.say("referee-was-legal"),
        }
        head = h(
            "div.referee-head",
            real_table_tabs(self.visit, "referee") or h("span"),
            select(self.say("ui-game"), "game", games, case.game, self._start),
            choice(self.say("referee-question"), "question", questions, case.question, self._ask),
        )
        body: Child = (
            self._verdict(verdict)
            if verdict
            else [
                h("p.question", h("span", rich(self._question(), lang)), key="ask"),
                picker(case.seen.game.deck, case.unused, self._answer, lang, key="pick", stamp=self.stamp),
            ]
        )
        restock = None
        if case.stock_empty:
            run = partial(self._replace, case.restocked())
            restock = row(button(self.say("referee-restock"), "restock", run, "small"))
        return h(
            "div.referee",
            head,
            self._who_led(),
            cloth(case, lang, verdict.allowed if verdict else None),
            h("div.hearing", body, self._buttons(verdict)),
            h(
                "div.referee-more",
                not case.names and h("p.lead", self.say("referee-numbering")),
                restock,
                self._typing(verdict is None),
                house_rules_form(self.visit, case.house, self._set_house),
            ),
        )

    def _buttons(self, verdict: Grounds | None) -> Node:
        case, other = self.case, self.case.other_answer
        run: Callable[[], object] | None
        if verdict:
            message = f"next-{case.game}" if case.question == "winner" else "go-on"
            run = partial(self._go_on, verdict)
        elif case.seen.due and other:
            message = other
            run = partial(self._answer, other)
        else:
            message = "judge" if case.asking in ("card", "hand") else f"done-{case.question}"
            run = self._finish if other == DONE else None
        undo = self._undo if case.previous or (self._cleared and not self._cleared[1]) else None
        again = partial(self._start, case.game) if case.previous or case.stock_empty else None
        mod = "primary" if verdict or other == DONE else ""
        return h(
            "div.referee-buttons",
            button(self.say("ui-undo"), "undo", undo, data_repeat=True),
            button(self.say("referee-again"), "again", again),
            button(self.say("ui-open-editor"), "edit", self._edit) if verdict else None,
            button(self.say(f"referee-{message}"), "go", run, mod, stamp=self.stamp),
            key="buttons",
        )

    def _typing(self, wanted: bool) -> Node:
        field = text_field(
            self.say(f"referee-typed-{self.case.game}"),
            "typed",
            self.typed,
            partial(setattr, self, "typed"),
            data_enter="enter",
            autocapitalize="characters",
        )
        add = button(self.say("referee-enter"), "enter", self._enter if wanted else None)
        return fold(self.say("referee-type"), "typing", h("div.typing", field, add))

    def _verdict(self, grounds: Grounds) -> Node:
        """The answer, its reason and what could overturn it come first, as a phone shows little more."""
        visit, game, lang = self.visit, self.case.game, self.visit.lang
        icon = "trophy"
        if grounds.allowed is not None:
            icon = "tick" if self._legal(grounds) else "cross"
        headline = [shape(icon), h("span", rich(grounds.answer.text.removesuffix("."), lang))]
        # What changed the trick is its cause, and comes before the rest of the story.
        everyday = everyday_rules(game)
        cause = [line for line in grounds.story if set(line.rules) - set(everyday)][-_CAUSES:]
        rest = [Line("", line.rules, line.text) for line in grounds.story if line not in cause]
        return h(
            "div.verdict",
            h(
                "h2.note.headline",
                headline,
                mods=["bad" if icon == "cross" else "good"],
                tabindex="-1",
                data_focus=self.stamp,
            ),
            told(visit, game, [*cause, *grounds.reasons, *rest, Line("", grounds.basis.rules)]),
            [h("p.note", rich(line.text, lang)) for line in grounds.rivals],
            h("p.lead", grounds.basis.text),
            key="verdict",
        )
