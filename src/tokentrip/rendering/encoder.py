"""One H.264 stream for a segment of a scene, converted to BT.709 and tagged so."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.video.reformatter import ColorRange
from numpy.typing import NDArray

from tokentrip.mp4_file import create_mp4
from tokentrip.rendering.damage import Rect
from tokentrip.rendering.yuv_frame import YuvFrame

_BT709 = 1
# No B-frames: clips then join end to end with their packets untouched. Naming the flat quantiser
# matrix makes the stream High profile without the 8x8 transform, which costs a third more time.
_X264 = "qp=20:bframes=0:keyint=infinite:deblock=0,0:cqm4=" + ",".join(["16"] * 16)
OPTIONS = {"preset": "ultrafast", "x264-params": _X264}


class Encoder:
    def __init__(self, path: Path, size: tuple[int, int], fps: int) -> None:
        self._file = create_mp4(path)
        self._stream = self._file.add_stream("libx264", rate=fps)
        self._stream.width, self._stream.height = size
        self._stream.pix_fmt = "yuv420p"
        codec = self._stream.codec_context
        codec.options = dict(OPTIONS)
        codec.time_base, codec.thread_count = Fraction(1, fps), 1
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = ColorRange.MPEG
        self._yuv = YuvFrame(size)
        self._frame = self._yuv.frame
        self._frame.time_base = codec.time_base
        self._count = 0

    def write(self, rgba: NDArray[Any], changed: Iterable[Rect]) -> None:
        """Add a frame that differs from the last only in these parts."""
        self._yuv.update(rgba, changed)
        self._frame.pts = self._count
        self._count += 1
        self._file.mux(self._stream.encode(self._frame))

    def finish(self) -> None:
        self._file.mux(self._stream.encode(None))
        self._file.close()

    def abandon(self) -> None:
        with suppress(OSError, av.FFmpegError):
            self._file.close()
