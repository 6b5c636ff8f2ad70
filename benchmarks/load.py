"""A class on loopback: 30 visitors arrive at `tutor serve` at once, and each acts once a second for a minute.

Each is a thread that fetches the page and speaks over the real websocket, with no browser; the threads share
the machine with the server. Five play four-player matches against experts, five against club players, ten
take lessons and ten take drills, in both games and all three languages. They pick among the moves and hints
on offer, and change the language when there is none. The pages' timers tick besides, at the normal pace.

An answer's time runs from when the action or tick was due, so it includes any wait behind the one before.
It is lost if no answer comes, if the page stays as it was, or if the page shows an error. Then the visitors
leave as a closed page does, and the kernels are counted until they are back at their resting number.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from threading import Barrier

import click
from websocket import WebSocketException

from benchmarks import Row, report
from tests.support import servers
from tests.support.remote import RemoteDriver
from tests.support.visitors import Visitor
from tutor.registry import GAMES
from tutor.teaching.course import course
from tutor.text import LANGUAGES

SECONDS = 60
CLASS = ["expert"] * 5 + ["club"] * 5 + ["lesson"] * 10 + ["drill"] * 10
_ONWARD = ("onward", "retry", "leave", "start", "check", "exchange")
_CHOICES = ("card:", "bid:", "option:", "flip")


@dataclass
class Record:
    """One visitor's times, in milliseconds."""

    kind: str
    arrival: float = 0
    actions: list[float] = field(default_factory=list)
    ticks: list[float] = field(default_factory=list)
    lost: int = 0


def _choose(driver: RemoteDriver, kind: str, chance: Random) -> str:
    controls = [node[1] for node in driver.nodes() if "on" in node[1]]
    by_key = {control.get("key"): control["on"] for control in controls}
    if onward := next(filter(None, map(by_key.get, _ONWARD)), None):
        return onward
    choices = [
        control["on"]
        for control in controls
        if control["on"].startswith(_CHOICES) and "dimmed" not in control.get("class", "")
    ]
    if kind in ("lesson", "drill"):
        choices += filter(None, map(by_key.get, ("hint", "next")))
    return chance.choice(
        choices or [by_key[f"lang:{lang}"] for lang in LANGUAGES if lang != driver.page["lang"]]
    )


def _act(driver: RemoteDriver, record: Record, seconds: int, chance: Random) -> None:
    start, timer, tick_due = time.monotonic() + chance.random(), None, 0.0
    while len(record.actions) < seconds:
        if timer != (timer := driver.page.get("timer")) and timer:
            tick_due = time.monotonic() + timer["ms"] / 1000
        due = start + len(record.actions)
        if timer and tick_due < due:
            due, action, times = tick_due, timer["on"], record.ticks
        else:
            action, times = _choose(driver, record.kind, chance), record.actions
        time.sleep(max(0, due - time.monotonic()))
        try:
            driver.do(action)
        except (OSError, WebSocketException):
            record.lost += seconds - len(record.actions)
            return
        times.append(1000 * (time.monotonic() - due))
        if not driver.changed or driver.nodes("notice"):
            record.lost += 1
            timer = None  # a lost tick is tried again after its pause


def _visit(url: str, number: int, seconds: int, together: Barrier) -> Record:
    record, chance = Record(CLASS[number]), Random(number)
    game, lang = list(GAMES)[number % len(GAMES)], LANGUAGES[number % len(LANGUAGES)]
    levels = course(game).levels
    level = chance.choice(levels[:-10])  # with some left to go on to
    route = {"lesson": f"#/level/{level.id}", "drill": f"#/drill/{game}"}.get(record.kind, "#/play")
    together.wait()
    start = time.monotonic()
    with Visitor(url) as visitor:
        driver = RemoteDriver(visitor, route, languages=[lang])
        record.arrival = 1000 * (time.monotonic() - start)
        if route == "#/play":
            driver.start_match(record.kind, game)
        _act(driver, record, seconds, chance)
    return record


def _spread(work: str, times: list[float]) -> list[Row]:
    return [
        Row(f"Load: {work}, median of {len(times):,}, ms", median(times)),
        Row(f"Load: {work}, 95th percentile, ms", quantiles(times, n=20, method="inclusive")[-1]),
    ]


def measure(seconds: int = SECONDS) -> list[Row]:
    together = Barrier(len(CLASS), timeout=60)
    with servers.serve() as server, ThreadPoolExecutor(len(CLASS)) as pool:
        resting = len(server.kernels())
        records = list(
            pool.map(lambda number: _visit(server.url, number, seconds, together), range(len(CLASS)))
        )
        with suppress(AssertionError):  # the row below tells
            servers.wait_for(lambda: len(server.kernels()) == resting, 30)
        time.sleep(2)  # and it stays there
        kernels = len(server.kernels())
        assert "Traceback" not in server.log, server.log
    return [
        Row(f"Load: the last of {len(CLASS)} is seated, ms", max(record.arrival for record in records)),
        *_spread("actions", [each for record in records for each in record.actions]),
        *_spread("ticks at expert tables", [each for r in records if r.kind == "expert" for each in r.ticks]),
        Row("Load: lost actions and ticks", sum(record.lost for record in records), most=0),
        Row("Load: kernels afterwards (at rest before)", kernels, resting, most=1),
    ]


@click.command(help=__doc__)
@click.option("--seconds", default=SECONDS, type=click.IntRange(10, 600), show_default=True)
def main(seconds: int) -> None:
    report(measure(seconds))


if __name__ == "__main__":
    main()
