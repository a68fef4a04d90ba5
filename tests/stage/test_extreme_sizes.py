import numpy as np
import pytest

from tokentrip.stage import Bitmap, Pen, Shape, linear, radial, raster, theme
from tokentrip.stage.surface import Surface

SIZES = [10.0**power for power in range(-6, 1)]


@pytest.mark.parametrize("squash", SIZES)
@pytest.mark.parametrize("zoom", SIZES)
def test_a_prop_can_shrink_or_turn_away_to_nothing(zoom, squash):
    pen, pixels = Pen(0), np.zeros((270, 480, 4), np.uint8)
    ends = theme.QUESTION, theme.MODEL
    paints = (
        linear((0, -9), (0, 9), *ends),
        linear((-9, 0), (9, 4), *ends),
        radial((0, 0), 9, *ends),
    )
    with pen.moved(1800, 1000, zoom, squash=squash):
        for paint in paints:
            pen.draw(Shape().rect(-30, -20, 60, 40, 8), paint, paint)
        pen.glow(0, 0, 30, theme.ANSWER)
        pen.bitmap(Bitmap.ramp(np.eye(40), 0, 1, *ends), -30, -20, 60, 40, gap=0.1)
    raster.draw(Surface(pixels), pen.marks, 0.25)
    covered = np.count_nonzero(pixels[..., 3])
    assert covered > 100 if zoom == squash == 1 else covered < 100
