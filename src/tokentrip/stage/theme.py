"""The colours, frame and margins of the film that is being drawn, and the sizes of text.

Each of the film's colour roles is a name in capitals. Lengths are design pixels, with y down.
"""

import colorsys
import os
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tokentrip import film_file
from tokentrip.film_code import current_film
from tokentrip.film_file import Legibility
from tokentrip.film_folder import Film
from tokentrip.output.layout import FACTS
from tokentrip.palette import Palette, is_dark, read_palette
from tokentrip.stage.plain_manim import measured_facts, measured_folder
from tokentrip.typography import fonts, shaping

_T = TypeVar("_T")
#: Makes a named tuple in half the time that its class takes.
_new = tuple.__new__


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    opacity: float = 1.0

    @classmethod
    def hex(cls, code: str) -> "Color":
        return cls(*(byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))))

    def alpha(self, opacity: float) -> "Color":
        red, green, blue, own = self
        return _new(Color, (red, green, blue, own * opacity))

    def mix(self, other: "Color", share: float) -> "Color":
        (r, g, b, a), (r2, g2, b2, a2) = self, other
        r, g, b = r + (r2 - r) * share, g + (g2 - g) * share, b + (b2 - b) * share
        return _new(Color, (r, g, b, a + (a2 - a) * share))

    def shade(self, light: float) -> "Color":
        """Toward white for light up to 1, and toward the background for light down to -1."""
        return self._toward(WHITE if light > 0 else _role("BACKGROUND"), abs(light))

    def lit(self, light: float) -> "Color":
        """As `shade`, for a solid thing: its dark side is dark in a light theme too."""
        if light > 0 or _is_dark():
            return self.shade(light)
        return self._toward(_role("TEXT"), -light * _DAYLIGHT_SHADOW)

    def bolder(self, share: float) -> "Color":
        """Further from the background: toward white in a dark theme, and to ink in a light one."""
        return self._toward(WHITE if _is_dark() else _role("TEXT"), share)

    def vivid(self) -> "Color":
        """As a light or a large surface. A light theme's roles are dark enough to write in."""
        if _is_dark():
            return self
        hue, saturation, value = colorsys.rgb_to_hsv(*self[:3])
        brighter = value + (1 - value) * min(saturation * 1.1, 0.92)
        return Color(*colorsys.hsv_to_rgb(hue, saturation * 0.9, brighter), self.opacity)

    def _toward(self, other: "Color", share: float) -> "Color":
        (r, g, b, a), (r2, g2, b2, a2) = self, other
        r, g, b = r + (r2 - r) * share, g + (g2 - g) * share, b + (b2 - b) * share
        return _new(Color, (r, g, b, a + (a2 * a - a) * share))


WHITE = Color(1, 1, 1)
_DAYLIGHT_SHADOW = 0.6
#: The band for captions is this many times their size.
_CAPTION_BAND = 3.5
HEADLINE_SIZE, LEAST_SIZE = 96, film_file.LEAST_SIZE

WIDTH: int
HEIGHT: int
CENTRE: tuple[float, float]
#: Text stays inside these. Below `BOTTOM` is the caption band.
LEFT: int
RIGHT: int
TOP: int
BOTTOM: int
#: Where the caption band ends.
BAND_BOTTOM: int
CAPTION_SIZE: int
IS_DARK: bool
LEGIBILITY: Legibility
#: Each is at least what the film's legibility asks for.
LABEL_SIZE: float
NOTE_SIZE: float

_in_use: dict[str, Any] = {}


def use(palette: Palette, film: Film) -> None:
    """Make this module's names those of one film. Call it before that film's code is loaded."""
    for name in _in_use:
        del globals()[name]
    _in_use.clear()
    declared = film.declared
    (width, height), limits = declared.frame, declared.legibility
    _in_use.update({role.upper(): Color.hex(code) for role, code in palette.items()})
    _in_use.update(WIDTH=width, HEIGHT=height, CENTRE=(width / 2, height / 2))
    left, top, right, floor = declared.text_area or (96, 40, width - 96, height)
    bottom = floor - round(_CAPTION_BAND * declared.caption_size)
    _in_use.update(LEFT=left, RIGHT=right, TOP=top, BOTTOM=bottom, BAND_BOTTOM=floor)
    _in_use.update(CAPTION_SIZE=declared.caption_size, IS_DARK=is_dark(palette))
    _in_use.update(LABEL_SIZE=max(limits.size, 30), NOTE_SIZE=max(limits.fine_print, 23))
    _in_use.update(LEGIBILITY=limits)
    globals().update(_in_use)
    shaping.use_fonts(fonts.of_brand(film.brand.files))


def either(dark: _T, light: _T) -> _T:
    """The one for the theme in use."""
    return dark if _is_dark() else light


def _is_dark() -> bool:
    return bool(_role("IS_DARK"))


def _role(name: str) -> Color:
    if not _in_use and name.isupper():  # plain `manim render`, where nobody has called `use`
        film, other = current_film(), os.environ.get("TOKENTRIP_THEME")
        palette = read_palette(Path(other), film.declared.colours) if other else film.palette
        if film.declared.recolour and (out := measured_folder(film)).newest(FACTS).is_file():
            palette = film.palette_for(measured_facts(out), palette)
        use(palette, film)
    if name not in _in_use:
        raise AttributeError(f"assets/theme.yaml gives no colour for `{name.lower()}`")
    color: Color = _in_use[name]
    return color


def __getattr__(name: str) -> Color:
    return _role(name)
