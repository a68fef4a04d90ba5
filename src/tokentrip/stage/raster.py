"""Draws marks. Cairo traces their paths, and our kernels fill them, several times as fast.

Cairo still draws what is rare or already quick: dashes, squashed strokes, turned or sharp pictures,
and colour through a kept mask.
"""

import math
from collections.abc import Iterable

import cairo

from tokentrip.stage import glyphs, masks
from tokentrip.stage.kernels.blending import fill, stretch
from tokentrip.stage.kernels.outlines import rings
from tokentrip.stage.marks import (
    Box,
    Figure,
    Layer,
    Lettering,
    Mark,
    Matrix,
    Sprite,
    common,
    mapped,
)
from tokentrip.stage.shading import pattern, shading
from tokentrip.stage.shapes import Steps, trace
from tokentrip.stage.surface import Surface

_RULER = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
#: A card squashed further than this is too thin to see, and Cairo cannot shade it.
_EDGE_ON = 0.003


def draw(surface: Surface, marks: Iterable[Mark], scale: float) -> None:
    """`scale` is the surface's pixels to a design pixel."""
    for mark in marks:
        a, b, c, d, e, f = matrix = mark.matrix
        if abs(a * d - b * c) < _EDGE_ON * (a * a + b * b + c * c + d * d):
            continue
        if scale != 1:
            matrix = a * scale, b * scale, c * scale, d * scale, e * scale, f * scale
        if isinstance(mark, Figure):
            _figure(surface, mark, matrix)
        elif isinstance(mark, Lettering):
            _lettering(surface, mark, matrix)
        elif isinstance(mark, Sprite):
            _picture(surface, mark, matrix)
        else:
            _layer(surface, mark, matrix, scale)


def extent(steps: Steps, matrix: Matrix) -> Box:
    """The box on screen around a path."""
    _RULER.set_matrix(cairo.Matrix(*matrix))
    trace(_RULER, steps)
    _RULER.identity_matrix()
    return _RULER.path_extents()


def reach(mark: Mark) -> Box:
    """A box on screen outside which the mark changes nothing."""
    if isinstance(mark, Figure):
        left, top, right, bottom = extent(mark.steps, mark.matrix)
        edge = mark.width / 2 * math.hypot(*mark.matrix[:4]) if mark.stroke else 0
        return left - edge, top - edge, right + edge, bottom + edge
    if isinstance(mark, Lettering):
        return mapped(mark.matrix, glyphs.outline(mark.row, mark.characters).box)
    if isinstance(mark, Sprite):
        left, top, right, bottom = mark.box
        # Smoothing bleeds half a cell beyond the edge.
        dx, dy = (right - left) / mark.bitmap.columns, (bottom - top) / mark.bitmap.rows
        return mapped(mark.matrix, (left - dx, top - dy, right + dx, bottom + dy))
    if mark.clip is not None:
        return extent(mark.clip, mark.matrix)
    lefts, tops, rights, bottoms = zip(*map(reach, mark.marks), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _figure(surface: Surface, mark: Figure, matrix: Matrix) -> None:
    _, opacity, steps, inside, stroke, width, dash, dash_offset = mark
    _RULER.set_matrix(cairo.Matrix(*matrix))
    trace(_RULER, steps)
    _RULER.identity_matrix()
    flat = _RULER.copy_path_flat()
    if inside is not None:
        fill(surface.pixels, surface.window, rings(flat), shading(inside, matrix), opacity)
    if stroke is None:
        return
    a, b, c, d, _, _ = matrix
    zoom = math.hypot(a, b)
    if not dash and abs(a - d) + abs(b + c) < 1e-6 * zoom:
        around = rings(flat, width * zoom)
        fill(surface.pixels, surface.window, around, shading(stroke, matrix), opacity)
        return
    context = surface.context
    context.set_matrix(cairo.Matrix(*matrix))
    trace(context, steps)
    context.set_source(pattern(stroke, matrix, opacity))
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    context.set_line_width(width)
    context.set_dash(dash, dash_offset)
    context.stroke()
    surface.note_drawn(*reach(mark._replace(matrix=matrix)))


def _lettering(surface: Surface, mark: Lettering, matrix: Matrix) -> None:
    outline = glyphs.outline(mark.row, mark.characters)
    for bitmap, box in outline.pictures:
        opacity = mark.opacity * mark.color.opacity
        _picture(surface, Sprite(mark.matrix, opacity, bitmap, box, True, 0), matrix)
    if stencil := masks.lettering(outline, matrix):
        mask, left, top = stencil
        surface.context.identity_matrix()
        surface.context.set_source(pattern(mark.color, matrix, mark.opacity))
        surface.context.mask_surface(mask, left, top)
        surface.note_drawn(left, top, left + mask.get_width(), top + mask.get_height())
    else:
        letters = masks.letter_rings(outline, matrix)
        fill(surface.pixels, surface.window, letters, shading(mark.color, matrix), mark.opacity)


def _picture(surface: Surface, mark: Sprite, matrix: Matrix) -> None:
    _, opacity, bitmap, (left, top, right, bottom), smooth, gap = mark
    a, b, c, d, e, f = matrix
    width, height = right - left, bottom - top
    if math.hypot(a * width + c * height, b * width + d * height) < 0.5:
        return
    wide, tall = width / bitmap.columns, height / bitmap.rows
    x, y = a * left + c * top + e, b * left + d * top + f
    cell = min(math.hypot(a, b) * wide, math.hypot(c, d) * tall)
    is_smooth, has_gaps = smooth or cell < 1, gap and cell > 2.5
    if not has_gaps:
        opacity *= (1 - gap) ** 2
        if is_smooth and not b and not c and a > 0 and d > 0:
            share = min(int(opacity * 256), 255)
            stretch(surface.pixels, surface.window, bitmap.pixels, x, y, a * wide, d * tall, share)
            return
    context = surface.context
    context.save()
    context.set_matrix(cairo.Matrix(a * wide, b * wide, c * tall, d * tall, x, y))
    source = cairo.SurfacePattern(bitmap.surface)
    source.set_filter(cairo.FILTER_BILINEAR if is_smooth else cairo.FILTER_NEAREST)
    context.set_source(source)
    if has_gaps:
        masks.paint_cells(context, bitmap.columns, bitmap.rows, cell, gap, opacity)
    else:
        context.paint_with_alpha(opacity)
    context.restore()
    surface.note_drawn(*reach(mark._replace(matrix=matrix)))


def _layer(surface: Surface, mark: Layer, matrix: Matrix, scale: float) -> None:
    if mark.clip is None and mark.opacity >= 1:
        draw(surface, mark.marks, scale)
        return
    box = surface.rect if mark.clip is None else common(surface.rect, extent(mark.clip, matrix))
    if box is None:
        return
    rect = math.floor(box[0]), math.floor(box[1]), math.ceil(box[2]), math.ceil(box[3])
    with surface.sheet(rect) as sheet:
        draw(sheet, mark.marks, scale)
        left, top, right, bottom = sheet.drawn
        if left == right or top == bottom:
            return
        context = surface.context
        context.save()
        context.identity_matrix()
        context.rectangle(left, top, right - left, bottom - top)
        context.clip()
        context.set_source_surface(sheet.image)
        if mark.clip is not None:
            context.set_matrix(cairo.Matrix(*matrix))
            trace(context, mark.clip)
            context.clip()
        context.paint_with_alpha(mark.opacity)
        context.restore()
        surface.note_drawn(left, top, right, bottom)
