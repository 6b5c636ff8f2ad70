"""Input as people type it gives the same deal from Python, a text box and a file; mistakes are placed."""

import json

import pytest

import tutor
from tutor.files import store

CLEAN = {"game": "flipswitch", "hands": ["AS KS QS", "10H BENNY CLOWN", "", ""], "stock": "9H", "seed": 7}
FILE = """\
game = "flipswitch"
names = ["Đorđe", "Päivi"]
hands = ["AS KS", "10H BENNY"]
stock = "9H"
bidding = false
moves = ["AS", "10H"]

[rules]
ties = "last"
"""


def as_toml(record):
    def written(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key} = {written(item)}" for key, item in value.items()) + "}"
        return json.dumps(value, ensure_ascii=False)

    return "".join(f"{json.dumps(key)} = {written(value)}\n" for key, value in record.items())


@pytest.fixture(params=["python", "text", "file"])
def read(request, tmp_path):
    def from_file(record):
        (tmp_path / "deal.toml").write_text(as_toml(record), encoding="utf-8")
        return tutor.load(tmp_path / "deal.toml")

    return {
        "python": lambda record: tutor.new_deal(**record),
        "text": lambda record: store.loads(as_toml(record)),
        "file": from_file,
    }[request.param]


def with_hands(first=CLEAN["hands"][0], second=CLEAN["hands"][1]):
    return {"hands": [first, second, "", ""]}


@pytest.mark.parametrize(
    "change",
    [
        *(with_hands(f"{ace} KS QS") for ace in ("as", "As", "A♠", "♠A", "A♤", "A♠\ufe0f")),
        *(with_hands(second=f"{ten} BENNY CLOWN") for ten in ("TH", "th", "10h", "10♥")),
        *(with_hands(second=f"10H {jokers}") for jokers in ("benny clown", "Beni Klovn", "BENI Klovni")),
        *map(with_hands, ("AS, KS; QS", "AS\tKS\u00a0QS", "AS\r\nKS\nQS\n", ["AS", "ks", "Q♠"])),
        *({"game": game} for game in ("Flip-Switch", "flip switch euchre", "Flip-svič juker", "FLIPSWITCH")),
        *map(with_hands, ("АЅ К♠ Q♠.", "AsKsQs", "♠AKQ", "[‘AS’, “KS”, 'QS']")),
        {"players": "4"},
        {"kind": "ｄｅａｌ"},
        {"seed": " 7 "},
        {"stock": ["9♥"]},
        {"Format": 1, "LEADER": "0", "Bidding": "TRUE", "kind": "Deal"},
        {"Rules": {"Ties": "First", "old-trumps": "REREAD", "PROMOTION": "True"}},
    ],
    ids=str,
)
def test_a_typed_form_is_the_clean_deal(read, change):
    assert read(CLEAN | change) == tutor.new_deal(**CLEAN)


def test_tikkipokka_as_typed(read):
    typed = {"game": "Tikkipokka", "hands": ["a♠, 2h", ""], "Moves": ["KEEP 2♥ as"]}
    assert read(typed) == tutor.new_deal("tikkipokka", hands=["AS 2H", ""], moves=["keep AS 2H"])


@pytest.mark.parametrize(
    "data",
    [
        FILE.encode("utf-8-sig"),
        ("\ufeff" + FILE).encode("utf-16-le"),
        ("\ufeff" + FILE.replace("\n", "\r\n")).encode("utf-16-be"),
        FILE.replace("\n", "\r\n").encode(),
        FILE.replace("\n", "\r").encode(),
        FILE.replace("\n", "  # Ana’s “note” [[[[[[[ .......\n\n").encode(),
        FILE.replace(" = ", "\u00a0=\t").encode(),
        FILE.replace('"', "'").rstrip().encode(),
        FILE.replace("false", "False").replace("[rules]", "[Rules]").replace("game", "GAME").encode(),
        f"\n```toml\n{FILE}```\n".encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "cr", "comments", "spaces", "single-quotes", "case", "fenced"],
)
def test_a_file_as_saved_is_the_clean_file(data, tmp_path):
    (tmp_path / "deal.toml").write_bytes(data)
    assert tutor.load(tmp_path / "deal.toml") == store.loads(FILE)


@pytest.mark.parametrize(
    ("change", "place", "said"),
    [
        (with_hands("AS joker"), "hands, item 1, card 2", "Write BENNY"),
        (with_hands(second="1S"), "hands, item 2, card 1", "Did you mean A"),
        ({"stock": "9H AS AS"}, "stock, card 3", "only two"),
        ({"stock": "7H"}, "stock, card 1", "only 9, 10"),
        ({"stock": "9С"}, "stock, card 1", "Cyrillic"),
        ({"stok": "9H"}, "stok", "Did you mean “stock”"),
        ({"trump": "H"}, "trump", "hands, stock"),
        ({"rules": {"tie": "last"}}, "tie", "Did you mean “ties”"),
        ({"rules": {"ties": "middle"}}, "ties", "first, last"),
        ({"rules": False}, "rules", "table"),
        ({"game": "bridge"}, "game", "flipswitch, tikkipokka"),
        ({"moves": ["bid 3", "bid 1"]}, "moves, item 2", "minimum bid is 3"),
        ({"moves": ["bid 3", "pass 1"]}, "moves, item 2", "not a move"),
        ({"moves": ["AD"]}, "moves, item 1", "neither hands nor stock"),
        ({"players": 3}, "hands", "3 players"),
        ({"players": 8}, "players", "2 to 7"),
        ({"players": True}, "players", "whole number"),
        ({"hands": ["AS"]}, "hands", "2 to 7"),
        ({"hands": "AS KS"}, "hands", "square brackets"),
        ({"hand_size": 2}, "hands, item 1", "3 cards"),
        ({"hand_size": 13}, "hand_size", "1 to 12"),
        ({"hand_size": 12, "stock": "9H 9S 9D 9C 10C"}, "stock", "only 4"),
        ({"leader": 4}, "leader", "0 to 3"),
        ({"seed": 1.5}, "seed", "whole number"),
        ({"bidding": "maybe"}, "bidding", "true, false"),
        ({"names": ["a", "b", "c", "d" * 41]}, "names, item 4", "40 characters"),
        ({"names": ["a", "b\nc", "d", "e"]}, "names, item 2", "one line"),
        ({"names": [1, 2, 3, 4]}, "names, item 1", "Text is needed"),
        ({"format": 2, "from_the_future": 1}, "format", "format 2"),
        ({"kind": "progress"}, "kind", "saved progress"),
        ({"game": "tikkipokka"}, "hands, item 2, card 2", "no jokers"),
        ({"game": "tikkipokka", "hand_size": 5}, "hand_size", "Leave it out"),
        ({"game": "tikkipokka", "hands": ["", ""], "rules": {"ties": "last"}}, "rules", "has no house rules"),
    ],
    ids=str,
)
def test_a_mistake_gets_its_place_cause_and_mend(read, change, place, said):
    with pytest.raises(tutor.TutorError) as caught:
        read(CLEAN | change)
    assert f"{place}: " in str(caught.value)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ('"9H"', "“9H”", "curly-quotes", 4),
        ('"9H"', '"9H”', "curly-quotes", 4),
        ('"9H"', "9H", "not-toml", 4),
        ('"9H"', '"9X"', "card-unknown", 4),
        ("bidding = false", 'stock = "9S"', "key-twice", 5),
        ("bidding = false", 'Stock = "9S"', "key-twice", None),
        ('"AS", "10H"', '"AS", "KS"', "not-held", 6),
        ('ties = "last"', "seed = 3", "key-under-rules", 9),
        ('"last"\n', '"last', "not-toml", 9),
        ('game = "flipswitch"', "", "key-missing", None),
    ],
)
def test_a_mistake_in_a_file_names_the_file_and_the_line(old, new, code, line, tmp_path):
    (tmp_path / "deal.toml").write_text(FILE.replace(old, new), encoding="utf-8")
    with pytest.raises(tutor.TutorError, match=r"deal\.toml") as caught:
        tutor.load(tmp_path / "deal.toml")
    assert (caught.value.code, caught.value.place.get("line")) == (code, line)


def test_a_file_in_an_old_encoding_is_refused_rather_than_guessed(tmp_path):
    (tmp_path / "deal.toml").write_bytes(FILE.encode("cp1250"))
    with pytest.raises(tutor.NotationError, match=r"line 2.*UTF-8"):
        tutor.load(tmp_path / "deal.toml")
