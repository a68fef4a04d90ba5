"""The studio's addresses."""

import re
from pathlib import Path
from urllib.parse import quote

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from tokentrip.errors import InputError, TokentripError
from tokentrip.facts.record import first_problem
from tokentrip.studio import branding, commands
from tokentrip.studio.background import message_of
from tokentrip.studio.editing import NeedsCopy
from tokentrip.studio.file_changes import Conflict
from tokentrip.studio.session import Session
from tokentrip.typography import fonts

_PAGE = Path(__file__).with_name("page")
#: A folder may come from anyone, so its page gets no part in the studio's origin.
_APART = {
    "Content-Security-Policy": "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox"
}


def application(session: Session, token: str) -> Starlette:
    routes = [
        Route("/events", _events),
        Route("/do/{name}", _command, methods=["POST"]),
        Route("/brand/{key}", _upload, methods=["POST"]),
        Route("/takes/{key}", _take),
        Route("/films/{film}/{product}.zip", _archive),
        Route("/films/{film}/{path:path}", _film_file),
        Mount("/fonts", StaticFiles(directory=fonts.FOLDER)),
        Mount("/", StaticFiles(directory=_PAGE, html=True)),
    ]
    app = Starlette(
        routes=[Mount(f"/{token}", routes=routes)],
        exception_handlers=dict.fromkeys((TokentripError, OSError), _refused),
    )
    app.state.session = session
    return app


def _session(request: Request) -> Session:
    session: Session = request.app.state.session
    return session


def _refused(request: Request, error: Exception) -> Response:
    told: dict[str, object] = {"problem": message_of(error)}
    if isinstance(error, Conflict):
        told["theirs"] = error.theirs
    if isinstance(error, NeedsCopy):
        told["copy"] = {"name": error.suggestion.name, "beside": str(error.suggestion.parent)}
    return JSONResponse(told, 404 if request.method != "POST" else 400)


async def _events(request: Request) -> Response:
    return StreamingResponse(_session(request).board.events(), media_type="text/event-stream")


async def _command(request: Request) -> Response:
    if (kind := commands.COMMANDS.get(request.path_params["name"])) is None:
        raise InputError("The studio has no such command.")
    try:
        command = kind.model_validate_json(await _body(request, limit_mb=1))
    except ValidationError as error:
        raise InputError(first_problem(error)) from None
    return JSONResponse(await run_in_threadpool(command.run, _session(request)))


async def _upload(request: Request) -> Response:
    content = await _body(request, branding.LARGEST_MB)
    key, name = request.path_params["key"], request.query_params.get("name", "")
    await run_in_threadpool(commands.upload, _session(request), key, name, content)
    return JSONResponse(None)


async def _body(request: Request, limit_mb: int) -> bytes:
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > limit_mb * 1e6:
        raise InputError(f"That is too large. The limit is {limit_mb} MB.")
    return await request.body()


def _take(request: Request) -> Response:
    key, out = request.path_params["key"], _session(request).job.out
    path = (out.takes / f"{key}.wav").resolve()
    if not (
        re.fullmatch(r"\w+", key) and path.is_file() and path.is_relative_to(out.root.resolve())
    ):
        raise InputError("There is no such take.")
    return FileResponse(path)


def _film_file(request: Request) -> Response:
    film, path = request.path_params["film"], request.path_params["path"]
    headers = _APART if path.endswith(".html") else None
    return FileResponse(_session(request).finished.file(film, path), headers=headers)


def _archive(request: Request) -> Response:
    film, product = request.path_params["film"], request.path_params["product"]
    name = quote(f"{film}-{product}.zip")
    return StreamingResponse(
        _session(request).finished.archive(film, product),
        media_type="application/zip",
        headers={"Content-Disposition": f"attachment; filename*=utf-8''{name}"},
    )
