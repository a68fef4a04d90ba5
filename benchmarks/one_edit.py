"""A finished 1080p film after one edited sentence, in release 0.1 and today."""

import shutil
from pathlib import Path

from benchmarks.meter import run
from benchmarks.runs import print_head, reword, timed
from benchmarks.targets import Target
from benchmarks.workload import TOKENTRIP, Workload

#: In the scene `fibre`. After an edit to its first sentence, none of it can be kept.
_EDITS = {"first": (" travels ", " moves "), "last": ("Remember that", "Remember this")}


def against_release(workload: Workload, scratch: Path, flags: list[str]) -> list[Target]:
    sides = {
        "0.1": (workload.release_film, workload.release_out, workload.release_environment),
        "today": (workload.film, workload.out, None),
    }
    seconds = {}
    print_head()
    for side, (*folders, environment) in sides.items():
        film, out = (shutil.copytree(each, scratch / side / each.name) for each in folders)
        render = "render", "--film", film, "--out", out, *flags
        run(*TOKENTRIP, *render, env=environment)
        for which, edit in _EDITS.items():
            reword(film / "assets" / "script" / "fibre.yaml", *edit)
            name = f"{side}, after editing a scene's {which} sentence"
            seconds[side, which] = timed(name, *render, env=environment).wall
        shutil.rmtree(scratch / side)
    return [
        Target(f"an edited {n} sentence, to 0.1", seconds["today", n], seconds["0.1", n], "s", 0.5)
        for n in _EDITS
    ]
