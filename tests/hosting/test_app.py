"""The real app behind the real server, with no browser."""

import pytest

from tests.support import learner, servers
from tests.support.remote import RemoteDriver, fetch_state
from tests.support.visitors import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with servers.serve("--max-visitors", 2) as running:
        yield running


def test_a_burst_of_malformed_widget_messages_changes_nothing(server):
    with Visitor(server.url) as visitor:
        driver = RemoteDriver(visitor)
        driver.start_match("club")
        state, storage, bid = fetch_state(visitor), dict(driver.storage), driver.action("bid:3")
        odd = [None, True, 7, [], [[]], {}, {"a": None}]

        for data in [
            *odd,
            {"method": "custom"},
            {"method": "request_states"},
            {"method": "update", "state": {"_page": "{}", "_esm": "", "lang": "fi"}},
            {"method": "echo_update", "state": {"_page": "{}"}},
            *({"method": "custom", "content": each} for each in [*odd, "bid:3"]),
            *({"method": "custom", "content": {"view": each, "route": "#/rules"}} for each in odd),
        ]:
            for comm in (visitor.widget_id, "nobody", [], None):
                visitor.send("comm_msg", {"comm_id": comm, "data": data})
        for comm in odd:
            visitor.send("comm_open", {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}})
        visitor.send("comm_close", {"comm_id": visitor.widget_id, "data": {}})

        answered = [
            *({key: each} for key in ("do", "route", "hello", "stored") for each in odd),
            *({"unsaved": each} for each in odd if each is not True),
            *({"do": bid, "value": each, "drafts": {}} for each in odd),
            {"do": bid, "value": "", "drafts": []},
            {"do": "bid:3@-1", "value": "", "drafts": {bid: "x"}},
            {"stored": "match", "text": 7},
            {"hello": {"search": 1, "route": "#/rules", "address": "", "languages": []}},
        ]
        for message in answered:
            visitor.tell({"view": "burst", **message})
        assert [visitor.listen() for _ in answered] == [{"view": "burst", "effects": []}] * len(answered)

        assert (fetch_state(visitor), driver.storage) == (state, storage)
        driver.do(bid)
        assert driver.changed
        assert driver.storage["match"] != storage["match"]
        driver.do(bid)  # out of date by now
        assert not driver.changed
    assert "Traceback" not in server.log


def test_kernels_forked_from_one_parent_deal_different_cards(server):
    with Visitor(server.url) as one, Visitor(server.url) as other:
        hands = []
        for driver in map(RemoteDriver, (one, other)):
            driver.start_match("club")
            assert learner.move(driver)
            hands.append(driver.nodes("hand"))
        assert hands[0] != hands[1]
