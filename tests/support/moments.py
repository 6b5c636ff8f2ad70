"""The pages that a level or a match goes through, collected without a browser."""

import itertools

from tests.support import learner
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.walkthrough.stops import Stop


def _mistakes(asked):
    """The clicks of a wrong first answer and, where a card may be refused, of that too."""
    if asked.ask.kind != "move":
        clicks = learner.exam_clicks(asked.lesson, right=False)[:-1]
        return [clicks if asked.ask.kind == "choose" else [*clicks, ("key", "check")]]
    right, legal = asked.task.right(asked.deal), asked.deal.legal_moves()
    refused = [move for move in asked.deal.moves_to_try() if move not in legal and move.kind == "play"]
    wrong = [move for move in legal if move not in right]
    return [learner.clicks("move", moves[0]) for moves in (refused, wrong) if moves]


def moments(driver, route, level):
    """Each page by name, from the one that opens the level."""
    driver.open(route)
    yield "opening", driver.page
    if level.goal.type == "coached":
        return
    if level.goal.type == "watch":
        yield from _walkthrough_moments(driver, level)
        return
    driver.wait()
    yield "asking", driver.page
    for clicks in _mistakes(Attempt(level).settle()):
        learner.click(driver, clicks)
        learner.play_out(driver, lambda: driver.nodes("bad") and "timer" not in driver.page)
        yield "mistake", driver.page
        driver.press("restart")
        driver.wait()
    learner.solve(driver, level)
    yield "solved", driver.page


def _walkthrough_moments(driver, level):
    """Every step, with a hint and the mistakes at each stop."""
    asked = (
        Attempt(Stop(level, index).question).settle() for index, step in enumerate(level.steps) if step.ask
    )
    answers = zip(asked, learner.stop_clicks(level), strict=True)
    for number in itertools.count(1):
        if driver.nodes("cheer"):
            return
        if not driver.nodes("asked"):
            driver.press("next")
            yield f"step {number}", driver.page
            continue
        attempt, right = next(answers)
        driver.press("hint")
        yield f"hint {number}", driver.page
        for clicks in _mistakes(attempt):
            learner.click(driver, clicks)
            driver.wait()
            yield f"mistake {number}", driver.page
        driver.press("back")  # which lets go of any picked cards
        driver.press("next")
        learner.click(driver, right)
        yield f"answer {number}", driver.page


def match_moments(driver):
    """The first deal of the match on show, with a hint at every third turn, then its review."""
    for number in itertools.count():
        yield f"move {number}", driver.page
        if driver.action("review"):
            break
        if driver.action("hint") and number % 3 == 0:
            driver.press("hint")
            yield f"hint {number}", driver.page
        if not learner.move(driver):
            driver.press("next")
    driver.press("review")
    driver.wait()
    if driver.action("first"):
        driver.press("first")
    for number in itertools.count():
        yield f"review {number}", driver.page
        if not driver.action("next"):
            return
        driver.press("next")
