"""The Build tab: the settings, a row for each hand and the stock, and the palette."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.cards import Card
from tutor.registry import GAMES
from tutor.text.words import card_name, card_text
from tutor.ui.kit.controls import button, checkbox, select, shape
from tutor.ui.kit.dom import Child, Node, h, stamp
from tutor.ui.kit.layout import fold, panel, row
from tutor.ui.screens.common import game_choice, house_rules_form, players_choice
from tutor.ui.screens.editor.deal_draft import STOCK, DealDraft, short_seed
from tutor.ui.screens.editor.state import EditorState, Tab
from tutor.ui.table.cards import Mark, card_button
from tutor.ui.table.picker import picker

STOCK_SHOWN = 12  # while the stock is not the row in hand


class BuildTab(Tab):
    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.row = 0  # where the palette's cards go
        self._drawn = state.draft
        self._stamp = stamp()

    @property
    def draft(self) -> DealDraft:
        return self.state.draft

    def _set(self, key: str, value: Any) -> None:
        self.state.edit(replace(self.draft, **{key: value}))

    def _label(self, row: int) -> str:
        return self.say("editor-stock") if row == STOCK else self.state.name(row)

    def _put(self, row: int, cards: Sequence[Card]) -> None:
        self.state.edit(self.draft.with_cards(row, cards), settled=f"cards:{row}")
        self.row = row

    def _add(self, row: int, card: Card) -> None:
        self._put(row, [*self.draft.placed[row], card])

    def _take_out(self, row: int, place: int) -> None:
        self._put(row, self.draft.placed[row][:place] + self.draft.placed[row][place + 1 :])

    def _raise(self, place: int) -> None:
        cards = list(self.draft.placed[STOCK])
        cards.insert(place - 1, cards.pop(place))
        self._put(STOCK, cards)

    def draw(self) -> Child:
        if self.row not in self.draft.rows:
            self.row = 0
        if self._drawn != self.draft:  # a late click must not hit the card that has slid into its place
            self._drawn = self.draft
            self._stamp = stamp()
        # The palette follows the row in hand, for a phone and for the Tab key.
        rows = [[self._row(each), each == self.row and self._palette()] for each in self.draft.rows]
        style = f"--rows:{len(self.draft.rows)}"
        return [self.settings(), h("div.workbench", rows, style=style, key="workbench")]

    def settings(self) -> Node:
        state, draft, visit = self.state, self.draft, self.visit
        seats = range(draft.players)
        names = [
            state.field(self.say("editor-name", number=seat + 1), f"name:{seat}", draft.names[seat])
            for seat in seats
        ]
        leaders = {seat: state.name(seat) for seat in seats}
        more = [
            select(self.say("editor-leader"), "leader", leaders, draft.leader, partial(self._set, "leader"))
        ]
        game = GAMES[draft.game]
        if "hand_size" in game.deal_keys:
            usual = self.say("editor-usual-size", count=game.hand_sizes[draft.players])
            sizes = {0: usual} | {size: str(size) for size in range(1, draft.largest_hand + 1)}
            more.append(
                select(
                    self.say("editor-hand-size"),
                    "hand-size",
                    sizes,
                    draft.hand_size or 0,
                    lambda size: state.reshape(self.draft.with_hand_size(size or None)),
                )
            )
        if "bidding" in game.deal_keys:
            more.append(
                checkbox(self.say("editor-scored"), "bidding", draft.scored, partial(self._set, "scored"))
            )
        house = house_rules_form(visit, draft.rules, partial(self._set, "rules"))
        choices = [
            game_choice(visit, draft.game, lambda game: state.reshape(state.document.with_game(game))),
            players_choice(
                visit, draft.game, draft.players, lambda count: state.reshape(self.draft.with_players(count))
            ),
        ]
        wrong = any(key.startswith("name:") for key in state.errors)
        named = fold([self.say("editor-names"), wrong and " (!)"], "names", h("div.form", names))
        return panel("", h("div.settings", choices, more), h("div.folds", named, house))

    def _row(self, row: int) -> Node:
        draft, label = self.draft, self._label(row)
        count = h("span.count", f"{len(draft.placed[row])} / {draft.room(row)}")
        pick = button(
            [h("span.name", label), count],
            f"row:{row}",
            partial(setattr, self, "row", row),
            pressed=row == self.row,
        )
        field = self.state.field(
            self.say("editor-cards-of", name=label),
            f"cards:{row}",
            draft.placed[row],
            placeholder=self.say("editor-type-stock" if row == STOCK else "editor-type-cards"),
            autocapitalize="characters",
        )
        cards = [
            self._card(row, place, card) for place, card in enumerate(draft.placed[row] + draft.filled[row])
        ]
        shown: list[Child] = [*cards, *[h("span.card.gap")] * draft.gaps(row)]
        if row == STOCK and self.row != STOCK and len(shown) > STOCK_SHOWN:
            shown[STOCK_SHOWN:] = [h("span.more", f"+{len(shown) - STOCK_SHOWN}")]
        return h(
            "div.deal-row",
            h("div.deal-row-head", pick, field),
            self._elsewhere(row),
            h("div.cards", shown, data_arrows=True),
            mods=[row == self.row and "current"],
            role="group",
            aria_label=label,
            key=f"deal-row:{row}",
        )

    def _elsewhere(self, wanting: int) -> Child:
        """Where a typed card lies that the deck has no more of, and a way to bring it from there."""
        error = self.state.errors.get(f"cards:{wanting}")
        if error is None or error.code != "card-too-often":
            return None
        card = Card(error.values["card"])
        if (holder := self.draft.holder(card, wanting)) is None:
            return None
        rest = list(self.draft.placed[holder])
        rest.remove(card)
        lang = self.visit.lang
        where = self.say("editor-lies-at", card=card_text(card, lang), name=self._label(holder))
        bring = partial(self.state.edit, self.draft.with_cards(holder, rest))
        take = button(self.say("editor-bring"), f"bring:{wanting}", bring, "small")
        return row(h("span", where), take)

    def _card(self, row: int, place: int, card: Card) -> Node:
        draft, lang = self.draft, self.visit.lang
        own = place < len(draft.placed[row])
        marks = (
            [] if own else [Mark("by-chance", self.say("editor-chance"), self.say("editor-chance-spoken"))]
        )
        if row == STOCK and place == 0 and draft.start.stock != draft.start.setup.stock:  # it is turned up
            marks.append(Mark("chosen", self.say("table-trump"), self.say("table-turn-up")))
        act = partial(self._take_out, row, place) if own else partial(self._add, row, card)
        note = self.say("editor-take-out" if own else "editor-pin")
        mods = [] if own else ["filled"]
        face = card_button(
            card, lang, marks, f"held:{row}:{place}", self._stamp, act, notes=[note], mods=mods
        )
        earlier = None
        if row == STOCK == self.row and own and place:
            label = self.say("editor-raise", card=card_name(card, lang))
            run, icon = partial(self._raise, place), shape("next", "mirrored")
            earlier = button(
                icon, f"raise:{place}", run, "small", stamp=self._stamp, aria_label=label, title=label
            )
        return h("span.place", face, earlier)

    def _palette(self) -> Node:
        state, draft = self.state, self.draft
        left, full = draft.left, len(draft.placed[self.row]) == draft.room(self.row)
        add = None if full else partial(self._add, self.row)
        following = draft.rows[(draft.rows.index(self.row) + 1) % len(draft.rows)]
        onward = self.say("editor-next-row", name=self._label(following))
        tools = [
            button(
                self.say("editor-shuffle" if draft.whole and any(draft.filled) else "editor-fill"),
                "fill",
                self._fill if left else None,
            ),
            button(
                self.say("editor-clear"), "clear", self._clear if draft.cleared(self.row) != draft else None
            ),
        ]
        return h(
            "div.panel.palette",
            h("h2", self.say("editor-cards-of", name=self._label(self.row))),
            h("p.label", self.say("editor-row-full" if full else "editor-palette")),
            picker(GAMES[draft.game].deck, left, add, self.visit.lang, counting=True),
            row(button(onward, "next-row", partial(setattr, self, "row", following), "small")),
            h("div.fill", tools, state.field(self.say("editor-seed"), "seed", draft.seed)),
            button(self.say("editor-to-play"), "to-play", partial(state.turn_to, "play"), "primary"),
            key="palette",
        )

    def _clear(self) -> None:
        self.state.edit(self.draft.cleared(self.row), settled=f"cards:{self.row}")

    def _fill(self) -> None:
        filled = self.draft.shuffled(short_seed()) if self.draft.whole else self.draft.completed()
        self.state.edit(filled, settled="seed")
