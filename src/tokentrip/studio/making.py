"""Renders the film in a process of its own, and says how far it is."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tokentrip.errors import InputError
from tokentrip.pipeline.job import FilmJob
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.studio.background import Relayed, Worker, message_of
from tokentrip.studio.board import Board

#: A stage's time left is told once this share of it is done.
_ENOUGH = 0.02


class Maker:
    def __init__(self, board: Board, ended: Callable[[], None]) -> None:
        self._board, self._ended = board, ended
        self._running: _Run | None = None
        self._is_closed = False

    @property
    def is_working(self) -> bool:
        return self._running is not None

    def start(
        self, job: FilmJob, settings: RenderSettings, wanted: object, wait: Callable[[], bool]
    ) -> None:
        """It begins once `wait` is false. `wanted` is how the page would ask for it again."""
        if self._running:
            raise InputError("A film is being made. Wait for it, or cancel it.")
        settings.validate(job.film)
        self._running = run = _Run(self._board, wanted)

        def make() -> None:
            try:
                while wait() and not run.cancelled.wait(0.1):
                    pass
                run.worker.call(_render, job, settings)
                outcome = {"state": "done"}
            except Exception as error:
                outcome = {"state": "failed", "problem": message_of(error)}
            run.worker.close()
            self._running = None
            if not self._is_closed:
                with suppress(OSError):  # such as the full disk that stopped the render
                    self._ended()
            run.post(**({"state": "cancelled"} if run.cancelled.is_set() else outcome))

        threading.Thread(target=make, daemon=True).start()

    def close(self) -> None:
        """A render that is cut short does not count as ended, so the next start offers to go on."""
        self._is_closed = True
        self.cancel()

    def cancel(self) -> None:
        """The scenes that are finished stay in the cache."""
        if run := self._running:
            run.cancelled.set()
            run.worker.close()


class _Run:
    def __init__(self, board: Board, wanted: object) -> None:
        self._board = board
        self.worker, self.cancelled = Worker(self._hear), threading.Event()
        self._status: dict[str, Any] = {"wanted": wanted, "stages": {}, "told": []}
        #: When each stage first had something done, and how much.
        self._began: dict[str, tuple[float, float]] = {}
        self.post(state="working")

    def post(self, **news: object) -> None:
        self._status = self._status | news
        self._board.post("making", self._status)

    def _hear(self, news: str | tuple[str, float, float]) -> None:
        if isinstance(news, str):
            self.post(told=[*self._status["told"], news])
            return
        name, done, total = news
        if not self._began.get(name, (0, 0))[1]:  # starting up says nothing of the pace
            self._began[name] = time.monotonic(), done
        since, before = self._began[name]
        is_known = total > 0 and (done - before) / total > _ENOUGH
        left = (time.monotonic() - since) * (total - done) / (done - before) if is_known else None
        stage = {"share": done / total if total else 1, "seconds_left": left and round(left)}
        self.post(stages=self._status["stages"] | {name: stage})


def _render(job: FilmJob, settings: RenderSettings) -> None:
    job.render(settings, Relayed())
