"""The pages of a level at which a reason is given, collected without a browser."""

from tests.support import learner
from tutor.teaching.attempt.attempt import Attempt


def _mistakes(level):
    """The clicks of a wrong first answer and, where a card may be refused, of that too."""
    asked = Attempt(level).settle()
    if asked.ask.kind != "move":
        clicks = learner.exam_clicks(level, right=False)[:-1]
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
    driver.wait()
    yield "asking", driver.page
    for clicks in _mistakes(level) if level.goal.type != "watch" else ():
        learner.click(driver, clicks)
        learner.play_out(driver, lambda: driver.nodes("bad") and "timer" not in driver.page)
        yield "mistake", driver.page
        driver.press("restart")
        driver.wait()
    learner.solve(driver, level)
    yield "watched" if level.goal.type == "watch" else "solved", driver.page
