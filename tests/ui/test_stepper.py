import ipywidgets
import pytest

import tutor
from tests.support.driver import Driver
from tutor.widgets import Stepper

HANDS = ["AC JD", "KH 10S", "9H QD", "10C AD"]
DEAL = tutor.new_deal(
    "flipswitch", hands=HANDS, stock="9H QS", hand_size=2, bidding=False, moves="AC KH 9H 10C"
)


def cards(driver):
    return {node[1]["data-card"] for node in driver.nodes() if "data-card" in node[1]}


def test_the_buttons_and_the_contents_move_through_the_deal():
    driver = Driver(stepper := Stepper(DEAL))
    assert driver.action("back") is None
    steps = []
    for key, value in [
        ("next", ""),
        ("last", ""),
        ("back", ""),
        ("trick:1", ""),
        ("trick:0", ""),
        ("next", ""),
        ("first", ""),
    ]:
        driver.press(key, value)
        steps.append(stepper.step)
    assert steps == [1, 4, 3, 1, 0, 1, 0]


def test_autoplay_runs_to_the_end_and_a_late_tick_does_nothing():
    driver = Driver(stepper := Stepper(DEAL))
    driver.press("autoplay")
    late = driver.page["timer"]["on"]
    driver.tick()
    driver.do(late)
    assert stepper.step == 1
    driver.wait()
    assert stepper.step == 4


def test_closed_hands_show_only_the_seats_own_cards():
    driver = Driver(Stepper(DEAL, seat=1, open_hands=False))
    assert cards(driver) == {"KH", "10S", "9H"}
    driver.press("open-hands", "true")
    assert cards(driver) == set(" ".join(HANDS).split())


def test_the_table_shows_the_rules_at_work():
    driver = Driver(Stepper(DEAL, step=2))
    assert driver.nodes("played", data_card="KH")[0][1]["class"].endswith("tt-winning")
    assert driver.nodes(key="card:0")[0][1]["aria-label"] == "jack of diamonds, Left Bower"
    driver.press("next")
    labels = [node[1]["aria-label"] for node in driver.nodes("played")]
    assert labels[1].startswith("king of hearts, no longer a trump")
    assert "twin of the turn-up" in labels[2]
    assert driver.nodes("played", data_card="AC")[0][1]["class"].endswith("tt-winning")
    assert driver.nodes(key="card:0")[0][1]["aria-label"] == "jack of diamonds"
    assert [node[1]["aria-label"] for node in driver.nodes("sign")] == ["hearts", "spades"]
    assert driver.nodes("chip", href="#/rules/flipswitch/old-trumps")
    assert "queen of spades" in driver.nodes(role="status")[0][2]


def test_a_rule_opens_over_the_page_and_keeps_the_place():
    driver = Driver(stepper := Stepper(DEAL, step=3))
    driver.do(driver.nodes("chip", data_rule="twin-flip")[0][1]["on"])
    assert "written rule" in driver.text("dialog")
    driver.press("dialog")
    assert not driver.nodes("dialog")
    assert stepper.step == 3


def test_traits_link_to_other_widgets_both_ways():
    driver, slider = Driver(stepper := Stepper(DEAL)), ipywidgets.IntSlider()
    ipywidgets.link((stepper, "step"), (slider, "value"))
    slider.value = 3
    driver.press("next")
    assert slider.value == 4
    stepper.deal = tutor.new_deal("tikkipokka", seed=1)
    assert (stepper.step, slider.value) == (0, 0)


@pytest.mark.parametrize(("trait", "value", "words"), [("step", 9, "0 to 4"), ("deal", "AC", "A deal is")])
def test_a_refused_value_leaves_the_widget_as_it_was(trait, value, words):
    stepper = Stepper(DEAL, step=2)
    with pytest.raises(tutor.TutorError, match=words):
        setattr(stepper, trait, value)
    assert (stepper.deal, stepper.step) == (DEAL, 2)
