"""The scenarios that come with the package."""

from dataclasses import replace
from difflib import get_close_matches
from importlib.resources import files
from importlib.resources.abc import Traversable

from ..explain.voice import Voice
from ..formats.results import FORMAT, Json
from ..formats.scenario import Scenario, read_scenarios
from ..model.errors import InputError

_SUFFIX = ".yaml"


def _files() -> dict[str, Traversable]:
    folder = files("cumulative_upkeep") / "examples"
    found = {file.name: file for file in folder.iterdir() if file.name.endswith(_SUFFIX)}
    return {name.removesuffix(_SUFFIX): found[name] for name in sorted(found)}


def list_examples(voice: Voice) -> Json:
    rows = [{"name": name, "title": voice.say(f"example-{name}")} for name in _files()]
    return {"format": FORMAT, "examples": rows}


def example_name(typed: str) -> str:
    """The example that is meant: by its name, or by a part that only one name has."""
    names = list(_files())
    wanted = "-".join(typed.casefold().removesuffix(_SUFFIX).split())
    holding = [name for name in names if wanted in name]
    if wanted in names or len(holding) == 1:
        return wanted if wanted in names else holding[0]
    close = holding or get_close_matches(wanted[:100], names)
    key = "examples-misspelt" if close else "examples-unknown"
    raise InputError(key, name=typed[:60], nearest=" / ".join(close[:5]))


def example_text(name: str) -> str:
    return _files()[example_name(name)].read_text(encoding="utf-8")


def example_scenarios(name: str, voice: Voice) -> list[Scenario]:
    """An example's documents. Their titles are English, so another language gets the file's."""
    name = example_name(name)
    scenarios = read_scenarios(example_text(name), name + _SUFFIX)
    if voice.language == "en":
        return scenarios
    title = voice.say(f"example-{name}")
    if len(scenarios) == 1:
        return [replace(scenarios[0], title=title)]
    return [
        replace(scenario, title=f"{title} ({nth}/{len(scenarios)})")
        for nth, scenario in enumerate(scenarios, 1)
    ]
