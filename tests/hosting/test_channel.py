"""What a page may and may not say to its kernel."""

import pytest

from tests.support.visitors import V1, Visitor

LAYOUT = {
    f"_{part}_{key}": value
    for part in ("model", "view")
    for key, value in [("module", "@jupyter-widgets/base"), ("module_version", "2.0.0")]
} | {"_model_name": "LayoutModel", "_view_name": "LayoutView"}


@pytest.fixture(params=[V1, None], ids=["binary", "json"])
def visitor(classroom, request):
    with Visitor(classroom.url, protocol=request.param) as visitor:
        yield visitor


def test_only_custom_messages_reach_the_app(visitor):
    before = visitor.ask("add")
    for channel in ("shell", "control"):
        visitor.send("execute_request", {"code": "counter.count = 100", "silent": False}, channel)
        visitor.send("shutdown_request", {"restart": True}, channel)
    new_widget = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": LAYOUT}}
    visitor.send("comm_open", new_widget, metadata={"version": "2.1.0"})
    visitor.send(
        "comm_msg", {"comm_id": visitor.widget_id, "data": {"method": "update", "state": {"count": 7}}}
    )
    visitor.send("comm_close", {"comm_id": visitor.widget_id, "data": {}})
    after = visitor.ask("add")
    assert (after["count"], after["pid"], after["widgets"]) == (2, before["pid"], before["widgets"])


def test_a_malformed_message_changes_nothing(visitor, classroom):
    for text in ["", "{", "[]", "null", '{"header": 3, "content": 4}', "[" * 100_000]:
        visitor.socket.send(text)
    for frame in [b"", b"\x01", b"\xff" * 64, bytes(64)]:
        visitor.socket.send_binary(frame)
    for content in [None, [], {}, {"comm_id": visitor.widget_id, "data": "add"}]:
        visitor.send("comm_msg", content)
    assert visitor.ask("add")["count"] == 1
    assert "Traceback" not in classroom.log
