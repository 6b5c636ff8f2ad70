from itertools import repeat

import pytest

import tutor
from tutor.files import deals, fill, matches, store

DEAL = 'game = "tikkipokka"\n'


def test_a_file_may_have_a_million_bytes_and_no_more(tmp_path):
    path = tmp_path / "deal.toml"
    path.write_bytes(DEAL.ljust(1_000_000, "#").encode())
    assert tutor.load(path).game == "tikkipokka"
    path.write_bytes(DEAL.ljust(1_000_001, "#").encode())
    with pytest.raises(tutor.NotationError, match="1 MB"):
        tutor.load(path)


def test_typed_text_is_measured_in_bytes():
    with pytest.raises(tutor.NotationError, match="1 MB"):
        store.loads(DEAL + "#" + "♠" * 400_000)


@pytest.mark.parametrize(
    "line",
    [
        'hands = [[["AS"]], []]',
        "hands = " + "[" * 100_000,
        "a = " + "{a = " * 50_000,
        "a." * 100_000 + "a = 1",
    ],
    ids=["one-too-many", "lists", "tables", "dotted-keys"],
)
def test_deep_nesting_is_refused_with_the_limit(line):
    with pytest.raises(tutor.NotationError, match=r"limit of \d levels"):
        store.loads(DEAL + line)


def test_deep_nesting_is_placed_on_its_line():
    for nested in ("a = [[[[[[[", "a.a.a.a.a.a.a = 1"):
        with pytest.raises(tutor.NotationError, match="line 5"):
            store.loads(f'{DEAL}stock = """\nAS"""\n\n{nested}')


@pytest.mark.parametrize(
    "record",
    [
        {"stock": "AS " * 501},
        {"moves": "AS " * 501},
        {"moves": ["keep " + "AS " * 501]},
        {"moves": repeat("AS")},
        {"moves": "x" * 30_000},
    ],
    ids=["cards", "moves", "keep", "endless", "unread"],
)
def test_a_list_longer_than_any_deal_is_refused_before_it_is_played(record):
    with pytest.raises(tutor.NotationError, match="at most 500"):
        tutor.new_deal("tikkipokka", hands=["AS", ""], **record)


def test_a_list_that_holds_itself_is_too_deep():
    hands = []
    hands.append(hands)
    with pytest.raises(tutor.NotationError, match="limit of 3"):
        tutor.new_deal("flipswitch", hands=hands)


@pytest.mark.parametrize(
    "number", ["9" * 5000, "0x" + "f" * 5000, "1e400", "nan", '"' + "9" * 5000 + '"'], ids=len
)
def test_a_huge_number_gets_a_short_message(number):
    with pytest.raises(tutor.NotationError) as caught:
        store.loads(f"{DEAL}seed = {number}")
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("key", ["hands", "names", "stock"])
def test_a_list_without_an_end_is_refused(key):
    with pytest.raises(tutor.NotationError, match="at most 500"):
        tutor.new_deal("tikkipokka", **{key: repeat("")})


def test_the_deals_of_a_file_share_one_budget_of_shuffles(monkeypatch):
    # Only a turned-up 9♥ makes this lead a switch.
    moves = "bid 2 bid 2 9H switch QC 10S 9H 10C"
    lucky = {"game": "flipswitch", "hand_size": 2, "players": 2, "moves": moves}
    match = {"kind": "match", "deals": [lucky] * 2}
    first, second = matches.from_record(match).deals
    monkeypatch.setattr(fill, "MAX_WASTED", 0)
    assert deals.from_record(lucky) == first == second
    assert matches.from_record(match | {"deals": [deals.to_record(first)] * 2}).deals == (first, first)
    with pytest.raises(tutor.NotationError, match="Name the stock"):
        matches.from_record(match)


def test_save_writes_nothing_that_cannot_be_loaded(tmp_path, monkeypatch):
    path, match = tmp_path / "match.toml", tutor.new_match("tikkipokka", seed=1)
    tutor.save(match, path)
    while match.deal.turn is not None:
        match = match.play(match.deal.legal_moves()[0])
    monkeypatch.setattr(matches, "MAX_DEALS", 1)
    with pytest.raises(tutor.TutorError, match=r"Nothing was saved.*at most 1 deals"):
        tutor.save(match.next_deal(), path)
    assert tutor.load_match(path) == tutor.new_match("tikkipokka", seed=1)
