"""The same film, facts and takes, drawn by release 0.1 and by today's code.

Drawing is all that a worker does for a scene but encode it: with its checks, ledger and sheet.
Loading Python's modules, which a worker does once, counts for neither side.
"""

import json
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.meter import run
from benchmarks.picture import decibels
from benchmarks.targets import Target
from benchmarks.workload import Workload
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.workers import ENVIRONMENT

_LEAST_DECIBELS = 40
_HEAD = (
    "| scene | s | 0.1: drawing, CPU s | encoding | today: drawing, CPU s | encoding "
    "| drawing, today to 0.1 | least dB |"
)


class _Timing(NamedTuple):
    frames: int
    drawing: float
    encoding: float


class _Row(NamedTuple):
    release: _Timing
    today: _Timing
    decibels: float


def compare(workload: Workload, scratch: Path, names: Sequence[str]) -> list[Target]:
    names, rows = names or list(workload.takes), []
    print(_HEAD, "|---" * (_HEAD.count("|") - 1) + "|", sep="\n")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        done = pool.map(partial(_both, workload, scratch / "drawing"), names)
        for name, row in zip(names, done, strict=True):
            _print_row(name, row)
            rows.append(row)
    release, today = _total([row.release for row in rows]), _total([row.today for row in rows])
    least = min(row.decibels for row in rows)
    _print_row("all", _Row(release, today, least))
    error, allowed = (255 / 10 ** (each / 20) for each in (least, _LEAST_DECIBELS))
    return [
        Target("drawing, against 0.1's", today.drawing, release.drawing, "CPU s", 0.5),
        Target(
            f"the worst frame's error, against {_LEAST_DECIBELS} dB", error, allowed, "levels", 1
        ),
    ]


def _both(workload: Workload, scratch: Path, name: str) -> _Row:
    def timed(film: Path, folder: Path, environment: Mapping[str, str]) -> _Timing:
        script = sys.executable, Path(__file__).with_name("timed_scene.py")
        given = film, workload.release_out / "facts.json", workload.takes_file, name, folder
        _, told = run(*script, *given, env={**environment, **ENVIRONMENT})
        return _Timing(**json.loads(told.splitlines()[-1]))

    old, new = scratch / name / "release", scratch / name / "today"
    release = timed(workload.release_film, old, workload.release_environment)
    today = timed(workload.film, new, os.environ)
    if release.frames != today.frames:
        raise SystemExit(f"{name} had {release.frames} frames in 0.1, and has {today.frames}.")
    least = min(
        decibels(np.load(path)[..., :3], np.load(new / path.name)[..., :3])
        for path in old.glob("*.npy")
    )
    shutil.rmtree(scratch / name)
    return _Row(release, today, least)


def _total(timings: list[_Timing]) -> _Timing:
    return _Timing._make(map(sum, zip(*timings, strict=True)))


def _print_row(name: str, row: _Row) -> None:
    release, today, least = row
    times = " | ".join(f"{each:.1f}" for each in (*release[1:], *today[1:]))
    seconds, ratio = today.frames / Quality.HD.fps, today.drawing / release.drawing
    print(f"| {name} | {seconds:.0f} | {times} | {ratio:.2f} | {least:.0f} |", flush=True)
