import re
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.games.scripts import played_out
from tutor.files import links, store

TEXT = store.dumps(played_out(tutor.new_deal("flipswitch", players=7, seed=1)))


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_text_comes_back_from_a_link_that_needs_no_escaping(text):
    assert re.fullmatch(r"1\.[A-Za-z0-9_-]+", links.pack(text))
    assert links.unpack(links.pack(text)) == text


def test_a_whole_deal_fits_in_a_link():
    assert len(links.pack(TEXT)) < links.MAX_LINK


def test_a_link_cut_short_or_mistyped_is_never_read_as_something_else():
    link = links.pack(TEXT)
    cut = [link[:end] for end in range(len(link))]
    # The last letters may hold spare bits, which change nothing.
    mistyped = [link[:n] + ("A" if link[n] != "A" else "B") + link[n + 1 :] for n in range(2, len(link) - 8)]
    for damaged in (*cut, *mistyped, "x" + link, link.replace(".", "")):
        with pytest.raises(tutor.NotationError, match="damaged"):
            links.unpack(damaged)


def test_a_newer_link_is_refused_by_name():
    with pytest.raises(tutor.NotationError, match="format 2"):
        links.unpack("2.anything")


def test_a_packed_bomb_is_refused_without_unpacking_it():
    bomb = links.pack("#" * 30_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(tutor.NotationError, match="1 MB"):
            links.unpack(bomb)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000
