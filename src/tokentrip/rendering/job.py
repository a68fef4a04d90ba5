"""What a worker is asked to do with one scene, and what it hands back."""

import math
import sys
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from tokentrip.dependencies.reads import Reads
from tokentrip.facts.fact import Facts
from tokentrip.facts.record import Schema
from tokentrip.film_folder import Film
from tokentrip.narration.take import Take
from tokentrip.narration.timeline import Timeline
from tokentrip.palette import Palette
from tokentrip.rendering.quality import Quality

CLIP, SHEET, FIRST, LAST = "clip.mp4", "sheet.png", "first.png", "last.png"
#: A scene is encoded in segments that each start from nothing. So the frames are the same
#: whether one worker makes them all or each is made elsewhere. A segment ends with its beat, where
#: slides are cut, or else after this long.
SEGMENT_SECONDS = 5
ALL_SEGMENTS = range(sys.maxsize)


@dataclass(frozen=True)
class Stills:
    """Pictures to take of a scene that is not being encoded."""

    #: Seconds between the frames on the sheet. At zero it holds the last frame of each beat.
    every: float = 0
    #: Times of which to keep the full frame.
    times: tuple[float, ...] = ()


@dataclass(frozen=True)
class SceneJob:
    film: Film
    name: str
    facts: Facts
    takes: dict[str, Take]
    #: Where the job's files go.
    folder: Path
    #: With none, the scene is played and checked, but not encoded.
    quality: Quality | None
    stills: Stills | None = None
    burn_captions: bool = False
    #: The segments to encode.
    segments: range = ALL_SEGMENTS
    #: Whether to inspect the whole scene, for its timeline, its faults and its contact sheet.
    inspects: bool = True
    #: Whether other workers play it too, in the same folder. The first to reach a segment takes it.
    is_shared: bool = False

    @property
    def file(self) -> Path:
        return self.film.scene_file(self.name)

    @property
    def palette(self) -> Palette:
        return self.film.palette_for(self.facts)

    @property
    def fps(self) -> int:
        return (self.quality or Quality.DRAFT).fps

    @property
    def size(self) -> tuple[int, int]:
        return (self.quality or Quality.HD).size(self.film.declared.frame)

    def split(self) -> list["SceneJob"]:
        """Jobs that together do this one's work: an inspection, then one for each segment."""
        if self.quality is None:
            return [self]
        # A scene is at least as long as its speech. The last part takes whatever follows.
        spoken = sum(math.ceil(take.seconds / SEGMENT_SECONDS) for take in self.takes.values())
        last = max(spoken, self.segments.start)
        parts = [*(range(n, n + 1) for n in range(self.segments.start, last)), ALL_SEGMENTS[last:]]
        pictures = [replace(self, segments=part, inspects=False) for part in parts]
        return [replace(self, segments=range(0)), *pictures]


class Played(Schema):
    """What happened in a scene, and what it read."""

    timeline: Timeline
    fps: int
    facts_read: list[str]
    pages_read: list[str]
    opened: Reads
    needs_system_fonts: bool
    #: The first frame of each segment.
    segment_starts: list[int]
    #: For each line and label, as `section/file.name`, the first frame that can depend on it.
    first_looks: dict[str, int]

    @property
    def seconds(self) -> float:
        return self.timeline.frames / self.fps


class WorkerPool(Protocol):
    """Does the jobs: processes here, or a cluster."""

    def get_ready(self) -> None:
        """A job is on its way."""

    def submit(self, job: SceneJob) -> list[Future[Played]]:
        """Start a scene, whole or in parts. The first part's result counts."""

    def share(self, job: SceneJob) -> Future[Played] | None:
        """Have an idle worker, if there is one, join in a scene that is under way."""


def still_name(time: float) -> str:
    return f"at-{time:05.1f}.png"


def segment_name(number: int) -> str:
    return f"segment-{number:05}.mp4"
