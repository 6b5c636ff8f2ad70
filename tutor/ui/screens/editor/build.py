"""The Build tab: the settings, a row for each hand and the stock, and the palette."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.core.cards import SUITS, Card
from tutor.registry import GAMES
from tutor.text.words import card_name, card_text
from tutor.ui.kit.controls import button, checkbox, select, shape
from tutor.ui.kit.dom import Action, Child, Node, h, stamp
from tutor.ui.kit.layout import panel, row
from tutor.ui.screens.common import game_choice, house_rules_form, players_choice
from tutor.ui.screens.editor.desk import Desk
from tutor.ui.screens.editor.draft import STOCK, Draft
from tutor.ui.screens.editor.start import short_seed
from tutor.ui.table.cards import Mark, described, picture, small_card

STOCK_SHOWN = 12  # while the stock is not the row in hand


class BuildTab:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.say = desk, desk.say
        self.row = 0  # where the palette's cards go
        self._drawn, self._stamp = self.draft, stamp()

    @property
    def draft(self) -> Draft:
        return self.desk.work.draft

    def _label(self, row: int) -> str:
        return self.say("editor-stock") if row == STOCK else self.desk.name(row)

    def _put(self, row: int, cards: Sequence[Card]) -> None:
        draft = self.draft.with_cards(row, cards)
        self.desk.errors.pop(f"cards:{row}", None)
        self.desk.edit(draft)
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
            self._drawn, self._stamp = self.draft, stamp()
        # The palette follows the row in hand, for a phone and for the Tab key.
        rows = [[self._row(each), each == self.row and self._palette()] for each in self.draft.rows]
        style = f"--rows:{len(self.draft.rows)}"
        return [self._settings(), h("div.workbench", rows, style=style, key="workbench")]

    def _settings(self) -> Node:
        desk, draft, visit = self.desk, self.draft, self.desk.visit
        seats = range(draft.players)
        names = [
            desk.field(self.say("editor-name", number=seat + 1), f"name:{seat}", draft.names[seat])
            for seat in seats
        ]
        more = [
            select(
                self.say("editor-leader"),
                "leader",
                {seat: desk.name(seat) for seat in seats},
                draft.leader,
                lambda seat: desk.edit(replace(self.draft, leader=seat)),
            )
        ]
        house = None
        if draft.game == "flipswitch":
            usual = self.say("editor-usual-size", count=GAMES[draft.game].hand_sizes[draft.players])
            sizes = {0: usual} | {size: str(size) for size in range(1, draft.largest_hand + 1)}
            more += [
                select(
                    self.say("editor-hand-size"),
                    "hand-size",
                    sizes,
                    draft.hand_size or 0,
                    lambda size: desk.reshape(self.draft.with_hand_size(size or None)),
                ),
                checkbox(
                    self.say("editor-bidding"),
                    "bidding",
                    draft.bidding,
                    lambda bidding: desk.edit(replace(self.draft, bidding=bidding)),
                ),
            ]
            house = house_rules_form(
                visit, draft.rules, lambda rules: desk.edit(replace(self.draft, rules=rules))
            )
        choices = [
            game_choice(visit, draft.game, lambda game: desk.reshape(self.draft.with_game(game))),
            players_choice(
                visit, draft.game, draft.players, lambda count: desk.reshape(self.draft.with_players(count))
            ),
        ]
        wrong = any(key.startswith("name:") for key in desk.errors)
        named = h(
            "details.fold",
            h("summary", self.say("editor-names"), wrong and " (!)"),
            h("div.form", names),
            key="names",
        )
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
        field = self.desk.field(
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
            h("div.cards", shown, data_arrows=True),
            mods=[row == self.row and "current"],
            role="group",
            aria_label=label,
            key=f"deal-row:{row}",
        )

    def _card(self, row: int, place: int, card: Card) -> Node:
        draft, lang = self.draft, self.desk.visit.lang
        own = place < len(draft.placed[row])
        marks = (
            [] if own else [Mark("by-chance", self.say("editor-chance"), self.say("editor-chance-spoken"))]
        )
        if row == STOCK and place == 0 and draft.game == "flipswitch":
            marks.append(Mark("chosen", self.say("table-trump"), self.say("table-turn-up")))
        act = partial(self._take_out, row, place) if own else partial(self._add, row, card)
        key = f"held:{row}:{place}"
        face = h(
            "button.card",
            picture(card, lang, marks),
            mods=[not own and "filled"],
            type="button",
            key=key,
            on=Action(key + self._stamp, lambda _: act()),
            aria_label=described(card, lang, marks, self.say("editor-take-out" if own else "editor-pin")),
            data_card=str(card),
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
        desk, draft = self.desk, self.draft
        left, deck = draft.left, sorted(set(GAMES[draft.game].deck))
        full = len(draft.placed[self.row]) == draft.room(self.row)

        def offer(card: Card) -> Node:
            pips = h("span.copies", [h("span")] * left[card]) if draft.game == "flipswitch" else None
            lang = desk.visit.lang
            face = small_card(card, lang, real=False) if card.suit else h("span.joker", card_text(card, lang))
            return button(
                [face, pips],
                f"palette:{card}",
                partial(self._add, self.row, card) if left[card] and not full else None,
                "swatch",
                "" if left[card] else "spent",
                aria_label=self.say("editor-left", card=card_name(card, lang), count=left[card]),
            )

        suits = [[offer(card) for card in deck if card.suit == suit] for suit in (*SUITS, None)]
        following = draft.rows[(draft.rows.index(self.row) + 1) % len(draft.rows)]
        onward = self.say("editor-next-row", name=self._label(following))
        emptied = replace(draft.unfilled(), placed=draft.unfilled().filled)
        tools = [
            button(
                self.say("editor-shuffle" if draft.whole and any(draft.filled) else "editor-fill"),
                "fill",
                self._fill if left else None,
            ),
            button(
                self.say("editor-clear"), "clear", partial(desk.edit, emptied) if emptied != draft else None
            ),
        ]
        return h(
            "div.panel.palette",
            h("h2", self.say("editor-cards-of", name=self._label(self.row))),
            h("p.label", self.say("editor-row-full" if full else "editor-palette")),
            h("div.swatches", [h("div.suit", cards) for cards in suits if cards], data_arrows=True),
            row(button(onward, "next-row", partial(setattr, self, "row", following), "small")),
            h("div.fill", tools, desk.field(self.say("editor-seed"), "seed", draft.seed)),
            button(self.say("editor-to-play"), "to-play", partial(desk.turn_to, "play"), "primary"),
            key="palette",
        )

    def _fill(self) -> None:
        self.desk.errors.pop("seed", None)
        self.desk.edit(self.draft.shuffled(short_seed()) if self.draft.whole else self.draft.completed())
