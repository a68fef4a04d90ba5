"""Draws a scene's frames in turn, touching only what differs from the frame before."""

from itertools import chain, takewhile

from tokentrip.rendering.damage import Damage, Rect
from tokentrip.stage import theme
from tokentrip.stage.camera import Shot, StageCamera
from tokentrip.stage.marks import Mark
from tokentrip.stage.raster import Traced
from tokentrip.stage.surface import Surface

#: Marks at the back that have stood for this many frames are kept as a ready picture.
_SETTLED = 3


class _Standing(Traced):
    """A mark, from the frame in which it appears for as long as it stays the same."""

    __slots__ = ("born",)

    def __init__(self, mark: Mark, scale: float, born: int) -> None:
        super().__init__(mark, scale)
        self.born = born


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
        self._painted: dict[int, list[Mark]] = {}
        self._in_backdrop: list[_Standing] = []

    def draw(self, shot: Shot) -> list[Rect]:
        """Bring the camera's pixels up to date, and return the parts that changed."""
        self._frame += 1
        damage = Damage(self._camera.pixel_width, self._camera.pixel_height)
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
            self._repaint(rect, marks[len(self._in_backdrop) :])
        return damage.rects

    def _compare(self, painted: dict[int, list[Mark]], damage: Damage) -> list[_Standing]:
        before = self._props or {}
        same_order = [p for p in before if p in painted] == [p for p in painted if p in before]
        if self._props is None or not same_order:
            damage.add_all()
        self._props = {
            prop: before.pop(prop)
            if marks is self._painted.get(prop)
            else self._carried(before.pop(prop, []), marks, damage)
            for prop, marks in painted.items()
        }
        self._painted = painted
        damage.add(each.box for gone in before.values() for each in gone)
        return list(chain.from_iterable(self._props.values()))

    def _carried(self, old: list[_Standing], new: list[Mark], damage: Damage) -> list[_Standing]:
        """Pair marks by their place, counting from the end after the first difference."""
        head, scale, frame = 0, self._scale, self._frame
        for was, mark in zip(old, new, strict=False):
            if was.mark != mark:
                break
            head += 1
        extra = len(new) - len(old)
        added = [_Standing(mark, scale, frame) for mark in new[head : head + max(extra, 0)]]
        changed: list[Traced] = [*old[head : head - min(extra, 0)], *added]
        carried = old[:head] + added
        for was, mark in zip(old[head - min(extra, 0) :], new[len(carried) :], strict=True):
            now = was if was.mark == mark else _Standing(mark, scale, frame)
            if now is not was:
                changed += _differences(was, now)
            carried.append(now)
        damage.add(each.box for each in changed)
        return carried

    def _update_backdrop(self, marks: list[_Standing]) -> None:
        kept = self._in_backdrop
        if marks[: len(kept)] != kept:
            kept.clear()
        settled = list(takewhile(lambda m: self._frame - m.born >= _SETTLED, marks[len(kept) :]))
        if not settled:
            return
        surface = Surface(self._backdrop)
        if not kept:
            self._camera.clear(self._backdrop, surface.rect)
        for each in settled:
            each.draw(surface)
        kept += settled

    def _repaint(self, rect: Rect, marks: list[_Standing]) -> None:
        left, top, right, bottom = rect
        pixels = self._camera.pixel_array
        if self._in_backdrop:
            pixels[top:bottom, left:right] = self._backdrop[top:bottom, left:right]
        else:
            self._camera.clear(pixels, rect)
        surface = Surface(pixels, rect)
        for each in marks:
            x0, y0, x1, y1 = each.box
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                each.draw(surface)


def _differences(was: Traced, now: Traced) -> list[Traced]:
    """A layer's unchanged marks are carried over, and count only if the layer itself differs."""
    if not was.parts or len(was.parts) != len(now.parts):
        return [now, was]
    changed = []
    for index, (old, new) in enumerate(zip(was.parts, now.parts, strict=True)):
        if old.mark == new.mark:
            now.parts[index] = old
        else:
            changed += _differences(old, new)
    return changed if was.mark[:3] == now.mark[:3] else [now, was]
