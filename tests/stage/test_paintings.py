"""A prop is painted again when, and only when, something that it read has changed."""

import pytest

from tokentrip.rendering import scene_file
from tokentrip.rendering.quality import Quality
from tokentrip.stage.camera import StageCamera

PROPS = """\
from tokentrip.stage import Tween

class Dot(Prop):
    def __init__(self, size=lambda pen: 20):
        super().__init__(600, 400)
        self.size, self.lit, self.width, self.painted = size, 0.0, 10.0, 0

    def paint(self, pen):
        self.painted += 1
        pen.draw(Shape().circle(0, 0, self.size(pen)), theme.TEXT)

class Dragging(Tween):
    def interpolate(self, alpha):
        super().interpolate(alpha)
        self.prop.width = 10 + alpha
"""
#: What the follower reads, and what then changes it.
CAUSES = {
    "dial": ("leader.lit", "self.play(leader.to(1, lit=9.0))"),
    "late dial": ("leader.lit", "self.play(leader.to(0.5, delay=0.4, lit=9.0))"),
    "dial of its class": ("leader.width", "self.play(leader.to(1, width=90.0))"),
    "view": ("9", "self.play(self.view.to(1, zoom=2.0))"),
    "pen's time": ("pen.time", "self.wait(1)"),
    "scene's time": ("self.frame_time", "self.wait(1)"),
    "manim's time": ("self.time", "self.wait(1)"),
    "scene's code": ("leader.lit", "for _ in range(6): leader.lit += 1; self.wait(0.2)"),
    "own tween": ("leader.width", "self.play(Dragging(leader, {'lit': 1.0}, 1, lambda t: t))"),
    "tracker": ("count.get_value()", "self.play(count.animate.set_value(9))"),
    "updater": (
        "leader.lit",
        "leader.add_updater(lambda each, dt: setattr(each, 'lit', each.lit + dt)); self.wait(1)",
    ),
}


def played(workshop, reading, action):
    """The scene, and the follower's marks in each frame, which are those of a new painting."""
    body = f"""\
        leader, count = Dot(), ValueTracker(1)
        self.follower, self.bystander = Dot(lambda pen: 5 + {reading}), Dot().pin()
        self.add(leader, self.follower, self.bystander)
        {action}
        """
    workshop.scene("dots", body, above=PROPS)
    job, seen = workshop.job("dots", Quality.DRAFT), []

    def on_frame():
        afresh.view, afresh.time = scene.view, scene.stage_camera.time
        kept = dict(scene.stage_camera.lay_out(scene.mobjects).layers)[scene.follower]
        assert kept == afresh.lay_out([scene.follower]).layers[0][1]
        seen.append(repr(kept))

    with scene_file.playing(job):
        scene, _ = scene_file.load_scene(job, on_frame)
        afresh = StageCamera()
        scene_file.run_scene(scene)
    return scene, seen


@pytest.mark.parametrize("cause", CAUSES)
def test_a_prop_follows_what_it_reads(workshop, cause):
    _, seen = played(workshop, *CAUSES[cause])
    assert len(set(seen)) > 4


def test_a_prop_that_reads_nothing_new_is_not_painted_again(workshop):
    scene, seen = played(workshop, *CAUSES["dial"])
    assert scene.bystander.painted <= 3 < len(seen) // 4
