"""What the studio asks its drawing workers to do. Only they pay for loading Manim."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tokentrip.narration.timeline import Timeline
from tokentrip.rendering.job import SceneJob

if TYPE_CHECKING:
    from tokentrip.studio.playhead import Frame, Playhead

_standing: "dict[str, Playhead]" = {}


@dataclass(frozen=True)
class Outline:
    """What running a scene's clock tells, with nothing drawn."""

    timeline: Timeline
    #: Each label's id, by a text that it gave.
    labels: dict[str, str]
    pages_read: list[str]


def frame(version: str, number: int, job: SceneJob | None) -> "Frame | None":
    """A job is large, so it is sent only after None has said that this version is not here."""
    from tokentrip.studio.playhead import Playhead

    if version not in _standing:
        if job is None:
            return None
        _put_away()
        _standing[version] = Playhead(job)
    return _standing[version].frame(number)


def outline(job: SceneJob) -> Outline:
    from tokentrip.rendering.scene_file import load_scene, playing, run_scene

    _put_away()
    with playing(job):
        scene, inputs = load_scene(job, lambda: None)
        run_scene(scene)
    return Outline(scene.timeline, inputs.script.labels, list(inputs.script.pages))


def chapters(job: SceneJob, names: list[str]) -> dict[str, str]:
    """Of the scenes of this job's film. It sets each one up, and plays none."""
    from tokentrip.rendering.scene_file import load_scene, playing

    found = {}
    with playing(job):
        for name in names:
            with suppress(Exception):  # playing the scene reports it
                scene, _ = load_scene(replace(job, name=name), lambda: None)
                scene.setup()
                found[name] = scene.timeline.chapter
    return found


def label_times(job: SceneJob) -> dict[str, float]:
    """For each label that is seen, a second at which it is as plain as it gets."""
    from tokentrip.rendering.scene_file import load_scene, playing, run_scene

    best: dict[str, tuple[float, float]] = {}
    passed = 0

    def on_frame() -> None:
        nonlocal passed
        if passed % job.fps == 0:
            for each in scene.stage_camera.lay_out(scene.mobjects).pen.texts:
                label = inputs.script.labels.get(each.text)
                if label and each.opacity > best.get(label, (0, 0))[0]:
                    best[label] = each.opacity, passed / job.fps
        passed += 1

    with playing(job):
        scene, inputs = load_scene(job, on_frame)
        run_scene(scene)
    return {label: time for label, (_, time) in best.items()}


def _put_away() -> None:
    """Manim's settings are global, so a process plays one scene at a time."""
    while _standing:
        _standing.popitem()[1].close()
