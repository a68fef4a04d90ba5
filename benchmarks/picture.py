"""Draws some of a scene's segments again, to compare its pictures with whole redraws."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from tokentrip.mp4_file import open_mp4
from tokentrip.rendering.job import CLIP, SceneJob
from tokentrip.rendering.player import ScenePlayer
from tokentrip.rendering.scene_file import playing
from tokentrip.stage.camera import StageCamera

_ONE_SEGMENT_IN = 4
_BT709_LUMA = np.array([0.2126, 0.7152, 0.0722], np.float32) * 219 / 255


@dataclass
class Sample:
    #: Decibels, a frame each second: RGB before encoding, and the finished clip's luma.
    drawn: list[float] = field(default_factory=list)
    encoded: list[float] = field(default_factory=list)


def sample(job: SceneJob) -> Sample:
    """Both comparisons are with a whole frame, drawn from nothing as Manim's renderer does."""
    with TemporaryDirectory() as scratch, open_mp4(job.folder / CLIP) as clip:
        some = range(0, 1000, _ONE_SEGMENT_IN)
        again = replace(job, folder=Path(scratch), segments=some, inspects=False)
        with playing(again):
            player = _Sampling(again, clip)
            player.run()
    return player.sample


class _Sampling(ScenePlayer):
    def __init__(self, job: SceneJob, clip: Any) -> None:
        super().__init__(job, lambda seconds: None)
        self.sample, self._clip = Sample(), clip
        self._plain = StageCamera()
        self._plain.view = self.camera.view

    def _begin_segment(self, number: int) -> None:
        super()._begin_segment(number)
        if self.encoder:
            video = self._clip.streams.video[0]
            self._clip.seek(round(self.frames / self.fps / video.time_base), stream=video)
            self._decoded = self._clip.decode(video)

    def frame(self) -> None:
        super().frame()
        decoded = next(self._decoded) if self.encoder else None
        if decoded and self.frames % self.fps == 0:
            self._plain.time = self.camera.time
            self._plain.reset()
            self._plain.capture_mobjects(self.scene.mobjects)
            whole = self._plain.pixel_array[..., :3].astype(np.float32)
            self.sample.drawn.append(decibels(whole, self.camera.pixel_array[..., :3]))
            luma = decoded.to_ndarray()[: decoded.height]
            self.sample.encoded.append(decibels(whole @ _BT709_LUMA + 16, luma))


def decibels(truth: Any, other: Any) -> float:
    error = float(np.mean(np.square(np.subtract(truth, other, dtype=np.float32))))
    return 10 * math.log10(255**2 / error) if error else math.inf
