"""YAML or JSON text to plain data that remembers its lines.

The data is built from the parser's events, so no tag or alias is ever acted on, and nesting is
refused as it is met.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from ...model import limits
from ...model.errors import InputError
from .values import DIGITS, DOCUMENTS, NESTING, VALUES

Path = tuple[str | int, ...]

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?[0-9]+(?P<fraction>(\.[0-9]+)?([eE][-+]?[0-9]{1,3})?)")
_SYMBOL = r"\{(?:[0-9]{1,10}|[WUBRGCSXwubrgcs2](?:/[WUBRGPwubrgp]){0,2})\}"
_MANA = re.compile(f"(?:{_SYMBOL})+")
_QUOTED = re.compile(r""""[^"]*"|(?<!\w)'[^']*'""")
_SURROGATE = re.compile("[\ud800-\udfff]")
_FENCE = re.compile(r"```\w*\s*")
_TYPOGRAPHIC_SPACES = str.maketrans("\u00a0\u202f", "  ")


class Text(str):
    """A string from a file."""

    line: int


def line_of(text: object) -> int | None:
    return text.line if isinstance(text, Text) else None


@dataclass
class Document:
    data: Any = None
    """Keys are text. A number with a fraction is a `Decimal`, which keeps the 0 of `614.10`."""
    lines: dict[Path, int] = field(default_factory=dict)

    def line(self, *path: str | int) -> int | None:
        """The line of the value at `path`, or else of the nearest one that holds it."""
        known = (path[:end] for end in range(len(path), -1, -1) if path[:end] in self.lines)
        return self.lines.get(next(known, ()))


def parse(text: str) -> list[Document]:
    """The documents of a file, without the empty ones."""
    VALUES.check(sum(map(text.count, (",", ":", "- ", "-\n", "? ", "?\n"))))
    rows = [_tidy(row) for row in text.split("\n")]
    text = "\n".join(rows)
    builder = _Builder(rows)
    try:
        # The C parser is far faster, but it refuses some good YAML, so the other judges errors.
        with suppress(YAMLError, UnicodeError):
            return builder.documents(YAML(typ="safe").parse(text))
        return builder.documents(YAML(typ="safe", pure=True).parse(text))
    except InputError as error:
        raise error.at(line=builder.line) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError("scenario-character", code=f"U+{error.character:04X}").at(
            line=line
        ) from None
    except MarkedYAMLError as error:
        raise _syntax_error(error, rows) from None
    except (AssertionError, OverflowError, ValueError):
        # How the parser meets an unknown %YAML version, or an escape that is no character.
        raise InputError("scenario-syntax").at(line=builder.line) from None


def check_parsed(data: object) -> None:
    """Hold data that was parsed elsewhere to the same limits."""
    level, total = [data], 0
    for depth in range(NESTING.most + 2):
        inner: list[object] = []
        for item in level:
            if isinstance(item, dict | list | tuple):
                NESTING.check(depth + 1)
                total = VALUES.check(total + len(item))
                inner += [*item, *item.values()] if isinstance(item, dict) else item
            elif isinstance(item, str) and (half := _SURROGATE.search(item)):
                raise InputError("scenario-character", code=f"U+{ord(half[0]):04X}")
        level = inner


def _tidy(row: str) -> str:
    """Undo what pasting does: Markdown's fences, no-break spaces, and tabs that don't indent."""
    if _FENCE.fullmatch(row) or row.lstrip().startswith("//"):  # JSON as editors comment it.
        return ""
    row = row.translate(_TYPOGRAPHIC_SPACES).rstrip(" \t")
    content = row.lstrip(" \t")
    return row[: len(row) - len(content)] + content.replace("\t", " ")


class _Builder:
    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.line = 1
        self.lines: dict[Path, int] = {}

    def documents(self, stream: Iterator[Any]) -> list[Document]:
        found, started = [], 0
        for event in stream:
            if isinstance(event, events.DocumentStartEvent):
                started = DOCUMENTS.check(started + 1)
                self.lines = {}
                data = self.node(next(stream), stream, ())
                if data is not None:
                    found.append(Document(data, self.lines))
        return found

    def node(self, event: Any, stream: Iterator[Any], path: Path) -> object:
        self.meet(event)
        self.lines.setdefault(path, self.line)
        if isinstance(event, events.ScalarEvent):
            return self.scalar(event)
        NESTING.check(len(path) + 1)
        if isinstance(event, events.MappingStartEvent):
            return self.mapping(stream, path)
        items: list[object] = []
        while not isinstance(event := next(stream), events.SequenceEndEvent):
            items.append(self.node(event, stream, (*path, len(items))))
            if path == ("script",):
                limits.STEPS.check(len(items))
        return items

    def mapping(self, stream: Iterator[Any], path: Path) -> dict[str, object]:
        pairs: dict[str, object] = {}
        while not isinstance(event := next(stream), events.MappingEndEvent):
            self.meet(event)
            if not isinstance(event, events.ScalarEvent):
                raise InputError("scenario-complex-key")
            key = self.text(event.value)
            if key in pairs:
                first = str(self.lines[(*path, key)])
                raise InputError("scenario-duplicate-key", key=key[:60], first=first)
            self.lines[(*path, key)] = self.line
            pairs[key] = self.node(next(stream), stream, (*path, key))
        return pairs

    def meet(self, event: Any) -> None:
        start = event.start_mark
        self.line = start.line + 1
        if isinstance(event, events.AliasEvent):
            raise InputError("scenario-alias", name=event.anchor[:60])
        if event.tag is not None:
            raise InputError("scenario-tag")
        if isinstance(event, events.MappingStartEvent) and start.line < len(self.rows):
            mana = _MANA.match(self.rows[start.line], start.column)
            if mana:
                raise InputError("scenario-quote-mana", mana=mana[0][:60])

    def scalar(self, event: Any) -> object:
        source: str = event.value
        if not event.style:
            if source.lower() in _CONSTANTS:
                return _CONSTANTS[source.lower()]
            if number := _NUMBER.fullmatch(source):
                DIGITS.check(len(source))
                return Decimal(source) if number["fraction"] else int(source)
        return self.text(source)

    def text(self, source: str) -> Text:
        # JSON writes a character beyond U+FFFF as two escapes, which YAML leaves apart.
        if not source.isascii():
            source = source.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = Text(source)
        text.line = self.line
        return text


def _syntax_error(error: MarkedYAMLError, rows: list[str]) -> InputError:
    """The parser's complaint, as the slip that most likely caused it."""
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark or error.context_mark
    line = min(mark.line + 1, len(rows))
    row = _QUOTED.sub('""', rows[line - 1][max(0, mark.column - 500) : mark.column + 500])
    opened = error.context_mark.line + 1 if error.context_mark else line
    if "\\t" in problem:
        found = InputError("scenario-tab")
    elif "quoted scalar" in context and "escape" not in problem:
        found, line = InputError("scenario-open-quote"), opened
    elif "flow" in context and (mana := _MANA.search(row)):
        found = InputError("scenario-quote-mana", mana=mana[0][:60])
    elif "flow sequence" in context or "flow mapping" in context:
        closer = "]" if "sequence" in context else "}"
        found = InputError("scenario-open-bracket", bracket=closer, opened=str(opened))
    elif "mapping values are not allowed" in problem:
        found = InputError("scenario-colon")
    elif "simple key" in context:
        found, line = InputError("scenario-no-colon"), opened
    elif "block" in context:
        found = InputError("scenario-indentation")
    elif "document start" in problem:
        found = InputError("scenario-separator")
    else:
        found = InputError("scenario-syntax")
    return found.at(line=line)
