"""No page of a worksheet answers one of its own questions."""

from urllib.parse import unquote

import tutor
from tests.support.driver import text_of, walk
from tutor.teaching.course import Stage, find
from tutor.teaching.lesson import Lesson
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.worksheet import WorksheetScreen


def parts_of(*levels):
    page = WorksheetScreen(Visit(in_app=True), Stage("course/x", levels[0].title, levels)).draw()
    parts = [node for node in walk(page) if "tt-worksheet-part" in node[1].get("class", "")]
    return [[node for node in walk(part) if node[1].get("class") == "tt-exercise"] for part in parts]


def asking_who_wins(*tricks):
    """A walkthrough of a two-handed deal, with a stop at each of those tricks."""
    deal = tutor.new_deal("tikkipokka", players=2, seed=1)
    while deal.turn is not None:
        deal = deal.play(deal.legal_moves()[0])
    moves = [str(move) for move in deal.moves]
    steps = [{"moves": ", ".join(moves[:2])}]
    for trick in range(1, 6):
        ask = {"ask": "predict-winner"} if trick in tricks else {}
        steps.append({"moves": ", ".join(moves[2 * trick : 2 * trick + 2])} | ask)
    setup = {key: value for key, value in deal.record().items() if key != "moves"}
    return Lesson.from_record(
        {"kind": "lesson", "format": 2, "id": "x", "title": "X", "prompt": "X", "deal": setup, "steps": steps}
    )


def test_the_trick_that_shows_who_took_the_last_one_goes_on_a_later_page():
    parts = parts_of(asking_who_wins(1, 2, 4), find("tp-no-trumps"))
    assert [len(part) for part in parts] == [2, 2]  # the first stop and the puzzle, then the other two stops


def test_the_picture_of_a_trick_does_not_count_the_tricks_won():
    (exercise,) = parts_of(find("fs-old-trumps"))[0]
    (image,) = [node for node in walk(exercise) if node[0] == "img"]
    assert "won" not in unquote(image[1]["src"])
    assert "Still to come – Boris: 10" in text_of(exercise)


def test_a_picture_does_not_name_the_trump_that_its_question_asks_for():
    first, second, _ = (part[0] for part in parts_of(find("fs-two-twins")))
    pictures = [
        unquote(node[1]["src"]) for each in (first, second) for node in walk(each) if node[0] == "img"
    ]
    assert "What is trump now?" in text_of(first)
    assert ["Trump: spades" in picture for picture in pictures] == [False, True]
    assert "Your move: what do you do?" in text_of(second)


def test_a_count_has_no_picture_in_which_to_count():
    (exercise,) = parts_of(find("tp-deck-and-deal"))[0]
    assert not [node for node in walk(exercise) if node[0] == "img"]


def test_a_stage_of_puzzles_is_one_part():
    assert len(parts_of(find("tp-no-trumps"), find("tp-ace-high"))) == 1
