"""Values as callers pass them: typed as text, or taken from NumPy or pandas."""

import re
from numbers import Integral
from typing import Any


def plain(value: Any) -> Any:
    """A NumPy or pandas value as Python's own number, truth, text or list."""
    return value.tolist() if hasattr(type(value), "tolist") else value


def as_whole_number(value: object) -> int | None:
    """The whole number that a value stands for, if it stands for one."""
    if type(value) is int:
        return value
    value = plain(value)
    if isinstance(value, str) and re.fullmatch(r"[+\-−]?[0-9]{1,30}", value.strip()):
        return int(value.replace("−", "-"))
    if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    return None
