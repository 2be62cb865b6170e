"""Turning a file that someone saved into text, within a size limit."""

import codecs
import os
from pathlib import Path

from hotdice.rules.refusal import Refusal
from hotdice.rules.words import quoted


def _size(count: int) -> str:
    return f"{count / 1e6:,.3g} MB" if count >= 1e6 else f"{count / 1e3:,.3g} kB"


def as_path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise Refusal("unreadable", f"{quoted(given)} is not the name of a file.")
    return Path(os.path.expanduser(given))  # noqa: PTH111 (Path raises on an unknown ~user)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too-big", f"This file is too big. The limit is {_size(limit)}.")


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte more than `limit`, so that a huge file costs nothing to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal("unreadable", f"This file can't be opened ({error.strerror}).") from None


def decode(data: bytes, limit: int) -> str:
    """Accept what editors write: UTF-8 or UTF-16, or else the Windows code page."""
    check_size(len(data), limit)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" in text:
            break
        if not text.strip():
            raise Refusal("unreadable", "This file is empty.")
        return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Refusal("unreadable", "This is not a text file.")
