"""What programs may rely on, pinned line by line in public_surface.txt.

No line may ever be changed or dropped. `python -m tests.test_public_surface` adds the new ones.
"""

import inspect
import json
from dataclasses import fields
from enum import Enum
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

import cumulative_upkeep
from cumulative_upkeep.cli import main
from cumulative_upkeep.codec.tags import TAGS
from cumulative_upkeep.model import event
from cumulative_upkeep.model.rules import Edition
from tests.server.running import Served

PINNED = Path(__file__).with_name("public_surface.txt")
BOARD = "Mystic Remora age 1, Glacial Chasm age 1, Elephant Grass, 2 Island"
DECK = "4 Mystic Remora\n24 Island\n32 Counterspell\n1 Nothing Of The Kind\n"
SCENARIO = "players: {North: {battlefield: [Gallowbraid]}}\nexpect: {outcomes: [declined]}"
CALLS = {
    "owed": (["Mystic Remora", "--turns", "2"], None),
    "play": (["--board", BOARD], None),
    "check": (["-"], SCENARIO),
    "plan": (["--board", BOARD], None),
    "deck": (["-"], DECK),
    "forecast": (["-", "--games", "100"], DECK),
    "cards": (["Cover of Winter"], None),
    "examples": ([], None),
    "rules": ([], None),
    "missed": ([], None),
}
BUILT_BY_PROGRAMS = (cumulative_upkeep.Action, cumulative_upkeep.Entry, cumulative_upkeep.Game)
# The engine's own fields and methods, which docs/library.md tells programs not to rely on.
BOOKKEEPING = {
    *("wording", "at", "refuse_if_unpayable", "clock", "departed", "waiting"),
    *("all", "words", "statics", "triggers", "activated", "mana_abilities", "as_enters"),
    *("default_controller", "timestamp", "listed", "effects", "made_by"),
    *("new_since_upkeep", "activated_this_turn", "entry_of", "with_player", "shares"),
}
KEYED_BY_NAME = {"players", "counters", "pool", "mana", "main", "sideboard", "lost"}
SHOWN = {
    "cards": "BY_NAME TOKENS UPKEEP_CARDS",
    "cards.vocabulary": "TWO_PER_AGE upkeep",
    "catalog.grammar": "own_upkeeps read_cost read_upkeeps",
    "catalog.names": "facts find search translate",
    "explain.abilities": "describe",
    "explain.costs": "cost_text",
    "formats.deck": "read_cards read_deck",
    "model.ability": "Dies Reminder when",
    "model.card": "define",
    "model.cost": "PayLife Sacrifice all_of mana",
    "model.rules": "Edition Rule",
    "model.selector": "ARTIFACT",
}


def parameters(name, function):
    yield name
    listed = (
        each for each in inspect.signature(function).parameters.values() if each.name != "self"
    )
    for at, each in enumerate(listed):
        place = "" if each.kind is each.KEYWORD_ONLY else f"{at}: "
        yield f"{name}({place}{each.name}{'' if each.default is each.empty else '=…'})"


def members(name, cls):
    yield name
    if issubclass(cls, Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in cls)
        return
    if issubclass(cls, BUILT_BY_PROGRAMS):
        yield from parameters(name, cls)
    for key in dict.fromkeys([*vars(cls), *getattr(cls, "__dataclass_fields__", ())]):
        if not key.startswith("_") and key not in BOOKKEEPING:
            member = getattr(cls, key, None)
            callable_ = inspect.isfunction(member) or inspect.ismethod(member)
            yield from parameters(f"{name}.{key}", member) if callable_ else [f"{name}.{key}"]


def library():
    for name in cumulative_upkeep.__all__:
        exported = getattr(cumulative_upkeep, name)
        yield from (members if inspect.isclass(exported) else parameters)(name, exported)
    for kind in event.Event.__subclasses__():
        yield from (f"event {kind.__name__}.{field.name}" for field in fields(kind))


def manual():
    """What the manual of a release has shown programs to import, beyond the package's own names."""
    for path, names in SHOWN.items():
        module = import_module(f"cumulative_upkeep.{path}")
        for name in names.split():
            shown = getattr(module, name)
            if inspect.isclass(shown) and issubclass(shown, Enum):
                yield from members(f"{path}.{name}", shown)
            else:
                yield from (
                    parameters(f"{path}.{name}", shown) if callable(shown) else [f"{path}.{name}"]
                )
    for kind, row in TAGS.items():  # The manual imports `model.effect` whole.
        if row.startswith("effect."):
            yield from parameters(f"model.effect.{kind.__name__}", kind)
    yield from parameters("model.rules.Edition.cite", Edition.cite)


def commands(name, command):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in parameter.opts + parameter.secondary_opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for sub in command.list_commands(context):
            yield from commands(f"{name} {sub}", command.get_command(context, sub))


def keys(path, value):
    if isinstance(value, list):
        for each in value:
            yield from keys(f"{path}[]", each)
    elif isinstance(value, dict):
        named = path.rpartition(".")[2] in KEYED_BY_NAME
        for key, each in value.items():
            yield (inner := f"{path}.{'*' if named else key}")
            yield from keys(inner, each)


def results():
    for name, (words, text) in CALLS.items():
        printed = CliRunner().invoke(main, [name, *words, "--json"], input=text).stdout
        yield from keys(f"json {name}", json.loads(printed))
    yield from keys(
        "json error", json.loads(CliRunner().invoke(main, ["owed", "?", "--json"]).stdout)
    )


def api():
    with TemporaryDirectory() as folder, Served(folder) as server:
        description = server.http.get("/openapi.json").json()
        table = server.table()
        yield from keys("json table", table.has("North", "Jötun Grunt"))
        yield from keys("json table", table.do("upkeep", player="North"))
        yield from keys("json table", table.do("resolve"))
        yield from keys("json history", server.http.get(f"{table.path}/history").json())
    for route, methods in description["paths"].items():
        for method, operation in methods.items():
            yield f"{method.upper()} {route}"
            for each in operation.get("parameters", ()):
                yield f"{method.upper()} {route} ?{each['name']}"
    for schema in description["components"]["schemas"].values():
        properties = schema.get("properties", {})
        verb = properties.get("do", {})
        for word in verb.get("enum") or filter(None, [verb.get("const")]):
            yield from (f"command {word}.{key}" for key in properties)


def surface():
    return {*library(), *manual(), *commands("upkeep", main), *results(), *api()}


def test_nothing_is_lost_and_whatever_is_new_is_pinned():
    pinned, present = set(PINNED.read_text("utf-8").splitlines()), surface()
    assert sorted(pinned - present) == [], "this breaks programs written against a release"
    assert sorted(present - pinned) == [], "run python -m tests.test_public_surface"


if __name__ == "__main__":
    lines = surface() | set(PINNED.read_text("utf-8").splitlines())
    PINNED.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
