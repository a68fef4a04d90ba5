"""Sets Manim and Python up for one scene, and loads it from its file."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from manim import tempconfig

from tokentrip.cuts import SHORT_SIDE
from tokentrip.errors import FilmError
from tokentrip.film_code import blaming, load_module, running
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.renderer import FrameRenderer
from tokentrip.stage import theme
from tokentrip.stage.scene import TripScene
from tokentrip.stage.scene_inputs import SceneInputs
from tokentrip.stage.text_guard import no_typed_text

_MANIM_UNITS = 8  # along the frame's shorter side


class StopPlaying(BaseException):
    """No later frame is wanted. A scene's own `except Exception` must not catch this."""


@contextmanager
def playing(job: SceneJob) -> Iterator[None]:
    frame = job.film.declared.frame
    width, height = job.size
    settings = {
        "pixel_width": width,
        "pixel_height": height,
        "frame_width": _MANIM_UNITS * frame[0] / SHORT_SIDE,
        "frame_height": _MANIM_UNITS * frame[1] / SHORT_SIDE,
        "frame_rate": job.fps,
        "progress_bar": "none",
        "verbosity": "ERROR",
    }
    theme.use(job.palette, job.film)
    usual = gc.get_threshold()
    # A frame makes thousands of tuples and no cycles, and each would bring a collection nearer.
    gc.set_threshold(500_000)
    _exempt_libraries()
    try:
        with running(job.film, job.file), blaming(job.file), tempconfig(settings), no_typed_text():
            yield
    finally:
        gc.set_threshold(*usual)
        gc.collect()


@cache
def _exempt_libraries() -> None:
    """From every later collection. Only once, or it would exempt the scene before this one too."""
    gc.freeze()


def load_scene(job: SceneJob, on_frame: Callable[[], None]) -> tuple[TripScene, SceneInputs]:
    """Call it while `playing`. The scene calls `on_frame` once it stands as each frame shows it."""
    inputs = SceneInputs(job.film, job.facts, lambda line: job.takes[line.id])
    return scene_class(job.file)(inputs, renderer=FrameRenderer(on_frame)), inputs


def scene_class(file: Path) -> type[TripScene]:
    module = load_module(file)
    found = [
        each
        for each in vars(module).values()
        if isinstance(each, type)
        and issubclass(each, TripScene)
        and each.__module__ == module.__name__
    ]
    if len(found) != 1:
        raise FilmError(f"a scene file holds one TripScene class, and this has {len(found)}.")
    return found[0]


def run_scene(scene: TripScene) -> None:
    try:
        scene.setup()
        scene.construct()
        scene.tear_down()
    except StopPlaying:
        pass
