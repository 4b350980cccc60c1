"""Bytes and text from a file, within a limit."""

import codecs
import gzip
import zlib
from pathlib import Path

from bs4.dammit import UnicodeDammit

from ragguard_retrievers.errors import InputError

MB = 2**20
MAX_FILE_BYTES = 256 * MB
# The decoder takes an empty result for a failure.
_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def ending(path: Path) -> str:
    """The suffix that tells the format, in lower case."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    """The file's content, unpacked if it is `.gz`."""
    limit = limit or MAX_FILE_BYTES
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read ({cause}); check the path and the file") from error
    if len(data) > limit:
        raise InputError(f"{path}: holds over {limit // MB} MB; split it")
    return data


def read_text(path: Path, *, limit: int | None = None, is_html: bool = False) -> str:
    """The file's text, with every line ending as `\\n`."""
    data = read_bytes(path, limit)
    if data in _EMPTY:
        return ""
    # A byte-order mark outranks these. A web page names its own code page, and by Latin-1 means Windows-1252.
    text = UnicodeDammit(
        data,
        user_encodings=["utf-8"] if is_html else ["utf-8", "windows-1252"],
        smart_quotes_to="xml" if is_html else None,
        is_html=is_html,
    ).unicode_markup
    if text is None or "\0" in text:
        raise InputError(f"{path}: is not readable text (it holds NUL characters); save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def well_formed(text: str) -> str:
    """JSON and PDF can spell half of a surrogate pair, which no tokenizer or terminal accepts."""
    return text.encode(errors="replace").decode()
