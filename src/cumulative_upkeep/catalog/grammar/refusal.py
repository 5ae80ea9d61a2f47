"""Why a text is refused, and where."""

from ...model.errors import InputError
from ...model.limits import Limit

TEXT = Limit("card-text", 10_000)
MENTIONS = Limit("card-upkeeps", 20)
COST = Limit("cost-text", 500)
NUMBERS = Limit("cost-number", 1_000_000_000)
BRACKETS = Limit("cost-brackets", 10)

MARK = ">>>"
_CONTEXT = 60


class Refusal(Exception):
    """`reason` names a message in grammar.ftl, and `place` counts characters from 0."""

    def __init__(self, reason: str, place: int) -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = place

    def marked_in(self, text: str, offset: int = 0) -> InputError:
        """The error for users. The refused part began at `offset` in `text`."""
        place = offset + self.place
        before, after = text[:place].rpartition("\n")[2], text[place:].partition("\n")[0]
        left = "…" * (len(before) > _CONTEXT) + before[-_CONTEXT:]
        right = after[:_CONTEXT] + "…" * (len(after) > _CONTEXT)
        return InputError(
            f"grammar-{self.reason}", marked=left + MARK + right, column=len(before) + 1
        )
