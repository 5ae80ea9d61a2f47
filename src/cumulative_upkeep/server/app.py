"""The application, and the server that runs it."""

import gc
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI

from ..explain.messages import LANGUAGES
from ..service.tracker import tables
from . import pages, questions_api, refusals, tables_api
from .changes import Changes
from .exchange import Parts
from .guard import Guard
from .settings import Settings
from .workers import Workers


def create_app(settings: Settings) -> FastAPI:
    """Open the store, which may raise `StoreError`, and build the application on it."""
    tracker = tables.Tracker(settings.folder)
    parts = Parts(
        settings,
        tracker,
        Changes(tracker),
        heavy=Workers(3, settings.seconds),
        quick=Workers(2, settings.seconds, niceness=5),
        slow=Workers(2, settings.seconds, niceness=10),
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        parts.stop_workers()
        parts.tracker.store.close()

    app = FastAPI(
        title="Cumulative upkeep",
        summary="Tables, and answers about Magic's cumulative upkeep.",
        version=version("cumulative-upkeep"),
        docs_url=None,  # Both pages load their scripts from a CDN.
        redoc_url=None,
        redirect_slashes=False,
        responses=refusals.RESPONSES,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
    )
    app.state.parts = parts
    for module in (tables_api, questions_api, pages):
        app.include_router(module.router)
    app.mount("/static", pages.Assets())
    app.add_middleware(Guard, lan=settings.lan)
    refusals.install(app)
    return app


def run(app: FastAPI, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until a signal comes."""
    parts: Parts = app.state.parts

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            parts.changes.release_all()
            parts.stop_workers()
            await super().shutdown(sockets)

    tables.warm_up()
    for language in LANGUAGES:
        pages.words(language)
    app.openapi()
    gc.freeze()  # What is loaded by now stays, and looking through it pauses every table.
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,  # It would list every table's link.
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=60,
        timeout_graceful_shutdown=3,
    )
    Server(config).run([listener])
