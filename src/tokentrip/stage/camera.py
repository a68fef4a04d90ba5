"""Where the film looks, and the Manim camera that draws props beside ordinary mobjects."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from manim import ManimColor, Mobject, MovingCamera, config
from manim.typing import PixelArray

from tokentrip.stage import raster, theme
from tokentrip.stage.geometry import ease
from tokentrip.stage.marks import Mark
from tokentrip.stage.paintings import Paintings
from tokentrip.stage.paints import Point
from tokentrip.stage.pen import Pen
from tokentrip.stage.prop import Prop, Rate, Tween
from tokentrip.stage.surface import Rect, Surface


class View(Prop):
    """The point (x, y) is in the middle of the frame, magnified by `zoom`."""

    def __init__(self) -> None:
        super().__init__(*theme.CENTRE)

    def to(self, run_time: float = 2, rate: Rate = ease, delay: float = 0, **dials: Any) -> Tween:
        return _Flight(self, dials, run_time, rate, delay)

    def home(self, run_time: float = 2, delay: float = 0) -> Tween:
        return self.to(run_time, delay=delay, x=theme.CENTRE[0], y=theme.CENTRE[1], zoom=1.0)

    def on_screen(self, x: float, y: float) -> Point:
        return theme.CENTRE[0] + (x - self.x) * self.zoom, theme.CENTRE[1] + (
            y - self.y
        ) * self.zoom


class _Flight(Tween):
    """Pans in step with the zoom, so that the subject does not swing out of the frame."""

    def values(self, share: float) -> dict[str, Any]:
        values = dict(super().values(share))
        if "zoom" in values and abs(self.ends["zoom"] / self.starts["zoom"] - 1) > 1e-3:
            first, now, last = (1 / each["zoom"] for each in (self.starts, values, self.ends))
            panned = super().values((now - first) / (last - first))
            values.update({axis: panned[axis] for axis in ("x", "y") if axis in values})
        return values


@dataclass
class Shot:
    """One frame, laid out but not yet drawn."""

    pen: Pen
    #: Back to front: each prop with its marks, and each ordinary mobject with none.
    layers: list[tuple[Mobject, list[Mark] | None]]


class StageCamera(MovingCamera):
    def __init__(self, **settings: Any) -> None:
        super().__init__(background_color=ManimColor(theme.BACKGROUND[:3]), **settings)
        self.view = View()
        self.paintings = Paintings()
        self._time = 0.0

    @property
    def time(self) -> float:
        self.paintings.note_clock()
        return self._time

    @time.setter
    def time(self, time: float) -> None:
        self._time = time

    def clear(self, pixels: PixelArray, rect: Rect) -> None:
        """Put the background in one part of a picture."""
        assert self.background is not None
        left, top, right, bottom = rect
        # Repeating one row of a plain colour is three times as fast as copying them all.
        rows = slice(top, bottom if self.background_image else top + 1)
        pixels[top:bottom, left:right] = self.background[rows, left:right]

    def lay_out(self, mobjects: Iterable[Mobject]) -> Shot:
        """The marks may be those of an earlier frame, so leave them as they are."""
        ordered = sorted(mobjects, key=lambda mobject: mobject.z_index)
        props = [each for each in ordered if isinstance(each, Prop)]
        pens = dict(zip(map(id, props), self.paintings.of(props, self._paint), strict=True))
        whole = Pen(self._time)
        for pen in pens.values():
            whole.take_notes(pen)
        layers = [(each, pens[id(each)].marks if id(each) in pens else None) for each in ordered]
        return Shot(whole, layers)

    def _paint(self, prop: Prop) -> Pen:
        view, pen = self.view, Pen(self._time)
        if prop.pinned or prop.opacity <= 0:
            prop.render(pen)
        else:
            with pen.moved(*view.on_screen(0, 0), view.zoom):
                prop.render(pen)
        return pen

    def capture_mobjects(self, mobjects: Iterable[Mobject], **kwargs: Any) -> None:
        self.expose(self.lay_out(mobjects))

    def expose(self, shot: Shot) -> None:
        for mobject, marks in shot.layers:
            if marks is None:
                self._follow_view()
                super().capture_mobjects([mobject])
            elif marks:
                raster.draw(Surface(self.pixel_array), marks, self.pixel_width / theme.WIDTH)

    def _follow_view(self) -> None:
        """Put Manim's frame, which has its own units and y up, where the view is."""
        unit = config.frame_width / theme.WIDTH
        self.frame.stretch_to_fit_width(config.frame_width / self.view.zoom)
        self.frame.stretch_to_fit_height(config.frame_height / self.view.zoom)
        self.frame.move_to(
            ((self.view.x - theme.CENTRE[0]) * unit, (theme.CENTRE[1] - self.view.y) * unit, 0)
        )
