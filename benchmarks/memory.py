"""A visitor's memory: a kernel of `tutor serve` beside one of a one-button notebook in stock Voilà.

Two visitors play a whole four-player match against experts over the websocket, one of each game, and have
the last deal reviewed. Two visitors of the peer click its button once. The larger kernel of each pair counts.

Our kernels are forked from one parent, so no single figure tells the whole story. RSS counts every page that
a kernel has in memory, shared or not. USS counts only its own: what one more visitor costs. PSS adds its
share of the rest, so it falls as kernels grow in number; ours share with the parent and four spare kernels.
Only Linux gives PSS. The parent is paid for once.

Then a new visitor plays 200 deals of Flip-Switch against club players in one kernel, starting new matches as
needed. Memory counts as flat if the last three quarters of them add at most 5% to the kernel's USS.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click
import psutil
from tqdm import tqdm, trange

from benchmarks import Row, report, stock_voila
from tests.support import learner, servers
from tests.support.remote import RemoteDriver, fetch_state, hear
from tests.support.visitors import Visitor
from tutor.registry import GAMES

DEALS = 200
MOST = {"USS": 1.1}  # of the peer's memory, for one more visitor


def _megabytes(process: psutil.Process) -> dict[str, float]:
    found = process.memory_full_info()
    return {
        name.upper(): getattr(found, name) / 1e6 for name in ("rss", "pss", "uss") if hasattr(found, name)
    }


def _largest(kernels: list[psutil.Process]) -> dict[str, float]:
    sizes = [_megabytes(kernel) for kernel in kernels]
    return {name: max(size[name] for size in sizes) for name in sizes[0]}


@contextmanager
def _seated(server: servers.Server) -> Iterator[tuple[RemoteDriver, psutil.Process]]:
    """A visitor and their kernel, whose socket files are named after its id."""
    with Visitor(server.url) as visitor:
        (kernel,) = (
            kernel
            for kernel in server.kernels()
            if any(visitor.kernel_id[:13] in socket.laddr for socket in kernel.net_connections("unix"))
        )
        yield RemoteDriver(visitor), kernel


def _peer() -> dict[str, float]:
    with stock_voila() as server, ExitStack() as sockets:
        for _ in GAMES:
            visitor = Visitor(server.url).connect()
            sockets.callback(visitor.socket.shutdown)
            fetch_state(visitor)
            visitor.tell({"event": "click"})
            assert hear(visitor, "update")[-1]["state"] == {"description": "1"}
        return _largest(server.kernels())


def _expert_match(driver: RemoteDriver, game: str) -> None:
    driver.start_match("expert", game)
    learner.play_out(driver, lambda: driver.action("leave"))
    driver.press("review")
    driver.wait()
    assert driver.nodes("verdict"), "the review did not finish"


def _one_deal(driver: RemoteDriver) -> None:
    learner.play_out(driver, lambda: driver.action("deal-now") or driver.action("leave"))
    if driver.action("deal-now"):
        driver.press("deal-now")
    else:
        driver.wait()
        driver.start_match("club")


def measure(deals: int = DEALS) -> list[Row]:
    with servers.serve() as server:
        with ExitStack() as visits:
            kernels = []
            for game in tqdm(GAMES, "Expert matches", leave=False, disable=None):
                driver, kernel = visits.enter_context(_seated(server))
                _expert_match(driver, game)
                kernels.append(kernel)
            ours, parent = _largest(kernels), _megabytes(kernels[0].parent())
        with _seated(server) as (driver, kernel):
            driver.start_match("club")
            sizes = {}
            for deal in trange(1, deals + 1, desc="Deals", leave=False, disable=None):
                _one_deal(driver)
                sizes[deal] = _megabytes(kernel)
        assert "Traceback" not in server.log, server.log
    peer, early = _peer(), deals // 4
    return [
        *(
            Row(f"A visitor's kernel, {name} MB (stock Voilà)", ours[name], peer[name], MOST.get(name))
            for name in ours
        ),
        Row("The kernels' shared parent, once, RSS MB", parent["RSS"]),
        *(
            Row(
                f"After {deals} deals, {name} MB (after {early})",
                sizes[deals][name],
                sizes[early][name],
                most,
            )
            for name, most in [("RSS", None), ("USS", 1.05)]
        ),
    ]


@click.command(help=__doc__)
@click.option("--deals", default=DEALS, type=click.IntRange(4), show_default=True)
def main(deals: int) -> None:
    report(measure(deals))


if __name__ == "__main__":
    main()
