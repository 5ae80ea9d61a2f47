"""The routes that answer a question and keep nothing. Each answers as its command's `--json`."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel, ConfigDict, Field

from ..explain.messages import Language
from ..formats.board import BOARD_LENGTH
from ..formats.scenario.schema import schema_text
from ..model.errors import InputError
from ..service import cards, examples, pages
from ..service.tracker import picking
from ..service.tracker.tables import NoAdvice
from ..service.voices import voice
from . import jobs
from .exchange import Lang, Parts, Server
from .wire import JsonResponse


async def _only_known_parameters(request: Request) -> None:
    """A misspelt limit must not give a plan that ignores it."""
    route = request.app.openapi()["paths"][request.scope["route"].path][request.method.lower()]
    known = {each["name"] for each in route.get("parameters", ()) if each["in"] == "query"}
    known.add("lang")
    for name in request.query_params:
        if name not in known:
            raise InputError("server-parameter", name=name[:40], known=", ".join(sorted(known)))


router = APIRouter(
    prefix="/api", tags=["questions"], dependencies=[Depends(_only_known_parameters)]
)

Rules = Literal["current", "2009", "2006"]
Whole = Annotated[int, Field(ge=0, le=10**12)]
Words = Annotated[str, Field(max_length=300)]

_SCENARIO = {
    "players": {"North": {"battlefield": [{"card": "Mystic Remora", "age": 2}, "3 Island"]}}
}
_TEXT = {"schema": {"type": "string"}}


def scenario_body(*, required: bool) -> dict[str, Any]:
    """The OpenAPI description of a body that our own reader parses."""
    as_json = {"schema": {"type": "object"}, "example": _SCENARIO}
    return {
        "requestBody": {
            "description": "A scenario file, as JSON or YAML. /api/scenario-schema describes it.",
            "required": required,
            "content": {"application/json": as_json, "text/plain": _TEXT},
        }
    }


_DECK_BODY = {
    "requestBody": {
        "description": "A deck file in any format that `upkeep deck` reads, as it is.",
        "required": True,
        "content": {"text/plain": _TEXT | {"example": "4 Mystic Remora\n56 Island"}},
    }
}


async def _source(
    request: Request,
    board: Annotated[
        str | None,
        Query(
            max_length=BOARD_LENGTH.most,
            description="A battlefield in one line, in the place of a body.",
            examples=["Mystic Remora age 2, 3 Island"],
        ),
    ] = None,
    life: Annotated[int, Query(description="The life total that goes with `board`.")] = 20,
    rules: Rules | None = None,
) -> jobs.Source:
    return jobs.Source(await request.body(), board, life, rules)


Source = Annotated[jobs.Source, Depends(_source)]


def refuse_without_advice(server: Parts) -> None:
    if not server.settings.advice:
        raise NoAdvice("server-no-advice")


@router.post("/play", openapi_extra=scenario_body(required=False))
async def play(server: Server, source: Source, lang: Lang = "en") -> Response:
    """Play a scenario and explain it. Several documents give a list."""
    return JsonResponse(await server.quick.run(jobs.play, lang, source))


@router.post("/plan", openapi_extra=scenario_body(required=False))
async def plan(
    server: Server,
    source: Source,
    player: Words | None = None,
    turns: Whole = 1,
    min_life: Whole | None = None,
    reserve: Annotated[Words | None, Query(examples=["{U}{U}"])] = None,
    land: Annotated[Words | None, Query(description="A land that is played each turn.")] = None,
    lang: Lang = "en",
) -> Response:
    """What to keep, and in which order to pay."""
    refuse_without_advice(server)
    goal = {"player": player, "turns": turns, "min_life": min_life}
    return JsonResponse(await server.slow.run(jobs.plan, lang, source, reserve, land, **goal))


@router.get("/owed")
async def owed(
    server: Server,
    card: Annotated[Words | None, Query(examples=["Mystic Remora"])] = None,
    text: Annotated[str | None, Query(max_length=2_000, description="A line of card text.")] = None,
    age: Whole = 0,
    turns: Whole | None = None,
    beside: Annotated[
        list[Words] | None, Query(alias="with", max_length=50, description="Other permanents.")
    ] = None,
    rules: Rules | None = None,
    lang: Lang = "en",
) -> Response:
    """The next payment for a `card` or a `text` that now has `age` age counters."""
    options = {"age": age, "turns": turns, "beside": beside or ()}
    return JsonResponse(await server.quick.run(jobs.owed, lang, card, text, rules, **options))


@router.post("/deck", openapi_extra=_DECK_BODY)
async def deck(server: Server, request: Request, lang: Lang = "en") -> Response:
    """What a deck list holds, and its `permanents`, those with cumulative upkeep first."""
    return JsonResponse(await server.quick.run(jobs.deck, lang, await request.body()))


class Forecast(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    card: Words | None = None
    """By default, every card in the deck that has cumulative upkeep."""
    games: Annotated[int, Field(ge=1, le=jobs.GAMES.most)] | None = None
    """For each card. By default 5,000."""
    upkeeps: Whole = 10
    seed: Whole = 1
    cast_turn: Whole | None = None
    on_the_draw: bool = False
    mulligan: bool = True
    commander: bool | None = None
    life: Whole | None = None
    min_life: Whole = 1
    damage_per_turn: Whole = 0
    keep_open: Whole = 0
    opponents: Whole | None = None
    lang: Language = "en"


@router.post("/forecast", openapi_extra=_DECK_BODY)
async def forecast(
    server: Server, request: Request, asked: Annotated[Forecast, Query()]
) -> Response:
    """How long the cards with cumulative upkeep last in a deck."""
    refuse_without_advice(server)
    body, options = await request.body(), asked.model_dump(exclude={"lang"})
    return JsonResponse(await server.slow.run(jobs.forecast, asked.lang, body, **options))


@router.get("/cards")
def search_cards(
    q: Annotated[Words | None, Query(description="Some letters of a name.")] = None,
    most: Annotated[int, Query(ge=1, le=cards.MOST_FOUND)] = 12,
    lang: Lang = "en",
) -> Response:
    """The cards with these letters in a name, or else all that have cumulative upkeep."""
    return JsonResponse(picking.by_letters(q, voice(lang), most))


@router.get("/names")
def card_names(
    card: Annotated[list[Words], Query(max_length=100, examples=[["Mystic Remora"]])],
    lang: Lang = "en",
) -> Response:
    """What cards are called in `lang`, by their English names. An unknown name stays as it is."""
    return JsonResponse({"names": {name: voice(lang).card_name(name) for name in card}})


@router.get("/rules")
def rules(lang: Lang = "en") -> Response:
    """The rule, and how it has changed."""
    return JsonResponse(pages.rules(voice(lang)))


@router.get("/missed")
def missed(lang: Lang = "en") -> Response:
    """What to do about a forgotten trigger."""
    return JsonResponse(pages.missed(voice(lang)))


@router.get("/examples")
def list_examples(lang: Lang = "en") -> Response:
    """The scenarios that come with the package."""
    return JsonResponse(examples.list_examples(voice(lang)))


@router.get("/examples/{name}")
def example(name: str, lang: Lang = "en") -> Response:
    """An example's `name`, `title` and the `text` of its file."""
    name = examples.example_name(name)
    title = voice(lang).say(f"example-{name}")
    return JsonResponse({"name": name, "title": title, "text": examples.example_text(name)})


@router.get("/scenario-schema")
def scenario_schema() -> Response:
    """The JSON Schema of a scenario."""
    return Response(schema_text(), media_type="application/json")
