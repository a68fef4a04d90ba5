"""`make bench`. It prints Markdown tables, and wants an otherwise idle machine."""

import argparse
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.targets import Target, print_targets

PARTS = ("job", "edit", "drawing", "manim", "growth", "studio")


def main() -> None:
    from benchmarks import against_manim, against_release, growth, one_edit, studio, whole_job
    from benchmarks.workload import Workload

    given = _arguments()
    parts, targets = given.only or PARTS, list[Target]()
    scenes = [f"--scene={name}" for name in given.scene]
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    with TemporaryDirectory() as folder:
        scratch, workload = Path(folder), Workload(given.workload.resolve())
        out = (given.out or scratch / "out").resolve()
        if "job" in parts:
            voice = [f"--voice={given.voice}"] if given.voice else []
            targets += whole_job.first_and_later_runs(out, scratch, [*scenes, *voice])
            print()
        if "edit" in parts:
            targets += one_edit.against_release(workload.prepare(), scratch, scenes)
            print()
        if "drawing" in parts:
            targets += against_release.compare(workload.prepare(), scratch, given.scene)
            print()
        if "manim" in parts:
            targets += against_manim.compare(workload.prepare(), scratch, given.scene)
            print()
        if "growth" in parts:
            targets += growth.ten_times(scratch, *given.usual)
            print()
        if "studio" in parts:
            studio.waits(scratch, given.voice, given.scene)
    if targets:
        print_targets(targets)


def _arguments() -> argparse.Namespace:
    from benchmarks.workload import Workload

    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--only", action="append", choices=PARTS, help="Repeatable.")
    add("--scene", action="append", default=[], help="Repeatable. `job` and `edit` need fibre.")
    add("--voice", help="For `job` and `studio`, as `render` takes it.")
    add("--out", type=Path, help="Keep the film here. `job` needs a new folder.")
    add("--workload", type=Path, default=Workload().root, help="Where release 0.1's film is kept.")
    add("--usual", type=int, nargs=2, default=(24, 5), metavar=("SCENES", "PROMPTS"))
    given = parser.parse_args()
    parts = given.only or PARTS
    if "job" in parts and given.out and given.out.exists():
        parser.error(f"{given.out} exists, so a run there would not start from nothing")
    if given.scene and "fibre" not in given.scene and {"job", "edit"} & {*parts}:
        parser.error("`job` and `edit` reword the scene fibre, so add --scene fibre")
    return given


if __name__ == "__main__":
    main()
