"""A frame in the encoder's colours, BT.709 in 4:2:0, kept up to date a part at a time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from numpy.typing import NDArray

from tokentrip.rendering.damage import Rect


class YuvFrame:
    def __init__(self, size: tuple[int, int]) -> None:
        self.frame = av.VideoFrame(*size, "yuv420p")
        self._planes = _planes(self.frame)

    def update(self, rgba: NDArray[Any], changed: Iterable[Rect]) -> None:
        for left, top, right, bottom in changed:
            part = _converter(right - left, bottom - top).reformat(
                av.VideoFrame.from_numpy_buffer(rgba[top:bottom, left:right], format="rgba"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                interpolation="AREA",  # reads only its own block, so parts leave no seams
                threads=1,
            )
            for whole, piece, step in zip(self._planes, _planes(part), (1, 2, 2), strict=True):
                whole[top // step : bottom // step, left // step : right // step] = piece


@lru_cache(maxsize=32)
def _converter(width: int, height: int) -> VideoReformatter:
    """One for each size, since it sets itself up again whenever the size changes."""
    return VideoReformatter()


def _planes(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    return [
        np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]
