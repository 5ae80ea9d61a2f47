"""What the names in one scenario stand for."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from ...catalog import names as catalog
from ...model import limits
from ...model.card import Card
from ...model.errors import InputError, Suggestions
from ...model.mana import LAND_TYPES, Symbols, parse_symbols
from ...model.pile import Pile, pile_of
from ...script.steps import Name
from ..words import color_of, counted, land_type_of
from .fields import unknown, whole
from .tree import line_of


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Give errors this line, unless they have a closer one."""
    try:
        yield
    except InputError as error:
        raise error.at(line=line) from None


class Names:
    def __init__(self, players: Iterable[str], homemade: Mapping[str, Card]) -> None:
        self.players = [str(name) for name in players]
        self.handles: dict[str, None] = {}
        self.numbered: dict[str, bool] = {}
        """Names such as `Island 2`, and whether each has been used."""
        self._homemade = {catalog.fold(name): card for name, card in homemade.items()}
        self._cards: dict[str, Card | None] = dict(homemade)

    def add_handle(self, handle: str) -> None:
        if handle in self.handles or handle in self.players:
            raise InputError("scenario-id-taken", name=handle).at(line=line_of(handle))
        self.handles[str(handle)] = None

    def add_debt(self, card: Card) -> None:
        """A debt that was typed in may have any name, by which later steps know it."""
        if self.lookup(card.name) is None:
            self._cards[card.name] = self._homemade[catalog.fold(card.name)] = card

    def player(self, text: str) -> str:
        found = _among(text, self.players)
        if found is None:
            raise unknown("player", text, self.players)
        return found

    def optional_player(self, text: str | None) -> str | None:
        return None if text is None else self.player(text)

    def lookup(self, text: str) -> Card | None:
        if text not in self._cards:
            with on_line(line_of(text)):
                self._cards[text] = self._homemade.get(catalog.fold(text)) or catalog.lookup(text)
        return self._cards[text]

    def card(self, text: str) -> Card:
        card = self.lookup(text)
        if card is None:
            raise self._unknown("card", text, ())
        return card

    def cards(self, text: str) -> tuple[Card, int]:
        """`Island`, or `3 Island`."""
        with on_line(line_of(text)):
            copies, rest = counted(text)
            whole_name = self.lookup(text) if rest != text else None
            if whole_name:  # A name may begin with a number.
                return whole_name, 1
            return self.card(rest), whole(copies, limits.COPIES)

    def pile(self, given: str | int | Iterable[str | int | None] | None) -> Pile:
        items = [given] if given is None or isinstance(given, str | int) else given
        return pile_of(map(self._run, items))

    def _run(self, item: str | int | None) -> tuple[Card | None, int]:
        if item is None:
            return None, 1
        if isinstance(item, str) and not item.strip().removeprefix("-").isdecimal():
            return self.cards(item)
        return None, whole(item, limits.ZONE)

    def permanent(self, text: str, *, several: bool = False) -> Name:
        """A handle or a card."""
        return self._name(text, several, anything=False)

    def anything(self, text: str, *, several: bool = False) -> Name:
        """A handle, a player, a card, a colour or a land type."""
        return self._name(text, several, anything=True)

    def _name(self, text: str, several: bool, anything: bool) -> Name:
        own = [*self.handles, *self.players] if anything else list(self.handles)
        with on_line(line_of(text)):
            copies, rest = counted(text) if several else (1, text)
            for words, amount in ((text, 1), (rest, copies)):
                if words in own:
                    return Name(str(words), self._exactly(words), copies=_copies(amount))
                color = color_of(words) if anything else None
                card = None if color else self.lookup(words) or self._land_type(words)
                if card or color:
                    return Name(str(words), card, color, _copies(amount))
                if meant := _among(words, [*own, *(LAND_TYPES if anything else ())]):
                    return Name(meant, copies=_copies(amount))
                if meant := _among(words, list(self.numbered)):
                    self.numbered[meant] = True
                    return Name(meant, copies=_copies(amount))
            raise self._unknown("name" if anything else "permanent", rest, own)

    def _exactly(self, own: str) -> Card | None:
        """The card that a handle or a player shares its name with, if there is just one."""
        try:
            return self.lookup(own)
        except InputError:
            return None

    def _land_type(self, text: str) -> Card | None:
        land_type = land_type_of(text)
        return catalog.lookup(land_type) if land_type else None

    def _unknown(self, what: str, text: str, own: Iterable[str]) -> InputError:
        local = unknown(what, text, [*own, *(card.name for card in self._homemade.values())])
        if local.details["close"] == "yes":
            return local
        close = Suggestions(catalog.suggest(text))
        local.details.update(close="yes" if close else "none", names=close)
        return local


def mana(text: str) -> Symbols:
    with on_line(line_of(text)):
        symbols = parse_symbols(text)
        for _, amount in symbols:
            limits.MANA.check(amount)
        return symbols


def color(text: str) -> str:
    letter = color_of(text)
    if letter is None or letter == "C":
        raise unknown("color", text, ("white", "blue", "black", "red", "green"))
    return letter


def _copies(amount: int) -> int:
    return whole(amount, limits.COUNTERS, least=1)


def _among(text: str, names: list[str]) -> str | None:
    """The name itself, or the only one that differs from it in case or accents alone."""
    if text in names:
        return str(text)
    alike = [name for name in names if catalog.fold(name) == catalog.fold(text)]
    return alike[0] if len(alike) == 1 and catalog.fold(text) else None
