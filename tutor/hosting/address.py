"""Opens the port, and tells people how to reach it."""

import errno
import io
import ipaddress
import re
import socket

import segno
from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from tutor.hosting import HostingError

_EVERYWHERE = ("", "0.0.0.0", "::")
# From the fixed palette: a terminal's theme may redefine the first sixteen colours.
_WHITE_ON_BLACK, _USUAL_COLOURS = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


def base_path(text: str) -> str:
    """`cards`, `/cards` and `/cards/` all mean `/cards/`."""
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w~@-][\w.~@-]*", part, re.ASCII) for part in parts):
        raise HostingError(
            f"--base-url takes a path of plain letters and digits such as /cards/, not {text!r}."
        )
    return "/".join(["", *parts, ""])


def listen(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host, backlog=1024)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem = (
                f"Port {port} is in use. Is the tutor already running? Stop it, or choose another --port."
            )
        elif code == errno.EACCES:
            problem = f"You may not use port {port}. Choose a --port above 1023."
        else:
            problem = (
                f"Cannot listen on {host!r}. Give --host an address of this computer, or 0.0.0.0 for all."
            )
        raise HostingError(problem) from error


def url(host: str, port: int, path: str) -> str:
    """The address to open on this computer."""
    host = "127.0.0.1" if host in _EVERYWHERE[:2] else "::1" if host == "::" else host
    return f"http://[{host}]:{port}{path}" if ":" in host else f"http://{host}:{port}{path}"


def for_phones(bound: list[str]) -> list[str]:
    """The addresses at which other devices reach sockets bound to these, the likeliest first."""
    found = [ip for host in bound for ip in (public_ips() if host == "0.0.0.0" else [host])]
    parsed = [ipaddress.ip_address(ip) for ip in dict.fromkeys(found)]
    usable = [str(ip) for ip in parsed if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)]
    # Home and school Wi-Fi is mostly 192.168 or 10; 172 is mostly Docker's.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def qr_code(link: str) -> str:
    """The link as a QR code for a terminal of any colours. The blocks are its light squares."""
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(drawing, compact=True, border=2)
    return "".join(f"{_WHITE_ON_BLACK}{line}{_USUAL_COLOURS}\n" for line in drawing.getvalue().splitlines())
