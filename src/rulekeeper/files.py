"""Users' files: read in whatever encoding they were saved, and written without ever being left half done."""

from __future__ import annotations

import codecs
import os
import re
import sys
from pathlib import Path

from rulekeeper.core.errors import InputError, Place
from rulekeeper.core.messages import Message

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def home() -> Path:
    """The folder for imported cards and stored games. It may not exist yet."""
    if chosen := os.environ.get("RULEKEEPER_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("rulekeeper", appauthor=False)


def read_text(path: str | os.PathLike[str], most: int) -> str:
    """The text of a file of at most this many bytes; `-` is standard input."""
    place = Place(str(path))
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(most + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(most + 1)
    except FileNotFoundError:
        raise InputError(Message("file-missing"), place) from None
    except IsADirectoryError:
        raise InputError(Message("file-is-folder"), place) from None
    except (OSError, ValueError) as error:
        raise InputError(Message("file-unreadable", reason=_reason(error)), place) from None
    if len(data) > most:
        raise InputError(Message("file-too-large", most=most), place)
    return decode(data, place)


def decode(data: bytes, place: Place) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if _CONTROL.search(text):
        raise InputError(Message("file-binary"), place)
    text = re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").removesuffix("\x1a")
    if not text.strip():
        raise InputError(Message("file-empty"), place)
    return text


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        if target.exists() and not target.is_file():  # a pipe or device is written to, never replaced
            target.write_text(text, encoding="utf-8")
            return
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        if os.path.lexists(draft):
            draft.unlink()
        raise InputError(Message("file-unwritable", reason=_reason(error)), Place(str(path))) from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: Latin text has a zero in most of its pairs of bytes.
    start = data[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 3 and not min(even, odd):
        return "utf-16-be" if even else "utf-16-le"
    return "utf-8"


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
