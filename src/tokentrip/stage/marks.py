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


def mapped(matrix: Matrix, box: Box) -> Box:
    a, b, c, d, e, f = matrix
    corners = [(x, y) for x in (box[0], box[2]) for y in (box[1], box[3])]
    xs, ys = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
    return min(xs), min(ys), max(xs), max(ys)


def common(first: Box, second: Box) -> Box | None:
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right, bottom = min(first[2], second[2]), min(first[3], second[3])
    return (left, top, right, bottom) if left < right and top < bottom else None
