"""Our renderer draws the frames that Manim's own does."""

import math

import numpy as np
import pytest
from workshop import frames

from tokentrip.rendering import player, scene_file
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.scene_file import scene_class
from tokentrip.stage.scene_inputs import SceneInputs

LAMP = """\
class Lamp(Prop):
    def paint(self, pen):
        pen.glow(0, 0, 90, theme.ANSWER)
        face = linear((-60, -40), (60, 40), theme.MODEL, theme.NETWORK)
        pen.draw(Shape().rect(-60, -40, 120, 80, 14), face, theme.TEXT, 5)
"""
SCENES = {
    "props": """\
        still, moving = Lamp(500, 400), Lamp(700, 420)
        self.add(still, moving, Label(self.fact("chat.prompt"), 900, 700))
        self.wait(0.4)
        self.play(moving.to(0.6, x=420, angle=1.0), self.spark.go((900, 680), 0.6))
        self.start(moving.to(0.8, y=600))
        self.wait(0.3)
        moving.add(Lamp(150, 0))
        still.z_index = 5
        self.play(still.leave(0.5))
        self.play(self.view.to(0.6, x=700, y=600, zoom=1.7))
        self.wait(0.3)
        """,
    "mobjects": """\
        count = ValueTracker(1)
        row = always_redraw(
            lambda: VGroup(*(Dot(RIGHT * n / 2, 0.2) for n in range(int(count.get_value()))))
        )
        self.add(Lamp(500, 400), row)
        self.wait(0.3)
        self.play(count.animate.set_value(7), run_time=0.8)
        self.play(self.view.to(0.6, x=1200, zoom=1.5))
        self.remove(row, count)
        self.wait(0.4)
        """,
}


def decibels(first, second):
    error = np.mean((first[..., :3].astype(float) - second[..., :3]) ** 2)
    return 10 * math.log10(255**2 / max(error, 1e-9))


def by_manim(job, tmp_path):
    """The frames that Manim's own renderer hands to its writer."""
    from manim import tempconfig

    drawn = []
    with scene_file.playing(job), tempconfig({"media_dir": str(tmp_path), "dry_run": True}):
        scene = scene_class(job.file)(SceneInputs(job.film, job.facts, job.takes.get))
        assert type(scene.renderer).__module__.startswith("manim.")
        scene.renderer.add_frame = lambda frame, count=1: drawn.extend([frame.copy()] * count)
        scene.render()
    return drawn


def by_us(job):
    drawn = []

    class Watched(player.ScenePlayer):
        def frame(self):
            super().frame()
            drawn.append(self.camera.pixel_array.copy())

    job.folder.mkdir(parents=True)
    with scene_file.playing(job):
        Watched(job, lambda seconds: None).run()
    return drawn


@pytest.mark.parametrize("name", SCENES)
def test_every_frame_is_manims_own(workshop, name, tmp_path):
    workshop.scene(name, SCENES[name], above=LAMP)
    job = workshop.job(name, Quality.DRAFT)
    theirs, ours = by_manim(job, tmp_path), by_us(job)
    assert len(ours) == len(theirs) > 30
    assert min(map(decibels, theirs, ours)) > 55
    assert decibels(theirs[3], theirs[14]) < 40, "the scene hardly moves, so this shows nothing"
    (encoded,) = job.folder.glob("segment-*.mp4")
    assert min(map(decibels, theirs, frames(encoded))) > 36
