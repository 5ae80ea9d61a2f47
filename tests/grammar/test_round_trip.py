"""Whatever is printed reads back, and nothing typed gives anything but a cost or a refusal."""

from contextlib import suppress

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cumulative_upkeep.catalog.grammar import read_cost, read_upkeeps
from cumulative_upkeep.catalog.grammar.refusal import COST
from cumulative_upkeep.explain import lexicon
from cumulative_upkeep.explain.abilities import describe
from cumulative_upkeep.explain.costs import cost_text
from cumulative_upkeep.explain.messages import LANGUAGES
from cumulative_upkeep.model import cost as c
from cumulative_upkeep.model import selector as s
from cumulative_upkeep.model.ability import CumulativeUpkeep, Keyword
from cumulative_upkeep.model.card import define
from cumulative_upkeep.model.errors import InputError

one_of = st.sampled_from
amounts = st.integers(1, 25) | st.integers(1, 10**9)
colors = one_of("WUBRG")
types = one_of(lexicon.CARD_TYPES).map(s.Is)
subtypes = one_of(lexicon.SUBTYPES) | one_of(lexicon.all_subtypes())
keywords = one_of(["flying", "first strike", "haste", "lifelink", "hexproof"])
kinds = one_of(["-1/-1", "+1/+1", "+0/-2", "blood", *lexicon.COUNTERS])


def both(*parts):
    parts = [part for part in parts if part not in (None, s.ANY)]
    flat = [p for part in parts for p in (part.parts if isinstance(part, s.And) else [part])]
    return s.And(tuple(flat)) if len(flat) > 1 else flat[0] if flat else s.ANY


def maybe(strategy):
    return st.none() | strategy


adjectives = st.one_of(
    one_of(lexicon.ADJECTIVES).map(s.Is),
    one_of(lexicon.ADJECTIVES).map(s.Is).map(s.Not),
    st.lists(colors.map(s.Is), min_size=2, max_size=3, unique=True).map(tuple).map(s.Or),
)
described = st.one_of(
    st.builds(both, maybe(adjectives), maybe(subtypes.map(s.Is)), maybe(types)),
    st.builds(both, maybe(types), types.map(s.Not)),
    st.lists(types, min_size=2, max_size=3, unique=True).map(tuple).map(s.Or),
    st.just(s.ARTIFACT & s.CREATURE),
)
permanents = st.builds(both, described, maybe(keywords.map(s.Has)))
recipients = st.just(s.THIS) | st.builds(
    both, described, maybe(one_of([s.YOURS, s.THEIRS, ~s.YOURS])), maybe(st.just(~s.THIS))
)
symbols = one_of([*"WUBRGCS", "G/W", "2/U", "B/P", "G/U/P", "1", "3", "15"])
manas = st.lists(symbols, min_size=1, max_size=5).map(
    lambda run: c.mana("".join(f"{{{symbol}}}" for symbol in run))
)
tokens = st.builds(
    lambda subtype, abilities, size, colors: define(
        f"{subtype} Token", None, f"Creature — {subtype}", *abilities, size=size, colors=colors
    ),
    subtypes,
    st.lists(keywords.map(Keyword), max_size=3, unique=True),
    st.tuples(st.integers(0, 12), st.integers(1, 12)),
    st.text("WUBRG", max_size=3),
)
simple = st.one_of(
    manas,
    st.builds(c.PayLife, amounts),
    st.builds(lambda color, n: c.AddMana(((color, n),)), one_of("WUBRGC"), st.integers(1, 12)),
    st.builds(c.Sacrifice, permanents, amounts),
    st.builds(c.Discard, amounts, described),
    st.builds(c.Draw, amounts),
    st.builds(c.ExileTop, amounts),
    st.builds(c.Mill, amounts),
    st.builds(c.BottomFromGraveyard, amounts),
    st.builds(c.PutCounters, kinds, recipients, amounts),
    st.builds(c.RemoveCounter, recipients, maybe(kinds)),
    st.builds(c.GainControl, permanents, amounts),
    st.builds(c.FlipCoins, amounts),
    st.builds(c.OpponentGainsLife, amounts),
    st.builds(c.OpponentCreates, tokens, amounts),
    st.builds(c.Say, one_of(["Toy Boat", "a apple, or 2", "Où ça ?"])),
)


def lists(kind, members):
    return st.lists(members, min_size=2, max_size=3).map(tuple).map(kind)


costs = st.one_of(
    simple,
    lists(c.AllOf, simple | lists(c.OneOf, simple)),
    lists(c.OneOf, simple | lists(c.AllOf, simple)),
    lists(c.AllOf, manas | lists(c.OneOf, manas)),
)


@settings(max_examples=250)
@given(costs, one_of(LANGUAGES))
def test_a_cost_reads_back_from_each_language(cost, language):
    text = cost_text(cost, language)
    assume(len(text) <= COST.most)
    assert read_cost(text) == cost
    assert read_upkeeps(describe(CumulativeUpkeep(cost), language)) == (cost,)


@settings(max_examples=120)
@given(costs, one_of(LANGUAGES), st.data())
def test_a_damaged_line_is_read_or_refused(cost, language, data):
    words = describe(CumulativeUpkeep(cost), language).split(" ")
    noise = one_of(words) | st.text('(){}[]"«».,;-—~/+19²aé\n ', max_size=4) | st.text(max_size=3)
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(words)))
        words[place : place + data.draw(st.integers(0, 1))] = [data.draw(noise)]
    with suppress(InputError):
        assert isinstance(read_cost(" ".join(words)), c.Cost)
