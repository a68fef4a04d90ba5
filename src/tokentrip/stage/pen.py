"""The pen that props draw with. It notes marks, and which facts they show."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from tokentrip.facts.fact import Fact
from tokentrip.narration.words import Mention, Words
from tokentrip.stage import raster, theme
from tokentrip.stage.marks import (
    Box,
    Drawing,
    Figure,
    Layer,
    Lettering,
    Mark,
    Matrix,
    Role,
    SeenText,
    Sprite,
    common,
    compose,
    inverse,
    mapped,
)
from tokentrip.stage.paints import Bitmap, Paint, glow_sprite
from tokentrip.stage.shapes import Points, Shape
from tokentrip.stage.theme import Color
from tokentrip.typography.fonts import Font
from tokentrip.typography.shaping import CAP_HEIGHT, LEADING, wrap

Align = Literal["left", "centre", "right"]
Writable = Words | Fact

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_INVISIBLE = 0.004
_LEGIBLE = 0.2
#: However long a text is, it is far from whole while its last character is missing.
_UNFINISHED = 0.9
#: Makes a named tuple in half the time that its class takes.
_new = tuple.__new__


def measure(
    words: Writable,
    size: float | None = None,
    font: Font = "sans",
    *,
    width: float | None = None,
    rows: int = 1,
) -> tuple[float, float]:
    """The width and height that `Pen.text` would give the words, a row being 1.35 sizes high."""
    size = theme.LABEL_SIZE if size is None else size
    laid = wrap(Words.of(words).text, font, width and round(width / size, 3), rows, False)
    return max(row.width for row in laid) * size, len(laid) * LEADING * size


class Pen:
    def __init__(self, time: float, window: Box | None = None) -> None:
        self._time = time
        #: Whether the time has been asked for.
        self.is_timed = False
        self.marks: list[Mark] = []
        self.texts: list[SeenText] = []
        self.charted: dict[Mention, list[Drawing]] = {}
        self._charting: list[Mention] = []
        #: The share of the picture that each `cover` has left.
        self._veils: list[float] = []
        self.owner = ""
        self._matrix: Matrix = (1, 0, 0, 1, 0, 0)
        self._opacity = 1.0
        self._layer_opacity = 1.0
        self._window: Box | None = window or (0, 0, theme.WIDTH, theme.HEIGHT)

    @property
    def time(self) -> float:
        """Seconds since the scene began, for movement that never stops."""
        self.is_timed = True
        return self._time

    @property
    def zoom(self) -> float:
        """Pixels on screen to one of the prop's own. Divide by it for a width that stays put."""
        a, b, c, d, _, _ = self._matrix
        return math.sqrt(abs(a * d - b * c))

    @property
    def visible(self) -> Box:
        """The frame's left, top, right and bottom in the prop's own coordinates."""
        return mapped(inverse(self._matrix), (0, 0, theme.WIDTH, theme.HEIGHT))

    def moved(
        self,
        x: float = 0,
        y: float = 0,
        zoom: float = 1,
        angle: float = 0,
        *,
        opacity: float = 1,
        squash: float = 1,
    ) -> "_Moved":
        """Draw around another origin. `squash` scales heights alone, as for a card that flips."""
        cos, sin = (math.cos(angle) * zoom, math.sin(angle) * zoom) if angle else (zoom, 0)
        return _Moved(self, (cos, sin, -sin * squash, cos * squash, x, y), opacity)

    @contextmanager
    def layer(self, clip: Shape | None = None, opacity: float = 1) -> Iterator[None]:
        """Draw inside an outline, or fade as one sheet."""
        before = self.marks, self._layer_opacity, self._window
        layer = Layer(self._matrix, min(opacity, 1), clip.steps if clip else None, [])
        self.marks, self._layer_opacity = layer.marks, self._layer_opacity * layer.opacity
        if clip and self._window and self._shows:
            self._window = common(self._window, raster.extent(clip.steps, self._matrix))
        try:
            yield
        finally:
            self.marks, self._layer_opacity, self._window = before
        if layer.marks:
            self.marks.append(layer)

    @property
    def _shows(self) -> bool:
        return self._opacity * self._layer_opacity > _INVISIBLE and self._window is not None

    def draw(
        self,
        shape: Shape,
        fill: Paint | None = None,
        stroke: Paint | None = None,
        width: float = 2,
        *,
        dash: tuple[float, ...] = (),
        dash_offset: float = 0,
    ) -> None:
        if isinstance(fill, Color) and fill.opacity <= _INVISIBLE:
            fill = None
        if not width > 0 or (isinstance(stroke, Color) and stroke.opacity <= _INVISIBLE):
            stroke = None
        if (fill or stroke) and shape.steps and self._shows:
            look = self._matrix, self._opacity, shape.steps[:], fill, stroke
            self.marks.append(_new(Figure, (*look, width, dash, dash_offset)))

    def cover(self, paint: Paint) -> None:
        """Fill the whole frame. Text under a colour counts as that much less visible."""
        left, top, right, bottom = self.visible
        self.draw(Shape().rect(left, top, right - left, bottom - top), paint)
        if isinstance(paint, Color):
            self._veil(1 - paint.opacity * self._opacity * self._layer_opacity)

    def _veil(self, clear: float) -> None:
        self._veils.append(clear)
        dimmed = [text._replace(opacity=text.opacity * clear) for text in self.texts]
        self.texts = [text for text in dimmed if text.opacity >= _LEGIBLE]
        if clear < _LEGIBLE:
            self.charted.clear()

    def take_notes(self, other: "Pen") -> None:
        """Add the texts and charts of a pen that drew in front of this one."""
        for clear in other._veils:
            self._veil(clear)
        self.texts += other.texts
        for mention, drawings in other.charted.items():
            self.charted.setdefault(mention, []).extend(drawings)

    def line(self, points: Points, color: Paint, width: float = 2) -> None:
        self.draw(Shape().polyline(points), None, color, width)

    def beam(self, shape: Shape, color: Color, width: float = 4) -> None:
        """A stroke that gives off light."""
        for spread, strength in ((5.5, 0.07), (2.6, 0.16), (1, 1)):
            self.draw(shape, None, color.alpha(strength), width * spread)

    def glow(self, x: float, y: float, radius: float, color: Color) -> None:
        if self._shows and radius > 0.01 and color.opacity > _INVISIBLE:
            red, green, blue, _ = color.vivid()
            sprite = glow_sprite(round(red * 63) * 4, round(green * 63) * 4, round(blue * 63) * 4)
            box = (x - radius, y - radius, x + radius, y + radius)
            opacity = self._opacity * min(color.opacity, 1)
            self.marks.append(_new(Sprite, (self._matrix, opacity, sprite, box, True, 0)))

    def bitmap(
        self,
        bitmap: Bitmap,
        left: float,
        top: float,
        width: float,
        height: float,
        *,
        gap: float = 0,
        smooth: bool = False,
    ) -> None:
        """With a `gap`, a share of a cell's width, each pixel becomes a rounded cell."""
        if self._shows and min(width, height) > 0.01:
            box = (left, top, left + width, top + height)
            self.marks.append(Sprite(self._matrix, self._opacity, bitmap, box, smooth, gap))

    def chart(self, *facts: Fact) -> None:
        """Enter in the ledger that these facts set the sizes, places or colours being drawn.

        The chart is all that the enclosing `moved` draws, or else the whole prop.
        """
        if self._opacity * self._layer_opacity >= _LEGIBLE:
            for fact in facts:
                self._charting.append(mention := Mention(fact.id, fact.item, chart=True))
                self.charted.setdefault(mention, [])

    def _end_charts(self, since: int, first: Mark) -> None:
        drawing = Drawing(first, self.marks[-1], self.zoom, self._opacity * self._layer_opacity)
        for mention in self._charting[since:]:
            if mention in self.charted:
                self.charted[mention].append(drawing)

    def text(
        self,
        words: Writable,
        x: float,
        y: float,
        size: float | None = None,
        color: Color | None = None,
        font: Font = "sans",
        align: Align = "left",
        *,
        width: float | None = None,
        rows: int = 1,
        typed: float = 1,
        role: Role = "reading",
    ) -> float:
        """Write with the middle of the first row's capitals at `y`, and return the width.

        Text wraps at `width` into at most `rows` rows, and an ellipsis marks what is left out.
        `typed` is the share of its characters to show.
        """
        words, color = Words.of(words), color or theme.TEXT
        size = theme.LABEL_SIZE if size is None else size
        if size <= 0.01:
            return 0
        running = any(mention.counter for mention in words.mentions)
        laid = wrap(words.text, font, width and round(width / size, 3), rows, running)
        widest = max(row.width for row in laid) * size
        left = x - widest * _ALIGN[align]
        bottom = y + ((len(laid) - 1) * LEADING + 0.5) * size
        box = mapped(self._matrix, (left, y - size / 2, left + widest, bottom))
        seen = common(box, self._window) if self._shows and self._window else None
        length = sum(len(row.text) for row in laid)
        characters = round(typed * length)
        if seen is None or characters <= 0 or color.opacity <= _INVISIBLE:
            return widest
        share = (1 if characters >= length else characters / length * _UNFINISHED) * (
            1 if seen == box else _area(seen) / _area(box)
        )
        for index, row in enumerate(laid):
            start = (
                x - row.width * size * _ALIGN[align],
                y + (index * LEADING + CAP_HEIGHT / 2) * size,
            )
            matrix = compose(self._matrix, (size, 0, 0, size, *start))
            count = min(characters, len(row.text))
            if count > 0:
                self.marks.append(Lettering(matrix, self._opacity, row, count, color))
            characters -= count
        opacity = self._opacity * self._layer_opacity * color.opacity
        if opacity >= _LEGIBLE:
            missing = "".join(row.missing for row in laid)
            look = size * self.zoom, opacity, missing, words.mentions, color, role
            self.texts.append(SeenText(self.owner, words.text, seen, *look, share, self.marks[-1]))
        return widest


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


class _Moved:
    """A frame has hundreds of these, and a generator would take twice as long over each."""

    __slots__ = ("_before", "_matrix", "_opacity", "_pen")

    def __init__(self, pen: Pen, matrix: Matrix, opacity: float) -> None:
        self._pen, self._matrix, self._opacity = pen, matrix, opacity

    def __enter__(self) -> None:
        pen = self._pen
        self._before = pen._matrix, pen._opacity, len(pen.marks), len(pen._charting)
        a, b, c, d, _, _ = pen._matrix = compose(pen._matrix, self._matrix)
        if abs(a * d - b * c) <= 1e-12:
            pen._opacity = 0
        elif self._opacity < 1:
            pen._opacity *= self._opacity

    def __exit__(self, *_: object) -> None:
        pen = self._pen
        matrix, opacity, marks, charts = self._before
        if len(pen._charting) > charts:
            if len(pen.marks) > marks:
                pen._end_charts(charts, pen.marks[marks])
            del pen._charting[charts:]
        pen._matrix, pen._opacity = matrix, opacity
