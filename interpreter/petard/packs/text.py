"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, invalid, past_limit
from petard.packs.archive import zipped
from petard.packs.paths import shown_path as shown_path
from petard.packs.paths import top_of
from petard.places import Source, Span

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED_UTF16 = re.compile(rb"([\t-~]\0){4}|(\0[\t-~]){4}")
_LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029]")


def read_bytes(path: Path) -> bytes:
    """A file's content, cut off just past the size limit."""
    if (data := zipped(path)) is not None:
        return data
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "It is not an ordinary file")
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        message = f"Cannot read this: {getattr(error, 'strerror', None) or 'It is not a path'}."
        raise invalid(Code.UNREADABLE, top_of(path), message, "Check the path.") from None


def read_source(path: Path, problems: Problems) -> Source:
    return decode(shown_path(path), read_bytes(path), problems)


def decode(name: str, data: bytes, problems: Problems) -> Source:
    top = Source(name, "").top
    if len(data) > limits.FILE_BYTES:
        raise past_limit("bytes in one file", limits.FILE_BYTES, "Split the file.").at(top)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        hint = "Renaming does not convert it. Use Save As, and choose CSV or plain text."
        raise invalid(Code.UNREADABLE, top, "This is an office document or a zip, not plain text.", hint)
    legacy = False
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text, legacy = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace"), True
    if "\0" in text:
        raise invalid(Code.UNREADABLE, top, "This is not a text file.", "Save it as plain text in UTF-8.")
    # Joined files have several byte order marks, and DOS ends a file with Ctrl-Z.
    text = _LINE_ENDS.sub("\n", text.replace("\ufeff", "").rstrip("\x1a"))
    source = Source(name, unicodedata.normalize("NFC", text))
    if legacy and (first := re.search("[^\0-\x7f]", source.text)):
        message = "This file is not UTF-8, so it was read as Windows-1252."
        problems.warn(Code.ENCODING, Span(source, *first.span()), message, "Save it as UTF-8.")
    return source


def _encoding(data: bytes) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and (wide := _UNMARKED_UTF16.match(data)):
        return "utf-16-le" if wide[1] else "utf-16-be"
    return marked or "utf-8"
