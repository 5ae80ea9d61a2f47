"""Players type what they see or say, and read what their own cards would print."""

from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("{1}{U}", "{1}{U}"),
        ("Payez 2 points de vie", "Pay 2 life"),
        ("cumulative upkeep uu", "{U}{U}"),
        ("cumulative upkeep g/w", "{G/W}"),
        ("Entretien cumulatif : 2 manas", "{2}"),
        ("Kumulative Versorgungskosten: 1 Mana", "{1}"),
    ],
)
def test_a_cost_is_read_as_it_is_typed(upkeep, text, unit):
    assert upkeep.json("owed", "--text", text)["unit"] == unit


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Flying", ">>>Flying"),
        ("Cumulative upkeep—Add one {G} of any color", ">>>one {G}"),
        ("Cumulative upkeep grub", ">>>grub"),
    ],
)
def test_other_text_is_refused_with_the_place_marked(upkeep, text, marked):
    assert marked in upkeep.json("owed", "--text", text, status=2)["error"]["message"]


@pytest.mark.parametrize("lands", ["3 Islands", "3 îles", "3 Inseln"])
def test_basic_lands_may_be_in_the_plural(upkeep, lands):
    played = upkeep.json("play", "--board", f"Mystic Remora age 2, {lands}")
    assert played["upkeeps"][0]["outcome"] == "paid"
    assert upkeep.json("deck", "-", input=f"4 Mystic Remora\n{lands}")["main"] == 7


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["owed", "Remorra"], None),
        (["play", "-"], "players: {North: {battlefield: [Remora mistique]}}"),
        (["deck", "-"], "4 Remora mistique"),
        (["deck", "-"], "4 Remora mistique\n20 Île"),
    ],
)
def test_a_suggestion_comes_in_both_languages(upkeep, words, text):
    assert "Rémora mystique (Mystic Remora)" in upkeep(*words, "--lang", "fr", input=text).stderr


@pytest.mark.parametrize(
    ("card", "language", "line"),
    [
        ("Snow-Covered Island", "en", "Basic Snow Land — Island"),
        ("Snow-Covered Island", "fr", "Terrain de base neigeux : île"),
        ("Snow-Covered Island", "de", "Verschneites Standardland — Insel"),
        ("Phyrexian Soulgorger", "fr", "Créature-artefact neigeuse : phyrexian et construction"),
        ("Phyrexian Soulgorger", "de", "Verschneite Artefaktkreatur — Phyrexianer, Konstrukt"),
        ("Jace Beleren", "de", "Legendärer Planeswalker — Jace"),
        ("Nether Void", "de", "Weltverzauberung"),
    ],
)
def test_a_type_line_agrees_in_gender(upkeep, card, language, line):
    shown = upkeep("cards", card, "--lang", language).stdout.splitlines()[1]
    assert shown.partition("  ")[0] == line


def test_a_french_tokens_color_agrees_with_creature(upkeep):
    text = "Cumulative upkeep—An opponent creates two 2/2 black Zombie creature tokens."
    summary = upkeep.json("owed", "--text", text, "--lang", "fr")["summary"]
    assert "deux jetons de créature 2/2 noire Zombie" in summary


def test_a_forbidden_file_is_explained_in_the_language(upkeep, monkeypatch):
    def forbid(path, *arguments, **options):
        if path.name == "deck.txt":
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    real = Path.open
    monkeypatch.setattr(Path, "open", forbid)
    assert "deck.txt: Du darfst" in upkeep("deck", "deck.txt", "--lang", "de").stderr
