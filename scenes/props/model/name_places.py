"""Finds room for names beside points that move."""

import math

import numpy as np
from numpy.typing import NDArray

from tokentrip.stage import Array, theme

_ROOM = np.array([(theme.LEFT, 170), (theme.RIGHT, theme.BOTTOM)])
_TURNS = np.arange(16) * math.tau / 16
_WAYS = np.stack([np.cos(_TURNS), np.sin(_TURNS)], -1)
#: The cost of a name that is out of bounds or on another name. Covering a mark costs its weight.
_BARRED = 1e4
_MISLEADING = 60


class NamePlaces:
    """Every place is given at several moments, along its first axis, and must suit them all."""

    def __init__(self, marks: Array, weights: Array, links: Array | None = None) -> None:
        """Leaders avoid `links`, which are [line][end][x, y] at the middle moment."""
        self._marks, self._weights, self._links = marks, weights, links
        self._taken: list[tuple[Array, Array]] = []

    def best(
        self, place: Array, half: Array, gaps: tuple[float, ...], rivals: Array | None = None
    ) -> tuple[Array, float]:
        """The cheapest offset for a name of this half size, and its cost.

        Given `rivals`, the points whose name it could be taken for, it keeps away from them, and
        keeps its leader line off them and off other names.
        """
        square = _WAYS / np.abs(_WAYS).max(1, keepdims=True)
        offsets = np.concatenate([half * square + gap * _WAYS for gap in gaps])
        # Near and level is best.
        costs = np.add.outer(np.array(gaps) / 10, np.abs(_WAYS[:, 1])).ravel()
        at = place + offsets[:, None]
        covered = _within(at[:, :, None], self._marks, half + 12).any(1)
        barred = ((at - half < _ROOM[0]) | (at + half > _ROOM[1])).any((1, 2))
        for other, other_half in self._taken:
            barred |= _within(at, other, half + other_half + (16, 8)).any(1)
        if rivals is not None:
            away = np.linalg.norm(np.maximum(np.abs(at[:, :, None] - rivals) - half, 0), axis=-1)
            costs += _MISLEADING * (away.min((1, 2)) < np.repeat(gaps, len(_WAYS)).clip(0, 70))
            ends = np.broadcast_to(place, at.shape), np.clip(place, at - half, at + half)
            leaders = np.linspace(*ends, 12)
            passes = _within(leaders[2:, :, :, None], rivals, np.array([20, 20]))
            costs += 3 * _MISLEADING * passes.any((0, 2, 3))
            for other, other_half in self._taken:
                costs += 2 * _MISLEADING * _within(leaders, other, other_half).any((0, 2))
            if self._links is not None:
                starts, stops = (end[:, len(place) // 2] for end in ends)
                costs += _MISLEADING * _crossings(starts, stops, self._links)
        costs += covered @ self._weights + _BARRED * barred
        return offsets[costs.argmin()], float(costs.min())

    def take(self, middle: Array, half: Array) -> None:
        self._taken.append((middle, half))

    def take_leader(self, place: Array, middle: Array, half: Array) -> None:
        """Keep later names off the line from this place to its name."""
        leader = np.linspace(place, np.clip(place, middle - half, middle + half), 8, axis=1)
        self._marks = np.hstack([self._marks, leader])
        self._weights = np.concatenate([self._weights, np.full(8, _MISLEADING)])


def _within(points: Array, others: Array, reach: Array) -> NDArray[np.bool_]:
    """An axis at a time, since NumPy is slow along one that is two long."""
    across, down = (np.abs(points[..., axis] - others[..., axis]) < reach[axis] for axis in (0, 1))
    return np.asarray(across & down)


def _crossings(starts: Array, stops: Array, lines: Array) -> Array:
    """How many of the lines each stroke crosses. Sharing an end is not crossing."""
    a, b, c, d = starts[:, None], stops[:, None], lines[:, 0], lines[:, 1]
    crossed = (_side(a, b, c) * _side(a, b, d) < 0) & (_side(c, d, a) * _side(c, d, b) < 0)
    return np.asarray(crossed.sum(1), np.float64)


def _side(start: Array, end: Array, point: Array) -> Array:
    along, to = end - start, point - start
    return np.asarray(along[..., 0] * to[..., 1] - along[..., 1] * to[..., 0], np.float64)
