"""A frame in the encoder's colours, BT.709 in 4:2:0, kept up to date a part at a time."""

from collections.abc import Iterable
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray

from tokentrip.rendering.damage import Rect
from tokentrip.stage.kernels.colours import to_yuv


class YuvFrame:
    def __init__(self, size: tuple[int, int]) -> None:
        self.frame = av.VideoFrame(*size, "yuv420p")
        self._planes = [
            np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, -1)
            for plane in self.frame.planes
        ]

    def update(self, rgba: NDArray[Any], changed: Iterable[Rect]) -> None:
        """The rectangles have even edges."""
        if rgba.shape != (self.frame.height, self.frame.width, 4):
            raise ValueError(f"a picture of {rgba.shape} does not fit {self.frame}")
        y, u, v = self._planes
        for rect in changed:
            to_yuv(rgba.view(np.uint32)[..., 0], y, u, v, *rect)
