"""Watches a scene's frames: which facts are on screen when, and what is wrong with the picture."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tokentrip.narration.timeline import Appearance, Fault, Timeline
from tokentrip.narration.words import Mention
from tokentrip.rendering.exposure import Exposure
from tokentrip.rendering.image_difference import changed_share
from tokentrip.rendering.sightings import Sightings
from tokentrip.stage import theme
from tokentrip.stage.camera import Shot, StageCamera, View
from tokentrip.stage.layout_check import LayoutCheck
from tokentrip.stage.legibility_check import LegibilityCheck
from tokentrip.stage.marks import without_text

#: The checks look this often in every quality, so that all come to the same verdict.
LOOKS_PER_SECOND = 5
_LONGEST_FREEZE = 5.0
_LEAST_MOVEMENT = 0.001  # of the picture's area
_SYNC_SLACK = 0.4


class FrameChecks:
    def __init__(self, view: View, fps: int) -> None:
        self._fps = fps
        self._camera = StageCamera(pixel_width=theme.WIDTH // 4, pixel_height=theme.HEIGHT // 4)
        self._camera.view = view
        self._layout = LayoutCheck()
        self._legibility = LegibilityCheck()
        self._sightings = Sightings(fps)
        self._appearances: list[Appearance] = []
        self._faults: list[Fault] = []
        self._held: tuple[float, NDArray[np.uint8]] | None = None

    def small_picture(self, shot: Shot) -> NDArray[np.uint8]:
        self._camera.reset()
        self._camera.expose(shot)
        return self._camera.pixel_array[..., :3].astype(np.uint8)

    def is_checked(self, frame: int) -> bool:
        return frame % (self._fps // LOOKS_PER_SECOND) == 0

    def watch(self, frame: int, shot: Shot) -> None:
        """Takes every frame for a ledger, and else only those that are checked."""
        time, exposure = frame / self._fps, None
        if self.is_checked(frame):
            resting = self._layout.look(time, shot.pen.texts)
            self._legibility.look(time, shot.pen.texts, resting, cache(lambda: self._ground(shot)))
        is_compared = frame % (2 * self._fps // LOOKS_PER_SECOND) == 0
        if is_compared or self._sightings.has_a_new_chart(shot):
            exposure = Exposure(self._camera, shot)
        if is_compared:
            picture = self._camera.pixel_array[..., :3].astype(np.uint8)
            if self._held is None or changed_share(self._held[1], picture) > _LEAST_MOVEMENT:
                self._end_hold(time)
                self._held = time, picture
        self._sightings.enter(frame, shot, exposure)

    def _ground(self, shot: Shot) -> NDArray[np.uint8]:
        layers = [(each, marks and without_text(marks)) for each, marks in shot.layers]
        return self.small_picture(Shot(shot.pen, layers))

    def _end_hold(self, time: float) -> None:
        if self._held and time - self._held[0] > _LONGEST_FREEZE:
            problem = f"the picture is frozen for {time - self._held[0]:.1f} s"
            self._faults.append(Fault(time=self._held[0], problem=problem))

    def finish(self, frames: int, timeline: Timeline) -> None:
        self._appearances = self._sightings.finish(frames, timeline.appearances)
        self._end_hold(frames / self._fps)
        unseen = [
            Fault(time=said.start, problem=f"{said.mention.fact} is spoken but not on screen")
            for said in timeline.appearances
            if said.mention.numeric and not self._is_shown(said)
        ]
        faults = timeline.faults + self._layout.faults + self._faults + unseen
        faults += self._legibility.faults
        timeline.faults = sorted(faults, key=lambda fault: fault.time)
        timeline.appearances = sorted(
            timeline.appearances + self._appearances,
            key=lambda each: (each.start, each.end, repr(each.mention)),
        )

    def _is_shown(self, said: Appearance) -> bool:
        return any(
            seen.start <= said.start + _SYNC_SLACK and seen.end >= said.end - _SYNC_SLACK
            for seen in _joined(self._appearances, said.mention)
        )


def _joined(appearances: list[Appearance], figure: Mention) -> list[Appearance]:
    """One figure's times on screen, with a counter running on into the value that it stops at."""
    joined: list[Appearance] = []
    for each in sorted(appearances, key=lambda each: each.start):
        if (each.mention.fact, each.mention.item, each.mention.numeric) != (
            figure.fact,
            figure.item,
            True,
        ):
            continue
        if joined and each.start <= joined[-1].end:
            joined[-1].end = max(joined[-1].end, each.end)
        else:
            joined.append(each.model_copy())
    return joined
