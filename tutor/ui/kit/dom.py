"""A page as plain data. Strings only ever become text nodes, so users' text cannot become markup."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any, TypeAlias


class Node(list[Any]):
    """`[tag, attributes, *children]`. It is never changed, so pages may share one."""


_READY = (Node, str)

Child: TypeAlias = "Node | str | int | bool | Iterable[Child] | None"


@dataclass(frozen=True, slots=True)
class Action:
    """Something the page offers to do. The browser can ask only for a `key` that is on the page now.

    A key that ends in a `stamp()` names one moment of a game, so a late click or tick finds nothing.
    """

    key: str
    run: Callable[[str], object]  # gets a field's value, or ""
    typed: bool = False  # a text field, whose draft may come along with another action


@dataclass(frozen=True, slots=True)
class Timer:
    """Ask the browser to call back after a pause; a new `stamp` starts a new pause."""

    seconds: float
    stamp: str
    run: Callable[[], object]


_stamps = count()


class _Stamp(str):
    """A stamp has a type of its own so that `Kept` does not store it: it is good only in this process."""


def stamp() -> str:
    """A mark that no other moment of any game in this kernel has."""
    return _Stamp(f"@{next(_stamps)}")


def h(spec: str, *children: Child, mods: Any = (), **attributes: object) -> Node:
    """An element: `h("p.note", "Hi", aria_label="…")`. None and False are left out, as children or values.

    Classes get the prefix `tt-`; `mods` adds more of them, `key` keeps an element across redraws,
    and `on` is its Action.
    """
    clean = {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            clean[_attribute(name)] = value
    tag, classes = _element(spec, *filter(None, mods))
    if classes:
        clean["class"] = classes
    node = Node((tag, clean))
    _append(node, children)
    return node


@cache
def _attribute(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


@cache
def _element(spec: str, *mods: str) -> tuple[str, str]:
    tag, *classes = spec.split(".")
    return tag, " ".join(f"tt-{name}" for name in (*classes, *mods))


def _append(node: Node, children: Iterable[Child]) -> None:
    for child in children:
        if isinstance(child, _READY):
            node.append(child)
        elif isinstance(child, int):
            if not isinstance(child, bool):
                node.append(str(child))
        elif child is not None:
            _append(node, child)


def serialise(page: object) -> tuple[str, dict[str, Action]]:
    """The page as JSON, and the actions that it offers."""
    actions: dict[str, Action] = {}

    def offer(action: Action) -> str:
        actions[action.key] = action
        return action.key

    return json.dumps(page, default=offer, separators=(",", ":"), check_circular=False), actions


def texts(node: Node) -> Iterator[str]:
    """The words that a page shows."""
    for child in node[2:]:
        if isinstance(child, str):
            yield child
        elif child[0] != "select":
            yield from texts(child)
