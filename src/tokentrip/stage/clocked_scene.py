"""A Manim scene on one clock, counted in whole frames, in which animations may overlap."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from manim import Animation, Mobject, Scene, Wait, config
from manim.animation.animation import prepare_animation

from tokentrip.stage.camera import StageCamera, View
from tokentrip.stage.prop import Prop, Tween


@dataclass
class _Running:
    animation: Animation
    start: float
    begun: bool = False

    @property
    def end(self) -> float:
        return self.start + self.animation.run_time


class ClockedScene(Scene):
    def __init__(self, **settings: Any) -> None:
        # Manim's cache cannot see facts or overlapping animations, and drops sound on a hit.
        config.disable_caching = True
        config.notify_outdated_version = False  # it would ask a host that the user did not name
        super().__init__(camera_class=StageCamera, **settings)
        assert isinstance(self.renderer.camera, StageCamera)
        self.stage_camera = self.renderer.camera
        #: Seconds since the scene began. Frames are rounded from it, so errors never add up.
        self.now = 0.0
        self.frames_played = 0
        #: While this is set, time passes and animations run, but the film gets no frames.
        self.is_skipping = False
        self._skipped = 0.0
        self._running: list[_Running] = []

    @property
    def view(self) -> View:
        return self.stage_camera.view

    @property
    def time(self) -> float:
        self.stage_camera.paintings.note_clock()
        return super().time

    @property
    def film_time(self) -> float:
        """`now`, less what was skipped."""
        return self.now - self._skipped

    @property
    def frame_time(self) -> float:
        """What `now` is in the frame that is being drawn."""
        return self.stage_camera.time + self._skipped

    def start(self, *animations: Any, lag: float = 0) -> float:
        """Set animations going, each `lag` after the last, and return when they will end."""
        end = self.now
        for index, each in enumerate(map(prepare_animation, animations)):
            delay = each.delay if isinstance(each, Tween) else 0
            self._running.append(_Running(each, self.now + delay + index * lag))
            if isinstance(each, Tween):
                each.start_time = self._running[-1].start
            end = max(end, self._running[-1].end)
        self._advance(self.now, 0)
        return end

    def play(self, *animations: Any, lag: float = 0, **settings: Any) -> None:
        """Start animations and wait for them. Settings such as `run_time` apply to each."""
        self.wait_till(self.start(*self.compile_animations(*animations, **settings), lag=lag))

    def wait(self, duration: float = 1, *_: Any, **__: Any) -> None:
        self.wait_till(self.now + duration)

    def settle(self) -> None:
        """Wait until everything that was started has ended."""
        self.wait_till(max((each.end for each in self._running), default=self.now))

    def wait_till(self, time: float) -> None:
        if time <= self.now:
            return
        if self.is_skipping:
            self._skipped += time - self.now
        frames = round((time - self._skipped) * config.frame_rate) - self.frames_played
        if frames > 0 and not self.is_skipping:
            # Manim rounds a play up to whole frames; half a frame less leaves no doubt.
            self._expect_changes()
            try:
                super().play(Wait(max(frames - 0.5, 1) / config.frame_rate, frozen_frame=False))
            finally:
                self.stage_camera.paintings.expect(None)
            self.frames_played += frames
        self.now = time
        self._advance(time, 0)

    def update_to_time(self, t: float) -> None:
        time = (self.frames_played + round(t * config.frame_rate)) / config.frame_rate
        step = time - self.stage_camera.time
        self.stage_camera.time = time
        if self._advance(time + self._skipped, step):
            self._expect_changes()
        self.update_mobjects(step)
        self.update_self(step)
        self.moving_mobjects = list(self.mobjects)

    def _expect_changes(self) -> None:
        """Tell the camera which dials may turn, if nothing else can happen."""
        begun = [each.animation for each in self._running if each.begun]
        tweens = [each for each in begun if isinstance(each, Tween) and each.only_turns_dials]
        dials = [(each.prop, name) for each in tweens for name in each.ends]
        is_known = len(tweens) == len(begun) and not self.updaters
        is_known = is_known and not any(each.get_family_updaters() for each in self.mobjects)
        self.stage_camera.paintings.expect(dials if is_known else None)

    def _advance(self, time: float, step: float) -> bool:
        """Whether an animation began or ended."""
        is_eventful = False
        for each in sorted(self._running, key=lambda each: each.start):
            animation = each.animation
            if time < each.start - 1e-9:
                continue
            if not each.begun:
                if not isinstance(animation.mobject, View) and not animation.is_remover():
                    self.add_mobjects_from_animations([animation])
                self._begin(animation)
                each.begun = is_eventful = True
            if time >= each.end - 1e-9:
                animation.finish()
                animation.clean_up_from_scene(self)
                self._running.remove(each)
                is_eventful = True
            else:
                animation.update_mobjects(step)
                animation.interpolate(max(time - each.start, 0) / animation.run_time)
        return is_eventful

    def _begin(self, animation: Animation) -> None:
        """Manim introduces an animation to its scene only for those that it is about to play."""
        playing, moving = self.animations, (self.moving_mobjects, self.static_mobjects)
        self.animations = [animation]
        self.begin_animations()
        self.animations, (self.moving_mobjects, self.static_mobjects) = playing, moving

    def add_mobjects_from_animations(self, animations: list[Animation]) -> None:
        super().add_mobjects_from_animations([a for a in animations if not isinstance(a, Wait)])

    def remove(self, *mobjects: Mobject) -> Any:
        """Take a child out of its prop, where Manim would break the prop up."""
        for parent in self.get_mobject_family_members():
            if isinstance(parent, Prop):
                parent.remove(*mobjects)
        return super().remove(*mobjects)

    def get_moving_and_static_mobjects(
        self, animations: Iterable[Animation]
    ) -> tuple[list[Mobject], list[Mobject]]:
        return list(self.mobjects), []
