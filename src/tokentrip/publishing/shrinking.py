"""Shares a number of bytes among the scenes, so that all come out about equally sharp.

A scene's size is foretold from the size that it was drawn at, and each scene that is done
corrects the forecast for the rest. So most films are encoded only once.
"""

import math
from collections.abc import Sequence

from tokentrip.errors import InputError
from tokentrip.files import digest
from tokentrip.progress import Progress
from tokentrip.rendering.cache import Clip
from tokentrip.rendering.compressing import Compressor, Format
from tokentrip.rendering.job import CLIP
from tokentrip.rendering.quality import sized

#: Short sides and frame rates, the best first.
_FORMATS = ((2160, 60), (2160, 30), (1440, 30), (1080, 30), (720, 30), (720, 15), (480, 15))
#: Rate factors. Past the second, a smaller picture looks better. The third is x264's limit.
_FINEST, _COARSE, _COARSEST = 16, 32, 51
#: As measured on the tour: this many more halve a clip, and at 27 it is a fifth of its drawn size.
_HALVING, _USUAL_FACTOR, _USUAL_SHARE = 7, 27, 0.19
_BY_PIXELS, _BY_RATE = 0.75, 0.3  # the powers by which its size follows them
#: How far one scene's factor may be above the rest's before they give way to it.
_SPREAD = 3
_AIM, _ENOUGH = 0.985, 0.85  # of the room


class Shrinking:
    def __init__(self, clips: Sequence[Clip], room: int, purpose: str, progress: Progress) -> None:
        """`room` is in bytes. Scenes that were compressed for the same `purpose` are used again."""
        job, self._progress = clips[0].job, progress
        drawn = sum(clip.path(CLIP).stat().st_size for clip in clips)
        for side, fps in _FORMATS:
            if side <= min(job.size) and fps <= job.fps:
                self.format = Format(sized(job.film.declared.frame, side), fps)
                share = (side / min(job.size)) ** (2 * _BY_PIXELS) * (fps / job.fps) ** _BY_RATE
                self._usual = _weight(_USUAL_SHARE * share, _USUAL_FACTOR)
                if _factor(drawn * self._usual, room) <= _COARSE:
                    break
        purpose = digest(purpose, [clip.name for clip in clips])
        self._scenes = {Compressor(clip, self.format, purpose): clip for clip in clips}
        self._done = self._due = 0.0

    def within(self, room: int) -> list[Clip]:
        if new := [scene for scene in self._scenes if scene.result is None]:
            self._compress(new, room)
            if self._bytes() < _ENOUGH * room and self._even_factor(room) < self._finest(new) - 1:
                self._compress(list(self._scenes), room)
        while (excess := self._bytes() - room) > 0:
            self._compress(self._givers(excess), room, at_least_coarser_by=0.5)
        return [scene.clip() for scene in self._scenes]

    def _compress(
        self, scenes: list[Compressor], room: int, at_least_coarser_by: float = -math.inf
    ) -> None:
        self._due += sum(self._scenes[scene].played.seconds for scene in scenes)
        for index, scene in enumerate(scenes):
            rest = scenes[index:]
            left = _AIM * room - self._bytes() + sum(e.result.bytes for e in rest if e.result)
            factor = min(_factor(self._forecast(rest), left), self._even_factor(room) + _SPREAD)
            if scene.result:
                factor = max(factor, scene.result.factor + at_least_coarser_by)
            scene.run(min(max(factor, self._even_factor(room) - _SPREAD), _COARSEST), self._report)

    def _givers(self, excess: int) -> list[Compressor]:
        """The finest scenes, and enough of them that none gives up much."""
        able = [(s.result, s) for s in self._scenes if s.result and s.result.factor < _COARSEST]
        if not able:
            raise InputError("The film has too much motion for this --max-size. Allow more.")
        givers, together = [], 0
        for result, scene in sorted(able, key=lambda each: each[0].factor):
            if together < 8 * excess:
                givers.append(scene)
                together += result.bytes
        return givers

    def _even_factor(self, room: int) -> float:
        return _factor(self._forecast(list(self._scenes)), _AIM * room)

    def _forecast(self, scenes: list[Compressor]) -> float:
        """Their weight. The usual share counts for as much as a twentieth of the film."""
        known = {s: _weight(s.result.bytes, s.result.factor) for s in self._scenes if s.result}
        prior = sum(scene.drawn_bytes for scene in self._scenes) / 20
        seen = prior + sum(scene.drawn_bytes for scene in known)
        share = (prior * self._usual + sum(known.values())) / seen
        return sum(known.get(scene) or scene.drawn_bytes * share for scene in scenes)

    def _bytes(self) -> int:
        return sum(scene.result.bytes for scene in self._scenes if scene.result)

    @staticmethod
    def _finest(scenes: list[Compressor]) -> float:
        return min(scene.result.factor for scene in scenes if scene.result)

    def _report(self, seconds: float) -> None:
        self._done += seconds
        self._progress.show("shrinking", self._done, self._due)


def _weight(size: float, factor: float) -> float:
    """The size that a clip would have at a factor of zero."""
    return float(size * 2 ** (factor / _HALVING))


def _factor(weight: float, room: float) -> float:
    return min(max(_HALVING * math.log2(weight / max(room, 1)), _FINEST), _COARSEST)
