"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re

from ..model.errors import InputError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "ZIP, XLSX, DOCX, ODS",
    b"\xd0\xcf\x11\xe0": "XLS, DOC",
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "gzip",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UNDECODED = re.compile("[\udc80-\udcff]+")
_SAMPLE = 4096
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and give it `tidy`. Binary data is refused."""
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise InputError("text-document", kind=kind)
    encoding = _wide_encoding(data)
    try:
        text = tidy(data.decode(encoding) if encoding else _narrow(data))
    except UnicodeDecodeError as error:
        raise InputError("text-damaged", encoding=error.encoding.upper()) from None
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise InputError("text-binary")
    return text


def tidy(text: str) -> str:
    """End every line with LF, and drop byte-order marks and DOS's end-of-file mark."""
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    # A CRLF file that Windows converted once more has CR CR LF.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def mend(text: str) -> str:
    """Read the bytes that Python could not decode in a command line, and kept as surrogates."""
    return _UNDECODED.sub(lambda run: _narrow(run[0].encode("ascii", "surrogateescape")), text)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, the zero bytes of Latin letters give the width and the order away.
    for encoding, width, high in (
        ("utf-32-le", 4, (1, 2, 3)),
        ("utf-32-be", 4, (0, 1, 2)),
        ("utf-16-le", 2, (1,)),
        ("utf-16-be", 2, (0,)),
    ):
        columns = [data[offset:_SAMPLE:width] for offset in high]
        if len(data) % width == 0 and all(2 * c.count(0) > len(c) for c in columns):
            return encoding
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Only the bytes that are not UTF-8, since a file that two editors touched may hold both.
        return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)
