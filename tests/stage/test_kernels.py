"""Our kernels draw what Cairo draws, and convert colours as FFmpeg does."""

import math
import random

import av
import cairo
import numpy as np
import pytest
from av.video.reformatter import ColorRange, Colorspace

from tokentrip.rendering.yuv_frame import YuvFrame
from tokentrip.stage import Bitmap, Color, Pen, Shape, linear, radial, raster
from tokentrip.stage.marks import Figure, Layer
from tokentrip.stage.shading import pattern
from tokentrip.stage.shapes import trace
from tokentrip.stage.surface import Surface

WIDE, HIGH = 200, 130
RED, BLUE = Color(1, 0.3, 0.1), Color(0.2, 0.6, 1, 0.6)
PAINTS = {
    "flat": RED,
    "clear": BLUE,
    "upright": linear((0, -40), (0, 40), RED, (0.3, BLUE), RED.alpha(0.2)),
    "slanted": linear((-50, -9), (50, 30), RED, BLUE),
    "round": radial((5, 5), 60, BLUE, RED),
}
SHAPES = {
    "card": Shape().rect(-60, -35, 120, 70, 14),
    "star": Shape().polygon(
        [(60 * math.cos(t * 2.513), 60 * math.sin(t * 2.513)) for t in range(5)]
    ),
    "ring": Shape().sector(0, 0, 25, 50, 0.3, 5),
    "curve": Shape().move(-70, 30).curve((-20, -90), (30, 90), (70, -30)),
    "hairpin": Shape().polyline([(-60, 0), (60, 4), (60, 4), (-50, 30)]),
    "dots": Shape().dots([(-30, 0), (20, 10)], 3).polyline([(0, 30), (0, 30)]),
    "arrays": Shape()
    .polygon(np.eye(3)[:, :2] * -50)
    .polyline([])
    .polyline(np.eye(2, dtype=int) * 40),
    "huge": Shape().circle(0, 5000, 4990),
}


def ground():
    return np.full((HIGH, WIDE, 4), (20, 40, 60, 255), np.uint8)


def by_us(marks, rect=None):
    pixels = ground()
    raster.draw(Surface(pixels, rect), marks, 1)
    return pixels


def by_cairo(marks):
    pixels = ground()
    trace_all(Surface(pixels).context, marks)
    return pixels


def trace_all(context, marks):
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    for mark in marks:
        context.save()
        context.set_matrix(cairo.Matrix(*mark.matrix))
        if isinstance(mark, Layer):
            if mark.clip:
                trace(context, mark.clip)
                context.clip()
            context.push_group()
            trace_all(context, mark.marks)
            context.pop_group_to_source()
            context.paint_with_alpha(mark.opacity)
        elif isinstance(mark, Figure):
            context.set_line_width(mark.width)
            is_thin = mark.width * math.hypot(*mark.matrix[:2]) < 3.5
            context.set_line_join(cairo.LINE_JOIN_BEVEL if is_thin else cairo.LINE_JOIN_ROUND)
            context.set_dash(mark.dash)
            for paint, draw in (mark.fill, context.fill), (mark.stroke, context.stroke):
                if paint:
                    trace(context, mark.steps)
                    context.set_source(pattern(paint, mark.matrix, mark.opacity))
                    draw()
        else:
            left, top, right, bottom = mark.box
            context.translate(left, top)
            context.scale((right - left) / mark.bitmap.columns, (bottom - top) / mark.bitmap.rows)
            context.set_source_surface(mark.bitmap.surface)
            context.get_source().set_filter(cairo.FILTER_BILINEAR)
            context.paint_with_alpha(mark.opacity)
        context.restore()


def require_alike(marks):
    ours, theirs = by_us(marks).astype(float), by_cairo(marks)
    assert np.sqrt(np.mean((ours - theirs) ** 2)) < 255 / 10 ** (42 / 20)
    assert np.abs(ours - theirs).max() < 128
    return (theirs != ground()).any()


def somewhere(pen, chance, turns=True):
    """Often across an edge of the picture."""
    place = chance.uniform(-20, WIDE + 20), chance.uniform(-20, HIGH + 20)
    angle = chance.choice([0, chance.uniform(0, 7)]) * turns
    return pen.moved(*place, chance.uniform(0.3, 2), angle, opacity=chance.choice([1, 0.6]))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("width", [0, 1.2, 6, 30])
def test_fills_and_strokes_are_cairos(shape, width):
    chance, shown = random.Random(f"{shape} {width}"), 0
    for paint in [*PAINTS.values()] * 2:
        with somewhere(pen := Pen(0), chance):
            pen.draw(SHAPES[shape], None if width else paint, paint, width)
        shown += require_alike(pen.marks)
    assert shown >= 3


def test_a_horizon_in_a_tall_gradient_stays_sharp():
    pen, sky = Pen(0), linear((0, -3000), (0, 3100), BLUE, (0.5, RED), (0.5, BLUE), RED)
    pen.draw(Shape().rect(0, 0, WIDE, HIGH), sky)
    assert require_alike(pen.marks)


@pytest.mark.parametrize("cells", [1, 5, 300])
def test_a_smooth_picture_is_cairos(cells):
    chance, shown = random.Random(cells), 0
    picture = Bitmap(np.random.default_rng(0).random((cells, cells + 2, 4)))
    for _ in range(10):
        with somewhere(pen := Pen(0), chance, turns=False):
            pen.bitmap(picture, -50, -40, 100, 80, smooth=True)
        shown += require_alike(pen.marks)
    assert shown >= 3


def layered(seed):
    chance, pen = random.Random(seed), Pen(0)
    with pen.layer(opacity=0.7), pen.moved(WIDE / 2, HIGH / 2):
        pen.draw(SHAPES["curve"], None, RED, 5, dash=(9, 14))
        with pen.layer(SHAPES["ring"], chance.choice([1, 0.5])):
            pen.glow(0, 0, 70, BLUE)
            pen.draw(SHAPES["star"], PAINTS["slanted"], RED, 3)
    with somewhere(pen, chance), pen.moved(squash=0.4), pen.layer(opacity=0.5):
        pen.draw(SHAPES["card"], BLUE, RED, 8)
    return pen.marks


def test_layers_are_cairos_and_leave_nothing_for_the_next():
    assert all(require_alike(layered(seed)) for seed in range(6))


def test_a_part_is_drawn_as_in_the_whole_and_nothing_else_is_touched():
    chance = random.Random(1)
    for seed in range(30):
        left, right = sorted(chance.sample(range(WIDE + 1), 2))
        top, bottom = sorted(chance.sample(range(HIGH + 1), 2))
        with somewhere(pen := Pen(0), chance):
            pen.draw(chance.choice([*SHAPES.values()]), chance.choice([*PAINTS.values()]), BLUE, 9)
            pen.glow(0, 0, 60, RED)
        marks = pen.marks + layered(seed)[:1]
        expected, inside = ground().astype(int), np.s_[top:bottom, left:right]
        expected[inside] = by_us(marks)[inside]
        difference = np.abs(by_us(marks, (left, top, right, bottom)) - expected)
        assert difference.mean() < 0.02
        difference[inside] = 0
        assert not difference.any()


@pytest.mark.parametrize("wild", [math.nan, math.inf, -math.inf, 1e30, -1e9, 1e-300])
def test_wild_numbers_draw_nothing_outside_the_part(wild):
    pen = Pen(0)
    for paint in (RED.alpha(wild), linear((0, wild), (9, 9), RED, (wild, BLUE))):
        pen.draw(Shape().polygon([(0, 0), (wild, 50), (90, wild)]), paint, paint, 4)
    pen.draw(SHAPES["card"], None, RED, wild)
    pen.glow(wild, 50, 40, RED)
    pen.glow(50, 50, wild, RED)
    pixels = by_us(pen.marks, (20, 20, 100, 100))
    pixels[20:100, 20:100] = ground()[0, 0]
    assert np.array_equal(pixels, ground())


def test_video_colours_are_ffmpegs():
    blocks = np.random.default_rng(0).integers(0, 256, (12, 23, 4), np.uint8)
    blocks[0, :2] = (0, 0, 0, 255), (255, 255, 255, 255)
    rgba = blocks.repeat(2, 0).repeat(2, 1)
    ours = YuvFrame((46, 24))
    ours.update(rgba, [(0, 0, 32, 24), (32, 0, 46, 10), (32, 10, 46, 24)])
    theirs = av.VideoFrame.from_ndarray(rgba, format="rgba").reformat(
        format="yuv420p",
        dst_colorspace=Colorspace.ITU709,
        dst_color_range=ColorRange.MPEG,
        interpolation="AREA",
    )
    assert np.abs(ours.frame.to_ndarray().astype(int) - theirs.to_ndarray()).max() <= 1
