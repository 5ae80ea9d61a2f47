from itertools import islice

import pytest

from cumulative_upkeep import mana
from cumulative_upkeep.model.mana import Bill, Mana, Payment, Purse, Tap, scaled

from .boards import SOURCES, bill, pool, purse

MILLION = 1_000_000


def tapped(payment):
    return [(tap.source, tap.copies) for tap in payment.taps]


def test_floating_mana_is_spent_before_a_land_is_tapped():
    payment = mana.cheapest(purse((3, "Island"), floating="RR"), bill("{3}"))
    assert (tapped(payment), payment.spend) == ([(0, 1)], pool("RRU"))


def test_a_basic_land_is_tapped_before_a_dual_and_the_first_before_its_twin():
    board = purse("Tundra", "Island", "Island", "Gilded Lotus")
    assert tapped(mana.cheapest(board, bill("{1}"))) == [(1, 1)]


def test_mana_for_upkeeps_only_goes_first_and_never_feeds_a_signet():
    assert tapped(mana.cheapest(purse("Island", "Adarkar Unicorn"), bill("{U}"))) == [(1, 1)]
    assert mana.cheapest(purse("Adarkar Unicorn", "Azorius Signet"), bill("{W}")) is None


def test_two_signets_cannot_start_each_other():
    assert mana.cheapest(purse("Azorius Signet", "Dimir Signet"), bill("{1}")) is None


def test_one_land_starts_a_chain_of_signets():
    board = purse("Azorius Signet", "Dimir Signet", "Mountain")
    payment = mana.cheapest(board, bill("{W}{U}{B}"))
    assert tapped(payment)[0] == (2, 1)
    assert mana.run_taps(board, payment.taps) == pool("WUB")


def test_a_phyrexian_symbol_is_paid_with_mana_where_it_can_be():
    payment = mana.cheapest(purse("Swamp"), bill("{B/P}", 3))
    assert (payment.phyrexian, mana.life_cost(payment)) == (2, 4)


def test_damage_may_be_lethal_but_life_that_is_paid_must_be_there():
    assert mana.cheapest(purse("Ancient Tomb", life=1), bill("{2}"))
    assert mana.cheapest(purse("Ancient Tomb", life=2), bill("{2}", life=1)) is None
    assert mana.cheapest(purse("City of Brass", life=1), bill("{1}", life=1))


def test_the_dual_is_saved_for_the_bill_that_needs_it():
    first, second = mana.together(purse("Tundra", "Command Tower"), [bill("{1}"), bill("{W}")])
    assert (tapped(first), tapped(second)) == ([(0, 1)], [(1, 1)])
    first, second = mana.together(purse("Tundra", floating="B"), [bill("{1}"), bill("{B}")])
    assert (tapped(first), tapped(second)) == ([(0, 1)], [])


def test_braid_of_fire_pays_only_the_bills_after_it():
    assert mana.together(purse(), [pool("RR"), bill("{2}")])
    assert mana.together(purse(), [bill("{2}"), pool("RR")]) is None


@pytest.mark.parametrize(
    "names",
    [
        ["Island"],
        ["Tundra", "Sol Ring", "Adarkar Wastes"],
        ["Black Lotus", "Mystic Gate", "Cabal Coffers"],
        ["Tundra", "Azorius Signet"],
    ],
)
def test_a_million_sources_pay_a_million_in_a_few_taps(names):
    board = purse(*((MILLION, name) for name in names))
    price = bill("{U}", MILLION)
    payment = mana.cheapest(board, price)
    assert mana.is_valid(board, price, payment)
    assert len(payment.taps) < 40


def test_one_land_starts_a_million_signets_by_doubling():
    board = purse("Mountain", (MILLION, "Azorius Signet"))
    payment = mana.cheapest(board, bill("{1}", MILLION + 1))
    assert len(payment.taps) == 21
    assert mana.cheapest(board, bill("{1}", MILLION + 2)) is None


def test_the_ways_to_pay_a_million_are_listed_lazily():
    board = purse((MILLION, "Island"), (MILLION, "Plains"))
    assert len(set(islice(mana.ways(board, bill("{1}", MILLION)), 5))) == 5


def test_named_sources_are_all_tapped_and_the_rest_floats():
    board = purse("Adarkar Wastes", "Sol Ring")
    payment = mana.with_sources(board, Bill())
    assert (mana.run_taps(board, payment.taps), payment.spend) == (pool("CCC"), ())


def test_the_pool_covers_what_it_can():
    assert mana.from_pool(pool("UR"), bill("{2}{U}{W}")) == pool("UR")
    assert mana.from_pool(pool("RR"), bill("{2/W}{U}")) == pool("RR")
    assert mana.from_pool(pool("C", only_for="spell"), bill("{1}")) == ()
    assert mana.from_pool(scaled(pool("R"), MILLION), bill("{3}")) == pool("RRR")


def test_the_most_mana_counts_only_what_can_be_started_and_spent():
    assert mana.most_mana(purse("Island", "Cabal Coffers", "Mishra's Workshop"), "upkeep") == 1
    assert mana.most_mana(purse("Island", "Cabal Coffers", "Dimir Signet"), "upkeep") == 4


ISLAND = SOURCES["Island"][0]


@pytest.mark.parametrize(
    "payment",
    [
        Payment((Tap(0, ISLAND, 3),), pool("U")),
        Payment((Tap(0, ISLAND, 2), Tap(0, ISLAND, -1)), pool("U")),
        Payment((Tap(0, ISLAND, 1.5),), pool("U")),
        Payment((Tap(7, ISLAND),), pool("U")),
        Payment((Tap(0, SOURCES["Swamp"][0]),), pool("B")),
        Payment((Tap(0, ISLAND, 2),), pool("UU")),
        Payment((Tap(0, ISLAND, 2),), ((Mana("U"), 2), (Mana("R"), -1))),
        Payment((Tap(0, ISLAND),), ((Mana("purple"), 1),)),
        Payment((Tap(0, ISLAND), Tap(0, ISLAND, feed=pool("U"))), pool("U")),
        Payment(phyrexian=1),
        Payment((Tap(0, ISLAND, 2),), pool("UU"), -1),
    ],
)
def test_nonsense_is_not_a_payment(payment):
    assert not mana.is_valid(purse((2, "Island")), bill("{1}"), payment)


def test_nothing_is_paid_with_nothing():
    assert mana.cheapest(Purse(), Bill()) == Payment()
