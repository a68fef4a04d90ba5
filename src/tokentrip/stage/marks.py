"""What the pen leaves behind: plain values that say all that a frame shows.

Equal marks draw equal pixels, so a renderer can compare two frames without drawing either.
"""

from typing import Literal, NamedTuple

from tokentrip.narration.words import Mention
from tokentrip.stage.paints import Bitmap, Paint
from tokentrip.stage.shapes import Steps
from tokentrip.stage.theme import Color
from tokentrip.typography.shaping import Row

#: An affine map to design pixels on screen, in Cairo's order: xx, yx, xy, yy, x0, y0.
Matrix = tuple[float, float, float, float, float, float]
#: Left, top, right, bottom.
Box = tuple[float, float, float, float]
#: What a text is to the viewer. Scenery, such as a crowd of words, is seen and not read.
Role = Literal["reading", "fine print", "badge", "scenery"]


class Figure(NamedTuple):
    matrix: Matrix
    opacity: float
    steps: Steps
    fill: Paint | None
    stroke: Paint | None
    width: float
    dash: tuple[float, ...]
    dash_offset: float


class Sprite(NamedTuple):
    matrix: Matrix
    opacity: float
    bitmap: Bitmap
    box: Box
    smooth: bool
    #: The share of each cell that is left empty around it.
    gap: float


class Lettering(NamedTuple):
    """One row of text. The matrix maps ems, with the origin at the start of its baseline."""

    matrix: Matrix
    opacity: float
    row: Row
    characters: int
    color: Color


class Layer(NamedTuple):
    """Marks that are clipped, or faded as one sheet so that none shows through another."""

    matrix: Matrix
    opacity: float
    clip: Steps | None
    marks: "list[Mark]"


Mark = Figure | Sprite | Lettering | Layer


class SeenText(NamedTuple):
    """A text as the viewer sees it, for the ledger and the layout checks."""

    owner: str
    text: str
    box: Box
    size: float
    opacity: float
    missing: str
    mentions: tuple[Mention, ...]
    color: Color
    role: Role
    #: How much of it is typed, and inside the frame and its clip.
    share: float = 1
    #: The last of its marks.
    last: Mark | None = None


class Drawing(NamedTuple):
    """The run of marks that charts a fact."""

    first: Mark
    last: Mark
    zoom: float
    opacity: float


def without_text(marks: list[Mark]) -> list[Mark]:
    return [
        mark._replace(marks=without_text(mark.marks)) if isinstance(mark, Layer) else mark
        for mark in marks
        if not isinstance(mark, Lettering)
    ]


def compose(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * k + c * m + e,
        b * k + d * m + f,
    )


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c or 1e-12
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


def mapped(matrix: Matrix, box: Box) -> Box:
    a, b, c, d, e, f = matrix
    left, top, right, bottom = box
    x0, x1, y0, y1 = a * left, a * right, d * top, d * bottom
    if x0 > x1:
        x0, x1 = x1, x0
    if y0 > y1:
        y0, y1 = y1, y0
    if b or c:
        x0, x1 = x0 + min(c * top, c * bottom), x1 + max(c * top, c * bottom)
        y0, y1 = y0 + min(b * left, b * right), y1 + max(b * left, b * right)
    return x0 + e, y0 + f, x1 + e, y1 + f


def common(first: Box, second: Box) -> Box | None:
    left, top, right, bottom = first
    x0, y0, x1, y1 = second
    # This runs for every mark, and a call of `max` costs more than all of it.
    left, top = x0 if x0 > left else left, y0 if y0 > top else top
    right, bottom = x1 if x1 < right else right, y1 if y1 < bottom else bottom
    return (left, top, right, bottom) if left < right and top < bottom else None
