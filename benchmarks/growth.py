"""The usual amount of work and ten times as much: scenes in a film, and prompts in a batch.

Both use drafts of a light scene with no voice and no model, so that the engine's own work shows.
"""

import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks.meter import Cost, run
from benchmarks.runs import print_head, timed
from benchmarks.targets import Target
from benchmarks.workload import TOKENTRIP

_SCENE = """\
from tokentrip.stage import TripScene


class Asked(TripScene):
    chapter = "air"

    def construct(self):
        self.open_chapter()
        self.start(self.label(self.fact("asked.prompt"), at=(960, 540)).enter())
        with self.say("line"):
            pass
        self.close_chapter()
"""
_OPTION = "\noptions:\n  prompt: {kind: text, default: 'Why?', help: The question.}\n"
_FLAGS = "--quality=draft", "--voice=none"
_TIMES = 10


def ten_times(scratch: Path, scenes: int, prompts: int) -> list[Target]:
    print_head()
    return [
        *_compare("scenes", scenes, lambda count: _film_of(count, scratch)),
        *_compare("prompts", prompts, lambda count: _batch_of(count, scratch)),
    ]


def _compare(things: str, usual: int, make: Callable[[int], Cost]) -> list[Target]:
    few, many, name = make(usual), make(_TIMES * usual), f"{_TIMES * usual} {things}, to {usual}"
    return [
        Target(f"{name}: CPU time", many.cpu, few.cpu, "s", _TIMES),
        Target(f"{name}: peak memory", many.together, few.together, "MB", _TIMES),
    ]


def _film_of(count: int, scratch: Path) -> Cost:
    film, out = _film(scratch / f"scenes-{count}", count), scratch / f"scenes-{count}-out"
    render = "render", "--film", film, "--out", out, *_FLAGS
    cost = timed(f"a film of {count} scenes", *render)
    timed("the same, with nothing changed", *render)
    shutil.rmtree(out)
    return cost


def _batch_of(count: int, scratch: Path) -> Cost:
    film, prompts = _film(scratch / f"prompts-{count}", 1), scratch / f"{count}.txt"
    prompts.write_text("".join(f"What comes after {n}?\n" for n in range(count)), "utf-8")
    out = scratch / f"prompts-{count}-out"
    return timed(f"a batch of {count}", "batch", prompts, "--film", film, "--out", out, *_FLAGS)


def _film(film: Path, scenes: int) -> Path:
    run(*TOKENTRIP, "init", "--blank", film)
    shutil.rmtree(film / "assets" / "lesson")
    for path in film.glob("scenes/*.py"):
        path.unlink()
    with (film / "film.yaml").open("a", encoding="utf-8") as file:
        file.write(_OPTION)
    files = {"assets/facts/asked.yaml": "asked.prompt: {option: prompt, unit: text}"}
    for number in range(scenes):
        files[f"scenes/s{number}_asked{number}.py"] = _SCENE
        files[f"assets/script/asked{number}.yaml"] = "say: {line: Here is the question.}"
    for name, text in files.items():
        (film / name).write_text(text, "utf-8")
    return film
