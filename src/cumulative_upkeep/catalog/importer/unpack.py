"""A card file as pieces of UTF-8, however it was packed or saved."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sized
from contextlib import ExitStack
from typing import IO, Any

from ...model.errors import InputError
from .limits import CARD_ALLOWANCE, GROWTH, GROWTH_ALLOWANCE, UNPACKED

Progress = Callable[[int], None]
"""Told how many bytes of the file have been read so far."""

PIECE = 1 << 16
_READ_AHEAD = 1 << 14
"""About how much has been read from a packed file and is still waiting in buffers."""
_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\x00": lzma.open,
}
_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, MemoryError)
_ZIP_DAMAGE = (RuntimeError, ValueError)  # A password, an unknown method, a wrong offset.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""`zipfile` unpacks the other methods with no bound on the size of a piece."""


class _Counted(io.RawIOBase):
    """A file that reports how much of it has been read."""

    def __init__(self, file: IO[bytes], progress: Progress) -> None:
        self.file, self.progress, self.count = file, progress, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return self.file.seekable()

    def seek(self, offset: int, whence: int = 0) -> int:
        return self.file.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        data = self.file.read(len(buffer))
        buffer[: len(data)] = data
        self.progress(UNPACKED.check(self.count + len(data)))
        self.count += len(data)
        return len(data)


def documents(
    file: IO[bytes], progress: Progress = lambda _: None, cards: Sized = ()
) -> Iterator[Iterator[bytes]]:
    """The pieces of each JSON text in a file. Only a zip can hold several.

    `cards` are those found so far. A file that keeps giving new ones is no bomb, however small.
    """
    counted = _Counted(file, progress)
    unpacked = 0

    def pieces(stream: IO[bytes]) -> Iterator[bytes]:
        nonlocal unpacked
        try:
            while piece := stream.read(PIECE):
                unpacked = UNPACKED.check(unpacked + len(piece))
                allowance = GROWTH_ALLOWANCE + CARD_ALLOWANCE * len(cards)
                packed = max(1, counted.count - _READ_AHEAD)
                GROWTH.check(max(0, unpacked - allowance) // packed)
                yield piece
        except _DAMAGE:
            raise InputError("catalog-broken-archive") from None

    source = io.BufferedReader(counted)
    magic = source.peek(6)
    if magic.startswith(b"PK"):
        for member in _members(source):
            yield _as_utf8(pieces(member))
        return
    opener = next((_OPENERS[start] for start in _OPENERS if magic.startswith(start)), None)
    yield _as_utf8(pieces(opener(source) if opener else source))


def _members(source: IO[bytes]) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        if not source.seekable():  # A zip's directory is at its end.
            copy = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(source, copy)
            source = copy
        try:
            archive = stack.enter_context(zipfile.ZipFile(source))
            for member in archive.infolist():
                name = member.filename.rpartition("/")[2].lower()
                if name.endswith((".json", ".jsonl", ".ndjson")) and not name.startswith("."):
                    if member.compress_type not in _ZIP_METHODS:
                        raise zipfile.BadZipFile
                    with archive.open(member) as stream:
                        yield stream
        except InputError:
            raise
        except (*_DAMAGE, *_ZIP_DAMAGE):
            raise InputError("catalog-broken-archive") from None


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("upkeep-windows-1252", _as_windows_1252)


def _as_utf8(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """An editor on Windows may have saved it with a BOM, as UTF-16 or as Windows-1252."""
    decoder = None
    for piece in pieces:
        if decoder is None:
            encoding = json.detect_encoding(piece)
            errors = "upkeep-windows-1252" if encoding.startswith("utf-8") else "replace"
            decoder = codecs.getincrementaldecoder(encoding)(errors)
        yield decoder.decode(piece).replace("\ufeff", "").encode()
