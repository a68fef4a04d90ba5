"""A prop: a Manim mobject that paints itself from a few numbers, which tweens turn."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from manim import Animation, Mobject

from tokentrip.errors import FilmError
from tokentrip.stage.geometry import ease, ease_out, lerp
from tokentrip.stage.paints import Point
from tokentrip.stage.pen import Pen
from tokentrip.stage.theme import Color

Rate = Callable[[float], float]
Place = Point | Callable[[], Point]
PINNED_LAYER = 10
#: Seconds, for a flick, a usual move, a slow one and a move of the camera.
QUICK, SHORT, LONG, FLIGHT = 0.3, 0.6, 1.2, 2.0


def locate(place: Place) -> Point:
    return place() if callable(place) else place


class Prop(Mobject):
    """Subclasses set their dials as attributes, and draw around (0, 0) in `paint`.

    Props added to a prop are drawn after it, in its coordinates.
    """

    # Mobject makes these properties of its points, of which a prop has none.
    width: float = 0
    height: float = 0
    depth: float = 0
    #: Whether its parts overlap, so that it must fade as one sheet.
    solid = True

    def __init__(self, x: float = 0, y: float = 0) -> None:
        super().__init__()
        self.x, self.y = x, y
        self.zoom = 1.0
        self.angle = 0.0
        self.opacity = 1.0
        self.pinned = False
        self._drivers: dict[str, Tween] = {}
        #: The dials that `Paintings` has taken out, each with the call that gives its value.
        self._hidden: dict[str, Callable[[], Any]] = {}

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if read := vars(self).get("_hidden", {}).get(name):
                return vars(self).setdefault(name, read())
            return super().__getattr__(name)

    def paint(self, pen: Pen) -> None:
        """Draw the prop as its dials stand. It must change nothing: frames may be skipped."""

    def pin(self, layer: float = PINNED_LAYER) -> Self:
        """Fix it to the screen, where the camera does not move it."""
        self.pinned, self.z_index = True, layer
        return self

    def outside(self, x: float, y: float) -> Point:
        """Where one of its own points lies in the coordinates around it."""
        cos, sin = math.cos(self.angle) * self.zoom, math.sin(self.angle) * self.zoom
        return self.x + cos * x - sin * y, self.y + sin * x + cos * y

    def to(self, run_time: float = 1, rate: Rate = ease, delay: float = 0, **dials: Any) -> "Tween":
        """Turn dials (numbers, points or colours) from wherever they stand at the start."""
        return Tween(self, dials, run_time, rate, delay)

    def enter(self, run_time: float = 0.6, delay: float = 0, rise: float = 18) -> "Tween":
        """Join the scene, fading in and rising into place."""
        dials = {"opacity": self.opacity or 1.0, **({"y": self.y} if rise else {})}
        self.opacity, self.y = 0.0, self.y + rise
        return Tween(self, dials, run_time, ease_out, delay)

    def appear(self, run_time: float = SHORT, delay: float = 0) -> "Tween":
        """Join the scene, fading in where it stands."""
        return self.enter(run_time, delay, rise=0)

    def leave(self, run_time: float = 0.4, delay: float = 0) -> "Tween":
        return Tween(self, {"opacity": 0.0}, run_time, ease, delay, remover=True)

    def render(self, pen: Pen) -> None:
        if self.opacity <= 0:
            return
        sheet = self.solid and self.opacity < 1
        with pen.moved(self.x, self.y, self.zoom, self.angle, opacity=1 if sheet else self.opacity):
            if sheet:
                with pen.layer(opacity=self.opacity):
                    self.paint_family(pen)
            else:
                self.paint_family(pen)

    def paint_family(self, pen: Pen) -> None:
        pen.owner = type(self).__name__
        self.paint(pen)
        for child in self.submobjects:
            if not isinstance(child, Prop):
                raise FilmError(f"A prop can hold only props, not a {type(child).__name__}.")
            child.render(pen)


class Tween(Animation):
    """Moves dials without copying the prop. Of two tweens on one dial, the later takes it over."""

    def __init__(
        self,
        prop: Prop,
        dials: dict[str, Any],
        run_time: float,
        rate: Rate,
        delay: float = 0,
        remover: bool = False,
    ) -> None:
        for name in dials.keys() - vars(prop).keys():
            raise FilmError(f"{type(prop).__name__} has no dial `{name}`.")
        super().__init__(prop, run_time=max(run_time, 1e-6), rate_func=rate, remover=remover)
        self.prop, self.ends, self.delay = prop, dials, delay
        self.starts: dict[str, Any] = {}
        #: On the scene's clock, once it has been set going.
        self.start_time: float | None = None

    @property
    def only_turns_dials(self) -> bool:
        """Once it has begun. A subclass that moves in its own way may change anything."""
        return type(self).interpolate is Tween.interpolate

    def begin(self) -> None:
        self.starts = {name: getattr(self.prop, name) for name in self.ends}
        self.prop._drivers.update(dict.fromkeys(self.ends, self))

    def update_mobjects(self, dt: float) -> None:
        """A tween keeps no copies to update."""

    def interpolate(self, alpha: float) -> None:
        for name, value in self.values(self.rate_func(alpha)).items():
            if self.prop._drivers[name] is self:
                setattr(self.prop, name, value)

    def values(self, share: float) -> dict[str, Any]:
        if share == 1:
            return self.ends
        return {
            name: _blend(name, self.starts[name], end, share) for name, end in self.ends.items()
        }

    def finish(self) -> None:
        self.interpolate(1)


def _blend(name: str, start: Any, end: Any, share: float) -> Any:
    if isinstance(start, Color):
        return start.mix(end, share)
    if isinstance(start, tuple):
        return tuple(lerp(a, b, share) for a, b in zip(start, end, strict=True))
    if name == "zoom" and start > 0 and end > 0:
        return start * (end / start) ** share  # equal ratios look like an even speed
    return lerp(start, end, share)
