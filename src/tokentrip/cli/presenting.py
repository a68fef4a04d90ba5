"""The command that turns a finished film into slides."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tokentrip.cli.teaching import LessonFilm
from tokentrip.errors import InputError


def slides(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A finished output folder.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the decks go, if not in DIR/slides.")
    ] = None,
    short: Annotated[
        bool, typer.Option("--short", help="One picture an idea, in DIR/slides-short.")
    ] = False,
    film: LessonFilm = None,
) -> None:
    """Make a PowerPoint deck and an offline HTML deck from a finished film."""
    from tokentrip.audit.folder import Folder, Unreadable
    from tokentrip.output.placing import destination
    from tokentrip.progress import Progress
    from tokentrip.slides import making, powerpoint, web

    wanted = destination(out, folder / ("slides-short" if short else "slides"))
    try:
        with Progress() as progress:
            report = partial(progress.show, "cutting")
            used, deck = making.make(Folder(folder), film, wanted, short, report)
    except Unreadable as error:
        raise InputError(str(error)) from None
    if used != wanted:
        progress.tell(f"{wanted} is not as tokentrip wrote it, so it is left alone.")
    progress.tell(f"Made {len(deck.slides)} slide(s).")
    print(used / powerpoint.FILE, used / web.FILE, sep="\n")
