"""Small sums that many props share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tokentrip.stage import theme
from tokentrip.stage.paints import Point
from tokentrip.stage.shapes import Points

Array = NDArray[np.float64]


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    value = low if value < low else value
    return high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def ease(share: float) -> float:
    """Starts and stops gently."""
    t = clamp(share)
    return t * t * t * (t * (6 * t - 15) + 10)


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in(share: float) -> float:
    return clamp(share) ** 3


def glide(share: float) -> float:
    """A gentler start and stop than `ease`, and so a slower middle."""
    return (1 - math.cos(math.pi * share)) / 2


def steady(share: float) -> float:
    return share


def ramp(value: float, start: float, end: float) -> float:
    """Eases from 0 to 1 as the value goes from `start` to `end`."""
    return ease((value - start) / (end - start))


def stagger(share: float, index: int, count: int, spread: float = 0.6) -> float:
    """One item's own progress, where the starts of all are spread over part of the whole."""
    start = spread * index / max(count - 1, 1)
    return ramp(share, start, start + 1 - spread)


def spread(
    wanted: Sequence[float], widths: Sequence[float], gap: float, left: float, right: float
) -> list[float]:
    """Centres in a row, as near to those wanted as leaves room for each between the edges."""
    centres = []
    for centre, width in zip(wanted, widths, strict=True):
        centres.append(max(centre, left + width / 2))
        left = centres[-1] + width / 2 + gap
    for index in reversed(range(len(centres))):
        centres[index] = min(centres[index], right - widths[index] / 2)
        right = centres[index] - widths[index] / 2 - gap
    return centres


def bezier(*controls: Point, samples: int = 48) -> Array:
    t = np.linspace(0, 1, samples)[:, None]
    last = len(controls) - 1
    weights = [math.comb(last, k) * t**k * (1 - t) ** (last - k) for k in range(last + 1)]
    return np.hstack(weights) @ np.array(controls, np.float64)


def part_of(points: Points, start: float, end: float) -> Array:
    """The part of a polyline between two shares of its length."""
    line = np.asarray(points, np.float64)
    far = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    low, high = clamp(start) * far[-1], clamp(end) * far[-1]
    marks = np.concatenate([[low], far[(far > low) & (far < high)], [high]])
    return np.stack([np.interp(marks, far, axis) for axis in line.T], -1)


def point_on(points: Points, share: float) -> Point:
    x, y = part_of(points, share, share)[0]
    return float(x), float(y)


@dataclass(frozen=True)
class Perspective:
    """A pinhole view of a space in which x is right, y is up and z is away."""

    eye: tuple[float, float, float]
    target: tuple[float, float, float]
    focal: float = 1400
    centre: Point = field(default_factory=lambda: theme.CENTRE)
    #: Whatever is nearer is drawn as if it were this far away.
    nearest: float = 1e-3

    def project(self, points: ArrayLike) -> tuple[Array, Array]:
        """Screen places and depths. Leave out what has no positive depth: it is behind the eye."""
        eye, centre = self._origins
        seen = (np.asarray(points, np.float64) - eye) @ self._axes
        if seen.ndim == 1:  # NumPy would spend longer on each step than Python does on all
            (x, y, z), (across, down) = seen.tolist(), self.centre
            far = max(z, self.nearest)
            return np.array((x * self.focal / far + across, y * self.focal / far + down)), seen[
                ..., 2
            ]
        places = seen[..., :2] * self.focal / np.maximum(seen[..., 2:], self.nearest) + centre
        return places, seen[..., 2]

    @cached_property
    def _origins(self) -> tuple[Array, Array]:
        return np.array(self.eye, np.float64), np.array(self.centre, np.float64)

    @cached_property
    def _axes(self) -> Array:
        """Right, down and ahead, as columns."""
        far = math.dist(self.eye, self.target)
        x, y, z = ((there - here) / far for here, there in zip(self.eye, self.target, strict=True))
        level = math.hypot(x, z) or 1
        across, along = z / level, -x / level
        down = -along * y, along * x - across * z, across * y
        return np.array([(across, 0, along), down, (x, y, z)]).T
