"""The routes. They are private to the page, and keep nothing about a game between requests."""

import asyncio
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict, Field

from .._agents.levels import LEVELS
from .._base.checks import MAX_SEED
from .._base.errors import AzulError
from .._game.moves import require_mover
from .._game.records import Record
from .drafts import read_draft
from .frames import branches, frames, legal_start, read_position, variant_fields
from .games import as_record, read_games
from .guard import MAX_BODY, Guard, answer
from .jobs import choose_move, deepen, review_game
from .searches import MAX_SEARCHES, Search

MAX_SECONDS = 60
MAX_EVENTS = 3000  # 50 rounds of 36 drafts, 20 wall spaces and a deal

_Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
_Events = Annotated[list[str], Field(max_length=MAX_EVENTS)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Position(_Body):
    position: str


class _Line(_Position):
    events: _Events = []


class _Frames(_Line):
    deal_seed: _Seed | None = None


class _Move(_Position):
    """A level's number is the only way to name an agent."""

    level: int = Field(ge=min(LEVELS), le=max(LEVELS))
    seed: _Seed


class _Analyse(_Position):
    seconds: float = Field(gt=0, le=MAX_SECONDS)
    top: int = Field(ge=1, le=10)


class _Game(_Body):
    start: str
    events: _Events
    names: list[Any] | None = None
    extra: str = "{}"

    def record(self) -> Record:
        return as_record(self.start, self.events, self.names, self.extra)


class _Review(_Body):
    game: _Game
    effort: Literal["quick", "normal", "deep"]


_routes = APIRouter(prefix="/api")


@_routes.get("/setup")
def _setup() -> Response:
    return answer({"variants": variant_fields(), "levels": list(LEVELS), "max_body": MAX_BODY})


@_routes.post("/frames")
def _frames(body: _Frames) -> Response:
    return answer({"frames": frames(read_position(body.position), body.events, body.deal_seed)})


@_routes.post("/branches")
def _branches(body: _Line) -> Response:
    return answer({"frames": branches(read_position(body.position), body.events)})


@_routes.post("/legal")
def _legal(body: _Line) -> Response:
    return answer(legal_start(read_position(body.position), body.events))


@_routes.post("/draft")
def _draft(body: _Position) -> Response:
    return answer(read_draft(body.position))


@_routes.post("/read")
async def _read(request: Request, name: Annotated[str, Query(max_length=255)]) -> Response:
    return answer(await run_in_threadpool(read_games, await request.body(), name))


@_routes.post("/write")
def _write(body: _Game) -> Response:
    return answer({"text": body.record().to_json() + "\n"})


@_routes.post("/move")
def _move(body: _Move, request: Request) -> Response:
    state = require_mover(read_position(body.position))
    return Search(request.app.state.slots, choose_move, state, body.level, body.seed)


@_routes.post("/analyse")
def _analyse(body: _Analyse, request: Request) -> Response:
    state = require_mover(read_position(body.position))
    return Search(request.app.state.slots, deepen, state, body.seconds, body.top)


@_routes.post("/review")
def _review(body: _Review, request: Request) -> Response:
    return Search(request.app.state.slots, review_game, body.game.record(), body.effort)


def _refused(_: Request, error: Exception) -> Response:
    """Status 200: a position being edited is often refused, and a browser logs every 4xx."""
    return answer({"error": str(error)})


def _malformed(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    return answer({"error": f"{first['loc'][-1]!s:.40}: {first['msg']}"}, 422)


def make_app() -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.slots = asyncio.Semaphore(MAX_SEARCHES)
    app.add_middleware(Guard)
    app.add_exception_handler(AzulError, _refused)
    app.add_exception_handler(RequestValidationError, _malformed)
    app.include_router(_routes)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
