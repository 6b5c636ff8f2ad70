"""Works out which controls solve a level, for tests with and without a browser."""

from functools import cache

from tutor.core.moves import Move
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.walkthrough.stops import Stop


@cache  # some take seconds, and several tests solve the whole course
def solution(lesson):
    """The answers in turn, each as (kind of question, answer); an opponent's pause is left out."""
    attempt, answers = Attempt(lesson), []
    while attempt.status != "solved":
        if attempt.due:
            attempt.tick()
            continue
        for _ in range(3):
            attempt.next_hint()
        answers.append((attempt.ask.kind, attempt.hint.answer))
        attempt.answer(attempt.hint.answer)
    return tuple(answers)


def clicks(kind, answer):
    """An answer as ("card", notation) and ("key", a button's key) steps."""
    if kind == "choose":
        return [("key", f"option:{answer}")]
    if not isinstance(answer, Move):
        return [*(("card", str(card)) for card in answer), ("key", "check")]
    cards = [("card", str(card)) for card in answer.cards]
    button = {"bid": f"bid:{answer.tricks}", "flip": "flip", "keep": "exchange"}.get(answer.kind)
    return [*cards, ("key", button)] if button else cards


def solve(driver, lesson):
    """Solve a level through a Driver."""
    if lesson.goal.type == "watch":
        return walk(driver, lesson)
    if lesson.goal.type == "coached":
        return play_out(driver, lambda: driver.nodes("cheer"))
    for kind, answer in solution(lesson):
        driver.wait()
        click(driver, clicks(kind, answer))
    driver.wait()


def walk(driver, lesson):
    """Go through a walkthrough to its closing, with the right answer at each stop."""
    for steps in stop_clicks(lesson):
        if driver.action("last"):
            driver.press("last")
        click(driver, steps)
    if driver.action("last"):
        driver.press("last")


def stop_clicks(lesson):
    """For each stop of a walkthrough, the clicks that answer it."""
    stops = [Stop(lesson, index) for index, step in enumerate(lesson.steps) if step.ask]
    return [clicks(stop.task.ask(stop.deal).kind, stop.right[0]) for stop in stops]


def click(driver, steps):
    for what, name in steps:
        if what == "key":
            driver.press(name)
            continue
        twins = [node[1] for node in driver.nodes(data_card=name) if "on" in node[1]]
        driver.do(next(twin["on"] for twin in twins if twin.get("aria-pressed") != "true"))


def move(driver):
    """Make the first legal move on offer at a table; False if there is none."""
    offered = [
        node[1] for node in driver.nodes() if "on" in node[1] and "dimmed" not in node[1].get("class", "")
    ]
    for start in ("exchange", "bid:", "wager:", "card:"):
        if found := next((each for each in offered if each["on"].startswith(start)), None):
            driver.do(found["on"])
            return True
    return False


def play_out(driver, done):
    for _ in range(5000):
        if done():
            return
        if "timer" in driver.page:
            driver.tick()
        elif not move(driver):
            driver.press("next" if driver.action("next") else "deal-now")
    raise AssertionError("the game never got there")


def exam_clicks(question, right=True):
    """What gives an exam's question a right answer, or a wrong one, and hands it in."""
    asked = Attempt(question).settle()
    ask, answers = asked.ask, asked.task.right(asked.deal)
    if not right:
        others = ask.options or (asked.deal.moves_to_try() if ask.kind == "move" else ())
        slips = [ask.cards, ask.cards[:1]] if ask.kind == "pick" else [answers[0][::-1]] if not others else []
        answers = [its for its in (*others, *slips) if set(map(str, answers)).isdisjoint([written(its, ask)])]
    return [*(click for click in clicks(ask.kind, answers[0]) if click[1] != "check"), ("key", "hand-in")]


def written(answer, ask):
    return " ".join(map(str, sorted(set(answer)))) if ask.kind == "pick" else str(answer)
