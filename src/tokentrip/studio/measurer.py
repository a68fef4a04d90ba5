"""Runs the film's measurements in a process that keeps its models, and passes on each record."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import partial

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import TokentripError
from tokentrip.facts.record import Record
from tokentrip.narration.voice_kind import voice_kind
from tokentrip.output.locking import locked
from tokentrip.pipeline.job import FilmJob
from tokentrip.pipeline.measuring import Measuring
from tokentrip.pipeline.reviewing import remember_options
from tokentrip.studio import downloading
from tokentrip.studio.background import DIED, Loop, Worker, message_of
from tokentrip.studio.board import Board
from tokentrip.studio.speaking import Speaker

Records = Mapping[str, Record]


@dataclass(frozen=True, eq=False)
class Request:
    job: FilmJob
    #: The scripts to run, in order. With none, all of them.
    scripts: Sequence[str]


class _Superseded(TokentripError):
    """Nobody wants the rest of this request."""


class Measurer:
    """Works on the newest request. An older one is dropped when its running script ends."""

    def __init__(
        self, board: Board, speaker: Speaker, arrived: Callable[[Request, Records, bool], None]
    ) -> None:
        """`arrived` hears the records so far, and whether they are all that was asked for."""
        self._board, self._speaker, self._arrived = board, speaker, arrived
        self._worker = Worker(self._hear_text, draws=False)
        self._wanted: Request | None = None
        self._begun: Request | None = None
        self._done: Request | None = None
        self._status: dict[str, object] = {}
        self.loop = Loop(self._step)

    @property
    def is_working(self) -> bool:
        return self._wanted is not self._done

    def request(self, request: Request | None) -> None:
        self._wanted, self._status = request, {}
        self._post(state="working" if request else "idle")
        self.loop.wake()

    def close(self) -> None:
        self.loop.stop()
        self._worker.close()

    def _step(self) -> bool:
        if (request := self._wanted) is self._done or request is None:
            self._done = request
            return False
        self._begun = request
        try:
            with downloading.followed(request.job, self._speaker, self._board):
                self._measure(request)
            outcome = {"state": "done"}
        except BrokenExecutor:
            outcome = {"state": "failed", "problem": DIED}
        except Exception as error:
            outcome = {"state": "failed", "problem": message_of(error)}
        self._done = request
        if request is self._wanted:
            self._post(**outcome)
        return True

    def _measure(self, request: Request) -> None:
        job, tell = request.job, partial(self._tell, request)
        with locked(job.out, tell, partial(self._require_wanted, request)):
            measured = Measuring(
                Snapshot(job.film),
                job.options,
                job.out,
                tell,
                keep_timings=voice_kind(self._speaker.voice(job)) == "recorded",
                other_folders=[*job.other_cuts, *job.other_folders],
                process=self._worker,
                arrived=partial(self._pass_on, request, False),
            ).run(request.scripts)
            if review := job.film.declared.summary.review:
                remember_options(review, job.options, measured.facts, job.out)
        self._pass_on(request, True, {name: each.record for name, each in measured.records.items()})

    def _require_wanted(self, request: Request) -> None:
        if request is not self._wanted:
            raise _Superseded

    def _tell(self, request: Request, message: str) -> None:
        self._require_wanted(request)
        self._post(message=message)

    def _pass_on(self, request: Request, is_all: bool, records: Records) -> None:
        self._require_wanted(request)
        total = len(request.scripts or request.job.film.measurements)
        self._post(share=min(len(records) / max(total, 1), 1))
        self._arrived(request, records, is_all)

    def _hear_text(self, text: object) -> None:
        if self._begun is self._wanted:
            self._post(so_far=str(text))

    def _post(self, **news: object) -> None:
        self._status = self._status | news
        self._board.post("measuring", self._status)
