"""Keeps what each prop painted, until the time or a dial that it read has changed.

While a scene waits, none of its code runs, and so only its tweens' dials can change. To learn who
reads one, it is taken out of its prop for as long as the frame is painted, and `Prop.__getattr__`
hands it back.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tokentrip.stage.pen import Pen
from tokentrip.stage.prop import Prop


class _Dial:
    __slots__ = ("name", "prop", "reads", "value")

    def __init__(self, prop: Prop, name: str, reads: "list[_Dial]") -> None:
        self.prop, self.name, self.reads = prop, name, reads
        self.value: Any = getattr(prop, name)

    def read(self) -> Any:
        self.reads.append(self)
        return self.value

    def hide(self) -> None:
        vars(self.prop).pop(self.name, None)


class _Painting(NamedTuple):
    pen: Pen
    #: Each dial that was read, with its value then.
    seen: list[tuple[_Dial, Any]]


class Paintings:
    def __init__(self) -> None:
        self._dials: list[_Dial] | None = None
        self._reads: list[_Dial] = []
        self._kept: dict[Prop, _Painting] = {}
        self._read_the_clock = False

    def expect(self, dials: Iterable[tuple[Prop, str]] | None) -> None:
        """From now on only these dials change. With None, anything may, and nothing is kept."""
        self._kept.clear()
        self._dials = None if dials is None else [_Dial(*each, self._reads) for each in set(dials)]

    def note_clock(self) -> None:
        """The prop that is painting has learnt the time, and not from its pen."""
        self._read_the_clock = True

    def of(self, props: list[Prop], paint: Callable[[Prop], Pen]) -> list[Pen]:
        if self._dials is None:
            return list(map(paint, props))
        with self._hiding(self._dials):
            return [self._kept_or_new(prop, paint) for prop in props]

    @contextmanager
    def _hiding(self, dials: list[_Dial]) -> Iterator[None]:
        for dial in dials:
            was, dial.value = dial.value, getattr(dial.prop, dial.name)
            if not hasattr(type(dial.prop), dial.name):
                dial.prop._hidden[dial.name] = dial.read
                dial.hide()
            elif dial.value is not was:  # its class would answer in its place
                self._kept.clear()
        try:
            yield
        finally:
            self._reads.clear()
            for dial in dials:
                if dial.prop._hidden.pop(dial.name, None):
                    vars(dial.prop)[dial.name] = dial.value

    def _kept_or_new(self, prop: Prop, paint: Callable[[Prop], Pen]) -> Pen:
        kept = self._kept.get(prop)
        if kept and all(dial.value is value for dial, value in kept.seen):
            return kept.pen
        self._read_the_clock = False
        pen = paint(prop)
        if pen.is_timed or self._read_the_clock:
            self._kept.pop(prop, None)
        else:
            self._kept[prop] = _Painting(pen, [(dial, dial.value) for dial in self._reads])
        while self._reads:
            self._reads.pop().hide()
        return pen
