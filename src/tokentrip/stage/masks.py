"""Cached coverage masks. Pressing a colour through one is much faster than filling its outline."""

import math
from functools import lru_cache
from typing import Any

import cairo
import numpy as np
from numpy.typing import NDArray

from tokentrip.stage.glyphs import EM, Outline
from tokentrip.stage.kernels.blending import fill
from tokentrip.stage.kernels.outlines import Rings, rings
from tokentrip.stage.marks import Matrix, mapped
from tokentrip.stage.shading import shading
from tokentrip.stage.shapes import Shape, trace
from tokentrip.stage.theme import WHITE

_PLACES = 4  # text stands on quarters of a pixel
_LARGEST = 100_000  # pixels in a text's mask
_TILE = 128
_TRACER = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))


def lettering(outline: Outline, matrix: Matrix) -> tuple[cairo.ImageSurface, int, int] | None:
    """A row's mask and where it goes, unless it is too large to keep."""
    x, part_x = divmod(round(matrix[4] * _PLACES), _PLACES)
    y, part_y = divmod(round(matrix[5] * _PLACES), _PLACES)
    kept = _lettering(outline, (*matrix[:4], part_x / _PLACES, part_y / _PLACES))
    return kept and (kept[0], x + kept[1], y + kept[2])


@lru_cache(maxsize=768)
def _lettering(outline: Outline, matrix: Matrix) -> tuple[cairo.ImageSurface, int, int] | None:
    box = mapped(matrix, outline.box)
    left, top = math.floor(box[0]), math.floor(box[1])
    width, height = math.ceil(box[2]) - left + 1, math.ceil(box[3]) - top + 1
    if width * height > _LARGEST:
        return None
    width += -width % 4  # as Cairo wants its rows
    pixels = np.zeros((height, width), np.uint32)
    letters = letter_rings(outline, (*matrix[:4], matrix[4] - left, matrix[5] - top))
    fill(pixels, np.array((0, 0, width, height) * 2, np.int64), letters, shading(WHITE, matrix), 1)
    return _surface(pixels.astype(np.uint8)), left, top


def letter_rings(outline: Outline, matrix: Matrix) -> Rings:
    _TRACER.new_path()
    _TRACER.set_matrix(cairo.Matrix(*matrix))
    _TRACER.scale(1 / EM, 1 / EM)
    _TRACER.append_path(outline.path)
    _TRACER.identity_matrix()
    return rings(_TRACER.copy_path_flat())


def paint_cells(
    context: Any, columns: int, rows: int, cell: float, gap: float, opacity: float
) -> None:
    """Paint the source through a grid of rounded cells, each one unit of the context wide."""
    tile = (_tile(gap, max(round(_TILE / cell), 1)) * opacity + 0.5).astype(np.uint8)
    xx, yx, xy, yy, x0, y0 = context.get_matrix()
    context.rectangle(0, 0, columns, rows)
    if yx or xy:
        context.clip()
        mask = cairo.SurfacePattern(_surface(tile))
        mask.set_extend(cairo.EXTEND_REPEAT)
        mask.set_filter(cairo.FILTER_NEAREST)
        mask.set_matrix(cairo.Matrix(xx=_TILE, yy=_TILE))
        context.mask(mask)
        return
    # An upright grid's mask is two table look-ups, where Cairo would sample every pixel.
    context.identity_matrix()
    grid, clip = context.path_extents(), context.clip_extents()
    context.new_path()
    left, top = (math.floor(max(grid[axis], clip[axis])) for axis in (0, 1))
    right, bottom = (math.ceil(min(grid[axis], clip[axis])) for axis in (2, 3))
    if left < right and top < bottom:
        across = (np.arange(left, right + (left - right) % 4) + 0.5 - x0) / xx * _TILE
        down = (np.arange(top, bottom) + 0.5 - y0) / yy * _TILE
        coverage = tile.take(across.astype(int) % _TILE, 1).take(down.astype(int) % _TILE, 0)
        context.mask_surface(_surface(coverage), left, top)


def _surface(coverage: NDArray[np.uint8]) -> cairo.ImageSurface:
    height, width = coverage.shape
    return cairo.ImageSurface.create_for_data(coverage.data, cairo.FORMAT_A8, width, height)


@lru_cache(maxsize=128)
def _tile(gap: float, pixel: int) -> NDArray[np.float32]:
    """One cell, blurred by a screen pixel's width so that plain look-ups come out smooth."""
    sharp = np.zeros((_TILE, _TILE), np.uint8)
    context = cairo.Context(_surface(sharp))
    context.scale(_TILE, _TILE)
    trace(context, Shape().rect(gap / 2, gap / 2, 1 - gap, 1 - gap, 0.16).steps)
    context.fill()
    tile = sharp.astype(np.float32)
    for axis in (0, 1):
        tile = np.mean([np.roll(tile, step - pixel // 2, axis) for step in range(pixel)], 0)
    return tile
