"""The ways in which the picture shows a figure, and which of them to send a reviewer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tokentrip.audit.figures import Figure, Part, Span
from tokentrip.narration.timeline import Sight
from tokentrip.publishing.ledger import Entry

#: The figure itself, a shape of its size, a counter on its way to it, or its publisher's name.
How = Literal["written", "drawn", "counting", "credited"]
_ORDER = ("written", "drawn", "counting", "credited")


@dataclass(frozen=True)
class View:
    how: How
    text: str
    sight: Sight

    def shows_at(self, time: float) -> bool:
        return any(start <= time < end for start, end in self.sight.in_view)


def views(part: Part, all_entries: Sequence[Entry]) -> list[View]:
    """One for each entry on screen, the best first. A unit goes with the number beside it."""
    drawn = [entry for entry in part.entries if entry.channel == "screen"]
    drawn += _arrival(drawn, all_entries)
    units = [entry for entry in drawn if entry.style == "unit"]
    numbers = [entry for entry in drawn if entry.style == "bare"]
    joined = [unit for unit in units if any(_overlap(unit, number) for number in numbers)]
    found = [_view(entry, units) for entry in drawn if entry not in joined]
    said, fullest = part.spans("speech"), part.text

    def order(view: View) -> tuple[object, ...]:
        is_itself = view.how in ("written", "drawn") and view.sight.in_view
        is_said = any(view.shows_at(_middle(span)) for span in said)
        lasts = sum(end - start for start, end in view.sight.in_view)
        return not is_itself, _ORDER.index(view.how), view.text != fullest, not is_said, -lasts

    return sorted(found, key=order)


def best_time(part: Part, own: list[View]) -> float:
    """Where the picture has no more than its source, a spoken figure is best met in its caption."""
    said = part.spans("speech")
    if own and not (said and (own[0].how == "credited" or not own[0].sight.in_view)):
        return own[0].sight.best
    return round(_middle(said[0]), 3)


def lead(figure: Figure, own: list[list[View]]) -> int:
    """The part to open a figure on: of the foremost, the one seen with most of the others."""
    foremost = [at for at, part in enumerate(figure.parts) if part.rank == figure.parts[0].rank]

    def company(at: int) -> tuple[bool, int]:
        time = best_time(figure.parts[at], own[at])
        seen = [any(view.shows_at(time) for view in each) for each in own]
        return seen[at], sum(seen)

    return max(foremost, key=company)


def _arrival(drawn: list[Entry], all_entries: Sequence[Entry]) -> list[Entry]:
    """Where a counter that is still running when its scene ends comes to rest."""
    counter = next((entry for entry in drawn if entry.counter), None)
    if counter is None:
        return []
    rests = [
        entry
        for entry in all_entries
        if (entry.fact, entry.item, entry.text) == (counter.fact, counter.item, counter.text)
        and (entry.channel, entry.counter) == ("screen", False)
    ]
    if any(entry in drawn for entry in rests):
        return []
    return [entry for entry in rests if entry.start > counter.start][:1]


def _view(entry: Entry, units: list[Entry]) -> View:
    text, sight = entry.text, entry.sight or _estimate(entry)
    unit = next((each for each in units if entry.style == "bare" and _overlap(each, entry)), None)
    if unit:
        text = f"{text} {unit.text}".strip()
        if unit.sight and unit.sight.box and sight.box and unit.sight.best == sight.best:
            left, top, right, bottom = zip(sight.box, unit.sight.box, strict=True)
            both = min(left), min(top), max(right), max(bottom)
            sight = sight.model_copy(update={"box": both})
    return View(_how(entry), text, sight)


def _how(entry: Entry) -> How:
    if entry.chart:
        return "drawn"
    return "counting" if entry.counter else "credited" if entry.style == "source" else "written"


def _estimate(entry: Entry) -> Sight:
    """Formats 1 and 2 say only when it was drawn. Late in that time it is typed, or has grown."""
    best = round(entry.start + 0.7 * (entry.end - entry.start), 3)
    return Sight(in_view=[(entry.start, entry.end)], best=best)


def _overlap(one: Entry, other: Entry) -> bool:
    return one.start < other.end and other.start < one.end


def _middle(span: Span) -> float:
    return (span[0] + span[1]) / 2
