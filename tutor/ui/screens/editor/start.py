"""The first tab: something to begin from."""

from functools import partial

from tutor.core.cards import parse_cards
from tutor.core.chance import fresh_seed
from tutor.files import deals
from tutor.ui import unfinished
from tutor.ui.kit.controls import button, link, upload
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import row
from tutor.ui.screens.editor.desk import Desk
from tutor.ui.screens.editor.draft import Draft
from tutor.ui.screens.editor.work import Work
from tutor.ui.table.cards import picture

_NAMES = ["Vera", "Ana", "Boris", "Mia"]
_PRACTICE = {"game": "flipswitch", "names": _NAMES, "hand_size": 3, "bidding": False}
# Each stops where another card, or another house rule, changes the result.
EXAMPLES: dict[str, dict[str, object]] = {
    "flip": _PRACTICE
    | {
        "hands": ["AC JD 10S", "KH QS 9D", "9H AH QD", "10C KC AD"],
        "stock": "9H KS 10D",
        "moves": "AC KH 9H 10C",
    },
    "promotion": _PRACTICE
    | {
        "hands": ["AD KC 10H", "10S QC KH", "CLOWN KD 9C", "QD AS JH"],
        "stock": "9H QS AC",
        "moves": "AD 10S CLOWN QD",
    },
    "last-trick": {
        "game": "tikkipokka",
        "names": _NAMES[:3],
        "hands": ["AS KS 9H 9D 2C", "QS 7S KH 6H 4D", "JS 8H 8D 5D 3H"],
        "moves": "keep AS KS 9H 9D 2C; keep QS 7S KH 6H 4D; keep JS 8H 8D 5D 3H; AS 7S JS KS QS 3H",
    },
}
# The cards on each tile; the others show backs or empty places.
_FANS = {"flip": "AC KH 9H", "promotion": "AD 10S CLOWN", "last-trick": "9H 9D 2C"}


def short_seed() -> int:
    """Short enough to read out to a class."""
    return fresh_seed() % 100_000


def _begin(desk: Desk, name: str) -> None:
    if name in EXAMPLES:
        desk.take_up(Work.of(deals.from_record(EXAMPLES[name]), EXAMPLES[name]))
    else:
        draft = Draft(seed=short_seed())
        desk.take_up(Work(draft.completed() if name == "random" else draft), "build")


def open_file(desk: Desk) -> Node:
    return upload(desk.say("editor-upload"), "upload", lambda text: desk.take_up(Work.loads(text)))


def _last_opened(desk: Desk) -> Node | None:
    """A deal from a link or a game has a desk of its own, which the menu does not lead to."""
    screens = (desk.visit.storage.get(unfinished.SLOT) or {}).get("screens")
    opened = [route for route in screens if route.startswith("deal/")] if isinstance(screens, dict) else []
    return h("p.note", link(desk.say("editor-last-opened"), opened[-1])) if opened else None


def draw_start(desk: Desk) -> Child:
    say, lang = desk.say, desk.visit.lang

    def tile(name: str) -> Node:
        cards = parse_cards(_FANS[name]) if name in _FANS else [None] * 3
        fan = [
            h("span.card.gap") if name == "empty" else h("span.card", picture(card, lang)) for card in cards
        ]
        words = h(
            "span.opener-words", h("strong", say(f"editor-{name}")), h("span", say(f"editor-{name}-about"))
        )
        label = [h("span.opener-fan", fan, aria_hidden="true"), words]
        return button(label, f"begin:{name}", partial(_begin, desk, name), "opener")

    return [
        h("p.lead", say("editor-about")),
        None if desk.opened else _last_opened(desk),
        h("div.openers", [tile(name) for name in ("empty", "random")]),
        h("h2", say("editor-examples")),
        h("div.openers", [tile(name) for name in EXAMPLES]),
        row(open_file(desk)),
    ]
