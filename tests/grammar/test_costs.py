"""Costs that no card has printed, typed the way players type them."""

import re

import pytest

from cumulative_upkeep.cards.tokens import BIRD, SURVIVOR
from cumulative_upkeep.catalog.grammar import own_upkeeps, read_cost, read_upkeeps
from cumulative_upkeep.explain.errors import error_text
from cumulative_upkeep.explain.messages import LANGUAGES
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.model import cost as c
from cumulative_upkeep.model.cost import PayLife, Sacrifice, all_of, mana, one_of
from cumulative_upkeep.model.errors import InputError, LimitExceeded
from cumulative_upkeep.model.selector import (
    ANY,
    ARTIFACT,
    BASIC,
    CREATURE,
    ENCHANTMENT,
    LAND,
    SNOW,
    THEIRS,
    THIS,
    YOURS,
    Has,
    Is,
)
from tests.shared import ROOT

# fmt: off
WORDINGS = [
    (mana("{1}{U}{U}"), "1UU", "{1} {U} {U}", "{u}{1}{u}", "1uu", "(1)(U)(U)", "Pay {1}{U}{U}."),
    (mana("{G/W}{B/P}{2/R}{S}{C}"), "{G/W}{B/P}{2/R}{S}{C}", "G/W B/P 2/R SC"),
    (mana("{0}"), "{0}", "0"),
    (mana("{12}"), "12", "{12}"),
    (one_of(mana("{W}"), mana("{U}"), mana("{2}")),
        "{W}, {U}, or {2}", "W ou U ou 2", "{W}, {U} oder {2}"),
    (PayLife(1), "-1 Lebenspunkt", "PAY ONE LIFE", "Paie un point de vie", "1 PV",
        "Zahle einen Lebenspunkt", "1 Lebenspunkt bezahlen", "Payer 1 point de vie"),
    (PayLife(17), "Pay seventeen life", "Payez dix-sept points de vie", "siebzehn Lebenspunkte"),
    (PayLife(11), "Elf Lebenspunkte", "Bezahle elf Lebenspunkte"),
    (PayLife(5), "Bezahle fünf Lebenspunkte", "Bezahle fuenf Lebenspunkte"),
    (PayLife(1000), "Pay 1,000 life", "Payez 1 000 points de vie", "1.000 Lebenspunkte"),
    (one_of(mana("{2}"), PayLife(2)), "Pay {2} or 2 life", "Pay {2} or pay 2 life"),
    (all_of(mana("{2}"), PayLife(3), Sacrifice(ARTIFACT)),
        "Pay {2}, pay 3 life, and sacrifice an artifact",
        "{2}, Pay 3 life, Sacrifice an artifact",
        "Pay {2} and 3 life and sacrifice an artifact",
        "Pay {2}, 3 life, and sacrifice an artifact",
        "Payez {2}, payez 3 points de vie et sacrifiez un artefact",
        "Bezahle {2}, bezahle 3 Lebenspunkte und opfere ein Artefakt"),
    (all_of(c.Discard(), mana("{1}")), "Discard a card and pay {1}"),
    (all_of(one_of(mana("{W}"), mana("{U}")), c.Draw()), "Pay {W} or {U} and draw a card"),
    (one_of(c.Discard(), Sacrifice(LAND)), "Discard a card or sacrifice a land",
        "Défaussez-vous d'une carte ou sacrifiez un terrain",
        "Wirf eine Karte ab oder opfere ein Land"),
    (Sacrifice(ANY), "Sacrifice a permanent", "Sacrifie un permanent",
        "Opfere eine bleibende Karte", "Eine bleibende Karte opfern"),
    (Sacrifice(LAND, 2), "Sacrifice two lands", "Sacrifice 2 lands you control",
        "Sacrifier deux terrains", "Opfere zwei Länder", "Opfere 2 Laender"),
    (Sacrifice(Is("G") & CREATURE), "Sacrifice a green creature",
        "sacrifiez une creature verte", "Opfere eine grüne Kreatur"),
    (Sacrifice((Is("G") | Is("W")) & CREATURE), "Sacrifice a green or white creature",
        "Sacrifiez une créature verte ou blanche", "Opfere eine grüne oder weiße Kreatur"),
    (Sacrifice(ARTIFACT | CREATURE), "Sacrifice an artifact or creature",
        "Sacrifiez un artefact ou une créature", "Opfere ein Artefakt oder eine Kreatur"),
    (Sacrifice(ARTIFACT | ENCHANTMENT | LAND), "Sacrifice an artifact, enchantment, or land"),
    (Sacrifice(ARTIFACT & CREATURE), "Sacrifice an artifact creature",
        "Sacrifiez une créature-artefact", "Opfere eine Artefaktkreatur"),
    (all_of(Sacrifice(CREATURE), Sacrifice(LAND)), "Sacrifice a creature and a land"),
    (Sacrifice(CREATURE & ~THIS), "Sacrifice another creature",
        "Sacrifiez une autre créature", "Opfere eine andere Kreatur"),
    (Sacrifice(~LAND), "Sacrifice a nonland permanent", "Sacrifiez un permanent non-terrain",
        "Opfere eine bleibende Karte, die kein Land ist", "Opfere eine bleibende Nichtland-Karte"),
    (Sacrifice(BASIC & LAND), "Sacrifice a basic land", "Sacrifiez un terrain de base",
        "Opfere ein Standardland"),
    (Sacrifice(~BASIC & LAND), "Sacrifice a nonbasic land", "Opfere ein Nichtstandardland"),
    (Sacrifice(SNOW & LAND), "Sacrifice a snow-covered land", "Opfere ein verschneites Land"),
    (Sacrifice(Is("Island"), 2), "Sacrifice two Islands", "Sacrifiez deux îles",
        "Opfere zwei Inseln"),
    (Sacrifice(Is("Sliver"), 3), "Sacrifice three Slivers", "Sacrifiez trois slivoïdes",
        "Opfere drei Remasuris"),
    (Sacrifice(Is("Elf")), "Sacrifice an Elf", "Sacrifiez un elfe", "Opfere einen Elfen",
        "Opfere einen Elf"),
    (Sacrifice(CREATURE & Has("flying")), "Sacrifice a creature with flying",
        "Sacrifiez une créature avec le vol", "Opfere eine Kreatur mit Flugfähigkeit"),
    (c.Discard(2), "Discard two cards", "Défausse-toi de deux cartes", "Wirf zwei Karten ab",
        "Se défausser de 2 cartes", "Zwei Karten abwerfen"),
    (c.Discard(1, LAND), "Discard a land card", "Défaussez-vous d’une carte de terrain",
        "Wirf eine Landkarte ab"),
    (c.Draw(2), "Draw two cards", "Pioche deux cartes", "Zieh zwei Karten"),
    (c.ExileTop(3), "Exile the top three cards of your library",
        "Exilez les trois cartes du dessus de votre bibliothèque",
        "Schicke die obersten drei Karten deiner Bibliothek ins Exil"),
    (c.FlipCoins(2), "Flip two coins", "Jouez deux fois à pile ou face", "Lancez deux pièces",
        "Wirf zwei Münzen"),
    (c.AddMana((("G", 2),)), "Add {G}{G}", "Ajoute GG à ta réserve de mana", "Erzeuge {G}{G}"),
    (c.PutCounters("-1/-1"), "Put a −1/−1 counter on Frost Idol", "Put a -1/-1 counter on ~",
        "Mets un marqueur -1/-1 sur cette créature", "Lege eine -1/-1-Marke auf diese Kreatur"),
    (c.PutCounters("charge", ARTIFACT & YOURS, 2),
        "Put two charge counters on an artifact you control",
        "Mettez deux marqueurs « charge » sur un artefact que vous contrôlez",
        "Lege zwei Ladungsmarken auf ein Artefakt, das du kontrollierst"),
    (c.PutCounters("+1/+1", CREATURE & THEIRS),
        "Mettre un marqueur +1/+1 sur une créature adverse"),
    (c.GainControl(ARTIFACT, 2), "Gain control of two artifacts you don’t control",
        "Prends le contrôle de deux artefacts que tu ne contrôles pas"),
    (c.OpponentGainsLife(2), "An opponent gains two life", "Have an opponent gain 2 life",
        "Faites gagner 2 points de vie à un adversaire", "Ein Gegner erhält 2 Lebenspunkte dazu"),
    (c.OpponentCreates(SURVIVOR), "An opponent creates a 1/1 red Survivor creature token",
        "Un adversaire crée un jeton de créature 1/1 rouge Survivant",
        "Ein Gegner erzeugt einen 1/1 roten Überlebender-Kreaturenspielstein"),
    (c.OpponentCreates(BIRD, 2),
        "Have an opponent create two 1/1 white Bird creature tokens with flying"),
    (c.Say("Red lorry. Yellow lorry"), "Say “Red lorry. Yellow lorry”"),
]

REFUSED = [
    "Cumulative upkeep—Sacrifice a >>>kumquat.",
    "Cumulative upkeep—Sacrifice a >>>Creture.",
    "Cumulative upkeep—Sacrifice >>>creatures.",
    "Cumulative upkeep—Sacrifice >>>a creature card.",
    "Cumulative upkeep—Sacrifice >>>a land an opponent controls.",
    "Cumulative upkeep—Sacrifice a green >>>creature or land.",
    "Cumulative upkeep—Sacrifice >>>0 lands.",
    "Cumulative upkeep—Gain control of >>>a land.",
    "Cumulative upkeep—Discard a card >>>at random.",
    "Cumulative upkeep—Pay {W} or {U} and >>>1 life.",
    "Cumulative upkeep—Pay >>>-1 life.",
    "Cumulative upkeep—Pay >>>1.5 life.",
    "Cumulative upkeep—>>>Lose 1 life.",
    "Cumulative upkeep—Put a -1/-1 counter on >>>Zombies.",
    "Cumulative upkeep—Add >>>{1}.",
    "Cumulative upkeep—Draw a>>>",
    "Cumulative upkeep {1}, >>>dance a jig",
    "Cumulative upkeep {1} >>>for each land you control",
    "Cumulative upkeep {1} >>>(or {2})",
    "Cumulative upkeep >>>{X}",
    "Cumulative upkeep {1}>>>{Q}",
    "Cumulative upkeep>>>",
    "Entretien cumulatif — Sacrifiez un >>>croissant.",
    "Kumulative Versorgung >>>1,5 Lebenspunkte",
]
# fmt: on


@pytest.mark.parametrize(
    ("cost", "text"), [(cost, text) for cost, *texts in WORDINGS for text in texts]
)
def test_a_cost_is_read_bare_and_after_the_keyword(cost, text):
    assert read_cost(text) == cost
    assert read_upkeeps(f"Flying\nCumulative upkeep — {text}\nTrample") == (cost,)


@pytest.mark.parametrize("marked", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_place_marked(marked):
    with pytest.raises(InputError) as refusal:
        read_upkeeps("Flying\n" + marked.replace(">>>", ""))
    for language in LANGUAGES:
        assert error_text(refusal.value, Voice(language)).endswith(marked)


@pytest.mark.parametrize(
    "text",
    [
        "Flying, cumulative upkeep {1}, trample",
        "Vol ; entretien cumulatif {1} ; piétinement",
        "Fliegend, kumulative Versorgung 1, Schutz vor Rot",
        "Ward {2}, cumulative upkeep {1}, swampwalk",
        "« Entretien cumulatif : {1}. »",
        "„Kumulative Versorgung {1}“",
        "CUMULATIVE UPKEEP:1\r\nFlying\r\n",
        "Cumulative\u00a0upkeep {1} (Each cumulative upkeep {9} counts.) Draw a card.",
    ],
)
def test_the_keyword_is_found_among_other_text(text):
    assert own_upkeeps(text) == (mana("{1}"),)


@pytest.mark.parametrize(
    "text",
    [
        'Lands have "Cumulative upkeep {1}."',
        'Lands have "Flying, cumulative upkeep {1}" and are blue.',
        "Les terrains ont « Entretien cumulatif {1} ».",
        "While it is tapped, cumulative upkeep {1}",
    ],
)
def test_what_is_granted_or_conditional_is_not_the_card_s_own(text):
    assert (read_upkeeps(text), own_upkeeps(text)) == ((mana("{1}"),), ())


def test_talk_about_the_keyword_is_no_instance():
    assert read_upkeeps("Destroy each permanent with cumulative upkeep.") == ()


def test_a_card_that_has_a_name_means_only_itself_by_it():
    text = "Put a -1/-1 counter on Idol of the Land"
    assert read_cost(text, "Idol of the Land") == c.PutCounters("-1/-1")
    with pytest.raises(InputError):
        read_cost("Put a -1/-1 counter on Aboroth", "Idol of the Land")


def test_one_cost_is_not_two():
    with pytest.raises(InputError, match="has 2"):
        read_cost("Cumulative upkeep {1}\nCumulative upkeep {2}")


@pytest.mark.parametrize(
    "text", ["x" * 10_001, "{U}" * 200, "Pay 1000000001 life", "{9999999999}", "[" * 99 + "1"]
)
def test_a_cost_past_a_limit(text):
    with pytest.raises(LimitExceeded):
        read_cost(text)


def test_too_many_instances():
    assert len(read_upkeeps("Cumulative upkeep {1}\n" * 20)) == 20
    with pytest.raises(LimitExceeded):
        read_upkeeps("Cumulative upkeep {1}\n" * 21)


def test_the_manual_s_table_of_costs_agrees_across_its_languages():
    manual = (ROOT / "docs" / "card-text.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \| `([^`]+)` \|$", manual, re.MULTILINE)
    assert len(rows) > 10
    for english, french, german in rows:
        assert read_cost(english) == read_cost(french) == read_cost(german)
