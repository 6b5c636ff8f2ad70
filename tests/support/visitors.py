"""A visitor without a browser: it fetches the page and speaks over the real websocket."""

import json
import re
import uuid

import requests
import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

V1 = "v1.kernel.websocket.jupyter.org"


def http():
    """A session that keeps cookies, and never goes through a proxy."""
    session = requests.Session()
    session.trust_env = False
    return session


class Visitor:
    """Takes a table at once. As a context manager it connects, and says goodbye at the end."""

    def __init__(self, url, protocol=V1, session=None):
        self.url, self.protocol, self.http = url, protocol, session or http()
        page = self.http.get(url, timeout=120)
        page.raise_for_status()
        self.page, self.frames = page.text, []
        self.kernel_id = re.search(r'"kernelId": "([^"]+)"', page.text)[1]
        self.widget_id = re.search(r'"model_id": "([^"]+)"', page.text)[1]
        self._session = uuid.uuid4().hex

    def __enter__(self):
        return self.connect()

    def __exit__(self, *_):
        self.goodbye()
        self.socket.shutdown()

    def connect(self):
        self.socket = websocket.create_connection(
            f"ws{self.url.removeprefix('http')}api/kernels/{self.kernel_id}/channels?session_id={self._session}",
            subprotocols=[self.protocol] if self.protocol else None,
            cookie="; ".join(f"{name}={value}" for name, value in self.http.cookies.items()),
            http_no_proxy=["*"],
            timeout=60,
        )
        return self

    def goodbye(self):
        self.http.post(f"{self.url}voila/api/shutdown/{self.kernel_id}", timeout=60).raise_for_status()

    def is_seated(self):
        return self.http.get(f"{self.url}api/kernels/{self.kernel_id}", timeout=60).ok

    def send(self, kind, content, channel="shell", metadata=None):
        """Send any Jupyter message."""
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}, "content": content}
        if self.protocol:
            self.socket.send_binary(
                serialize_msg_to_ws_v1(message, channel, lambda x: json.dumps(x).encode())
            )
        else:
            self.socket.send(json.dumps(message | {"channel": channel}))

    def tell(self, content):
        """Send the widget a custom message."""
        self.send("comm_msg", {"comm_id": self.widget_id, "data": {"method": "custom", "content": content}})

    def listen(self):
        """The widget's next custom message."""
        while True:
            frame = self.socket.recv()
            self.frames.append(frame)
            if not frame:
                raise ConnectionError("the server hung up")
            if self.protocol:
                content = json.loads(deserialize_msg_from_ws_v1(frame)[1][3])
            else:
                content = json.loads(frame)["content"]
            if content.get("data", {}).get("method") == "custom":
                return content["data"]["content"]

    def ask(self, content):
        self.tell(content)
        return self.listen()
