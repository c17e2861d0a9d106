"""The page's transport over HTTP. The core has the routes, and checks what they are given."""

import asyncio
from pathlib import Path
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles

from .. import _core
from .._base.errors import AzulError, NotationError
from .._storage.weights import shipped_evaluation
from .games import read_games
from .guard import Guard, answer
from .searches import MAX_SEARCHES, Report, Search

_routes = APIRouter(prefix="/api")


@_routes.post("/read")
async def _read(request: Request, name: Annotated[str, Query(max_length=255)]) -> Response:
    return answer(await run_in_threadpool(read_games, await request.body(), name))


@_routes.post("/search/{route}")
async def _search(route: str, request: Request) -> Response:
    return Search(request.app.state.slots, _run_search, route, await _fields(request))


@_routes.post("/{route}")
async def _ask(route: str, request: Request) -> Response:
    json = await run_in_threadpool(_core.page_answer, route, await _fields(request))
    return Response(json, media_type="application/json")


async def _fields(request: Request) -> dict[str, Any]:
    try:
        return msgspec.json.decode(await request.body(), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise NotationError("the request is not a JSON object of valid text") from None


def _run_search(send: Report, route: str, fields: dict[str, Any]) -> None:
    rules = _core.parse_position(fields.get("position", "")).rules
    send(_core.page_search(route, fields, shipped_evaluation(rules, "network"), send))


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
