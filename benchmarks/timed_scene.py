"""Renders one scene with whichever release Python finds, and prints what that took, as JSON.

Usage: python timed_scene.py FILM FACTS TAKES SCENE FOLDER

A frame of each second is kept in FOLDER as it was drawn. Only what release 0.1 has may be imported.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

import tokentrip
from tokentrip.facts.fact import Facts
from tokentrip.film_folder import Film
from tokentrip.narration.take import Take
from tokentrip.rendering.encoder import Encoder
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.quality import Quality

_spent = Counter[str]()


def _timed(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def timed(*arguments: Any) -> Any:
        start = time.process_time_ns()
        result = function(*arguments)
        _spent[name] += time.process_time_ns() - start
        return result

    return timed


def _watch_the_encoder(folder: Path) -> None:
    """Its time includes the conversion of colours."""
    write, save = _timed("encoding", Encoder.write), _timed("saving", np.save)

    def write_and_keep(encoder: Encoder, rgba: Any, changed: Any) -> None:
        if _spent["frames"] % Quality.HD.fps == 0:
            save(folder / f"{_spent['frames']:06}.npy", rgba)
        _spent["frames"] += 1
        write(encoder, rgba, changed)

    for name in ("__init__", "finish"):
        setattr(Encoder, name, _timed("encoding", getattr(Encoder, name)))
    Encoder.write = write_and_keep  # type: ignore[method-assign, assignment]


def main(film: str, facts: str, takes: str, name: str, folder: str) -> None:
    if (Path(tokentrip.__file__).parent / "rendering" / "performance.py").exists():
        play = import_module("tokentrip.rendering.performance").perform
    else:
        play = import_module("tokentrip.rendering.player").play_scene
    own = {line: Take(**take) for line, take in json.loads(Path(takes).read_bytes())[name].items()}
    job = SceneJob(Film(Path(film)), name, Facts.load(Path(facts)), own, Path(folder), Quality.HD)
    _watch_the_encoder(job.folder)
    _timed("all", play)(job)
    drawing = (_spent["all"] - _spent["encoding"] - _spent["saving"]) / 1e9
    figures = {"frames": _spent["frames"], "drawing": drawing, "encoding": _spent["encoding"] / 1e9}
    print(json.dumps(figures), file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
