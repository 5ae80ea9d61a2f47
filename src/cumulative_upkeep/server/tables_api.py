"""The routes of a table. There is none that lists the tables."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Path, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse, Response

from ..explain.messages import Language
from ..service.tracker import commands, shapes
from ..service.tracker.advice import advice
from ..service.tracker.snapshot import Snapshot
from ..service.tracker.tables import Outcome, is_light, played, seated
from . import jobs
from .exchange import Lang, Parts, Server
from .questions_api import refuse_without_advice, scenario_body
from .wire import JsonResponse

LONGEST_WAIT = 8

router = APIRouter(prefix="/api/tables", tags=["tables"])

TableId = Annotated[str, Path(description="The id that creating the table gave.")]
Version = Annotated[int, Query(ge=0, le=2**53)]


def _opened(server: Parts, start: Outcome, advice: bool, language: Language) -> Response:
    table = server.tracker.open(start, advice=advice and server.settings.advice)
    location = {"Location": f"{router.prefix}/{table}"}
    return JsonResponse(server.tracker.view(table, language), 201, location)


@router.post("", status_code=201, response_model=shapes.Table)
def create_table(server: Server, new: commands.NewTable, lang: Lang = "en") -> Response:
    """Open a table. Its `id` is the only way to reach it, and `/t/{id}` is its page."""
    return _opened(server, seated(new), new.advice, lang)


@router.post(
    "/import",
    status_code=201,
    response_model=shapes.Table,
    openapi_extra=scenario_body(required=True),
)
async def import_table(
    server: Server, request: Request, advice: bool = True, lang: Lang = "en"
) -> Response:
    """Open a table with a scenario's position. The script is not played."""
    start = await server.quick.run(jobs.imported, lang, await request.body())
    return await run_in_threadpool(_opened, server, start, advice, lang)


@router.get(
    "/{id}",
    response_model=shapes.Table,
    responses={204: {"description": "The table is still at version `after`."}},
)
async def read_table(
    server: Server,
    id: TableId,
    after: Annotated[Version | None, Query(description="The version that you have.")] = None,
    wait: Annotated[
        int, Query(ge=0, le=LONGEST_WAIT, description="Seconds to wait for another version.")
    ] = 0,
    lang: Lang = "en",
) -> Response:
    """The table as it stands, or as soon as it changes."""
    with server.changes.watching(id) as changed:
        if server.tracker.store.mark(id).version == after:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await changed.wait()
    return server.changes.latest(id, lang, unless=after)


@router.delete("/{id}", status_code=204)
async def delete_table(server: Server, id: TableId, lang: Lang = "en") -> Response:
    """Erase the table and its history, for everyone."""
    await run_in_threadpool(server.tracker.store.delete, id)
    server.changes.announce(id)
    return Response(status_code=204)


@router.post("/{id}/commands", response_model=shapes.Table)
async def give_command(
    server: Server, id: TableId, command: Annotated[commands.Command, Body()], lang: Lang = "en"
) -> Response:
    """Carry out one command. It is on disk before the answer, which is the table afterwards."""
    if isinstance(command, commands.SetAdvice) and command.allowed:
        refuse_without_advice(server)

    loop = asyncio.get_running_loop()

    def referee(snapshot: Snapshot, play: commands.Play) -> Outcome:
        if is_light(snapshot, play):
            return played(snapshot, play)
        job = server.heavy.run(jobs.command, lang, snapshot, play)
        return asyncio.run_coroutine_threadsafe(job, loop).result()

    await run_in_threadpool(server.tracker.apply, id, command, referee)
    server.changes.announce(id)
    return server.changes.latest(id, lang)


@router.get("/{id}/history", response_model=shapes.History)
def read_history(
    server: Server,
    id: TableId,
    before: Version | None = None,
    most: Annotated[int, Query(ge=1, le=200)] = 50,
    lang: Lang = "en",
) -> Response:
    """The commands, newest first, each with what happened and by which rule."""
    return JsonResponse(server.tracker.history(id, lang, before, most))


@router.get("/{id}/export", response_class=PlainTextResponse)
async def export_table(server: Server, id: TableId, lang: Lang = "en") -> Response:
    """The position as a scenario file."""
    snapshot = await run_in_threadpool(server.tracker.snapshot, id)
    text = await server.quick.run(jobs.exported, lang, snapshot)
    headers = {"Content-Disposition": 'attachment; filename="table.yaml"'}
    return PlainTextResponse(text.encode(errors="replace"), headers=headers)


@router.get("/{id}/advice")
async def read_advice(
    server: Server,
    id: TableId,
    player: Annotated[str, Query(max_length=200, examples=["North"])],
    lang: Lang = "en",
) -> Response:
    """The planner's advice on this player's present or next upkeep. 403 in no-advice mode."""
    refuse_without_advice(server)
    version, snapshot = await run_in_threadpool(server.tracker.for_advice, id)
    return JsonResponse(
        {"version": version} | await server.slow.run(advice, lang, snapshot, player)
    )
