"""Pixels to draw on, by our kernels and by Cairo in turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import cairo
import numpy as np
from numpy.typing import NDArray

#: Left, top, right and bottom, in pixels.
Rect = tuple[int, int, int, int]


class Surface:
    """RGBA bytes, of which only those inside `rect` are drawn on."""

    def __init__(self, rgba: NDArray[Any], rect: Rect | None = None) -> None:
        height, width, _ = rgba.shape
        self.rect = left, top, right, bottom = rect or (0, 0, width, height)
        self.pixels = rgba.view(np.uint32)[..., 0]
        #: For the kernels: the rectangle, and the box around all that has been drawn.
        self.window = np.array((*self.rect, right, bottom, left, top), np.int64)
        self.image = cairo.ImageSurface.create_for_data(
            rgba.data, cairo.FORMAT_ARGB32, width, height
        )
        self.context = cairo.Context(self.image)
        self.context.rectangle(left, top, right - left, bottom - top)
        self.context.clip()

    def note_drawn(self, left: float, top: float, right: float, bottom: float) -> None:
        """The kernels do so themselves."""
        x0, y0, x1, y1, *drawn = self.window.tolist()
        self.window[4:] = (
            min(drawn[0], max(left - 1, x0)),
            min(drawn[1], max(top - 1, y0)),
            max(drawn[2], min(right + 2, x1)),
            max(drawn[3], min(bottom + 2, y1)),
        )

    @property
    def drawn(self) -> Rect:
        left, top, right, bottom = self.window[4:].tolist()
        return left, top, max(left, right), max(top, bottom)

    @contextmanager
    def sheet(self, rect: Rect) -> Iterator["Surface"]:
        """A clear surface of the same size, which is wiped afterwards and used again."""
        spares = _spare_sheets(self.pixels.shape)
        rgba = spares.pop() if spares else np.zeros((*self.pixels.shape, 4), np.uint8)
        sheet = Surface(rgba, rect)
        yield sheet
        left, top, right, bottom = sheet.drawn
        rgba[top:bottom, left:right] = 0
        spares.append(rgba)


@lru_cache(maxsize=2)  # a film's frames, and the small ones that its checks look at
def _spare_sheets(shape: tuple[int, ...]) -> list[NDArray[np.uint8]]:
    return []
