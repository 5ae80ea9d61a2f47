"""What a card does for a deck: more mana, more lands, and who may lead it."""

import re
from contextlib import suppress

from ...model.deck import Facts, LandSearch
from .mana import RUN, run_of
from .patterns import Unread
from .phrases import NUMBER, number, selector

_LANDS = r"(?:basic |snow )?(?:(?:land|Plains|Island|Swamp|Mountain|Forest)(?:,? or |, )?)+"
_SEARCH = re.compile(
    r"(?P<sacrifice>Sacrifice a land\. )?(?:When ~ enters, (?:you may )?s|S)earch your library for "
    rf"(?:up to )?(?P<amount>{NUMBER}) (?P<what>{_LANDS}) cards?(?:,| and) "
    r"(?:reveal those cards, (?:and )?)?put (?P<which>it|them|that card|those cards|one) "
    r"onto the battlefield(?P<tapped> tapped)?(?: and the other into your hand)?"
    r"(?:, then|\. Then) shuffle\."
)
_ADDITIONAL_COST = "As an additional cost to cast ~, "
_PARTNER = re.compile(
    r"Partner(?: with .+|—.+)?|Friends forever|Choose a Background|Doctor's companion"
)


def deck_facts(type_line: str, lines: list[str], *, has_size: bool) -> Facts:
    words = set(type_line.split())
    spell = not words.isdisjoint({"Instant", "Sorcery"})
    ritual = re.fullmatch(rf"Add ({RUN})\.", " ".join(lines)) if spell else None
    leads = "Creature" in words or (has_size and not words.isdisjoint({"Vehicle", "Spacecraft"}))
    allowed = any(line.endswith(" can be your commander.") for line in lines)
    background = "Background" in words
    return Facts(
        ritual=run_of(ritual[1]) if ritual else "",
        extra_lands=_extra_lands(lines),
        land_search=_land_search(lines),
        commander=allowed or background or ("Legendary" in words and leads),
        partner=background
        or type_line.endswith("Time Lord Doctor")
        or any(_PARTNER.fullmatch(line) for line in lines),
        companion=any(line.startswith("Companion — ") for line in lines),
    )


def _extra_lands(lines: list[str]) -> int:
    pattern = (
        rf"(?:You|Each player) may play (?:up to )?({NUMBER}) additional lands? "
        r"(?:on each of (?:your|their) turns|this turn)\."
    )
    return sum(number(match[1]) for line in lines if (match := re.match(pattern, line)))


def _land_search(lines: list[str]) -> LandSearch | None:
    costs = [line for line in lines if line.startswith(_ADDITIONAL_COST)]
    if costs not in ([], [_ADDITIONAL_COST + "sacrifice a land."]):
        return None
    for match in filter(None, map(_SEARCH.fullmatch, lines)):
        kept = 1 if match["which"] == "one" else 0
        with suppress(Unread):
            return LandSearch(
                selector(match["what"]),
                amount=number(match["amount"]) - kept,
                tapped=bool(match["tapped"]),
                to_hand=kept,
                sacrifices=len(costs) + bool(match["sacrifice"]),
            )
    return None
