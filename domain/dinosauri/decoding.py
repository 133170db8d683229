"""From a file's bytes to the text that its author saw."""

import re

import chardet
import filetype

from domain.dinosauri.refusals import MAX_BYTES, FileTooLarge, NotText

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252", "latin-1"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Others go unnamed: their signatures are so short that a title may begin with one.
_FORMATS = {
    "xlsx": "Excel",
    "docx": "Word",
    "xls": "Microsoft Office",
    "doc": "Microsoft Office",
    "ods": "OpenDocument",
    "odt": "OpenDocument",
    "zip": "ZIP",
    "gz": "gzip",
    "pdf": "PDF",
    "rtf": "RTF",
    "png": "PNG",
    "jpg": "JPEG",
}
_MARKUP = re.compile(r"\s*<(?:(?P<HTML>(?:!doctype )?html)|(?P<XML>\?xml))", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_UNSEEN = re.compile(
    r"[\x80-\x84\x86-\x9f\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
    r"|\xef\xbb\xbf"  # a byte order mark that an editor took for Windows-1252 and saved again
)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^\w\r\n])', re.IGNORECASE)


def lines_of(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise FileTooLarge
    if kind := _FORMATS.get(filetype.guess_extension(data)):
        raise NotText(kind)
    text = _UNSEEN.sub("", _decode(data)).translate(_FULL_WIDTH)
    if markup := _MARKUP.match(text):
        raise NotText(markup.lastgroup)
    text = text.rstrip("\0\x1a\x04\r\n")  # padding, Ctrl-Z and Ctrl-D end a file
    if _CONTROL.search(text) or set(data[:64]) == {0}:
        raise NotText
    if declared := _EXCEL_SEPARATOR.match(text):
        text = text[declared.end() :].replace(declared[1], ";")
    return text.replace("\r\r\n", "\n").splitlines()


def _decode(data: bytes) -> str:
    # Not charset_normalizer, which takes UTF-8 with zero-width characters for Windows-1252.
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES, prefer_superset=True
    )
    try:
        return data.decode(found["encoding"] or "latin-1")  # None if it holds a Ctrl-Z, say
    except UnicodeDecodeError:
        raise NotText from None
