"""Whatever a reader is given, it returns a result or a TutorError that can be told in each language."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.core.cards import FACES
from tutor.files import deals, documents, links, matches, store
from tutor.games.flipswitch.engine.rules import HOUSE_RULES
from tutor.text import LANGUAGES
from tutor.text.errors import describe

SAMPLES = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).with_name("saved").iterdir())]

cards = st.sampled_from([str(card) for card in FACES if card.rank > 8 or not card.suit])
words = cards | st.sampled_from(
    [
        "bid",
        "3",
        "-1",
        "keep",
        "switch",
        "flip",
        "joker",
        "1S",
        "♠",
        "“",
        ";",
        "flipswitch",
        "match",
        "lesson",
    ]
)
texts = st.text(st.characters(), max_size=20) | st.lists(words, max_size=6).map(" ".join)
keys = st.sampled_from([*deals.KEYS, *matches.KEYS, *HOUSE_RULES, "deal", "", 1, None])
values = st.recursive(
    texts
    | st.integers(-1, 8)
    | st.integers()
    | st.floats()
    | st.booleans()
    | st.none()
    | st.dates()
    | st.binary(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)


@st.composite
def damaged_texts(draw):
    text = draw(st.sampled_from(SAMPLES))
    start = draw(st.integers(0, len(text)))
    added = draw(texts | st.text("[]{}\"'\\#=.,\n", max_size=4))
    return text[:start] + added + text[start + draw(st.integers(0, 8)) :]


@st.composite
def scripts(draw):
    """Well-formed records whose moves are seldom legal."""
    hands = draw(st.lists(st.lists(cards, min_size=1, max_size=3, unique=True), min_size=2, max_size=4))
    moves = [card for turn in zip(*hands, strict=False) for card in turn]
    if draw(st.booleans()):
        return {"game": "flipswitch", "hands": hands, "bidding": False, "moves": moves}
    return {
        "game": "tikkipokka",
        "hands": hands,
        "moves": [f"keep {' '.join(hand)}" for hand in hands] + moves,
    }


def check(read, given, kind):
    try:
        assert isinstance(read(given), kind)
    except tutor.TutorError as error:
        messages = {str(error), *(describe(error, lang) for lang in LANGUAGES)}
        assert len(messages) == len(LANGUAGES)
        assert all(len(message) < 700 and "\n" not in message for message in messages)


@pytest.mark.slow
@settings(max_examples=300)
@given(damaged_texts() | st.text())
def test_any_text(text):
    check(store.loads, text, tutor.Deal)
    check(links.unpack, text, str)


@settings(max_examples=100)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes(mark, data):
    check(lambda data: store.loads(documents.decode(data)), mark + data, tutor.Deal)


@pytest.mark.slow
@pytest.mark.parametrize(
    "base",
    [{"game": "flipswitch"}, {"game": "tikkipokka"}, {"kind": "match", "deals": [{"game": "tikkipokka"}]}],
    ids=["flipswitch", "tikkipokka", "match"],
)
@settings(max_examples=150)
@given(st.dictionaries(keys, values, min_size=1, max_size=2))
def test_any_record(base, changes):
    check(store.deal_in, base | changes, tutor.Deal)


@given(scripts())
def test_any_script(record):
    check(deals.from_record, record, tutor.Deal)


@settings(max_examples=200)
@given(values)
def test_any_value(value):
    check(tutor.Card, value, tutor.Card)
    check(tutor.cards, value, tuple)
    check(tutor.poker_hand, value, type(tutor.poker_hand("AS KS QS JS 10S")))
    check(tutor.new_deal("flipswitch", seed=1).play, value, tutor.Deal)
    check(deals.from_record, value, tutor.Deal)
    check(matches.from_record, value, tutor.Match)
    check(tutor.new_match, value, tutor.Match)
