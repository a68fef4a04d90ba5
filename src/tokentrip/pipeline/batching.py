"""Makes a film for each row of a list, and goes on past the rows that fail."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from tokentrip import processes
from tokentrip.errors import InputError, TokentripError
from tokentrip.facts.wording import text_shown
from tokentrip.files import digest
from tokentrip.film_folder import cut_suffix
from tokentrip.options import default_out
from tokentrip.output.layout import Layout
from tokentrip.pipeline.job import FilmJob, folders_of_other_cuts
from tokentrip.pipeline.prompt_list import Row
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.progress import Progress
from tokentrip.publishing.texts import clock

#: A film takes what it can from this many before it. Each of those has all that the rows share.
_LOOKING_BACK = 4


@dataclass
class Outcome:
    """How far one film has come."""

    row: Row
    out: Path
    summary: Sequence[str] = ()
    seconds: float | None = None
    error: str | None = None

    @property
    def is_done(self) -> bool:
        return self.seconds is not None and self.error is None


class Batch:
    """`pattern` has the options that all films share, and the parent of their folders."""

    def __init__(self, pattern: FilmJob, settings: RenderSettings, rows: Sequence[Row]) -> None:
        settings.validate(pattern.film)
        if "prompt" not in pattern.options.declared:
            raise InputError("A list gives each film its --prompt, and this film has none.")
        parent = pattern.out.root
        if parent.exists() and not parent.is_dir():
            raise InputError(f"{parent} is a file. Give --out a folder.")
        self.pattern, self.settings, self.rows = pattern, settings, rows
        self._outcomes: dict[Row, Outcome] = {}
        self._first_measured: list[Layout] = []
        answers: dict[str, set[str | None]] = defaultdict(set)
        for row in rows:
            answers[row.prompt].add(row.answer)
        for row in rows:
            name = _folder_name(row, has_rival=len(answers[row.prompt]) > 1)
            name += cut_suffix(pattern.film.cut_name)
            outcome = Outcome(row, parent / name, error=row.fault)
            self._outcomes.setdefault(_content(row), outcome)

    @property
    def outcomes(self) -> list[Outcome]:
        """One for each film. Rows that say the same share a film."""
        return list(self._outcomes.values())

    def run(self) -> None:
        """All measuring comes first, since drawing would load the machine and spoil timings."""
        self.pattern.tell_downloads(Progress(), self.pattern.voice(self.settings, Progress()))
        waiting = deque(each for each in self.outcomes if each.error is None)
        while waiting:
            self._measure_in_one_child(waiting)
        drawn: list[Layout] = []
        for outcome in self.outcomes:
            if outcome.error is None:
                with _attempting(outcome, "drawing" if self.settings.quality else "checking"):
                    self._draw(outcome, drawn[-_LOOKING_BACK:])
                drawn.append(Layout(outcome.out))

    def summary(self) -> str:
        lines: list[str] = []
        for row in self.rows:
            outcome = self._outcomes[_content(row)]
            lines.append(f"Row {row.number}: {text_shown(row.prompt, 'short')}")
            told = _told(outcome) if outcome.row is row else [f"Same as row {outcome.row.number}."]
            lines.extend(f"  {line}" for line in told)
        done = sum(each.is_done for each in self.outcomes)
        verb = "made" if self.settings.quality else "passed the checks"
        lines.append(f"{done} of {len(self.outcomes)} film(s) {verb}.")
        if failed := [str(each.row.number) for each in self.outcomes if each.error]:
            lines.append(f"Failed: row {', '.join(failed)}.")
        return "\n".join(lines)

    def _measure_in_one_child(self, waiting: deque[Outcome]) -> None:
        """Until the rows run out or the child dies, which costs only the row that it was on."""
        outcome = waiting[0]
        try:
            with processes.ending(processes.new_pool(1)) as child:
                while waiting:
                    outcome = waiting.popleft()
                    with _attempting(outcome, "measuring"):
                        self._measure(outcome, replace(self._job(outcome), measuring_process=child))
        except TokentripError as death:
            outcome.error = str(death)

    def _measure(self, outcome: Outcome, job: FilmJob) -> None:
        # Any one film has all the records that do not depend on the prompt.
        others = self._first_measured
        outcome.summary = job.summary(replace(job, other_folders=others).facts(Progress()))
        self._first_measured = others or [job.out]

    def _draw(self, outcome: Outcome, others: Sequence[Layout]) -> None:
        job = replace(self._job(outcome), remeasure=False, other_folders=others)
        if self.settings.quality:
            outcome.seconds = job.render(self.settings, Progress()).seconds
        else:
            clips = job.play(self.settings, Progress())
            outcome.seconds = clips.seconds
            job.require_no_faults(clips)

    def _job(self, outcome: Outcome) -> FilmJob:
        row = outcome.row
        columns = {"prompt": row.prompt} | ({"answer": row.answer} if row.answer else {})
        try:
            options = self.pattern.options.but(**columns)
        except InputError as error:
            raise InputError(f"The {str(error).removeprefix('--')}") from None
        out = Layout(outcome.out)
        cuts = folders_of_other_cuts(self.pattern.film, out)
        return replace(self.pattern, options=options, out=out, other_cuts=cuts)


def _content(row: Row) -> Row:
    return replace(row, number=0)


def _folder_name(row: Row, *, has_rival: bool) -> str:
    """The folder that `render` would use, unless the list gives the prompt several answers."""
    name = default_out(row.prompt).name
    return f"{name}-{digest(row.answer)[:8]}" if row.answer and has_rival else name


@contextmanager
def _attempting(outcome: Outcome, step: str) -> Iterator[None]:
    tell, row = Progress().tell, outcome.row
    tell(f"Row {row.number}, {step}: {text_shown(row.prompt, 'short')}")
    try:
        yield
    except BrokenExecutor:
        raise
    except Exception as error:  # Whatever one row trips over, the others still get their films.
        is_worded = isinstance(error, TokentripError | OSError)
        outcome.error = str(error) if is_worded else f"{type(error).__name__}: {error}"
        tell(f"Row {row.number} failed: {outcome.error}")


def _told(outcome: Outcome) -> list[str]:
    lines = list(outcome.summary)
    if outcome.seconds is not None:
        lines.append(f"{clock(outcome.seconds)} long, in {outcome.out}")
    if outcome.error is not None:
        lines += f"Error: {outcome.error}".splitlines()
    elif outcome.seconds is None:
        lines.append("Not finished. Run again to go on.")
    return lines
