"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, invalid, past_limit
from petard.packs.archive import zipped
from petard.packs.layout import most_bytes
from petard.packs.paths import shown_path as shown_path
from petard.packs.paths import top_of
from petard.places import Source, Span

_LEGACY = "cp1252"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _LEGACY)
LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029]")


def read_bytes(path: Path, most: int | None = None) -> bytes:
    """A file's content, cut off just past the size limit: `most`, or that of its sort of file."""
    if (data := zipped(path)) is not None:
        return data
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "It is not an ordinary file")
        with path.open("rb") as file:
            return file.read((most or most_bytes(path.name)) + 1)
    except (OSError, ValueError) as error:
        message = f"Cannot read this: {getattr(error, 'strerror', None) or 'It is not a path'}."
        raise invalid(Code.UNREADABLE, top_of(path), message, "Check the path.") from None


def read_source(path: Path, problems: Problems) -> Source:
    return decode(shown_path(path), read_bytes(path), problems)


def decode(name: str, data: bytes, problems: Problems) -> Source:
    text, encoding = _decoded(name, data)
    source = Source(name, tidied(text))
    if encoding == _LEGACY and (first := re.search("[^\0-\x7f]", source.text)):
        message = "This file is not UTF-8, so it was read as Windows-1252."
        problems.warn(Code.ENCODING, Span(source, *first.span()), message, "Save it as UTF-8.")
    return source


def read_untidied(path: Path) -> str:
    """A file's text as an editor has it."""
    return _decoded(shown_path(path), read_bytes(path))[0]


def _decoded(name: str, data: bytes) -> tuple[str, str]:
    """The text, and its encoding."""
    top = Source(name, "").top
    if len(data) > limits.FILE_BYTES:
        raise past_limit("bytes in one file", limits.FILE_BYTES, "Split the file.").at(top)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        hint = "Renaming does not convert it. Use Save As, and choose CSV or plain text."
        raise invalid(Code.UNREADABLE, top, "This is an office document or a zip, not plain text.", hint)
    encoding = encoding_of(data)
    not_text = invalid(Code.UNREADABLE, top, "This is not a text file.", "Save it as plain text in UTF-8.")
    try:
        # Windows-1252 leaves five bytes unused.
        text = data.removeprefix(codecs.BOM_UTF8).decode(
            encoding, "replace" if encoding == _LEGACY else "strict"
        )
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return text, encoding


def tidied(text: str) -> str:
    # Joined files have several byte order marks, and DOS ends a file with Ctrl-Z.
    return unicodedata.normalize("NFC", LINE_ENDS.sub("\n", text.replace("\ufeff", "").rstrip("\x1a")))


def encoding_of(data: bytes) -> str:
    import chardet  # Slow to import, and `--help` reads no file.

    found = chardet.detect(
        data, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )
    # It names none for a short file with a control character, such as DOS's Ctrl-Z.
    return found["encoding"] or _LEGACY
