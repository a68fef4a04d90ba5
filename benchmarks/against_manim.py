"""The same scene classes, drawn by plain `manim render` and by our renderer.

Props need our camera, so plain Manim draws them with our kernels and caches too. It adds each
scene's voice, and our side the checks, the ledger and the contact sheet. Sizes are the picture's.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks import picture
from benchmarks.meter import Cost, metered, run
from benchmarks.targets import Target
from benchmarks.workload import Workload
from tokentrip import processes
from tokentrip.film_folder import Film
from tokentrip.mp4_file import open_mp4
from tokentrip.rendering import encoder, workers
from tokentrip.rendering.job import CLIP, SceneJob
from tokentrip.rendering.joining import join_segments
from tokentrip.rendering.quality import Quality

_HEAD = (
    "| renderer | workers | encoder's settings | wall s | CPU s | file MB | largest process MB "
    "| wall, times ours | CPU, times ours |"
)


class _Side(NamedTuple):
    cost: Cost
    megabytes: float


def compare(workload: Workload, scratch: Path, names: Sequence[str]) -> list[Target]:
    film, facts, takes = Film(workload.film), workload.facts, workload.takes
    jobs = [
        SceneJob(film, name, facts, takes[name], scratch / "ours" / name, Quality.HD)
        for name in names or film.scenes
    ]
    jobs.sort(key=lambda job: -sum(take.seconds for take in job.takes.values()))
    count = min(os.cpu_count() or 1, len(jobs))
    print(_HEAD, "|---" * (_HEAD.count("|") - 1) + "|", sep="\n")
    ours = _ours(jobs, count)
    _print_row(f"ours | {count} | ours", ours, ours)
    settings = [f"--encoder-option={name}={value}" for name, value in encoder.OPTIONS.items()]
    settings.append("--encoder-option=threads=1")
    alike = _plain(jobs, count, settings, workload, scratch / "alike")
    _print_row(f"Manim's | {count} | ours", alike, ours)
    defaults = _plain(jobs, 1, [], workload, scratch / "defaults")
    _print_row("Manim's | 1 | Manim's", defaults, ours)
    _print_likeness(jobs, count)
    return [Target("against Manim's defaults", ours.cost.cpu, defaults.cost.cpu, "CPU s", 0.2)]


def _ours(jobs: list[SceneJob], count: int) -> _Side:
    with (
        metered() as cost,
        processes.ending(processes.new_pool(count, workers.ENVIRONMENT)) as pool,
    ):
        list(pool.map(_work, jobs))
    return _Side(cost, _megabytes(job.folder / CLIP for job in jobs))


def _work(job: SceneJob) -> None:
    join_segments(job.folder, workers.work(job).fps)


def _plain(
    jobs: list[SceneJob], count: int, settings: list[str], workload: Workload, media: Path
) -> _Side:
    """One `manim render` for each scene, so many at a time."""
    command = sys.executable, "-m", "manim", "render", "--resolution", "1920,1080", "--fps", 30
    environment = os.environ | workers.ENVIRONMENT | {"TOKENTRIP_OUT": str(workload.out)}

    def render(job: SceneJob) -> None:
        options = "--silent", "--progress_bar", "none", "--media_dir", media / job.name
        run(*command, *options, *settings, job.file, env=environment)

    with metered() as cost, ThreadPoolExecutor(count) as pool:
        list(pool.map(render, jobs))
    return _Side(cost, _megabytes(media.glob("*/videos/*/*/*.mp4")))


def _megabytes(videos: Iterable[Path]) -> float:
    size = 0
    for path in videos:
        with open_mp4(path) as video:
            size += sum(packet.size for packet in video.demux(video=0))
    return size / 1e6


def _print_row(conditions: str, side: _Side, ours: _Side) -> None:
    cost = side.cost
    figures = " | ".join(f"{each:.1f}" for each in (cost.wall, cost.cpu, side.megabytes))
    times = f"{cost.wall / ours.cost.wall:.1f} | {cost.cpu / ours.cost.cpu:.1f}"
    print(f"| {conditions} | {figures} | {cost.largest:.0f} | {times} |", flush=True)


def _print_likeness(jobs: list[SceneJob], count: int) -> None:
    with processes.ending(processes.new_pool(count, workers.ENVIRONMENT)) as pool:
        samples = list(pool.map(picture.sample, jobs))
    drawn = min(each for sample in samples for each in sample.drawn)
    encoded = min(each for sample in samples for each in sample.encoded)
    print(
        f"\nAgainst a frame painted from nothing, ours has at least {drawn:.0f} dB as drawn, "
        f"and {encoded:.0f} dB in luma once encoded."
    )
