"""What a shape can be filled with besides a flat colour: gradients and bitmaps."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cairo
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from tokentrip.stage.theme import Color

Point = tuple[float, float]
Stops = tuple[tuple[float, Color], ...]


@dataclass(frozen=True)
class Gradient:
    #: Two points for a linear gradient, or two circles for a radial one.
    geometry: tuple[float, ...]
    stops: Stops

    @property
    def length(self) -> float:
        where = self.geometry
        return math.dist(where[:2], where[2:]) if len(where) == 4 else where[-1]


Paint = Color | Gradient


def _stops(colors: Sequence[Color | tuple[float, Color]]) -> Stops:
    return tuple(
        (index / max(len(colors) - 1, 1), stop) if isinstance(stop, Color) else stop
        for index, stop in enumerate(colors)
    )


def linear(start: Point, end: Point, *colors: Color | tuple[float, Color]) -> Gradient:
    """Evenly spaced colours, or `(position, colour)` pairs."""
    return Gradient((*start, *end), _stops(colors))


def radial(centre: Point, radius: float, *colors: Color | tuple[float, Color]) -> Gradient:
    return Gradient((*centre, 0, *centre, radius), _stops(colors))


def rounded_light(top: float, bottom: float, color: Color, gloss: float = 0.45) -> Gradient:
    """The shading of a level cylinder that is lit from above."""
    shades = ((0, -0.55), (0.24, gloss), (0.5, 0), (0.86, -0.68), (1, -0.78))
    return linear((0, top), (0, bottom), *((at, color.lit(light)) for at, light in shades))


class Bitmap:
    """A picture from an array of rows, columns and RGBA in 0 to 1. Build it once, not per frame."""

    def __init__(self, rgba: ArrayLike) -> None:
        values = np.clip(np.asarray(rgba, np.float32), 0, 1)
        values[..., :3] *= values[..., 3:]
        self._hold((values * 255 + 0.5).astype(np.uint8))

    def _hold(self, premultiplied: NDArray[np.uint8]) -> None:
        self.rows, self.columns = premultiplied.shape[:2]
        self._pixels = np.ascontiguousarray(premultiplied)
        self.pixels = self._pixels.view(np.uint32)[..., 0]
        self.surface = cairo.ImageSurface.create_for_data(
            self._pixels.data, cairo.FORMAT_ARGB32, self.columns, self.rows
        )

    @classmethod
    def of_picture(cls, rgba: Image.Image) -> "Bitmap":
        """Quick enough for each frame of a video, since it stays in bytes."""
        bitmap = cls.__new__(cls)
        bitmap._hold(np.array(rgba.convert("RGBa")))
        return bitmap

    @classmethod
    def ramp(cls, values: ArrayLike, low: float, high: float, *colors: Color) -> "Bitmap":
        """A heat map: a pixel for each value, coloured evenly from `low` to `high`."""
        levels = np.linspace(low, high, len(colors))
        grid = np.atleast_2d(np.asarray(values, np.float64))
        return cls(np.stack([np.interp(grid, levels, part) for part in np.array(colors).T], -1))


@lru_cache(maxsize=256)
def glow_sprite(red: int, green: int, blue: int) -> Bitmap:
    """A soft round light that fades to nothing at its edge."""
    reach = np.hypot(*np.meshgrid(*[np.linspace(-1, 1, 128)] * 2))
    strength = np.exp(-3.2 * reach**1.5) * np.clip(1 - reach**2, 0, 1) ** 2
    return Bitmap(
        np.stack([*(np.full_like(reach, c / 255) for c in (red, green, blue)), strength], -1)
    )
