"""Runs the studio on loopback until Ctrl-C."""

import secrets
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn

from tokentrip.errors import InputError
from tokentrip.studio.guard import Guard
from tokentrip.studio.routes import application
from tokentrip.studio.session import Session
from tokentrip.studio.workspace import Start


def serve(start: Start, port: int, listening: Callable[[str], None]) -> None:
    """With port 0, any free one. `listening` hears the address."""
    session, token = Session(start), secrets.token_urlsafe(24)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port}: {error.strerror}. Give another --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    app = Guard(application(session, token), port, token)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            """An open page never ends its stream of events, so the server has to."""
            session.board.close()
            super().handle_exit(sig, frame)

    settings = uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    with listener:
        try:
            session.start()
            listening(f"http://127.0.0.1:{port}/{token}/")
            Server(settings).run([listener])
        finally:
            session.close()
