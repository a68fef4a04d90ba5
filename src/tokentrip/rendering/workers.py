"""Plays scenes in parallel processes on this machine."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import replace

from tokentrip import processes
from tokentrip.rendering.job import Played, SceneJob, WorkerPool

#: Hears a scene's name, and that this many more of its seconds are done.
Report = Callable[[str, float], None]
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1"}
_ENOUGH_FOR_AN_EDIT = 4


@contextmanager
def local_pool(count: int, report: Report) -> Iterator[WorkerPool]:
    # A pipe takes short news whole, so it needs no lock that a killed worker could keep.
    heard, told = processes.SPAWN.Pipe(duplex=False)
    relaying = heard, lambda news: report(*news)
    threading.Thread(target=processes.relay, args=relaying, daemon=True).start()
    workers = processes.new_pool(count, ENVIRONMENT, told.send)
    with told, processes.ending(workers) as pool:
        yield _LocalPool(pool, count)
        workers.kill()  # they have nothing left to do, and would take a second to tidy up


class _LocalPool:
    def __init__(self, pool: Executor, size: int) -> None:
        self._pool, self._size = pool, size
        self._started: list[Future[Played]] = []

    def get_ready(self) -> None:
        for _ in range(min(self._size, _ENOUGH_FOR_AN_EDIT)):
            self._pool.submit(load_manim)

    def submit(self, job: SceneJob) -> list[Future[Played]]:
        return [self._start(job)]

    def share(self, job: SceneJob) -> Future[Played] | None:
        """Both workers then lay a frame out, so it pays only where one would stand idle."""
        self._started = [each for each in self._started if not each.done()]
        is_idle = len(self._started) < self._size
        return self._start(replace(job, inspects=False)) if is_idle else None

    def _start(self, job: SceneJob) -> Future[Played]:
        self._started.append(self._pool.submit(work, replace(job, is_shared=True)))
        return self._started[-1]


def load_manim() -> None:
    import tokentrip.rendering.player  # noqa: F401


def work(job: SceneJob) -> Played:
    from tokentrip.rendering.player import play_scene  # only workers pay for loading Manim

    try:
        return play_scene(job, lambda seconds: processes.tell((job.name, seconds)))
    finally:
        print(end="", flush=True)  # what the scene has printed
