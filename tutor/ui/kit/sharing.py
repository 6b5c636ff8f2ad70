"""A page of the app as a link to copy, and as a QR code."""

from tutor.files import links
from tutor.text.voice import joined
from tutor.ui.kit.controls import button, text_field
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.visit import Visit

_USUAL_ADDRESS = "http://127.0.0.1:8866/"  # of `tutor serve`, for a notebook, which has none
_QUIET_ZONE = 4


def _url(visit: Visit, route: str) -> str:
    return f"{visit.address or _USUAL_ADDRESS}#/{route}"


def link_to_copy(visit: Visit, route: str, about: str = "") -> Child:
    """The page copies it, so Python has only to say that it did."""
    url = _url(visit, route)
    if len(url) > links.MAX_LINK:
        return h("p.note", visit.say("ui-link-too-long"))
    field = text_field(visit.say("ui-link"), "link", url, lambda _: None, readonly=True)
    label = visit.say("ui-copied" if visit.copied == url else "ui-copy")
    copy = button(label, "copy", lambda: setattr(visit, "copied", url), "primary", data_copy="link")
    local = visit.address.partition("//")[2].startswith(("127.", "localhost", "[::1]"))
    reach = "ui-link-local" if local else None if visit.address else "ui-link-notebook"
    note = joined([about, visit.say(reach) if reach else ""])
    return [h("div.link-row", field, copy), h("p.label", note) if note else None]


def qr_code(visit: Visit, route: str) -> Node:
    import segno  # only this needs it

    rows = list(segno.make(_url(visit, route), micro=False).matrix_iter(border=_QUIET_ZONE))
    dots = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    size = len(rows)
    return h(
        "svg.qr",
        h("rect", width=size, height=size, fill="#fff"),
        h("path", d=dots, fill="#000"),
        viewBox=f"0 0 {size} {size}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=visit.say("ui-qr-code"),
    )
