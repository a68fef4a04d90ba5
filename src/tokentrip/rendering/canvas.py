"""Draws a scene's frames in turn, touching only what differs from the frame before."""

from collections.abc import Iterator
from itertools import takewhile

import numpy as np

from tokentrip.rendering.damage import Damage, Rect
from tokentrip.stage import raster, theme
from tokentrip.stage.camera import Shot, StageCamera
from tokentrip.stage.marks import Box, Layer, Mark, common
from tokentrip.stage.surface import Surface

#: Marks at the back that have stood for this many frames are kept as a ready picture.
_SETTLED = 3


class _Standing:
    """A mark, from the frame in which it appears for as long as it stays the same."""

    __slots__ = ("_box", "born", "mark")

    def __init__(self, mark: Mark, born: int) -> None:
        self.mark, self.born = mark, born
        self._box: Box | None = None

    @property
    def box(self) -> Box:
        if self._box is None:
            left, top, right, bottom = raster.reach(self.mark)
            self._box = left - 4, top - 4, right + 4, bottom + 4
        return self._box


class Canvas:
    def __init__(self, camera: StageCamera) -> None:
        self._camera = camera
        self._scale = camera.pixel_width / theme.WIDTH
        self._backdrop = camera.pixel_array.copy()
        self._frame = 0
        self.forget()

    def forget(self) -> None:
        """Draw the next frame from nothing."""
        self._props: dict[int, list[_Standing]] | None = None
        self._in_backdrop: list[_Standing] = []

    def draw(self, shot: Shot) -> list[Rect]:
        """Bring the camera's pixels up to date, and return the parts that changed."""
        self._frame += 1
        damage = Damage(self._camera.pixel_width, self._camera.pixel_height, self._scale)
        painted = {id(prop): marks for prop, marks in shot.layers if marks is not None}
        if len(painted) < len(shot.layers):
            # An ordinary mobject can change in any way, children included, without our knowing.
            self.forget()
            self._camera.reset()
            self._camera.expose(shot)
            return [damage.whole]
        marks = self._compare(painted, damage)
        if damage.rects:
            self._update_backdrop(marks)
        for rect in damage.rects:
            self._repaint(rect, marks[len(self._in_backdrop) :], whole=damage.is_whole)
        return damage.rects

    def _compare(self, painted: dict[int, list[Mark]], damage: Damage) -> list[_Standing]:
        before = self._props or {}
        same_order = [p for p in before if p in painted] == [p for p in painted if p in before]
        if self._props is None or not same_order:
            damage.add_all()
        self._props = {
            prop: self._carried(before.pop(prop, []), marks, damage)
            for prop, marks in painted.items()
        }
        damage.add(each.box for gone in before.values() for each in gone)
        return [each for marks in self._props.values() for each in marks]

    def _carried(self, old: list[_Standing], new: list[Mark], damage: Damage) -> list[_Standing]:
        """Pair marks by their place, counting from the end after the first difference."""
        pairs = zip(old, new, strict=False)
        head = sum(1 for _ in takewhile(lambda pair: pair[0].mark == pair[1], pairs))
        extra = len(new) - len(old)
        damage.add(each.box for each in old[head : head - min(extra, 0)])
        added = [_Standing(mark, self._frame) for mark in new[head : head + max(extra, 0)]]
        damage.add(each.box for each in added)
        carried = old[:head] + added
        for was, mark in zip(old[head - min(extra, 0) :], new[len(carried) :], strict=True):
            now = was if was.mark == mark else _Standing(mark, self._frame)
            if now is not was:
                damage.add(_differences(was, now))
            carried.append(now)
        return carried

    def _update_backdrop(self, marks: list[_Standing]) -> None:
        kept = self._in_backdrop
        if marks[: len(kept)] != kept:
            kept.clear()
        settled = list(takewhile(lambda m: self._frame - m.born >= _SETTLED, marks[len(kept) :]))
        if settled and not kept:
            np.copyto(self._backdrop, self._camera.blank)
        raster.draw(Surface(self._backdrop), (m.mark for m in settled), self._scale)
        kept += settled

    def _repaint(self, rect: Rect, marks: list[_Standing], whole: bool) -> None:
        left, top, right, bottom = rect
        pixels = self._camera.pixel_array
        behind = self._backdrop if self._in_backdrop else self._camera.blank
        pixels[top:bottom, left:right] = behind[top:bottom, left:right]
        if not whole:
            box = left / self._scale, top / self._scale, right / self._scale, bottom / self._scale
            marks = [each for each in marks if common(each.box, box)]
        raster.draw(Surface(pixels, rect), (each.mark for each in marks), self._scale)


def _differences(was: _Standing, now: _Standing) -> Iterator[Box]:
    """Inside a layer that is otherwise the same, only the marks that changed count."""
    old, new = was.mark, now.mark
    if (
        isinstance(old, Layer)
        and isinstance(new, Layer)
        and (old[:3], len(old.marks)) == (new[:3], len(new.marks))
    ):
        for first, second in zip(old.marks, new.marks, strict=True):
            if first != second:
                yield from _differences(_Standing(first, 0), _Standing(second, 0))
    else:
        yield now.box
        yield was.box
