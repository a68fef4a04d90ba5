"""The commands that get a user started."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from tokentrip.errors import TokentripError


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    blank: Annotated[
        bool, typer.Option("--blank", help="A small film from a CSV file, for another subject.")
    ] = False,
) -> None:
    """Copy the whole film, to edit and render with --film DIR."""
    from tokentrip.film_copy import copy_film
    from tokentrip.film_folder import BLANK_FILM, INSTALLED_FILM, Film

    copy_film(film := Film(BLANK_FILM if blank else INSTALLED_FILM), folder)
    print(f"Edit the film in {folder}, and see a scene as you save it with:")
    first = next(iter(film.scenes))
    print(f"  tokentrip render --film {shlex.quote(str(folder))} --scene {first} --watch")


def upgrade(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A copy that `init` made.")],
) -> None:
    """Bring a copy of the film from an earlier release to today's format."""
    from tokentrip.film_file import FILM_FILE, read_film_file
    from tokentrip.migrations import film_copy

    if (folder / FILM_FILE).exists():
        read_film_file(folder / FILM_FILE)
        print(f"{folder} is up to date, and nothing was changed.")
    else:
        changed = film_copy.upgrade(folder)
        print(f"{folder} now has {FILM_FILE}, scenes/props/ and assets/geography/.")
        print(
            f"{len(changed)} file(s) changed. The originals are in {folder / film_copy.ORIGINALS}"
        )


def doctor() -> None:
    """Say what is installed, what is missing, and how to get it. It uses no network."""
    from tokentrip.pipeline.health import examine

    findings = list(examine())
    for each in findings:
        print(f"{each.state:8} {each.subject}" + (f": {each.advice}" if each.advice else ""))
    if any(each.state == "MISSING" for each in findings):
        raise TokentripError("no film can be made until what is MISSING is installed.")
