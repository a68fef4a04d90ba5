"""Outlines to fill, stroke or clip to. Angles are radians, clockwise from the x axis."""

import math
import struct
from array import array
from collections import deque
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any, Self

import numpy as np
from cairo import Context
from numpy.typing import NDArray

from tokentrip.stage.paints import Point

Points = Sequence[Point] | Sequence[Sequence[float]] | NDArray[Any]
#: Functions that add to the path of a Cairo context, each with its other arguments.
Steps = list[tuple[Callable[..., None], tuple[Any, ...]]]
_QUARTER = math.pi / 2
_PAIR = struct.Struct("dd")


def trace(context: Any, steps: Steps) -> None:
    """Make a shape's steps the path of a Cairo context."""
    context.new_path()
    for step, numbers in steps:
        step(context, *numbers)


def straight_lines(steps: Steps) -> bytes | None:
    """If they are all polylines and polygons: for each, a pair of floats and then its points.

    The pair is the number of points, and whether it is closed.
    """
    parts: list[bytes] = []
    for step, numbers in steps:
        if step is not _lines:
            return None
        parts += numbers
    return b"".join(parts)


class Shape:
    """Built by chaining. Many figures in one shape draw much faster than one shape each."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps: Steps = []

    def _add(self, step: Callable[..., None], *numbers: Any) -> Self:
        self.steps.append((step, numbers))
        return self

    def move(self, x: float, y: float) -> Self:
        return self._add(Context.move_to, x, y)

    def line(self, x: float, y: float) -> Self:
        return self._add(Context.line_to, x, y)

    def curve(self, first: Point, second: Point, end: Point) -> Self:
        return self._add(Context.curve_to, *first, *second, *end)

    def close(self) -> Self:
        return self._add(Context.close_path)

    def arc(self, x: float, y: float, rx: float, ry: float, start: float, end: float) -> Self:
        """Goes on from the current point, along an ellipse."""
        return self._add(_arc, x, y, rx, ry, start, end)

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Self:
        return self._add(_ellipse, x, y, rx, ry)

    def circle(self, x: float, y: float, radius: float) -> Self:
        return self._add(_ellipse, x, y, radius, radius)

    def sector(
        self, x: float, y: float, inner: float, outer: float, start: float, end: float
    ) -> Self:
        self._add(Context.new_sub_path).arc(x, y, outer, outer, start, end)
        return self.arc(x, y, inner, inner, end, start).close()

    def rect(self, left: float, top: float, width: float, height: float, radius: float = 0) -> Self:
        r = min(radius, width / 2, height / 2)
        if r <= 0:
            return self._add(Context.rectangle, left, top, width, height)
        return self._add(_rounded, left + r, top + r, left + width - r, top + height - r, r)

    def polyline(self, points: Points) -> Self:
        return self._add(_lines, _packed(points, closed=False))

    def polygon(self, points: Points) -> Self:
        return self._add(_lines, _packed(points, closed=True))

    def dots(self, centres: Points, radius: float) -> Self:
        listed = _copied(centres)
        return self._add(_dots, listed, radius) if listed else self


def _copied(points: Points) -> Any:
    return points.tolist() if isinstance(points, np.ndarray) else [(x, y) for x, y in points]


def _packed(points: Points, closed: bool) -> bytes:
    """Bytes are copied, compared and freed many times faster than lists of numbers."""
    if isinstance(points, np.ndarray) and points.shape[1:] == (2,):
        pairs = np.asarray(points, np.float64).tobytes()
    else:
        pairs = array("d", [number for x, y in points for number in (x, y)]).tobytes()
    return _PAIR.pack(len(pairs) // _PAIR.size, closed) + pairs


def _arc(context: Any, x: float, y: float, rx: float, ry: float, start: float, end: float) -> None:
    arc = context.arc if end >= start else context.arc_negative
    if rx == ry:
        arc(x, y, max(rx, 0), start, end)
        return
    context.save()
    context.translate(x, y)
    context.scale(max(rx, 1e-3), max(ry, 1e-3))
    arc(0, 0, 1, start, end)
    context.restore()


def _ellipse(context: Any, x: float, y: float, rx: float, ry: float) -> None:
    context.new_sub_path()
    _arc(context, x, y, rx, ry, 0, math.tau)
    context.close_path()


def _rounded(context: Any, x0: float, y0: float, x1: float, y1: float, radius: float) -> None:
    context.new_sub_path()
    for turn, (x, y) in enumerate(((x1, y1), (x0, y1), (x0, y0), (x1, y0))):
        context.arc(x, y, radius, turn * _QUARTER, (turn + 1) * _QUARTER)
    context.close_path()


def _lines(context: Any, packed: bytes) -> None:
    points = _PAIR.iter_unpack(packed)
    _, closed = next(points)
    context.new_sub_path()
    deque(starmap(context.line_to, points), 0)  # a loop that stays out of the interpreter
    if closed:
        context.close_path()


def _dots(context: Any, centres: list[Point], radius: float) -> None:
    for x, y in centres:
        context.new_sub_path()
        context.arc(x, y, radius, 0, math.tau)
