"""What a user waits for: the default film from nothing, and each kind of run after it."""

import shutil
from pathlib import Path

from benchmarks.meter import run
from benchmarks.runs import length, print_head, reword, timed
from benchmarks.targets import Target
from benchmarks.workload import TOKENTRIP

#: What an upload limit of 100 MB leaves for a second of the whole film.
_BYTES_A_SECOND = 100e6 / 840


def first_and_later_runs(out: Path, scratch: Path, flags: list[str]) -> list[Target]:
    film, later = scratch / "film", scratch / "later"
    run(*TOKENTRIP, "init", film)
    render = "render", "--film", film, *flags, "--out"
    print_head()
    whole = timed("from nothing, 1080p30", *render, out)
    seconds, size, folder = length(out), _megabytes(out / "tour.mp4"), _megabytes(*out.rglob("*"))
    again = timed("again, with nothing changed", *render, out)
    slides = timed("`slides`", "slides", out, "--out", scratch / "slides")
    timed("`export`", "export", out, "--out", scratch / "edit")
    for made in ("slides", "edit"):
        shutil.rmtree(scratch / made)
    shutil.copytree(out, later)
    reword(film / "assets" / "script" / "fibre.yaml", "That's ", "That is ")
    timed("after editing one sentence", *render, later)
    limit = min(100, round(seconds * _BYTES_A_SECOND / 1e6, 1))
    timed(f"`--max-size {limit}MB`, once drawn", *render, later, f"--max-size={limit}MB")
    fitted = _megabytes(later / "tour.mp4")
    timed("a draft, once measured and spoken", *render, later, "--quality=draft")
    shutil.rmtree(later)
    print(f"\nThe film lasts {seconds:.0f} s: {size:.0f} MB, or {size * 8 / seconds:.1f} Mbit/s.")
    return [
        Target("the whole job, to the film's length", whole.wall, seconds, "s", 0.8),
        Target("its peak memory, to 4 GB", whole.together, 4000, "MB", 1),
        Target("nothing changed, to the whole job", again.wall, whole.wall, "s", 0.01),
        Target("`slides`, to the whole job", slides.wall, whole.wall, "s", 0.1),
        Target("the folder with its cache, to its film", folder, size, "MB", 2.2),
        Target("the film with `--max-size`, to that size", fitted, limit, "MB", 1),
    ]


def _megabytes(*paths: Path) -> float:
    return sum(path.stat().st_size for path in paths if path.is_file()) / 1e6
