import re
import socket
from types import SimpleNamespace

import pytest
import segno

from tutor.hosting import HostingError, address
from tutor.hosting.server import _announce


@pytest.mark.parametrize(
    ("typed", "path"), [("", "/"), ("/", "/"), ("cards", "/cards/"), ("//a/b.c-d/", "/a/b.c-d/")]
)
def test_base_path(typed, path):
    assert address.base_path(typed) == path


@pytest.mark.parametrize("typed", ["http://school/cards", "a b", "../x", "a?b", "ä"])
def test_a_base_path_that_is_no_plain_path_is_refused(typed):
    with pytest.raises(HostingError, match="--base-url"):
        address.base_path(typed)


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(HostingError, match=f"Port {port} is in use"):
            address.listen("127.0.0.1", port)


def announcement(host, monkeypatch):
    monkeypatch.setattr(address, "public_ips", lambda: ["172.17.0.1", "169.254.3.4", "192.168.1.20"])
    told = []
    _announce(host, [SimpleNamespace(getsockname=lambda: (host, 8866))], "/cards/", told.append)
    return told[0]


def test_phones_are_given_the_likeliest_address_first_and_as_a_qr_code(monkeypatch):
    text = announcement("0.0.0.0", monkeypatch)
    assert "is at http://127.0.0.1:8866/cards/\n" in text
    assert ": http://192.168.1.20:8866/cards/ or http://172.17.0.1:8866/cards/\n" in text
    assert address.qr_code("http://192.168.1.20:8866/cards/") in text


@pytest.mark.parametrize(("host", "link"), [("127.0.0.1", "127.0.0.1"), ("::1", "[::1]")])
def test_loopback_is_not_offered_to_phones(monkeypatch, host, link):
    assert (
        announcement(host, monkeypatch)
        == f"Trick Tutor is at http://{link}:8866/cards/\nPress Ctrl-C to stop."
    )


def test_the_qr_code_is_dark_on_light_whatever_the_terminals_colours():
    link = "http://192.168.1.20:8866/"
    dark = []
    for line in address.qr_code(link).splitlines():
        white_blocks = re.fullmatch("\x1b\\[38;5;231;48;5;16m(.+)\x1b\\[0m", line)[1]
        dark += [[block not in half for block in white_blocks] for half in ("▀█", "▄█")]
    assert dark[:-1] == [list(row) for row in segno.make(link, micro=False).matrix_iter(border=2)]
