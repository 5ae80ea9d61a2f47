"""From a parse tree to the engine's own values. A method bears the name of a rule."""

import re
from typing import NamedTuple

from lark import Token, Transformer, v_args

from ...explain import lexicon
from ...explain.messages import Language
from ...model import cost as c
from ...model import selector as s
from ...model.ability import Keyword
from ...model.card import Card, define
from ...model.cost import Cost
from ...model.errors import InputError
from ...model.mana import COLORS, GENERIC, MANA_TYPES, parse_symbols
from ...model.selector import Selector
from . import vocabulary
from .descriptions import OR, Description, Word, all_of, any_of, describe, placed_terms
from .refusal import NUMBERS, Refusal
from .vocabulary import fold

_BARE_SYMBOL = re.compile(r"[0-9]+(?![0-9/])|.(?:/.)*")
_NO_NAME = frozenset(
    {"each", "target", "any", "every", "chaque", "cible", "jede", "jeden", "jedes"}
)


class Count(NamedTuple):
    amount: int
    place: int
    other: bool = False
    """Written "another"."""

    @property
    def positive(self) -> int:
        if not self.amount:
            raise Refusal("number", self.place)
        return self.amount


class Things(NamedTuple):
    amount: int
    parts: tuple[Selector, ...]
    place: int
    is_card: bool = False

    def permanents(self, *implied: Selector) -> Selector:
        """Their selector, less what the cost says anyway."""
        if self.is_card or any(s.Is(word) in self.parts for word in lexicon.SPELL_TYPES):
            raise Refusal("not-permanent", self.place)
        return all_of(part for part in self.parts if part not in implied)

    def one(self) -> Selector:
        if self.amount != 1:
            raise Refusal("number", self.place)
        return self.permanents()


class Mana(NamedTuple):
    cost: c.PayMana
    place: int


def _place(token: Token) -> int:
    return token.start_pos or 0


def _cost(part: Cost | Mana) -> Cost:
    return part.cost if isinstance(part, Mana) else part


@v_args(inline=True)
class Values(Transformer[Token, object]):
    def __init__(self, language: Language, named: bool) -> None:
        """With `named`, the card's name is known, and the lexer has found it wherever it stands."""
        super().__init__(visit_tokens=False)
        self.language = language
        self.named = named

    # Lists

    def whole(self, cost: Cost | Mana) -> Cost:
        return _cost(cost)

    def all_of(self, *parts: Cost | Mana) -> Cost:
        nested = (part.parts if isinstance(part, c.AllOf) else (_cost(part),) for part in parts)
        return c.AllOf(sum(nested, ()))

    def one_of(self, *parts: Cost | Mana) -> Cost:
        nested = (part.options if isinstance(part, c.OneOf) else (_cost(part),) for part in parts)
        return c.OneOf(sum(nested, ()))

    # Numbers, mana and life

    def one(self, article: Token) -> Count:
        return Count(1, _place(article), other=fold(article) == "another")

    def count(self, number: Token | Count) -> Count:
        return number if isinstance(number, Count) else Count(int(number), _place(number))

    def mana(self, *pieces: Token) -> Mana:
        braced = ""
        for piece in pieces:
            symbols = [piece[1:-1]] if piece[0] in "{(" else _BARE_SYMBOL.findall(piece)
            written = "".join(f"{{{symbol}}}" for symbol in symbols)
            try:
                if "X" in dict(parse_symbols(written)):  # Nothing would give it a value.
                    raise Refusal("symbol", _place(piece))
            except InputError:
                raise Refusal("symbol", _place(piece)) from None
            braced += written
        cost = c.mana(braced)
        NUMBERS.check(dict(cost.symbols).get(GENERIC, 0))
        return Mana(cost, _place(pieces[0]))

    def life(self, count: Count) -> Cost:
        if count.other:
            raise Refusal("number", count.place)
        return c.PayLife(count.amount)

    def add_mana(self, mana: Mana) -> Cost:
        symbols = mana.cost.symbols
        if not symbols or any(symbol not in MANA_TYPES for symbol, _ in symbols):
            raise Refusal("symbol", mana.place)
        return c.AddMana(symbols)

    def add_one_of(self, *options: Mana) -> Cost:
        return c.OneOf(tuple(map(self.add_mana, options)))

    def add_any(self, _: Count) -> Cost:
        return c.OneOf(tuple(c.AddMana(((color, 1),)) for color in COLORS))

    # Actions

    def sacrifice(self, *victims: Things) -> Cost:
        for things in victims:
            if s.THEIRS in things.parts or ~s.YOURS in things.parts:  # CR 701.21a
                raise Refusal("not-yours", things.place)
        costs = [c.Sacrifice(things.permanents(s.YOURS), things.amount) for things in victims]
        return costs[0] if len(costs) == 1 else c.AllOf(tuple(costs))

    def discard(self, things: Things) -> Cost:
        about_permanents = {s.YOURS, ~s.YOURS, s.THEIRS, s.TAPPED, ~s.TAPPED, ~s.THIS}
        if about_permanents.intersection(things.parts):
            raise Refusal("unreadable", things.place)
        return c.Discard(things.amount, all_of(things.parts))

    def draw(self, count: Count) -> Cost:
        return c.Draw(count.positive)

    def mill(self, count: Count) -> Cost:
        return c.Mill(count.positive)

    def top_cards(self, count: Count | None) -> int:
        return count.positive if count else 1

    def exile_top(self, amount: int) -> Cost:
        return c.ExileTop(amount)

    def bottom(self, count: Count, *_: Count) -> Cost:
        return c.BottomFromGraveyard(count.positive)

    def put_counters(self, count: Count, kind: str, on: Things) -> Cost:
        return c.PutCounters(kind, on.one(), count.positive)

    def remove_counter(self, count: Count, kind: str | None, on: Things) -> Cost:
        cost = c.RemoveCounter(on.one(), kind)
        if count.positive == 1:
            return cost
        if cost.on != s.THIS:  # They would all have to come from one permanent.
            raise Refusal("number", count.place)
        return c.Repeated(cost, count.amount)

    def gain_control(self, things: Things) -> Cost:
        if s.THEIRS not in things.parts and ~s.YOURS not in things.parts:
            raise Refusal("whose", things.place)
        return c.GainControl(things.permanents(s.THEIRS, ~s.YOURS), things.amount)

    def flip(self, count: Count | None) -> Cost:
        return c.FlipCoins(count.positive if count else 1)

    def opponent_gains(self, life: c.PayLife) -> Cost:
        return c.OpponentGainsLife(life.amount)

    def opponent_creates(self, tokens: tuple[Card, int]) -> Cost:
        return c.OpponentCreates(*tokens)

    def say(self, quoted: Token) -> Cost:
        return c.Say(quoted[1:-1].strip())

    # Counters and tokens

    def counter_kind(self, kind: Token) -> str:
        if kind.type == "SIZE":
            size = re.sub("[‐‑–−]", "-", kind).removesuffix("-")
            if not re.fullmatch(r"[+-]\d+/[+-]\d+", size):  # CR 122.1a
                raise Refusal("unreadable", _place(kind))
            return size
        word = kind[1:-1].strip() if kind.type == "QUOTED" else str(kind)
        if not word.isalpha():
            raise Refusal("unreadable", _place(kind))
        return vocabulary.counters(self.language).get(fold(word), word.lower())

    def token_words(self, *words: Token) -> list[Word]:
        return [(str(word), _place(word)) for word in words]

    def token(self, count: Count, *pieces: Token | list[Word] | tuple[str, ...] | None) -> object:
        size = next(piece for piece in pieces if isinstance(piece, Token))
        if not (numbers := re.fullmatch(r"(\d+)/(\d+)-?", size)):
            raise Refusal("unreadable", _place(size))
        words = [word for piece in pieces if isinstance(piece, list) for word in piece]
        found: dict[str, list[str]] = {"adjective": [], "type": [], "subtype": []}
        for term, place in placed_terms(words, self.language):
            allowed = (*COLORS, "colorless", "Artifact", "Creature")
            if not term or not (term.kind == "subtype" or term.word in allowed):
                raise Refusal("unreadable", place)
            found[term.kind].append(term.word)
        if "Creature" not in found["type"] or not found["subtype"]:
            raise Refusal("token", count.place)
        subtypes = " ".join(found["subtype"])
        abilities = [name for piece in pieces if isinstance(piece, tuple) for name in piece]
        token = define(
            f"{subtypes} Token",  # CR 111.4
            None,
            f"{' '.join(sorted(set(found['type'])))} — {subtypes}",
            *map(Keyword, abilities),
            size=(int(numbers[1]), int(numbers[2])),
            colors="".join(word for word in found["adjective"] if word in COLORS),
        )
        return token, count.positive

    old_token = token

    def keywords(self, *names: str) -> tuple[str, ...]:
        return names

    def keyword(self, *words: Token) -> str:
        known = vocabulary.keywords(self.language)
        name = known.get(fold(" ".join(words))) or known.get(fold(" de ".join(words)))
        if name is None:
            raise Refusal("word", _place(words[0]))
        return name

    # Descriptions

    def card(self, word: Token) -> Token:
        return word

    negation = card

    def or_word(self) -> None:
        return None

    def words(self, *words: Token | None) -> Description:
        placed: list[Word] = []
        for word in words:
            placed.append((OR, placed[-1][1]) if word is None else (str(word), _place(word)))
        return describe(placed, self.language)

    def clauses(self, *parts: Selector) -> tuple[Selector, ...]:
        return parts

    def things(self, count: Count, *pieces: Count | Description | tuple[Selector, ...]) -> Things:
        *_, clauses = pieces
        options = [piece for piece in pieces if isinstance(piece, Description)]
        articles = [count, *(piece for piece in pieces if isinstance(piece, Count))]
        others = {a.other or option.other for a, option in zip(articles, options, strict=True)}
        if len(options) > 1 and (count.amount != 1 or len(others) > 1):
            raise Refusal("ambiguous", articles[1].place)
        parts = options[0].parts
        if len(options) > 1:
            parts = (any_of(all_of(option.parts) for option in options),)
        parts += tuple(clause for clause in clauses if isinstance(clause, Selector))
        parts += (~s.THIS,) if True in others else ()
        return Things(count.positive, parts, count.place, any(o.is_card for o in options))

    def described(self, words: Description, clauses: tuple[Selector, ...]) -> Things:
        return self.things(Count(1, 0), words, clauses)

    def whole_group(self, things: Things) -> Selector:
        return things.permanents()

    def yours(self) -> Selector:
        return s.YOURS

    def not_yours(self) -> Selector:
        return ~s.YOURS

    def theirs(self) -> Selector:
        return s.THEIRS

    def having(self, keyword: str) -> Selector:
        return s.Has(keyword)

    def lacking(self, keyword: str) -> Selector:
        return ~s.Has(keyword)

    def not_of_type(self, word: Token) -> Selector:
        return ~all_of(self.words(word).parts)

    def this_by_word(self, *words: Token) -> Things:
        return self._role(s.THIS, words)

    def attached(self, *words: Token) -> Things:
        return self._role(s.ATTACHED, words)

    def _role(self, role: Selector, words: tuple[Token, ...]) -> Things:
        for word in words:
            if word.type == "WORD":
                self.words(word)  # Refuses what is no type.
        return Things(1, (role,), 0)

    def name(self, *words: Token) -> Things:
        """A name in a card's text is the card's own (CR 201.5)."""
        meanings = [vocabulary.read_terms(fold(word), self.language) for word in words]
        is_name = words[0][0].isupper() and words[-1][0].isupper() and not all(meanings)
        if self.named or not is_name or fold(words[0]) in _NO_NAME:
            raise Refusal("unreadable", _place(words[0]))
        return Things(1, (s.THIS,), _place(words[0]))
