"""Do a scenario's expectations hold?"""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..explain.errors import error_text
from ..explain.voice import Voice
from ..formats import results
from ..formats.results import Json
from ..formats.scenario import Expectation, Scenario
from ..model.mana import by_type
from ..model.pile import size, tally
from ..model.state import Permanent, State
from ..script.runner import Played, Refused
from ..script.steps import Name
from .play import run_scenario


def check(scenarios: Iterable[Scenario], voice: Voice) -> Json:
    """Play each scenario, and compare it with its expectations."""
    reports = [
        {
            "file": scenario.file,
            "line": scenario.line,
            "title": scenario.title,
            "expectations": len(scenario.expect),
            "failures": failures(scenario, voice),
        }
        for scenario in scenarios
    ]
    failed = sum(bool(report["failures"]) for report in reports)
    return {
        "format": results.FORMAT,
        "passed": len(reports) - failed,
        "failed": failed,
        "scenarios": reports,
    }


def failures(scenario: Scenario, voice: Voice) -> list[Json]:
    """The expectations that don't hold. A step that is refused unexpectedly is one."""
    try:
        played = run_scenario(scenario)
    except Refused as refusal:
        return list(_after_refusal(scenario, refusal, voice))
    return list(_compare(scenario.expect, played, voice))


def _after_refusal(scenario: Scenario, refusal: Refused, voice: Voice) -> Iterator[Json]:
    foreseen = next((one for one in scenario.expect if one.key == "refused"), None)
    if foreseen is None or foreseen.expected != refusal.step:
        line, refusal.file, refusal.line = refusal.line, None, None
        yield {
            "key": "refused",
            "line": line,
            "expected": foreseen and foreseen.expected,
            "actual": refusal.step,
            "text": voice.say("check-refused", error=error_text(refusal, voice)),
        }
        return
    cited = refusal.rule and refusal.edition.cite(refusal.rule).number
    others = [
        one
        for one in scenario.expect
        if one is not foreseen and (one.key, one.expected) != ("cites", cited)
    ]
    yield from _compare(others, refusal.played, voice)


def _compare(expectations: Iterable[Expectation], played: Played, voice: Voice) -> Iterator[Json]:
    cited: list[str] | None = None
    for expectation in expectations:
        subject, key = expectation.subject, expectation.key
        expected = _as_json(expectation)
        actual: object
        if key == "cites":
            if cited is None:
                log = results.log_json(played.events, played.game.state.edition, voice)
                cited = sorted({line["rule"] for line in log})
            actual = expected if expected in cited else cited
        elif isinstance(subject, str):
            actual = _of_player(played.game.state, subject, key, expected)
        elif subject:
            permanent = _named(played.game.state, subject)
            if permanent is None and key != "gone":
                continue  # Its `gone` says so, once.
            actual = _of_permanent(played, permanent, key, expected) if permanent else True
        elif key == "outcomes":
            actual = [upkeep["outcome"] for upkeep in results.upkeeps_json(played.events)]
        else:
            actual = None
        if actual != expected:
            yield _failure(expectation, expected, actual, voice)


def _as_json(expectation: Expectation) -> object:
    expected = expectation.expected
    if not isinstance(expected, tuple):
        return expected
    if expectation.key == "outcomes":
        return list(expected)
    return {pair[0]: pair[1] for pair in expected}


def _of_player(state: State, name: str, key: str, expected: object) -> object:
    player = state.player(name)
    controlled = [permanent for permanent in state.permanents if permanent.controller == name]
    match key, expected:
        case (("hand" | "library" | "graveyard" | "exile") as zone, int()):
            return size(player.pile(zone))
        case (("graveyard" | "exile") as zone, _):
            return {card.name if card else "": n for card, n in tally(player.pile(zone)).items()}
        case "tapped", _:
            return sum(permanent.copies for permanent in controlled if permanent.tapped)
        case "pool", _:
            return by_type(player.pool)
        case "controls", dict(cards):
            copies: Counter[str] = Counter()
            for permanent in controlled:
                copies.update(dict.fromkeys(permanent.names, permanent.copies))
            return {card: copies[card] for card in cards}
    return {"life": player.life, "lost": player.lost}[key]


def _named(state: State, name: Name) -> Permanent | None:
    """The permanent with this id, or else the first of this name in the file's order."""
    fits = [permanent for permanent in state.permanents if permanent.handle == name.text]
    if not fits and name.card:
        fits = [permanent for permanent in state.permanents if name.card.name in permanent.names]
    return min(fits, key=lambda permanent: permanent.listed, default=None)


def _of_permanent(played: Played, permanent: Permanent, key: str, expected: object) -> object:
    match key, expected:
        case "gone", _:
            return False
        case "counters", dict(kinds):
            return {kind: permanent.counters_of(kind) for kind in kinds}
        case (("power" | "toughness"), _):
            now = played.game.characteristics(permanent)
            return getattr(now, key) if "Creature" in now.types else None
        case "phased_out", _:
            return bool(permanent.phased_out)
    return getattr(permanent, key)


def _failure(expectation: Expectation, expected: object, actual: object, voice: Voice) -> Json:
    subject, key = expectation.subject, expectation.key
    if isinstance(subject, Name):
        path = f"permanents.{subject.text}" + ("" if key == "gone" else f".{key}")
    else:
        path = f"players.{subject}.{key}" if subject else key
    special = {
        "gone": "check-still-there" if expected else "check-gone",
        "cites": "check-not-cited",
        "refused": "check-not-refused",
    }
    text = voice.say(
        special.get(key, "check-differs"), key=path, expected=_yaml(expected), actual=_yaml(actual)
    )
    return {
        "key": path,
        "line": expectation.line,
        "expected": expected,
        "actual": actual,
        "text": text,
    }


def _yaml(value: object) -> str:
    """A value as a scenario would write it."""
    match value:
        case None | "":
            return "null"
        case bool():
            return str(value).lower()
        case list():
            return f"[{', '.join(map(_yaml, value))}]"
        case dict():
            return f"{{{', '.join(f'{_yaml(key)}: {n}' for key, n in value.items())}}}"
    return str(value)
