"""What both decks say, read from an output folder: titles, narration, figures and sources."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tokentrip.audit.folder import Folder
from tokentrip.cuts import Frame
from tokentrip.lesson.source import Source as LessonSource
from tokentrip.palette import Palette
from tokentrip.slides.notes import Note, Notes, Source
from tokentrip.xml_text import plain

_TITLE_LENGTH = 80


@dataclass(frozen=True)
class Slide:
    number: int
    chapter: str
    narration: str
    frames: int
    figures: list[Note]
    sources: list[Source]

    @property
    def title(self) -> str:
        """The narration's opening."""
        opening = re.split(r"(?<=.{20}[.?!]) ", self.narration, maxsplit=1)[0]
        return shortened(opening, _TITLE_LENGTH) or self.chapter

    @property
    def description(self) -> str:
        return f"Animation from the chapter “{self.chapter}”. {self.narration}".strip()

    @property
    def clip(self) -> str:
        return f"clips/{self.number:03}.mp4"

    @property
    def poster(self) -> str:
        return f"clips/{self.number:03}.jpg"


@dataclass(frozen=True)
class Deck:
    title: str
    theme: Palette
    frame: Frame
    #: The family of a brand's font, which the decks use where it is installed.
    font: str | None
    fps: int
    slides: Sequence[Slide]

    @property
    def chapters(self) -> list[tuple[str, list[Slide]]]:
        return [(name, list(run)) for name, run in groupby(self.slides, lambda s: s.chapter)]


def shortened(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    head = text[: length - 1]
    return (head.rpartition(" ")[0] or head).rstrip(",;:") + "…"


def read_deck(folder: Folder, lesson: LessonSource | None, for_stills: bool) -> Deck:
    notes = Notes(folder, lesson, for_stills)
    slides = [
        Slide(number, plain(beat.chapter), plain(beat.narration), beat.frames, *notes.on(beat))
        for number, beat in enumerate(folder.beats.beats, 1)
    ]
    ledger = folder.ledger
    title = plain(ledger.title) or slides[0].chapter
    font = re.sub(r"[^\w -]", "", ledger.brand.font or "") or None
    return Deck(title, ledger.theme, ledger.frame, font, folder.beats.fps, slides)
