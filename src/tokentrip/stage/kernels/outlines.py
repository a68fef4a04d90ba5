"""Turns a path of straight pieces into rings to fill: its own, or those around a stroke along it.

Rings are rows of x and y. Each ends on its first point, and then on a row that is not a number.
"""

import math

import cairo
import numpy as np
from numba.np.numpy_support import carray
from numpy.typing import NDArray

from tokentrip.stage.kernels.compiling import helper, kernel, pointer

Rings = NDArray[np.float64]
#: A path's entries as Cairo keeps them. Each has 16 bytes: a step's kind and length, or a point.
Entries = NDArray[np.float64]

_MOVE, _LINE = int(cairo.PathDataType.MOVE_TO), int(cairo.PathDataType.LINE_TO)
_CLOSE = int(cairo.PathDataType.CLOSE_PATH)
#: Pixels by which a round corner may be off.
_TOLERANCE = 0.05
#: Under this many pixels wide, a round corner looks the same as a cut one and costs more.
_THIN = 3.5
_FARTHEST, _PLACES = 2**23, 256  # as for Cairo's points
_MOST_STEPS = 128  # in half a circle


def rings(flat: cairo.Path | Entries, width: float = 0) -> Rings:
    """With a width, those of a stroke with round ends."""
    if isinstance(flat, np.ndarray):
        return _rings(flat, width)
    # In pycairo's C interface (py3cairo.h), a path is an object's head and then a cairo_path_t*.
    return _rings_of_path(id(flat) + object.__basicsize__, width)


@helper
def _put(out: Rings, count: int, x: float, y: float) -> int:
    out[count, 0], out[count, 1] = x, y
    return count + 1


@helper
def _close(out: Rings, first: int, count: int) -> int:
    return _put(out, _put(out, count, out[first, 0], out[first, 1]), math.nan, math.nan)


@helper
def _offset(
    out: Rings, count: int, line: Rings, length: int, radius: float, step: float, end: int
) -> int:
    """Add the ring that runs beside a closed line. It turns back at `end`, if any, and at 0."""
    first = count
    dx, dy = line[0, 0] - line[length - 1, 0], line[0, 1] - line[length - 1, 1]
    before = math.sqrt(dx * dx + dy * dy)
    ax, ay = (dx / before, dy / before) if before else (1.0, 0.0)
    gentle, cos, sin = math.cos(step), math.cos(step), math.sin(step)
    for index in range(length):
        x, y = line[index, 0], line[index, 1]
        following = index + 1 if index + 1 < length else 0
        dx, dy = line[following, 0] - x, line[following, 1] - y
        after = math.sqrt(dx * dx + dy * dy)
        bx, by = (dx / after, dy / after) if after else (-ax, -ay)
        turn, ahead = ax * by - ay * bx, ax * bx + ay * by
        is_end = end > 0 and (index == 0 or index == end)
        is_outside = turn >= 0 or is_end
        fits = -radius * turn < (1 + ahead) * min(before, after) / 2
        if ahead > gentle if is_outside else fits:
            far = radius / (1 + ahead)
            count = _put(out, count, x + (ay + by) * far, y - (ax + bx) * far)
        else:
            nx, ny = ay * radius, -ax * radius
            count = _put(out, count, x + nx, y + ny)
            if not is_outside:
                count = _put(out, count, x, y)
            elif is_end or 2 * radius >= _THIN:
                for _ in range(int(math.acos(max(ahead, -1.0)) / step - 0.01)):
                    nx, ny = nx * cos - ny * sin, nx * sin + ny * cos
                    count = _put(out, count, x + nx, y + ny)
            count = _put(out, count, x + by * radius, y - bx * radius)
        ax, ay, before = bx, by, after
    return _close(out, first, count)


@kernel("float64[:, ::1](float64[:, ::1], float64)")
def _rings(path: Entries, width: float) -> Rings:
    data, entries, radius = path.ctypes.data, len(path), min(_FARTHEST, width / 2)
    heads, numbers = pointer(data, np.int32), pointer(data, np.float64)
    steps = min(max(math.ceil(math.pi * math.sqrt(radius / _TOLERANCE / 8)), 3), _MOST_STEPS)
    out = np.empty((entries * (steps + 4 if radius else 2), 2))
    line = np.empty((entries + 2, 2))
    count = at = 0
    while at < entries:
        begin, length, closed = at, 0, False
        while at < entries and (at == begin or heads[4 * at] != _MOVE):
            if heads[4 * at] == _CLOSE:
                closed = True
            else:
                x, y = numbers[2 * at + 2], numbers[2 * at + 3]
                if not length or x != line[length - 1, 0] or y != line[length - 1, 1]:
                    length = _put(line, length, x, y)
            at += heads[4 * at + 1]
        if at - begin <= 2 or not length:
            continue
        if not radius:
            for index in range(length):
                _put(out, count + index, line[index, 0], line[index, 1])
            count = _close(out, count, count + length)
            continue
        last = length - 1
        if closed and last and line[0, 0] == line[last, 0] and line[0, 1] == line[last, 1]:
            length, last = last, last - 1
        closed = closed and length > 2
        if not closed:  # there and back again
            for index in range(last - 1, 0, -1):
                length = _put(line, length, line[index, 0], line[index, 1])
            if not last:
                length = _put(line, length, line[0, 0], line[0, 1])
        for side in range(1 + closed):
            for index in range(side * length // 2):
                x, y = line[index, 0], line[index, 1]
                _put(line, index, line[last - index, 0], line[last - index, 1])
                _put(line, last - index, x, y)
            end = 0 if closed else max(last, 1)
            count = _offset(out, count, line, length, radius, math.pi / steps, end)
    return out[:count]


@kernel("float64[:, ::1](int64, float64)")
def _rings_of_path(path: int, width: float) -> Rings:
    # A cairo_path_t holds a status, its entries and their number.
    struct = pointer(path, np.int64)[0]
    data, entries = pointer(struct, np.int64)[1], pointer(struct, np.int32)[4]
    return _rings(carray(pointer(data, np.float64), (entries, 2)), width)


@helper
def _snapped(place: float) -> float:
    """What is not a number goes to the edge too."""
    within = min(place, _FARTHEST) if place > -_FARTHEST else -_FARTHEST
    return float(np.rint(within * _PLACES)) / _PLACES


@kernel("(Bytes(uint8, 1, 'C', True), float64, float64, float64, float64, float64, float64)")
def placed(
    lines: bytes, a: float, b: float, c: float, d: float, e: float, f: float
) -> tuple[Entries, tuple[float, float, float, float]]:
    """What Cairo would make of `straight_lines` under a matrix, and the box around it."""
    given = np.frombuffer(lines, np.float64)
    out = np.empty((len(given), 2))
    heads = pointer(out.ctypes.data, np.int32)
    left = top = float(_FARTHEST)
    right = bottom = -left
    count = at = 0
    while at < len(given):
        length, closed = int(given[at]), given[at + 1]
        for index in range(length):
            at += 2
            x = _snapped(a * given[at] + c * given[at + 1] + e)
            y = _snapped(b * given[at] + d * given[at + 1] + f)
            left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
            heads[4 * count], heads[4 * count + 1] = _LINE if index else _MOVE, 2
            count = _put(out, count + 1, x, y)
        if closed and length:
            heads[4 * count], heads[4 * count + 1] = _CLOSE, 1
            count += 1
        at += 2
    return out[:count], (left, top, right, bottom) if count else (0.0, 0.0, 0.0, 0.0)
