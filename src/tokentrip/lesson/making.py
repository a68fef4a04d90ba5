"""From an output folder to a folder that a teacher can hand out."""

from dataclasses import dataclass
from pathlib import Path

from tokentrip.audit.folder import Folder
from tokentrip.errors import InputError
from tokentrip.files import write_text
from tokentrip.lesson import gift, handouts, questions
from tokentrip.lesson.pages import read_pages
from tokentrip.lesson.paper import Paper
from tokentrip.lesson.source import find_source
from tokentrip.output import placing
from tokentrip.output.layout import FACTS, VIDEO
from tokentrip.publishing.beats import BEATS

LESSON = placing.Product(".lesson.json", (handouts.WORKSHEET, handouts.KEY, gift.FILE, "*.html"))


@dataclass(frozen=True)
class Made:
    folder: Path
    files: list[str]
    origin: str
    on_paper: int
    in_quiz: int


def make(film: Folder, named_film: Path | None, wanted: Path, paper: Paper) -> Made:
    film.require_finished(BEATS, FACTS, VIDEO)
    source = find_source(film, named_film)
    if source is None or questions.FILE not in source.files:
        raise InputError(
            f"This film has no lesson. Write assets/lesson/{questions.FILE} in its folder, and "
            "name that folder with --film. `tokentrip init DIR --blank` makes an example."
        )
    pages = read_pages(film, source)
    lesson = questions.read_lesson(film, source, pages)
    on_paper, quiz = sum(len(part.printed) for part in lesson.parts), gift.quiz(lesson)
    if not on_paper:
        scenes = ", ".join(scene.name for scene in film.ledger.scenes)
        raise InputError(
            f"The lesson of {source.origin} has no question on what this film shows ({scenes}). "
            "Render more scenes, or name a film that has such questions with --film."
        )
    texts = {gift.FILE: "\n\n".join(quiz) + "\n"} if quiz else {}
    texts |= {f"{name}.html": page for name, page in pages.items()}
    with placing.aside(wanted) as new:
        sheets = handouts.Handouts(film, lesson, paper)
        sheets.write_worksheet(new / handouts.WORKSHEET)
        sheets.write_key(new / handouts.KEY)
        for name, text in texts.items():
            write_text(new / name, text)
        used = placing.place(new, wanted, LESSON)
    files = [handouts.WORKSHEET, handouts.KEY, *texts]
    return Made(used, files, source.origin, on_paper, len(quiz))
