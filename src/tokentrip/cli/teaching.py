"""The command that turns a finished film into a lesson."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tokentrip.errors import InputError

LessonFilm = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Take the lesson from this film, as it is written now."),
]


def lesson(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A finished output folder.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where it all goes, if not in DIR/lesson.")
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The documents' paper.")
    ] = "a4",
    film: LessonFilm = None,
) -> None:
    """Make a worksheet, an answer key, a Moodle quiz and a page to try, from a finished film."""
    from tokentrip.audit.folder import Folder, Unreadable
    from tokentrip.lesson.making import make
    from tokentrip.lesson.paper import Paper
    from tokentrip.output.placing import destination
    from tokentrip.progress import Progress

    wanted, tell = destination(out, folder / "lesson"), Progress().tell
    try:
        made = make(Folder(folder), film, wanted, Paper(paper))
    except Unreadable as error:
        raise InputError(str(error)) from None
    if made.folder != wanted:
        tell(f"{wanted} is not as tokentrip wrote it, so it is left alone.")
    counts = f"{made.on_paper} question(s) for the worksheet and {made.in_quiz} for the quiz"
    tell(f"Took {counts} from {made.origin}.")
    print(*(made.folder / name for name in made.files), sep="\n")
