"""Who gets a kernel, and when it is freed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

from tests.support.servers import serve_notebook, wait_for
from tests.support.visitors import Visitor, http
from tutor.hosting.pool import SPARE, KernelPool, Patience


def arrive(url):
    try:
        return Visitor(url).connect()
    except requests.HTTPError as error:
        return error.response.status_code


def test_a_crowd_fills_the_server_exactly_and_leaves_nothing_behind(classroom):
    with ThreadPoolExecutor(34) as crowd:
        arrivals = list(crowd.map(arrive, [classroom.url] * 34))
        seated = [visitor for visitor in arrivals if visitor != 503]
        answers = list(crowd.map(lambda visitor: visitor.ask("add"), seated))
        assert [answer["count"] for answer in answers] == [1] * 30
        assert len({answer["pid"] for answer in answers}) == 30
        assert len({answer["random"] for answer in answers}) == 30
        assert wait_for(lambda: len(classroom.kernels()) == 30)
        assert http().head(classroom.url).status_code == 503
        list(crowd.map(Visitor.__exit__, seated))
    assert http().head(classroom.url).status_code == 200
    wait_for(lambda: len(classroom.kernels()) == SPARE)
    assert classroom.log.endswith("Press Ctrl-C to stop.\n")


def test_a_goodbye_ends_the_kernel_at_once_and_may_be_repeated(classroom):
    with Visitor(classroom.url) as visitor:
        pid = visitor.ask("add")["pid"]
        visitor.goodbye()
        assert not psutil.pid_exists(pid)
        with pytest.raises(ConnectionError):
            visitor.listen()


def test_a_dead_kernel_is_not_restarted_and_its_visitor_is_hung_up_on(classroom):
    with Visitor(classroom.url) as visitor:
        psutil.Process(visitor.ask("add")["pid"]).kill()
        with pytest.raises(ConnectionError):
            visitor.listen()
        assert not visitor.is_seated()


def test_a_spare_kernel_that_died_is_not_handed_out(classroom):
    spares = wait_for(lambda: len(found := classroom.kernels()) == SPARE and found)
    for kernel in spares:
        kernel.kill()
    psutil.wait_procs(spares)
    with Visitor(classroom.url) as visitor:
        assert visitor.ask("add")["count"] == 1


@pytest.mark.slow
def test_a_silent_visitor_loses_the_kernel_and_a_playing_one_keeps_it_through_a_hiccup(counter):
    with serve_notebook(counter, max_visitors=2, silent=4) as server, Visitor(server.url) as playing:
        assert playing.ask("add")["count"] == 1
        playing.socket.shutdown()
        playing.connect()
        with Visitor(server.url) as silent:
            wait_for(lambda: playing.ask("look") and not silent.is_seated())
        assert playing.ask("add")["count"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("reason", ["arriving", "disconnected"])
def test_a_kernel_is_freed_long_before_silence_would_free_it(counter, reason):
    with serve_notebook(
        counter, max_visitors=1, **{"arriving": 900, "disconnected": 900, reason: 0.5}
    ) as server:
        visitor = Visitor(server.url)
        if reason == "disconnected":
            visitor.connect().ask("add")
            visitor.socket.shutdown()
        assert wait_for(lambda: not visitor.is_seated())
        assert http().head(server.url).status_code == 200


def test_a_spare_that_is_ready_after_the_last_seat_is_taken_is_ended():
    class Kernels:
        def __init__(self):
            self.starting, self.seated, self.ended = asyncio.Event(), asyncio.Event(), asyncio.Queue()

        async def start_kernel(self, kernel_name):
            if self.starting.is_set():
                return "visitor's"
            self.starting.set()
            await self.seated.wait()
            return "spare"

        async def end(self, kernel_id):
            self.ended.put_nowait(kernel_id)

    class Bare(KernelPool):
        async def _run(self, notebook, kernel_id, quiet):
            return []

    async def overtake():
        pool = Bare(kernels := Kernels(), {"": None}, 1, Patience())
        tending = asyncio.create_task(pool.tend())
        await kernels.starting.wait()
        await pool.take()
        kernels.seated.set()
        assert await asyncio.wait_for(kernels.ended.get(), 30) == "spare"
        tending.cancel()

    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's event loop
        thread.submit(asyncio.run, overtake()).result()
