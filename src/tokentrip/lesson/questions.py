"""`questions.yaml`, and the lesson that it makes of one film."""

import random
import unicodedata
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

import yaml

from tokentrip.audit.folder import Folder
from tokentrip.facts.fact import Fact
from tokentrip.lesson.filling import Filled, Filler, LeftOut
from tokentrip.lesson.moments import entries_in
from tokentrip.lesson.reading import Condition, LessonFile, Text
from tokentrip.lesson.source import Source
from tokentrip.publishing.beats import Beat

FILE = "questions.yaml"
#: In the order of the lesson.
PARTS = PREDICT, WATCH, TRY, EXPLAIN = "predict", "watch", "try", "explain"
_TEXTS = ("question", "answer", "quote", "why")
_OTHER_KEYS = ("quote", "why", "wrong", "blanks", "rows", "picture", "page", "when")


@dataclass(frozen=True)
class Question:
    name: str
    #: Where the film answers it, and the beat whose picture the pupil gets.
    beat: Beat
    picture: Beat
    ask: str
    quote: str
    answer: Filled
    why: str
    #: Empty, or the answer among others that all differ.
    choices: list[str]
    #: A label for each short line to write on, and how many whole lines follow.
    blanks: list[str]
    rows: int
    facts: list[Fact]


@dataclass(frozen=True)
class Part:
    name: str
    title: str
    intro: str
    #: All that this film can answer, and those of them that go on paper.
    questions: list[Question]
    printed: list[Question]


@dataclass(frozen=True)
class Lesson:
    title: str
    about: str
    for_the_teacher: list[str]
    parts: list[Part]


@dataclass(frozen=True)
class _Written:
    name: str
    texts: dict[str, Text]
    wrong: list[Text]
    blanks: list[Text]
    rows: int
    lines: list[str]
    picture: list[str]
    page: str | None
    when: Condition | None


def read_lesson(folder: Folder, source: Source, pages: Collection[str]) -> Lesson:
    """`pages` are the names of those that come with it."""
    file = LessonFile(source, FILE, ["title"], ["about", "teacher", *PARTS])
    title, about = file.text(file.top["title"]), file.text(file.top.get("about"))
    notes, filler, parts = file.texts(file.top.get("teacher")), Filler(folder, file), []
    for name in PARTS:
        if name in file.top:
            with file.noting():
                parts.append(_part(name, file, filler, source, pages))
    file.raise_mistakes()
    return Lesson(
        filler.optional(title),
        filler.optional(about),
        filler.each(notes),
        [part for part in parts if part.questions],
    )


def _part(
    name: str, file: LessonFile, filler: Filler, source: Source, pages: Collection[str]
) -> Part:
    fields = file.fields(file.top[name], ["questions"], ["title", "intro", "most"])
    questions = []
    for question, node in file.entries(fields["questions"]):
        with file.noting(), suppress(LeftOut):
            written = _written(f"{name}-{question}", file, node, source)
            if written.page is None or written.page in pages:
                questions.append(_question(written, filler))
    printed = questions[: file.count(fields.get("most"), len(questions))]
    if name == WATCH:
        for each in (questions, printed):
            each.sort(key=lambda question: question.beat.first_frame)
    title, intro = (filler.optional(file.text(fields.get(key))) for key in ("title", "intro"))
    return Part(name, title or name.capitalize(), intro, questions, printed)


def _written(name: str, file: LessonFile, node: yaml.Node, source: Source) -> _Written:
    fields = file.fields(node, ["line", "question", "answer"], _OTHER_KEYS)
    texts = {key: file.text(fields.get(key)) for key in _TEXTS}
    page = str(fields["page"].value) if "page" in fields else None
    if page is not None and f"{page}.html" not in source.files:
        raise file.mistake(fields["page"], f"the lesson has no page {page}.html.")
    return _Written(
        name,
        texts,
        file.texts(fields.get("wrong")),
        file.texts(fields.get("blanks")),
        file.count(fields.get("rows"), 0 if "blanks" in fields else 1),
        file.lines(fields["line"]),
        file.lines(fields.get("picture")),
        page,
        file.condition(fields.get("when")),
    )


def _question(written: _Written, filler: Filler) -> Question:
    beat = filler.beat(written.lines)
    filler.require(written.when)
    ask, answer = filler.fill(written.texts["question"]), filler.fill(written.texts["answer"])
    if answer.is_one_fact and not _is_shown(answer.facts[0], beat, filler.folder):
        raise LeftOut
    why = filler.fill_or_empty(written.texts["why"])
    choices = _choices(answer.text, filler.each(written.wrong), f"{written.name} {ask.text}")
    return Question(
        written.name,
        beat,
        filler.beat([*written.picture, *written.lines]),
        ask.text,
        filler.fill(written.texts["quote"]).text if written.texts["quote"] else "",
        answer,
        why.text,
        choices,
        filler.each(written.blanks),
        0 if choices else written.rows,
        [*ask.facts, *answer.facts, *why.facts],
    )


def _is_shown(fact: Fact, beat: Beat, folder: Folder) -> bool:
    """A cut can reword a line so that its figure is gone."""
    return fact.id not in folder.facts or any(
        entry.fact == fact.id and entry.text and f"{entry.item}/".startswith(f"{fact.item}/")
        for entry in entries_in(folder, beat)
    )


def _choices(answer: str, wrong: Sequence[str], seed: str) -> list[str]:
    """With no wrong one that a pupil could take for another choice, and always in one order."""
    distinct: dict[str, str] = {}
    for choice in (answer, *wrong):
        distinct.setdefault(unicodedata.normalize("NFKC", choice).casefold().strip(), choice)
    choices = list(distinct.values())
    random.Random(seed).shuffle(choices)
    return choices if len(choices) > 1 else []
