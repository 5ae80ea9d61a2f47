"""Cards that players make up."""

import pytest

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.catalog.homemade import homemade
from cumulative_upkeep.explain.errors import error_text
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.model.ability import CumulativeUpkeep, Keyword, ManaAbility, NotExecuted
from cumulative_upkeep.model.cost import PayLife, PutCounters, mana
from cumulative_upkeep.model.errors import InputError
from cumulative_upkeep.model.selector import ANY
from cumulative_upkeep.model.static import Enchant, EntersTapped

ONE = CumulativeUpkeep(mana("{1}"))


def abilities(text, type="Artifact"):
    return homemade("Frost Idol", type=type, text=text).abilities


@pytest.mark.parametrize(
    "line",
    [
        "Legendary Snow Artifact Creature — Cat Golem",
        "legendary snow artifact creature - cat golem",
        "Créature-artefact neigeuse légendaire : chat et golem",
        "Legendäre verschneite Artefaktkreatur — Katze, Golem",
    ],
)
def test_a_type_line_in_each_language(line):
    card = homemade("Frost Idol", type=line, pt="2 / 3", cost="2U")
    assert (card.supertypes, card.types) == (("Legendary", "Snow"), ("Artifact", "Creature"))
    assert (card.subtypes, card.power, card.toughness) == (("Cat", "Golem"), 2, 3)
    assert (card.mana_value, card.colors) == (3, ("U",))


@pytest.mark.parametrize("line", ["Terrain de base : île", "Standardland — Insel"])
def test_a_basic_land_type_brings_its_mana(line):
    assert homemade("Island", type=line) == BY_NAME["Island"]


def test_colors_in_each_language_override_the_cost():
    card = homemade("Idol", type="Creature", cost="{B}", colors=["vert", "Weiß", "blue", "R"])
    assert card.colors == ("W", "U", "R", "G")


@pytest.mark.parametrize(
    ("name", "type", "text"),
    [
        (
            "Mana Chains",
            "Enchantment — Aura",
            'Enchant creature\nEnchanted creature has "Cumulative upkeep {1}."',
        ),
        (
            "Mana Chains",
            "Enchantement",
            "Enchanter : créature\nLa créature enchantée a « Entretien cumulatif {1} ».",
        ),
        (
            "Mana Chains",
            "Verzauberung — Aura",
            "Verzaubert eine Kreatur\nDie verzauberte Kreatur hat „Kumulative Versorgung {1}“.",
        ),
        (
            "Breath of Dreams",
            "Enchantment",
            'Cumulative upkeep {U}\nGreen creatures have "Cumulative upkeep {1}."',
        ),
        (
            "Breath of Dreams",
            "Enchantement",
            "Entretien cumulatif {U}\nLes créatures vertes ont « Entretien cumulatif {1} ».",
        ),
        (
            "Illusionary Wall",
            "Kreatur",
            "Verteidiger, fliegend; Erstschlag, kumulative Versorgung U",
        ),
        ("Yavimaya Ants", "Créature", "Piétinement, célérité\nEntretien cumulatif {G}{G}"),
        ("Sol Ring", "Artefact", "{T} : Ajoutez {C}{C}."),
    ],
)
def test_a_real_card_typed_in_has_the_real_card_s_abilities(name, type, text):
    assert abilities(text, type) == BY_NAME[name].abilities


def test_each_line_is_an_instance_of_its_own():
    text = "Cumulative upkeep—\r\nPay 1 life. (It grows,\nturn by turn.)\r\n\nCumulative upkeep {1}"
    assert abilities(text) == (CumulativeUpkeep(PayLife(1)), ONE)


def test_a_card_names_itself():
    text = "Cumulative upkeep—Put a -1/-1 counter on Frost Idol."
    assert abilities(text) == (CumulativeUpkeep(PutCounters("-1/-1")),)


def test_what_the_engine_does_not_play_is_kept_and_marked():
    text = (
        "Haste, cumulative upkeep {1}, ward {2}\n"
        "Cumulative upkeep {1}. It glows.\n"
        "When its cumulative upkeep is paid, sing.\n"
        '{2}: Target land gains "Cumulative upkeep {1}."'
    )
    assert [each.text if isinstance(each, NotExecuted) else each for each in abilities(text)] == [
        Keyword("haste"),
        ONE,
        "ward {2}",
        ONE,
        "It glows.",
        "When its cumulative upkeep is paid, sing.",
        '{2}: Target land gains "Cumulative upkeep {1}."',
    ]


def test_english_lines_that_the_card_index_reads_are_executed():
    text = "Frost Idol enters tapped.\n{T}, Pay 1 life: Add {B}"
    assert abilities(text) == (EntersTapped(), ManaAbility(("B",), life=1))


def test_an_aura_that_names_no_host_takes_any():
    assert abilities("", "Enchantment — Aura") == (Enchant(ANY),)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": "Flying\nCumulative upkeep—Eat a pie."}, "Cumulative upkeep—>>>Eat a pie"),
        ({"text": 'Lands have "Cumulative upkeep {Z}."'}, ">>>{Z}"),
        ({"type": "Artifact Creture"}, "Artifact >>>Creture"),
        ({"type": "Legendary"}, "needs a card type"),
        ({"pt": "big"}, "power and toughness"),
        ({"colors": ["mauve"]}, "mauve"),
        ({"cost": "{Z}"}, "{Z}"),
    ],
)
def test_a_fault_is_named(fields, cause):
    with pytest.raises(InputError) as refusal:
        homemade("Frost Idol", **({"type": "Creature"} | fields))
    assert cause in error_text(refusal.value, Voice())
