"""Encodes a scene's clip again, smaller, and keeps the result beside the scene's own cache."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path

from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter

from tokentrip.dependencies.reads import content_hash
from tokentrip.facts.record import Schema
from tokentrip.files import digest, file_digest, write_text
from tokentrip.mp4_file import create_mp4, open_mp4
from tokentrip.rendering.cache import Clip
from tokentrip.rendering.job import CLIP, SHEET
from tokentrip.rendering.joining import stream_in_colours_of
from tokentrip.rendering.lending import MANIFEST, whereabouts

#: With `stitchable`, clips of any rate factor share their headers, and so can be joined.
_X264 = "bframes=0:stitchable=1:scenecut=0"
_LONGEST_GROUP = 10  # seconds from one key frame to the next


@dataclass(frozen=True)
class Format:
    size: tuple[int, int]
    fps: int

    def __str__(self) -> str:
        return f"{min(self.size)}p{self.fps}"


class Compressed(Schema):
    key: str
    files: dict[str, str]
    #: x264's rate factor. A higher one gives a smaller and coarser picture.
    factor: float
    bytes: int


class Compressor:
    """For one scene. `purpose` stands for all else that the choice of a factor rests on."""

    def __init__(self, drawn: Clip, wanted: Format, purpose: str) -> None:
        self._drawn, self._format = drawn, wanted
        self._step = drawn.played.fps // wanted.fps
        kind = drawn.folder.parent
        self._folder = kind.with_name(f"small-{kind.name}") / drawn.name
        self._key = digest(drawn.key, drawn.files, repr(wanted), purpose)
        self.drawn_bytes = drawn.path(CLIP).stat().st_size
        self.result = self._saved()

    def clip(self) -> Clip:
        assert self.result
        drawn, timeline = self._drawn, self._drawn.played.timeline
        shorter = timeline.model_copy(update={"frames": timeline.frames // self._step})
        played = drawn.played.model_copy(update={"fps": self._format.fps, "timeline": shorter})
        return Clip(replace(drawn.job, folder=self._folder), played, self._key, self.result.files)

    def run(self, factor: float, report: Callable[[float], None]) -> None:
        """`report` hears of each further second that is done."""
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir(parents=True)
        shutil.copyfile(self._drawn.path(SHEET), self._folder / SHEET)
        self._encode(path := self._folder / CLIP, factor, report)
        files = {name: file_digest(self._folder / name) for name in (CLIP, SHEET)}
        self.result = Compressed(
            key=self._key, files=files, factor=factor, bytes=path.stat().st_size
        )
        write_text(self._folder / MANIFEST, self.result.model_dump_json())

    def _saved(self) -> Compressed | None:
        try:
            saved = Compressed.model_validate_json((self._folder / MANIFEST).read_bytes())
        except (OSError, ValueError):
            return None
        if saved.key != self._key:
            return None
        files = {name: content_hash(whereabouts(self._folder, name)) for name in (CLIP, SHEET)}
        return saved if files == saved.files else None

    def _encode(self, path: Path, factor: float, report: Callable[[float], None]) -> None:
        (width, height), fps = self._format.size, self._format.fps
        beats = {round(end * fps) for end in self._drawn.played.timeline.beats}
        settings = {
            "preset": "veryfast",
            "crf": f"{factor:.2f}",
            "forced-idr": "1",
            "x264-params": f"{_X264}:keyint={_LONGEST_GROUP * fps}",
        }
        with open_mp4(self._drawn.path(CLIP)) as source, create_mp4(path) as clip:
            picture, scaler = source.streams.video[0], VideoReformatter()
            video = stream_in_colours_of(picture, clip, (width, height), fps, settings)
            for number, drawn in enumerate(islice(source.decode(picture), 0, None, self._step)):
                frame = scaler.reformat(drawn, width, height, interpolation="BICUBIC")
                frame.pts, frame.time_base = number, Fraction(1, fps)
                frame.pict_type = PictureType.I if number in beats else PictureType.NONE
                clip.mux(video.encode(frame))
                if number % fps == fps - 1:
                    report(1)
            clip.mux(video.encode(None))
