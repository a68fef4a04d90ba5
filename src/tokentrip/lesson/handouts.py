"""The worksheet and its answer key, which number their questions alike."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from tokentrip.audit.folder import Folder
from tokentrip.lesson.moments import clock, last_frames, span
from tokentrip.lesson.paper import (
    WIDTH,
    Paper,
    add_rule,
    beside_picture,
    new_document,
    writing_line,
)
from tokentrip.lesson.questions import PREDICT, TRY, WATCH, Lesson, Part, Question
from tokentrip.palette import readable_on
from tokentrip.publishing.beats import Beat
from tokentrip.publishing.sources import cited
from tokentrip.xml_text import plain

WORKSHEET, KEY = "worksheet.docx", "answer-key.docx"
_PIXELS = 960
#: Millimetres.
_PUPILS_PICTURE, _TEACHERS_PICTURE, _SHORT_LINE = 68, 48, 120


class Handouts:
    def __init__(self, folder: Folder, lesson: Lesson, paper: Paper) -> None:
        self._folder, self._lesson, self._paper = folder, lesson, paper
        self._parts = [part for part in lesson.parts if part.printed]
        beats = [question.beat for part in self._parts for question in part.printed]
        beats += [q.picture for part in self._parts if part.name == WATCH for q in part.printed]
        self._pictures = last_frames(folder, beats, _PIXELS)

    def write_worksheet(self, path: Path) -> None:
        document = self._opened(self._lesson.title)
        names = writing_line(document, "Name", 96)
        names.add_run("  Class \t  Date \t")
        names.paragraph_format.left_indent = 0
        add_rule(names, 132)
        add_rule(names, WIDTH)
        before = None
        for part, questions in self._numbered():
            heading = document.add_heading(part.title)
            # So that nothing on a page of predictions gives one of them away.
            heading.paragraph_format.page_break_before = before == PREDICT
            before = part.name
            if part.intro:
                document.add_paragraph(part.intro, "Instructions")
            for number, question in questions:
                self._ask(document, part, number, question)
        document.save(str(path))

    def write_key(self, path: Path) -> None:
        document = self._opened(f"Answer key: {self._lesson.title}")
        document.add_heading("Before the lesson")
        length = clock(self._folder.ledger.scenes[-1].end)
        about = f"The film lasts {length}. Each answer has its time in the film, and that frame."
        for note in (about, *self._lesson.for_the_teacher):
            document.add_paragraph(note, "List Bullet")
        for part, questions in self._numbered():
            document.add_heading(part.title)
            for number, question in questions:
                self._answer(document, part, number, question)
        self._add_sources(document)
        document.save(str(path))

    def _opened(self, title: str) -> Any:
        theme = self._folder.ledger.theme
        accent = readable_on(theme.get("bar", theme["text"]), ["FFFFFF"], 7) or "000000"
        document = new_document(title, title, self._paper, accent)
        document.add_paragraph(title, "Title")
        if self._lesson.about:
            document.add_paragraph(self._lesson.about, "Subtitle")
        return document

    def _numbered(self) -> Iterator[tuple[Part, list[tuple[int, Question]]]]:
        numbers = count(1)
        for part in self._parts:
            yield part, [(next(numbers), question) for question in part.printed]

    def _ask(self, document: Any, part: Part, number: int, question: Question) -> None:
        place, width = document, float(WIDTH)
        if part.name == WATCH:
            place, width = self._row(document, question.picture, _PUPILS_PICTURE)
        block = _stem(place, number, question)
        if part.name == WATCH:
            block.append(place.add_paragraph(f"Watch {self._times(question.beat)}", "Time"))
        block += [place.add_paragraph(f"☐\t{each}", "Choice") for each in question.choices]
        block += [writing_line(place, each, min(width, _SHORT_LINE)) for each in question.blanks]
        if question.rows:
            block.append(writing_line(place, "", width, question.rows))
        if part.name == PREDICT:
            block.append(writing_line(place, "After the film:  ☐ I was right   ☐ It was", width))
        if place is document:
            for paragraph in block[:-1]:
                paragraph.paragraph_format.keep_with_next = True

    def _answer(self, document: Any, part: Part, number: int, question: Question) -> None:
        place, _ = self._row(document, question.beat, _TEACHERS_PICTURE)
        _stem(place, number, question)
        place.add_paragraph(question.answer.text, "Answer")
        if question.why:
            place.add_paragraph(question.why, "Explanation")
        where = "It goes with" if part.name == TRY else "In the film:"
        place.add_paragraph(f"{where} {self._times(question.beat)}", "Time")

    def _row(self, document: Any, beat: Beat, width: float) -> tuple[Any, float]:
        at = clock(span(self._folder, beat)[1])
        description = plain(f"The film at {at}, in the chapter “{beat.chapter}”.")
        picture, frame = self._pictures[beat.first_frame], self._folder.ledger.frame
        return beside_picture(document, picture, frame, width, description)

    def _times(self, beat: Beat) -> str:
        start, end = span(self._folder, beat)
        return f"{clock(start)} to {clock(end + 1)}"

    def _add_sources(self, document: Any) -> None:
        facts = self._folder.facts
        used = (f for part in self._parts for question in part.printed for f in question.facts)
        ids = (each for fact in used for each in (fact.id, *(fact.inputs or ())) if each in facts)
        if sources := cited(ids, facts):
            document.add_heading("Sources")
        for source in sources:
            row = f"{source['publisher']}: {source['title']}. {source['url']}"
            document.add_paragraph(plain(row), "Source")


def _stem(place: Any, number: int, question: Question) -> list[Any]:
    asking = place.add_paragraph(style="Question")
    asking.add_run(f"{number}.\t").bold = True
    asking.add_run(question.ask)
    return [asking, place.add_paragraph(question.quote, "Quoted")] if question.quote else [asking]
