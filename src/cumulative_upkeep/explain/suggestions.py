"""What a misspelt name may have meant. Looking a card up imports this, so it imports nothing."""


class Suggestions(tuple[str, ...]):
    """A detail of an error: English card names, which are translated when it is worded."""

    __slots__ = ()
