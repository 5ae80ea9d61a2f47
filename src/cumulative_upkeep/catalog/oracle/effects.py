"""The instructions of a triggered or an activated ability."""

import re

from ...model import cost
from ...model import effect as do
from ...model.cost import Cost
from ...model.errors import InputError
from ...model.selector import CREATURE, THIS, Amount, Scaled, Who
from ...model.value import parts_within
from .mana import RUN, run_of
from .patterns import Match, Patterns, Unread
from .phrases import COUNTER, NUMBER, PLAYERS, amount, number, players, selector

Effects = tuple[do.Effect, ...]

_EFFECTS = Patterns[Effects]()
_reads = _EFFECTS.reads
_SUBJECT = rf"(?:({PLAYERS}) )?"
_MANY = rf"({NUMBER}|X)"
_TIMES = r"(?: for each (.+)|, where X is the number of (.+))?"


def effects(text: str) -> Effects:
    """Whole sentences, without the last full stop."""
    return _EFFECTS.read(text[:1].lower() + text[1:])


def cost_of(text: str) -> Cost:
    """Any cost that a cumulative upkeep could have, or that much for each of something."""
    from ..grammar import read_cost  # Few cards need it, and it is slow to load.

    if match := re.fullmatch(r"(pay .+) for each (.+)", text):
        return cost.Repeated(cost_of(match[1]), amount(match[2]))
    try:
        return read_cost(text.replace("~", "this permanent"))
    except InputError:
        raise Unread from None


def _how_many(count: str, each: str | None, x: str | None) -> Amount:
    if (count == "X") != bool(x):
        raise Unread
    if not (counted := each or x):
        return number(count)
    times = 1 if x else number(count)
    return amount(counted) if times == 1 else Scaled(amount(counted), times)


def _who(subject: str | None) -> Who:
    return players(subject) if subject else Who.YOU


def _plain(text: str) -> Effects:
    """Effects with no choice in them, so that it is clear where one ends."""
    found = effects(text)
    if any(parts_within(found, do.May)) or any(parts_within(found, do.MayPay)):
        raise Unread
    return found


# Sentences that belong together


@_reads(r"you may ([^.]+)\. If you (do|don't), ([^.]+)")
def _may_pay(match: Match) -> Effects:
    price, then = cost_of(match[1]), _plain(match[3])
    if not match[1].startswith(("pay", "sacrifice", "discard")):
        raise Unread
    return (do.MayPay(price, then) if match[2] == "do" else do.MayPay(price, (), then),)


@_reads(r"(pay [^.]+)\. If you don't, ([^.]+)")
def _pay_or_else(match: Match) -> Effects:
    return (do.MayPay(cost_of(match[1]), (), _plain(match[2])),)


@_reads(r"flip a coin\. If you lose the flip, ([^.]+)")
def _flip(match: Match) -> Effects:
    return (do.FlipACoin(_plain(match[1])),)


@_reads(rf"(you may )?add ({RUN})(\. You can't spend this mana to cast spells)?")
def _add_mana(match: Match) -> Effects:
    added = do.MakeMana(run_of(match[2]), only_for="nonspell" if match[3] else "")
    return (do.May((added,)) if match[1] else added,)


@_reads(r"([^.]+)(?:\. Then|\.|, then) (.+)")
def _in_turn(match: Match) -> Effects:
    first, then = _plain(match[1]), match[2]
    if not match[1].startswith(("you ", "draw", "put", "~")) and not re.match("You|~", then):
        raise Unread  # The second may leave out its subject, which would not be "you".
    counters = [each for each in first if isinstance(each, do.AddCounters)]
    return first + effects(re.sub(r" on it$", " on ~", then) if counters else then)


@_reads(r"([^.]+) unless you ([^.]+)")
def _unless(match: Match) -> Effects:
    paid = match[2]
    if match[1] in ("sacrifice ~", "destroy ~"):
        paid = re.sub(r" (on|from) it$", r" \1 ~", paid)
    return (do.MayPay(cost_of(paid), (), _plain(match[1])),)


@_reads(r"unless you ([^.,]+), ([^.]+)")
def _unless_first(match: Match) -> Effects:
    return (do.MayPay(cost_of(match[1]), (), _plain(match[2])),)


@_reads(r"you may ([^.]+)")
def _may(match: Match) -> Effects:
    return (do.May(_plain(match[1])),)


@_reads(rf"{_SUBJECT}([^.,]+?) and (?:({PLAYERS}) )?([^.,]+)(, where X is [^.]+)?")
def _both(match: Match) -> Effects:
    first_subject, first, subject, second, x = match.groups()
    if " for each " in second:
        raise Unread  # Is the first done for each too?
    if not second.startswith("~"):
        second = f"{subject or first_subject or ''} {second}".strip()
    halves = f"{first_subject or ''} {first}".strip(), second
    return sum((_plain(half + x if x and "X" in half else half) for half in halves), ())


# Single instructions


@_reads(rf"{_SUBJECT}(gain|lose)s? {_MANY} life{_TIMES}")
def _life(match: Match) -> Effects:
    change = do.GainLife if match[2] == "gain" else do.LoseLife
    return (change(_how_many(*match.groups()[2:]), _who(match[1])),)


@_reads(rf"{_SUBJECT}draws? {_MANY} (?:additional )?cards?{_TIMES}")
def _draw(match: Match) -> Effects:
    return (do.DrawCards(_how_many(*match.groups()[1:]), _who(match[1])),)


@_reads(rf"{_SUBJECT}(gain life|lose life|draw cards) equal to the number of (.+)")
def _as_many(match: Match) -> Effects:
    verb, noun = match[2].split()
    return effects(f"{match[1] or 'you'} {verb} X {noun}, where X is the number of {match[3]}")


@_reads(rf"{_SUBJECT}discards? (?:({NUMBER}) cards?|your hand|their hand)")
def _discard(match: Match) -> Effects:
    return (do.DiscardCards(number(match[2]) if match[2] else None, _who(match[1])),)


@_reads(rf"~ deals {_MANY} damage to (?:(each creature)(?: and |$))?({PLAYERS})?{_TIMES}")
def _damage(match: Match) -> Effects:
    count, creatures, who, each, x = match.groups()
    if not (who or creatures):
        raise Unread
    victims = players(who) if who else None, CREATURE if creatures else None
    return (do.DealDamage(_how_many(count, each, x), *victims),)


@_reads(rf"~ deals damage to ({PLAYERS}) equal to the number of (.+)")
def _damage_as_many(match: Match) -> Effects:
    return (do.DealDamage(amount(match[2]), players(match[1])),)


@_reads(rf"{_SUBJECT}sacrifices? (an? .+?|another .+?)(?: of their choice)?")
def _sacrifice(match: Match) -> Effects:
    return (do.SacrificeOne(selector(match[2]), _who(match[1])),)


@_reads(r"(sacrifice|destroy|tap|untap) ~")
def _to_itself(match: Match) -> Effects:
    verbs: dict[str, do.Effect] = {
        "sacrifice": do.SacrificeThis(),
        "destroy": do.Destroy(THIS),
        "tap": do.SetTapped(THIS, True),
        "untap": do.SetTapped(THIS, False),
    }
    return (verbs[match[1]],)


@_reads(r"return (an? .+) you control to its owner's hand")
def _return(match: Match) -> Effects:
    return (do.ReturnOne(selector(match[1])),)


@_reads(rf"(put|remove) ({NUMBER}) ({COUNTER}) counters? (?:on|from) ~")
def _counters(match: Match) -> Effects:
    kind, count = match[3], number(match[2])
    is_put = match[1] == "put"
    return (do.AddCounters(kind, THIS, count) if is_put else do.RemoveCounters(THIS, kind, count),)


@_reads(r"exile all graveyards")
def _exile_graveyards(_: Match) -> Effects:
    return (do.ExileAll(Who.EVERYONE, libraries=False),)


@_reads(r"you (win|lose) the game")
def _game(match: Match) -> Effects:
    return (do.WinTheGame() if match[1] == "win" else do.LoseTheGame(),)
