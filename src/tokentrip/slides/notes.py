"""A slide's figures in a teacher's words: what each one is, and where it comes from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tokentrip.audit.figures import Figure, figures, position
from tokentrip.audit.folder import Folder
from tokentrip.facts.columns import is_a_column
from tokentrip.facts.fact import Fact, Facts
from tokentrip.facts.wording import is_number
from tokentrip.lesson.filling import Filler
from tokentrip.lesson.moments import entries_in, span
from tokentrip.lesson.reading import LessonFile
from tokentrip.lesson.source import Source as LessonSource
from tokentrip.publishing.beats import Beat
from tokentrip.publishing.ledger import Entry
from tokentrip.publishing.sources import cited
from tokentrip.xml_text import plain

FILE = "figures.yaml"
#: Of a table with more figures than this, those that only pass by are counted and not listed.
_MOST_IN_A_ROW = 12


@dataclass(frozen=True)
class Note:
    """A figure that the beat shows or says, or several from one table."""

    text: str
    kinds: tuple[str, ...]
    told: str


@dataclass(frozen=True)
class Source:
    name: str
    url: str


class Notes:
    def __init__(self, folder: Folder, lesson: LessonSource | None, for_stills: bool) -> None:
        """A still's notes leave out what has gone from the screen by the beat's last frame."""
        self._folder, self._figures, self._for_stills = folder, figures(folder), for_stills
        self._meanings = _meanings(folder, lesson) if lesson and FILE in lesson.files else {}

    def on(self, beat: Beat) -> tuple[list[Note], list[Source]]:
        """What is said comes first."""
        entries, end = entries_in(self._folder, beat), span(self._folder, beat)[1]
        lasting = [entry for entry in entries if entry.channel == "speech" or entry.end >= end]
        present = lasting if self._for_stills else entries
        said = {entry.fact for entry in entries if entry.channel == "speech"}
        fact_ids = {entry.fact for entry in present}
        found = [f for f in self._figures if f.scene == beat.scene and f.fact.id in fact_ids]
        notes = [
            self._note(figure.fact, _listed(texts, _numerals(figure, lasting)))
            for figure in sorted(found, key=lambda figure: figure.fact.id not in said)
            if (texts := _numerals(figure, present))
        ]
        sources = cited((figure.fact.id for figure in found), self._folder.facts)
        named = [Source(plain(f"{s['publisher']}: {s['title']}"), plain(s["url"])) for s in sources]
        return notes, named

    def _note(self, fact: Fact, text: str) -> Note:
        kinds = (fact.kind, "likely") if fact.likely else (fact.kind,)
        doubt = "It rests on an assumption." if fact.likely else ""
        sentences = self._meanings.get(fact.id), _origin(fact, self._folder.facts), doubt
        return Note(plain(text), kinds, plain(" ".join(filter(None, sentences))))


def _meanings(folder: Folder, lesson: LessonSource) -> dict[str, str]:
    file, texts = LessonFile(lesson, FILE, ["figures"], []), {}
    for fact_id, node in file.entries(file.top["figures"]):
        with file.noting():
            texts[file.fact_id(fact_id, node)] = file.text(node)
    file.raise_mistakes()
    filler = Filler(folder, file)
    return {fact_id: filler.optional(text) for fact_id, text in texts.items()}


def _numerals(figure: Figure, entries: Sequence[Entry]) -> list[str]:
    """Those of its numbers that these entries write out or say."""
    own = (entry for entry in entries if entry.fact == figure.fact.id and not entry.chart)
    items = {entry.item for entry in own if entry.style not in ("source", "unit")}
    parts = (p for p in figure.parts if p.fact.item in items and is_number(p.fact.value))
    return [*dict.fromkeys(p.text for p in sorted(parts, key=lambda p: position(p.fact.item)))]


def _listed(texts: list[str], lasting: list[str]) -> str:
    named = texts if len(texts) <= _MOST_IN_A_ROW else lasting or texts[:_MOST_IN_A_ROW]
    passing = len(texts) - len(named)
    return "; ".join([*named, f"and {passing} more in passing"] if passing else named)


def _origin(fact: Fact, facts: Facts) -> str:
    if fact.source:
        return f"From {fact.source['publisher']}."
    if fact.kind == "derived":
        roots = list(_roots(fact, facts, set()))
        grounds = [*dict.fromkeys(_ground(root) for root in roots if not root.source)]
        if publishers := dict.fromkeys(root.source["publisher"] for root in roots if root.source):
            grounds.append(f"figures by {' and '.join(publishers)}")
        return f"Worked out from {' and '.join(grounds) or 'other figures'}."
    return "Measured for this film." if fact.kind == "measured" else f"From {_ground(fact)}."


def _roots(fact: Fact, facts: Facts, seen: set[str]) -> Iterator[Fact]:
    for fact_id in fact.inputs or ():
        if fact_id not in seen:
            seen.add(fact_id)
            inner = facts[fact_id]
            yield from _roots(inner, facts, seen) if inner.inputs else [inner]


def _ground(fact: Fact) -> str:
    if fact.kind == "measured":
        return "measurements for this film"
    is_table = fact.option and is_a_column(fact.option)
    return f"the film-maker's own table ({fact.option})" if is_table else "the film's settings"
