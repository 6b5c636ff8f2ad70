import os
import tomllib
from pathlib import Path

import pytest

import tutor
from tutor.files import documents, links, matches, store

SAVED = Path(__file__).with_name("saved")
DEAL = tutor.new_deal("flipswitch", seed=1, moves="bid 3")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_a_deal_in_format_1_still_opens():
    deal = tutor.load(SAVED / "deal-1.toml")
    assert (deal.names[2], deal.trick_winners, deal.view(0).rules.promotion) == ("Đorđe", (0,), False)
    assert str(deal.hands[1]) == "10S JD KS BENNY JH 10H QH 10D AH"


def test_a_link_in_format_1_still_opens():
    assert store.loads(links.unpack((SAVED / "link-1.txt").read_text())) == tutor.load(SAVED / "deal-1.toml")


def test_a_match_in_format_1_still_opens():
    match = tutor.load_match(SAVED / "match-1.toml")
    assert (match.totals, len(match.deals), match.deal.turn) == ((3, 0), 2, 0)
    assert match.deal == tutor.load(SAVED / "match-1.toml")
    assert tutor.Match(match.deals[:1], 7).next_deal().play("keep") == match


def test_a_lesson_gives_its_deal():
    lesson = 'kind = "lesson"\nformat = {}\n[deal]\ngame = "tikkipokka"\nseed = 3'
    assert store.loads(lesson.format(1)) == tutor.new_deal("tikkipokka", seed=3)
    with pytest.raises(tutor.NotationError, match="format 3"):
        store.loads(lesson.format(3))


def test_a_saved_file_is_plain_toml_that_names_every_card(tmp_path):
    tutor.save(DEAL, tmp_path / "deal.toml")
    record = tomllib.loads((tmp_path / "deal.toml").read_text())
    assert list(record) == ["format", "game", "hands", "stock", "moves"]
    assert len(tutor.cards([*record["hands"], record["stock"]])) == 52
    assert os.listdir(tmp_path) == ["deal.toml"]


@pytest.mark.parametrize(
    "name", ['"Ana" \\ #1', "'''", "“Päivi” [[[[[[[", "TRUE", "<b>a.b.c.d.e.f.g", "x" * 40]
)
def test_a_name_stays_as_it_was_written(name):
    assert store.loads(store.dumps(tutor.new_deal("tikkipokka", names=[name, ""]))).names == (name, "")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_and_nothing_else(step, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "deal.toml").write_text("old")
    monkeypatch.setattr(documents.os, step, fail)
    with pytest.raises(tutor.TutorError, match=r"deal\.toml.*No space left"):
        tutor.save(DEAL, tmp_path / "deal.toml")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("deal.toml", "old")]


@posix_only
def test_saving_keeps_a_files_links_and_permissions(tmp_path):
    (tmp_path / "real.toml").touch(mode=0o600)
    (tmp_path / "link.toml").symlink_to("real.toml")
    tutor.save(DEAL, tmp_path / "link.toml")
    assert tutor.load(tmp_path / "real.toml") == DEAL
    assert (tmp_path / "real.toml").stat().st_mode & 0o777 == 0o600


@posix_only
def test_saving_never_replaces_what_is_not_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(tutor.TutorError, match="cannot be saved"):
        tutor.save(DEAL, tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize("name", [".", "missing/deal.toml", "a\0b", "x" * 300])
def test_a_path_that_will_not_do_gets_a_message(name, tmp_path):
    with pytest.raises(tutor.TutorError, match=r"no such file|cannot be read"):
        tutor.load(tmp_path / name)
    with pytest.raises(tutor.TutorError, match="cannot be saved"):
        tutor.save(DEAL, tmp_path / name)
    assert os.listdir(tmp_path) == []


def test_a_deal_is_not_taken_for_a_match():
    with pytest.raises(tutor.NotationError, match="holds a deal, but a match"):
        tutor.load_match(SAVED / "deal-1.toml")


def one_trick(**more):
    """A finished deal that gives the first seat 30 and the second seat −5."""
    moves = "bid 1 bid 1 AS KS"
    return {"game": "flipswitch", "hands": ["AS", "KS"], "stock": "9H", "hand_size": 1, "moves": moves} | more


@pytest.mark.parametrize(
    ("deals", "said"),
    [
        ([], "“deals” is missing"),
        ([one_trick(moves=""), one_trick()], "Deal 2 does not fit"),
        ([one_trick(), {"game": "tikkipokka", "players": 2}], "Deal 2 does not fit"),
        ([one_trick(), {"game": "flipswitch", "players": 3}], "Deal 2 does not fit"),
        ([one_trick(moves="", bidding=False)], "Deal 1 does not fit"),
        ([one_trick(), one_trick(stock="9X")], "deals #2 stock, card 1"),
        ([one_trick()] * 5, "Deal 5 does not fit"),
        ([one_trick()] * 501, "at most 500 deals"),
    ],
)
def test_deals_that_make_no_match_are_refused(deals, said):
    with pytest.raises(tutor.NotationError, match=said):
        matches.from_record({"kind": "match", "deals": deals})
