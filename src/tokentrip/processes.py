"""Child processes that never outlive the run that started them."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from tokentrip.errors import TokentripError

SPAWN = multiprocessing.get_context("spawn")
_tell: Callable[[object], None] | None = None


class _RecordingContext(SpawnContext):
    """Remembers the processes that it makes, since an executor does not show its own."""

    def __init__(self) -> None:
        self.made: list[SpawnProcess] = []

    def Process(self, *args: Any, **kwargs: Any) -> SpawnProcess:  # type: ignore[override]
        self.made.append(process := SpawnProcess(*args, **kwargs))
        return process


class Pool(ProcessPoolExecutor):
    def __init__(
        self, count: int, environment: dict[str, str], listener: Callable[[object], None] | None
    ) -> None:
        self._recorder = _RecordingContext()
        super().__init__(count, self._recorder, _start, (environment, listener))

    def kill(self) -> None:
        """Ends this pool's workers, whatever they are doing."""
        for process in self._recorder.made:
            if process.pid is not None:
                process.kill()


def new_pool(
    count: int,
    environment: Mapping[str, str] | None = None,
    listener: Callable[[object], None] | None = None,
) -> Pool:
    """`environment` is set before a child imports anything heavy. `listener` hears its `tell`."""
    return Pool(count, dict(environment or {}), listener)


@contextmanager
def ending(pool: Pool) -> Iterator[Executor]:
    """Use a pool. A failure or Ctrl-C ends its work at once."""
    try:
        yield pool
    except BaseException as failure:
        pool.kill()
        if isinstance(failure, BrokenProcessPool):
            raise TokentripError(
                "A worker process died, perhaps for lack of memory. Run again to go on from the "
                "finished work, with fewer --jobs if it happens again."
            ) from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def collect_seldom() -> None:
    """Else loading torch or Manim, and ending, go through all of their objects again and again."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def tell(news: object) -> None:
    """Hands it to whatever started this process, if that listens."""
    if _tell:
        _tell(news)


def relay(heard: "Connection[Any, Any]", listener: Callable[[Any], None]) -> None:
    """Passes on what children tell down a pipe, until it is closed."""
    with heard, suppress(EOFError, OSError):
        while True:
            listener(heard.recv())


def _start(environment: dict[str, str], listener: Callable[[object], None] | None) -> None:
    global _tell
    _tell = listener
    os.environ.update(environment)
    collect_seldom()
    from tqdm import tqdm

    # Its usual lock is a named semaphore, which a killed child would leak, with a warning.
    tqdm.set_lock(threading.RLock())
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its children
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright has no chance to end its children."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(1)
