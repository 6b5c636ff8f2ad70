"""TOML as people really save it: reading it within limits, and writing it safely."""

import errno
import json
import os
import re
import shutil
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

import webencodings

from tutor.core.cards import shorten
from tutor.core.errors import NotationError, TutorError
from tutor.core.spelling import CURLY_QUOTES

PathLike: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 1_000_000
MAX_DEPTH = 6  # no format nests deeper; each checks its own, smaller limit too

_QUOTED = re.compile(
    r'''("""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|\'\'\'.*?(?:\'{3,5}|\Z)|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*)''',
    re.DOTALL,
)
# A text opened with a straight quote and closed with a curly one.
_CURLY_END = re.compile(rf"[{CURLY_QUOTES}]\s*+(?:[,\]#]|$)")


def check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise NotationError("too-large", megabytes=most // 1_000_000)


def decode(data: bytes, most: int = MAX_BYTES) -> str:
    check_size(len(data), most)
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]  # a BOM overrides the UTF-8
    except UnicodeDecodeError as error:
        raise NotationError("not-utf8").at(line=error.object[: error.start].count(b"\n") + 1) from None
    return text


def file_name(path: object) -> str:
    if not isinstance(path, str | bytes | os.PathLike):
        raise TutorError("not-a-path", typed=shorten(path))
    return os.fsdecode(path)


def refuse_archive(name: PathLike) -> None:
    if Path(name).suffix.lower() in (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"):
        raise TutorError("file-archive")


def read_file(path: PathLike) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise TutorError("file-missing") from None
    except (OSError, ValueError) as error:  # ValueError: a NUL in the path
        raise TutorError("file-unreadable", reason=_reason(error)) from None
    refuse_archive(os.fsdecode(path))
    return decode(data)


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def parse(text: str) -> dict[str, Any]:
    """The table that a TOML text holds."""
    check_size(len(text.encode(errors="replace")))
    text = _tidy(text)  # outside the try: its errors are ValueErrors too
    if not text.strip():
        raise NotationError("empty")
    try:
        return tomllib.loads(text)
    except ValueError as error:  # TOMLDecodeError, or a number of thousands of digits
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        code = "key-twice" if re.search("overwrite|twice|Duplicate", str(error)) else "not-toml"
        if "\0" in text:  # TOML allows none anywhere, and no editor shows them
            code = "not-utf8"
        elif code == "not-toml" and _CURLY_END.search("".join(text.split("\n")[number - 1 : number])):
            code = "curly-quotes"
        raise NotationError(code).at(line=number) from None


def parse_json(text: str, most: int = MAX_BYTES) -> dict[str, Any]:
    """A record that the app keeps in the browser."""
    check_size(len(text), most)
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(text), dict):
            return record
    raise NotationError("not-json")


def _tidy(text: str) -> str:
    """Forgive what word processors and habit do outside quotes, and refuse deep nesting unparsed."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    if fenced := re.fullmatch(r"(\s*+)```\w*+ *+(\n.*\n)```\s*+", text, re.DOTALL):  # copied from a chat
        text = fenced[1] + fenced[2]
    parts = _QUOTED.split(text)
    depth, line = 0, 1
    for index, part in enumerate(parts):
        if index % 2 == 0:
            for mark in re.finditer(rf"[\[\]{{}}{CURLY_QUOTES}]", part):
                depth += (mark[0] in "[{") - (mark[0] in "]}")
                if mark[0] in CURLY_QUOTES or depth > MAX_DEPTH:
                    code = "curly-quotes" if depth <= MAX_DEPTH else "too-deep"
                    number = line + part.count("\n", 0, mark.start())
                    raise NotationError(code, limit=MAX_DEPTH).at(line=number)
            part = re.sub(r"[^\S\n]|[\u200b\ufeff]", " ", part)
            parts[index] = re.sub(r"(?i)\b(true|false)\b", lambda word: word[0].lower(), part)
        line += part.count("\n")
    # Dotted keys nest too, and tomllib is quadratic in their length.
    unquoted = "".join("\n" * part.count("\n") if index % 2 else part for index, part in enumerate(parts))
    for number, bare in enumerate(unquoted.split("\n"), 1):
        if any(key.count(".") >= MAX_DEPTH for key in re.split("[=,]", bare)):
            raise NotationError("too-deep", limit=MAX_DEPTH).at(line=number)
    return "".join(parts)


@contextmanager
def locating(text: str) -> Iterator[None]:
    """Add to an error about a key the line on which that key stands, if it stands on only one."""
    try:
        yield
    except TutorError as error:
        if "key" in error.place and "line" not in error.place:
            key = re.compile(
                rf"""\s*[\["']*{re.escape(str(error.place["key"]))}["']?\s*[=\]]""", re.IGNORECASE
            )
            lines = [number for number, line in enumerate(text.split("\n"), 1) if key.match(line.strip())]
            if len(lines) == 1:
                error.place["line"] = lines[0]
        raise


def dumps(record: Mapping[str, Any]) -> str:
    """A record as TOML, with long lists one item to a line."""
    import tomlkit  # slow to import, and only writing needs it

    def laid_out(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: laid_out(item) for key, item in value.items()}
        if isinstance(value, list) and value and all(isinstance(item, Mapping) for item in value):
            return [laid_out(item) for item in value]
        if isinstance(value, list) and len(str(value)) > 90:
            array = tomlkit.array()
            array.extend(value)
            return array.multiline(True)
        return value

    return tomlkit.dumps(laid_out(record))


def write_file(path: PathLike, text: str) -> None:
    """Write beside the target and rename, so that a failure never leaves half a file."""
    try:
        _replace(Path(os.path.realpath(path)), text)
    except (OSError, ValueError) as error:
        raise TutorError("file-unwritable", reason=_reason(error)).at(file=os.fspath(path)) from None


def _replace(target: Path, text: str) -> None:
    if target.exists() and not target.is_file():  # renaming would destroy a pipe or a device
        code = errno.EISDIR if target.is_dir() else errno.EINVAL
        raise OSError(code, os.strerror(code))
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
