"""The websocket between a page and its kernel. It passes only what a page has to say."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
)
from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.hosting.pool import KernelPool


def allowed(kind: object, content: object, *, controls: bool) -> bool:
    """Whether a page may send this: it may ask for the widgets' state and send them custom messages.

    With stock `controls`, it may also set a widget's synced traits. It may never run code, stop the kernel,
    or create or close a widget.
    """
    match kind, content:
        case "kernel_info_request" | "comm_info_request", dict():
            return True
        case "comm_open", {"comm_id": str(), "target_name": "jupyter.widget.control"}:
            return True
        case "comm_msg", {"comm_id": str(), "data": {"method": method}}:
            return method in ("custom", "request_state", "request_states") or (
                controls and method == "update"
            )
    return False


class Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    def initialize(self, pool: KernelPool) -> None:
        self.pool = pool

    async def get(self, kernel_id: str) -> None:
        if kernel_id not in self.pool.taken:
            raise HTTPError(404)
        self.kernel = self.pool.taken[kernel_id]
        await super().get(kernel_id)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """The status alone: Jupyter's error page needs files that are not served."""

    def get_websocket_protocol(self) -> Any:
        # Jupyter does the pinging. Tornado would read its milliseconds as seconds, and warn.
        if protocol := super().get_websocket_protocol():
            protocol.params.ping_interval = protocol.params.ping_timeout = None
        return protocol

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # or each answer waits 40 ms for the browser to acknowledge the last
        self.kernel.hang_ups.add(self.close)
        self.kernel.keep(self.pool.patience.silent)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        try:
            header, content = self._read(message)
            if not allowed(header["msg_type"], content, controls=not self.kernel.notebook.is_app):
                return
            super().on_message(message)
        except Exception:  # whatever is wrong with it, a malformed message changes nothing
            self.log.debug("Dropped a malformed message.", exc_info=True)
        else:
            self.kernel.keep(self.pool.patience.silent)

    def on_close(self) -> None:
        self.kernel.hang_ups.discard(self.close)
        if not self.kernel.hang_ups:
            self.kernel.keep(self.pool.patience.disconnected)
        super().on_close()

    def _read(self, message: str | bytes) -> tuple[Any, Any]:
        """The header and the content, in either of Jupyter's two wire formats."""
        if self.selected_subprotocol:
            _, parts = deserialize_msg_from_ws_v1(_counted(message, 8, "little"))  # type: ignore[no-untyped-call]
            header, _, _, content, *_ = parts
            return json.loads(header), json.loads(content)
        if isinstance(message, bytes):
            whole = deserialize_binary_message(_counted(message, 4, "big"))  # type: ignore[no-untyped-call]
        else:
            whole = json.loads(message)
        return whole["header"], whole["content"]


def _counted(message: str | bytes, width: int, order: Any) -> bytes:
    """A binary message starts with its number of parts, up to which Jupyter would count unchecked."""
    if isinstance(message, str) or int.from_bytes(message[:width], order) > 64:
        raise ValueError("not a binary message of a few parts")
    return message
