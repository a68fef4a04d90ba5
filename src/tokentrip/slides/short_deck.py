"""The short deck: one picture for each idea of `ideas.yaml`, or else for each scene."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from tokentrip.audit.folder import Folder
from tokentrip.lesson.filling import Filler, LeftOut
from tokentrip.lesson.moments import clock, last_frames, span
from tokentrip.lesson.reading import LessonFile
from tokentrip.lesson.source import Source
from tokentrip.publishing.beats import Beat
from tokentrip.slides.deck import Deck, Slide

FILE = "ideas.yaml"
_PIXELS = 1920


class _Idea(NamedTuple):
    beat: Beat
    title: str = ""
    say: str = ""
    discuss: str = ""


@dataclass(frozen=True)
class Still(Slide):
    heading: str
    #: The paragraphs that open its notes.
    remarks: list[str]
    #: A JPEG file.
    picture: bytes

    @property
    def title(self) -> str:
        return self.heading

    @property
    def description(self) -> str:
        return f"Picture from the chapter “{self.chapter}”. {self.narration}".strip()


def shorten(deck: Deck, folder: Folder, lesson: Source | None) -> Deck:
    ideas = _ideas(folder, lesson) if lesson and FILE in lesson.files else []
    ideas += _of_scenes(folder, {idea.beat.scene for idea in ideas})
    ideas.sort(key=lambda idea: idea.beat.first_frame)
    pictures = last_frames(folder, (idea.beat for idea in ideas), _PIXELS)
    stills = []
    for number, idea in enumerate(ideas, 1):
        slide = deck.slides[folder.beats.beats.index(idea.beat)]
        at = clock(span(folder, idea.beat)[0])
        said = slide.narration and f"The film, at {at}: {slide.narration}"
        remarks = [idea.say, idea.discuss and f"Ask the class: {idea.discuss}", said]
        stills.append(
            Still(
                **vars(replace(slide, number=number)),
                heading=idea.title or slide.title,
                remarks=list(filter(None, remarks)),
                picture=pictures[idea.beat.first_frame],
            )
        )
    return replace(deck, slides=stills)


def _ideas(folder: Folder, lesson: Source) -> list[_Idea]:
    file, ideas = LessonFile(lesson, FILE, ["ideas"], []), []
    filler = Filler(folder, file)
    for _, node in file.entries(file.top["ideas"]):
        with file.noting(), suppress(LeftOut):
            fields = file.fields(node, ["line", "title"], ["say", "discuss", "when"])
            title, say, discuss = (
                file.text(fields.get(key)) for key in ("title", "say", "discuss")
            )
            lines = file.lines(fields["line"])
            filler.require(file.condition(fields.get("when")))
            words = filler.fill(title).text, filler.optional(say), filler.optional(discuss)
            ideas.append(_Idea(filler.beat(lines), *words))
    file.raise_mistakes()
    return ideas


def _of_scenes(folder: Folder, done: set[str]) -> list[_Idea]:
    """The last spoken line of each scene that has no idea."""
    beats = sorted(folder.beats.beats, key=lambda beat: beat.line is not None)
    return [_Idea(beat) for scene, beat in {b.scene: b for b in beats}.items() if scene not in done]
