"""The threads and processes that work while the page stays free."""

import os
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from tokentrip import processes
from tokentrip.errors import TokentripError
from tokentrip.progress import Progress
from tokentrip.rendering.workers import ENVIRONMENT

_Result = TypeVar("_Result")
#: Seconds after which a loop with nothing to do looks again, since some work waits for quiet.
_IDLE = 0.25
DIED = "A worker process died, perhaps for lack of memory. Try again."


def message_of(error: Exception) -> str:
    """What the command line would print. Anything unforeseen also goes to the terminal."""
    if isinstance(error, TokentripError):
        return str(error)
    if isinstance(error, OSError):
        return ": ".join(map(str, filter(None, [error.filename, error.strerror or error])))
    traceback.print_exception(error)
    return f"{type(error).__name__}: {error}"


class Loop:
    """Calls `step` for as long as that finds work, and again when woken."""

    def __init__(self, step: Callable[[], bool]) -> None:
        self._step, self._woken, self._is_stopped = step, threading.Event(), False
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._is_stopped = True
        self.wake()

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while not self._is_stopped:
            self._woken.clear()
            try:
                if not self._step():
                    self._woken.wait(_IDLE)
            except Exception:  # the page would wait for ever on a thread that had ended
                traceback.print_exc()
                self._woken.wait(10 * _IDLE)


class Worker(Executor):
    """One process that stays, with all that it has loaded. If it dies, another takes its place."""

    def __init__(
        self,
        hear: Callable[[Any], None] = lambda news: None,
        draws: bool = True,
        gives_way: bool = False,
    ) -> None:
        """`hear` gets what the process passes to `processes.tell`."""
        self._hear, self._environment = hear, ENVIRONMENT if draws else {}
        self._gives_way = gives_way
        self._pool: processes.Pool | None = None
        self._lock = threading.Lock()
        self._is_closed = False

    def submit(self, call: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        with self._lock:
            if self._is_closed:
                raise TokentripError("The studio is stopping.")
            if self._pool:
                with suppress(BrokenExecutor):
                    return self._pool.submit(call, *args, **kwargs)
            heard, told = processes.SPAWN.Pipe(duplex=False)
            threading.Thread(target=processes.relay, args=(heard, self._hear), daemon=True).start()
            self._pool = processes.new_pool(1, self._environment, told.send)
            if self._gives_way:
                self._pool.submit(_give_way)
            return self._pool.submit(call, *args, **kwargs)

    def call(
        self, call: Callable[..., _Result], *args: Any, patience: float | None = None
    ) -> _Result:
        try:
            return self.submit(call, *args).result(patience)
        except TimeoutError:
            self.kill()
            raise TokentripError(
                f"It was stopped after {patience:g} s. Does its code run without end?"
            ) from None
        except (BrokenExecutor, CancelledError):
            raise TokentripError(DIED) from None

    def kill(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.kill()
            pool.shutdown(cancel_futures=True)

    def close(self) -> None:
        self._is_closed = True
        self.kill()


def _give_way() -> None:
    """Linux counts a core with only such work as free. A low priority alone does not free it."""
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    else:
        psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))


class Relayed(Progress):
    """In a worker, hands its news to the studio."""

    def tell(self, message: str) -> None:
        processes.tell(message)

    def show(self, stage: str, done: float, total: float) -> None:
        processes.tell((stage, done, total))
