"""Which handed-in work is one pupil's."""

from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.teaching.progress import Progress, Results
from tutor.teaching.pupils import Work, joined, labelled, take_in

ONE, OTHER = ("1" * 16,), ("2" * 16,)


def record(ids=(), name="Ana", date="2026-03-01", **stars):
    return Progress(stars, name=name, date=date, ids=ids)


def rows(*records):
    return take_in((), [Work(each, f"{number}.toml") for number, each in enumerate(records)])


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([record(ONE, a=3), record(OTHER, a=3)], [{"a": 3}, {"a": 3}]),  # namesakes
        ([record(ONE, a=3), record(ONE, date="2019-01-01", a=3, b=1)], [{"a": 3, "b": 1}]),  # a slow clock
        ([record(ONE, a=3, b=1), record(ONE, date="2026-03-02", c=2)], [{"a": 3, "b": 1, "c": 2}]),
        ([record(a=3), record(b=1)], [{"a": 3}, {"b": 1}]),  # released files
        ([record(a=1, date="2027-01-01"), record(name="ANA", a=3)], [{"a": 3}]),
        ([record(a=1), record(name="Mia", a=3)], [{"a": 1}, {"a": 3}]),
        ([record(a=1), record(ONE, a=3)], [{"a": 3}]),  # before and after an upgrade
        ([record(a=3), record(ONE, a=1)], [{"a": 1}, {"a": 3}]),
        ([replace(record(), rules={"g/r": Results(1, sign)}) for sign in "+-"], [{}, {}]),
    ],
)
def test_the_rows_are_the_same_in_any_order(records, expected):
    for order in permutations(records):
        assert sorted(sorted(row.stars.items()) for row in rows(*order)[0]) == [
            [*its.items()] for its in expected
        ]


RECORDS = st.builds(
    Progress,
    st.dictionaries(st.sampled_from("abc"), st.integers(1, 3)),
    name=st.sampled_from(["Ana", "ana", "Ana (2)", "Ana (1111)"]),
    ids=st.sampled_from([(), ONE, OTHER, ("1" * 15 + "0",)]),
)


@given(st.lists(RECORDS, max_size=8))
def test_every_record_is_told_of_and_held_by_a_row_with_a_name_of_its_own(records):
    pupils, news = rows(*records)
    assert len(news) == len(records)
    assert all(any(row.holds(each) and set(each.ids) <= set(row.ids) for row in pupils) for each in records)
    assert all(len(row.ids) <= 1 for row in pupils)
    assert len({label.casefold() for label in labelled(pupils)}) == len(pupils)


def test_the_news_says_what_became_of_each():
    _, news = rows(record(ONE, a=1), record(OTHER), record(ONE, a=2), record(ONE, a=1))
    assert [each[:2] for each in news] == [
        ("added", "Ana (1111)"),
        ("apart", "Ana (2222)"),
        ("replaced", "Ana (1111)"),
        ("held", "Ana (1111)"),
    ]
    assert rows(record(ONE), record(ONE, name="Ana Ilić"))[1][1].pupil == "Ana → Ana Ilić"


def test_a_joined_row_takes_later_files_of_both_records():
    (row,), _ = rows(joined(record(ONE, a=1), record(OTHER, b=1)), record(ONE, a=2), record(OTHER, b=3))
    assert row.stars == {"a": 2, "b": 3}


def test_released_files_without_a_name_never_replace_each_other():
    works = [Work(record(name="file", a=stars), "file.toml", named=False) for stars in (1, 1, 3)]
    pupils, _ = take_in((), works)
    assert len(pupils) == len(take_in(pupils, works[2:])[0]) == 3
