"""A card given as named fields: a row of a table, an XML element or a JSON object."""

from collections.abc import Mapping

from .items import Board, ListedCard, read_count
from .lines import marked_card
from .words import (
    BOARD_COLUMNS,
    BOARDS,
    COUNT_COLUMNS,
    FLAG_COLUMNS,
    NAME_COLUMNS,
    SET_COLUMNS,
    YES,
    category_board,
    key,
)

Fields = Mapping[str, str]
"""By the `key` of each field's name."""


def first(fields: Fields, names: tuple[str, ...]) -> str:
    """The first of these fields that is filled in."""
    return next((fields[name].strip() for name in names if fields.get(name, "").strip()), "")


def read_record(
    line: int, fields: Fields, board: Board | None = None, text: str = ""
) -> ListedCard:
    written = first(fields, NAME_COLUMNS)
    amount = _amount(fields)
    name, card = marked_card(written)
    count = read_count(amount)
    if amount and count is None:
        card = None
    text = text or f"{amount} {written}".strip()
    return ListedCard(line, text, name, card, count, _board(fields) or board)


def _amount(fields: Fields) -> str:
    column = next((column for column in COUNT_COLUMNS if column in fields), None)
    # Beside a set, a number is the collector's.
    if column is None or (column == "number" and not SET_COLUMNS.isdisjoint(fields)):
        return ""
    return fields[column].strip()


def _board(fields: Fields) -> Board | None:
    kind = first(fields, ("type", "typeline", "layout")).lower()
    # Deckbox files tokens under editions such as "Extras: Ice Age".
    if kind.startswith(("token", "emblem")) or fields.get("edition", "").startswith("Extras:"):
        return Board.NOWHERE
    for column, board in FLAG_COLUMNS.items():
        if fields.get(column, "").strip().lower() in YES:
            return board
    for column in BOARD_COLUMNS:
        if cell := fields.get(column):
            if BOARDS.get(key(cell)) is Board.TOKENS and column in ("board", "section", "zone"):
                return Board.NOWHERE
            if named := category_board(cell):
                return named
    return None
