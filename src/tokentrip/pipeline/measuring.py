"""Runs the measurement scripts whose saved records no longer hold, and builds the facts."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tokentrip import processes
from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import FilmError, InputError, TokentripError
from tokentrip.facts.fact import Facts
from tokentrip.facts.record import Record
from tokentrip.options import Options
from tokentrip.output.layout import FACTS, Layout, record_file
from tokentrip.pipeline import machine_load
from tokentrip.pipeline.record_cache import RecordCache, SavedRecord
from tokentrip.pipeline.scripts import run_script, script_inputs
from tokentrip.progress import Tell

_MOST_TRIES = 3


@dataclass(frozen=True)
class Measured:
    facts: Facts
    #: By script. Each lies in the output folder, or in its `cache/pending/`.
    records: dict[str, SavedRecord]
    facts_file: Path

    @property
    def files(self) -> dict[str, Path]:
        """Where each is now, by the name that it has in a finished folder."""
        records = {record_file(name): saved.path for name, saved in self.records.items()}
        return {FACTS: self.facts_file, **records}


class _NotMeasured(TokentripError):
    """A script that `--only` left out has no record that still holds."""


class Unexpected(TokentripError):
    """A fact came out other than it was expected to."""


@dataclass
class Measuring:
    snapshot: Snapshot
    options: Options
    out: Layout
    tell: Tell
    remeasure: bool = False
    #: Whether a host that an option names is asked again, though its answer is saved.
    ask_hosts: bool = False
    #: Whether saved timings stay even if the machine was busy: a person's recordings say them.
    keep_timings: bool = False
    other_folders: Sequence[Layout] = ()
    #: Where the scripts run. With none, in a process that ends before drawing needs its memory.
    process: Executor | None = None
    #: Values by fact. At the first record that gives another, the run stops with `Unexpected`.
    expected: Mapping[str, Any] = field(default_factory=dict)
    #: The scripts that this run, or the one that it is a copy of, has measured afresh.
    fresh: set[str] = field(default_factory=set)
    #: Hears the records so far, each time before a script runs.
    arrived: Callable[[dict[str, Record]], None] = lambda records: None
    _records: dict[str, SavedRecord] = field(default_factory=dict, init=False)
    _forced: Sequence[str] = field(default=(), init=False)
    #: The timings and hosts' answers that are from an earlier run.
    _reused: list[str] = field(default_factory=list, init=False)

    def run(self, only: Sequence[str] = ()) -> Measured:
        """A script in `only` also brings the ones whose records it reads."""
        film = self.snapshot.film
        catalogue, wanted = film.catalogue(), self._in_order(only)
        self._forced = wanted if self.remeasure else ()
        given = self.process
        with nullcontext(given) if given else processes.ending(processes.new_pool(1)) as process:
            for name in wanted:
                self._record(name, process)
        self._add_other_saved_records()
        self._tell_age()
        facts = catalogue.build(self._so_far, self.options)
        return Measured(facts, self._records, self._save(facts))

    @property
    def _so_far(self) -> dict[str, Record]:
        return {name: saved.record for name, saved in self._records.items()}

    def _add_other_saved_records(self) -> None:
        """After `--only`, the facts also come from whichever other records still hold."""
        for name in self.snapshot.film.measurements:
            with suppress(_NotMeasured):
                self._record(name, process=None)

    def _in_order(self, only: Sequence[str]) -> list[str]:
        film = self.snapshot.film
        known, first = list(film.measurements), film.declared.measurements.first
        for name in only:
            if name not in known:
                choices = ", ".join(known)
                raise InputError(f"There is no measurement `{name}`. Choose from: {choices}.")
        return list(only) or sorted(known, key=lambda name: name not in first)

    def _record(self, name: str, process: Executor | None) -> Record:
        """With no process, only a saved record will do."""
        film = self.snapshot.film
        if name not in film.measurements:
            raise FilmError(
                f"A script reads the record `{name}`, but {film.root} has no such script."
            )
        if name not in self._records:
            if process is None and not self.out.newest(record_file(name)).exists():
                raise _NotMeasured
            inputs = script_inputs(film, name, self.options, lambda n: self._record(n, process))
            cache = RecordCache(name, inputs, self.options, self.snapshot, self.out)
            saved = cache.find_or_import(self.other_folders)
            if process and (saved is None or self._is_wanted_afresh(name, cache, saved.record)):
                saved = self._measure(name, inputs, cache, process)
            elif saved is None:
                raise _NotMeasured
            elif cache.is_unrepeatable and name not in self.fresh:
                self._reused.append(name)
            self._records[name] = saved
            self._check_expected()
        return self._records[name].record

    def _check_expected(self) -> None:
        if self.expected:
            facts = self.snapshot.film.catalogue().build(self._so_far, self.options)
            if any(facts[n].value != value for n, value in self.expected.items() if n in facts):
                raise Unexpected
            self.expected = {n: value for n, value in self.expected.items() if n not in facts}

    def _is_wanted_afresh(self, name: str, cache: RecordCache, record: Record) -> bool:
        if name in self.fresh:
            return False
        if name in self._forced or (self.ask_hosts and cache.asks_a_host):
            return True
        is_read_aloud = self.keep_timings or self.out.reading_script_note.exists()
        return not is_read_aloud and self._can_be_timed_better(name, record)

    def _measure(
        self, name: str, inputs: dict[str, Any], cache: RecordCache, process: Executor
    ) -> SavedRecord:
        film = self.snapshot.film
        self.arrived(self._so_far)
        for tries in range(1, _MOST_TRIES + 1):
            self.tell(f"Measuring {name}")
            record, reads = process.submit(run_script, film, name, inputs, self.options).result()
            if tries == _MOST_TRIES or not self._can_be_timed_better(name, record):
                break
        self.fresh.add(name)
        return cache.save(record, reads, self.tell)

    def _can_be_timed_better(self, name: str, record: Record) -> bool:
        """A host may charge for each request, so it is never asked again unbidden."""
        was_busy = (record.load or 0) > machine_load.BUSY
        if not was_busy or record.made_with or not machine_load.is_quiet():
            return False
        self.tell(f"Other programs used {record.load:.0%} of the processor while {name} was timed.")
        return True

    def _tell_age(self) -> None:
        if self._reused:
            oldest = min(self._records[name].record.created for name in self._reused)
            self.tell(
                f"Keeping the timings of {', '.join(self._reused)}, taken {_ago(oldest)}. "
                "--remeasure takes fresh ones."
            )

    def _save(self, facts: Facts) -> Path:
        """Returns the newest `facts.json`. The finished film's own is not kept twice."""
        facts.save(place := self.out.place_for(FACTS))
        published, paths = self.out.root / FACTS, [each.path for each in self._records.values()]
        waits = any(path.is_relative_to(self.out.pending) for path in paths)
        if waits or place == published or not published.is_file():
            return place
        if published.read_bytes() == place.read_bytes():
            place.unlink()
        return self.out.newest(FACTS)


def _ago(created: str) -> str:
    try:
        seconds = (datetime.now(UTC) - datetime.fromisoformat(created)).total_seconds()
    except (ValueError, TypeError):
        return "at an unknown time"
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // length)) > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "under a minute ago"
