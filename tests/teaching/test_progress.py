from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tutor.files import documents
from tutor.teaching.progress import ExamResult, Progress, Results

SAVED = Path(__file__).parents[1] / "files" / "saved"
RESULTS = st.builds(Results, st.integers(0, 9), st.text("+-", max_size=5))
PROGRESS = st.builds(
    Progress,
    st.dictionaries(st.sampled_from("abc"), st.integers(1, 3)),
    st.dictionaries(st.sampled_from(["flipswitch/bid", "tikkipokka/wheel"]), RESULTS),
    st.integers(0, 1),
    st.dictionaries(
        st.sampled_from(["g/1", "g/2"]), st.just(ExamResult("2026-09-30T10:00:00", ("bid",), ()))
    ),
)


@given(PROGRESS, PROGRESS)
def test_two_tabs_agree_after_one_exchange(one, other):
    both = one.merged(other)
    assert both == other.merged(one) == both.merged(one) == both.merged(other)


@given(PROGRESS)
def test_it_comes_back_whole_from_a_file_and_from_the_browser(progress):
    assert Progress.from_file(documents.dumps(progress.to_record())) == progress
    assert Progress.from_browser(progress.for_browser()) == progress


@given(
    st.sampled_from(["stars", "rules", "resets", "format", "exams", "helped", "name", "date"]),
    st.recursive(
        st.integers() | st.text(), lambda x: st.lists(x) | st.dictionaries(st.text(), x), max_leaves=5
    ),
)
def test_any_record_gives_progress_or_a_tutor_error(key, value):
    with suppress(tutor.TutorError):
        progress = Progress.from_record({"kind": "progress", key: value})
        assert Progress.from_browser(progress.for_browser()) == progress


def test_stars_never_go_down():
    assert Progress().starred("a", 3).starred("a", 1).stars == {"a": 3}


def test_a_mistake_stays_a_weak_spot_until_three_right_answers_in_a_row():
    progress = Progress().answered("flipswitch", ["bid"], right=False)
    weak = []
    for _ in range(3):
        progress = progress.answered("flipswitch", ["bid"], right=True)
        weak.append(progress.weak_spots("flipswitch", ["bid", "benny"]))
    assert weak == [["bid"], ["bid"], []]


def test_the_worse_spot_is_practised_more_and_a_sound_rule_not_at_all():
    progress = Progress(rules={"g/a": Results(3, "---"), "g/b": Results(2, "-+"), "g/c": Results(1, "+")})
    picks = [progress.rule_to_practise("g", ("a", "b", "c"), Random(seed)) for seed in range(100)]
    assert picks.count("a") > picks.count("b") > picks.count("c") == 0


@given(PROGRESS, PROGRESS)
def test_an_import_takes_nothing_away_and_no_older_tab_undoes_it(held, imported):
    both = held.plus(imported)
    assert both.plus(imported) == both == both.merged(held)
    for source in (held, imported):
        assert all(both.stars[level] >= count for level, count in source.stars.items())
        assert all(both.rules[rule].mastery >= results.mastery for rule, results in source.rules.items())
        assert source.exams.keys() <= both.exams.keys()


@pytest.mark.parametrize("typed", ["2026-09-30", '"2026-09-30"', "2026-09-30T10:00:00"])
def test_a_name_and_a_date_are_read_kept_and_written(typed):
    read = Progress.from_file(f'kind = "progress"\nname = "Мила"\ndate = {typed}')
    kept = Progress.from_browser(Progress().plus(read).for_browser())
    assert (kept.name, kept.date) == ("Мила", "2026-09-30")
    assert Progress.from_file(kept.for_file(date(2027, 1, 2))) == replace(kept, date="2027-01-02")


def test_a_file_with_an_exam_still_opens():
    progress = Progress.from_file(documents.read_file(SAVED / "progress-1-exam.toml"))
    assert progress.name == "Mila"
    assert progress.exams_of("tikkipokka") == [("2026-09-30T10:00:00+00:00", ("deck", "deal"), ("wheel",))]
