"""Draws marks. Cairo flattens their curves, and our kernels fill them, several times as fast.

Cairo still draws what is rare or already quick: dashes, squashed strokes, turned or sharp pictures,
and colour through a kept mask.
"""

import math
from collections.abc import Iterable

import cairo

from tokentrip.stage import glyphs, masks
from tokentrip.stage.kernels.blending import Numbers, fill, stretch
from tokentrip.stage.kernels.outlines import Entries, Rings, placed, rings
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
from tokentrip.stage.paints import Paint
from tokentrip.stage.shading import pattern, shading
from tokentrip.stage.shapes import Steps, straight_lines, trace
from tokentrip.stage.surface import Surface

_RULER = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
#: A card squashed further than this is too thin to see, and Cairo cannot shade it.
_EDGE_ON = 0.003
#: Pixels by which smoothing and sharp corners may overstep a path.
_BLEED = 2


class Traced:
    """A mark at so many pixels to a design pixel. Its path is traced once, when first needed."""

    __slots__ = ("_box", "_fills", "_path", "mark", "matrix", "parts")

    def __init__(self, mark: Mark, scale: float) -> None:
        self.mark = mark
        a, b, c, d, e, f = self.matrix = mark.matrix
        if scale != 1:
            self.matrix = a * scale, b * scale, c * scale, d * scale, e * scale, f * scale
        #: A layer's own marks.
        self.parts = [Traced(each, scale) for each in mark.marks] if type(mark) is Layer else []
        self._box: Box | None = None
        self._path: cairo.Path | Entries
        self._fills: list[tuple[Rings, Numbers]] | None = None

    @property
    def box(self) -> Box:
        """The pixels outside which it changes nothing."""
        if self._box is None:
            mark = self.mark
            if isinstance(mark, Figure):
                self._box = self._trace(mark)
            elif isinstance(mark, Layer) and mark.clip is None:
                self._box = _around(each.box for each in self.parts)
            else:
                left, top, right, bottom = _reach(mark, self.matrix)
                self._box = left - _BLEED, top - _BLEED, right + _BLEED, bottom + _BLEED
        return self._box

    def draw(self, surface: Surface) -> None:
        mark = self.mark
        if _is_edge_on(self.matrix):
            return
        if isinstance(mark, Figure):
            left, top, right, bottom = surface.rect
            x0, y0, x1, y1 = self._box or self.box
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                self._draw_figure(surface, mark)
        elif isinstance(mark, Lettering):
            _lettering(surface, mark, self.matrix)
        elif isinstance(mark, Sprite):
            _picture(surface, mark, self.matrix)
        else:
            _layer(surface, mark, self.matrix, self.parts)

    def _trace(self, mark: Figure) -> Box:
        if lines := straight_lines(mark.steps):
            self._path, (left, top, right, bottom) = placed(lines, *self.matrix)
        else:
            left, top, right, bottom = extent(mark.steps, self.matrix)
            self._path = _RULER.copy_path_flat()
        edge = _BLEED + (mark.width / 2 * math.hypot(*self.matrix[:4]) if mark.stroke else 0)
        return left - edge, top - edge, right + edge, bottom + edge

    def _draw_figure(self, surface: Surface, mark: Figure) -> None:
        _, opacity, _, inside, stroke, width, dash, _ = mark
        if (fills := self._fills) is None:
            a, b, c, d, _, _ = matrix = self.matrix
            fills = [] if inside is None else [(rings(self._path), shading(inside, matrix))]
            zoom = math.hypot(a, b)
            if stroke is not None and not dash and abs(a - d) + abs(b + c) < 1e-6 * zoom:
                fills.append((rings(self._path, width * zoom), shading(stroke, matrix)))
            self._fills = fills
        for outline, shades in fills:
            fill(surface.pixels, surface.window, outline, shades, opacity)
        if stroke is not None and len(fills) == (inside is not None):
            _stroke_by_cairo(surface, mark, stroke, self.matrix)
            surface.note_drawn(*self.box)


def draw(surface: Surface, marks: Iterable[Mark], scale: float) -> None:
    """`scale` is the surface's pixels to a design pixel."""
    for mark in marks:
        Traced(mark, scale).draw(surface)


def extent(steps: Steps, matrix: Matrix) -> Box:
    """The box on screen around a path."""
    _RULER.set_matrix(cairo.Matrix(*matrix))
    trace(_RULER, steps)
    _RULER.identity_matrix()
    return _RULER.path_extents()


def reach(mark: Mark) -> Box:
    """A box on screen outside which the mark changes nothing."""
    return _reach(mark, mark.matrix)


def _reach(mark: Mark, matrix: Matrix) -> Box:
    if isinstance(mark, Figure):
        left, top, right, bottom = extent(mark.steps, matrix)
        edge = mark.width / 2 * math.hypot(*matrix[:4]) if mark.stroke else 0
        return left - edge, top - edge, right + edge, bottom + edge
    if isinstance(mark, Lettering):
        return mapped(matrix, glyphs.outline(mark.row, mark.characters).box)
    if isinstance(mark, Sprite):
        left, top, right, bottom = mark.box
        # Smoothing bleeds half a cell beyond the edge.
        dx, dy = (right - left) / mark.bitmap.columns, (bottom - top) / mark.bitmap.rows
        return mapped(matrix, (left - dx, top - dy, right + dx, bottom + dy))
    if mark.clip is not None:
        return extent(mark.clip, matrix)
    return _around(map(reach, mark.marks))


def _around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _is_edge_on(matrix: Matrix) -> bool:
    a, b, c, d, _, _ = matrix
    return abs(a * d - b * c) < _EDGE_ON * (a * a + b * b + c * c + d * d)


def _stroke_by_cairo(surface: Surface, mark: Figure, paint: Paint, matrix: Matrix) -> None:
    context = surface.context
    context.set_matrix(cairo.Matrix(*matrix))
    trace(context, mark.steps)
    context.set_source(pattern(paint, matrix, mark.opacity))
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    context.set_line_width(mark.width)
    context.set_dash(mark.dash, mark.dash_offset)
    context.stroke()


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
    surface.note_drawn(*_reach(mark, matrix))


def _layer(surface: Surface, mark: Layer, matrix: Matrix, parts: list[Traced]) -> None:
    if mark.clip is None and mark.opacity >= 1:
        for part in parts:
            part.draw(surface)
        return
    box = surface.rect if mark.clip is None else common(surface.rect, extent(mark.clip, matrix))
    if box is None:
        return
    rect = math.floor(box[0]), math.floor(box[1]), math.ceil(box[2]), math.ceil(box[3])
    with surface.sheet(rect) as sheet:
        for part in parts:
            part.draw(sheet)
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
