"""A paint as the kernels take it, and as Cairo does."""

import math
from functools import lru_cache

import cairo
import numpy as np

from tokentrip.stage.kernels.blending import Numbers
from tokentrip.stage.marks import Matrix, inverse
from tokentrip.stage.paints import Gradient, Paint
from tokentrip.stage.theme import Color


def shading(paint: Paint, matrix: Matrix) -> Numbers:
    if isinstance(paint, Color):
        return _flat(paint)
    if _is_tiny(paint, matrix):
        return _flat(_middle(paint))
    a, b, c, d, e, f = inverse(matrix)
    if len(paint.geometry) == 4:
        x0, y0, x1, y1 = paint.geometry
        dx, dy = (x1 - x0) / paint.length**2, (y1 - y0) / paint.length**2
        numbers = [a * dx + b * dy, c * dx + d * dy, (e - x0) * dx + (f - y0) * dy, 0, 0, 0]
    else:
        x, y, radius = paint.geometry[3:]
        numbers = [each / radius for each in (a, c, e - x, b, d, f - y)]
    for at, color in sorted(paint.stops, key=lambda stop: stop[0]):
        numbers += (min(max(at, 0), 1), *color)
    return np.array(numbers, np.float64)


def pattern(paint: Paint, matrix: Matrix, opacity: float) -> cairo.Pattern:
    """Our pixels are RGBA where Cairo expects BGRA, so red and blue change places."""
    if isinstance(paint, Gradient) and not _is_tiny(paint, matrix):
        kind = cairo.LinearGradient if len(paint.geometry) == 4 else cairo.RadialGradient
        gradient = kind(*paint.geometry)
        for at, (red, green, blue, alpha) in paint.stops:
            gradient.add_color_stop_rgba(at, blue, green, red, alpha * opacity)
        return gradient
    red, green, blue, alpha = paint if isinstance(paint, Color) else _middle(paint)
    return cairo.SolidPattern(blue, green, red, alpha * opacity)


@lru_cache(maxsize=1024)
def _flat(color: Color) -> Numbers:
    return np.array((0, 0, 0, 0, 0, 0, 0, *color), np.float64)


def _is_tiny(gradient: Gradient, matrix: Matrix) -> bool:
    """Within one pixel, Cairo's fixed point overflows."""
    return gradient.length * math.hypot(matrix[0], matrix[1]) < 1


def _middle(gradient: Gradient) -> Color:
    return gradient.stops[len(gradient.stops) // 2][1]
