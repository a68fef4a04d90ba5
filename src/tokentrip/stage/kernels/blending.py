"""Lays filled rings and stretched pictures over pixels.

A pixel is four premultiplied bytes in one number, with red lowest. A `window` is the left, top,
right and bottom that may be drawn in, and then the same four for what has been drawn so far.
"""

import math
from typing import Any, TypeVar

import numpy as np
from numpy import uint32
from numpy.typing import NDArray

from tokentrip.stage.kernels.compiling import helper, kernel, lowest_bit, pointer, prefetch

Pixels = NDArray[np.uint32]
Window = NDArray[np.int64]
Numbers = NDArray[np.float64]
_N = TypeVar("_N", float, np.float32)

_EVEN, _HALF = uint32(0x00FF00FF), uint32(0x00800080)
_RAMP = 512
_LEVEL = 1e-9  # an edge that rises less covers nothing
#: Each row is far from the last in memory, so pixels are fetched this many rows before their turn.
_AHEAD = 4
#: A shading is two rows that map a pixel to (u, v), and then stops: a place and RGBA each.
_FIRST_STOP, _STOP = 6, 5


@helper
def _pair_faded(pair: Any, share: Any) -> Any:
    product = uint32(uint32(pair & _EVEN) * uint32(share) + _HALF)
    return uint32(uint32(product + uint32((product >> 8) & _EVEN)) >> 8) & _EVEN


@helper
def _faded(pixel: Any, share: Any) -> Any:
    """Times `share` in 255, two bytes at a time."""
    return uint32(_pair_faded(pixel, share) | _pair_faded(uint32(pixel >> 8), share) << uint32(8))


@helper
def _over(above: Any, below: Any) -> Any:
    return uint32(above + _faded(below, uint32(uint32(~above) >> 24)))


@helper
def _mixed(first: Any, second: Any, share: Any) -> Any:
    """`share` in 256 of the second."""
    rest, share = uint32(256 - share), uint32(share)
    even = uint32(uint32(first & _EVEN) * rest + uint32(second & _EVEN) * share)
    odd = uint32(uint32(first >> 8 & _EVEN) * rest + uint32(second >> 8 & _EVEN) * share)
    return uint32(uint32(even >> 8 & _EVEN) | uint32(odd & ~_EVEN))


@helper
def _smaller(first: _N, second: _N) -> _N:
    return first if first < second else second


@helper
def _larger(first: _N, second: _N) -> _N:
    return first if first > second else second


@helper
def _within(value: float, low: float, high: float) -> float:
    """What is not a number becomes `low`, so that it never leads out of an array."""
    return _smaller(_larger(value, float(low)), float(high))


@helper
def _claim(
    window: Window, left: float, top: float, right: float, bottom: float
) -> tuple[int, int, int, int]:
    """The pixels of a box that are in the window, which notes them as drawn."""
    x0, x1 = int(_within(left, window[0], window[2])), math.ceil(_within(right, 0, window[2]))
    y0, y1 = int(_within(top, window[1], window[3])), math.ceil(_within(bottom, 0, window[3]))
    if x0 < x1 and y0 < y1:
        window[4], window[5] = min(window[4], x0), min(window[5], y0)
        window[6], window[7] = max(window[6], x1), max(window[7], y1)
    return x0, y0, x1, y1


@helper
def _color_at(place: float, stops: Any, count: int, opacity: float) -> Any:
    last = (count - 1) * _STOP
    # Each is rounded as Cairo rounds it, so that what Cairo draws beside it matches.
    levels, rounding = (255.0, 0.5) if last else (65535 / 256, 0.5 / 256)
    low = 0
    while low < last and stops[low + _STOP] <= place:
        low += _STOP
    high = min(low + _STOP, last)
    span = stops[high] - stops[low]
    share = _larger(place - stops[low], 0.0) / span if span > 0 else 0.0
    alpha, pixel = 1.0, 0
    for part in range(4, 0, -1):
        value = stops[low + part] + (stops[high + part] - stops[low + part]) * share
        value = _within(value * opacity if part == 4 else value, 0, 1) * alpha
        alpha = value if part == 4 else alpha
        pixel = pixel << 8 | int(value * levels + rounding)
    return uint32(pixel)


@helper
def _share(cover: float) -> int:
    return int(_smaller(abs(cover), 1.0) * 255 + 0.5)


@helper
def _place(u: Any, v: Any, du: Any, dv: Any, x: int, is_round: bool) -> Any:
    """Where on the ramp a pixel of a row lies."""
    along = np.float32(np.int32(x))
    place, across = u + du * along, v + dv * along
    if is_round:
        place = np.sqrt(place * place + across * across)
    place = _larger(place + np.float32(0.5), np.float32(0))
    return np.int32(_smaller(place, np.float32(_RAMP - 1)))


@kernel("void(uint32[:, ::1], int64[::1], float64[:, ::1], float64[::1], float64)")
def fill(pixels: Pixels, window: Window, rings: Numbers, shading: Numbers, opacity: float) -> None:
    """Cover each pixel by the area that the rings wind around, a row at a time.

    The ramp is read at u, or at the length of (u, v) if v varies.
    """
    least_x = least_y = math.inf
    most_x = most_y = -math.inf
    for index in range(len(rings)):
        x, y = rings[index, 0], rings[index, 1]
        if not math.isnan(x):
            least_x, most_x = min(least_x, x), max(most_x, x)
            least_y, most_y = min(least_y, y), max(most_y, y)
    left, top, right, bottom = _claim(window, least_x, least_y, most_x, most_y)
    width, height = right - left, bottom - top
    if width <= 0 or height <= 0:
        return

    # An edge is its top, its bottom, its x at the top, its slope, its direction and its rise
    # across a pixel. Each row has a chain of those that begin in it.
    edges = np.empty((len(rings), 6))
    links = np.zeros(height + 2 * len(rings), np.int32)
    chains = pointer(links.ctypes.data, np.int32)
    chained = pointer(links.ctypes.data + 4 * height, np.int32)
    active = pointer(links.ctypes.data + 4 * (height + len(rings)), np.int32)
    count = 1
    for index in range(len(rings) - 1):
        x0, y0 = rings[index, 0] - left, rings[index, 1] - top
        x1, y1 = rings[index + 1, 0] - left, rings[index + 1, 1] - top
        direction = 1.0
        if y1 < y0:
            x0, y0, x1, y1, direction = x1, y1, x0, y0, -1.0
        if y1 - y0 > _LEVEL and y0 < height and y1 > 0 and min(x0, x1) < width:
            edge = pointer(edges.ctypes.data + 48 * count, np.float64)
            edge[0], edge[1], edge[2] = y0, y1, x0
            edge[3], edge[4] = (x1 - x0) / (y1 - y0), direction
            edge[5] = direction / abs(edge[3])
            row = int(max(y0, 0.0))
            chained[count], chains[row] = chains[row], count
            count += 1

    # For each pixel of a row that an edge crosses: a bit, how far the edges rise in it, and how
    # much of that is not to their right.
    words = width // 64 + 1
    scratch = np.zeros(2 * width + 2 + words)
    changes = pointer(scratch.ctypes.data, np.float64)
    marked = pointer(scratch.ctypes.data + 16 * (width + 1), np.int64)
    stops = pointer(shading.ctypes.data + 8 * _FIRST_STOP, np.float64)
    stop_count = (len(shading) - _FIRST_STOP) // _STOP
    is_round = shading[3] != 0 or shading[4] != 0
    is_level = not is_round and shading[0] == 0
    # Where the colour changes along a row, it is looked up on a ramp.
    colors = np.empty(_RAMP, np.uint32)
    ramp = pointer(colors.ctypes.data, np.uint32)
    for index in range(1 if is_level else _RAMP):
        ramp[index] = _color_at(index / (_RAMP - 1), stops, stop_count, opacity)
    color = ramp[0]
    du, dv = np.float32(shading[0] * (_RAMP - 1)), np.float32(shading[3] * (_RAMP - 1))
    run = np.empty(width, np.uint32)
    shades = pointer(run.ctypes.data, np.uint32)
    live = 0
    for row in range(height):
        number = chains[row]
        while number:
            active[live], live, number = number, live + 1, chained[number]
        if not live:
            continue
        kept, cover, upper, lower = 0, 0.0, float(row), row + 1.0
        for index in range(live):
            number = active[index]
            edge = pointer(edges.ctypes.data + 48 * number, np.float64)
            y0, y1 = _larger(edge[0], upper), _smaller(edge[1], lower)
            active[kept] = number
            kept += edge[1] > lower
            xa, xb = edge[2] + (y0 - edge[0]) * edge[3], edge[2] + (y1 - edge[0]) * edge[3]
            x0, x1, rise = _smaller(xa, xb), _larger(xa, xb), (y1 - y0) * edge[4]
            if x0 < 0 or x1 >= width:
                if x1 <= 0:
                    cover += rise
                if x1 <= 0 or x0 >= width:
                    continue
                rise /= x1 - x0
                cover -= rise * _smaller(x0, 0.0)
                x0, x1 = _larger(x0, 0.0), _smaller(x1, float(width))
                rise *= x1 - x0
            cell, last = int(x0), int(x1)
            for _ in range(last - cell):
                x = cell + 1.0
                part = (x - x0) * edge[5]
                changes[2 * cell] += part
                changes[2 * cell + 1] += part * ((x0 + x) / 2 - cell)
                marked[cell >> 6] |= 1 << (cell & 63)
                x0, cell, rise = x, cell + 1, rise - part
            changes[2 * cell] += rise
            changes[2 * cell + 1] += rise * ((x0 + x1) / 2 - cell)
            marked[cell >> 6] |= 1 << (cell & 63)
        live = kept

        y = top + row + 0.5
        u = np.float32((shading[0] * 0.5 + shading[1] * y + shading[2]) * (_RAMP - 1))
        v = np.float32((shading[3] * 0.5 + shading[4] * y + shading[5]) * (_RAMP - 1))
        if is_level and stop_count > 1:
            color = _color_at(shading[1] * y + shading[2], stops, stop_count, opacity)
        address = pixels.ctypes.data + 4 * ((top + row) * pixels.shape[1] + left)
        marked[width >> 6] |= 1 << (width & 63)
        start = 0
        for word in range(words):
            bits = marked[word]
            while bits:
                marked[word] = 0
                cell = word * 64 + lowest_bit(bits)
                bits &= bits - 1
                prefetch(address + 4 * (cell + _AHEAD * pixels.shape[1]))
                span, length = pointer(address + 4 * start, np.uint32), cell - start
                share = _share(cover)
                if length and share:
                    shade = _faded(color, share)
                    if not is_level:
                        for index in range(length):
                            shades[index] = _place(u, v, du, dv, left + start + index, is_round)
                        for index in range(length):
                            shades[index] = ramp[shades[index]]
                        for index in range(length):
                            span[index] = _over(_faded(shades[index], share), span[index])
                    elif shade >= 0xFF000000:
                        for index in range(length):
                            span[index] = shade
                    else:
                        for index in range(length):
                            span[index] = _over(shade, span[index])
                cover += changes[2 * cell]
                if cell < width:
                    shade = color if is_level else ramp[_place(u, v, du, dv, left + cell, is_round)]
                    shade = _faded(shade, _share(cover - changes[2 * cell + 1]))
                    span[length] = _over(shade, span[length])
                changes[2 * cell] = changes[2 * cell + 1] = 0.0
                start = cell + 1
    # Numba frees an array after its last use, whatever still points into it.
    links[0] = scratch[0] = run[0] = colors[0] = edges[0, 0] = 0


@kernel(
    "void(uint32[:, ::1], int64[::1], uint32[:, ::1], float64, float64, float64, float64, int64)"
)
def stretch(
    pixels: Pixels, window: Window, picture: Pixels, x: float, y: float, wide: float, tall: float,
    share: int
) -> None:  # fmt: skip
    """Lay a picture down smoothly at `share` in 255, each of its cells so wide and so tall."""
    rows, columns = picture.shape
    left, top, right, bottom = _claim(
        window, x - wide / 2, y - tall / 2, x + (columns + 0.5) * wide, y + (rows + 0.5) * tall
    )
    width = right - left
    if width <= 0:
        return
    # Each pixel's place in a row of the picture, in 256ths, and two such rows stretched.
    scratch = np.zeros(3 * width + columns + 4, np.uint32)
    places = pointer(scratch.ctypes.data, np.uint32)
    padded = pointer(scratch.ctypes.data + 12 * width, np.uint32)
    for index in range(width):
        places[index] = int(_within((left + index + 0.5 - x) / wide + 0.5, 0, columns + 1) * 256)
    held = -3
    for row in range(top, bottom):
        down = int(_within((row + 0.5 - y) / tall + 0.5, 0, rows + 1) * 256)
        upper = (down >> 8) - 1
        for source in range(max(upper, held + 2), upper + 2):
            is_inside = 0 <= source < rows
            for column in range(columns):
                padded[column + 1] = picture[source, column] if is_inside else 0
            line = pointer(scratch.ctypes.data + 4 * width * (1 + (source & 1)), np.uint32)
            for index in range(width):
                cell = np.int64(places[index] >> 8)
                line[index] = _mixed(padded[cell], padded[cell + 1], uint32(places[index] & 255))
        held = upper
        above = pointer(scratch.ctypes.data + 4 * width * (1 + (upper & 1)), np.uint32)
        below = pointer(scratch.ctypes.data + 4 * width * (2 - (upper & 1)), np.uint32)
        span = pointer(pixels.ctypes.data + 4 * (row * pixels.shape[1] + left), np.uint32)
        for index in range(width):
            shade = _faded(_mixed(above[index], below[index], uint32(down & 255)), share)
            span[index] = _over(shade, span[index])
    scratch[0] = 0  # as in `fill`
