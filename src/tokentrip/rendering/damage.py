"""Gathers the changed places of a frame into a few rectangles of pixels."""

import math
from collections.abc import Iterable

from tokentrip.stage.marks import Box

#: Left, top, right and bottom, in pixels.
Rect = tuple[int, int, int, int]

_GRID = 32  # pixels; even, as a video's colour planes need
#: Shares of the frame: what one more rectangle is thought to cost, and when to draw it all.
_OVERHEAD, _MOST = 0.03, 0.8


class Damage:
    def __init__(self, width: int, height: int) -> None:
        self.whole: Rect = (0, 0, width, height)
        self.rects: list[Rect] = []
        self.is_whole = False

    def add_all(self) -> None:
        self.rects, self.is_whole = [self.whole], True

    def add(self, boxes: Iterable[Box]) -> None:
        """Once all is damaged, no more of the boxes are even worked out."""
        if self.is_whole:
            return
        for left, top, right, bottom in boxes:
            if self._covers(left, top, right, bottom):
                continue
            rect = (
                max(math.floor(left / _GRID) * _GRID, 0),
                max(math.floor(top / _GRID) * _GRID, 0),
                min(math.ceil(right / _GRID) * _GRID, self.whole[2]),
                min(math.ceil(bottom / _GRID) * _GRID, self.whole[3]),
            )
            if rect[0] < rect[2] and rect[1] < rect[3]:
                self._merge(rect)
                if sum(map(_area, self.rects)) > _MOST * _area(self.whole):
                    self.add_all()
                    return

    def _covers(self, left: float, top: float, right: float, bottom: float) -> bool:
        for x0, y0, x1, y1 in self.rects:
            if x0 <= left and y0 <= top and right <= x1 and bottom <= y1:
                return True
        return False

    def _merge(self, rect: Rect) -> None:
        for other in self.rects:
            both = (
                min(rect[0], other[0]),
                min(rect[1], other[1]),
                max(rect[2], other[2]),
                max(rect[3], other[3]),
            )
            if both == other:
                return
            if _area(both) <= _area(rect) + _area(other) + _OVERHEAD * _area(self.whole):
                self.rects.remove(other)
                self._merge(both)
                return
        self.rects.append(rect)


def _area(rect: Rect) -> int:
    return (rect[2] - rect[0]) * (rect[3] - rect[1])
