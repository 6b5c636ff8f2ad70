"""Buttons and fields. A control's `key` must be unique on the page; it also keeps the focus in place."""

import base64
import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeAlias, TypeVar

from tutor.files import documents
from tutor.ui.kit.dom import Action, Child, Node, h
from tutor.ui.kit.visit import Dialog, Visit

T = TypeVar("T")


@cache
def shape(name: str, *mods: str) -> Node:
    """One of `art.SHAPES`, in the colour of the text around it."""
    return h(f"span.shape.shape-{name}", mods=mods, aria_hidden="true")


def button(
    label: Child,
    key: str,
    run: Callable[[], object] | None,
    *mods: str,
    stamp: str = "",
    pressed: bool | None = None,
    **attributes: object,
) -> Node:
    """Without `run` it is disabled, but keeps its place and its focus. Mods: primary, quiet, small.

    The second click of a double click is dropped unless `data_repeat=True`. `data_keys` names a
    keyboard key that presses it, and a new `data_focus` value draws the focus to it.
    """
    return h(
        "button.button",
        label,
        mods=mods,
        type="button",
        key=key,
        on=Action(key + stamp, lambda _: run()) if run else None,
        aria_disabled=None if run else "true",
        aria_pressed=None if pressed is None else str(pressed).lower(),
        **attributes,
    )


def link(label: Child, route: str, *mods: str, **attributes: object) -> Node:
    """A link to a page of the app, such as "rules/flipswitch". The mod "button" makes it look like one."""
    return h("a", label, mods=mods, href=f"#/{route}", **attributes)


def back_link(label: Child, route: str, *mods: str, **attributes: object) -> Node:
    return link(["‹ ", label], route, *mods, **attributes)


def tool_link(name: str, about: str, route: str, **attributes: object) -> Node:
    """A tile that names a page and says what it is for."""
    return link([h("strong", name), h("span", about)], route, "tool", **attributes)


def print_button(visit: Visit) -> Node:
    """The browser prints, so there is nothing for Python to do."""
    return button(visit.say("book-print"), "print", lambda: None, "primary", data_print=True)


def confirm(visit: Visit, title: str, warning: str, label: str, key: str, run: Callable[[], object]) -> None:
    """Ask in a window before a step that erases something. `title` and `label` are the ids of messages."""

    def agree() -> None:
        run()
        visit.show(None)

    def draw() -> tuple[str, Child]:
        cancel = button(visit.say("ui-cancel"), "cancel", lambda: visit.show(None))
        sure = button(visit.say(label), key, agree, "primary")
        return visit.say(title), [h("p", warning), h("div.row", cancel, sure)]

    visit.show(Dialog(draw))


def choice(label: str, key: str, options: Mapping[T, Child], value: T, pick: Callable[[T], object]) -> Node:
    """A few options side by side."""

    def option(item: T, text: Child) -> Node:
        return button(text, f"{key}:{item}", lambda: pick(item), pressed=item == value)

    buttons = h("div.choice", [option(item, text) for item, text in options.items()])
    return h("div.field", h("span.label", label, aria_hidden="true"), buttons, role="group", aria_label=label)


def select(label: str, key: str, options: Mapping[T, str], value: T, pick: Callable[[T], object]) -> Node:
    by_text = {str(item): item for item in options}
    action = Action(key, lambda text: pick(by_text[text]) if text in by_text else None)
    listed = [h("option", text, value=str(item)) for item, text in options.items()]
    return _labelled(label, h("select", listed, key=key, value=str(value), on=action))


def checkbox(label: str, key: str, value: bool, put: Callable[[bool], object]) -> Node:
    box = h(
        "input", type="checkbox", key=key, checked=value, on=Action(key, lambda text: put(text == "true"))
    )
    return h("label.check", box, label)


def slider(label: str, key: str, value: int, most: int, put: Callable[[int], object], **more: object) -> Node:
    numbers = {str(number): number for number in range(most + 1)}
    action = Action(key, lambda text: put(numbers[text]) if text in numbers else None)
    return h(
        "input", type="range", key=key, aria_label=label, min=0, max=most, value=value, on=action, **more
    )


def text_field(
    label: str, key: str, value: str, put: Callable[[str], object], *, rows: int = 1, **more: object
) -> Node:
    """`put` gets the text as it is typed, and always before the next click: just store it.

    `data_enter` names the key of a button that Enter presses.
    """
    common = {"key": key, "value": value, "on": Action(key, put, typed=True), "spellcheck": "false", **more}
    if rows > 1:
        return _labelled(label, h("textarea", rows=rows, **common))
    return _labelled(label, h("input", type="text", autocomplete="off", **common))


def upload(label: str, key: str, opened: Callable[[str], object]) -> Node:
    """A file picker that looks like a button; `opened` gets the file's text."""

    def read(packed: str) -> None:
        try:
            data = base64.b64decode(packed, validate=True)
        except ValueError:
            return  # not from our page
        opened(documents.decode(data))

    picker = h("input.unseen", type="file", key=key, data_most=documents.MAX_BYTES, on=Action(key, read))
    return h("label.button", label, picker)


# The name and the bytes of some files, and whether they are the first of those that were chosen together.
# A file that the browser could not read has None.
FilesOpened: TypeAlias = Callable[[list[tuple[str, bytes | None]], bool], object]


def drop_zone(label: str, key: str, opened: FilesOpened) -> Node:
    """A place to drop or pick any number of files."""
    return h("label.drop-zone", label, _files_input("input", key, opened))


def folder_picker(label: str, key: str, opened: FilesOpened) -> Node:
    """Opens every file in a folder and its subfolders."""
    return h("label.button.small", label, _files_input("input.unseen", key, opened, webkitdirectory=True))


def _files_input(spec: str, key: str, opened: FilesOpened, **more: Any) -> Node:
    def read(sent: str) -> None:
        try:
            first, files = json.loads(sent)
            unpacked = [
                (str(name)[:200], None if packed is None else base64.b64decode(packed, validate=True))
                for name, packed in files
            ]
        except (ValueError, TypeError, RecursionError):
            return  # not from our page
        opened(unpacked, bool(first))

    action = Action(key, read)
    return h(spec, type="file", multiple=True, key=key, data_most=documents.MAX_BYTES, on=action, **more)


def progress_bar(label: str, done: float, total: float) -> Node:
    return h("progress", aria_label=label, max=total, value=done)


def _labelled(label: str, control: Node) -> Node:
    return h("label.field", h("span.label", label), control)
