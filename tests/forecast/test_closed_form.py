"""Simple decks, whose odds can be worked out exactly."""

from collections import Counter, defaultdict
from math import comb, sqrt

import pytest

from cumulative_upkeep.forecast import odds
from cumulative_upkeep.formats.deck import read_deck
from tests.forecast.decks import deck_of, lasting

GAMES = 40_000
UPKEEPS = 6


def draws(deck, seen):
    """Add one card to each way of having seen some. `deck` counts the cards of each sort."""
    more = defaultdict(float)
    for (counts, state), chance in seen.items():
        for sort, copies in enumerate(deck):
            after = tuple(n + (nth == sort) for nth, n in enumerate(counts))
            more[after, state] += chance * (copies - counts[sort]) / (sum(deck) - sum(counts))
    return {key: chance for key, chance in more.items() if chance}


def exact(deck, can_cast, can_pay, *, cast_turn=None, on_the_draw=False, hand=6):
    """The chance of casting, and of paying each upkeep, over every order of the library.

    `deck` is the good lands, the other lands and the spells. Good lands are played first.
    The two tests get the good lands and all the lands on the battlefield.
    """
    seen = {((0, 0, 0), (0, 0, None)): 1.0}
    for _ in range(hand):
        seen = draws(deck, seen)
    cast, paid = 0.0, Counter()
    for turn in range(1, 11 + UPKEEPS):
        going_on = defaultdict(float)
        for (counts, (good, lands, age)), chance in seen.items():
            if age is None:
                going_on[counts, (good, lands, age)] += chance * (turn <= (cast_turn or 10))
            elif can_pay(good, lands, age + 1):
                paid[age + 1] += chance
                going_on[counts, (good, lands, age + 1)] += chance * (age + 1 < UPKEEPS)
        going_on = draws(deck, going_on) if turn > 1 or on_the_draw else going_on
        seen = defaultdict(float)
        for (counts, (good, lands, age)), chance in going_on.items():
            if counts[0] + counts[1] > lands:
                good, lands = good + (counts[0] > good), lands + 1
            if age is None and cast_turn in (None, turn) and can_cast(good, lands):
                cast, age = cast + chance, 0
            seen[counts, (good, lands, age)] += chance
    return cast, [paid[age] / cast for age in range(1, UPKEEPS + 1)]


def close(share, expected, games):
    return abs(share - expected) <= 4 * sqrt(abs(expected * (1 - expected)) / games) + 1e-4


def agrees(card, cast, survival):
    assert close(card["cast"], cast, GAMES)
    for share, expected in zip(card["survival"], survival, strict=True):
        assert close(share, expected, GAMES * cast), (card["survival"], survival)


def played(deck, card=None, **options):
    return lasting(deck, card, games=GAMES, upkeeps=UPKEEPS, mulligan=False, **options)


def at_least(wanted, copies, deck, seen):
    ways = sum(comb(copies, n) * comb(deck - copies, seen - n) for n in range(wanted, seen + 1))
    return ways / comb(deck, seen)


def test_remora_on_turn_one_by_the_hypergeometric_formula():
    card = played("24 Island, 1 Mystic Remora", cast_turn=1)
    cast = at_least(1, 24, 59, 6)
    one_land, no_draw = cast - at_least(2, 24, 59, 6), 1 - 23 / 53
    assert close(card["cast"], cast, GAMES)
    assert card["survival"][0] == 1
    assert close(card["survival"][1], 1 - one_land * no_draw / cast, GAMES)


@pytest.mark.parametrize("on_the_draw", [False, True])
@pytest.mark.parametrize("cast_turn", [None, 1, 3])
def test_generic_upkeep(cast_turn, on_the_draw):
    when = {"cast_turn": cast_turn, "on_the_draw": on_the_draw}
    odds = exact((12, 10, 37), lambda u, _: u >= 1, lambda _, lands, age: lands >= age, **when)
    agrees(played("12 Island, 10 Mountain, 4 Mystic Remora", **when), *odds)


@pytest.mark.parametrize("cast_turn", [None, 4])
@pytest.mark.parametrize(
    ("deck", "can_cast", "can_pay"),
    [
        (
            "14 Island, 10 Swamp, 1 Illusionary Forces",
            lambda good, lands: good >= 1 and lands >= 4,
            lambda good, lands, age: good >= age,
        ),
        (
            "14 Plains, 10 Swamp, 1 Sustaining Spirit",
            lambda good, lands: good >= 1 and lands >= 2,
            lambda good, lands, age: good >= age and lands >= 2 * age,
        ),
        (
            "14 Snow-Covered Plains, 10 Plains, 1 Cover of Winter",
            lambda good, lands: lands >= 3,
            lambda good, lands, age: good >= age,
        ),
        (
            "14 Forest, 10 Swamp, 1 Yavimaya Ants",
            lambda good, lands: good >= 2 and lands >= 4,
            lambda good, lands, age: good >= 2 * age,
        ),
    ],
)
def test_coloured_and_snow_upkeeps(deck, can_cast, can_pay, cast_turn):
    odds = exact((14, 10, 35), can_cast, can_pay, cast_turn=cast_turn)
    agrees(played(deck, cast_turn=cast_turn), *odds)


def test_either_colour_pays_an_or_cost():
    odds = exact((12, 12, 35), lambda w, n: w >= 1 and n >= 3, lambda _, n, age: n >= age)
    agrees(played("12 Plains, 12 Island, 1 Jötun Owl Keeper"), *odds)


def test_a_card_that_is_not_in_the_deck_makes_it_one_larger():
    odds = exact((14, 0, 26), lambda u, _: u >= 1, lambda u, _, age: u >= age, cast_turn=1)
    agrees(played(deck_of("14 Island", 40), "Mystic Remora", cast_turn=1), *odds)


def test_keeping_mana_open():
    odds = exact((24, 0, 35), lambda u, _: u >= 1, lambda u, _, age: u >= age + 2, cast_turn=4)
    card = played("24 Island, 1 Mystic Remora", cast_turn=4, keep_open=2)
    agrees(card, *odds)
    assert card["lost"]["keep_open"] > 0.5


def test_a_commander_is_not_among_the_seven_cards_and_the_first_turn_has_a_draw():
    deck = read_deck("Commander\n1 Gallowbraid\n\nDeck\n36 Swamp\n63 Duress")
    odds = exact((36, 0, 63), lambda n, _: n >= 5, lambda *_: True, on_the_draw=True, hand=7)
    agrees(played(deck), *odds)


def test_mulligans_keep_seven_cards_with_two_to_five_lands():
    keep = at_least(2, 15, 59, 6) - at_least(6, 15, 59, 6)
    cast = 1 - (1 - keep) ** 2 * (1 - at_least(1, 15, 59, 6))
    card = lasting("15 Island, 1 Mystic Remora", games=GAMES, cast_turn=1, upkeeps=1)
    assert close(card["cast"], cast, GAMES)


def test_the_chance_of_having_drawn_a_copy():
    card = lasting("24 Island, 4 Mystic Remora", games=1)
    assert card["drawn"] == pytest.approx([at_least(1, 4, 60, n) for n in range(7, 17)], abs=1e-6)


@pytest.mark.parametrize("share", [0.02, 0.3, 0.5])
def test_an_interval_holds_the_truth_95_times_in_100(share):
    covered = sum(
        comb(500, n) * share**n * (1 - share) ** (500 - n)
        for n in range(501)
        if odds.interval(n, 500)[0] <= share <= odds.interval(n, 500)[1]
    )
    assert covered == pytest.approx(0.95, abs=0.015)
