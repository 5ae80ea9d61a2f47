"""`--help` and usage errors speak the user's language."""

import click
import pytest

from cumulative_upkeep.cli import main


def commands(command=main, words=()):
    yield words, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), (*words, name))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("language", ["fr", "de"])
def test_no_command_or_option_keeps_its_english_help(upkeep, language):
    left = []
    for words, command in commands():
        english = [command.help, *(getattr(option, "help", None) for option in command.params)]
        english = [squeezed(text) for text in english if text]
        page = squeezed(upkeep(*words, "--help", "--lang", language).stdout)
        assert all(text in squeezed(upkeep(*words, "-h").stdout) for text in english)
        left += [(words, text) for text in (*english, "Usage:", "default") if text in page]
    assert left == []


def test_help_follows_the_locale(upkeep):
    page = upkeep("forecast", "--help", env={"LC_ALL": "de_DE.UTF-8", "LANGUAGE": ""}).stdout
    assert page.startswith("Aufruf: upkeep forecast [OPTIONEN] DECK")
    assert "[Vorgabe:100000]" in squeezed(page)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("owd", "La commande « owd » n'existe pas. Vouliez-vous dire « owed » ?"),
        ("xyzzy", "Essayez l'une de celles-ci : owed, play,"),
        ("owed --agee 2", "L'option --agee n'existe pas. Vouliez-vous dire --age ?"),
        ("owed --zzz", "L'option --zzz n'existe pas."),
        ("owed --age", "--age attend une valeur."),
        ("owed --age -1", "--age attend un nombre entier, 0 ou plus."),
        ("check --verbose=3", "--verbose ne prend pas de valeur."),
        ("check", "Il manque l'argument FICHIER."),
        ("deck a b c", "Trop d'arguments : b c."),
        ("play --rules 1999", "--rules attend l'une de ces valeurs : current, 2009, 2006."),
        ("play --life x", "--life attend un nombre entier. Vous avez donné « x »."),
        ("plan --seconds x", "--seconds attend un nombre,"),
        ("serve --port 99999", "de 0 à 65535."),
        ("play", "Donnez soit un fichier de scénario, soit --board"),
    ],
)
def test_a_usage_error_names_its_cause(upkeep, words, cause):
    result = upkeep("--json", "--lang=FR", *words.split())
    assert result.exit_code == 2
    assert cause in result.stderr
    assert cause in result.stdout


def test_help_works_in_an_ascii_locale(upkeep):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    page, errors = upkeep.process("owed", "-h", "--lang", "fr", env=env).communicate()
    assert (errors, b"Solennite" in page) == (b"", True)
