"""Draws a frame a piece at a time, to learn how much of each fact is left in view at the end."""

import math
from collections.abc import Container
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tokentrip.stage import theme
from tokentrip.stage.camera import Shot, StageCamera
from tokentrip.stage.marks import Box, Drawing, Layer, Mark, SeenText

Levels = NDArray[np.float32]
_STEP = 2  # charts are judged by every second pixel
_FAINTEST = 10  # levels of 255
_SMALLEST = 3  # pixels


class Uncovered(NamedTuple):
    """What the marks in front of a text leave of it, from 0 to 1."""

    #: Of its contrast, which a veil lowers.
    strength: float
    #: Of its letters, which a shape or another text hides.
    share: float


class Ink(NamedTuple):
    """What a chart adds to the finished picture."""

    #: Its contrast, summed over the pixels that stay in view.
    amount: float
    #: The share that nothing in front hides.
    share: float
    box: Box
    zoom: float
    opacity: float


class Exposure:
    """Leaves the whole frame in the camera, which should be a small one."""

    def __init__(self, camera: StageCamera, shot: Shot) -> None:
        self._camera, self._scale = camera, camera.pixel_width / theme.WIDTH
        texts = {id(text.last): text for text in shot.pen.texts if text.mentions}
        drawings = [each for own in shot.pen.charted.values() for each in own]
        firsts, lasts = {id(each.first) for each in drawings}, {id(each.last) for each in drawings}
        self._patches: dict[int, Levels] = {}
        self._before: dict[int, NDArray[np.uint8]] = {}
        self._after: dict[int, NDArray[np.uint8]] = {}
        self._inks: dict[tuple[int, int], Ink | None] = {}
        stops = texts.keys() | lasts
        camera.reset()
        for mobject, marks in shot.layers:
            if marks is None:
                camera.expose(Shot(shot.pen, [(mobject, None)]))
            for piece in _pieces(marks or [], firsts, stops):
                self._before |= self._snapshots((firsts & piece.holds) - self._before.keys())
                camera.expose(Shot(shot.pen, [(mobject, piece.marks)]))
                self._after |= self._snapshots(lasts & piece.holds)
                for key in texts.keys() & piece.holds:
                    self._patches[key] = self._patch(texts[key].box)

    def of_text(self, text: SeenText) -> Uncovered:
        written, final = self._patches.get(id(text.last)), self._patch(text.box)
        if written is None or np.array_equal(written, final):
            return Uncovered(1, 1)
        written, final = written - written.mean((0, 1)), final - final.mean((0, 1))
        was, now, both = np.vdot(written, written), np.vdot(final, final), np.vdot(written, final)
        if both <= 0:
            return Uncovered(0, 0)
        # The slope and the fit of the finished pixels against those that the text left.
        return Uncovered(min(float(both / was), 1), float(both / was * both / now))

    def of_chart(self, drawing: Drawing) -> Ink | None:
        key = id(drawing.first), id(drawing.last)
        if key not in self._inks:
            self._inks[key] = self._ink(drawing)
        return self._inks[key]

    def _ink(self, drawing: Drawing) -> Ink | None:
        before, after = self._before[id(drawing.first)], self._after[id(drawing.last)]
        rows, columns = np.nonzero(before.view(np.uint32)[..., 0] != after.view(np.uint32)[..., 0])
        drawn = after[rows, columns].astype(np.int16)
        final = self._camera.pixel_array[rows * _STEP, columns * _STEP]
        added = _largest(np.abs(drawn - before[rows, columns]))
        left = added - _largest(np.abs(drawn - final))
        shows = left >= _FAINTEST
        if shows.sum() < _SMALLEST:
            return None
        rows, columns, amount = rows[shows], columns[shows], float(left[shows].sum())
        edges = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        x0, y0, x1, y1 = (float(edge) * _STEP / self._scale for edge in edges)
        share, box = amount / float(added[added >= _FAINTEST].sum()), (x0, y0, x1, y1)
        return Ink(amount, share, box, drawing.zoom, drawing.opacity)

    def _snapshots(self, keys: set[int]) -> dict[int, NDArray[np.uint8]]:
        if not keys:
            return {}
        pixels = self._camera.pixel_array.view(np.uint32)[::_STEP, ::_STEP]
        return dict.fromkeys(keys, pixels.copy().view(np.uint8))

    def _patch(self, box: Box) -> Levels:
        left, top, right, bottom = (edge * self._scale for edge in box)
        rows, columns = slice(int(top), math.ceil(bottom)), slice(int(left), math.ceil(right))
        return self._camera.pixel_array[rows, columns, :3].astype(np.float32)


def _largest(channels: NDArray[np.int16]) -> NDArray[np.int16]:
    return np.maximum(np.maximum(channels[:, 0], channels[:, 1]), channels[:, 2])


class _Piece(NamedTuple):
    marks: list[Mark]
    #: The ids of its marks, and of those inside them.
    holds: set[int]


def _pieces(marks: list[Mark], starts: Container[int], stops: Container[int]) -> list[_Piece]:
    """The marks, parted before each start and after each stop. A fading sheet stays whole."""
    pieces = [_Piece([], set())]
    for mark in marks:
        if id(mark) in starts:
            pieces.append(_Piece([], set()))
        if isinstance(mark, Layer):
            inner = _pieces(mark.marks, starts, stops)
            if mark.opacity < 1:
                inner = [_Piece(mark.marks, set().union(*(each.holds for each in inner)))]
            own = [_Piece([mark._replace(marks=each.marks)], each.holds) for each in inner]
            own[0].holds.add(id(mark))
            own[-1].holds.add(id(mark))
            pieces += [*own, _Piece([], set())]
            continue
        pieces[-1].marks.append(mark)
        pieces[-1].holds.add(id(mark))
        if id(mark) in stops:
            pieces.append(_Piece([], set()))
    return [piece for piece in pieces if piece.marks]
