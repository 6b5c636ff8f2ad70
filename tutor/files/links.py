"""A file's text packed for a URL fragment: a format number, a dot, and zlib data in URL-safe base64."""

import base64
import zlib

from tutor.core.errors import NotationError
from tutor.files import documents, fields

FORMAT = 1
MAX_LINK = 4000  # characters; chat and mail programs cut longer links


def pack(text: str) -> str:
    return f"{FORMAT}." + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(payload: str, most: int = documents.MAX_BYTES) -> str:
    """`most` is the limit on the bytes of the text."""
    documents.check_size(len(payload))
    number, _, packed = payload.strip().partition(".")
    if not (number.isascii() and number.isdigit()):
        raise NotationError("link-damaged")
    fields.check_format({"format": number}, FORMAT)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), most + 1)
    except (ValueError, zlib.error):
        raise NotationError("link-damaged") from None
    documents.check_size(len(data), most)
    if not inflater.eof:
        raise NotationError("link-damaged")
    return documents.decode(data, most)
