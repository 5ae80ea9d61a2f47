import pytest

from cumulative_upkeep import cards
from cumulative_upkeep.catalog.names import find
from cumulative_upkeep.catalog.oracle.abilities import read_abilities, rules_lines
from cumulative_upkeep.catalog.shelf import built_in
from cumulative_upkeep.explain.lexicon import all_subtypes
from cumulative_upkeep.model import cost
from cumulative_upkeep.model import effect as do
from cumulative_upkeep.model.ability import (
    Enters,
    Keyword,
    ManaAbility,
    NotExecuted,
    activated,
    when,
)
from cumulative_upkeep.model.mana import COLORS
from cumulative_upkeep.model.selector import (
    ANY,
    ATTACHED,
    BASIC,
    CREATURE,
    LAND,
    THIS,
    YOURS,
    Condition,
    Count,
    CountersOn,
    Is,
    exists,
)
from cumulative_upkeep.model.static import (
    AsEnters,
    BonusMana,
    ChooseAsEnters,
    Continuous,
    DoesNotUntap,
    Enchant,
    EntersTapped,
    EntersWithCounters,
)
from cumulative_upkeep.model.value import parts_within

OTHER_TEXT, UNREAD_MANA = NotExecuted(), NotExecuted(mana=True)
COLORLESS = ManaAbility(("C",))
OTHER_LANDS = Count(~THIS & LAND & YOURS)


def flagged(abilities):
    """With all unread text as one flag, or two if some of it makes mana."""
    read = [each for each in abilities if not isinstance(each, NotExecuted)]
    return read + [
        NotExecuted(mana=mana) for mana in sorted({a.mana for a in abilities if a not in read})
    ]


@pytest.mark.parametrize(
    ("name", "abilities"),
    [
        ("Runeclaw Bear", []),
        ("Serra Angel", [Keyword("flying"), Keyword("vigilance")]),
        ("Jace Beleren", [EntersWithCounters("loyalty", 3), OTHER_TEXT]),
        ("Pacifism", [Enchant(CREATURE), OTHER_TEXT]),
        ("Animate Dead", [Enchant(ANY), Continuous(ATTACHED, (do.Gets(-1, 0),)), OTHER_TEXT]),
        ("Arcane Sanctum", [EntersTapped(), ManaAbility(("W", "U", "B"))]),
        ("Boros Signet", [ManaAbility(("RW",), mana=(("generic", 1),))]),
        ("Sunken Ruins", [COLORLESS, ManaAbility(("UU", "UB", "BB"), mana=(("U/B", 1),))]),
        ("Talisman of Creativity", [COLORLESS, ManaAbility(("U", "R"), damage=1)]),
        ("Waterlogged Grove", [ManaAbility(("G", "U"), life=1),
         activated(cost.AllOf((cost.generic(1), cost.TAP, cost.Sacrifice(THIS))),
                   do.DrawCards(1))]),
        ("Basalt Monolith", [DoesNotUntap(THIS), ManaAbility(("CCC",)), OTHER_TEXT]),
        ("Blood Pet", [ManaAbility(("B",), taps=False, sacrifices=True)]),
        ("Everflowing Chalice", [ManaAbility(("C",), times=CountersOn("charge")), OTHER_TEXT]),
        ("Cavern of Souls", [COLORLESS, ManaAbility(COLORS, only_for="spell"), OTHER_TEXT]),
        ("Overgrowth", [Enchant(LAND), BonusMana(ATTACHED, "GG")]),
        ("Cryptolith Rite", [Continuous(CREATURE & YOURS, (do.Gains(ManaAbility(COLORS)),))]),
        ("Temple of the False God",
         [ManaAbility(("CC",), condition=Condition(Count(LAND & YOURS), least=5))]),
        ("Glacial Fortress",
         [EntersTapped(exists((Is("Plains") | Is("Island")) & YOURS)), ManaAbility(("W", "U"))]),
        ("Seachrome Coast",
         [EntersTapped(Condition(OTHER_LANDS, most=2)), ManaAbility(("W", "U"))]),
        ("Deserted Beach",
         [EntersTapped(Condition(OTHER_LANDS, least=2)), ManaAbility(("W", "U"))]),
        ("Den of the Bugbear",
         [EntersTapped(Condition(OTHER_LANDS, most=1)), ManaAbility(("R",)), OTHER_TEXT]),
        ("Thriving Isle",
         [EntersTapped(), ChooseAsEnters("color"), ManaAbility(("U",)),
          ManaAbility(COLORS, limited_to="chosen"), OTHER_TEXT]),
        ("Terramorphic Expanse",
         [activated(cost.all_of(cost.TAP, cost.Sacrifice(THIS)),
                    do.Search(BASIC & LAND, tapped=True))]),
        ("Lotus Field",
         [Keyword("hexproof"), EntersTapped(), when(Enters(), *[do.SacrificeOne(LAND)] * 2),
          ManaAbility(("WWW", "UUU", "BBB", "RRR", "GGG"))]),
        ("Reflecting Pool",
         [ManaAbility((*COLORS, "C"), limited_to="producible", among=LAND & YOURS)]),
        ("Phyrexian Tower", [COLORLESS, ManaAbility(("BB",), sacrifices_other=CREATURE)]),
        ("Mana Flare", [BonusMana(LAND, "WUBRGC", pick="same")]),
        # Not understood: flagged, with no more mana than is sure.
        ("River of Tears", [UNREAD_MANA]),
        ("Joraga Treespeaker", [OTHER_TEXT, UNREAD_MANA]),
        # No mana abilities (CR 605.1a), or not its own.
        ("Deathrite Shaman", [OTHER_TEXT]),
        ("Llanowar Mentor", [OTHER_TEXT]),
    ],
)  # fmt: skip
def test_a_real_card_has_these_abilities(name, abilities):
    assert flagged(find(name).abilities) == abilities


def test_a_star_is_no_size():
    assert (find("Tarmogoyf").power, find("Tarmogoyf").toughness) == (None, None)


def test_colours_follow_indicators_and_devoid():
    assert find("Ancestral Vision").colors == ("U",)
    assert find("Pact of Negation").colors == ("U",)
    assert find("Eldrazi Skyspawner").colors == ()


def test_older_wording_reads_like_todays():
    text = "Rime Bog enters the battlefield tapped.\n{T}, Sacrifice Rime Bog: Add {B}{B}."
    assert read_abilities("Land", rules_lines("Rime Bog", text)) == (
        EntersTapped(),
        ManaAbility(("BB",), sacrifices=True),
    )


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add {G}. Activate only on a Tuesday.",
        "{T}, Hum a tune: Add {G}.",
        "{T}: Add {G} for each sock you own.",
        "{T}: Add {G}. Spend this mana only to cast hats or pay hat costs.",
        "{T}: Add {G} for each " + "non" * 1500 + "land you control.",
        "Max speed — {T}: Add {G}{G}.",
        "{T}: Add one mana of the chosen color.",
    ],
    ids=lambda text: text[:50],
)
def test_an_unknown_clause_is_flagged_not_skipped(text):
    assert flagged(read_abilities("Land", rules_lines("Rime Bog", text))) == [UNREAD_MANA]


def test_the_reader_agrees_with_every_definition_that_it_claims_to_understand():
    entries = {entry.name: entry for entry in built_in()}
    compared = 0
    for card in cards.COMPANIONS["mana"]:
        read = entries[card.name].card()
        if UNREAD_MANA not in flagged(read.abilities):
            compared += 1
            assert read.mana_abilities == card.mana_abilities, card.name
        if OTHER_TEXT not in flagged(read.abilities):
            assert set(read.all(AsEnters)) == set(card.all(AsEnters)), card.name
    assert compared > 90
    for card in cards.UPKEEP_CARDS:
        assert entries[card.name].card().upkeeps == card.upkeeps, card.name


@pytest.mark.parametrize(
    "text",
    [
        "At the beginning of your upkeep, sacrifice ~ unless you hum a tune.",
        "At the beginning of your upkeep, you lose 1 life for each sock you own.",
        "At the beginning of your upkeep, draw a card. It gains haste.",
        "At the beginning of your upkeep, if it is Tuesday, you lose 1 life.",
        "At the beginning of your upkeep, that player loses 1 life.",
        "Players can't gain life on Tuesdays.",
        "Nonbasic lands are Mountains until you sneeze.",
    ],
)
def test_a_pattern_that_half_fits_reads_nothing(text):
    assert flagged(read_abilities("Enchantment", [text])) == [OTHER_TEXT]


def test_no_word_is_taken_for_a_type_unless_some_card_or_token_has_it():
    cards = [entry.card() for entry in built_in()]
    real = {word for card in cards for word in card.words} | {*all_subtypes(), *COLORS}
    read = {
        card.name: [a for a in card.abilities if not isinstance(a, NotExecuted)] for card in cards
    }
    named = {(atom.word, name) for name in read for atom in parts_within(tuple(read[name]), Is)}
    assert sorted(pair for pair in named if pair[0] not in real) == []
