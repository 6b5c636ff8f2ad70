"""Opens a saved notebook with pictures in place of the widgets that have ended with their kernel.

JupyterLab prefers a widget to its still, and where the kernel has no such widget it shows an error.
"""

from collections.abc import Iterator
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from tutor.art.canvas import as_image

_WIDGET = "application/vnd.jupyter.widget-view+json"
_STATE = "application/vnd.jupyter.widget-state+json"
_AS_SAVED = "trick-tutor-as-saved"  # in an output's metadata, from opening until saving
_ANSWER_SECONDS = 2


class WithStills(AsyncLargeFileManager):
    async def get(self, path: str, *args: Any, **kwargs: Any) -> Any:
        model = await super().get(path, *args, **kwargs)  # type: ignore[no-untyped-call]
        if model["type"] != "notebook" or not model["content"]:
            return model
        outputs = [output for output in _outputs(model["content"]) if _WIDGET in output.get("data", ())]
        live = await self._live_widgets(model["path"]) if outputs else None
        stored = model["content"]["metadata"].get("widgets", {}).get(_STATE, {}).get("state", {})
        for output in outputs:
            data, widget = output["data"], output["data"][_WIDGET].get("model_id")
            has_still = "image/svg+xml" in data or "text/html" in data
            if live is None or widget in live or (widget in stored and not has_still):
                continue
            still = {kind: content for kind, content in data.items() if kind != _WIDGET}
            if "image/svg+xml" in data:
                still.setdefault("text/html", as_image(data["image/svg+xml"]))
            output["metadata"][_AS_SAVED] = data
            output["data"] = still
        return model

    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        if model.get("type") == "notebook" and "content" in model:
            for output in _outputs(model["content"]):
                if _AS_SAVED in output.get("metadata", ()):
                    output["data"] = output["metadata"].pop(_AS_SAVED)
        return await super().save(model, path)  # type: ignore[no-untyped-call]

    async def _live_widgets(self, path: str) -> set[str] | None:
        """The widgets of the notebook's kernel, which outlives a reload. None if it is too busy to say."""
        server: Any = self.parent
        for session in await server.session_manager.list_sessions():
            if session["path"] == path:
                client = server.kernel_manager.get_kernel(session["kernel"]["id"]).client()
                client.session = client.session.clone()
                client.session.session += "-stills"  # the kernel answers one client of each name
                try:
                    reply = await client.comm_info(reply=True, timeout=_ANSWER_SECONDS)
                except TimeoutError:
                    return None
                finally:
                    client.shell_channel.stop()
                return set(reply["content"]["comms"])
        return set()


def _outputs(notebook: Any) -> Iterator[Any]:
    for cell in notebook.get("cells", ()):
        yield from cell.get("outputs", ())
