"""Plays scenes on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import InputError, TokentripError
from tokentrip.facts.fact import Facts
from tokentrip.files import replacing
from tokentrip.rendering.job import SEGMENT_SECONDS, Played, SceneJob, WorkerPool
from tokentrip.rendering.remote_job import pack, play_remotely
from tokentrip.rendering.workers import Report

_PATIENCE = 15  # seconds
_MOST_AT_ONCE = 512


def connect(address: str) -> Any:
    """A client of a scheduler that has at least one worker."""
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--cluster needs Dask. In tokentrip's folder, run: pip install '.[cluster]'"
        ) from None
    dask: Any = distributed
    try:
        # Results come by way of the scheduler, the one host that the user named.
        client = dask.Client(
            address, timeout=_PATIENCE, direct_to_workers=False, set_as_default=False
        )
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`."
        ) from None
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        client.close()
        raise InputError(f"The cluster has no workers. Start some: dask worker {address}") from None
    return client


@contextmanager
def cluster_pool(address: str, snapshot: Snapshot, report: Report) -> Iterator[WorkerPool]:
    client = connect(address)
    # In this order: closing the client releases the threads that still wait on it.
    with ThreadPoolExecutor(_MOST_AT_ONCE) as waiters, client:
        yield _ClusterPool(client, waiters, snapshot, report)


class _ClusterPool:
    def __init__(self, client: Any, waiters: Executor, snapshot: Snapshot, report: Report) -> None:
        self._client, self._waiters, self._report = client, waiters, report
        self._snapshot = snapshot
        self._packed: Any = None

    def get_ready(self) -> None:
        """Its workers are running already."""

    def submit(self, job: SceneJob) -> list[Future[Played]]:
        if self._packed is None:
            # As a task, the film travels once, and comes back if its worker is lost.
            self._packed = self._client.submit(bytes, pack(self._snapshot, job.facts), pure=False)
        return [self._waiters.submit(self._run, part) for part in job.split()]

    def share(self, job: SceneJob) -> None:
        """Every segment is a job of its own already."""

    def _run(self, job: SceneJob) -> Played:
        from distributed import KilledWorker

        without_facts = replace(job, facts=Facts())
        task = self._client.submit(play_remotely, without_facts, self._packed, pure=False)
        try:
            played, files = task.result()
        except (KilledWorker, CancelledError, ConnectionError) as error:
            raise TokentripError(
                f"The cluster could not finish {job.name} ({type(error).__name__}). Check its "
                "scheduler and workers, then run again to go on from the finished scenes."
            ) from None
        task.release()
        for name, content in files.items():
            with replacing(job.folder / name) as scratch:
                scratch.write_bytes(content)
        self._report(job.name, SEGMENT_SECONDS if job.segments else 0)
        return Played.model_validate(played)
