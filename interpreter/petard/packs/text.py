"""Bytes to text, however an editor saved them."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, invalid, past_limit
from petard.places import Source

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029]")


def shown_path(path: Path) -> str:
    """A path as messages give it: relative if it is below the current folder."""
    absolute = Path(os.path.abspath(path))
    return str(absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute)


def read_bytes(path: Path) -> bytes:
    """A file's content, cut off just past the size limit."""
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "It is not an ordinary file")
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        top = Source(shown_path(path), "").top
        raise invalid(
            Code.UNREADABLE, top, f"Cannot read this: {error.strerror}.", "Check the path."
        ) from None


def read_source(path: Path, problems: Problems) -> Source:
    return decode(shown_path(path), read_bytes(path), problems)


def decode(name: str, data: bytes, problems: Problems) -> Source:
    top = Source(name, "").top
    if len(data) > limits.FILE_BYTES:
        raise past_limit("bytes in one file", limits.FILE_BYTES, "Split the file.").at(top)
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        message = "This file is not UTF-8, so it was read as Windows-1252."
        problems.warn(Code.ENCODING, top, message, "Save it as UTF-8.")
    if "\0" in text:
        raise invalid(Code.UNREADABLE, top, "This is not a text file.", "Save it as plain text in UTF-8.")
    return Source(name, unicodedata.normalize("NFC", _LINE_ENDS.sub("\n", text)))
