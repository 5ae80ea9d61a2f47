"""The keywords other than cumulative upkeep that stand for upkeep triggers."""

from . import effect as do
from .ability import Ability, AtStep, LastCounterRemoved, Triggered, when
from .cost import Cost
from .selector import THIS, Condition, CountersOn
from .static import EntersWithCounters

_UPKEEP = AtStep("upkeep")


def echo(cost: Cost) -> Triggered:
    """CR 702.30a."""
    return when(AtStep("upkeep", if_new=True), do.MayPay(cost, otherwise=(do.SacrificeThis(),)))


def fading(amount: int) -> tuple[Ability, ...]:
    """CR 702.32a."""
    has_one, removal = Condition(CountersOn("fade"), least=1), do.RemoveCounters(THIS, "fade", 1)
    fades = do.If(has_one, then=(removal,), otherwise=(do.SacrificeThis(),))
    return EntersWithCounters("fade", amount), when(_UPKEEP, fades)


def vanishing(amount: int) -> tuple[Ability, ...]:
    """CR 702.63a. With no amount, other text supplies the counters."""
    has_one = Condition(CountersOn("time"), least=1)
    return (
        *[EntersWithCounters("time", amount)] * bool(amount),
        when(_UPKEEP, do.RemoveCounters(THIS, "time", 1), condition=has_one),
        when(LastCounterRemoved("time"), do.SacrificeThis()),
    )
