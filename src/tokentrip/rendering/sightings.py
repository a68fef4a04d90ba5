"""When each fact is drawn, when a viewer can make it out, and which frame shows it best.

Every frame tells how opaque, whole and still a text is. What lies in front of it, and how much of
a chart has grown, only pixels can tell, and those are measured at each look.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import NamedTuple

from tokentrip.narration.timeline import Appearance, Sight
from tokentrip.narration.words import Mention
from tokentrip.rendering.exposure import Exposure, Ink, Uncovered
from tokentrip.stage import theme
from tokentrip.stage.camera import Shot
from tokentrip.stage.marks import Box, SeenText

#: To count as in view, a text has this much of its contrast, its letters and its shape.
_STRONG, _WHOLE, _UNHIDDEN = 0.3, 0.97, 0.6
_SMALLEST, _LARGE = 9, 40  # pixels; a larger text is no easier to read
_FAST = 400  # pixels a second
_AS_GOOD = 0.97
#: From one look to the next, a still chart's ink changes by this share, and its box by pixels.
_SETTLED, _DRIFT = 0.03, 12


class _Frame(NamedTuple):
    number: int
    in_view: bool
    clarity: float
    box: Box | None


@dataclass
class _Watch:
    """One mention, from the frame in which it is first drawn."""

    numbers: list[int] = field(default_factory=list)
    #: The clearest text that mentions it, in each of those frames.
    texts: list[SeenText] = field(default_factory=list)
    #: By the number of each frame that was looked at.
    uncovered: dict[int, Uncovered] = field(default_factory=dict)
    inks: dict[int, Ink | None] = field(default_factory=dict)


class Sightings:
    def __init__(self, fps: int) -> None:
        self._fps = fps
        self._watched: dict[Mention, _Watch] = {}
        self._ended: list[tuple[Mention, _Watch, int]] = []

    def has_a_new_chart(self, shot: Shot) -> bool:
        """It may be gone by the next look."""
        return not shot.pen.charted.keys() <= self._watched.keys()

    def enter(self, number: int, shot: Shot, exposure: Exposure | None) -> None:
        texts = _clearest_texts(shot, exposure)
        self._end(self._watched.keys() - texts.keys() - shot.pen.charted.keys(), number)
        for mention, (_, text, uncovered) in texts.items():
            watch = self._watch(mention, number)
            watch.texts.append(text._replace(last=None))  # or it would keep its frame's marks
            if uncovered:
                watch.uncovered[number] = uncovered
        for mention, drawings in shot.pen.charted.items():
            watch = self._watch(mention, number)
            if exposure:
                inks = filter(None, map(exposure.of_chart, drawings))
                watch.inks[number] = max(inks, key=lambda ink: ink.amount, default=None)

    def finish(self, frames: int, spoken: Sequence[Appearance]) -> list[Appearance]:
        self._end(set(self._watched), frames)
        return [self._appearance(*each, spoken) for each in self._ended]

    def _watch(self, mention: Mention, number: int) -> _Watch:
        watch = self._watched.get(mention) or self._watched.setdefault(mention, _Watch())
        watch.numbers.append(number)
        return watch

    def _end(self, mentions: set[Mention], number: int) -> None:
        self._ended += [(mention, self._watched.pop(mention), number) for mention in mentions]

    def _appearance(
        self, mention: Mention, watch: _Watch, end: int, spoken: Sequence[Appearance]
    ) -> Appearance:
        fps = self._fps
        frames = _chart_frames(watch) if mention.chart else _text_frames(watch, fps)
        said = [
            (each.start + each.end) / 2 * fps
            for each in spoken
            if (each.mention.fact, each.mention.item) == (mention.fact, mention.item)
        ]
        best = _best(frames, watch, mention, said)
        ends = [*watch.numbers[1:], end]
        runs = (list(run) for _, run in groupby(enumerate(frames), lambda each: each[1].in_view))
        in_view = [(r[0][1].number / fps, ends[r[-1][0]] / fps) for r in runs if r[0][1].in_view]
        # The middle of a frame, so that no player's rounding reaches the one before.
        sight = Sight(in_view=in_view, best=(best.number + 0.5) / fps, box=best.box)
        start = watch.numbers[0] / fps
        return Appearance(
            mention=mention, channel="screen", start=start, end=end / fps, sight=sight
        )


def _clarity(text: SeenText, uncovered: Uncovered | None) -> float:
    strength, share = uncovered or (1, 1)
    size = min(text.size / _LARGE, 1) ** 0.5
    return float(min(text.opacity, strength) * share * text.share**8 * size)


def _clearest_texts(
    shot: Shot, exposure: Exposure | None
) -> dict[Mention, tuple[float, SeenText, Uncovered | None]]:
    found: dict[Mention, tuple[float, SeenText, Uncovered | None]] = {}
    for text in shot.pen.texts:
        if text.mentions:
            uncovered = exposure.of_text(text) if exposure else None
            clarity = _clarity(text, uncovered)
            for mention in text.mentions:
                if mention not in found or clarity > found[mention][0]:
                    found[mention] = clarity, text, uncovered
    return found


def _around(looks: Sequence[int], number: int) -> Sequence[int]:
    """The look at this frame, or else those on either side of it."""
    at = bisect_left(looks, number)
    return [number] if number in looks[at : at + 1] else looks[max(at - 1, 0) : at + 1]


def _text_frames(watch: _Watch, fps: int) -> list[_Frame]:
    looks, frames = list(watch.uncovered), []
    for index, (number, text) in enumerate(zip(watch.numbers, watch.texts, strict=True)):
        near = [watch.uncovered[look] for look in _around(looks, number)] or [Uncovered(1, 1)]
        left = Uncovered(*map(min, zip(*near, strict=True)))
        in_view = (
            min(text.opacity, left.strength) >= _STRONG
            and text.share >= _WHOLE
            and left.share >= _UNHIDDEN
            and text.size >= _SMALLEST
        )
        earlier = watch.texts[max(index - 1, 0)].box
        speed = max(abs(earlier[0] - text.box[0]), abs(earlier[1] - text.box[1])) * fps
        frames.append(_Frame(number, in_view, _clarity(text, left) / (1 + speed / _FAST), text.box))
    return frames


def _chart_frames(watch: _Watch) -> list[_Frame]:
    looks, inks = list(watch.inks), list(watch.inks.values())
    found = [ink for ink in inks if ink]
    judged = {
        look: _merit(ink, _is_alike(ink, was) or _is_alike(ink, will), found)
        for look, was, ink, will in zip(looks, [None, *inks], inks, [*inks[1:], None], strict=False)
        if ink
    }
    frames = []
    for number in watch.numbers:
        near, own = [watch.inks[look] for look in _around(looks, number)], watch.inks.get(number)
        in_view = all(ink and ink.share >= _STRONG for ink in near)
        frames.append(_Frame(number, in_view, judged.get(number, 0), own.box if own else None))
    return frames


def _is_alike(ink: Ink | None, other: Ink | None) -> bool:
    if not (ink and other):
        return False
    is_in_place = math.dist(other.box, ink.box) <= _DRIFT
    return is_in_place and abs(other.amount - ink.amount) <= _SETTLED * ink.amount


def _merit(ink: Ink, is_still: bool, all_inks: Sequence[Ink]) -> float:
    """1 for a chart that stands still, and is not dimmed, hidden, cut off or sent far away."""
    left, top, right, bottom = ink.box
    is_cut = min(left, top, theme.WIDTH - right, theme.HEIGHT - bottom) <= 0
    # Less ink in the same box is a chart that has been dimmed. In another box it may have shrunk.
    most = max(each.amount for each in all_inks if math.dist(each.box, ink.box) <= 4 * _DRIFT)
    bright = ink.amount / most / 0.4
    near = ink.zoom / min(max(each.zoom for each in all_inks), 1) / 0.8
    clear = min(bright, near, ink.share / 0.7, ink.opacity, 1)
    return clear * (1 if is_still else 0.5) * (0.6 if is_cut else 1)


def _best(frames: list[_Frame], watch: _Watch, mention: Mention, said: list[float]) -> _Frame:
    frames = [each for each in frames if each.in_view] or frames
    if mention.counter:
        return frames[-1]
    least = _AS_GOOD * max(each.clarity for each in frames)
    good = [each for each in frames if each.clarity >= least]
    if mention.chart:
        # Its last rest, since it may wait at another size before it grows or shrinks to its own.
        last = watch.inks.get(good[-1].number)
        rest = list(takewhile(lambda f: _is_alike(last, watch.inks.get(f.number)), good[::-1]))
        return rest[len(rest) // 2] if rest else good[0]
    good = [each for each in good if each.number in watch.uncovered] or good
    aim = said[0] if said else good[len(good) // 2].number
    return min(good, key=lambda each: abs(each.number - aim))
